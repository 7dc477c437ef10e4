#include "engine/loop.h"

#include "base/language.h"
#include "engine/leaving.h"
#include "engine/logging.h"
#include "engine/nesting.h"
#include "engine/remembered.h"
#include "store/registry/absence.h"

#define FOR_EACH_ROOT(each, loop)                                                                  \
    for (struct root * (each) = (loop)->roots.set.first; (each); (each) = (each)->next)

#define FOR_EACH_AWAKE_ROOT(each, loop)                                                            \
    for (struct root * (each) = (loop)->roots.set.awake; (each); (each) = (each)->next_awake)

/* A single run that would find nothing fails. A watch says so, and waits for it to appear. */
static enum dsh_status check_presence(struct loop *loop, const struct dsh_options *options,
                                      struct dsh_error *error)
{
    const struct dsh_registry registry = {sizeof registry, options->state_dir, options->registry,
                                          options->follow_dsh};
    struct dsh_error absence;
    enum dsh_status status = registry_check_presence(&registry, &absence);
    if (status == DSH_OK && loop->config.lists_workspaces)
        status = workspace_list_check_presence(&absence);
    if (status == DSH_OK)
        return DSH_OK;
    if (status != DSH_BAD_REGISTRY || options->mode != DSH_WATCH)
        return fail_with(error, status, "%s", absence.message);
    event_queue_post(
        loop->events,
        describe_file(
            DSH_EVENT_WARNING, "",
            TR("Nothing was found there yet. The watch takes it up as soon as it appears.",
               "那里目前什么也没有。一旦出现，监视就会开始处理。"),
            absence.message));
    return DSH_OK;
}

enum dsh_status loop_open(struct loop *loop, const struct dsh_options *options,
                          const struct loop_host *host, struct dsh_error *error)
{
    loop->watchers = host->watchers;
    loop->worker = calloc(1, sizeof *loop->worker);
    int result =
        loop->worker ? event_queue_open(options->mode == DSH_WATCH, &loop->events) : UV_ENOMEM;
    if (result == 0)
        result = appender_new(&loop->appender);
    if (result < 0)
        return fail_to_start(error, result);

    loop->roots = (struct roots){.set = {.config = &loop->config,
                                         .events = loop->events,
                                         .worker = loop->worker,
                                         .appender = loop->appender}};
    enum dsh_status status = config_init(&loop->config, options, host->backend, error);
    if (status == DSH_OK)
        status = check_presence(loop, options, error);
    if (status == DSH_OK)
        status = roots_open(&loop->roots, options->roots, error);
    if (status != DSH_OK)
        return status;
    loop->config.save = false; /* --save is for the roots of the start alone */
    FOR_EACH_ROOT (root, loop)
        root->tree.pending.never_lists = host->never_lists;
    loop->waits_for_reader = options->waits_for_reader && options->mode != DSH_WATCH;
    loop->wake = host->wake;
    loop->host_context = host->context;
    result = pool_open(host->threads, host->wake, host->context, &loop->pool);
    return result < 0 ? fail_to_start(error, result) : DSH_OK;
}

static void finish_jobs(struct loop *loop, struct job *jobs)
{
    while (jobs) {
        struct job *job = jobs;
        jobs = jobs->next;
        if (job->kind == JOB_DIRECTORY && job->directory.out.foretold.size > 0)
            nesting_foretell(loop->roots.set.first, job->origin.root,
                             buffer_span(&job->directory.out.foretold));
        root_finish_job(job->origin.root, job);
    }
}

static void wake_roots(struct loop *loop)
{
    const struct backend *backend = loop->config.backend;
    uint64_t now = backend->now(backend->context);
    FOR_EACH_ROOT (root, loop) {
        struct watcher *watcher = root->context.watcher;
        if (root->due <= now ||
            (watcher && (!watcher->ops->needs_draining || watcher->ops->needs_draining(watcher))))
            root_wake(root);
    }
}

