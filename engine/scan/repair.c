#include "engine/scan/repair.h"

#include "base/error.h"
#include "base/path.h"
#include "engine/scan/log_ahead.h"
#include "engine/scan/other_names.h"
#include "engine/scan/timing.h"
#include "engine/scan/workspaces.h"
#include "policy/acl/posix_plan.h"

static bool has_waited(const struct scan_context *context, struct hint hint, uint64_t duration)
{
    return hint.since != 0 && scan_now(context) >= hint.since + duration;
}

static struct outcome retry(const struct scan_context *context, struct hint hint)
{
    struct volume *volume = context->volume;
    hint.causes |= CAUSE_EVENT;
    hint.waited_out = volume->ops->clock(volume).latest;
    if (hint.since == 0)
        hint.since = scan_now(context);
    return (struct outcome){.kind = RESULT_RETRY, .hint = hint};
}

bool must_hold(const struct scan_context *context, struct hint hint)
{
    enum holding holding = context->holding;
    return (hint.causes & (CAUSE_IN_PLACE | CAUSE_MADE_HERE)) && !(hint.causes & CAUSE_AWAITED) &&
           (holding == HOLDING_ALL || (holding == HOLDING_NEW && !(hint.causes & CAUSE_RELEASED)));
}

struct outcome outcome_of_hold(const struct scan_context *context, struct hint hint)
{
    hint.causes |= CAUSE_EVENT;
    hint.since = 0;
    hint.held_since = hint.held_since != 0 ? hint.held_since : scan_now(context);
    return (struct outcome){.kind = RESULT_RETRY, .is_held = true, .hint = hint};
}

/* A file that is being read, as by tar, makes no event; so it is listened to while it is held. */
static struct outcome hold(const struct scan_context *context, const struct subject *subject)
{
    struct watcher *watcher = context->watcher;
    if (watcher->ops->listen && !subject->is_directory)
        watcher->ops->listen(watcher, subject->handle);
    return outcome_of_hold(context, subject->hint);
}

static struct outcome contested(uint64_t backoff)
{
    return (struct outcome){.finding = DSH_REASON_CONTESTED,
                            .hint.causes = CAUSE_EVENT | CAUSE_ATTRIBUTES,
                            .backoff = backoff};
}

struct outcome outcome_of_race_within(const struct scan_context *context, struct hint hint,
                                      uint64_t patience)
{
    return has_waited(context, hint, patience) ? contested(FIRST_BACKOFF) : retry(context, hint);
}

struct outcome outcome_of_race(const struct scan_context *context, struct hint hint)
{
    return outcome_of_race_within(context, hint, CONTEST_WINDOW);
}

static struct outcome judged(const struct plan *plan, enum dsh_reason finding)
{
    return (struct outcome){.finding = finding,
                            .flags = plan_flags_for(plan, finding),
                            .owner = plan->owner,
                            .detail = plan->detail};
}

static struct outcome write_failed(const struct plan *plan, int error)
{
    if (error == UV_EPERM || error == UV_EACCES) {
        struct outcome refused = judged(plan, plan->refusal);
        refused.flags |= FINDING_REFUSED;
        return refused;
    }
    if (error == FAULT_OWNER_UNMAPPED || error == FAULT_ENTRY_UNMAPPED)
        return (struct outcome){.finding = DSH_REASON_NO_PERMISSION,
                                .flags = FINDING_UNMAPPED,
                                .owner = plan->owner,
                                .detail = error_text(error)};
    if (error == UV_E2BIG)
        return judged(plan, DSH_REASON_ACL_FULL);
    struct outcome outcome = outcome_of_error(error);
    outcome.owner = plan->owner;
    return outcome;
}

struct outcome outcome_of_exclusion(const struct scan_context *context, const struct plan *plan,
                                    const struct object_stat *stat)
{
    bool has_grant = plan && plan->has_grant;
    return (struct outcome){
        .finding = DSH_REASON_EXCLUDED,
        .flags = has_grant && context->policy.revoke ? FINDING_IS_UNREVOKED : 0U,
        .id = stat->id,
        .links = stat->kind == KIND_FILE ? stat->links : 1,
        .owner = plan ? plan->owner : NULL,
        .detail = has_grant ? TR("it has the grant already", "它已有授权") : NULL};
}

static void note_copying_up(struct scan_context *context, const struct subject *subject)
{
    struct volume *volume = context->volume;
    if (volume->has_layers && !subject->is_directory && !context->copies_up &&
        volume->ops->is_in_lower_layer(volume, subject->handle))
        context->copies_up = true;
}

