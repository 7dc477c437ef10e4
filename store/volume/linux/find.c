/*
 * Finding what has left the root. With CAP_DAC_READ_SEARCH, the kernel opens an object by its inode
 * number. Otherwise, and for a file of which only the name is known, the folders around the
 * root are searched, nearest first. The search only lists, follows no link, stays on the root's
 * mount, and is bounded.
 */
#include "base/path.h"
#include "base/string_list.h"
#include "base/tables.h"
#include "store/resolve.h"
#include "store/volume/linux/parts.h"

#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdalign.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>
#include <uv.h>

enum {
    MOST_FOLDERS = 2048,
    MOST_ENTRIES = 100000,
};

/* How long before the watch heard of a move it is taken to have happened, at most. */
#define LONGEST_DELAY INT64_C(1000000000)

static int64_t earliest_move(const struct sought *sought)
{
    int64_t earliest = sought->time - LONGEST_DELAY;
    return sought->left_after > earliest ? sought->left_after : earliest;
}

/* Only its ctime tells a moved file from a namesake, so one that has changed since is missed. */
static bool has_ctime_of_move(const struct sought *sought, int64_t ctime)
{
    return sought->left_after != 0 && ctime >= earliest_move(sought) && ctime <= sought->time;
}

/* An object on the root's volume, which may be one that is sought. */
struct candidate {
    const char *path;
    struct object_stat stat;
    int64_t birth;
};

/* False if there is no such object at the candidate's path. */
static bool inspect(struct linux_volume *volume, struct candidate *candidate)
{
    struct handle handle = {.value = linux_open_path(candidate->path, O_PATH)};
    if (handle.value < 0)
        return false;
    bool is_read = linux_stat(&volume->base, handle, &candidate->stat) == 0;
    candidate->birth = linux_birth(&volume->base, handle);
    close((int)handle.value);
    return is_read && candidate->stat.id.high == volume->root_id.high;
}

static bool has_kind_of(const struct sought *sought, const struct object_stat *stat)
{
    return sought->is_directory == (stat->kind == KIND_DIRECTORY || stat->kind == KIND_OFFLINE);
}

/* Whether the folder of an object has got a name since a stamp, as a move into it gives it. */
static bool folder_has_changed(struct linux_volume *volume, const char *path, int64_t since)
{
    struct buffer folder = {0};
    buffer_append_text(&folder, path);
    bool has_changed = path_cut_last_name(&folder);
    struct candidate candidate = {.path = buffer_text(&folder)};
    has_changed = has_changed && inspect(volume, &candidate) && candidate.stat.ctime >= since;
    buffer_free(&folder);
    return has_changed;
}

/* Whether, of a file's several names, the path may be the one that left. */
static bool may_be_name_that_left(struct linux_volume *volume, const struct sought *sought,
                                  const char *path)
{
    const char *below = path_below(volume->path, path);
    return strcmp(path_last_name(path), sought->name) == 0 &&
           (!below || strcmp(below, sought->path) == 0 ||
            (sought->left_after != 0 && folder_has_changed(volume, path, sought->left_after)));
}

static bool fits(struct linux_volume *volume, const struct sought *sought,
                 const struct candidate *candidate)
{
    const struct object_stat *stat = &candidate->stat;
    bool is_at_location = strcmp(candidate->path, sought->location) == 0;
    if (!has_kind_of(sought, stat))
        return false;
    if (sought->lacks_id)
        return is_at_location || has_ctime_of_move(sought, stat->ctime);
    /* A deleted object's inode number goes to a later one. */
    return stat->id.low == sought->id.low && candidate->birth <= sought->time &&
           (!sought->name || stat->links == 1 || is_at_location ||
            may_be_name_that_left(volume, sought, candidate->path));
}

/* Makes `path` the answer if the object there is the one that is sought. */
static void try_path(struct linux_volume *volume, struct sought *sought, const char *path)
{
    struct candidate candidate = {.path = path};
    if (inspect(volume, &candidate) && fits(volume, sought, &candidate))
        sought_is_at(sought, path);
}

