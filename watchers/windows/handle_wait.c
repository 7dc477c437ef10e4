/* libuv's completion port takes no requests but its own, so a wait of the system's rings a bell. */
#include "watchers/windows/handle_wait.h"

#include "store/windows/system.h"

#include <stdlib.h>

struct handle_wait {
    uv_async_t bell;
    struct waker waker;
    HANDLE registration;
};

static void CALLBACK on_signalled(void *context, BOOLEAN timed_out)
{
    (void)timed_out;
    /* On an open handle this cannot fail. */
    (void)uv_async_send(&((struct handle_wait *)context)->bell);
}

static void on_bell(uv_async_t *bell)
{
    const struct handle_wait *wait = bell->data;
    wait->waker.wake(wait->waker.context);
}

static void on_closed(uv_handle_t *bell)
{
    free(bell->data);
}

int handle_wait_open(const struct waker *waker, HANDLE handle, struct handle_wait **wait)
{
    struct handle_wait *opened = malloc(sizeof *opened);
    int result = opened ? uv_async_init(waker->loop, &opened->bell, on_bell) : UV_ENOMEM;
    if (result < 0) {
        free(opened);
        return result;
    }
    opened->bell.data = opened;
    opened->waker = *waker;
    if (!RegisterWaitForSingleObject(&opened->registration, handle, on_signalled, opened, INFINITE,
                                     WT_EXECUTEINWAITTHREAD)) {
        result = windows_last_error();
        uv_close((uv_handle_t *)&opened->bell, on_closed);
        return result;
    }
    *wait = opened;
    return 0;
}

void handle_wait_close(struct handle_wait *wait)
{
    if (!wait)
        return;
    /* This waits for a callback that is under way, and fails only for a wait that is not ours. */
    (void)UnregisterWaitEx(wait->registration, INVALID_HANDLE_VALUE);
    uv_close((uv_handle_t *)&wait->bell, on_closed);
}
