/*
 * Appends to files of state, from any thread. The last file stays open, since to open it costs
 * several times as much as to append. Only that one does, so many roots take one descriptor.
 */
#pragma once

#include "base/bytes.h"

struct appender;

/* Returns 0 or a libuv error code. */
int appender_new(struct appender **appender);
void appender_free(struct appender *appender);

/* Makes the file if need be. Returns 0 or an error code. */
int appender_append(struct appender *appender, const char *path, struct span bytes);

/* Closes that file if it is open, so that it can be replaced. */
void appender_let_go(struct appender *appender, const char *path);
