/* Where a root's index cache lies, and which folder it was made for. cache.h has its format. */
#pragma once

#include "store/volume/volume.h"

/* Appends the file's path, for a root's canonical one. */
void cache_file_path(const char *state, const char *root, struct buffer *path);

/* Appends the path of the inventory (inventory.h) that goes with an index. False without memory. */
bool cache_inventory_path(const char *index, struct buffer *path);
bool cache_path_of_inventory(const char *inventory, struct buffer *path); /* the other way round */

/* Whether a name in the state directory is an index's or an inventory's, finished or not. */
bool cache_is_file_name(const char *name);
bool cache_is_index_name(const char *name); /* the same, less the inventories */

/* Finds the header's `identity` for the volume's root, and its id. Returns 0 or an error code. */
int cache_identify_root(struct volume *volume, uint64_t *identity, struct object_id *id);

/* The `identity` of a folder that has only ever been checked, which does not make it a workspace.
 */
static inline uint64_t identity_for_check(uint64_t identity)
{
    return ~identity;
}

/* Whether a repair made the cache for that path, and for this very folder, not an earlier one. */
bool cache_is_of_root(const char *state, const char *root, struct volume *volume);
