#include "engine/scan/walk.h"

#include "base/id_set.h"
#include "base/path.h"
#include "base/tables.h"
#include "engine/scan/above.h"
#include "engine/scan/batch.h"
#include "engine/scan/links.h"
#include "engine/scan/log_ahead.h"
#include "engine/scan/stamps.h"
#include "engine/scan/timing.h"
#include "policy/scope/environments.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    COVERING_ACL_SIZE = 512,
};

/* A directory's job, while its directory is open. */
struct walk {
    struct scan *scan;
    struct scan_context *context;
    struct volume *volume;
    const struct directory_input *in;
    struct directory_output *out;
    const char *path;
    struct hint hint; /* the directory's own */
    struct handle handle;
    struct listing listing;
    unsigned listings;
    struct batch *batch; /* while the entries are being judged */
    bool has_subdirectory;
    bool armed_first; /* before its stamps were read */

    bool is_allowed; /* these three: the directory, and so all in it */
    bool is_denied;
    bool is_undenied;
    char owner[sizeof "4294967295"]; /* of the last link that was reported */
    bool seeks_links; /* a covered file gets a result if it has other names, which no peek shows */
    bool worth_peeking;
    unsigned likely_parts;                   /* what the last file that was peeked at needed */
    uint8_t covering_acl[COVERING_ACL_SIZE]; /* the last that a peek found covered */
    size_t covering_size;
    struct traits covering_traits;
};

static void add_entry_result(struct walk *walk, const char *name, const struct outcome *outcome)
{
    walk->has_subdirectory |= outcome->kind == RESULT_SUBDIRECTORY;
    entry_results_add(walk->context, &walk->out->entries, name, outcome);
}

/* Valid until the next call. NULL if memory ran out. */
static const char *path_of_entry(struct walk *walk, const char *name)
{
    struct buffer *path = &walk->scan->worker->path;
    if (path->failed)
        buffer_free(path);
    buffer_remove(path, 0, path->size);
    buffer_append_text(path, walk->path);
    path_append(path, name);
    return path->failed ? NULL : buffer_text(path);
}

static bool is_excluded(const struct walk *walk, const char *name)
{
    const struct path_rules *exclusions = &walk->context->exclusions;
    return (!path_rules_are_empty(exclusions) && path_rules_match(exclusions, walk->path, name)) ||
           trusted_describe(&walk->context->trusted, walk->path, name);
}

static bool is_denied(const struct walk *walk, const char *name)
{
    return walk->is_denied || path_rules_match(&walk->context->denials, walk->path, name);
}

static bool is_undenied(const struct walk *walk, const char *name)
{
    return walk->is_undenied || path_rules_match(&walk->context->undenials, walk->path, name);
}

/*
 * A link or special file takes no deny, so one that may be the sandbox's is a gap. On NT any may
 * be, so only one that stands in the very place of a denied object counts.
 */
static struct outcome judge_link(struct walk *walk, const char *name,
                                 const struct object_stat *stat)
{
    const struct policy *policy = &walk->context->policy;
    struct traits traits = {.uid = stat->uid, .gid = stat->gid};
    bool is_nt = policy->model == MODEL_NT;
    if (policy->revoke || !is_denied(walk, name) || (is_nt && walk->is_denied) ||
        !plan_sandbox_may_own(policy, buffer_span(&walk->out->heritage), &traits))
        return (struct outcome){0};
    (void)snprintf(walk->owner, sizeof walk->owner, "%" PRIu32, stat->uid);
    return (struct outcome){.finding = DSH_REASON_OWNED_BY_PRINCIPAL,
                            .flags = FINDING_IN_DENIED_PLACE,
                            .owner = is_nt ? NULL : walk->owner};
}

/* False if memory ran out. */
static bool set_mark(struct scan_context *context, struct handle handle, struct object_id id,
                     const char *path)
{
    return marks_exclude(&context->marks, context->volume, handle, id, &context->exclusions, path,
                         trusted_describe(&context->trusted, "", path) != NULL);
}

/* An excluded object is only read, and marked for when it has another name. */
static struct outcome mark_excluded(struct walk *walk, struct subject *subject)
{
    struct scan_context *context = walk->context;
    struct object_stat stat;
    int result = walk->volume->ops->stat(walk->volume, subject->handle, &stat);
    if (result < 0)
        return outcome_of_error(result);
    if (stat.kind == KIND_OTHER)
        return (struct outcome){0};
    scan_allocated(context, set_mark(context, subject->handle, stat.id, subject->path));
    enum mark beneath = context->policy.revoke ? MARK_BENEATH_EXCLUDED : MARK_GUARDED;
    if (stat.kind == KIND_DIRECTORY && mark_links_beneath(context, subject->path, beneath) < 0)
        marks_note_unread(&context->marks, true);

