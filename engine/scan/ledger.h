/* The little that is remembered of single objects, whatever their names. Shared by all workers. */
#pragma once

#include "store/volume/volume.h"

#include <stdatomic.h>
#include <uv.h>

enum {
    CONTEST_SLOTS = 512,
};

struct contest {
    struct object_id id;
    int64_t birth;
    uint64_t next_allowed;
    unsigned repairs;
};

struct ledger {
    uv_mutex_t lock;
    struct excluded_object *excluded;
    atomic_bool has_excluded;
    atomic_bool links_unknown; /* an excluded directory could not be searched for hard links */
    struct contest contests[CONTEST_SLOTS]; /* by hash; a collision only delays a back-off */
};

/* Returns 0 or a libuv error code. The ledger must be zeroed. */
int ledger_init(struct ledger *ledger);
void ledger_destroy(struct ledger *ledger);

/* An excluded object stays so under any new name. False if memory ran out. */
bool ledger_exclude(struct ledger *ledger, struct volume *volume, struct handle handle,
                    struct object_id id);
bool ledger_is_excluded(struct ledger *ledger, struct volume *volume, struct handle handle,
                        struct object_id id);

/* Counts a repair and returns 0, or returns how long to back off first. */
uint64_t ledger_claim_repair(struct ledger *ledger, struct object_id id, int64_t birth,
                             uint64_t now);