/* A change of contents or names moves the mtime as well as the ctime, and does not count. */
static bool attributes_have_changed(struct volume *volume, struct handle handle,
                                    const struct object_stat *before)
{
    struct object_stat now;
    return volume->ops->stat(volume, handle, &now) < 0 || now.mode != before->mode ||
           (now.ctime != before->ctime && now.mtime == before->mtime);
}

/*
 * Whether a write would race someone's `chmod`. In a folder that was moved in, `chmod -R` comes to
 * the folder before its entries. And what has just been made or named in an event gets a last look,
 * which takes our planning and confirming out of the window in which a `chmod` would be undone.
 */
static bool is_being_changed(struct scan *scan, const struct subject *subject,
                             const struct snapshot *snapshot)
{
    struct volume *volume = scan->context->volume;
    unsigned causes = subject->hint.causes;
    if (causes & CAUSE_MOVED_IN) {
        if (scan->guarded && !scan->is_disturbed)
            scan->is_disturbed =
                attributes_have_changed(volume, *scan->guarded, &scan->guarded_stat);
        if (scan->is_disturbed)
            return true;
    }
    return (causes & (CAUSE_EVENT | CAUSE_MADE_HERE)) &&
           attributes_have_changed(volume, subject->handle, &snapshot->stat);
}

/*
 * An old ctime shows that a file has stayed in its directory since it was opened. That the
 * directory is still beneath the root is then known from its own write or a sibling's, if that was
 * just now.
 */
static int confirm_place(struct scan *scan, const struct subject *subject,
                         const struct snapshot *snapshot)
{
    struct volume *volume = scan->context->volume;
    uint64_t now = scan_now(scan->context);
    if (subject->is_entry && scan->confirmed != 0 && now - scan->confirmed < CONFIRMATION_LIFE &&
        volume->stamps_moves && snapshot_is_final(snapshot))
        return 0;
    int result = volume->ops->confirm(volume, subject->handle, subject->path, &snapshot->stat);
    if (subject->is_entry || subject->is_directory)
        scan->confirmed = result == 0 ? now : 0;
    return result;
}

static struct outcome write_plan(struct scan *scan, const struct subject *subject,
                                 const struct snapshot *snapshot)
{
    struct job *job = scan->job;
    struct volume *volume = job->context->volume;
    const struct plan *plan = snapshot->recalled.plan;
    note_copying_up(job->context, subject);
    int result = confirm_place(scan, subject, snapshot);
    if (result == 0 && is_being_changed(scan, subject, snapshot)) {
        struct hint hint = subject->hint;
        hint.causes = (hint.causes & ~(unsigned)CAUSE_MOVED_IN) | CAUSE_IN_PLACE;
        return retry(job->context, hint);
    }
    if (job->context->cancelled || job->is_dropped)
        result = UV_ECANCELED;
    if (result == 0)
        result = volume->ops->write(volume, subject->handle, &snapshot->object, plan);
    if (result == UV_ENOENT || result == UV_EAGAIN)
        return outcome_of_race(job->context, subject->hint);
    if (result < 0)
        return write_failed(plan, result);

    job->repaired++;
    job->labelled_executables += (plan->parts & PART_LABEL) && !job->context->policy.revoke &&
                                 !(plan->flags & FINDING_IN_DENIED_PLACE) &&
                                 !subject->is_directory && has_program_suffix(subject->path);
    struct outcome outcome = judged(plan, plan->finding);
    outcome.repaired = true;
    return outcome;
}

/* What a repair would leave; or where that is nothing, what it would mend. */
static struct outcome foretell(const struct scan_context *context, const struct subject *subject,
                               const struct snapshot *snapshot)
{
    struct volume *volume = context->volume;
    const struct plan *plan = snapshot->recalled.plan;
    int result = volume->ops->may_write(volume, subject->handle, &snapshot->object, plan);
    if (result < 0 || snapshot->stat.is_immutable)
        return write_failed(plan, result < 0 ? result : UV_EPERM);
    struct outcome outcome = judged(plan, plan->finding ? plan->finding : plan->need);
    outcome.need = plan->need;
    return outcome;
}

static bool is_quiet(const struct scan_context *context, const struct subject *subject,
                     const struct snapshot *snapshot)
{
    return snapshot_is_old(snapshot) || snapshot->stat.ctime <= subject->hint.waited_out ||
           has_waited(context, subject->hint, LONGEST_WAIT);
}

