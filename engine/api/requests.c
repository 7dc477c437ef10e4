/* The public calls that hand a request to the engine's thread and wait for it. */
#include "engine/report/error.h"
#include "engine/thread.h"
#include "store/resolve.h"

static enum dsh_status check_size(const struct dsh_options *options, struct dsh_error *error)
{
    if (options->size != sizeof *options)
        return fail_with(error, DSH_BAD_OPTIONS,
                         "the options' size is not one that this library knows");
    return DSH_OK;
}

enum dsh_status dsh_start(const struct dsh_options *options, dsh_engine **engine,
                          struct dsh_error *error)
{
    *engine = NULL;
    enum dsh_status status = check_size(options, error);
    return status == DSH_OK ? engine_start(options, NULL, engine, error) : status;
}

const char *dsh_root(dsh_engine *engine, size_t index)
{
    const struct root *root = engine->core.roots;
    for (; root && index > 0; index--)
        root = root->next;
    return root ? root->site.native_path : NULL;
}

enum dsh_status dsh_next_event(dsh_engine *engine, int timeout_ms, struct dsh_event **event)
{
    return outbox_take(engine->core.outbox, timeout_ms, event);
}

void dsh_get_stats(dsh_engine *engine, struct dsh_stats *stats)
{
    uv_mutex_lock(&engine->monitor.lock);
    struct dsh_stats current = core_stats(&engine->core);
    uv_mutex_unlock(&engine->monitor.lock);
    current.size = stats->size < sizeof current ? stats->size : sizeof current;
    memcpy(stats, &current, current.size);
}

static enum dsh_status await(dsh_engine *engine, struct root *root, struct barrier *barrier,
                             uint64_t deadline, struct dsh_error *error)
{
    barrier->status = DSH_STOPPED;
    barrier->problem = "the engine has stopped";
    uv_mutex_lock(&engine->monitor.lock);
    if (!engine->stopping) {
        barrier->status = DSH_TIMEOUT;
        barrier->problem = "the time ran out";
        core_request(root, barrier);
        engine_wake(engine);
        while (!barrier->finished && monitor_wait(&engine->monitor, deadline))
            continue;
        core_withdraw(root, barrier);
    }
    uv_mutex_unlock(&engine->monitor.lock);
    if (barrier->status == DSH_OK)
        return DSH_OK;
    return fail_with(error, barrier->status, "%q is not known to be covered: %s",
                     root->site.native_path, barrier->problem);
}

static enum dsh_status sync_root(dsh_engine *engine, struct root *root, uint64_t deadline,
                                 struct dsh_error *error)
{
    struct barrier barrier = {.kind = BARRIER_SYNC};
    return await(engine, root, &barrier, deadline, error);
}

/* A root that has failed does not keep the others from being waited for. */
static enum dsh_status sync_all(dsh_engine *engine, uint64_t deadline, struct dsh_error *error)
{
    enum dsh_status first = DSH_OK;
    for (struct root *root = engine->core.roots; root; root = root->next) {
        enum dsh_status status = sync_root(engine, root, deadline, first == DSH_OK ? error : NULL);
        first = first == DSH_OK ? status : first;
    }
    return first;
}

static struct root *root_at(dsh_engine *engine, const char *canonical)
{
    const char *below = NULL;
    struct root *root = core_root_of(&engine->core, canonical, &below);
    return root && *below == '\0' ? root : NULL;
}

enum dsh_status dsh_sync(dsh_engine *engine, const char *root, int timeout_ms,
                         struct dsh_error *error)
{
    uint64_t deadline = deadline_after(timeout_ms);
    if (!root)
        return sync_all(engine, deadline, error);
    struct buffer canonical = {0};
    struct root *found = engine->core.roots;
    while (found && strcmp(found->site.native_path, root) != 0) /* it may be lost */
        found = found->next;
    if (!found && resolve_path(root, &canonical) == 0)
        found = root_at(engine, buffer_text(&canonical));
    buffer_free(&canonical);
    if (!found)
        return fail_with(error, DSH_BAD_OPTIONS, "%q is not one of the engine's roots", root);
    return sync_root(engine, found, deadline, error);
}

static enum dsh_status resolve_argument(const char *path, struct buffer *canonical,
                                        struct dsh_error *error)
{
    int result = resolve_path(path, canonical);
    if (result == 0)
        return DSH_OK;
    return fail_with(error, result == UV_ENOMEM ? DSH_FAILED : DSH_BAD_OPTIONS,
                     "cannot look at %q: %s", path, error_text(result));
}

static enum dsh_status answer_for(dsh_engine *engine, const char *canonical, uint64_t deadline,
                                  struct dsh_event **answer, struct dsh_error *error)
{
    struct barrier barrier = {.kind = BARRIER_SYNC};
    struct root *root = core_root_of(&engine->core, canonical, &barrier.path);
    if (!root)
        return fail_with(error, DSH_BAD_OPTIONS, "%q is outside every root", canonical);
    enum dsh_status status = await(engine, root, &barrier, deadline, error);
    *answer = barrier.answer;
    return status;
}

enum dsh_status dsh_ensure(dsh_engine *engine, const char *path, int timeout_ms,
                           struct dsh_event **answer, struct dsh_error *error)
{
    uint64_t deadline = deadline_after(timeout_ms);
    struct buffer canonical = {0};
    *answer = NULL;
    enum dsh_status status = resolve_argument(path, &canonical, error);
    if (status == DSH_OK)
        status = answer_for(engine, buffer_text(&canonical), deadline, answer, error);
    buffer_free(&canonical);
    return status;
}

enum dsh_status dsh_explain(const struct dsh_options *options, const char *path,
                            struct dsh_event **answer, struct dsh_error *error)
{
    struct buffer canonical = {0};
    dsh_engine *engine = NULL;
    *answer = NULL;
    enum dsh_status status = check_size(options, error);
    if (status == DSH_OK)
        status = resolve_argument(path, &canonical, error);
    if (status == DSH_OK) {
        struct dsh_options checking = *options;
        checking.mode = DSH_CHECK;
        checking.no_cache = true;
        status = engine_start(&checking, buffer_text(&canonical), &engine, error);
    }
    if (status == DSH_OK)
        status = answer_for(engine, buffer_text(&canonical), UINT64_MAX, answer, error);
    dsh_free(engine);
    buffer_free(&canonical);
    return status;
}
