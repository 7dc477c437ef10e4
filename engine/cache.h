/*
 * Saves a root's index, and starts from a saved one (store/cache.h has the format). The cache only
 * orders the work: every object is still read before the root is verified.
 */
#pragma once

#include "engine/tree/tree.h"
#include "store/cache.h"

/* Starts zeroed. */
struct cache {
    struct buffer path; /* empty if there is to be no cache */
    uint64_t spec;      /* a hash of the root's spec, without which a saved index is out of date */
    bool is_unverified; /* the index came from it, and not every object has been read since */
    bool is_current;    /* the file gave a warm start, and has no folder that has gone */
    bool shows_private_as_granted; /* a folder has been made private since it was saved */
    bool was_repaired;             /* the file was first made by more than a check */
    uint64_t checksum;             /* of the file, as far as we know */
};

/* Names the file for a root's canonical path. False if memory ran out. */
bool cache_locate(struct cache *cache, const char *state_directory, const char *root);

/* Saves an index that is complete, unless the file has it already. Returns whether it wrote. */
bool cache_save(struct cache *cache, struct tree *tree);

/* Tells the host that the inventory beside the index could not be saved. */
void cache_warn_of_inventory(const struct cache *cache, struct tree *tree, int error);

void cache_remove(const struct cache *cache);

/* Fills an index that has only its top, and queues what must be looked at. False if it is cold. */
bool cache_restore(struct cache *cache, struct tree *tree, struct worker *worker);

/* Reads the saved index into the zeroed `file`, under whatever spec. False if the root has none. */
bool cache_read(const struct cache *cache, const struct tree *tree, struct buffer *file,
                struct cache_reader *reader);
