/*
 * A worker's job for what has left a root: to find each object, to decide whether it loses the
 * grant, and to take that back (take_back.h). This is the only work that writes outside a root.
 */
#pragma once

#include "engine/scan/missing.h"
#include "store/departed.h"

struct scan_context;
struct worker;

/* Of two verdicts on objects that may be the same departed file, the later in this list counts. */
enum pursuit_verdict {
    VERDICT_HARMLESS, /* it is deleted, has no grant, or lies in a root that is spared */
    VERDICT_SPARED,   /* it keeps the grant, since the sandbox can write the folder around it */
    VERDICT_REVOKED,  /* it has lost the grant, or a private folder of the root hides it */
    VERDICT_UNFOUND,
    VERDICT_UNREVOKED, /* it was found, and the sandbox can still write some of it */
    VERDICT_RESTLESS,  /* it is still being moved or changed */
    VERDICT_NONE,      /* the job was cancelled, or memory ran out */
};

/* The name by which the inventory knows a departed file that has no id. */
struct former_name {
    uint32_t hash; /* 0 if the inventory may have another file under that name */
    int64_t until; /* a stamp by which the file had lost it */
};

struct pursued {
    struct departed *record; /* a copy; the job sets its location, and its id if it learns that */
    struct object_id key;    /* the id that it came with */
    uint64_t former_folder;  /* as in a missing file, or 0 */
    struct former_name former_name;
    bool has_moved;  /* for certain: it was not just deleted */
    bool is_missing; /* it left unseen */
    bool is_overdue; /* it has been given time enough to come to rest */
    enum pursuit_verdict verdict;
};

struct pursuit {
    struct pursued *all;
    size_t count;
    int64_t rest;          /* for how long an object must have been left alone */
    struct buffer spared;  /* a string list: the roots that see to what is moved into them */
    bool trusts_inventory; /* its log has all that the root's jobs have met */
    struct buffer settled; /* the output, an array of dated ids: what needs no more seeking */

    /* A job for these starts with `all` empty, and puts there those that had the grant. */
    struct missing missing;
    struct buffer former_principals; /* a string list: who loses the grant on those */
    struct buffer recent_principals; /* who does too, on the recent ones */
    uint64_t volume;                 /* the high half of the files' ids */
};

static inline void pursuit_settle(struct pursuit *pursuit, struct dated_id object)
{
    buffer_append(&pursuit->settled, span_of(&object, sizeof object));
}

void pursuit_run(struct worker *worker, struct scan_context *context, struct pursuit *pursuit);
void pursuit_release(struct pursuit *pursuit);
