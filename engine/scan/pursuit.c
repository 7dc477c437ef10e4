#include "engine/scan/pursuit.h"

#include "base/id_set.h"
#include "base/path.h"
#include "base/tables.h"
#include "engine/scan/moved_within.h"
#include "engine/scan/take_back.h"
#include "store/cache_file.h"
#include "store/inventory.h"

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
    buffer_free(&pursuit->taken_names);
    missing_release(&pursuit->missing);
    buffer_free(&pursuit->former_principals);
    buffer_free(&pursuit->recent_principals);
    buffer_free(&pursuit->revoked);
}

void pursuit_take_name(struct pursuit *pursuit, const struct departed *record)
{
    const struct buffer *path = record->location.size > 0 ? &record->location : &record->path;
    if (record->kind == DEPARTED_FILE)
        string_list_append(&pursuit->taken_names, path_last_name(buffer_text(path)));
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
    if (root && strcmp(root, run->context->path) == 0)
        must_lose = was_moved_into_private_folder(
            run->worker, run->context, path_below(root, location), pursued->former_folder);
    if (must_lose < 0)
        return VERDICT_NONE;
    return must_lose ? take_back(run->taker, pursued) : VERDICT_HARMLESS;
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
        .name = id_is_made_up(record->id) ? path_last_name(path) : NULL,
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

/* Departures. */

/* Of a departed file, inotify tells only the name. */
static bool is_known_by_name(const struct pursued *pursued)
{
    return pursued->record->kind == DEPARTED_FILE && id_is_made_up(pursued->record->id) &&
           pursued->record->left_after != 0;
}

static void gather_files_in(struct span folders, struct span records, struct buffer *files)
{
    for (const struct inventory_record *record; (record = inventory_next(&records));) {
        if (!id_set_find(folders, sizeof(uint64_t), record->key.directory))
            continue;
        for (size_t i = 0; i < record->count - record->withheld; i++)
            buffer_append(files, span_of(&(struct dated_id){record->files[i], record->time},
                                         sizeof(struct dated_id)));
    }
}

/*
 * Makes the empty `files` a set of dated ids: what the inventory has in the folders that files have
 * left by name, or in none. Returns whether that is all that the watch has met there.
 */
static bool read_former_files(const struct run *run, struct buffer *files)
{
    const struct scan_context *context = run->context;
    const struct pursuit *pursuit = run->pursuit;
    struct buffer folders = {0};
    struct buffer index = {0};
    struct saved_inventory saved = {0};
    for (const struct pursued *one = pursuit->all; one < pursuit->all + pursuit->count; one++) {
        if (is_known_by_name(one))
            buffer_append(&folders, span_of(&one->former_folder, sizeof one->former_folder));
    }
    cache_file_path(context->state, context->path, &index);
    if (folders.size > 0 && *context->state && !index.failed)
        saved = inventory_read_of(context->volume, buffer_text(&index));
    buffer_append(&folders, span_of(&(uint64_t){0}, sizeof(uint64_t)));
    id_set_make(&folders, sizeof(uint64_t));
    gather_files_in(buffer_span(&folders), saved.base.records, files);
    for (size_t i = 0; i < saved.log_count; i++)
        gather_files_in(buffer_span(&folders), saved.log[i].records, files);
    id_set_make_latest(files, sizeof(struct dated_id));
    /* On overlayfs, a file's id in a listing need not be its own. */
    bool is_all = pursuit->trusts_inventory && saved.has_base && !context->volume->has_layers;
    is_all &= saved_inventory_free(&saved) && !files->failed;
    is_all &= buffer_free(&folders);
    buffer_free(&index);
    return is_all;
}

/* Whether a file of which only the name was known has surely left, and is not found under it. */
static bool may_have_new_name(const struct pursued *pursued)
{
    return pursued->verdict == VERDICT_UNFOUND && pursued->has_moved && is_known_by_name(pursued);
}

/*
 * Under another name, a file is told by the time of the move and by being in the inventory. So is
 * one that has only changed in the root just then, and that is no answer.
 */
static void seek_renamed(const struct run *run, struct sought *sought, struct span files)
{
    struct pursuit *pursuit = run->pursuit;
    size_t count = 0;
    for (size_t i = 0; i < pursuit->count; i++) {
        if (!may_have_new_name(&pursuit->all[i])) {
            pursuit_take_name(pursuit, pursuit->all[i].record);
            continue;
        }
        describe(pursuit->all[i].record, &sought[count]);
        sought[count].name = "";
        sought[count].taken_names = &pursuit->taken_names;
        sought[count++].among = &files;
    }
    if (files.size > 0)
        find(run->context->volume, sought, count);
    for (struct pursued *pursued = pursuit->all; pursued < pursuit->all + pursuit->count;
         pursued++) {
        if (!may_have_new_name(pursued))
            continue;
        enum pursuit_verdict verdict =
            run->context->cancelled ? VERDICT_NONE : judge(run, pursued, sought);
        pursued->verdict = verdict == VERDICT_HARMLESS ? VERDICT_UNFOUND : verdict;
        buffer_free(&sought++->found);
    }
}

static void seek_departures(const struct run *run)
{
    struct pursuit *pursuit = run->pursuit;
    struct sought *sought = calloc(pursuit->count, sizeof *sought);
    struct buffer files = {0};
    if (!sought)
        return;
    bool has_all_files = read_former_files(run, &files);
    struct span among = buffer_span(&files);
    for (size_t i = 0; i < pursuit->count; i++) {
        describe(pursuit->all[i].record, &sought[i]);
        sought[i].among = has_all_files && pursuit->all[i].is_inventoried ? &among : NULL;
    }
    find(run->context->volume, sought, pursuit->count);
    for (size_t i = 0; i < pursuit->count; i++) {
        if (!run->context->cancelled)
            pursuit->all[i].verdict = judge(run, &pursuit->all[i], &sought[i]);
        buffer_free(&sought[i].found);
    }
    seek_renamed(run, sought, among);
    buffer_free(&files);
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
    return (struct sought){{folder ? folder->high : pursuit->volume, object->id},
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
