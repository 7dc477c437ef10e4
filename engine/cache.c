#include "engine/cache.h"

#include "base/language.h"
#include "base/path.h"
#include "engine/report/shell.h"
#include "engine/scan/snapshot.h"
#include "store/cache_file.h"
#include "store/cache_pruning.h"
#include "store/files.h"
#include "store/inventory.h"

static uint64_t hash_more(uint64_t hash, struct span bytes)
{
    return XXH3_64bits_withSeed(bytes.data, bytes.size, hash);
}

bool cache_locate(struct cache *cache, const char *state_directory, const char *root)
{
    cache_file_path(state_directory, root, &cache->path);
    return !cache->path.failed;
}

static uint64_t hash_heritage(struct span heritage)
{
    return heritage.size > 0 ? hash_more(0, heritage) | 1 : 0;
}

/* What a saved index must say to be this root's. */
static int describe_root(const struct cache *cache, const struct tree *tree,
                         struct cache_header *header, struct object_id *id)
{
    *header = (struct cache_header){.root = tree->context->path,
                                    .spec_hash = hash_more(cache->spec, span_of_text(DSH_VERSION))};
    return cache_identify_root(tree->context->volume, &header->identity, id);
}

static void warn(const struct cache *cache, struct tree *tree, const char *message,
                 const char *cause)
{
    struct buffer detail = {0};
    quote_path(&detail, buffer_text(&cache->path), (struct span){0});
    buffer_append_text(&detail, ": ");
    buffer_append_text(&detail, cause);
    reporter_post(tree->reporter, &(struct facts){.type = DSH_EVENT_WARNING,
                                                  .message = message,
                                                  .detail = buffer_text(&detail)});
    buffer_free(&detail);
}

/* Saving. */

static void add_directory(struct buffer *file, const struct directory *directory,
                          struct object_id root_id, uint32_t volume)
{
    struct cached_directory record = {.parent = directory->parent ? directory->parent->number : 0,
                                      .volume = volume,
                                      .id = {directory->id.high ^ root_id.high, directory->id.low},
                                      .mtime = directory->listing.mtime,
                                      .ctime = has_work(directory) ? 0 : directory->listing.ctime,
                                      .digest = directory->listing.digest,
                                      .entries = directory->listing.entries,
                                      .heritage = hash_heritage(heritage_span(directory->heritage)),
                                      .name = directory->name};
    cache_add_directory(file, &record);
    for (const struct finding *finding = directory->findings; finding;
         finding = finding->next_sibling) {
        if (!finding_is_on_root(finding))
            cache_add_finding(file, finding->name);
    }
    cache_end_findings(file);
}

/* Level by level, so that siblings are together and a warm start opens each parent once. */
static int encode(const struct cache *cache, struct tree *tree, struct buffer *file)
{
    struct cache_header header;
    struct object_id id;
    int result = describe_root(cache, tree, &header, &id);
    if (result < 0)
        return result;
    uint32_t count = 0;
    if (tree->context->dry_run && !cache->was_repaired)
        header.identity = identity_for_check(header.identity);
    cache_begin(file, &header);
    add_directory(file, tree->index.top, id, cache_volume_of(header.root));
    tree->index.top->number = count++ & MOST_NUMBER;
    for (const struct directory *parent = tree->index.by_name; parent;
         parent = parent->by_name.next) {
        for (struct directory *child = parent->children; child; child = child->next) {
            add_directory(file, child, id, 0);
            child->number = count++ & MOST_NUMBER;
        }
    }
    cache_seal(file);
    if (file->failed)
        return UV_ENOMEM;
    return file->size > CACHE_MAX_SIZE ? UV_EFBIG : 0;
}

