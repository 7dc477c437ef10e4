#pragma once

#include "dsh_reconcile.h"

/*
 * Fills `error`, which may be NULL, and returns `status`. "%s" is our text; "%q" is a user's, and
 * is quoted.
 */
enum dsh_status fail_with(struct dsh_error *error, enum dsh_status status, const char *format, ...);

/* For a libuv error code that has nothing to do with the caller's input. */
enum dsh_status fail_to_start(struct dsh_error *error, int code);
