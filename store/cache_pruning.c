/* An index's mtime says when its root was last known to exist. Saving and pruning both set it. */
#include "store/cache_pruning.h"

#include "base/path.h"
#include "store/cache.h"
#include "store/cache_file.h"
#include "store/files.h"
#include "store/inventory.h"
#include "store/leftovers.h"

#include <time.h>
#include <uv.h>
#include <xxhash.h>

enum {
    DAY = 24 * 60 * 60,
    LOOKED_FOR_AFTER = 7 * DAY,
    KEPT_IF_DELETED = 60 * DAY,
    KEPT_IF_AWAY = 400 * DAY,
    START_SIZE = 16 * 1024, /* of an index: its header, with any usual path, and its first record */
};

/* Returns 0 or an error code. */
static int stat_path(const char *path, uv_stat_t *stat)
{
    uv_fs_t request;
    int result = uv_fs_lstat(NULL, &request, path, NULL);
    *stat = request.statbuf;
    uv_fs_req_cleanup(&request);
    return result;
}

static uint32_t volume_of(const uv_stat_t *stat)
{
    return (uint32_t)XXH3_64bits(&stat->st_dev, sizeof stat->st_dev) | 1;
}

uint32_t cache_volume_of(const char *root)
{
    uv_stat_t stat;
    return stat_path(root, &stat) == 0 ? volume_of(&stat) : 0;
}

/*
 * Whether the nearest folder above a missing root is on the root's own volume. A device may get
 * another number at each boot, and then its roots pass for being away.
 */
static bool volume_is_there(const char *root, uint32_t volume)
{
    uint32_t nearest = 0;
    struct buffer above = {0};
    for (size_t length = 0; (length = path_next_prefix(root, length)) > 0;) {
        if (root[length - 1] != '/') /* "D:" would mean the current folder of that drive */
            continue;
        buffer_remove(&above, 0, above.size);
        buffer_append(&above, span_of(root, length));
        uint32_t found = cache_volume_of(buffer_text(&above));
        if (found == 0)
            break;
        nearest = found;
    }
    return buffer_free(&above) && nearest != 0 && nearest == volume;
}

/* Returns how many bytes it has read. */
static size_t read_start(const char *path, uint8_t start[START_SIZE])
{
    uv_fs_t request;
    uv_buf_t room = uv_buf_init((char *)start, START_SIZE);
    uv_file file = uv_fs_open(NULL, &request, path, UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0, NULL);
    uv_fs_req_cleanup(&request);
    if (file < 0)
        return 0;
    int size = uv_fs_read(NULL, &request, file, &room, 1, 0, NULL);
    uv_fs_req_cleanup(&request);
    (void)uv_fs_close(NULL, &request, file, NULL);
    uv_fs_req_cleanup(&request);
    return size > 0 ? (size_t)size : 0;
}

/*
 * Whether the file at `path` is this account's index of `root`. An index is named after both, so a
 * match also shows that the root's path was read undamaged.
 */
static bool is_index_of(const char *state, const char *root, const char *path)
{
    struct buffer expected = {0};
    cache_file_path(state, root, &expected);
    bool is = strcmp(buffer_text(&expected), path) == 0;
    return buffer_free(&expected) && is;
}

static void prune_index(const char *state, const char *path, time_t now)
{
    uint8_t start[START_SIZE];
    struct cache_reader reader;
    struct cached_directory top;
    uv_stat_t stat;
    if (stat_path(path, &stat) < 0 || (stat.st_mode & S_IFMT) != S_IFREG)
        return;
    time_t age = now - stat.st_mtim.tv_sec;
    if (age < LOOKED_FOR_AFTER ||
        !cache_open_start(span_of(start, read_start(path, start)), &reader, &top) ||
        !is_index_of(state, reader.header.root, path))
        return;
    int result = stat_path(reader.header.root, &stat);
    if (result == 0) {
        uv_fs_t request;
        (void)uv_fs_utime(NULL, &request, path, (double)now, (double)now, NULL);
        uv_fs_req_cleanup(&request);
    } else if (age > KEPT_IF_AWAY || (age > KEPT_IF_DELETED && result == UV_ENOENT &&
                                      volume_is_there(reader.header.root, top.volume))) {
        inventory_remove(path);
        (void)file_remove(path);
    }
}

/* A first run that is killed leaves an inventory with no index, and so with no root's path. */
static void prune_inventory(const char *path, time_t now)
{
    struct buffer index = {0};
    uv_stat_t stat;
    if (stat_path(path, &stat) == 0 && now - stat.st_mtim.tv_sec > KEPT_IF_AWAY &&
        cache_path_of_inventory(path, &index) && stat_path(buffer_text(&index), &stat) == UV_ENOENT)
        (void)file_remove(path);
    buffer_free(&index);
}

void cache_prune(const char *state)
{
    uv_fs_t listing;
    uv_dirent_t entry;
    int count = uv_fs_scandir(NULL, &listing, state, 0, NULL);
    while (count > 0 && uv_fs_scandir_next(&listing, &entry) == 0) {
        struct buffer path = {0};
        buffer_append_text(&path, state);
        path_append(&path, entry.name);
        if (!path.failed && cache_is_file_name(entry.name) && strstr(entry.name, LEFTOVER_MARK))
            leftover_remove_if_old(buffer_text(&path));
        else if (!path.failed && cache_is_index_name(entry.name))
            prune_index(state, buffer_text(&path), time(NULL));
        else if (!path.failed && cache_is_file_name(entry.name))
            prune_inventory(buffer_text(&path), time(NULL));
        buffer_free(&path);
    }
    uv_fs_req_cleanup(&listing);
}
