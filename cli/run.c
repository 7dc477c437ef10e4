#include "cli/run.h"

#include "cli/interrupt.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

enum {
    TICK_MS = 100, /* between progress lines, and the pause that ends a burst of events */
    LONGEST_BURST_MS = 2000,
};

/* The library reports milestones for each root; the command, once all roots have got there. */
enum stage {
    STAGE_STARTED,
    STAGE_READY,
    STAGE_VERIFIED, /* or waiting, or lost: nothing more is to be expected */
};

struct root_stage {
    const char *root;
    enum stage stage;
};

struct run {
    const struct command *command;
    dsh_engine *engine;
    struct report report;
    struct root_stage *roots;
    size_t root_count;
    enum stage stage; /* the last that was printed */
    bool settled;     /* the first report is out */
    bool incomplete;
    uint64_t last_tick;
};

static bool is_watching(const struct run *run)
{
    return run->command->engine.mode == DSH_WATCH;
}

static struct dsh_stats stats_of(const struct run *run)
{
    struct dsh_stats stats = {.size = sizeof stats};
    dsh_get_stats(run->engine, &stats);
    return stats;
}

static void print_summary(struct run *run)
{
    struct dsh_stats stats = stats_of(run);
    if (run->command->json) {
        run->incomplete |= !json_print_summary(&stats);
        return;
    }
    report_flush(&run->report);
    if (!run->command->quiet)
        report_summary(&run->report, &stats);
    run->incomplete |= !report_elevation(&run->report, run->engine);
}

static void print_milestone(struct run *run)
{
    if (run->command->json && (is_watching(run) || !run->incomplete)) {
        run->incomplete |=
            !json_print_milestone(run->stage == STAGE_READY ? DSH_EVENT_READY : DSH_EVENT_VERIFIED);
    } else if (run->stage == STAGE_VERIFIED && is_watching(run) && !run->settled) {
        print_summary(run);
        say(run->command->quiet ? "" : "Watching. Press Ctrl+C to stop.\n\n");
    }
    bool ends_at_ready = !is_watching(run) && run->command->engine.quick;
    run->settled |= run->stage == STAGE_VERIFIED || ends_at_ready;
}

static void set_stage(struct run *run, struct root_stage *root, enum stage stage)
{
    enum stage least = STAGE_VERIFIED;
    root->stage = stage;
    for (size_t i = 0; i < run->root_count; i++)
        least = run->roots[i].stage < least ? run->roots[i].stage : least;
    if (least < run->stage)
        run->stage = least;
    while (run->stage < least) {
        run->stage++;
        print_milestone(run);
    }
}

static void follow_stage(struct run *run, enum dsh_event_type type, struct root_stage *root)
{
    bool drops_out = type == DSH_EVENT_WAITING || type == DSH_EVENT_ROOT_LOST;
    if (!is_watching(run) && (drops_out || type == DSH_EVENT_FAILED))
        run->incomplete = drops_out = true;
    if (type == DSH_EVENT_READY && run->settled)
        set_stage(run, root, STAGE_STARTED); /* a root that was waiting or lost has joined */
    if (type == DSH_EVENT_READY || (type == DSH_EVENT_OVERFLOW && run->settled))
        set_stage(run, root, STAGE_READY);
    else if (type == DSH_EVENT_VERIFIED || drops_out)
        set_stage(run, root, STAGE_VERIFIED);
}

static bool is_wanted(const struct run *run, const struct dsh_event *event)
{
    if (event->type == DSH_EVENT_READY || event->type == DSH_EVENT_VERIFIED)
        return false;
    /* For people, the first walk's repairs are a number in its summary. */
    if (event->type == DSH_EVENT_REPAIRED)
        return run->command->json || run->command->verbose || run->settled;
    bool is_warning =
        event->type == DSH_EVENT_FINDING ? event->gap : event->type != DSH_EVENT_FIRST_GRANT;
    return is_warning || !run->command->quiet;
}

static struct root_stage *stage_of(const struct run *run, const char *root)
{
    size_t i = 0;
    while (i + 1 < run->root_count && strcmp(run->roots[i].root, root) != 0)
        i++;
    return &run->roots[i];
}

static void take_event(struct run *run, struct dsh_event *event)
{
    enum dsh_event_type type = event->type;
    struct root_stage *root = stage_of(run, event->root);
    if (is_wanted(run, event) && !run->command->json) {
        run->incomplete |= !report_add(&run->report, event);
    } else {
        run->incomplete |= is_wanted(run, event) && !json_print_event(event);
        dsh_event_free(event);
    }
    follow_stage(run, type, root);
}

static void tick(struct run *run, bool paused)
{
    uint64_t now_ms = uv_hrtime() / 1000000;
    if (!paused && now_ms < run->last_tick + (run->settled ? LONGEST_BURST_MS : TICK_MS))
        return;
    run->last_tick = now_ms;
    if (run->settled) {
        report_flush(&run->report);
    } else if (!run->command->json && !run->command->quiet) {
        struct dsh_stats stats = stats_of(run);
        progress_show(stats.objects, stats.repaired);
    }
}

static enum dsh_status wait_for_event(struct run *run, struct dsh_event **event)
{
    enum dsh_status status = dsh_next_event(run->engine, 0, event);
    if (status != DSH_TIMEOUT)
        return status;
    /* A watch that nobody listens to any more ends. A single run finishes its repair. */
    if ((fflush(stdout) != 0 || ferror(stdout)) && is_watching(run))
        dsh_stop(run->engine);
    bool idle = run->settled && !run->report.groups;
    status = dsh_next_event(run->engine, idle ? DSH_FOREVER : TICK_MS, event);
    if (idle)
        run->last_tick = uv_hrtime() / 1000000;
    return status;
}

static void print_events(struct run *run)
{
    struct dsh_event *event = NULL;
    run->last_tick = uv_hrtime() / 1000000;
    for (enum dsh_status status; (status = wait_for_event(run, &event)) != DSH_STOPPED;) {
        if (status == DSH_OK)
            take_event(run, event);
        if (run->settled && !is_watching(run))
            dsh_stop(run->engine);
        tick(run, status == DSH_TIMEOUT);
    }
}

static enum exit_code follow_engine(struct run *run)
{
    if (!interrupt_attach(run->engine, is_watching(run))) {
        complain("cannot start a thread");
        return EXIT_USAGE;
    }
    print_events(run);
    print_summary(run);
    (void)fflush(stdout); /* while a signal can still end a write that blocks */
    interrupt_detach();
    if (is_watching(run))
        return EXIT_COVERED;
    if (!run->settled)
        complain("interrupted before every object was read");
    return !run->settled || run->incomplete || stats_of(run).gaps > 0 ? EXIT_GAPS : EXIT_COVERED;
}

static bool list_roots(struct run *run)
{
    while (dsh_root(run->engine, run->root_count))
        run->root_count++;
    run->roots = calloc(run->root_count + 1, sizeof *run->roots);
    for (size_t i = 0; run->roots && i < run->root_count; i++)
        run->roots[i].root = dsh_root(run->engine, i);
    return run->roots != NULL;
}

enum exit_code run_engine(const struct command *command)
{
    struct run run = {.command = command, .report.command = command};
    struct dsh_error error = {"cannot set up signals"};
    enum exit_code code = EXIT_USAGE;
    if (!interrupt_prepare() || dsh_start(&command->engine, &run.engine, &error) != DSH_OK)
        complain("%s", error.message);
    else if (!list_roots(&run))
        complain("out of memory");
    else
        code = follow_engine(&run);
    dsh_free(run.engine);
    free(run.roots);
    return code;
}
