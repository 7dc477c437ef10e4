/* Wakes a loop's owner each time that an auto-reset event or timer is signalled. */
#pragma once

#include "watchers/watcher.h"

struct handle_wait;

/* The handle stays the caller's. Returns 0 or a libuv error code. */
int handle_wait_open(const struct waker *waker, HANDLE handle, struct handle_wait **wait);

/* The handle is let go of at once; the memory goes on the loop's next turn. */
void handle_wait_close(struct handle_wait *wait);
