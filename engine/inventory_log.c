#include "engine/inventory_log.h"

#include "base/id_set.h"
#include "engine/scan/timing.h"
#include "store/inventory.h"

/* Whether any grant that the entry has is someone else's; see linked_in.h for a covered file's. */
static bool is_not_ours(const struct scan_context *context, const struct outcome *outcome)
{
    if (outcome->repaired)
        return !write_may_grant(context->policy.model, outcome->finding);
    if (outcome->finding)
        return !reason_is_gap(outcome->finding);
    return outcome->links > 1 && plan_may_be_granted_by_hand(&context->policy);
}

/* Whether the job has listed, if only in part, files that the inventory may lack. */
static bool has_listed_new_files(const struct job *job)
{
    const struct directory_output *out = &job->directory.out;
    return (out->listed || out->files.size > 0) &&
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
static void add_record(struct inventory_log *log, const struct job *job, int64_t time,
                       struct span withheld, struct span named)
{
    const struct directory_output *out = job->kind == JOB_DIRECTORY ? &job->directory.out : NULL;
    if (out && has_listed_new_files(job))
        inventory_add(&log->records,
                      inventory_key_of(out->id, out->listing.mtime, out->listing.digest), time,
                      buffer_span(&out->files), withheld);
    else if (named.size > 0)
        inventory_add(&log->records, (struct inventory_key){.directory = out ? out->id.low : 0},
                      time, named, withheld);
}

/* The job's drafts stand if they say all that there is to say, or if its results may be lacking. */
static void take_files(struct inventory_log *log, const struct job *job, int64_t time)
{
    const struct logged_ahead *logged = &job->logged;
    struct buffer withheld = {0};
    struct buffer named = {0};
    take_results(log, job, time, &withheld, &named);
    if (!logged->has_listing || !job->directory.out.listed || withheld.size > 0) {
        add_record(log, job, time, buffer_span(&withheld), buffer_span(&named));
        if (logged->draft != 0 && !named.failed && !job->context->out_of_memory)
            buffer_append(&log->withdrawn, span_of(&logged->draft, sizeof logged->draft));
    }
    log->has_failed |=
        !buffer_free(&named) || (job->kind == JOB_DIRECTORY && job->directory.out.files.failed);
    log->records.failed |= !buffer_free(&withheld);
}

static void take_folder(struct inventory_log *log, const struct job *job, int64_t time)
{
    const struct directory_input *in = &job->directory.in;
    const struct directory_output *out = &job->directory.out;
    log->has_written_root |= in->path.size == 0 && out->self && out->self->outcome.repaired;
    bool is_new = in->heritage.size == 0 || !same_object(in->id, out->id);
    if (!is_new || job->logged.has_folder || out->heritage.size == 0 || in->path.size == 0)
        return;
    struct logged_folder folder = {
        {out->id.high ^ job->context->log.root_high, out->id.low}, in->parent_serial, .time = time};
    inventory_add_folder(&log->folders, &folder, buffer_text(&in->path));
}

void inventory_log_take_job(struct inventory_log *log, const struct job *job, struct buffer *next)
{
    struct volume *volume = job->context->volume;
    int64_t time = volume->ops->clock(volume).latest;
    log->size += job->logged.sections.size;
    if (next->size > 0)
        buffer_append(next, buffer_span(&job->logged.sections));
    if (job->kind == JOB_PURSUIT)
        buffer_append(&log->settled, buffer_span(&job->pursuit.settled));
    if (job->kind == JOB_DIRECTORY)
        take_folder(log, job, time);
    if (job->kind == JOB_DIRECTORY || job->kind == JOB_LINKED_FILE)
        take_files(log, job, time);
}

void inventory_log_write(struct inventory_log *log, const struct tree *tree, struct buffer *next)
{
    struct scan_context *context = tree->context;
    struct buffer section = {0};
    inventory_begin(&section, context->log.identity, inventory_flags_of_root(context->volume));
    buffer_append(&section, buffer_span(&log->records));
    inventory_seal(&section, &(struct inventory_section){
                                 .folders = buffer_span(&log->folders),
                                 .settled = buffer_span(&log->settled),
                                 .withdrawn = buffer_span(&log->withdrawn),
                                 .principals = buffer_span(&tree->departures.principals)});
    bool is_whole = !section.failed && !log->records.failed && !log->folders.failed;
    log->has_failed |=
        !is_whole || appender_append(context->log.appender, buffer_text(&context->log.path),
                                     buffer_span(&section)) < 0;
    if (is_whole && next->size > 0)
        buffer_append(next, buffer_span(&section));
    log->size += section.size;
    log->due = scan_now(context) + LOG_INTERVAL;
    buffer_free(&section);
    inventory_log_drop_news(log);
}

void inventory_log_drop_news(struct inventory_log *log)
{
    buffer_free(&log->records);
    buffer_free(&log->folders);
    buffer_free(&log->settled);
    buffer_free(&log->withdrawn);
    log->has_written_root = false;
}
