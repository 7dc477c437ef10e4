#include "engine/inventory.h"

#include "base/id_set.h"
#include "engine/linked_in.h"
#include "engine/scan/stamps.h"
#include "store/cache_file.h"

#include <stdlib.h>

/* A directory's inventory record, from the saved base or from the first walk. */
struct known {
    const struct inventory_record *record;
    bool is_saved;
    bool is_kept; /* the next inventory has all its files */
    UT_hash_handle hh;
};

/* One making of the next inventory. */
struct update {
    struct tree *tree;
    struct saved_inventory saved;
    struct known *all; /* the saved records come first */
    size_t count;
    struct known *by_key;
    struct inventory *inventory;
    bool is_last; /* a watch is ending */
    bool lacks_memory;
};

static struct inventory_key key_of(struct object_id directory, const struct listing *listing)
{
    return inventory_key_of(directory, listing->mtime, listing->digest);
}

static int64_t latest_stamp(struct volume *volume)
{
    return volume->ops->clock(volume).latest;
}

/* Without memory for a record, its directory is listed again. */
void inventory_take_listing(struct inventory *inventory, const struct job *job)
{
    const struct directory_output *out = &job->directory.out;
    if (!out->listed || !out->has_files || out->files.failed || inventory->listings > 0)
        return;
    inventory_add(&inventory->listed, key_of(out->id, &out->listing),
                  latest_stamp(job->context->volume), buffer_span(&out->files), (struct span){0});
    for (const struct entry_result *entry = out->entries; entry; entry = entry->next) {
        const struct outcome *outcome = &entry->outcome;
        if (outcome->kind == RESULT_JUDGED && !outcome->finding && !outcome->repaired)
            linked_in_consider(&inventory->linked, outcome->id.low, outcome->links);
    }
}

/* The records that are at hand. */

static size_t count_records(struct span records)
{
    size_t count = 0;
    while (inventory_next(&records))
        count++;
    return count;
}

static struct known *find_known(const struct update *update, const struct inventory_key *key)
{
    struct known *known = NULL;
    HASH_FIND(hh, update->by_key, key, sizeof *key, known);
    return known;
}

static void add_known(struct update *update, struct known *known, struct span records,
                      bool is_saved)
{
    for (; (known->record = inventory_next(&records)); known++) {
        known->is_saved = is_saved;
        const struct inventory_key *key = &known->record->key;
        if (find_known(update, key))
            continue;
        HASH_ADD_KEYPTR(hh, update->by_key, key, sizeof *key, known);
        update->lacks_memory |= !HASH_WAS_ADDED(hh, known);
    }
}

/* Making the next inventory. */

/* Whether we leave the finding's file without the grant, so that any entry on it is not ours. */
static bool is_withheld(const struct finding *finding, enum acl_model model)
{
    bool has_lost_grant = model == MODEL_POSIX && finding->reason == DSH_REASON_PRIVATE;
    return finding->reason == DSH_REASON_EXCLUDED ||
           ((finding->reason == DSH_REASON_SHARED_LINK || has_lost_grant) &&
            !finding_counts_as_gap(finding));
}

static void add_record(struct update *update, const struct directory *directory, int64_t time,
                       struct span files)
{
    struct buffer withheld = {0}; /* a set of ids */
    for (const struct finding *finding = directory->findings; finding;
         finding = finding->next_sibling) {
        uint64_t id = links_id_of(finding).low;
        if (is_withheld(finding, update->tree->context->policy.model))
            buffer_append(&withheld, span_of(&id, sizeof id));
    }
    id_set_make(&withheld, sizeof(uint64_t));
    inventory_add(&update->inventory->next, key_of(directory->id, &directory->listing), time, files,
                  buffer_span(&withheld));
    update->lacks_memory |= !buffer_free(&withheld);
}

/* The listing of a directory that has no record at hand. */
struct relisting {
    struct update *update;
    const struct directory *directory;
    struct handle handle;
    struct buffer files;
};

static bool note_file(void *argument, const struct listed_entry *entry)
{
    struct relisting *relisting = argument;
    const struct scan_context *context = relisting->update->tree->context;
    struct object_stat stat;
    if (!entry_may_be_file(entry))
        return true;
    inventory_add_file(&relisting->files, entry->serial, inventory_hash_name(entry->name));
    if (plan_may_be_granted_by_hand(&context->policy) &&
        !findings_find(relisting->directory, span_of_text(entry->name)) &&
        stat_by_name(context->volume, relisting->handle, entry->name, &stat) == 0)
        linked_in_consider(&relisting->update->inventory->linked, entry->serial, stat.links);
    return true;
}