    struct snapshot snapshot;
    subject->is_directory = stat.kind != KIND_FILE;
    result = snapshot_take(walk->scan->worker, context, subject, &snapshot);
    return outcome_of_exclusion(context, result == 0 ? snapshot.recalled.plan : NULL, &stat);
}

static int mark_path(struct scan_context *context, const char *path)
{
    struct volume *volume = context->volume;
    struct handle handle;
    struct object_stat stat;
    if (volume->ops->open(volume, NULL, path, OPEN_TO_INSPECT, &handle) < 0)
        return 0; /* it need not exist, and its name is excluded in any case */
    unsigned uses = 0;
    bool kept = volume->ops->stat(volume, handle, &stat) < 0 ||
                (set_mark(context, handle, stat.id, path) &&
                 followed_meet(&context->followed, volume, handle, &stat, path, &uses));
    volume->ops->close(volume, handle);
    return kept ? 0 : UV_ENOMEM;
}

int mark_excluded_paths(struct scan_context *context)
{
    const struct buffer *lists[] = {&context->exclusions.paths, &context->exclusions.names,
                                    &context->trusted.paths};
    int result = 0;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const char *path = NULL; result == 0 && (path = string_list_next(lists[i], path));)
            result = mark_path(context, path);
    }
    return result;
}

/* What is not on the disk is left. In a grant that is safe, but in a revoke it is a gap. */
static enum dsh_reason reason_for_offline(const struct walk *walk)
{
    return walk->context->policy.revoke ? DSH_REASON_UNREADABLE : DSH_REASON_OFFLINE;
}

/* An entry is tried as a file. A directory gets a job of its own, unless it cannot be entered. */
static struct outcome repair_entry(struct walk *walk, struct subject *subject)
{
    struct snapshot snapshot;
    struct outcome outcome = repair_object(walk->scan, subject, NULL, &snapshot);
    if (snapshot.stat.kind == KIND_OTHER && !outcome.finding && outcome.kind == RESULT_JUDGED)
        return judge_link(walk, path_last_name(subject->path), &snapshot.stat);
    if (snapshot.stat.kind != KIND_OFFLINE)
        return outcome;
    subject->is_directory = true;
    outcome = repair_object(walk->scan, subject, NULL, &snapshot);
    /* A check's `need` is only a finding for want of a lasting one. */
    if (outcome.kind == RESULT_JUDGED &&
        (outcome.finding == outcome.need || (outcome.flags & FINDING_IS_NOTICE))) {
        outcome.finding = reason_for_offline(walk);
        outcome.flags &= ~(unsigned)FINDING_IS_NOTICE;
    }
    return outcome;
}

/* `opened` is what came of opening the entry. Takes over the handle. */
static struct outcome judge_and_close(struct walk *walk, const char *name, struct hint hint,
                                      int opened, const struct handle *handle)
{
    bool excluded = is_excluded(walk, name);
    if (excluded && opened < 0 && opened != UV_ENOENT && opened != UV_EXDEV)
        marks_note_unread(&walk->context->marks, false);
    if (opened < 0)
        return excluded && opened != UV_ENOENT ? (struct outcome){.finding = DSH_REASON_EXCLUDED}
                                               : outcome_of_error(opened);
    struct subject subject = {.handle = *handle,
                              .path = path_of_entry(walk, name),
                              .is_entry = true,
                              .inherited = buffer_span(&walk->out->heritage),
                              .hint = hint};
    struct outcome outcome = outcome_of_error(UV_ENOMEM);
    if (subject.path)
        outcome = excluded ? mark_excluded(walk, &subject) : repair_entry(walk, &subject);
    walk->volume->ops->close(walk->volume, *handle);
    walk->scan->worker->expects_links = outcome.kind == RESULT_LINKED;
    return outcome;
}

/* Only a write needs a file opened. `peeked` is its ACL, or NULL if that has not been read. */
static bool judge_by_name(struct walk *walk, const char *name, struct hint hint,
                          const struct span *peeked, struct outcome *outcome)
{
    struct worker *worker = walk->scan->worker;
    struct subject subject = {.handle = walk->handle,
                              .path = path_of_entry(walk, name),
                              .is_unopened = true,
                              .peeked = peeked,
                              .inherited = buffer_span(&walk->out->heritage),
                              .hint = hint};
    bool is_judged = subject.path && judge_unopened(walk->scan, &subject, outcome);
    worker->expects_links = is_judged && outcome->kind == RESULT_LINKED;
    return is_judged;
}

/* Hard-linked files come in runs, and only their group's job writes them. */
static bool expects_no_write(const struct walk *walk)
{
    return walk->context->dry_run || walk->scan->worker->expects_links;
}