/* Returns true, with the outcome, if the object was excluded under another name. */
static bool is_marked_as_excluded(struct scan_context *context, const struct subject *subject,
                                  struct snapshot *snapshot, struct outcome *outcome)
{
    if (marks_get(&context->marks, context->volume, subject->handle, snapshot->stat.id) !=
        MARK_EXCLUDED)
        return false;
    *outcome = outcome_of_exclusion(context, snapshot->recalled.plan, &snapshot->stat);
    snapshot->recalled.plan = NULL;
    return true;
}

/* Whether the plan would close a private folder to accounts whose own workspace it is. */
static bool would_close_workspace(struct scan_context *context, const struct subject *subject,
                                  const struct snapshot *snapshot)
{
    const struct plan *plan = snapshot->recalled.plan;
    struct span entries;
    if (!subject->is_directory || !plan->only_withholds || plan->finding != DSH_REASON_PRIVATE ||
        !posix_parse(snapshot->object.access, &entries))
        return false;
    struct buffer path = {0};
    struct buffer granted = {0};
    struct posix_entry principal;
    FOR_EACH_ENTRY (principal, posix_heritage_view(subject->inherited).principals) {
        if (posix_has(entries, principal.key))
            posix_set(&granted, principal.key, RIGHT_ALL);
    }
    buffer_append_text(&path, context->path);
    path_append(&path, subject->path);
    bool is_workspace =
        !scan_allocated(context, !path.failed && !granted.failed) ||
        workspace_look_up(context, buffer_text(&path), buffer_span(&granted)).was_granted_closed;
    buffer_free(&path);
    buffer_free(&granted);
    return is_workspace;
}

/* Returns true, with the outcome, if there is to be no write now. */
static bool ends_without_write(struct scan_context *context, const struct subject *subject,
                               const struct object_stat *vouched, const struct snapshot *snapshot,
                               struct outcome *outcome)
{
    const struct plan *plan = snapshot->recalled.plan;
    if (plan->parts == 0 || snapshot->is_spared) {
        guard_other_names(context, subject, snapshot);
        *outcome = judged(plan, plan->finding);
    } else if (would_close_workspace(context, subject, snapshot)) {
        *outcome = judged(plan, plan->finding);
        outcome->detail = TR("it is a workspace of its own, and keeps that grant",
                             "它本身是一个工作区，因此保留该工作区的授权");
    } else if (must_hold(context, subject->hint)) {
        *outcome = hold(context, subject);
    } else if (is_left_for_other_names(context, subject, snapshot, vouched, outcome)) {
        return true;
    } else if (context->dry_run) {
        note_copying_up(context, subject);
        *outcome = foretell(context, subject, snapshot);
    } else if (!is_quiet(context, subject, snapshot)) {
        *outcome = retry(context, subject->hint);
    } else {
        return false;
    }
    return true;
}

/*
 * Whether the ancestors must be read afresh before a write. An allow that looks stale may be a new
 * one that dsh is passing down, so they are read after it was seen. They are also read once a job
 * where the walk has not just come through them: one of them may have been made private since.
 */
static bool must_read_ancestors(const struct scan *scan, const struct subject *subject,
                                const struct snapshot *snapshot)
{
    if (subject->path[0] == '\0')
        return false;
    if (snapshot->recalled.plan->removes_stale)
        return scan->read_for_plan != snapshot->recalled.serial;
    return ((subject->hint.causes & (CAUSE_EVENT | CAUSE_MOVED_IN)) || scan->doubts_ancestors) &&
           !scan->has_read_ancestors;
}

static int read_ancestors(struct scan *scan, const struct subject *subject, uint64_t plan)
{
    struct buffer heritage = {0};
    int result = read_ancestors_of(scan->worker, scan->context, subject->path, &heritage);
    if (result == UV_ENOENT ||
        (result == 0 && !span_equal(buffer_span(&heritage), subject->inherited)))
        scan->ancestors_changed = true;
    scan->has_read_ancestors = result == 0;
    scan->read_for_plan = result == 0 ? plan : 0;
    buffer_free(&heritage);
    return result == UV_ENOENT ? 0 : result;
}

static uint64_t backoff_needed(struct scan_context *context, const struct subject *subject,
                               struct object_id id)
{
    if (!(subject->hint.causes & CAUSE_ATTRIBUTES) || !context->watcher)
        return 0;
    int64_t birth = context->volume->ops->birth(context->volume, subject->handle);
    return backoff_claim_repair(&context->backoff, id, birth, scan_now(context));
}

