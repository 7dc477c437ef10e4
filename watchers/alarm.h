/* A timer finer than libuv's, whose whole milliseconds would double the wait after a move. */
#pragma once

#include "watchers/watcher.h"

#define NEVER UINT64_MAX

struct alarm;

/* Both return 0 or a libuv error code. */
int alarm_open(const struct waker *waker, struct alarm **alarm);

/* Wakes the loop from `deadline`, by uv_hrtime(), until it is next set. */
int alarm_set(struct alarm *alarm, uint64_t deadline);

void alarm_close(struct alarm *alarm);
