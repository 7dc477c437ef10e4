#include "engine/core.h"

#include "engine/report/error.h"
#include "engine/root/cache.h"
#include "engine/scope/path.h"
#include "engine/setup/setup.h"

static enum dsh_status focus_on(struct core *core, const char *path, struct dsh_error *error)
{
    const char *relative = NULL;
    struct root *root = core_root_of(core, path, &relative);
    if (!root)
        return fail_with(error, DSH_BAD_OPTIONS,
                         "%q is outside the root %q; name its workspace as the root", path,
                         core->roots->site.native_path);
    root->focus = relative;
    return DSH_OK;
}

enum dsh_status core_open(struct core *core, const struct dsh_options *options,
                          const struct core_host *host, struct dsh_error *error)
{
    core->worker = calloc(1, sizeof *core->worker);
    int result = core->worker ? outbox_open(options->mode == DSH_WATCH, &core->outbox) : UV_ENOMEM;
    if (result < 0)
        return fail_to_start(error, result);

    enum dsh_status status = setup_find_state(options, &core->state, error);
    struct setup setup = {
        options, host->backend, core->outbox, core->worker, buffer_text(&core->state), error};
    if (status == DSH_OK)
        status = setup_roots(&setup, &core->roots);
    if (status == DSH_OK && host->focus)
        status = focus_on(core, host->focus, error);
    if (status != DSH_OK)
        return status;

    for (struct root *root = core->roots; root && result == 0; root = root->next) {
        /* With a focus, the other roots are of no interest. */
        if (host->focus && !root->focus)
            root->focus = "";
        result = root_start(root);
    }
    if (result == 0)
        result = pool_open(host->threads, host->wake, host->context, &core->pool);
    return result < 0 ? fail_to_start(error, result) : DSH_OK;
}

static void finish_all(struct job *jobs, void (*take_result)(struct task *task))
{
    while (jobs) {
        struct task *task = (struct task *)jobs;
        jobs = jobs->next;
        take_result(task);
        task_free(task);
    }
}

/* The roots take turns, so that a storm in one does not starve the others. */
static void dispatch(struct core *core, enum priority priority)
{
    for (bool more = true; more && pool_wants_work(core->pool, priority == PRIORITY_EVENT);) {
        more = false;
        for (struct root *root = core->roots; root; root = root->next) {
            struct task *task = task_take(root, priority);
            if (task)
                pool_submit(core->pool, &task->job);
            more |= task != NULL;
        }
    }
}

static uint64_t advance_all(struct core *core)
{
    uint64_t deadline = UINT64_MAX;
    for (struct root *root = core->roots; root; root = root->next) {
        uint64_t due = root_advance(root);
        deadline = due < deadline ? due : deadline;
    }
    return deadline;
}

/*
 * Taking an errand can fail or come to nothing, and so complete a barrier with no job to wake us.
 */
static bool is_stalled(const struct core *core)
{
    for (const struct root *root = core->roots; root; root = root->next) {
        const struct barrier *first = root->queue.barriers.list;
        if ((first && first->holds == 0) ||
            (root_has_failed(root) && !root->failure_reported && !root->lost))
            return true;
    }
    return false;
}

uint64_t core_step(struct core *core)
{
    /* Changes come between: a job that found a directory gone must not beat the news of why. */
    struct job *finished = pool_collect(core->pool);
    for (struct root *root = core->roots; root; root = root->next)
        root_take_changes(root);
    finish_all(finished, merge_task);

    uint64_t deadline = UINT64_MAX;
    do {
        deadline = advance_all(core);
        for (enum priority priority = 0; priority < PRIORITY_COUNT; priority++)
            dispatch(core, priority);
    } while (is_stalled(core));
    outbox_deliver(core->outbox);
    return deadline;
}

struct root *core_root_of(const struct core *core, const char *path, const char **relative)
{
    struct root *innermost = NULL;
    for (struct root *root = core->roots; root; root = root->next) {
        const char *below = path_below(root->site.path, path);
        if (below && (!innermost || below > *relative)) {
            innermost = root;
            *relative = below;
        }
    }
    return innermost;
}

void core_request(struct root *root, struct barrier *barrier)
{
    root->suspect |= root->lost; /* it may be back */
    DL_APPEND(root->queue.barriers.list, barrier);
}

void core_withdraw(struct root *root, struct barrier *barrier)
{
    if (!barrier->finished)
        DL_DELETE(root->queue.barriers.list, barrier);
}

struct dsh_stats core_stats(const struct core *core)
{
    if (!core->pool)
        return core->totals;
    struct dsh_stats stats = {.size = sizeof stats, .dropped_events = outbox_dropped(core->outbox)};
    for (const struct root *root = core->roots; root; root = root->next) {
        stats.objects += root->index.entries + (root->index.top != NULL);
        stats.repaired += root->repaired;
        stats.unverified_roots += root->unverified;
        stats.withheld += root->findings.withheld;
        stats.gaps += root->findings.gaps;
        stats.labelled_executables += root->labelled_executables;
    }
    return stats;
}

void core_stop(struct core *core)
{
    if (core->pool) {
        for (struct root *root = core->roots; root; root = root->next)
            root->site.cancelled = true;
        finish_all(pool_close(core->pool), merge_cancelled_task);
        for (struct root *root = core->roots; root; root = root->next) {
            root_recount(root);
            cache_save(root);
        }
        core->totals = core_stats(core);
        core->pool = NULL;
    }
    for (struct root *root = core->roots; root; root = root->next)
        root_release(root);
    if (core->outbox)
        outbox_close(core->outbox);
}

void core_close(struct core *core)
{
    core_stop(core);
    while (core->roots) {
        struct root *root = core->roots;
        core->roots = root->next;
        root_free(root);
    }
    if (core->worker)
        worker_release(core->worker);
    free(core->worker);
    outbox_free(core->outbox);
    buffer_free(&core->state);
}