enum peek_result {
    PEEK_NOT_READ,
    PEEK_IN_DOUBT,
    PEEK_COVERED,
};

/* The way that nearly every file takes: one system call, no stat and no allocation. */
static enum peek_result peek(struct walk *walk, const char *name, struct span *acl)
{
    struct worker *worker = walk->scan->worker;
    struct object file = {.traits.acl_only = true};
    if (followed_matches(&walk->context->followed, walk->path, name))
        return PEEK_NOT_READ;
    file.traits.is_allowed =
        walk->is_allowed || path_rules_match(&walk->context->allowances, walk->path, name);
    file.traits.is_program = is_spared_program(walk->context, name, file.traits.is_allowed);
    if (walk->volume->ops->peek(walk->volume, walk->handle, name, &worker->space, &file) < 0)
        return PEEK_NOT_READ;
    *acl = file.access;
    if (walk->covering_size > 0 &&
        memcmp(&file.traits, &walk->covering_traits, sizeof file.traits) == 0 &&
        span_equal(file.access, span_of(walk->covering_acl, walk->covering_size)))
        return PEEK_COVERED;
    const struct plan *plan =
        memo_plan(&worker->memo, &walk->context->policy, buffer_span(&walk->out->heritage), &file)
            .plan;
    walk->likely_parts = plan && !walk->context->dry_run ? plan->parts : 0;
    if (!plan || !plan_is_clean(plan))
        return PEEK_IN_DOUBT;
    walk->covering_size = file.access.size <= COVERING_ACL_SIZE ? file.access.size : 0;
    walk->covering_traits = file.traits;
    memcpy(walk->covering_acl, file.access.data, walk->covering_size);
    return PEEK_COVERED;
}

static enum open_purpose purpose_for_file(const struct walk *walk)
{
    if (walk->likely_parts & PART_LABEL)
        return OPEN_LIKELY_TO_LABEL;
    return walk->likely_parts ? OPEN_LIKELY_TO_GRANT : OPEN_LIKELY_FILE;
}

/* Whether the entry is a file that no path rule holds back, so that a peek can show it covered. */
static bool is_plain(const struct walk *walk, const struct listed_entry *entry, bool excluded)
{
    return !excluded && entry->kind == KIND_FILE && !is_denied(walk, entry->name) &&
           !is_undenied(walk, entry->name);
}

/* An entry of the listing. One that is covered gets no result. */
static void judge_listed(struct walk *walk, const struct listed_entry *entry, bool excluded)
{
    unsigned passed_down =
        walk->in->scan_flags & SCAN_ENTRIES ? ~(unsigned)CAUSE_RELEASED : CAUSES_PASSED_DOWN;
    struct hint hint = {walk->hint.causes & passed_down, .held_since = walk->hint.held_since};
    hint.causes &= ~(unsigned)CAUSE_ENSURED; /* the directory has taken a program's place */
    bool is_plain_file = is_plain(walk, entry, excluded);
    bool seeks_links = walk->seeks_links;
    struct span acl;
    bool peeks =
        is_plain_file && walk->worth_peeking && !walk->scan->worker->expects_links && !seeks_links;
    enum peek_result peeked = peeks ? peek(walk, entry->name, &acl) : PEEK_NOT_READ;
    if (peeked == PEEK_COVERED)
        return;

    struct outcome outcome = {.kind = RESULT_SUBDIRECTORY, .hint = hint, .serial = entry->serial};
    /* The change may be the echo of our own writes, which must not hold up the walk beneath. */
    outcome.hint.causes &= ~(unsigned)CAUSE_IN_PLACE;
    if (entry->kind == KIND_VIRTUAL) {
        outcome =
            (struct outcome){.finding = excluded ? DSH_REASON_EXCLUDED : reason_for_offline(walk)};
    } else if (is_plain_file &&
               (peeked == PEEK_IN_DOUBT || expects_no_write(walk) ||
                (seeks_links && walk->worth_peeking)) &&
               judge_by_name(walk, entry->name, hint, peeked == PEEK_IN_DOUBT ? &acl : NULL,
                             &outcome)) {
        walk->worth_peeking = true;
    } else if (excluded || entry->kind != KIND_DIRECTORY) {
        struct handle handle;
        enum open_purpose purpose = is_plain_file ? purpose_for_file(walk) : OPEN_TO_INSPECT;
        int opened =
            walk->volume->ops->open(walk->volume, &walk->handle, entry->name, purpose, &handle);
        outcome = judge_and_close(walk, entry->name, hint, opened, &handle);
        /* After a file that needed work the next will too, as a rule, so a peek would be wasted. */
        walk->worth_peeking = !outcome.repaired;
    }
    if (outcome.kind != RESULT_JUDGED || outcome.finding != DSH_REASON_NONE ||
        (outcome.repaired && walk->context->notes_repairs) || (seeks_links && outcome.links > 1))
        add_entry_result(walk, entry->name, &outcome);
}