static void let_roots_rest(struct loop *loop)
{
    struct root *root = NULL;
    struct root *next = NULL;
    DL_FOREACH_SAFE2 (loop->roots.set.awake, root, next, next_awake) {
        if (root->tree.pending.jobs == 0 && !root->tree.pending.barriers.list &&
            !root->was_passed_over)
            root_rest(root);
    }
}

static uint64_t advance_roots(struct loop *loop)
{
    uint64_t deadline = roots_advance(&loop->roots);
    FOR_EACH_AWAKE_ROOT (root, loop) {
        root->was_passed_over = false;
        root->due = root_advance(root);
    }
    FOR_EACH_ROOT (root, loop)
        deadline = root->due < deadline ? root->due : deadline;
    if (nesting_is_outdated(loop->roots.set.first))
        nesting_update(loop->roots.set.first);
    return deadline;
}

static enum lane lane_for(const struct root *root, enum priority priority)
{
    if (priority <= PRIORITY_EVENT)
        return priority == PRIORITY_AWAITED ? LANE_AWAITED : LANE_URGENT;
    return priority == PRIORITY_BACKGROUND && root_is_watching(root) &&
                   root->state == ROOT_VERIFYING
               ? LANE_IDLE
               : LANE_USUAL;
}

/*
 * Returns whether a job was handed to the workers. No root goes on while a retired one still has
 * jobs, whose writes could undo the work of its successor.
 */
static bool dispatch_one(struct loop *loop, struct root *root, enum priority priority)
{
    enum lane lane = lane_for(root, priority);
    if (loop->roots.set.retired || !pool_wants_work(loop->pool, lane) || nesting_holds_back(root) ||
        leaving_holds_jobs_back(root)) {
        root->was_passed_over = true;
        return false;
    }
    /* A barrier may wait for it, so it goes ahead of work that may never run out. */
    struct job *job = priority == PRIORITY_WALK ? leaving_take_job(root) : NULL;
    if (!job)
        job = pending_take(&root->tree.pending, priority);
    if (!job && priority == PRIORITY_RECHECK)
        job = links_take_job(&root->tree.links);
    if (!job)
        return false;
    job->origin.root = root;
    job->lane = lane;
    pool_submit(loop->pool, job);
    return true;
}

/*
 * The roots take turns, so that a storm in one does not starve the others. One that has had a turn
 * goes to the back, and is still there in the next step.
 */
static void dispatch(struct loop *loop, enum priority priority)
{
    struct root_set *set = &loop->roots.set;
    struct root *turns = set->awake;
    set->awake = NULL;
    for (struct root *root; (root = turns);) {
        DL_DELETE2(turns, root, prev_awake, next_awake);
        if (dispatch_one(loop, root, priority))
            DL_APPEND2(turns, root, prev_awake, next_awake);
        else
            DL_APPEND2(set->awake, root, prev_awake, next_awake);
    }
}

static bool is_stalled(const struct loop *loop)
{
    FOR_EACH_AWAKE_ROOT (root, loop) {
        if (root_is_stalled(root))
            return true;
    }
    return false;
}

/* A host that waits for a sync reads no event meanwhile. */
static bool must_wait_for_reader(struct loop *loop)
{
    if (!loop->waits_for_reader ||
        !event_queue_asks_for_pause(loop->events, loop->wake, loop->host_context))
        return false;
    FOR_EACH_ROOT (root, loop) {
        if (barriers_include(&root->tree.pending.barriers, BARRIER_SYNC))
            return false;
    }
    return true;
}

