/*
 * Tells whether a folder is a workspace of its own. On POSIX ACLs nothing in the folder tells that
 * one's grant from another root's, so the state directory is asked.
 */
#pragma once

#include "engine/scan/context.h"

/* What is known of a folder. All is false for a workspace of other accounts. */
struct workspace {
    bool is_saved;           /* its saved options name a principal */
    bool was_granted;        /* a run has begun to grant in that very folder, as a root */
    bool was_granted_closed; /* and at the last such run, its mode shut others out */
};

/* `path` is canonical. `accounts` is a list of POSIX entries, all of which it must have granted. */
struct workspace workspace_look_up(const struct scan_context *context, const char *path,
                                   struct span accounts);
