#include "engine/root/root.h"

#include "engine/scan/inspect.h"
#include "engine/scope/path.h"

#include <stdio.h>

void ensure_request(struct root *root, const char *path)
{
    struct request request = {.hint.causes = CAUSE_EVENT | CAUSE_ATTRIBUTES,
                              .priority = PRIORITY_EVENT,
                              .epoch = root->queue.barriers.epoch};
    for (struct directory *directory = root->index.top; directory;) {
        struct span name = path_take_name(&path);
        struct directory *child = index_find(&root->index, directory, name);
        request.look = name.size == 0 ? LOOK_DEEP : 0;
        errand_request(&root->queue, directory, request);
        if (!child && name.size > 0) {
            char text[NAME_MAX_SIZE];
            (void)snprintf(text, sizeof text, "%.*s", (int)name.size, (const char *)name.data);
            errand_request_entry(&root->queue, directory, text, request);
        }
        directory = child;
    }
}

/* An ancestor's finding counts only if the walk stopped there. `*path` is left as what lies below.
 */
static const struct finding *find_cause(const struct root *root, const char **path)
{
    const struct directory *directory = root->index.top;
    const struct finding *above = findings_find(directory, span_of_text(NAME_ABOVE_ROOT));
    const struct finding *finding = findings_find(directory, span_of_text(NAME_OF_ROOT));
    while (**path && directory && directory->heritage) {
        struct span name = path_take_name(path);
        finding = findings_find(directory, name);
        directory = index_find(&root->index, directory, name);
    }
    return above ? above : finding;
}

/* Reads the object as though it lay in the root itself, where nothing holds the grant back. */
static int look_at(struct root *root, const char *path, struct sight *sight)
{
    struct volume *volume = root->site.volume;
    struct subject subject = {.path = path, .inherited = heritage_span(root->index.top->heritage)};
    int result = volume->ops->open(volume, NULL, path, false, &subject.handle);
    *sight = (struct sight){0};
    if (result < 0)
        return result;
    result = volume->ops->stat(volume, subject.handle, &sight->stat);
    subject.is_directory = sight->stat.kind != KIND_FILE;
    if (result == 0 && subject.inherited.size > 0)
        result = inspect(root->worker, &root->site, &subject, sight);
    volume->ops->close(volume, subject.handle);
    return result;
}

/* NT needs no right to pass through a folder. On POSIX, a private one shuts the sandbox out. */
static bool can_pass(const struct site *site, const struct finding *ancestor)
{
    return site->policy.model == MODEL_NT || ancestor->reason != DSH_REASON_PRIVATE;
}

static const char *verdict_on(const struct site *site, const struct object_stat *stat)
{
    if (stat->kind == KIND_OTHER)
        return "This is neither a file nor a folder, so it is passed over and needs no grant.";
    if (site->policy.model == MODEL_POSIX && !(stat->mode & 0200))
        return "The sandbox cannot write this: it has the owner's rights, and those are read-only.";
    return "The sandbox can write this: it has the workspace's grant, and nothing overrides that.";
}

static void add_to_series(void *series, const char *item)
{
    buffer_append_text(series, ((struct buffer *)series)->size > 0 ? ", " : "");
    buffer_append_text(series, item);
}

struct dsh_event *ensure_answer(struct root *root, const char *path)
{
    struct sight sight;
    int result = look_at(root, path, &sight);
    const char *below_cause = path;
    const struct finding *cause = find_cause(root, &below_cause);
    if (cause) {
        bool has_grant = sight.recalled.plan && sight.recalled.plan->has_grant;
        return finding_event(&root->reporter, cause,
                             *below_cause && has_grant && can_pass(&root->site, cause));
    }

    struct facts facts = {.type = DSH_EVENT_FINDING, .reason = DSH_REASON_IO_ERROR, .path = path};

    if (result < 0) {
        facts.detail = error_text(result);
        return reporter_describe(&root->reporter, &facts);
    }
    struct buffer principals = {0};
    if (root->index.top->heritage && !root->site.policy.revoke)
        plan_visit_principals(root->site.policy.model, heritage_span(root->index.top->heritage),
                              add_to_series, &principals);
    facts = (struct facts){.type = DSH_EVENT_COVERED,
                           .path = path,
                           .message = verdict_on(&root->site, &sight.stat),
                           .detail = buffer_text(&principals)};
    struct dsh_event *answer =
        principals.failed ? NULL : reporter_describe(&root->reporter, &facts);
    buffer_free(&principals);
    return answer;
}
