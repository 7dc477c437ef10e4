/* A second account: for root a uid that nobody has, for others their first subordinate uid. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

enum {
    ACCOUNT_UNAVAILABLE = 255,
};

/* False if the caller has none. */
bool account_find(uid_t *uid);

/*
 * Calls `action` in a child process that runs as `uid`, in `folder`, whatever lies above that.
 * Returns what it returns, 0 or an errno, or else ACCOUNT_UNAVAILABLE.
 */
int account_run(uid_t uid, const char *folder, int (*action)(const char *), const char *argument);