bool cache_save(struct cache *cache, struct tree *tree)
{
    if (cache->path.size == 0)
        return false;
    struct buffer file =
        buffer_short_lived((size_t)CACHE_USUAL_RECORD_SIZE * tree->index.names.count);
    int result = encode(cache, tree, &file);
    bool differs = result == 0 && cache_checksum(buffer_span(&file)) != cache->checksum;
    if (differs) {
        result = file_replace(buffer_text(&cache->path), buffer_span(&file), FILE_IS_CACHE);
        cache->checksum = cache_checksum(buffer_span(&file));
    }
    buffer_free(&file);
    if (result == 0)
        return differs;
    warn(cache, tree,
         TR("The index could not be saved, so the next start will read everything.",
            "索引未能保存，下次启动时将重新读取全部内容。"),
         error_text(result));
    buffer_free(&cache->path); /* so that this is said only once */
    return false;
}

void cache_warn_of_inventory(const struct cache *cache, struct tree *tree, int error)
{
    warn(cache, tree,
         TR("The list of files beside this index could not be saved. A file that is moved out of "
            "the workspace may stay writable for the agent.",
            "此索引旁的文件清单未能保存。移出工作区的文件可能仍可被智能体写入。"),
         error_text(error));
}

void cache_remove(const struct cache *cache)
{
    if (cache->path.size == 0)
        return;
    (void)file_remove(buffer_text(&cache->path));
    inventory_remove(buffer_text(&cache->path));
}

/* Restoring. */

struct restored {
    struct directory *directory; /* NULL if nothing beneath it is restored */
    uint64_t heritage;
    uint64_t subdirectories; /* those that are entered */
};

struct restoring {
    struct tree *tree;
    struct worker *worker;
    struct object_id root_id;
    struct restored *by_number;
};

/* What the directory passes down now; empty if it cannot be read, or needs a write itself. */
static struct span read_heritage(struct restoring *restoring, const struct directory *directory)
{
    struct buffer path = {0};
    struct snapshot snapshot = {0};
    index_path(directory, "", &path);
    if (!path.failed)
        (void)snapshot_of_directory(
            restoring->worker, restoring->tree->context, buffer_text(&path),
            heritage_span(directory->parent ? directory->parent->heritage : NULL), &snapshot);
    buffer_free(&path);
    const struct plan *plan = snapshot.recalled.plan;
    return plan && plan->parts == 0 ? buffer_span(&plan->heritage) : (struct span){0};
}

/* Nearly every directory passes down what its parent does. The few others are read. */
static bool restore_heritage(struct restoring *restoring, struct directory *directory,
                             const struct cached_directory *record)
{
    if (directory->parent && record->heritage == restoring->by_number[record->parent].heritage) {
        directory->heritage = heritage_share(directory->parent->heritage);
        return true;
    }
    struct span actual = record->heritage ? read_heritage(restoring, directory) : (struct span){0};
    return actual.size > 0 && hash_heritage(actual) == record->heritage &&
           index_set_heritage(directory, actual);
}

static struct request first_request(const struct tree *tree)
{
    return pending_request(&tree->pending, PRIORITY_BACKGROUND, SCAN_IF_UNLIKE_CACHE);
}

/*
 * A saved finding is not believed: its object is judged again. Where every file has one, as in a
 * package that is linked from a store, a listing does that without a request for each name.
 */
static void request_findings(struct tree *tree, struct directory *directory,
                             const struct cached_directory *record, uint64_t subdirectories)
{
    struct request request = first_request(tree);
    uint64_t count = 0;
    for (const char *name = record->findings; *name; name += strlen(name) + 1)
        count++;
    if (count > 0 && count + subdirectories == record->entries) {
        request.scan_flags |= SCAN_ENTRIES;
        pending_add(&tree->pending, directory, request);
        return;
    }
    for (const char *name = record->findings; *name; name += strlen(name) + 1)
        pending_add_entry(&tree->pending, directory, name, request);
}

static bool restore(struct restoring *restoring, struct directory *directory,
                    const struct cached_directory *record, uint64_t subdirectories)
{
    struct tree *tree = restoring->tree;
    if (!restore_heritage(restoring, directory, record))
        return false;
    directory->restored = true;
    directory->id = (struct object_id){record->id.high ^ restoring->root_id.high, record->id.low};
    index_set_listing(
        &tree->index, directory,
        (struct listing){record->mtime, record->ctime, record->digest, record->entries});
    if (record->ctime != 0)
        request_findings(tree, directory, record, subdirectories);
    return true;
}

