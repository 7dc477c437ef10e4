#include "engine/scan/pursuit.h"

#include "base/path.h"
#include "base/tables.h"
#include "engine/scan/former_ids.h"
#include "engine/scan/ids_beneath.h"
#include "engine/scan/moved_within.h"
#include "engine/scan/take_back.h"
#include "store/cache_file.h"

#include <stdlib.h>

enum {
    MISSING_AT_ONCE = 1 << 16, /* this bounds the memory, but on Linux each batch takes a search */
};

/* A pursuit's job, while it runs. */
struct run {
    struct worker *worker;
    struct scan_context *context;
    struct pursuit *pursuit;
    struct taker *taker;
    struct judged_folder *judged;
};

void pursuit_release(struct pursuit *pursuit)
{
    for (size_t i = 0; i < pursuit->count; i++)
        departed_free(pursuit->all[i].record);
    free(pursuit->all);
    buffer_free(&pursuit->spared);
    missing_release(&pursuit->missing);
    buffer_free(&pursuit->former_principals);
    buffer_free(&pursuit->recent_principals);
    buffer_free(&pursuit->settled);
}

/* The innermost spared root that holds the path, or NULL. */
static const char *spared_root_around(const struct pursuit *pursuit, const char *path)
{
    const char *innermost = NULL;
    for (const char *root = NULL; (root = string_list_next(&pursuit->spared, root));) {
        if (path_below(root, path) && (!innermost || path_below(innermost, root)))
            innermost = root;
    }
    return innermost;
}

/*
 * Notes that a watch leaves an object its grant where it is, or lists it, so that the inventory
 * does not have it sought again. That could cost it an entry which the user gives it later; so
 * where that can happen, all in a folder is noted too.
 */
static void settle_kept(const struct run *run, const struct departed *record)
{
    struct scan_context *context = run->context;
    const struct backend *backend = context->backend;
    struct volume *volume = NULL;
    struct buffer ids = {0};
    int64_t time = context->volume->ops->clock(context->volume).latest;
    if (!context->watcher || id_is_made_up(record->id))
        return;
    buffer_append(&ids, span_of(&record->id.low, sizeof record->id.low));
    if (record->kind == DEPARTED_FOLDER && plan_may_be_granted_by_hand(&context->policy) &&
        backend->open_volume(backend->context, buffer_text(&record->location), &volume) == 0) {
        list_ids_beneath(volume, &context->cancelled, &ids);
        volume->ops->destroy(volume);
    }
    const uint64_t *all = (const void *)ids.data;
    for (size_t i = 0; i < ids.size / sizeof *all; i++)
        pursuit_settle(run->pursuit, (struct dated_id){all[i], time});
    buffer_free(&ids);
}

/* Judges the object that is at the record's location. */
static enum pursuit_verdict judge_located(const struct run *run, struct pursued *pursued)
{
    const struct departed *record = pursued->record;
    const char *location = buffer_text(&record->location);
    if (record->location.failed)
        return VERDICT_NONE;
    bool has_left = record->kind == DEPARTED_FILE || record->kind == DEPARTED_FOLDER;
    const char *root = has_left ? spared_root_around(run->pursuit, location) : NULL;
    int must_lose = !root;
    bool is_inside = root && strcmp(root, run->context->path) == 0;
    if (is_inside)
        must_lose = was_moved_into_private_folder(
            run->worker, run->context, path_below(root, location), pursued->former_folder);
    if (must_lose < 0)
        return VERDICT_NONE;
    enum pursuit_verdict verdict = must_lose ? take_back(run->taker, pursued) : VERDICT_HARMLESS;
    bool is_listed_file = verdict == VERDICT_UNREVOKED && record->kind == DEPARTED_FILE;
    if (has_left && !is_inside && (verdict <= VERDICT_SPARED || is_listed_file))
        settle_kept(run, record);
    return verdict;
}

static void set_location(struct departed *record, const char *path)
{
    buffer_free(&record->location);
    buffer_append_text(&record->location, path);
}

/* Where several files fit, each loses the grant, since any may be the one that left. */
static enum pursuit_verdict judge(const struct run *run, struct pursued *pursued,
                                  const struct sought *sought)
{
    struct departed *record = pursued->record;
    if (record->kind == DEPARTED_ROOT)
        return judge_located(run, pursued);
    if (sought->whereabouts != WHEREABOUTS_FOUND)
        return sought->whereabouts == WHEREABOUTS_DELETED ? VERDICT_HARMLESS : VERDICT_UNFOUND;
    enum pursuit_verdict worst = VERDICT_HARMLESS;
    const char *where = buffer_text(&sought->found);
    for (const char *path = NULL; (path = string_list_next(&sought->found, path));) {
        set_location(record, path);
        enum pursuit_verdict verdict = judge_located(run, pursued);
        where = verdict > worst ? path : where;
        worst = verdict > worst ? verdict : worst;
    }
    set_location(record, where);
    return sought->found.failed || record->location.failed ? VERDICT_NONE : worst;
}

