/*
 * Which files a directory may have, told by their ids. A watch keeps this for each directory, so
 * that it can find a hard-linked file's other names by listing a few of them.
 *
 * Files that were made together have close ids. So a filter holds one 16-bit *tag* for each run of
 * ids, and most fit in their own record. Where the ids are scattered, as in a package store, it has
 * a tag for each. It may match a file that is not there, but misses none.
 */
#pragma once

#include "base/bytes.h"

enum {
    FEW_TAGS = 4,
};

/* Starts zeroed, and then matches every file. It does so again if memory runs out. */
struct id_filter {
    bool is_known;
    bool is_scattered;
    uint32_t count;
    union {
        uint16_t few[FEW_TAGS];
        uint16_t *many;
    };
};

struct tag_bits {
    uint64_t words[(UINT16_MAX + 1) / 64];
};

/* The tags of any number of files. Starts zeroed. */
struct tag_set {
    struct tag_bits of_kind[2]; /* by `is_scattered`; one for both would match twice as often */
};

/* Every id here is the low half of an object's. */
void tag_set_add(struct tag_set *set, uint64_t id);

/* `files` is an array of struct inventory_file: all of the directory's. */
void id_filter_set(struct id_filter *filter, struct span files);

/* Nothing takes a file out, so a filter that would have more than `most` tags is forgotten. */
void id_filter_add(struct id_filter *filter, uint64_t id, uint64_t most);

bool id_filter_matches(const struct id_filter *filter, const struct tag_set *sought);

void id_filter_forget(struct id_filter *filter);