/*
 * On Windows a rename over a file fails while any handle is open on it, so a file is held without
 * being opened. Trying to list it opens nothing.
 */
static bool waits_unopened(struct walk *walk, const char *name, struct hint hint)
{
    struct volume *volume = walk->volume;
    struct handle handle;
    if (!volume->blocks_renames || !must_hold(walk->context, hint))
        return false;
    int result = volume->ops->open(volume, &walk->handle, name, OPEN_TO_LIST, &handle);
    if (result == 0)
        volume->ops->close(volume, handle);
    return result == UV_ENOENT;
}

/*
 * A name from an event, which may be gone by now. It may also be an 8.3 alias, and is then judged
 * under its listed name: an alias would slip past an exclusion, or count as one more hard link.
 */
static void judge_named(struct walk *walk, const char *name, struct hint hint)
{
    struct volume *volume = walk->volume;
    char listed[NAME_MAX_SIZE];
    struct handle handle;
    struct outcome outcome;
    bool waits = waits_unopened(walk, name, hint);
    if (waits)
        outcome = outcome_of_hold(walk->context, hint);
    /* A file whose write was held needs one still. Any other change may be our own write. */
    bool was_held = hint.causes & CAUSE_RELEASED;
    bool may_be_echo = walk->worth_peeking && !was_held && !(hint.causes & CAUSE_NEW_NAME);
    if (waits || ((may_be_echo || expects_no_write(walk)) && !is_excluded(walk, name) &&
                  judge_by_name(walk, name, hint, NULL, &outcome))) {
        add_entry_result(walk, name, &outcome);
        return;
    }
    enum open_purpose purpose =
        was_held && !is_excluded(walk, name) ? OPEN_LIKELY_TO_GRANT : OPEN_TO_INSPECT;
    int result = volume->ops->open(volume, &walk->handle, name, purpose, &handle);
    bool is_alias = false;
    if (result == 0 && volume->ops->listed_name) {
        result = volume->ops->listed_name(volume, handle, walk->path, listed);
        is_alias = result == 0 && strcmp(listed, name) != 0;
        if (result < 0)
            volume->ops->close(volume, handle);
    }
    if (is_alias)
        add_entry_result(walk, name, &(struct outcome){0});
    else
        hint.causes &= ~(unsigned)CAUSE_BENEATH; /* a new directory is read in full in any case */
    name = is_alias ? listed : name;
    outcome = judge_and_close(walk, name, hint, result, &handle);
    walk->worth_peeking = !outcome.repaired && outcome.kind != RESULT_RETRY;
    add_entry_result(walk, name, &outcome);
}

static bool is_passed_over(const struct walk *walk, const char *name)
{
    return walk->context->only_file && strcmp(name, walk->context->only_file) != 0;
}

/* The digest is a sum, so that the order of the listing does not matter. */
static bool tally_entry(void *argument, const struct listed_entry *entry)
{
    struct walk *walk = argument;
    if (is_passed_over(walk, entry->name))
        return true;
    walk->listing.digest += XXH3_64bits_withSeed(entry->name, strlen(entry->name), entry->serial);
    walk->listing.entries++;
    return !walk->context->cancelled;
}

/* Notes which of the run's path rules match the entry, so that the others can be warned of. */
static void note_matches(const struct walk *walk, const char *name)
{
    const struct scan_context *context = walk->context;
    if (context->reading_count == 0 ||
        !name_filter_passes(&context->rule_names, span_of_text(name)))
        return;
    for (size_t i = 0; i < context->reading_count; i++) {
        const struct rule_reading *reading = &context->readings[i];
        if (*reading->has_matched)
            continue;
        struct path_rules rules = reading->rules;
        rules.ignore_case = walk->volume->ignores_case;
        if (path_rules_match(&rules, walk->path, name))
            *reading->has_matched = true;
    }
}

static int list(struct walk *walk, entry_visitor *visit)
{
    walk->listing.digest = 0;
    walk->listing.entries = 0;
    return walk->volume->ops->list(walk->volume, walk->handle, walk->listings++ > 0, visit, walk);
}

/* Adds the batch's files to the output, and returns them. `excluded` gets the set of the ids of
 * those that are excluded, or may be under another name. */