/* An additional root is not sought: it may lie on another volume, and its path is known. */
static void describe(const struct departed *record, struct sought *sought)
{
    const char *path = buffer_text(&record->path);
    *sought = (struct sought){
        .id = record->id,
        .lacks_id = id_is_made_up(record->id),
        .name = record->kind == DEPARTED_FILE ? path_last_name(path) : NULL,
        .is_directory = record->kind != DEPARTED_FILE,
        .path = path,
        .location = record->kind == DEPARTED_ROOT ? "" : buffer_text(&record->location),
        .time = record->time,
        .left_after = record->left_after,
        .whereabouts = record->kind == DEPARTED_ROOT ? WHEREABOUTS_FOUND : WHEREABOUTS_UNKNOWN};
}

static void find(struct volume *volume, struct sought *all, size_t count)
{
    if (volume->ops->find && count > 0)
        volume->ops->find(volume, all, count);
}

/* Whether a watch has just heard it leave, and does not know all about it. */
static bool needs_inventory(const struct scan_context *context, const struct departed *record)
{
    return record->left_after != 0 &&
           (id_is_made_up(record->id) || context->policy.model == MODEL_POSIX);
}

/*
 * Completes the records of what has just left. On POSIX ACLs, other runs may have granted other
 * accounts in the root, and those lose the grant too.
 */
static void consult_inventory(const struct scan_context *context, struct pursuit *pursuit)
{
    struct buffer index = {0};
    struct buffer principals = {0};
    bool is_needed = false;
    for (size_t i = 0; i < pursuit->count; i++)
        is_needed |= needs_inventory(context, pursuit->all[i].record);
    if (!is_needed || !pursuit->trusts_inventory)
        return;
    cache_file_path(context->state, context->path, &index);
    struct saved_inventory saved = index.failed
                                       ? (struct saved_inventory){0}
                                       : inventory_read_of(context->volume, buffer_text(&index));
    inventory_add_all_principals(&saved, &principals);
    for (size_t i = 0; i < pursuit->count; i++) {
        if (needs_inventory(context, pursuit->all[i].record))
            string_list_add_all(&pursuit->all[i].record->principals, &principals);
    }
    /* With a part missing, a name may lead to an earlier file. On overlayfs, listed ids may be
     * wrong. */
    if (!saved.has_hole && !saved.lacks_memory && !context->volume->has_layers)
        learn_former_ids(&saved, pursuit);
    saved_inventory_free(&saved);
    buffer_free(&principals);
    buffer_free(&index);
}

static void seek_departures(const struct run *run)
{
    struct pursuit *pursuit = run->pursuit;
    struct sought *sought = calloc(pursuit->count, sizeof *sought);
    if (!sought)
        return;
    consult_inventory(run->context, pursuit);
    for (size_t i = 0; i < pursuit->count; i++)
        describe(pursuit->all[i].record, &sought[i]);
    find(run->context->volume, sought, pursuit->count);
    for (size_t i = 0; i < pursuit->count; i++) {
        if (!run->context->cancelled)
            pursuit->all[i].verdict = judge(run, &pursuit->all[i], &sought[i]);
        buffer_free(&sought[i].found);
    }
    free(sought);
}

/* Missing objects. */

/* A folder that the job has judged, with all beneath it. */
struct judged_folder {
    UT_hash_handle hh;
    char location[];
};

static bool lies_in_judged_folder(const struct run *run, const char *path)
{
    struct judged_folder *around = NULL;
    for (size_t length = 0;
         run->judged && !around && (length = path_next_prefix(path, length)) > 0;)
        HASH_FIND(hh, run->judged, path, (unsigned)length, around);
    return around != NULL;
}

/* Without memory for this, what lies in the folder is judged again. */
static void note_judged_folder(struct run *run, const struct buffer *location)
{
    struct judged_folder *folder = calloc(1, sizeof *folder + location->size);
    if (!folder)
        return;
    memcpy(folder->location, buffer_text(location), location->size);
    HASH_ADD_KEYPTR(hh, run->judged, folder->location, (unsigned)location->size, folder);
    if (!HASH_WAS_ADDED(hh, folder))
        free(folder);
}

