/*
 * Finds the folders that have gone from a root with no event to say so. They are those that the
 * saved index or the inventory's log has, and the index in memory lacks.
 */
#pragma once

#include "engine/cache.h"

/* Adds each to what the tree's departures miss. The tree's index must be complete. */
void vanished_find(const struct cache *cache, struct tree *tree);
