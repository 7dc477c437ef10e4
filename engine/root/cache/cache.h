/* A root's index cache. It only orders the work: every object is still read before `verified`. */
#pragma once

#include "engine/root/root.h"
#include "store/cache.h"

/* save.c */

/* Names the root's cache file. False if memory ran out. */
bool cache_locate(struct root *root, const char *state_directory);

/* Saves the index, unless it is incomplete or the file has it already. */
void cache_save(struct root *root);

/* What a cache must say to be this root's, as it is now. Returns 0 or an error code. */
int cache_describe_root(struct root *root, struct cache_header *header, struct object_id *id);
uint64_t cache_hash_heritage(struct span heritage);
void cache_warn(struct root *root, const char *message, const char *cause);

/* restore.c */

/* Fills an index that has only its top, and queues what must be looked at. False if it is cold. */
bool cache_restore(struct root *root);
