#include "engine/vanished.h"

#include "base/id_set.h"
#include "store/inventory.h"

struct comparison {
    struct tree *tree;
    struct saved_inventory inventory;
    struct buffer settled; /* a set of dated ids */
    struct buffer present; /* a set of struct present_folder; empty until it is needed */
};

struct present_folder {
    uint64_t low;
    uint64_t high;
};

static bool is_in_index(struct comparison *comparison, struct object_id id)
{
    struct buffer *present = &comparison->present;
    if (present->size == 0 && !present->failed) {
        for (const struct directory *one = comparison->tree->index.by_name; one;
             one = one->by_name.next)
            buffer_append(present, span_of(&(struct present_folder){one->id.low, one->id.high},
                                           sizeof(struct present_folder)));
        id_set_make(present, sizeof(struct present_folder));
    }
    const struct present_folder *found = id_set_find(buffer_span(present), sizeof *found, id.low);
    return found && found->high == id.high;
}

/* Whether a folder that was in the root is gone, and may still have the grant. */
static bool has_vanished(struct comparison *comparison, const struct missing_folder *folder)
{
    const struct missing_file *file = &folder->file;
    return !is_in_index(comparison, (struct object_id){folder->high, file->id}) &&
           !inventory_has_settled(buffer_span(&comparison->settled), file->id, file->time);
}

static uint64_t high_half_of(const struct comparison *comparison, struct object_id saved)
{
    return saved.high ^ comparison->tree->index.top->id.high;
}

/* The saved index. */

/* One of its directories. */
struct compared {
    const struct directory *directory; /* NULL unless the same one is in the same place */
    const struct compared *parent;     /* NULL for the root */
    const char *name;
    uint64_t id; /* its low half */
    int64_t mtime;
    size_t path_size;
};

/* Where its stamps were not trusted, the saved ctime is 0, and an mtime can be set to anything. */
static int64_t existed_by(const struct tree *tree, const struct cached_directory *record,
                          int64_t parents_mtime)
{
    struct volume *volume = tree->context->volume;
    int64_t latest = record->mtime > parents_mtime ? record->mtime : parents_mtime;
    int64_t now = volume->ops->clock(volume).latest;
    return record->ctime != 0 ? record->ctime : latest < now ? latest : now;
}

static void append_former_path(const struct compared *folder, struct buffer *path)
{
    buffer_append_text(path, folder->name);
    for (const struct compared *at = folder->parent;
         at->parent && folder->path_size <= LONGEST_FORMER_PATH; at = at->parent) {
        buffer_insert(path, 0, span_of_text("/"));
        buffer_insert(path, 0, span_of_text(at->name));
    }
}

/* What lay in a folder that is gone counts too, since it may have left that one first. */
static void compare_directory(struct comparison *comparison, const struct cached_directory *record,
                              struct compared *folder)
{
    struct tree *tree = comparison->tree;
    const struct compared *parent = folder->parent;
    struct object_id id = {high_half_of(comparison, record->id), record->id.low};
    const struct directory *now =
        parent->directory ? index_find(&tree->index, parent->directory, span_of_text(record->name))
                          : NULL;
    if (now && same_object(now->id, id)) {
        folder->directory = now;
        return;
    }
    struct missing_folder missing = {
        {id.low, existed_by(tree, record, parent->mtime), .folder = parent->id}, .high = id.high};
    if (!record->heritage || !has_vanished(comparison, &missing))
        return;
    struct buffer path = {0};
    append_former_path(folder, &path);
    scan_allocated(tree->context, !path.failed && missing_add_folder(&tree->departures.missing,
                                                                     missing, buffer_text(&path)));
    buffer_free(&path);
}

static void compare_saved_index(struct comparison *comparison, struct cache_reader *reader)
{
    struct cached_directory record;
    struct compared *by_number = calloc_short_lived(reader->count, sizeof *by_number);
    scan_allocated(comparison->tree->context, by_number != NULL);
    for (uint32_t number = 0; by_number && cache_next(reader, &record); number++) {
        struct compared *folder = &by_number[number];
        *folder = (struct compared){.name = record.name, record.id.low, record.mtime};
        if (number == 0) {
            folder->directory = comparison->tree->index.top;
            continue;
        }
        folder->parent = &by_number[record.parent];
        folder->path_size = folder->parent->path_size + (record.parent > 0) + strlen(record.name);
        compare_directory(comparison, &record, folder);
    }
    free(by_number);
}

/* The log. */

static void compare_logged(struct comparison *comparison, const struct inventory_section *section)
{
    struct tree *tree = comparison->tree;
    struct span folders = section->folders;
    for (const struct logged_folder *folder; (folder = inventory_next_folder(&folders));) {
        struct missing_folder missing = {{folder->id.low, folder->time, folder->parent, true},
                                         .high = high_half_of(comparison, folder->id)};
        if (has_vanished(comparison, &missing))
            scan_allocated(tree->context,
                           missing_add_folder(&tree->departures.missing, missing, folder->path));
    }
}

void vanished_find(const struct cache *cache, struct tree *tree)
{
    if (cache->path.size == 0 || tree->listings == 0)
        return;
    struct comparison comparison = {
        tree, .inventory = inventory_read_of(tree->context->volume, buffer_text(&cache->path))};
    struct buffer file = {0};
    struct cache_reader reader;
    scan_allocated(tree->context,
                   departures_note_principals(&tree->departures, &comparison.inventory));
    inventory_gather_settled(&comparison.inventory, &comparison.settled);
    if (comparison.inventory.base.principals.size > 0 && cache_read(cache, tree, &file, &reader))
        compare_saved_index(&comparison, &reader);
    buffer_free(&file);
    for (size_t i = 0; i < comparison.inventory.log_count; i++)
        compare_logged(&comparison, &comparison.inventory.log[i]);
    scan_allocated(tree->context, saved_inventory_free(&comparison.inventory));
    scan_allocated(tree->context, buffer_free(&comparison.settled));
    scan_allocated(tree->context, buffer_free(&comparison.present));
}
