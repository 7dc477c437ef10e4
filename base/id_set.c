#include "base/id_set.h"

#include <stdlib.h>
#include <string.h>

static int compare_ids(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static int compare_ids_latest_first(const void *a, const void *b)
{
    int order = compare_ids(a, b);
    int64_t first = ((const int64_t *)a)[1];
    int64_t second = ((const int64_t *)b)[1];
    return order != 0 ? order : (first < second) - (first > second);
}

static void keep_first_of_each(struct buffer *items, size_t item_size,
                               int (*compare)(const void *, const void *))
{
    if (items->size == 0)
        return;
    qsort(items->data, items->size / item_size, item_size, compare);
    size_t kept = item_size;
    for (size_t at = item_size; at < items->size; at += item_size) {
        if (compare_ids(items->data + at, items->data + kept - item_size) == 0)
            continue;
        memmove(items->data + kept, items->data + at, item_size);
        kept += item_size;
    }
    buffer_remove(items, kept, items->size - kept);
}

void id_set_make(struct buffer *items, size_t item_size)
{
    keep_first_of_each(items, item_size, compare_ids);
}

void id_set_make_latest(struct buffer *items, size_t item_size)
{
    keep_first_of_each(items, item_size, compare_ids_latest_first);
}

void id_array_sort(struct buffer *ids)
{
    if (ids->size > 0)
        qsort(ids->data, ids->size / sizeof(uint64_t), sizeof(uint64_t), compare_ids);
}

size_t id_array_count(struct span ids, uint64_t id)
{
    const uint64_t *start = (const void *)ids.data;
    const uint64_t *first = id_set_find(ids, sizeof id, id);
    size_t count = 0;
    while (first && first > start && first[-1] == id)
        first--;
    while (first && first + count < start + ids.size / sizeof id && first[count] == id)
        count++;
    return count;
}

void *id_set_find(struct span set, size_t item_size, uint64_t id)
{
    return set.size > 0 ? bsearch(&id, set.data, set.size / item_size, item_size, compare_ids)
                        : NULL;
}
