#include "store/cache_file.h"

#include "base/path.h"
#include "store/cache.h"
#include "store/files.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <xxhash.h>

#define NAME_PREFIX "index-"
#define INVENTORY_PREFIX "inventory-"

bool cache_is_index_name(const char *name)
{
    return strncmp(name, NAME_PREFIX, strlen(NAME_PREFIX)) == 0;
}

bool cache_is_file_name(const char *name)
{
    return cache_is_index_name(name) ||
           strncmp(name, INVENTORY_PREFIX, strlen(INVENTORY_PREFIX)) == 0;
}

static bool replace_prefix(const char *file, const char *from, const char *to, struct buffer *path)
{
    const char *name = path_last_name(file);
    assert(strncmp(name, from, strlen(from)) == 0);
    buffer_append(path, span_of(file, (size_t)(name - file)));
    buffer_append_text(path, to);
    buffer_append_text(path, name + strlen(from));
    return !path->failed;
}

bool cache_inventory_path(const char *index, struct buffer *path)
{
    return replace_prefix(index, NAME_PREFIX, INVENTORY_PREFIX, path);
}

bool cache_path_of_inventory(const char *inventory, struct buffer *path)
{
    return replace_prefix(inventory, INVENTORY_PREFIX, NAME_PREFIX, path);
}

void cache_file_path(const char *state, const char *root, struct buffer *path)
{
    char name[32];
    (void)snprintf(name, sizeof name, NAME_PREFIX "%016" PRIx64,
                   (uint64_t)XXH3_64bits_withSeed(root, strlen(root), file_account_number()));
    buffer_append_text(path, state);
    path_append(path, name);
}

/*
 * The high half of the root's id is left out, since it may be a device's number, which another boot
 * can give out differently.
 */
int cache_identify_root(struct volume *volume, uint64_t *identity, struct object_id *id)
{
    struct handle handle;
    struct object_stat stat;
    int result = volume->ops->open(volume, NULL, "", OPEN_TO_STAT, &handle);
    if (result < 0)
        return result;
    int64_t birth = volume->ops->birth(volume, handle);
    result = volume->ops->stat(volume, handle, &stat);
    volume->ops->close(volume, handle);
    if (result < 0)
        return result;
    *id = stat.id;
    *identity = XXH3_64bits_withSeed(&birth, sizeof birth, id->low);
    return 0;
}

bool cache_is_of_root(const char *state, const char *root, struct volume *volume)
{
    struct buffer path = {0};
    struct buffer bytes = {0};
    struct cache_reader reader;
    struct object_id id;
    uint64_t identity = 0;
    cache_file_path(state, root, &path);
    bool is_of_root = !path.failed &&
                      file_read(buffer_text(&path), CACHE_MAX_SIZE, FILE_OURS_ONLY, &bytes) == 0 &&
                      !cache_open(buffer_span(&bytes), &reader) &&
                      cache_identify_root(volume, &identity, &id) == 0 &&
                      reader.header.identity == identity;
    buffer_free(&path);
    buffer_free(&bytes);
    return is_of_root;
}