static struct directory *add_child(struct restoring *restoring,
                                   const struct cached_directory *record)
{
    struct tree *tree = restoring->tree;
    struct directory *parent = restoring->by_number[record->parent].directory;
    if (!parent || index_find(&tree->index, parent, span_of_text(record->name)))
        return NULL;
    struct directory *child = index_add(&tree->index, parent, record->name);
    scan_allocated(tree->context, child != NULL);
    return child;
}

static bool restore_all(struct restoring *restoring, struct cache_reader *reader)
{
    struct tree *tree = restoring->tree;
    struct cached_directory record;
    struct cache_reader ahead = *reader;
    for (uint32_t number = 0; cache_next(&ahead, &record); number++)
        restoring->by_number[record.parent].subdirectories += number > 0 && record.heritage;
    for (uint32_t number = 0; cache_next(reader, &record); number++) {
        struct restored *restored = &restoring->by_number[number];
        struct directory *directory = number == 0 ? tree->index.top : add_child(restoring, &record);
        if (directory && restore(restoring, directory, &record, restored->subdirectories))
            *restored = (struct restored){directory, record.heritage, 0};
        else if (number == 0)
            return false;
        else if (directory)
            pending_add(&tree->pending, directory, first_request(tree));
    }
    pending_add_stamp_checks(&tree->pending, tree->index.top);
    tree->links.is_resuming = true;
    return true;
}

static bool is_of_folder(const struct cache_reader *reader, const struct cache_header *actual)
{
    return strcmp(reader->header.root, actual->root) == 0 &&
           (reader->header.identity == actual->identity ||
            reader->header.identity == identity_for_check(actual->identity));
}

/* Returns what is wrong with the file, or NULL. Another spec or grant only makes it out of date. */
static const char *restore_from(struct cache *cache, struct restoring *restoring, struct span file,
                                bool *warm)
{
    struct cache_reader reader;
    struct cache_header actual;
    const char *problem = cache_open(file, &reader);
    if (problem || describe_root(cache, restoring->tree, &actual, &restoring->root_id) < 0)
        return problem;
    if (!is_of_folder(&reader, &actual))
        return TR("it was made for another folder", "它是为另一个文件夹生成的");
    cache->was_repaired = reader.header.identity == actual.identity;
    if (reader.header.spec_hash != actual.spec_hash)
        return NULL;
    cache->checksum = cache_checksum(file);
    restoring->by_number = calloc_short_lived(reader.count, sizeof *restoring->by_number);
    *warm = restoring->by_number && restore_all(restoring, &reader);
    free(restoring->by_number);
    return NULL;
}

bool cache_restore(struct cache *cache, struct tree *tree, struct worker *worker)
{
    struct restoring restoring = {.tree = tree, .worker = worker};
    struct buffer file = {0};
    bool warm = false;
    int result = cache->path.size > 0
                     ? file_read(buffer_text(&cache->path), CACHE_MAX_SIZE, FILE_OURS_ONLY, &file)
                     : UV_ENOENT;
    const char *problem = result == 0 ? restore_from(cache, &restoring, buffer_span(&file), &warm)
                                      : error_text(result);
    buffer_free(&file);
    if (problem && result != UV_ENOENT)
        warn(cache, tree,
             TR("The saved index cannot be used, so everything is read.",
                "已保存的索引无法使用，将重新读取全部内容。"),
             problem);
    cache->is_current = warm;
    return warm;
}

bool cache_read(const struct cache *cache, const struct tree *tree, struct buffer *file,
                struct cache_reader *reader)
{
    struct cache_header actual;
    struct object_id root_id;
    return cache->path.size > 0 &&
           file_read(buffer_text(&cache->path), CACHE_MAX_SIZE, FILE_OURS_ONLY, file) == 0 &&
           !cache_open(buffer_span(file), reader) &&
           describe_root(cache, tree, &actual, &root_id) == 0 && is_of_folder(reader, &actual);
}
