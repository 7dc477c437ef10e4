#include "watchers/alarm.h"

#include "watchers/linux/descriptor_poll.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/timerfd.h>

struct alarm {
    struct descriptor_poll *poll;
    int fd;
    uint64_t deadline;
};

int alarm_open(const struct waker *waker, struct alarm **alarm)
{
    struct alarm *opened = malloc(sizeof *opened);
    if (!opened)
        return UV_ENOMEM;
    opened->deadline = NEVER;
    opened->fd = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
    int result = opened->fd < 0 ? -errno : descriptor_poll_open(waker, opened->fd, &opened->poll);
    if (result < 0)
        free(opened);
    else
        *alarm = opened;
    return result;
}

/* Setting the timer also clears an expiry, so the descriptor is never read. */
int alarm_set(struct alarm *alarm, uint64_t deadline)
{
    if (deadline == alarm->deadline)
        return 0;
    struct itimerspec timer = {0}; /* zero disarms it */
    if (deadline != NEVER) {
        timer.it_value.tv_sec = (time_t)(deadline / 1000000000);
        timer.it_value.tv_nsec = (long)(deadline % 1000000000) | 1;
    }
    if (timerfd_settime(alarm->fd, TFD_TIMER_ABSTIME, &timer, NULL) < 0)
        return -errno;
    alarm->deadline = deadline;
    return 0;
}

void alarm_close(struct alarm *alarm)
{
    if (alarm)
        descriptor_poll_close(alarm->poll);
    free(alarm);
}