static struct outcome of_other_kind(const struct subject *subject, const struct object_stat *stat)
{
    if (subject->is_directory)
        return (struct outcome){.kind = RESULT_GONE};
    if (stat->kind == KIND_DIRECTORY)
        return (struct outcome){
            .kind = RESULT_SUBDIRECTORY, .hint = subject->hint, .serial = stat->id.low};
    return (struct outcome){0};
}

static struct outcome judge_and_write(struct scan *scan, const struct subject *subject,
                                      const struct object_stat *vouched, struct snapshot *snapshot)
{
    struct scan_context *context = scan->context;
    /* After any other work the object is read again: a write follows its read directly. */
    for (bool first = true;; first = false) {
        struct outcome outcome;
        int result = snapshot_take(scan->worker, context, subject, snapshot);
        if (result < 0)
            return outcome_of_error(result);
        if (!snapshot->recalled.plan)
            return of_other_kind(subject, &snapshot->stat);
        /* A directory is found by its path, to which another tree may have been moved since. */
        scan->doubts_ancestors |= subject->serial && *subject->serial != snapshot->stat.id.low;
        /* What is newer than the walk may have come after a folder above it was made private. */
        scan->doubts_ancestors |= snapshot->stat.ctime >= context->began;
        if (is_marked_as_excluded(context, subject, snapshot, &outcome) ||
            ends_without_write(context, subject, vouched, snapshot, &outcome))
            return outcome;
        if (scan->ancestors_changed)
            return outcome_of_race(context, subject->hint);
        bool must_log = must_log_ahead(scan, subject, snapshot);
        bool must_read = must_read_ancestors(scan, subject, snapshot);
        if (!must_log && !must_read)
            break;
        if (!first)
            return outcome_of_race(context, subject->hint);
        if (must_log)
            result = log_ahead(scan, subject, snapshot);
        if (must_read && result == 0)
            result = read_ancestors(scan, subject, snapshot->recalled.serial);
        snapshot->recalled.plan = NULL;
        if (result < 0)
            return outcome_of_error(result);
    }
    uint64_t backoff = backoff_needed(context, subject, snapshot->stat.id);
    return backoff ? contested(backoff) : write_plan(scan, subject, snapshot);
}

/* Says which file the outcome is for, and why it was looked at: that concerns its other names. */
static struct outcome identify(struct outcome outcome, const struct subject *subject,
                               const struct snapshot *snapshot)
{
    if (outcome.kind != RESULT_JUDGED && outcome.kind != RESULT_LINKED)
        return outcome;
    outcome.id = snapshot->stat.id;
    outcome.links = snapshot->stat.kind == KIND_FILE ? snapshot->stat.links : 1;
    outcome.ctime = snapshot->stat.ctime;
    if (!outcome.backoff)
        outcome.hint.causes = subject->hint.causes & ~(unsigned)CAUSES_OF_HOLDING;
    return outcome;
}

struct outcome repair_object(struct scan *scan, const struct subject *subject,
                             const struct object_stat *vouched, struct snapshot *snapshot)
{
    struct outcome outcome = judge_and_write(scan, subject, vouched, snapshot);
    return identify(outcome, subject, snapshot);
}

bool judge_unopened(struct scan *scan, const struct subject *subject, struct outcome *outcome)
{
    struct scan_context *context = scan->context;
    struct snapshot snapshot;
    if (!can_judge_unopened(context) ||
        snapshot_take(scan->worker, context, subject, &snapshot) < 0 || !snapshot.recalled.plan ||
        marks_know(&context->marks, snapshot.stat.id))
        return false;
    const struct plan *plan = snapshot.recalled.plan;
    /* To mark a file for its other names takes its handle. */
    bool may_need_mark = context->writes_shared_links && snapshot.stat.links > 1 && plan->finding;
    bool is_judged =
        plan->parts && !context->dry_run
            ? !must_hold(context, subject->hint) &&
                  is_left_for_other_names(context, subject, &snapshot, NULL, outcome)
            : !may_need_mark && ends_without_write(context, subject, NULL, &snapshot, outcome);
    if (!is_judged)
        return false;
    *outcome = identify(*outcome, subject, &snapshot);
    outcome->is_pinned = context->volume->stamps_moves && snapshot_is_final(&snapshot);
    return true;
}
