/* Hints that a file of state, or anything in a folder of them, may have changed. */
#pragma once

#include "watchers/watcher.h"

struct file_watch;

/*
 * Makes or moves a watch, which starts as NULL. The path need not exist, so call this again after
 * each hint. A hint wakes the loop's owner. Returns 0 or a libuv error code.
 */
int file_watch_arm(struct file_watch **watch, const struct waker *waker, const char *path);

/* Whether a hint has come since the last call. Accepts NULL. */
bool file_watch_take_hint(struct file_watch *watch);

/* Its memory goes on the loop's next turn. Accepts NULL. */
void file_watch_close(struct file_watch *watch);
