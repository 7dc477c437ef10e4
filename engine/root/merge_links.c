#include "engine/root/merge.h"

void merge_linked_name(struct task *task, const struct note *note)
{
    struct root *root = task->root;
    const struct outcome *outcome = &note->outcome;
    struct link_group *group =
        findings_record_link(&root->findings, task->directory, note->name, outcome, task->epoch);
    if (!group)
        return;
    /*
     * A change in place is reported under one name only, and the others were covered till now. And
     * nothing reports a link that is made in an excluded directory.
     */
    bool may_be_excluded =
        root->ready && root->site.grant_shared_links && root->site.ledger.has_excluded;
    if (group->fresh && group->name_count == 1)
        group->wants_search =
            root->focus || may_be_excluded || (outcome->hint.causes & CAUSE_ATTRIBUTES);
    group->hint.causes |= outcome->hint.causes;
}

void merge_link_task(struct task *task)
{
    struct findings *findings = &task->root->findings;
    struct link_group *group = task->group;
    const struct note *self = task->job.result.self;
    bool outdated = group->changed;
    bool restless = self && self->outcome.fate == FATE_RESTLESS;
    group->hint.since = restless ? self->outcome.hint.since : 0;

    struct finding *name = NULL;
    struct finding *next = NULL;
    DL_FOREACH_SAFE (group->names, name, next) {
        if (!self || outdated)
            break;
        if (self->outcome.fate == FATE_LINKED)
            findings_announce(findings, name);
        else
            merge_outcome(task, name->directory, name->name, &self->outcome);
    }
    group->epoch = task->epoch;
    links_set_state(&findings->links, group, outdated ? LINKS_UNSETTLED : LINKS_SETTLED);
}
