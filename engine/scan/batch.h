/* Entries of a listing that are kept, with no allocation, to be judged together. */
#pragma once

#include "store/volume/volume.h"

#include <assert.h>

enum {
    MOST_BATCHED = 1024,
    BATCHED_NAMES_SIZE = 32 * 1024,
    LONGEST_LISTED_NAME = 4096, /* with its NUL; FUSE allows far more than other volumes */
};

/* Only batch_clear() is needed to start it. */
struct batch {
    size_t count;
    size_t names_size;
    struct listed_entry entries[MOST_BATCHED];
    bool is_excluded[MOST_BATCHED];
    char names[BATCHED_NAMES_SIZE];
};

static inline void batch_clear(struct batch *batch)
{
    batch->count = batch->names_size = 0;
}

static inline bool batch_has_room(const struct batch *batch)
{
    return batch->count < MOST_BATCHED &&
           batch->names_size + LONGEST_LISTED_NAME <= BATCHED_NAMES_SIZE;
}

static inline void batch_add(struct batch *batch, const struct listed_entry *entry,
                             bool is_excluded)
{
    size_t size = strlen(entry->name) + 1;
    assert(batch_has_room(batch) && size <= LONGEST_LISTED_NAME);
    char *name = memcpy(batch->names + batch->names_size, entry->name, size);
    batch->names_size += size;
    batch->entries[batch->count] = (struct listed_entry){name, entry->kind, entry->serial};
    batch->is_excluded[batch->count++] = is_excluded;
}
