#include "engine/report/outbox.h"

#include "engine/monitor.h"
#include "engine/tables.h"

#include <stdatomic.h>

enum {
    MOST_BYTES = 64 << 20,         /* not a count, since the sandbox chooses how long paths are */
    ROOM_FOR_MILESTONES = 1 << 20, /* which a host may be waiting for */
};

struct outbox {
    bool bounded;
    struct letter *posted; /* gathered without the lock, so that a step wakes the host once */
    uint64_t dropped;
    atomic_size_t bytes;

    struct monitor monitor;
    struct letter *delivered;
    bool closed;
};

int outbox_open(bool bounded, struct outbox **outbox)
{
    struct outbox *opened = calloc(1, sizeof *opened);
    int result = opened ? monitor_init(&opened->monitor) : UV_ENOMEM;
    if (result < 0) {
        free(opened);
        return result;
    }
    opened->bounded = bounded;
    *outbox = opened;
    return 0;
}

void outbox_free(struct outbox *outbox)
{
    if (!outbox)
        return;
    DL_CONCAT(outbox->delivered, outbox->posted);
    while (outbox->delivered) {
        struct letter *letter = outbox->delivered;
        outbox->delivered = letter->next;
        free(letter);
    }
    monitor_destroy(&outbox->monitor);
    free(outbox);
}

static bool has_room(const struct outbox *outbox, const struct letter *letter)
{
    enum dsh_event_type type = letter->event.type;
    bool plentiful =
        type == DSH_EVENT_REPAIRED || type == DSH_EVENT_FINDING || type == DSH_EVENT_MOVED_OUT;
    return !outbox->bounded ||
           outbox->bytes + letter->size <= MOST_BYTES + (plentiful ? 0U : ROOM_FOR_MILESTONES);
}

void outbox_post(struct outbox *outbox, struct dsh_event *event)
{
    struct letter *letter = (struct letter *)event;
    if (!event || !has_room(outbox, letter)) {
        outbox->dropped++;
        free(letter);
        return;
    }
    outbox->bytes += letter->size;
    DL_APPEND(outbox->posted, letter);
}

static void hand_over(struct outbox *outbox, bool last)
{
    uv_mutex_lock(&outbox->monitor.lock);
    DL_CONCAT(outbox->delivered, outbox->posted);
    outbox->posted = NULL;
    outbox->closed = last;
    uv_cond_broadcast(&outbox->monitor.changed);
    uv_mutex_unlock(&outbox->monitor.lock);
}

void outbox_deliver(struct outbox *outbox)
{
    if (outbox->posted)
        hand_over(outbox, false);
}

void outbox_close(struct outbox *outbox)
{
    hand_over(outbox, true);
}

uint64_t outbox_dropped(const struct outbox *outbox)
{
    return outbox->dropped;
}

enum dsh_status outbox_take(struct outbox *outbox, int timeout_ms, struct dsh_event **event)
{
    uint64_t deadline = deadline_after(timeout_ms);
    uv_mutex_lock(&outbox->monitor.lock);
    while (!outbox->delivered && !outbox->closed && monitor_wait(&outbox->monitor, deadline))
        continue;
    struct letter *letter = outbox->delivered;
    enum dsh_status status = outbox->closed ? DSH_STOPPED : DSH_TIMEOUT;
    if (letter) {
        DL_DELETE(outbox->delivered, letter);
        outbox->bytes -= letter->size;
        status = DSH_OK;
    }
    uv_mutex_unlock(&outbox->monitor.lock);
    *event = letter ? &letter->event : NULL;
    return status;
}

void dsh_event_free(struct dsh_event *event)
{
    free(event);
}