/* A directory that cannot be listed gets no record, so its files are sought, and found in place. */
static void list_directory(struct update *update, const struct directory *directory)
{
    struct volume *volume = update->tree->context->volume;
    struct relisting relisting = {.update = update, .directory = directory};
    struct buffer path = {0};
    index_path(directory, "", &path);
    if (!path.failed &&
        volume->ops->open(volume, NULL, buffer_text(&path), OPEN_TO_LIST, &relisting.handle) == 0) {
        if (volume->ops->list(volume, relisting.handle, false, note_file, &relisting) == 0)
            add_record(update, directory, latest_stamp(volume), buffer_span(&relisting.files));
        volume->ops->close(volume, relisting.handle);
    }
    update->lacks_memory |= !buffer_free(&path);
    update->lacks_memory |= !buffer_free(&relisting.files);
}

/* Whether the key speaks for the directory's files. A recount leaves it no stamp and no digest. */
static bool has_current_listing(const struct directory *directory)
{
    return !directory->miscounted && (directory->listing.mtime || directory->listing.digest);
}

static void add_directory(struct update *update, const struct directory *directory)
{
    struct inventory_key key = key_of(directory->id, &directory->listing);
    struct known *known = find_known(update, &key);
    if (!known || !has_current_listing(directory)) {
        list_directory(update, directory);
        return;
    }
    known->is_kept = true;
    if (known->is_saved)
        linked_in_carry_over(&update->inventory->linked, &update->saved.base, known->record);
    add_record(update, directory, known->record->time, inventory_files(known->record));
}

/* Finding what is missing. */

static void doubt_files(const struct inventory_record *record, bool is_recent,
                        struct buffer *doubted)
{
    for (size_t i = 0; i < record->count - record->withheld; i++) {
        struct missing_file file = {inventory_id(&record->files[i]), record->time,
                                    record->key.directory, is_recent};
        buffer_append(doubted, span_of(&file, sizeof file));
    }
}

/*
 * Gathers the files of the records that were not kept. Most are still there, under a new record.
 * The first walk's records count too, since a file may have left before its directory had a watch.
 */
static void gather_doubted(const struct update *update, struct buffer *doubted)
{
    for (const struct known *known = update->all; known < update->all + update->count; known++) {
        if (!known->is_kept && (!known->is_saved || update->saved.base.principals.size > 0))
            doubt_files(known->record, !known->is_saved, doubted);
    }
    for (size_t i = 0; i < update->saved.log_count; i++) {
        struct span records = update->saved.log[i].records;
        for (const struct inventory_record *record; (record = inventory_next(&records));) {
            const struct known *same = find_known(update, &record->key);
            if (!same || !same->is_kept)
                doubt_files(record, true, doubted);
        }
    }
    id_set_make_latest(doubted, sizeof(struct missing_file));
}

/* Gives each doubted file that is in the record a time of 0, so that it is not sought. */
static void strike_off(struct buffer *doubted, const struct inventory_record *record)
{
    for (size_t i = 0; doubted->size > 0 && i < record->count; i++) {
        struct missing_file *file =
            id_set_find(buffer_span(doubted), sizeof *file, inventory_id(&record->files[i]));
        if (file)
            file->time = 0;
    }
}

static void backdate_linked(struct buffer *doubted, struct span linked_in)
{
    const struct dated_id *all = (const void *)linked_in.data;
    for (size_t i = 0; i < linked_in.size / sizeof *all; i++) {
        struct missing_file *file = id_set_find(buffer_span(doubted), sizeof *file, all[i].id);
        if (file)
            file->time = all[i].time;
    }
}

/* An id that is in the tree again may be that of a new file, but then the old one was deleted. */
static void find_missing(struct update *update, struct span records, struct buffer *missing)
{
    struct buffer doubted = {0};
    struct buffer settled = {0};
    gather_doubted(update, &doubted);
    inventory_gather_settled(&update->saved, &settled);
    backdate_linked(&doubted, update->saved.base.linked_in);
    for (const struct inventory_record *record; (record = inventory_next(&records));)
        strike_off(&doubted, record);
    const struct missing_file *files = (const void *)doubted.data;
    for (size_t i = 0; i < doubted.size / sizeof *files; i++) {
        if (files[i].time != 0 &&
            !inventory_has_settled(buffer_span(&settled), files[i].id, files[i].time))
            buffer_append(missing, span_of(&files[i], sizeof *files));
    }
    update->lacks_memory |= !buffer_free(&doubted) || missing->failed;
    update->lacks_memory |= !buffer_free(&settled);
}

/* Gives each missing file a record that no listing matches, so that the next run misses it again.
 */
static void hand_on_missing(struct update *update, struct span records)
{
    struct buffer missing = {0};
    find_missing(update, records, &missing);
    const struct missing_file *files = (const void *)missing.data;
    struct buffer one = {0};
    for (size_t i = 0; i < missing.size / sizeof *files; i++) {
        buffer_remove(&one, 0, one.size);
        inventory_add_file(&one, files[i].id, 0);
        inventory_add(&update->inventory->next, (struct inventory_key){files[i].folder, 0},
                      files[i].time, buffer_span(&one), (struct span){0});
    }
    update->lacks_memory |= !buffer_free(&one);
    buffer_free(&missing);
}

