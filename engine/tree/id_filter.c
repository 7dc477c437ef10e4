#include "engine/tree/id_filter.h"

#include "base/slots.h"
#include "store/inventory.h"

#include <stdlib.h>

enum {
    RUN_LENGTH = 16,
};

/*
 * On NTFS an id's high bits count the uses of a file's slot, and differ within a run. Only the
 * highest bits of the hash keep close ids apart.
 */
static uint16_t tag_of(uint64_t id, bool is_scattered)
{
    return (uint16_t)(hash_of_number((uint32_t)id / (is_scattered ? 1 : RUN_LENGTH)) >> 16);
}

static bool has_tag(const struct tag_bits *bits, uint16_t tag)
{
    return bits->words[tag / 64] >> tag % 64 & 1;
}

static void add_tag(struct tag_bits *bits, uint16_t tag)
{
    bits->words[tag / 64] |= UINT64_C(1) << tag % 64;
}

void tag_set_add(struct tag_set *set, uint64_t id)
{
    add_tag(&set->of_kind[false], tag_of(id, false));
    add_tag(&set->of_kind[true], tag_of(id, true));
}

static const uint16_t *tags_of(const struct id_filter *filter)
{
    return filter->count > FEW_TAGS ? filter->many : filter->few;
}

void id_filter_forget(struct id_filter *filter)
{
    if (filter->count > FEW_TAGS)
        free(filter->many);
    *filter = (struct id_filter){0};
}

/* Gives the filter these tags, and frees them. */
static void replace_tags(struct id_filter *filter, struct buffer *tags, bool is_scattered)
{
    id_filter_forget(filter);
    size_t count = tags->size / sizeof(uint16_t);
    uint16_t *room = count > FEW_TAGS ? malloc(tags->size) : filter->few;
    if (room) {
        memcpy(room, buffer_text(tags), tags->size);
        if (count > FEW_TAGS)
            filter->many = room;
        filter->count = (uint32_t)count;
    }
    filter->is_scattered = is_scattered;
    filter->is_known = buffer_free(tags) && room;
}

/* Replaces `tags` with those of the files, each once. Returns their number. */
static size_t gather_tags(struct span files, bool is_scattered, struct buffer *tags)
{
    const struct inventory_file *all = (const void *)files.data;
    struct tag_bits seen = {0};
    buffer_clear(tags);
    for (size_t i = 0; i < files.size / sizeof *all; i++) {
        uint16_t tag = tag_of(inventory_id(&all[i]), is_scattered);
        if (!has_tag(&seen, tag))
            buffer_append(tags, span_of(&tag, sizeof tag));
        add_tag(&seen, tag);
    }
    return tags->size / sizeof(uint16_t);
}

void id_filter_set(struct id_filter *filter, struct span files)
{
    struct buffer tags = {0};
    size_t runs = gather_tags(files, false, &tags);
    bool is_scattered = runs > FEW_TAGS && 2 * runs > files.size / sizeof(struct inventory_file);
    if (is_scattered)
        gather_tags(files, true, &tags);
    replace_tags(filter, &tags, is_scattered);
}

void id_filter_add(struct id_filter *filter, uint64_t id, uint64_t most)
{
    uint16_t tag = tag_of(id, filter->is_scattered);
    for (uint32_t i = filter->count; i > 0; i--) {
        if (tags_of(filter)[i - 1] == tag)
            return;
    }
    if (!filter->is_known || filter->count >= most) {
        id_filter_forget(filter);
        return;
    }
    struct buffer tags = {0};
    buffer_append(&tags, span_of(tags_of(filter), filter->count * sizeof tag));
    buffer_append(&tags, span_of(&tag, sizeof tag));
    replace_tags(filter, &tags, filter->is_scattered);
}

bool id_filter_matches(const struct id_filter *filter, const struct tag_set *sought)
{
    for (uint32_t i = 0; i < filter->count; i++) {
        if (has_tag(&sought->of_kind[filter->is_scattered], tags_of(filter)[i]))
            return true;
    }
    return !filter->is_known;
}
