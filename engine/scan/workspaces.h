/*
 * Tells whether a folder is a workspace of its own. On POSIX ACLs nothing in the folder tells that
 * one's grant from another root's, so the state directory is asked.
 */
#pragma once

#include "engine/scan/context.h"

/* Each takes a canonical path, and asks the context's state directory. */
bool workspace_has_saved_principal(const struct scan_context *context, const char *path);

/* Whether a run has begun to grant in that very folder, as its index or its inventory shows. */
bool workspace_was_granted(const struct scan_context *context, const char *path);
