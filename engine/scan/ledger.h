/* The little that is remembered of single objects, whatever their names. Shared by all workers. */
#pragma once

#include "store/volume/volume.h"

#include <stdatomic.h>
#include <uv.h>

enum {
    CONTEST_SLOTS = 512,
};

enum mark {
    MARK_NONE,
    MARK_GUARDED, /* has a name beneath a directory that is private or denied */
    MARK_EXCLUDED,
};

struct contest {
    struct object_id id;
    int64_t birth;
    uint64_t next_allowed;
    unsigned repairs;
};

struct ledger {
    uv_mutex_t lock;
    struct marked_object *marked;
    atomic_bool has_marks;
    atomic_bool links_unknown; /* an excluded directory could not be searched for hard links */
    struct contest contests[CONTEST_SLOTS]; /* by hash; a collision only delays a back-off */
};

/* Returns 0 or a libuv error code. The ledger must be zeroed. */
int ledger_init(struct ledger *ledger);
void ledger_destroy(struct ledger *ledger);

/* A weaker mark does not replace a stronger one. False if memory ran out. */
bool ledger_mark(struct ledger *ledger, struct volume *volume, struct handle handle,
                 struct object_id id, enum mark mark);
enum mark ledger_mark_of(struct ledger *ledger, struct volume *volume, struct handle handle,
                         struct object_id id);
void ledger_unmark(struct ledger *ledger, struct object_id id);

/* Counts a repair and returns 0, or returns how long to back off first. */
uint64_t ledger_claim_repair(struct ledger *ledger, struct object_id id, int64_t birth,
                             uint64_t now);
