#include "engine/merge.h"

#include <assert.h>

static const struct outcome COVERED = {.owner = "", .detail = ""};

static void disturb_barriers(struct tree *tree, const struct job *job)
{
    barriers_disturb(&tree->pending.barriers, job->origin.epoch);
}

/* With no watcher to say so, a write that was called off may be the sign that the root has moved.
 */
static void doubt_place_on_retry(struct tree *tree, const struct outcome *outcome)
{
    tree->must_check_place |= outcome->kind == RESULT_RETRY && !tree->context->watcher;
}

/* A directory's entries. */

static void keep_finding(struct directory *directory, const char *name)
{
    struct finding *finding = findings_find(directory, span_of_text(name));
    if (finding)
        finding->seen = true;
}

static enum priority priority_beneath(const struct job *job, const struct request *request)
{
    bool named_by_event = request->hint.waited_out != 0;
    if (named_by_event)
        return PRIORITY_EVENT;
    if (request->scan_flags & SCAN_BENEATH)
        return PRIORITY_BACKGROUND;
    return job->origin.priority <= PRIORITY_EVENT ? PRIORITY_WALK : job->origin.priority;
}

static void merge_subdirectory(struct tree *tree, const struct job *job,
                               const struct entry_result *entry, bool passes_the_same)
{
    struct directory *parent = job->origin.directory;
    struct directory *child = index_find(&tree->index, parent, span_of_text(entry->name));
    unsigned scan_flags = job->directory.in.scan_flags;
    /* An event may have joined the verification's job, and must not wait for all beneath. */
    bool is_only_verified = child && passes_the_same && !entry->outcome.hint.causes &&
                            (scan_flags & ~(unsigned)SCAN_IF_UNLIKE_CACHE) == SCAN_VERIFY;
    /* A mount has no record once an event has named it, and is not to be reported a second time. */
    const struct finding *finding = findings_find(parent, span_of_text(entry->name));
    if (child || (finding && finding->reason == DSH_REASON_MOUNT))
        keep_finding(parent, entry->name);
    else
        tree_clear_finding(tree, parent, entry->name);
    if (!child)
        child = index_add(&tree->index, parent, entry->name);
    scan_allocated(tree->context, child != NULL);
    if (!child)
        return;
    child->seen = true;
    child->serial = entry->outcome.serial;
    struct request request = request_after(job, scan_flags & SCAN_BENEATH);
    if (is_only_verified)
        request.epoch = BACKGROUND_EPOCH;
    request.hint = entry->outcome.hint;
    /* An event under an alias does not tell where beneath the directory the change was. */
    request.scan_flags |= request.hint.causes & CAUSE_BENEATH ? SCAN_DEEP : 0;
    request.hint.causes &= ~(unsigned)CAUSE_BENEATH;
    request.priority = priority_beneath(job, &request);
    pending_add(&tree->pending, child, request);
}

/* Any entry but a directory that gets a job of its own. */
static void merge_leaf(struct tree *tree, const struct job *job, const struct entry_result *entry)
{
    struct directory *parent = job->origin.directory;
    const struct outcome *outcome = &entry->outcome;
    struct directory *former = index_find(&tree->index, parent, span_of_text(entry->name));
    if (former)
        tree_forget(tree, former);
    if (outcome->kind == RESULT_GONE)
        disturb_barriers(tree, job);
    if (outcome->kind == RESULT_LINKED) {
        links_meet(&tree->links, job, entry);
        return;
    }
    links_follow_change(&tree->links, job, entry);
    if (outcome->links == 1)
        departures_take_met_file(&tree->departures, outcome->id);
    doubt_place_on_retry(tree, outcome);
    pending_retry_if_asked(&tree->pending, parent, entry->name, outcome, request_after(job, 0));
    if (outcome->kind == RESULT_RETRY)
        keep_finding(parent, entry->name);
    else
        tree_record(tree, parent, entry->name, outcome);
}

static void mark_unseen(struct directory *directory)
{
    for (struct directory *child = directory->children; child; child = child->next)
        child->seen = false;
    for (struct finding *finding = directory->findings; finding; finding = finding->next_sibling)
        finding->seen = finding_is_on_root(finding);
}

