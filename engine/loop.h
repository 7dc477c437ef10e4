/*
 * The engine without its thread or its clock. Whoever owns the loop calls loop_step() when woken:
 * thread.c does, and tests step it by hand. One step is:
 *
 *   1. Take the watchers' changes, which become pending work.        changes.c, tree/pending/
 *   2. Merge the jobs that workers have finished.                    merge.c
 *   3. Follow the registry, and advance each root and its barriers.  roots.c, root.c
 *   4. Hand pending work to the workers, most urgent first.          scan/pool.c, scan/walk.c
 *   5. Deliver the events of all that to the host.                   report/event_queue.c
 */
#pragma once

#include "engine/roots.h"
#include "engine/scan/pool.h"

/* Starts zeroed. */
struct loop {
    struct config config;
    struct roots roots;
    struct event_queue *events;
    struct pool *pool; /* NULL once it has stopped */
    struct worker *worker;
    struct appender *appender;
    struct watchers *watchers;
    struct dsh_stats totals; /* once it has stopped */

    bool waits_for_reader;       /* a single run that pauses until its events are read */
    void (*wake)(void *context); /* the host's */
    void *host_context;
};

struct loop_host {
    const struct backend *backend;
    unsigned threads;            /* 0 runs one job in each step */
    void (*wake)(void *context); /* from any thread: step again */
    void *context;
    struct watchers *watchers; /* those that the backend opens; NULL if they need no gathering */
    bool never_lists; /* nothing is walked, and only the paths that are asked for are judged */
};

/* Checks the options and opens every root, writing nothing. Call loop_close() in any case. */
enum dsh_status loop_open(struct loop *loop, const struct dsh_options *options,
                          const struct loop_host *host, struct dsh_error *error);

/* Returns when to step next even if not woken, by the backend's clock, or UINT64_MAX. */
uint64_t loop_step(struct loop *loop);

struct dsh_stats loop_stats(const struct loop *loop);

/* As dsh_get_report(), for one root or with NULL for all. NULL if memory ran out. */
struct dsh_report *loop_report(struct loop *loop, struct root *only, uint64_t since,
                               size_t most_findings);

static inline bool loop_has_stopped(const struct loop *loop)
{
    return !loop->pool;
}

/* Ends all work and closes the roots. Events and totals stay. */
void loop_stop(struct loop *loop);
void loop_close(struct loop *loop);
