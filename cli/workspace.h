/* For --explain: the workspace that a path lies in, as the call in the options sees it. */
#pragma once

#include "cli/options.h"

/* Starts zeroed, and stays so if the path lies in none. */
struct workspace {
    struct dsh_scope *scope;
    const char *root; /* the one that holds the path */
    char *relative;
};

/*
 * `path` is absolute. Warns of a registry that cannot be read, and of malformed caps. On failure,
 * says why and returns false. Release the workspace in any case.
 */
bool workspace_find(const struct command *command, const char *const *primaries, const char *path,
                    struct workspace *workspace);
void workspace_release(struct workspace *workspace);