/* Updating. */

/* Lists who has a grant from the root once this run is done. A check changes nobody's. */
static void list_principals(const struct update *update, struct buffer *principals)
{
    const struct scan_context *context = update->tree->context;
    const struct departures *departures = &update->tree->departures;
    const struct buffer *earlier[] = {&departures->former_principals,
                                      &departures->recent_principals};
    bool takes = context->policy.revoke && !context->dry_run;
    for (size_t i = 0; i < COUNT_OF(earlier); i++) {
        for (const char *name = NULL; (name = string_list_next(earlier[i], name));) {
            if (!takes || !string_list_has(&departures->principals, name))
                string_list_add(principals, name);
        }
    }
    if (!context->policy.revoke && !context->dry_run)
        string_list_add_all(principals, &departures->principals);
}

static void make_next(struct update *update, uint64_t identity)
{
    struct buffer *next = &update->inventory->next;
    struct buffer linked_in = {0};
    struct buffer principals = {0};
    inventory_begin(next, identity,
                    SECTION_IS_BASE | inventory_flags_of_root(update->tree->context->volume));
    size_t start = next->size;
    for (const struct directory *directory = update->tree->index.by_name; directory;
         directory = directory->by_name.next) {
        if (directory->heritage)
            add_directory(update, directory);
    }
    if (!next->failed) {
        struct span records = span_from(buffer_span(next), start);
        linked_in_select(&update->inventory->linked, &update->saved, records, &linked_in);
        if (!update->is_last)
            find_missing(update, records, &update->tree->departures.missing.files);
        else
            hand_on_missing(update, records);
    }
    list_principals(update, &principals);
    update->inventory->has_principals = principals.size > 0;
    inventory_seal(next, &(struct inventory_section){.linked_in = buffer_span(&linked_in),
                                                     .principals = buffer_span(&principals)});
    update->lacks_memory |= next->failed || linked_in.failed || principals.failed;
    buffer_free(&linked_in);
    buffer_free(&principals);
}

static void run_update(const char *index, struct update update)
{
    struct tree *tree = update.tree;
    struct inventory *inventory = update.inventory;
    uint64_t identity = 0;
    struct object_id root;
    inventory->listings = tree->listings;
    if (cache_identify_root(tree->context->volume, &identity, &root) < 0)
        return;
    size_t size = tree->index.entries * sizeof(struct inventory_file);
    update.saved = inventory_read(index, identity);
    struct span listed =
        inventory->listed.failed ? (struct span){0} : buffer_span(&inventory->listed);
    size_t saved_count = count_records(update.saved.base.records);
    update.count = saved_count + count_records(listed);
    update.all = calloc_short_lived(update.count + 1, sizeof *update.all);
    update.lacks_memory = !departures_note_principals(&tree->departures, &update.saved) ||
                          update.saved.lacks_memory || !update.all;
    buffer_free(&inventory->next);
    inventory->is_closed = update.is_last;
    if (!update.lacks_memory) {
        inventory->next = buffer_short_lived(size);
        add_known(&update, update.all, update.saved.base.records, true);
        add_known(&update, update.all + saved_count, listed, false);
        make_next(&update, identity);
    }
    if (!scan_allocated(tree->context, !update.lacks_memory) ||
        span_equal(buffer_span(&inventory->next), buffer_span(&update.saved.file)))
        buffer_free(&inventory->next);
    inventory_log_drop_news(&inventory->log);
    HASH_CLEAR(hh, update.by_key);
    free(update.all);
    saved_inventory_free(&update.saved);
    buffer_free(&inventory->listed);
    buffer_free(&inventory->linked);
}

void inventory_update(struct inventory *inventory, const char *index, struct tree *tree)
{
    run_update(index, (struct update){tree, .inventory = inventory});
}

void inventory_close(struct inventory *inventory, const char *index, struct tree *tree)
{
    run_update(index, (struct update){tree, .inventory = inventory, .is_last = true});
}

int inventory_save(struct inventory *inventory, const char *index)
{
    int result =
        inventory->next.failed ? UV_ENOMEM : inventory_write(index, buffer_span(&inventory->next));
    inventory->log.has_failed = result < 0;
    inventory->log.size = 0;
    buffer_free(&inventory->next);
    return result;
}

void inventory_clear(struct inventory *inventory)
{
    buffer_free(&inventory->listed);
    buffer_free(&inventory->linked);
    buffer_free(&inventory->next);
    inventory_log_drop_news(&inventory->log);
    *inventory = (struct inventory){.has_principals = inventory->has_principals};
}