static struct span note_files(struct walk *walk, struct buffer *excluded)
{
    const struct batch *batch = walk->batch;
    struct buffer *files = &walk->out->files;
    size_t start = files->size;
    if (!walk->context->takes_inventory && !walk->context->watcher)
        return (struct span){0};
    for (size_t i = 0; i < batch->count; i++) {
        const struct listed_entry *entry = &batch->entries[i];
        if (entry_may_be_file(entry))
            inventory_add_file(files, entry->serial, inventory_hash_name(entry->name));
        struct object_id id = {walk->out->id.high, entry->serial};
        if (batch->is_excluded[i] || marks_know(&walk->context->marks, id))
            buffer_append(excluded, span_of(&entry->serial, sizeof entry->serial));
    }
    id_set_make(excluded, sizeof(uint64_t));
    return files->size > start ? span_from(buffer_span(files), start) : (struct span){0};
}

/* Takes the files that were not judged out of the output: nothing says whose grant they have. */
static void drop_files_from(struct walk *walk, size_t first)
{
    struct buffer *files = &walk->out->files;
    size_t size = sizeof(struct inventory_file);
    for (size_t i = first; i < walk->batch->count && files->size > 0; i++) {
        if (entry_may_be_file(&walk->batch->entries[i]))
            buffer_remove(files, files->size - size, size);
    }
}

/* Judges and empties the batch. False if the job was cancelled first. */
static bool judge_batch(struct walk *walk, bool ends_listing)
{
    struct batch *batch = walk->batch;
    struct buffer excluded = {0};
    struct draft draft = {.key.directory = walk->out->id.low};
    if (ends_listing && walk->out->files.size == 0)
        draft.key = inventory_key_of(walk->out->id, walk->listing.mtime, walk->listing.digest);
    draft.files = note_files(walk, &excluded);
    draft.excluded = buffer_span(&excluded);
    walk->scan->draft = walk->out->files.failed || excluded.failed ? NULL : &draft;
    size_t done = 0;
    for (; done < batch->count && !walk->context->cancelled; done++) {
        const struct listed_entry *entry = &batch->entries[done];
        draft.current = entry_may_be_file(entry) ? entry->serial : 0;
        judge_listed(walk, entry, batch->is_excluded[done]);
    }
    walk->scan->draft = NULL;
    buffer_free(&excluded);
    drop_files_from(walk, done);
    bool is_finished = done == batch->count;
    batch_clear(batch);
    return is_finished;
}

static bool batch_and_tally_entry(void *argument, const struct listed_entry *entry)
{
    struct walk *walk = argument;
    note_matches(walk, entry->name);
    walk->out->may_be_environment |= is_sign_of_environment(entry->name);
    if ((entry->kind != KIND_OTHER || is_denied(walk, entry->name)) &&
        !is_passed_over(walk, entry->name))
        batch_add(walk->batch, entry, is_excluded(walk, entry->name));
    return tally_entry(walk, entry) && (batch_has_room(walk->batch) || judge_batch(walk, false));
}

/* Entries are judged in batches, so that one section of the log can precede many grants. */
static int list_and_judge(struct walk *walk)
{
    struct batch batch;
    batch_clear(&batch);
    walk->batch = &batch;
    int result = list(walk, batch_and_tally_entry);
    bool is_finished = judge_batch(walk, result == 0);
    walk->batch = NULL;
    return is_finished ? result : UV_ECANCELED;
}

static bool entries_have_changed(struct walk *walk)
{
    unsigned flags = walk->in->scan_flags;
    const struct listing *known = &walk->in->listing;
    bool mtime_holds = known->mtime == walk->listing.mtime;
    bool stamps_hold = mtime_holds && known->ctime != 0 && known->ctime == walk->listing.ctime;
    /* A new file can have an old one's name and id, so `ready` cannot rest on a digest. */
    if (((flags & SCAN_IF_UNLIKE_CACHE) && !stamps_hold) ||
        ((flags & SCAN_IF_MTIME_MOVED) && !mtime_holds))
        return true;
    bool doubtful =
        (flags & SCAN_IF_DIGEST_MOVED) || ((flags & SCAN_IF_STAMPS_MOVED) && !stamps_hold);
    return doubtful && (list(walk, tally_entry) < 0 || walk->listing.digest != known->digest);
}

static void arm_watch(struct walk *walk)
{
    struct watcher *watcher = walk->context->watcher;
    int watch = watcher ? watcher->ops->arm(watcher, walk->handle) : NO_WATCH;
    walk->out->watch = watch < 0 ? NO_WATCH : watch;
    walk->out->watch_error = watcher && watch < 0 ? watch : 0;
}

/* A subdirectory has yet to get its job, which sees all that has happened to it by then. */
static bool recheck_and_tally_entry(void *argument, const struct listed_entry *entry)
{
    struct walk *walk = argument;
    struct span acl;
    bool excluded = is_excluded(walk, entry->name);
    bool holds = is_plain(walk, entry, excluded)
                     ? peek(walk, entry->name, &acl) == PEEK_COVERED
                     : !excluded && (entry->kind == KIND_DIRECTORY ||
                                     (entry->kind == KIND_OTHER && !is_denied(walk, entry->name)));
    return holds && tally_entry(walk, entry);
}

