/*
 * Puts an object in the inventory's log (store/inventory.h) before it is granted. However the
 * process ends, the next run then knows of every grant, and misses what has left with one.
 *
 * A section for each file would cost half as much as its repair. So where a job knows which files
 * come next, the first that needs a grant logs them all, as a draft. If some turn out to be left
 * alone, the loop withdraws the draft when it logs the job's results (engine/inventory_log.h).
 */
#pragma once

#include "engine/scan/repair.h"
#include "store/inventory.h"

/* The files that a job is going through. */
struct draft {
    struct inventory_key key; /* it has a listing if these are all the files of the directory */
    struct span files;        /* an array of struct inventory_file */
    struct span excluded;     /* a set of some of their ids */
    uint64_t current;         /* the id of the one that is being judged */
    bool is_logged;
};

/* Whether the snapshot's plan is a grant that the log has yet to hear of. */
bool must_log_ahead(const struct scan *scan, const struct subject *subject,
                    const struct snapshot *snapshot);

/*
 * Returns 0 or UV_ENOMEM. A log that cannot be written stops no repair; the run warns of the
 * cause when that also keeps it from saving the base.
 */
int log_ahead(struct scan *scan, const struct subject *subject, const struct snapshot *snapshot);
