/*
 * Writes the log of a root's inventory (store/inventory.h): the files and folders that a run has
 * granted or found covered, and those that it is done with. The index and the inventory's
 * base are saved only now and then, and a watch often ends by being killed, as at a logoff. The
 * workers have logged each grant before they made it (scan/log_ahead.h); this adds the rest.
 */
#pragma once

#include "engine/tree/tree.h"

/* Starts zeroed. */
struct inventory_log {
    struct buffer records; /* these five have yet to be written */
    struct buffer folders;
    struct buffer settled;
    struct buffer withdrawn;
    bool has_written_root; /* whose mode a section tells; see scan/workspaces.h */
    uint64_t due;          /* by scan_now(): until then, they wait for more to go with them */
    uint64_t size;         /* in bytes, of what was written since the last base */
    bool has_failed;       /* some of that is missing */
};

/*
 * Takes note of a finished job, which has yet to be merged. `next` is empty, or a base that has yet
 * to replace the file; that gets all that the file has got since it was made.
 */
void inventory_log_take_job(struct inventory_log *log, const struct job *job, struct buffer *next);

static inline bool inventory_log_has_news(const struct inventory_log *log)
{
    return log->records.size > 0 || log->folders.size > 0 || log->settled.size > 0 ||
           log->withdrawn.size > 0 || log->has_written_root;
}

/* Appends a section to the file, and to `next` in the same way. */
void inventory_log_write(struct inventory_log *log, const struct tree *tree, struct buffer *next);

/* Drops what has yet to be written. */
void inventory_log_drop_news(struct inventory_log *log);