/* Whether a second listing shows the same entries as the first, and all of them covered. */
static bool is_still_covered(struct walk *walk)
{
    for (const struct entry_result *entry = walk->out->entries; entry; entry = entry->next) {
        if (entry->outcome.kind != RESULT_SUBDIRECTORY &&
            (entry->outcome.kind != RESULT_JUDGED || entry->outcome.finding))
            return false;
    }
    return list(walk, recheck_and_tally_entry) == 0 &&
           walk->listing.digest == walk->out->listing.digest;
}

/*
 * A watch reports each of our writes, which cannot be told from another program's change, so the
 * file has to be read again in any case. Where many writes are to be expected, it is cheaper to
 * make them before the directory has a watch. Windows has one watch, which is always there.
 */
static bool is_better_armed_last(const struct walk *walk)
{
    const struct entry_result *self = walk->out->self;
    return walk->context->watcher && !walk->volume->blocks_renames && !walk->armed_first &&
           walk->in->watch == NO_WATCH && self && self->outcome.repaired;
}

static bool passes_down_the_same(const struct walk *walk)
{
    return same_object(walk->out->id, walk->in->id) &&
           span_equal(buffer_span(&walk->out->heritage), walk->in->heritage);
}

static int judge_entries(struct walk *walk)
{
    const struct directory_input *in = walk->in;
    bool is_in_doubt = !passes_down_the_same(walk) || (in->scan_flags & (SCAN_ENTRIES | SCAN_DEEP));
    bool must_list = is_in_doubt || (in->scan_flags & SCAN_VERIFY);
    bool arms_last = is_in_doubt && is_better_armed_last(walk);
    /* Arm, then list: what the last listing misses, the watch reports. */
    if (!walk->armed_first && !arms_last && (is_in_doubt || in->watch == NO_WATCH))
        arm_watch(walk);

    for (const struct entry_result *named = in->names; named; named = named->next) {
        if (walk->context->cancelled)
            return UV_ECANCELED;
        walk->out->may_be_environment |= is_sign_of_environment(named->name);
        judge_named(walk, named->name, named->outcome.hint);
    }
    bool nothing_missed = walk->out->watch == in->watch ||
                          (walk->armed_first && (in->scan_flags & SCAN_IF_UNLIKE_CACHE));
    if (in->never_lists || (!must_list && nothing_missed && !entries_have_changed(walk)))
        return 0;
    walk->out->has_files =
        walk->context->takes_inventory && in->listing.mtime != walk->listing.mtime;
    walk->seeks_links =
        (in->scan_flags & SCAN_COVERED_LINKS) ||
        (walk->out->has_files && plan_may_be_granted_by_hand(&walk->context->policy));
    int result = list_and_judge(walk);
    walk->out->listed = result == 0;
    walk->out->listing = walk->listing;
    if (arms_last && result == 0) {
        arm_watch(walk);
        walk->out->missed_changes = walk->out->watch != NO_WATCH && !is_still_covered(walk);
    }
    return result;
}

static void add_own_result(struct walk *walk, struct outcome outcome, const struct plan *plan)
{
    struct buffer detail = {0};
    if (plan && (outcome.flags & FINDING_FROM_ABOVE)) {
        place_trace_obstacle(walk->context, buffer_span(&plan->heritage), &detail);
        outcome.detail = buffer_text(&detail);
    }
    if (scan_allocated(walk->context, !detail.failed))
        entry_results_add(walk->context, &walk->out->self, "", &outcome);
    buffer_free(&detail);
}

static void foretell_to_inner_roots(struct walk *walk, const struct plan *plan)
{
    struct buffer path = {0};
    buffer_append_text(&path, walk->context->path);
    path_append(&path, walk->path);
    foretold_add(&walk->out->foretold, buffer_text(&path), plan);
    if (!scan_allocated(walk->context, buffer_free(&path) && !walk->out->foretold.failed))
        buffer_free(&walk->out->foretold);
}

static struct outcome only_read(struct walk *walk, const struct subject *subject,
                                struct snapshot *snapshot)
{
    int result = snapshot_take(walk->scan->worker, walk->context, subject, snapshot);
    return result < 0 ? outcome_of_error(result) : (struct outcome){0};
}

/*
 * The ctime that vouches for a listing which begins now, or 0. A revoke, which will compare it,
 * reads it again after its own write. A ctime with no fraction may be from a volume that counts
 * seconds.
 */