uint64_t loop_step(struct loop *loop)
{
    /* Changes come between: a job that found a directory gone must not beat the news of why. */
    struct job *finished = pool_collect(loop->pool);
    if (loop->watchers)
        watchers_gather(loop->watchers);
    wake_roots(loop);
    FOR_EACH_AWAKE_ROOT (root, loop)
        root_take_changes(root);
    for (struct root *root = loop->roots.set.retired; root; root = root->next)
        root_take_changes(root);
    finish_jobs(loop, finished);
    pool_set_paused(loop->pool, must_wait_for_reader(loop));

    uint64_t deadline = UINT64_MAX;
    do {
        deadline = advance_roots(loop);
        for (enum priority priority = 0; priority < PRIORITY_COUNT; priority++)
            dispatch(loop, priority);
    } while (is_stalled(loop));
    FOR_EACH_AWAKE_ROOT (root, loop) {
        pending_close_parents(&root->tree.pending);
        logging_end_step(root);
    }
    let_roots_rest(loop);
    while (event_queue_wants_deferred(loop->events, loop->wake, loop->host_context)) {
        FOR_EACH_ROOT (root, loop)
            findings_tell_deferred(&root->tree.findings, &root->tree.index);
    }
    event_queue_deliver(loop->events);
    return deadline;
}

struct dsh_stats loop_stats(const struct loop *loop)
{
    if (loop_has_stopped(loop))
        return loop->totals;
    struct dsh_stats stats = {.repaired = loop->roots.set.repaired,
                              .labelled_executables = loop->roots.set.labelled_executables,
                              .dropped_events = event_queue_dropped(loop->events)};
    FOR_EACH_ROOT (root, loop) {
        const struct tree *tree = &root->tree;
        stats.objects += tree->index.entries + (tree->index.top && !nesting_top_is_counted(root));
        stats.unverified_roots += root->cache.is_unverified;
        stats.withheld += tree->findings.withheld;
        stats.repaired_findings += tree->findings.repaired;
        stats.gaps += tree->findings.gaps;
    }
    return stats;
}

static uint64_t count_since(uint64_t count, uint64_t since)
{
    return count > since ? count - since : 0;
}

/* A mark is a count of repairs: one root's own, or for all roots the engine's. */
struct dsh_report *loop_report(struct loop *loop, struct root *only, uint64_t since,
                               size_t most_findings)
{
    size_t count = 0;
    FOR_EACH_ROOT (root, loop)
        count++;
    struct report_part *parts = calloc(count + 1, sizeof *parts);
    if (!parts)
        return NULL;
    uint64_t mark = only ? only->repairs.count : loop->roots.set.repaired;
    uint64_t since_syncs = 0;
    count = 0;
    FOR_EACH_ROOT (root, loop) {
        const struct repairs *repairs = &root->repairs;
        if (only && root != only)
            continue;
        uint64_t since_sync = count_since(repairs->count, repairs->count_at_sync);
        uint64_t since_mark = only ? count_since(mark, since) : repairs_after(repairs, since);
        since_syncs += since_sync;
        parts[count++] = (struct report_part){&root->tree, repairs,
                                              since == DSH_SINCE_SYNC ? since_sync : since_mark};
    }
    struct dsh_report *report = report_make(parts, count, most_findings);
    if (report) {
        report->mark = mark;
        report->repaired = since == DSH_SINCE_SYNC ? since_syncs : count_since(mark, since);
    }
    free(parts);
    return report;
}

void loop_stop(struct loop *loop)
{
    if (!loop_has_stopped(loop)) {
        FOR_EACH_ROOT (root, loop)
            root->context.cancelled = true;
        finish_jobs(loop, pool_close(loop->pool));
        FOR_EACH_ROOT (root, loop) {
            tree_recount(&root->tree);
            remembered_store_unfinished(root);
            root_save_cache(root);
        }
        loop->totals = loop_stats(loop);
        FOR_EACH_ROOT (root, loop)
            loop->totals.dropped_events += root->tree.findings.deferred;
        loop->pool = NULL;
    }
    roots_close(&loop->roots);
    if (loop->events)
        event_queue_close(loop->events);
}

void loop_close(struct loop *loop)
{
    loop_stop(loop);
    roots_release(&loop->roots);
    config_release(&loop->config);
    if (loop->worker)
        worker_release(loop->worker);
    free(loop->worker);
    appender_free(loop->appender);
    event_queue_free(loop->events);
}
