/* Sets of file ids: sorted arrays, in a buffer, of items that each start with a 64-bit id. */
#pragma once

#include "base/bytes.h"

/* Makes an array a set. Of the items that have one id, any is kept. */
void id_set_make(struct buffer *items, size_t item_size);

/* The same for items whose id is followed by a 64-bit time. The latest of each id is kept. */
void id_set_make_latest(struct buffer *items, size_t item_size);

/* Sorts an array of ids, and keeps those that repeat, which id_array_count() then counts. */
void id_array_sort(struct buffer *ids);
size_t id_array_count(struct span ids, uint64_t id);

/* NULL if the set has no such item. */
void *id_set_find(struct span set, size_t item_size, uint64_t id);
