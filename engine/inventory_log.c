#include "engine/inventory_log.h"

#include "base/id_set.h"
#include "base/path.h"
#include "engine/scan/timing.h"
#include "store/cache_file.h"
#include "store/inventory.h"

static void append_id(struct buffer *ids, uint64_t id)
{
    buffer_append(ids, span_of(&id, sizeof id));
}

/* Whether any grant that the entry has is someone else's; see linked_in.h for a covered file's. */
static bool is_not_ours(const struct scan_context *context, const struct outcome *outcome)
{
    if (outcome->repaired || outcome->kind == RESULT_RETRY)
        return false;
    if (outcome->finding)
        return !reason_is_gap(outcome->finding);
    return outcome->links > 1 && plan_may_be_granted_by_hand(&context->policy);
}

/* Whether the job has listed, if only in part, files that the inventory may lack. */
static bool has_listed_new_files(const struct job *job)
{
    const struct directory_output *out = &job->directory.out;
    return out->files.size > 0 && (out->has_files || job->repaired > 0 ||
                                   out->listing.digest != job->directory.in.listing.digest);
}

static void gather_listed(const struct job *job, struct buffer *files)
{
    const struct directory_output *out = &job->directory.out;
    struct buffer others = {0}; /* a set of ids */
    for (const struct entry_result *entry = out->entries; entry; entry = entry->next) {
        if (entry->outcome.links > 0 && is_not_ours(job->context, &entry->outcome))
            append_id(&others, entry->outcome.id.low);
    }
    id_set_make(&others, sizeof(uint64_t));
    const uint64_t *ids = (const void *)out->files.data;
    for (size_t i = 0; i < out->files.size / sizeof *ids; i++) {
        if (!id_set_find(buffer_span(&others), sizeof *ids, ids[i]))
            append_id(files, ids[i]);
    }
    files->failed |= !buffer_free(&others) || out->files.failed;
}

static void gather_named(const struct job *job, const struct entry_result *entries,
                         struct buffer *files)
{
    for (const struct entry_result *entry = entries; entry; entry = entry->next) {
        const struct outcome *outcome = &entry->outcome;
        bool is_new = outcome->repaired || (outcome->hint.causes & CAUSE_NEW_NAME);
        if (is_new && outcome->links > 0 && !is_not_ours(job->context, outcome))
            append_id(files, outcome->id.low);
    }
}

/* The record of a job for hard links names no directory. */
static void take_files(struct inventory_log *log, const struct job *job, int64_t time)
{
    const struct directory_output *out = &job->directory.out;
    struct inventory_key key = {0};
    struct buffer files = {0};
    if (job->kind == JOB_LINKED_FILE) {
        gather_named(job, job->links.out.files, &files);
    } else if (has_listed_new_files(job)) {
        key = inventory_key_of(out->id, out->listing.mtime, out->listing.digest);
        gather_listed(job, &files);
    } else {
        key.directory = out->id.low;
        gather_named(job, out->entries, &files);
    }
    if (files.size > 0)
        inventory_add(&log->records, key, time, buffer_span(&files), 0);
    log->has_failed |= !buffer_free(&files);
}

static void take_folder(struct inventory_log *log, const struct tree *tree, const struct job *job,
                        int64_t time)
{
    const struct directory *directory = job->origin.directory;
    const struct directory_input *in = &job->directory.in;
    const struct directory_output *out = &job->directory.out;
    bool is_new = in->heritage.size == 0 || !same_object(in->id, out->id);
    if (!is_new || out->heritage.size == 0 || in->path.size == 0 || !tree->index.top)
        return;
    struct logged_folder folder = {.id = {out->id.high ^ tree->index.top->id.high, out->id.low},
                                   directory ? directory->parent->id.low : 0,
                                   time};
    const char *path = buffer_text(&in->path);
    inventory_add_folder(
        &log->folders, &folder,
        span_of_text(in->path.size > LONGEST_FORMER_PATH ? path_last_name(path) : path));
}

void inventory_log_take_job(struct inventory_log *log, const struct tree *tree,
                            const struct job *job)
{
    struct volume *volume = tree->context->volume;
    int64_t time = volume->ops->clock(volume).latest;
    if (job->kind == JOB_PURSUIT)
        buffer_append(&log->revoked, buffer_span(&job->pursuit.revoked));
    if (job->kind == JOB_DIRECTORY)
        take_folder(log, tree, job, time);
    if (job->kind == JOB_DIRECTORY || job->kind == JOB_LINKED_FILE)
        take_files(log, job, time);
}

void inventory_log_write(struct inventory_log *log, const char *index, const struct tree *tree,
                         struct buffer *next)
{
    struct buffer section = {0};
    struct object_id root;
    bool is_identified = log->identity != 0 ||
                         cache_identify_root(tree->context->volume, &log->identity, &root) == 0;
    inventory_begin(&section, log->identity, false);
    buffer_append(&section, buffer_span(&log->records));
    inventory_seal(&section, &(struct inventory_section){
                                 .folders = buffer_span(&log->folders),
                                 .revoked = buffer_span(&log->revoked),
                                 .principals = buffer_span(&tree->departures.principals)});
    bool is_whole =
        is_identified && !section.failed && !log->records.failed && !log->folders.failed;
    log->has_failed |= !is_whole || !inventory_append(index, buffer_span(&section));
    if (is_whole && next->size > 0)
        buffer_append(next, buffer_span(&section));
    log->size += section.size;
    log->due = scan_now(tree->context) + LOG_INTERVAL;
    buffer_free(&section);
    inventory_log_drop_news(log);
}

void inventory_log_drop_news(struct inventory_log *log)
{
    buffer_free(&log->records);
    buffer_free(&log->folders);
    buffer_free(&log->revoked);
}