/* By file handle. */

/*
 * A handle is the inode number and a generation, which ext4 and Btrfs do not check if it is 0. So
 * no handle need be kept for each object: the root's own is the pattern. Returns a descriptor or an
 * error code.
 */
static int open_by_number(int root, uint64_t inode)
{
    alignas(struct file_handle) uint8_t room[sizeof(struct file_handle) + MAX_HANDLE_SZ];
    struct file_handle *handle = (void *)room;
    struct statfs system;
    int mount = 0;
    handle->handle_bytes = MAX_HANDLE_SZ;
    if (fstatfs(root, &system) < 0 ||
        name_to_handle_at(root, "", handle, &mount, AT_EMPTY_PATH) < 0)
        return UV_ENOTSUP;
    if (system.f_type == EXT4_SUPER_MAGIC) {
        const uint32_t inode_and_generation[] = {(uint32_t)inode, 0};
        memcpy(handle->f_handle, inode_and_generation, sizeof inode_and_generation);
    } else if ((uint32_t)system.f_type == BTRFS_SUPER_MAGIC) { /* the subvolume lies between */
        memcpy(handle->f_handle, &inode, sizeof inode);
        memset(handle->f_handle + 2 * sizeof inode, 0, sizeof(uint32_t));
    } else {
        return UV_ENOTSUP;
    }
    return checked(open_by_handle_at(root, handle, O_PATH | O_CLOEXEC));
}

/* The kernel can always tell a folder's path, but a file's only if it has been used of late. */
static void find_by_number(struct linux_volume *volume, int root, struct sought *sought)
{
    char path[PATH_MAX];
    struct object_stat stat;
    struct handle handle = {.value = open_by_number(root, sought->id.low)};
    if (handle.value == -ESTALE)
        sought->whereabouts = WHEREABOUTS_DELETED;
    if (handle.value < 0)
        return;
    if ((linux_stat(&volume->base, handle, &stat) == 0 &&
         (stat.links == 0 || !has_kind_of(sought, &stat))) ||
        linux_birth(&volume->base, handle) > sought->time)
        sought->whereabouts = WHEREABOUTS_DELETED;
    else if (linux_path_of(volume, (int)handle.value, path))
        try_path(volume, sought, path);
    close((int)handle.value);
}

