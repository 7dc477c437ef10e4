/*
 * Keeps a root's inventory (store/inventory.h) up to date, and finds by it the files that have gone
 * with no event to say so: while no watch ran, in an overflow, or from a folder that is polled.
 */
#pragma once

#include "engine/inventory_log.h"

/* Starts zeroed. */
struct inventory {
    struct buffer listed;   /* the records that the first walk made of changed directories */
    struct buffer linked;   /* the candidates (linked_in.h) that it met there */
    struct buffer next;     /* the new file, until what the old one alone has was sought */
    uint64_t listings;      /* the tree's count of them at the last update */
    uint64_t rests_until;   /* by scan_now(): deletions alone bring no update before this */
    uint64_t waiting_since; /* for a moment with no job, to save `next`; 0 if it is not waiting */
    bool is_closed;         /* `next` hands all that is missing on to the next run */
    bool has_principals;    /* by that update, somebody has a grant from the root */
    bool is_being_renewed;  /* by a watch, which saves its index once what was gone is dealt with */
    struct inventory_log log;
};

/* Keeps what a directory's job has listed, so that the update need not list it again. */
void inventory_take_listing(struct inventory *inventory, const struct job *job);

/*
 * Compares the saved inventory with a tree whose index is complete, and makes the next one. `index`
 * is the path of the saved index. The tree's departures get each file that is in it no more.
 */
void inventory_update(struct inventory *inventory, const char *index, struct tree *tree);

/* Writes `next`, which is not empty, and drops it. Returns 0 or an error code. */
int inventory_save(struct inventory *inventory, const char *index);

/*
 * Updates it when a watch ends. The next run is to seek the files that are missing, since
 * some leave with no sign but a deletion: those that were first linked to a name outside.
 */
void inventory_close(struct inventory *inventory, const char *index, struct tree *tree);

/* Drops all that was not saved. */
void inventory_clear(struct inventory *inventory);