/* Appends a copy to the array. False if memory ran out. */
static bool keep(struct buffer *kept, struct pursued pursued)
{
    if ((pursued.record = departed_copy(pursued.record)))
        buffer_append(kept, span_of(&pursued, sizeof pursued));
    if (kept->failed)
        departed_free(pursued.record);
    return pursued.record && !kept->failed;
}

/*
 * Judges a missing object that was found, and keeps it if there is something to say of it. A file's
 * former path is not known, so it goes by the name that it has now. False if it was not judged.
 */
static bool judge_missing(struct run *run, const struct missing_file *file,
                          const struct sought *sought, struct buffer *kept)
{
    const char *found = buffer_text(&sought->found);
    if (lies_in_judged_folder(run, found))
        return true;
    struct departed record = {.kind = sought->is_directory ? DEPARTED_FOLDER : DEPARTED_FILE,
                              .id = sought->id,
                              .time = sought->time};
    struct pursued pursued = {.record = &record, .former_folder = file->folder, .is_missing = true};
    buffer_append_text(&record.path, sought->is_directory ? sought->path : path_last_name(found));
    string_list_add_all(&record.principals, &run->pursuit->former_principals);
    if (file->is_recent)
        string_list_add_all(&record.principals, &run->pursuit->recent_principals);
    pursued.verdict = record.path.failed || record.principals.failed ? VERDICT_NONE
                                                                     : judge(run, &pursued, sought);
    bool is_news = pursued.verdict > (sought->is_directory ? VERDICT_HARMLESS : VERDICT_SPARED);
    if (sought->is_directory && (is_news || !path_below(run->context->path, found)))
        note_judged_folder(run, &record.location);
    bool is_judged = pursued.verdict != VERDICT_NONE && (!is_news || keep(kept, pursued));
    departed_release(&record);
    return is_judged;
}

/* The missing objects are numbered, and the folders come first. NULL if that one is a file. */
static const struct missing_folder *folder_at(const struct missing *missing, size_t number)
{
    const struct missing_folder *folders = (const void *)missing->folders.data;
    return number < missing->folders.size / sizeof *folders ? &folders[number] : NULL;
}

static const struct missing_file *object_at(const struct missing *missing, size_t number)
{
    const struct missing_folder *folder = folder_at(missing, number);
    const struct missing_file *files = (const void *)missing->files.data;
    return folder ? &folder->file : &files[number - missing->folders.size / sizeof *folder];
}

static struct sought describe_missing(const struct pursuit *pursuit, size_t number)
{
    const struct missing *missing = &pursuit->missing;
    const struct missing_folder *folder = folder_at(missing, number);
    const struct missing_file *object = object_at(missing, number);
    return (struct sought){.id = {folder ? folder->high : pursuit->volume, object->id},
                           .is_directory = folder != NULL,
                           .path = folder ? buffer_text(&missing->paths) + folder->path : "",
                           .location = "",
                           .time = object->time};
}

/* Empties `pursuit->missing` if all of them were dealt with. */
static void seek_missing(struct run *run)
{
    struct scan_context *context = run->context;
    struct pursuit *pursuit = run->pursuit;
    size_t total = pursuit->missing.folders.size / sizeof(struct missing_folder) +
                   pursuit->missing.files.size / sizeof(struct missing_file);
    size_t batch = total < MISSING_AT_ONCE ? total : MISSING_AT_ONCE;
    struct sought *sought = calloc(batch + 1, sizeof *sought);
    struct judged_folder *folder = NULL;
    struct buffer kept = {0};
    bool goes_on = sought != NULL;
    for (size_t first = 0; goes_on && first < total; first += batch) {
        size_t count = total - first < batch ? total - first : batch;
        for (size_t i = 0; i < count; i++)
            sought[i] = describe_missing(pursuit, first + i);
        find(context->volume, sought, count);
        for (size_t i = 0; i < count; i++) {
            goes_on =
                goes_on && !context->cancelled &&
                (sought[i].whereabouts != WHEREABOUTS_FOUND ||
                 judge_missing(run, object_at(&pursuit->missing, first + i), &sought[i], &kept));
            buffer_free(&sought[i].found);
        }
    }
    free(sought);
    HASH_RELEASE_ALL(run->judged, folder, free);
    pursuit->all = (void *)kept.data;
    pursuit->count = kept.size / sizeof *pursuit->all;
    if (goes_on)
        missing_release(&pursuit->missing);
}

void pursuit_run(struct worker *worker, struct scan_context *context, struct pursuit *pursuit)
{
    struct run run = {worker, context, pursuit,
                      .taker = pursuit->spared.failed ? NULL : taker_new(context, pursuit)};
    if (run.taker && !missing_is_empty(&pursuit->missing))
        seek_missing(&run);
    else if (run.taker)
        seek_departures(&run);
    taker_free(run.taker);
}
