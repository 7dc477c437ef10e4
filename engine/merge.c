#include "engine/root.h"

#include "engine/scope/path.h"

static const struct outcome OUTCOME_COVERED = {.owner = "", .detail = ""};

static struct request follow_up(const struct task *task, unsigned look)
{
    return (struct request){.look = look, .priority = PRIORITY_RECHECK, .epoch = task->epoch};
}

static void retry_if_asked(struct task *task, struct directory *directory, const char *name,
                           const struct outcome *outcome, unsigned look)
{
    struct root *root = task->root;
    struct request request = follow_up(task, look);
    request.hint = outcome->hint;
    /* With no watcher to say so, a write that was called off may be the sign that the root moved.
     */
    root->suspect |= outcome->fate == FATE_RESTLESS && !root->watching;
    if (outcome->fate == FATE_RESTLESS || (outcome->backoff && root->watching))
        wait_to_retry(&root->queue, directory, name, request, site_now(&root->site),
                      outcome->backoff);
}

static void keep_finding(struct directory *directory, const char *name)
{
    struct finding *finding = findings_find(directory, span_of_text(name));
    if (finding)
        finding->seen = true;
}

void merge_outcome(struct task *task, struct directory *directory, const char *name,
                   const struct outcome *outcome)
{
    retry_if_asked(task, directory, name, outcome, 0);
    if (outcome->fate == FATE_RESTLESS)
        keep_finding(directory, name);
    else
        findings_record(&task->root->findings, directory, name, outcome);
}

static enum priority priority_beneath(const struct task *task, const struct request *request)
{
    bool named_by_event = request->hint.waited_out != 0;
    if (named_by_event)
        return PRIORITY_EVENT;
    if (request->look & LOOK_DEEP)
        return PRIORITY_BACKGROUND;
    return task->priority == PRIORITY_EVENT ? PRIORITY_WALK : task->priority;
}

static void merge_subdirectory(struct task *task, const struct note *note, struct directory *child)
{
    struct root *root = task->root;
    if (child) {
        keep_finding(task->directory, note->name);
    } else {
        findings_remove(&root->findings, findings_find(task->directory, span_of_text(note->name)));
        child = index_add(&root->index, task->directory, note->name);
    }
    if (!child) {
        root->out_of_memory = true;
        return;
    }
    child->seen = true;
    struct request request = follow_up(task, task->job.order.look & LOOK_DEEP);
    request.hint = note->outcome.hint;
    request.priority = priority_beneath(task, &request);
    errand_request(&root->queue, child, request);
}

static void merge_entry(struct task *task, const struct note *note)
{
    struct root *root = task->root;
    struct directory *child = index_find(&root->index, task->directory, span_of_text(note->name));
    if (note->outcome.fate == FATE_SUBDIRECTORY) {
        merge_subdirectory(task, note, child);
        return;
    }
    if (child)
        forget_directory(root, child);
    if (note->outcome.fate == FATE_GONE)
        barriers_disturb(&root->queue.barriers, task->epoch);
    if (note->outcome.fate == FATE_LINKED)
        merge_linked_name(task, note);
    else
        merge_outcome(task, task->directory, note->name, &note->outcome);
}

static void mark_unseen(struct directory *directory)
{
    for (struct directory *child = directory->children; child; child = child->next)
        child->seen = false;
    for (struct finding *finding = directory->findings; finding; finding = finding->hh.next)
        finding->seen = finding_is_on_root(finding);
}

static void sweep_unseen(struct root *root, struct directory *directory)
{
    struct directory *child = NULL;
    struct directory *next_child = NULL;
    DL_FOREACH_SAFE (directory->children, child, next_child) {
        if (!child->seen)
            forget_directory(root, child);
    }
    struct finding *finding = NULL;
    struct finding *next_finding = NULL;
    HASH_ITER (hh, directory->findings, finding, next_finding) {
        if (!finding->seen)
            findings_remove(&root->findings, finding);
    }
}

static void merge_entries(struct task *task)
{
    const struct result *result = &task->job.result;
    if (result->listed)
        mark_unseen(task->directory);
    for (const struct note *note = result->entries; note; note = note->next)
        merge_entry(task, note);
    if (result->listed) {
        sweep_unseen(task->root, task->directory);
        index_set_listing(&task->root->index, task->directory, result->listing);
    }
}

/* In a single run no event will tell where it went, but its parent's listing may. */
static void merge_vanished(struct task *task)
{
    struct root *root = task->root;
    struct directory *directory = task->directory;
    struct directory *parent = directory->parent;
    barriers_disturb(&root->queue.barriers, task->epoch);
    if (!parent) {
        root->suspect = true;
        return;
    }
    errand_request_entry(&root->queue, parent, directory->name,
                         follow_up(task, LOOK_IF_DIGEST_MOVED));
    findings_remove(&root->findings, findings_find(parent, span_of_text(directory->name)));
    forget_directory(root, directory);
}

