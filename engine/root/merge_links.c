#include "engine/root/merge.h"

/* A search walks the whole root, so it is spared for what package managers do: link, then chmod. */
static bool may_have_unmet_names(const struct root *root, const struct outcome *outcome)
{
    /* Nothing reports a link that is made in a directory that is not entered. */
    if (root->focus || (root->ready && root->site.writes_shared_links))
        return true;
    /* A change in place is reported under one name only, and the others were covered till now. */
    unsigned causes = outcome->hint.causes;
    return (causes & CAUSE_ATTRIBUTES) && (outcome->has_grant || !(causes & CAUSE_NEW_NAME));
}

void merge_linked_name(struct task *task, const struct note *note)
{
    struct root *root = task->root;
    const struct outcome *outcome = &note->outcome;
    struct link_group *group =
        findings_record_link(&root->findings, task->directory, note->name, outcome, task->epoch);
    if (!group)
        return;
    if (group->fresh)
        group->wants_search = may_have_unmet_names(root, outcome);
    group->fresh = false;
    group->hint.causes |= outcome->hint.causes;
}

static void merge_into_names(struct task *task, const struct outcome *outcome)
{
    struct finding *name = NULL;
    struct finding *next = NULL;
    DL_FOREACH_SAFE (task->group->names, name, next) {
        if (outcome->fate == FATE_LINKED)
            findings_announce(&task->root->findings, name);
        else
            merge_outcome(task, name->directory, name->name, outcome);
    }
}

void merge_link_task(struct task *task)
{
    struct findings *findings = &task->root->findings;
    struct link_group *group = task->group;
    const struct note *self = task->job.result.self;
    bool outdated = group->changed;
    group->unfinished = self && self->outcome.fate == FATE_RESTLESS;
    group->hint.since = group->unfinished ? self->outcome.hint.since : 0;

    if (self && !outdated)
        merge_into_names(task, &self->outcome);
    group->epoch = task->epoch;
    links_set_state(&findings->links, group, outdated ? LINKS_UNSETTLED : LINKS_SETTLED);
}