static void forget_unseen(struct tree *tree, struct directory *directory)
{
    struct directory *child = NULL;
    struct directory *next_child = NULL;
    DL_FOREACH_SAFE (directory->children, child, next_child) {
        if (!child->seen)
            tree_forget(tree, child);
    }
    struct finding *finding = NULL;
    struct finding *next_finding = NULL;
    DL_FOREACH_SAFE2 (directory->findings, finding, next_finding, next_sibling) {
        if (!finding->seen)
            links_remove_finding(&tree->links, finding);
    }
}

/* After a listing, whatever has no result is covered or gone. */
static void merge_entries(struct tree *tree, const struct job *job, bool passes_the_same)
{
    struct directory *directory = job->origin.directory;
    const struct directory_output *out = &job->directory.out;
    directory->is_no_environment =
        (directory->is_no_environment || out->listed) && !out->may_be_environment;
    if (out->listed)
        mark_unseen(directory);
    for (const struct entry_result *entry = out->entries; entry; entry = entry->next) {
        if (entry->outcome.kind == RESULT_SUBDIRECTORY)
            merge_subdirectory(tree, job, entry, passes_the_same);
        else
            merge_leaf(tree, job, entry);
    }
    links_follow_entries(&tree->links, job);
    if (out->listed) {
        forget_unseen(tree, directory);
        index_set_listing(&tree->index, directory, out->listing);
        tree->listings++;
    }
}

/* The directory itself. */

/* In a single run no event will tell where the directory went, but its parent's listing may. */
static void merge_vanished(struct tree *tree, const struct job *job)
{
    struct directory *directory = job->origin.directory;
    struct directory *parent = directory->parent;
    disturb_barriers(tree, job);
    if (!parent) {
        tree->must_check_place = true;
        return;
    }
    pending_add_entry(&tree->pending, parent, directory->name,
                      request_after(job, SCAN_IF_DIGEST_MOVED));
    tree_clear_finding(tree, parent, directory->name);
    tree_forget(tree, directory);
}

static void rescan_ancestors(struct tree *tree, const struct job *job)
{
    struct request request = {0, {.causes = CAUSE_EVENT}, PRIORITY_EVENT, job->origin.epoch};
    for (struct directory *above = job->origin.directory->parent; above; above = above->parent)
        pending_add(&tree->pending, above, request);
}

static void merge_own_outcome(struct tree *tree, const struct job *job)
{
    struct directory *directory = job->origin.directory;
    const struct directory_input *in = &job->directory.in;
    const struct outcome *outcome = &job->directory.out.self->outcome;
    unsigned undone = in->scan_flags | (in->names ? SCAN_ENTRIES : 0);
    doubt_place_on_retry(tree, outcome);
    pending_retry_if_asked(&tree->pending, directory, NAME_OF_SELF, outcome,
                           request_after(job, job->directory.out.postponed ? undone : 0));
    if (outcome->kind == RESULT_RETRY)
        return;
    if (directory->parent)
        tree_record(tree, directory->parent, directory->name, outcome);
    else
        tree_record(tree, directory, NAME_OF_ROOT, outcome);
}

static void merge_contents(struct tree *tree, struct job *job)
{
    struct directory *directory = job->origin.directory;
    const struct directory_output *out = &job->directory.out;
    bool replaced = !same_object(directory->id, out->id);
    bool passes_the_same =
        !replaced && span_equal(heritage_span(directory->heritage), buffer_span(&out->heritage));
    directory->id = out->id;
    directory->existed_by = out->ctime;
    directory->restored = false;
    scan_allocated(tree->context, index_set_heritage(directory, buffer_span(&out->heritage)));
    if (replaced || !directory->heritage)
        tree_forget_contents(tree, directory);
    if (!directory->heritage)
        return;
    departures_cancel(&tree->departures, out->id);
    if (!passes_the_same)
        pending_share_epoch(&tree->pending, job);
    merge_entries(tree, job, passes_the_same);
}