static int64_t ctime_to_trust(const struct walk *walk, const struct snapshot *snapshot)
{
    struct volume *volume = walk->volume;
    struct object_stat now;
    if (!walk->context->policy.revoke || !volume->has_exact_ctimes)
        return snapshot_is_final(snapshot) ? snapshot->stat.ctime : 0;
    bool is_exact = volume->ops->stat(volume, walk->handle, &now) == 0 && now.ctime % SECOND != 0;
    return is_exact ? now.ctime : 0;
}

static void judge_directory(struct walk *walk)
{
    const struct directory_input *in = walk->in;
    struct directory_output *out = walk->out;
    struct subject subject = {.handle = walk->handle,
                              .path = walk->path,
                              .is_directory = true,
                              .inherited = in->inherited,
                              .hint = walk->hint,
                              .serial = *walk->path ? &in->serial : NULL};
    struct snapshot snapshot;
    struct outcome outcome = walk->context->only_file
                                 ? only_read(walk, &subject, &snapshot)
                                 : repair_object(walk->scan, &subject, NULL, &snapshot);
    const struct plan *plan = snapshot.recalled.plan;
    add_own_result(walk, outcome, plan);
    /* As a rule its files need what it has needed. */
    walk->worth_peeking = !outcome.repaired;
    walk->likely_parts = outcome.repaired && plan ? plan->parts : 0;
    walk->scan->worker->folder_parts = walk->likely_parts;
    out->id = snapshot.stat.id;
    out->ctime = snapshot.stat.ctime;
    walk->listing.mtime = snapshot.stat.mtime;
    walk->listing.ctime = ctime_to_trust(walk, &snapshot);

    if (plan && in->boundary == BOUNDARY_NONE) {
        struct span former = same_object(out->id, in->id) ? in->heritage : (struct span){0};
        plan_append_heritage(&walk->context->policy, plan, former, &out->heritage);
        scan_allocated(walk->context, !out->heritage.failed);
        out->no_principal = plan->no_principal;
        out->is_private = plan->finding == DSH_REASON_PRIVATE && out->heritage.size == 0;
        out->stayed_out = in->stays_out_if_covered && plan_is_clean(plan);
        out->first_grant = outcome.repaired && !*walk->path && !plan->has_grant;
    }
    if (plan && in->leads_to_root && outcome.need)
        foretell_to_inner_roots(walk, plan);
    /*
     * A directory that was just changed may be about to become private. It is entered all the same
     * if its entries are held with it, so that its watch shows whether it is still being filled.
     */
    out->postponed = outcome.kind == RESULT_RETRY && !passes_down_the_same(walk) &&
                     !(outcome.is_held && (walk->hint.causes & CAUSE_MADE_HERE));
    /* The directory is an ancestor of its entries, and was not among those that were read. */
    walk->scan->read_for_plan = 0;
}

/* Replaces the directory's own result, but keeps that it was written. */
static void fail(struct walk *walk, int error)
{
    struct outcome outcome = outcome_of_error(error);
    struct entry_result *former = walk->out->self;
    outcome.repaired = former && former->outcome.repaired;
    outcome.owner = former ? former->outcome.owner : NULL;
    if (error != UV_ENOENT && error != UV_EXDEV)
        marks_note_unread(&walk->context->marks, false);
    walk->out->self = NULL;
    entry_results_add(walk->context, &walk->out->self, "", &outcome);
    entry_results_free(&former);
    buffer_free(&walk->out->heritage);
}

/* Windows reports a folder that is moved in as it does one that is made. */
static void correct_cause_by_age(struct walk *walk)
{
    struct volume *volume = walk->volume;
    struct object_stat stat;
    if (volume->blocks_renames && (walk->hint.causes & CAUSE_MADE_HERE) &&
        walk->in->heritage.size == 0 && volume->ops->stat(volume, walk->handle, &stat) == 0 &&
        stat.mtime < volume->ops->clock(volume).earliest - AGE_OF_MOVED_FOLDER)
        walk->hint.causes = (walk->hint.causes & ~(unsigned)CAUSES_OF_HOLDING) | CAUSE_MOVED_IN;
}

/* The folder is read again after its own repair, since that has moved its ctime. */
static void guard_moved_directory(struct walk *walk)
{
    struct scan *scan = walk->scan;
    struct subject subject = {.handle = walk->handle,
                              .path = walk->path,
                              .is_directory = true,
                              .inherited = walk->in->inherited};
    struct snapshot snapshot;
    int result = snapshot_take(scan->worker, walk->context, &subject, &snapshot);
    const struct plan *plan = result == 0 ? snapshot.recalled.plan : NULL;
    scan->guarded = &walk->handle;
    scan->guarded_stat = snapshot.stat;
    scan->is_disturbed =
        !plan || !span_equal(buffer_span(&plan->heritage), buffer_span(&walk->out->heritage));
}

