/* Makes the job for a batch of groups, and gives its outcomes to their names. */
#include "base/path.h"
#include "engine/scan/timing.h"
#include "engine/tree/links/search.h"

#include <assert.h>

static uint32_t in_milliseconds(uint64_t time)
{
    return (uint32_t)(time / MILLISECOND) | 1;
}

static struct hint hint_for(const struct links *links, const struct link_group *group)
{
    struct hint hint = {.causes = group->causes};
    if (group->retried_since != 0) {
        uint64_t now = scan_now(context_of(links));
        hint.since = now - (uint64_t)(in_milliseconds(now) - group->retried_since) * MILLISECOND;
    }
    return hint;
}

static void add_path(struct links_input *in, const char *path, struct object_id folder)
{
    string_list_append(&in->paths, path);
    buffer_append(&in->folders, span_of(&folder, sizeof folder));
    in->files[in->count - 1].name_count++;
}

/* `path` is room to work in. */
static void add_to_job(const struct links *links, struct links_input *in,
                       const struct link_group *group, struct buffer *path)
{
    in->files[in->count++] =
        (struct linked_file){.id = group->id,
                             .hint = hint_for(links, group),
                             .ctime = group->is_pinned ? group->ctime : 0,
                             .is_pinned = group->is_pinned && group->name_count == group->links,
                             .was_searched_for = !group->wants_search};
    for (const struct finding *name = group->names; name; name = name->next) {
        buffer_clear(path);
        index_path(name->directory, name->name, path);
        in->paths.failed |= path->failed;
        add_path(in, buffer_text(path), name->directory->id);
    }
    const struct buffer *covered = group->is_pinned ? NULL : group->covered_paths;
    for (const char *text = NULL; covered && (text = string_list_next(covered, text));) {
        const struct directory *directory = index_find_parent(links->index, text);
        const struct finding *known =
            directory ? findings_find(directory, span_of_text(path_last_name(text))) : NULL;
        if (!known || known->group != group)
            add_path(in, text, (struct object_id){0});
    }
}

/* False if no group of the batch has a name left, or memory ran out. */
static bool fill_job(const struct links *links, struct job *job, const struct link_group *batch)
{
    struct links_input *in = &job->links.in;
    const struct link_group *group = NULL;
    struct buffer path = {0};
    size_t count = 0;
    DL_COUNT(batch, group, count);
    job->kind = batch->asks_volume ? JOB_LINK_NAMES : JOB_LINKED_FILE;
    in->searched_since = links->searched_since;
    in->files = malloc(count * sizeof *in->files);
    for (group = batch; group && in->files; group = group->next) {
        if (group->names)
            add_to_job(links, in, group, &path);
    }
    buffer_free(&path);
    return scan_allocated(job->context, in->files && !in->paths.failed && !in->folders.failed) &&
           in->count > 0;
}

struct job *links_take_job(struct links *links)
{
    struct job *job = NULL;
    for (struct link_group *batch; (batch = pending_take_group(links->pending, &job));) {
        bool is_filled = job && fill_job(links, job, batch);
        struct link_group *group = NULL;
        struct link_group *next = NULL;
        DL_FOREACH_SAFE (batch, group, next) {
            assert(group->state == GROUP_QUEUED);
            if (is_filled && group->names) {
                group->changed = false;
                group_set_state(links, group, GROUP_RUNNING);
            } else {
                /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the batch has the group */
                DL_DELETE(batch, group);
                group->unfinished = true;
                group_set_state(links, group, GROUP_SETTLED);
            }
        }
        if (is_filled) {
            job->origin.group = batch;
            return job;
        }
        if (job)
            pending_finish(links->pending, job);
    }
    return NULL;
}

/* The volume's names only say where to look: each joins the group as any other, if it is met there.
 */
static void merge_names_from_volume(struct links *links, const struct job *job,
                                    struct link_group *group)
{
    for (const char *path = NULL; (path = string_list_next(&job->links.out.paths, path));) {
        struct directory *directory = index_find_parent(links->index, path);
        if (directory && directory->heritage)
            pending_add_entry(links->pending, directory, path_last_name(path),
                              request_after(job, 0));
    }
    group->asks_volume = false;
    group->wants_search = group->volume_failed = !job->links.out.listed;
}

static void merge_into_name(struct links *links, const struct job *job, struct finding *finding,
                            const struct outcome *outcome)
{
    struct directory *directory = finding->directory;
    char name[NAME_MAX_SIZE];
    (void)path_copy_name(span_of_text(finding->name), name, sizeof name);
    pending_retry_if_asked(links->pending, directory, name, outcome, request_after(job, 0));
    if (outcome->kind == RESULT_LINKED) {
        findings_announce(links->findings, finding);
    } else if (outcome->kind != RESULT_RETRY) {
        links_remove_finding(links, finding);
        findings_record(links->findings, directory, name, outcome);
    }
}

/*
 * Whether a write to a hard-linked file may have left another of its names without the grant: an
 * allowed name of a private file, or any other name of a denied one. Such a name needed no write,
 * so it is in no group, and must be sought to be reported.
 */
static bool uncovers_other_names(const struct job *job, const struct outcome *outcome)
{
    bool may_be_allowed = !path_rules_are_empty(&job->context->allowances);
    return outcome->repaired && ((outcome->flags & FINDING_IN_DENIED_PLACE) ||
                                 (outcome->finding == DSH_REASON_PRIVATE && may_be_allowed));
}

/* An outcome is not believed if the group's names have changed since the job was made. */
static void merge_outcome(struct links *links, const struct job *job, struct link_group *group,
                          const struct entry_result *self)
{
    bool is_retried = self && self->outcome.kind == RESULT_RETRY;
    if (!is_retried || group->retried_since == 0)
        group->retried_since = is_retried ? in_milliseconds(self->outcome.hint.since) : 0;
    group->unfinished = is_retried || !self;
    group_unpin(group);
    group->wants_search |= is_retried && job->context->writes_shared_links;
    if (self && !has_all_names(group) && uncovers_other_names(job, &self->outcome))
        search_seek_names(links, group->id, job->origin.epoch);
    struct finding *name = NULL;
    struct finding *next = NULL;
    if (self && !group->changed) {
        DL_FOREACH_SAFE (group->names, name, next)
            merge_into_name(links, job, name, &self->outcome);
    }
}

void links_merge(struct links *links, struct job *job)
{
    const struct entry_result *result = job->links.out.files;
    struct link_group *group = NULL;
    struct link_group *next = NULL;
    DL_FOREACH_SAFE (job->origin.group, group, next) {
        assert(group->state == GROUP_RUNNING);
        if (job->context->cancelled) {
            group_set_state(links, group, GROUP_SETTLED);
            continue;
        }
        bool needs_settling = job->kind == JOB_LINK_NAMES || group->changed;
        if (job->kind == JOB_LINK_NAMES)
            merge_names_from_volume(links, job, group);
        else
            merge_outcome(links, job, group, result);
        result = result ? result->next : NULL;
        group->epoch = job->origin.epoch;
        group_set_state(links, group, needs_settling ? GROUP_UNSETTLED : GROUP_SETTLED);
    }
}