static void merge_own_outcome(struct task *task, const struct outcome *outcome)
{
    struct directory *directory = task->directory;
    const struct order *order = &task->job.order;
    unsigned look_left = order->look | (order->names ? LOOK_ENTRIES : 0);
    retry_if_asked(task, directory, NAME_OF_SELF, outcome,
                   task->job.result.postponed ? look_left : 0);
    if (outcome->fate == FATE_RESTLESS)
        return;
    if (directory->parent)
        findings_record(&task->root->findings, directory->parent, directory->name, outcome);
    else
        findings_record(&task->root->findings, directory, NAME_OF_ROOT, outcome);
}

static void merge_root_state(struct task *task, const struct outcome *outcome)
{
    struct root *root = task->root;
    const struct result *result = &task->job.result;
    findings_record(&root->findings, task->directory, NAME_ABOVE_ROOT,
                    result->unreachable ? &result->unreachable->outcome : &OUTCOME_COVERED);
    root->out_of_memory |=
        !reporter_follow_root(&root->reporter, outcome->owner, buffer_span(&result->heritage));
    if (result->first_grant && root->site.policy.model == MODEL_POSIX && !root->site.policy.revoke)
        reporter_post(&root->reporter, &(struct facts){.type = DSH_EVENT_FIRST_GRANT});

    if (result->no_principal && !root->waiting) {
        root->ready = false;
        reporter_post(&root->reporter, &(struct facts){.type = DSH_EVENT_WAITING});
    } else if (!result->no_principal && root->waiting) {
        milestone_add(root, BARRIER_READY);
    }
    root->waiting = result->no_principal;
}

static void merge_contents(struct task *task)
{
    struct root *root = task->root;
    struct directory *directory = task->directory;
    const struct result *result = &task->job.result;
    bool replaced = !same_object(directory->id, result->id);
    directory->id = result->id;
    root->out_of_memory |= !index_set_heritage(directory, buffer_span(&result->heritage));
    if (replaced || !directory->heritage)
        forget_contents(root, directory);
    if (!directory->heritage)
        return;

    struct departure *departure = NULL;
    HASH_FIND(hh, root->departures, &result->id, sizeof result->id, departure);
    if (departure) {
        HASH_DELETE(hh, root->departures, departure);
        free(departure);
    }
    merge_entries(task);
}

static void look_at_ancestors(struct task *task)
{
    struct request request = {
        .hint.causes = CAUSE_EVENT, .priority = PRIORITY_EVENT, .epoch = task->epoch};
    for (struct directory *above = task->directory->parent; above; above = above->parent)
        errand_request(&task->root->queue, above, request);
}

static void merge_directory(struct task *task, const struct outcome *outcome)
{
    struct directory *directory = task->directory;
    if (outcome->fate == FATE_GONE) {
        merge_vanished(task);
        return;
    }
    if (task->job.result.ancestors_changed)
        look_at_ancestors(task);
    merge_own_outcome(task, outcome);
    if (task->job.result.postponed)
        return;
    if (!directory->parent)
        merge_root_state(task, outcome);
    merge_contents(task);
}

static void report_repair(struct task *task, const struct note *note)
{
    struct root *root = task->root;
    const struct order *order = &task->job.order;
    if (!note->outcome.repaired)
        return;
    struct buffer path = {0};
    buffer_append_text(&path, task->group ? order->names->name : buffer_text(&order->path));
    path_append(&path, note->name);
    struct facts facts = {.type = DSH_EVENT_REPAIRED, .path = buffer_text(&path)};
    outbox_post(root->reporter.outbox,
                path.failed ? NULL : reporter_describe(&root->reporter, &facts));
    buffer_free(&path);
}

/* What was written is told even if the directory has been forgotten since. */
static void report_repairs(struct task *task)
{
    const struct result *result = &task->job.result;
    task->root->repaired += result->repaired;
    task->root->labelled_executables += result->labelled_executables;
    if (!task->root->site.report_repairs)
        return;
    if (result->self)
        report_repair(task, result->self);
    for (const struct note *note = result->entries; note; note = note->next)
        report_repair(task, note);
}

void merge_cancelled_task(struct task *task)
{
    report_repairs(task);
    if (task->group)
        links_set_state(&task->root->findings.links, task->group, LINKS_SETTLED);
}

void merge_task(struct task *task)
{
    const struct result *result = &task->job.result;
    report_repairs(task);
    task->root->out_of_memory |= result->out_of_memory;
    if (task->group) {
        merge_link_task(task);
        return;
    }
    if (task->directory && result->self)
        merge_directory(task, &result->self->outcome);
    else
        barriers_disturb(&task->root->queue.barriers, task->epoch);
    merge_watch(task);
}