static int walk_open_directory(struct walk *walk)
{
    const struct directory_input *in = walk->in;
    struct directory_output *out = walk->out;
    bool is_root = !*walk->path;
    int result = 0;
    /* No parent's watch reports changes to the root's own ACL. And stamps count only once armed. */
    walk->armed_first = is_root || (in->watch == NO_WATCH && in->heritage.size > 0);
    if (walk->armed_first)
        arm_watch(walk);
    correct_cause_by_age(walk);
    judge_directory(walk);
    if (out->heritage.size > 0 && !out->postponed && !out->stayed_out) {
        if (is_root)
            check_reach(walk->scan->worker, walk->context, buffer_span(&out->heritage),
                        &out->above);
        if (walk->hint.causes & CAUSE_MOVED_IN)
            guard_moved_directory(walk);
        result = judge_entries(walk);
        walk->scan->guarded = NULL;
    }
    if (out->is_private)
        arm_watch(walk);
    /* That another account's private folder cannot be searched must not void --shared-links. */
    if (!is_root && in->boundary == BOUNDARY_NONE &&
        !plan_grants_beneath(&walk->context->policy, buffer_span(&out->heritage))) {
        int searched = mark_links_beneath(walk->context, walk->path, MARK_GUARDED);
        scan_allocated(walk->context, searched != UV_ENOMEM);
        if (searched < 0)
            marks_note_unread(&walk->context->marks, false);
    }
    return result;
}

/* As a rule a directory needs what the last one did. */
static enum open_purpose purpose_for_directory(const struct scan *scan)
{
    unsigned parts = scan->context->dry_run ? 0 : scan->worker->folder_parts;
    if (parts & PART_LABEL)
        return OPEN_TO_LIST_AND_LABEL;
    return parts ? OPEN_TO_LIST_AND_GRANT : OPEN_TO_LIST;
}

static int open_directory(struct walk *walk)
{
    const struct open_parent *parent = walk->in->parent;
    return walk->volume->ops->open(walk->volume, parent ? &parent->handle : NULL,
                                   parent ? path_last_name(walk->path) : walk->path,
                                   purpose_for_directory(walk->scan), &walk->handle);
}

static void close_directory(struct walk *walk)
{
    if (walk->out->listed && walk->has_subdirectory)
        walk->out->left_open = open_parent_keep(
            walk->volume, walk->handle, buffer_span(&walk->in->path), walk->in->doubts_ancestors);
    if (!walk->out->left_open)
        walk->volume->ops->close(walk->volume, walk->handle);
}

static void scan_directory(struct scan *scan)
{
    struct walk walk = {.scan = scan,
                        .context = scan->context,
                        .volume = scan->context->volume,
                        .in = &scan->job->directory.in,
                        .out = &scan->job->directory.out,
                        .path = buffer_text(&scan->job->directory.in.path),
                        .hint = scan->job->directory.in.hint};
    walk.is_allowed = path_rules_cover(&walk.context->allowances, walk.path);
    walk.is_denied = path_rules_cover(&walk.context->denials, walk.path);
    walk.is_undenied = path_rules_cover(&walk.context->undenials, walk.path);
    scan->doubts_ancestors = walk.in->doubts_ancestors;
    scan->has_read_ancestors = plan_passes_losses(&walk.context->policy);
    walk.out->watch = walk.in->watch;
    /* Whoever made a root beneath a denied folder meant it to keep its grant. */
    if (walk.in->boundary == BOUNDARY_LEAVE ||
        (walk.in->boundary == BOUNDARY_JUDGE &&
         plan_denies_beneath(&walk.context->policy, walk.in->inherited))) {
        add_own_result(&walk, (struct outcome){0}, NULL);
        return;
    }
    int result = open_directory(&walk);
    if (result == 0) {
        result = walk_open_directory(&walk);
        close_directory(&walk);
    }
    /* The repair may just have given the right to list, which only a new handle will have. */
    if (result == UV_EACCES && walk.out->self && walk.out->self->outcome.repaired) {
        walk.out->self->outcome.kind = RESULT_RETRY;
        walk.out->postponed = true;
        result = 0;
    }
    if (result < 0)
        fail(&walk, result);
    walk.out->ancestors_changed = scan->ancestors_changed;
}

void job_run(struct worker *worker, struct job *job)
{
    struct scan scan = {.worker = worker, .job = job, .context = job->context};
    if (job->context->cancelled)
        return;
    switch (job->kind) {
    case JOB_DIRECTORY:
        scan_directory(&scan);
        break;
    case JOB_STAMPS:
        scan_stamps(job->context, &job->stamps);
        break;
    case JOB_LINKED_FILE:
        scan_linked_files(&scan);
        break;
    case JOB_LINK_NAMES:
        scan_link_names(&scan);
        break;
    case JOB_PURSUIT:
        pursuit_run(worker, job->context, &job->pursuit);
    }
}
