/* Many threads on one engine. cmocka's assertions are for the main thread only. */
#include "tests/cases/library.h"

#include <uv.h>

enum {
    CALLERS_OF_EACH = 2,
    LEAST_CALLS = 50,
};

struct caller {
    enum dsh_status (*call)(dsh_engine *engine);
    dsh_engine *engine;
    uv_sem_t *progress;
    uv_thread_t thread;
    enum dsh_status status;
};

static enum dsh_status sync_one(dsh_engine *engine)
{
    return dsh_sync(engine, dsh_root(engine, 0), DSH_FOREVER, NULL);
}

static enum dsh_status sync_all(dsh_engine *engine)
{
    return dsh_sync(engine, NULL, DSH_FOREVER, NULL);
}

static enum dsh_status give_up_a_sync(dsh_engine *engine)
{
    enum dsh_status status = dsh_sync(engine, "ws", 0, NULL);
    return status == DSH_TIMEOUT ? DSH_OK : status;
}

static enum dsh_status ensure(dsh_engine *engine)
{
    struct dsh_event *answer = NULL;
    enum dsh_status status = dsh_ensure(engine, dsh_root(engine, 0), DSH_FOREVER, &answer, NULL);
    dsh_event_free(answer);
    return status;
}

static enum dsh_status take_event(dsh_engine *engine)
{
    struct dsh_event *event = NULL;
    enum dsh_status status = dsh_next_event(engine, DSH_FOREVER, &event);
    if (status == DSH_OK)
        dsh_text_free(dsh_elevated_remedy(engine, (const struct dsh_event *[]){event, NULL}));
    dsh_event_free(event);
    return status;
}

/* Another caller may have removed it first. */
static enum dsh_status add_and_remove(dsh_engine *engine)
{
    enum dsh_status status = dsh_add_root(engine, "second", NULL, NULL);
    if (status != DSH_OK)
        return status;
    (void)dsh_sync(engine, "second", DSH_FOREVER, NULL);
    status = dsh_remove_root(engine, "second", NULL);
    return status == DSH_BAD_OPTIONS ? DSH_OK : status;
}

static enum dsh_status look(dsh_engine *engine)
{
    const char *root = NULL;
    for (size_t i = 0; (root = dsh_root(engine, i)); i++) {
        struct dsh_report *report = NULL;
        (void)dsh_get_report(engine, root, DSH_SINCE_SYNC, &report, NULL);
        dsh_report_free(report);
    }
    return stats_of(engine).gaps == 0 ? give_up_a_sync(engine) : DSH_FAILED;
}

static enum dsh_status run_another_engine(dsh_engine *engine)
{
    struct dsh_options options = options_for(DSH_CHECK);
    struct dsh_event *answer = NULL;
    enum dsh_status status = dsh_explain(&options, "ws", &answer, NULL);
    dsh_event_free(answer);
    return status == DSH_OK ? give_up_a_sync(engine) : status;
}

/* Tells of its progress once: after LEAST_CALLS, or when it fails. */
static void call_until_failure(void *context)
{
    struct caller *caller = context;
    for (int i = 0; i < LEAST_CALLS && caller->status == DSH_OK; i++)
        caller->status = caller->call(caller->engine);
    uv_sem_post(caller->progress);
    while (caller->status == DSH_OK)
        caller->status = caller->call(caller->engine);
}

static void launch(struct caller *caller, uv_thread_cb body)
{
    assert_int_equal(uv_thread_create(&caller->thread, body, caller), 0);
}

static enum dsh_status join(struct caller *caller)
{
    assert_int_equal(uv_thread_join(&caller->thread), 0);
    return caller->status;
}

static void stop_engine(void *context)
{
    dsh_stop(((struct caller *)context)->engine);
}

static void every_call_may_run_beside_every_other(void **state)
{
    (void)state;
    static enum dsh_status (*const CALLS[])(dsh_engine *) = {
        sync_one,   sync_all,       give_up_a_sync, ensure,
        take_event, add_and_remove, look,           run_another_engine};
    enum {
        COUNT = CALLERS_OF_EACH * sizeof CALLS / sizeof *CALLS
    };
    must_as(USER, "mkdir -p second/a outside/{1..40}; touch second/a/f outside/{1..40}/{1..5}");
    struct dsh_options options = options_for(DSH_WATCH);
    options.report_repairs = true;
    dsh_engine *engine = start(options);
    uv_sem_t progress;
    assert_int_equal(uv_sem_init(&progress, 0), 0);

    struct caller callers[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        callers[i] = (struct caller){
            .call = CALLS[i / CALLERS_OF_EACH], .engine = engine, .progress = &progress};
        launch(&callers[i], call_until_failure);
    }
    must_as(USER, "for folder in outside/*; do mv $folder ws; done");
    for (size_t i = 0; i < COUNT; i++)
        uv_sem_wait(&progress);
    enum dsh_status last_sync = dsh_sync(engine, "ws", PATIENCE_MS, NULL);

    struct caller rival = {.engine = engine};
    launch(&rival, stop_engine);
    dsh_stop(engine);
    join(&rival);
    for (size_t i = 0; i < COUNT; i++)
        join(&callers[i]);
    dsh_free(engine);
    uv_sem_destroy(&progress);
    assert_int_equal(last_sync, DSH_OK);
    for (size_t i = 0; i < COUNT; i++) {
        if (callers[i].status != DSH_STOPPED)
            fail_msg("call %zu gave the status %d", i / CALLERS_OF_EACH, callers[i].status);
    }
    must_as(AGENT, "for file in ws/{1..40}/{1..5}; do echo x >> $file; done");
}

static void call_once(void *context)
{
    struct caller *caller = context;
    uv_sem_post(caller->progress);
    caller->status = caller->call(caller->engine);
}

/* Returns whether the stop came before the scan's end. If so, no waiter may claim success. */
static bool stop_a_scan(const char *principal, uint64_t objects)
{
    struct dsh_options options = options_for(DSH_WATCH);
    options.roots = LIST("large/ws");
    options.users = LIST(principal);
    options.report_repairs = options.no_cache = true;
    dsh_engine *engine = start(options);
    uv_sem_t progress;
    assert_int_equal(uv_sem_init(&progress, 0), 0);
    struct caller waiters[] = {{.call = sync_one}, {.call = sync_all}, {.call = ensure}};
    enum {
        COUNT = sizeof waiters / sizeof *waiters
    };
    for (size_t i = 0; i < COUNT; i++) {
        waiters[i].engine = engine;
        waiters[i].progress = &progress;
        launch(&waiters[i], call_once);
        uv_sem_wait(&progress);
    }
    for (int i = 0; i < 100; i++)
        assert_int_equal(take_event(engine), DSH_OK);
    dsh_stop(engine);

    size_t stopped = 0;
    for (size_t i = 0; i < COUNT; i++)
        stopped += join(&waiters[i]) == DSH_STOPPED;
    bool in_mid_scan = stats_of(engine).repaired < objects;
    dsh_free(engine);
    uv_sem_destroy(&progress);
    assert_true(!in_mid_scan || stopped == COUNT);
    return in_mid_scan;
}

static void a_stop_in_mid_scan_releases_every_waiter(void **state)
{
    (void)state;
    make_large_root("large", 30);
    /* On a busy machine the scan may win the race, and another principal needs another one. */
    for (int uid = 61001; !stop_a_scan(output_of("echo %d", uid), 1 + 30 * 1001); uid++)
        assert_true(uid < 61020);
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(every_call_may_run_beside_every_other),
        scratch_test(a_stop_in_mid_scan_releases_every_waiter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
