#include "watchers/alarm.h"

#include "store/windows/system.h"
#include "watchers/windows/handle_wait.h"

#include <stdlib.h>

enum {
    HIGH_RESOLUTION = 2, /* or it would ring on the system's tick, up to 16 ms late */
};

struct alarm {
    HANDLE timer;
    struct handle_wait *wait;
    bool is_set;
};

int alarm_open(const struct waker *waker, struct alarm **alarm)
{
    struct alarm *opened = calloc(1, sizeof *opened);
    if (!opened)
        return UV_ENOMEM;
    opened->timer =
        CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_MODIFY_STATE | SYNCHRONIZE);
    int result = opened->timer ? handle_wait_open(waker, opened->timer, &opened->wait)
                               : windows_last_error();
    if (result < 0)
        alarm_close(opened);
    else
        *alarm = opened;
    /* Older systems do not know the flag. */
    return result == UV_EINVAL ? UV_ENOSYS : result;
}

/* Set anew each time, since it rings only once and may do so a little early. */
int alarm_set(struct alarm *alarm, uint64_t deadline)
{
    bool was_set = alarm->is_set;
    alarm->is_set = deadline != NEVER;
    if (!alarm->is_set)
        return !was_set || CancelWaitableTimer(alarm->timer) ? 0 : windows_last_error();
    uint64_t now = uv_hrtime();
    /* A negative time is one from now, in units of 100 ns. */
    LARGE_INTEGER due = {.QuadPart = -1 - (LONGLONG)(deadline > now ? (deadline - now) / 100 : 0)};
    return SetWaitableTimer(alarm->timer, &due, 0, NULL, NULL, FALSE) ? 0 : windows_last_error();
}

void alarm_close(struct alarm *alarm)
{
    if (!alarm)
        return;
    handle_wait_close(alarm->wait);
    if (alarm->timer)
        CloseHandle(alarm->timer);
    free(alarm);
}