/* The root is opened that way first, so that a refusal cannot pass for a deletion. */
static void find_by_handles(struct linux_volume *volume, struct sought *all, size_t count)
{
    int borrowed = linux_borrow_root(volume);
    int root = borrowed < 0 ? -1 : openat(borrowed, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    linux_return_root(volume, borrowed);
    if (root < 0)
        return;
    int again = open_by_number(root, volume->root_id.low);
    for (struct sought *sought = all; again >= 0 && sought < all + count; sought++) {
        if (!sought->lacks_id && sought->whereabouts == WHEREABOUTS_UNKNOWN &&
            sought->id.high == volume->root_id.high)
            find_by_number(volume, root, sought);
    }
    if (again >= 0)
        close(again);
    close(root);
}

/* By search. */

/* What a listed entry is compared with: an inode number, or the hash of a name. */
struct clue {
    uint64_t value;
    struct sought *sought;
};

struct search {
    struct linux_volume *volume;
    struct clue *clues; /* sorted */
    size_t count;
    size_t unfinished;     /* clues that are still followed; one that is a name always is */
    struct buffer folders; /* a string list, in the order in which they are listed */
    size_t starts;         /* the size of that list before the first listing */
    size_t folder_count;
    size_t entry_count;
    struct buffer path; /* of the folder that is being listed */
    bool descends;
    int64_t moved_after; /* none of the files that are sought by name left before this */
    bool has_new_names;  /* the folder may have got one since then, as a move into it gives it */
};

static uint64_t hash_name(const char *name)
{
    return XXH3_64bits(name, strlen(name));
}

static int compare_clues(const void *a, const void *b)
{
    uint64_t first = ((const struct clue *)a)->value;
    uint64_t second = ((const struct clue *)b)->value;
    return (first > second) - (first < second);
}

/* A new file that has taken the place of one that left is not that file. */
static bool is_former_path(const struct search *search, const struct sought *sought)
{
    const char *below = path_below(search->volume->path, buffer_text(&search->path));
    return sought->lacks_id && below && strcmp(below, sought->path) == 0;
}

/*
 * An id fits one object, but a name can fit several. Each of those goes to a clue that has none
 * yet, or else to the first that it fits, so that none is passed over.
 */
static void follow_clues(struct search *search, uint64_t value)
{
    struct candidate candidate = {.path = buffer_text(&search->path)};
    const struct clue *clue = bsearch(&(struct clue){.value = value}, search->clues, search->count,
                                      sizeof *clue, compare_clues);
    if (!clue || !inspect(search->volume, &candidate))
        return;
    while (clue > search->clues && clue[-1].value == value)
        clue--;
    struct sought *chosen = NULL;
    for (; clue < search->clues + search->count && clue->value == value; clue++) {
        bool has_none = clue->sought->whereabouts == WHEREABOUTS_UNKNOWN;
        if ((has_none || (clue->sought->lacks_id && !chosen)) &&
            !is_former_path(search, clue->sought) && fits(search->volume, clue->sought, &candidate))
            chosen = clue->sought;
        if (has_none && chosen == clue->sought)
            break;
    }
    if (!chosen)
        return;
    sought_is_at(chosen, candidate.path);
    search->unfinished -= !chosen->lacks_id;
}

static bool is_a_start(const struct search *search, const char *path)
{
    return string_list_has(&(struct buffer){.data = search->folders.data, .size = search->starts},
                           path);
}

static bool visit_entry(void *argument, const struct listed_entry *entry)
{
    struct search *search = argument;
    size_t size = search->path.size;
    path_append(&search->path, entry->name);
    if (search->path.failed)
        return false;
    follow_clues(search, entry->serial);
    if (search->has_new_names)
        follow_clues(search, hash_name(entry->name));
    if (entry->kind == KIND_DIRECTORY && search->descends && search->folder_count < MOST_FOLDERS &&
        !is_a_start(search, buffer_text(&search->path))) {
        string_list_append(&search->folders, buffer_text(&search->path));
        search->folder_count++;
    }
    buffer_remove(&search->path, size, search->path.size - size);
    return search->unfinished > 0 && ++search->entry_count < MOST_ENTRIES;
}

/* It asks for nothing afresh, so that a mount of another kind cannot make it wait. */
static bool is_on_roots_volume(const struct linux_volume *volume, int fd, uint32_t *owner)
{
    struct statx found;
    if (statx(fd, "", AT_EMPTY_PATH | AT_STATX_DONT_SYNC, STATX_UID, &found) < 0)
        return false;
    *owner = found.stx_uid;
    return ((uint64_t)found.stx_dev_major << 32 | found.stx_dev_minor) == volume->root_id.high;
}

static void list_folder(struct search *search)
{
    struct volume *base = &search->volume->base;
    struct handle folder = {.value = linux_open_path(buffer_text(&search->path), O_PATH)};
    struct handle listable;
    uint32_t owner = 0;
    if (folder.value < 0)
        return;
    if (is_on_roots_volume(search->volume, (int)folder.value, &owner) &&
        base->ops->open(base, &folder, "", OPEN_TO_LIST, &listable) == 0) {
        struct object_stat stat;
        search->has_new_names = search->moved_after != INT64_MAX &&
                                linux_stat(base, listable, &stat) == 0 &&
                                stat.ctime >= search->moved_after;
        (void)base->ops->list(base, listable, false, visit_entry, search);
        base->ops->close(base, listable);
    }
    close((int)folder.value);
}

static void add_start(struct search *search, const char *path)
{
    if (search->folder_count < MOST_FOLDERS / 8 && !string_list_has(&search->folders, path)) {
        string_list_append(&search->folders, path);
        search->folder_count++;
    }
}

static void add_resolved_start(struct search *search, const char *folder, const char *below)
{
    struct buffer typed = {0};
    struct buffer path = {0};
    buffer_append_text(&typed, folder);
    path_append(&typed, below);
    if (!typed.failed && resolve_path(buffer_text(&typed), &path) == 0)
        add_start(search, buffer_text(&path));
    buffer_free(&typed);
    buffer_free(&path);
}

/* The folders above the root that are its owner's, and the first that is not. */
static void add_ancestors(struct search *search)
{
    struct linux_volume *volume = search->volume;
    struct buffer path = {0};
    uint32_t roots_owner = 0;
    int root = linux_borrow_root(volume);
    bool goes_on = root >= 0 && is_on_roots_volume(volume, root, &roots_owner);
    linux_return_root(volume, root);
    buffer_append_text(&path, volume->path);
    while (goes_on && path_cut_last_name(&path)) {
        uint32_t owner = 0;
        int fd = linux_open_path(buffer_text(&path), O_PATH);
        goes_on = fd >= 0 && is_on_roots_volume(volume, fd, &owner) && owner == roots_owner;
        add_start(search, buffer_text(&path));
        if (fd >= 0)
            close(fd);
    }
    buffer_free(&path);
}

/* What is moved within the root goes, as a rule, into a folder near the one that it left. */
static void add_former_folders(struct search *search, const struct sought *sought)
{
    struct buffer path = {0};
    buffer_append_text(&path, search->volume->path);
    size_t root_size = path.size;
    path_append(&path, sought->path);
    while (path.size > root_size && path_cut_last_name(&path))
        add_start(search, buffer_text(&path));
    buffer_free(&path);
}

static void search_around(struct search *search)
{
    char home[PATH_MAX];
    size_t size = sizeof home;
    /* The temporary folder comes first, and is the only one that is not entered further. */
    string_list_append(&search->folders, P_tmpdir);
    add_ancestors(search);
    if (uv_os_homedir(home, &size) == 0)
        add_resolved_start(search, home, ".local/share/Trash/files");
    for (size_t i = 0; i < search->count; i++)
        add_former_folders(search, search->clues[i].sought);
    search->starts = search->folders.size;

    for (size_t at = 0; at < search->folders.size && search->unfinished > 0 &&
                        search->entry_count < MOST_ENTRIES && !search->path.failed;
         at += search->path.size + 1) {
        buffer_remove(&search->path, 0, search->path.size);
        buffer_append_text(&search->path, buffer_text(&search->folders) + at);
        search->descends = at > 0;
        list_folder(search);
    }
}

void linux_find(struct volume *base, struct sought *all, size_t count)
{
    struct search search = {as_linux(base), .clues = calloc(count + 1, sizeof *search.clues),
                            .moved_after = INT64_MAX};
    for (struct sought *sought = all; sought < all + count; sought++) {
        if (*sought->location)
            try_path(search.volume, sought, sought->location);
        if (sought->lacks_id && earliest_move(sought) < search.moved_after)
            search.moved_after = earliest_move(sought);
    }
    find_by_handles(search.volume, all, count);
    for (struct sought *sought = all; search.clues && sought < all + count; sought++) {
        if (sought->whereabouts == WHEREABOUTS_UNKNOWN)
            search.clues[search.count++] =
                (struct clue){sought->lacks_id ? hash_name(sought->name) : sought->id.low, sought};
    }
    if ((search.unfinished = search.count) > 0) {
        qsort(search.clues, search.count, sizeof *search.clues, compare_clues);
        search_around(&search);
    }
    free(search.clues);
    buffer_free(&search.folders);
    buffer_free(&search.path);
}
