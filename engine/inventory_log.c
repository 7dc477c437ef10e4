#include "engine/inventory_log.h"

#include "base/id_set.h"
#include "base/path.h"
#include "engine/scan/timing.h"
#include "store/cache_file.h"
#include "store/inventory.h"

/* Whether any grant that the entry has is someone else's; see linked_in.h for a covered file's. */
static bool is_not_ours(const struct scan_context *context, const struct outcome *outcome)
{
    if (outcome->finding)
        return !reason_is_gap(outcome->finding);
    return outcome->links > 1 && !outcome->repaired &&
           plan_may_be_granted_by_hand(&context->policy);
}

/* Whether the job has listed, if only in part, files that the inventory may lack. */
static bool has_listed_new_files(const struct job *job)
{
    const struct directory_output *out = &job->directory.out;
    bool has_all = out->listed && (out->has_files || job->context->watcher);
    return (has_all || out->files.size > 0) &&
           (out->has_files || job->repaired > 0 ||
            out->listing.digest != job->directory.in.listing.digest);
}

/* Makes `withheld` a set of ids, and `named` an array of the files that are new or were written. */
static void take_results(struct inventory_log *log, const struct job *job, int64_t time,
                         struct buffer *withheld, struct buffer *named)
{
    bool is_directory = job->kind == JOB_DIRECTORY;
    for (const struct entry_result *entry = is_directory ? job->directory.out.entries
                                                         : job->links.out.files;
         entry; entry = entry->next) {
        const struct outcome *outcome = &entry->outcome;
        uint64_t id = outcome->id.low;
        /* A link or a special file has taken the name, which the id 0 tells. */
        if (is_directory && outcome->kind == RESULT_JUDGED && outcome->links == 0) {
            buffer_append(withheld, span_of(&(uint64_t){0}, sizeof id));
            inventory_add_file(named, 0, inventory_hash_name(entry->name));
        }
        if (outcome->links == 0)
            continue;
        if (is_not_ours(job->context, outcome))
            buffer_append(withheld, span_of(&id, sizeof id));
        if (outcome->repaired && outcome->finding == DSH_REASON_PRIVATE) /* it has lost the grant */
            buffer_append(&log->settled,
                          span_of(&(struct dated_id){id, time}, sizeof(struct dated_id)));
        if (outcome->repaired || (is_directory && (outcome->hint.causes & CAUSE_NEW_NAME)))
            inventory_add_file(named, id, is_directory ? inventory_hash_name(entry->name) : 0);
    }
    id_set_make(withheld, sizeof(uint64_t));
}

/* The record of a job for hard links names no directory. */
static void take_files(struct inventory_log *log, const struct job *job, int64_t time)
{
    const struct directory_output *out = job->kind == JOB_DIRECTORY ? &job->directory.out : NULL;
    struct buffer withheld = {0};
    struct buffer named = {0};
    take_results(log, job, time, &withheld, &named);
    if (out && has_listed_new_files(job))
        inventory_add(&log->records,
                      inventory_key_of(out->id, out->listing.mtime, out->listing.digest), time,
                      buffer_span(&out->files), buffer_span(&withheld));
    else if (named.size > 0)
        inventory_add(&log->records, (struct inventory_key){.directory = out ? out->id.low : 0},
                      time, buffer_span(&named), buffer_span(&withheld));
    log->has_failed |= !buffer_free(&named) || (out && out->files.failed);
    log->records.failed |= !buffer_free(&withheld);
}

static void take_folder(struct inventory_log *log, const struct tree *tree, const struct job *job,
                        int64_t time)
{
    const struct directory *directory = job->origin.directory;
    const struct directory_input *in = &job->directory.in;
    const struct directory_output *out = &job->directory.out;
    log->has_written_root |= in->path.size == 0 && out->self && out->self->outcome.repaired;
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
        buffer_append(&log->settled, buffer_span(&job->pursuit.settled));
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
    inventory_begin(&section, log->identity, inventory_flags_of_root(tree->context->volume));
    buffer_append(&section, buffer_span(&log->records));
    inventory_seal(&section, &(struct inventory_section){
                                 .folders = buffer_span(&log->folders),
                                 .settled = buffer_span(&log->settled),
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
    buffer_free(&log->settled);
    log->has_written_root = false;
}
