#include "engine/root/root.h"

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

/* An ancestor's finding counts only if the walk stopped there. */
static const struct finding *find_cause(const struct root *root, const char *path)
{
    const struct directory *directory = root->index.top;
    const struct finding *above = findings_find(directory, span_of_text(NAME_ABOVE_ROOT));
    const struct finding *finding = findings_find(directory, span_of_text(NAME_OF_ROOT));
    while (*path && directory && directory->heritage) {
        struct span name = path_take_name(&path);
        finding = findings_find(directory, name);
        directory = index_find(&root->index, directory, name);
    }
    return above ? above : finding;
}

static int stat_path(struct volume *volume, const char *path, struct object_stat *stat)
{
    struct handle handle;
    int result = volume->ops->open(volume, NULL, path, false, &handle);
    if (result < 0)
        return result;
    result = volume->ops->stat(volume, handle, stat);
    volume->ops->close(volume, handle);
    return result;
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
    const struct finding *cause = find_cause(root, path);
    if (cause)
        return finding_event(&root->reporter, cause);

    struct object_stat stat;
    struct facts facts = {.type = DSH_EVENT_FINDING, .reason = DSH_REASON_IO_ERROR, .path = path};
    int result = stat_path(root->site.volume, path, &stat);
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
                           .message = verdict_on(&root->site, &stat),
                           .detail = buffer_text(&principals)};
    struct dsh_event *answer =
        principals.failed ? NULL : reporter_describe(&root->reporter, &facts);
    buffer_free(&principals);
    return answer;
}