static void merge_directory(struct tree *tree, struct job *job)
{
    struct directory *directory = job->origin.directory;
    const struct directory_output *out = &job->directory.out;
    if (out->self->outcome.kind == RESULT_GONE) {
        merge_vanished(tree, job);
        return;
    }
    if (out->ancestors_changed)
        rescan_ancestors(tree, job);
    merge_own_outcome(tree, job);
    if (out->postponed)
        return;
    if (!directory->parent)
        tree_record(tree, directory, NAME_ABOVE_ROOT, out->above ? &out->above->outcome : &COVERED);
    if (!out->stayed_out) {
        merge_contents(tree, job);
        return;
    }
    directory->id = out->id;
    directory->existed_by = out->ctime;
    departures_cancel(&tree->departures, out->id);
    pending_postpone_entering(&tree->pending, directory, job->origin.epoch);
}

/* The watch that the job armed. */

static void degrade(struct tree *tree, const struct job *job)
{
    int error = job->directory.out.watch_error;
    if (tree->is_degraded)
        return;
    tree->is_degraded = true;
    reporter_post(
        tree->reporter,
        &(struct facts){.type = DSH_EVENT_DEGRADED,
                        .path = buffer_text(&job->directory.in.path),
                        .detail = error == UV_ENOSPC ? "" : error_text(error),
                        .remedy = error == UV_ENOSPC ? tree->context->watcher->limit : ""});
}

static void merge_watch(struct tree *tree, const struct job *job)
{
    struct watcher *watcher = tree->context->watcher;
    struct directory *directory = job->origin.directory;
    int watch = job->directory.out.watch;
    bool wanted = directory && (needs_watch(directory) || job->directory.out.is_private);
    if (directory && (!wanted || watch != directory->watch))
        tree_drop_watch(tree, directory);

    bool armed = watch != NO_WATCH;
    if (wanted && armed && job->directory.out.missed_changes)
        tree_keep_early_change(tree, watch, CAUSE_EVENT | CAUSE_ATTRIBUTES | CAUSE_IN_PLACE);
    if (wanted && armed && watch != directory->watch)
        tree_adopt_watch(tree, directory, watch, job->origin.epoch);
    else if (!wanted && armed && watch != job->directory.in.watch &&
             !index_find_watch(&tree->index, watch))
        watcher->ops->disarm(watcher, watch);
    else if (wanted && job->directory.out.watch_error < 0 && needs_watch(directory))
        degrade(tree, job);
}

/* A batch of stamps. */

static void merge_stamp_check(struct tree *tree, const struct job *job, struct directory *directory,
                              const struct stamp_check *check)
{
    if (!directory) {
        disturb_barriers(tree, job);
        return;
    }
    bool lacks_watch = tree->context->watcher && directory->watch == NO_WATCH;
    if (lacks_watch && check->watch != NO_WATCH && check->holds &&
        same_object(directory->id, check->id) && directory->heritage && !directory->job)
        tree_adopt_watch(tree, directory, check->watch, job->origin.epoch);
    else if (lacks_watch || !check->holds)
        pending_add(&tree->pending, directory, request_after(job, SCAN_ENTRIES));
}

static void merge_stamps(struct tree *tree, const struct job *job)
{
    const char *strings = buffer_text(&job->stamps.strings);
    const struct directory *parent = NULL;
    size_t found_for = SIZE_MAX;
    for (size_t i = 0; i < job->stamps.count; i++) {
        const struct stamp_check *check = &job->stamps.checks[i];
        if (check->holds && !tree->context->watcher)
            continue;
        if (check->parent != found_for)
            parent = index_find_path(&tree->index, strings + (found_for = check->parent));
        struct span name = span_of_text(strings + check->name);
        merge_stamp_check(tree, job, parent ? index_find(&tree->index, parent, name) : NULL, check);
    }
}

void merge_job(struct tree *tree, struct job *job)
{
    assert(job->context == tree->context && !tree->context->cancelled);
    switch (job->kind) {
    case JOB_DIRECTORY:
        if (job->origin.directory && job->directory.out.self)
            merge_directory(tree, job);
        else
            disturb_barriers(tree, job);
        if (tree->context->watcher)
            merge_watch(tree, job);
        break;
    case JOB_STAMPS:
        merge_stamps(tree, job);
        break;
    case JOB_LINKED_FILE:
    case JOB_LINK_NAMES:
        for (const struct entry_result *file = job->links.out.files; file; file = file->next)
            doubt_place_on_retry(tree, &file->outcome);
        links_merge(&tree->links, job);
        break;
    case JOB_PURSUIT: /* it counts even if it was cancelled, so the root merges it */
        break;
    }
}
