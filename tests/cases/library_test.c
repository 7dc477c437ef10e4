/* The public header, as a host uses it, on a real volume. */
#include "dsh_reconcile.h"
#include "tests/rig/scratch.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>

enum {
    PATIENCE_MS = 30000,
};

static const char *const ROOTS[] = {"ws", NULL};
static const char *const USERS[] = {AGENT, NULL};

static struct dsh_options options_for(enum dsh_mode mode)
{
    return (struct dsh_options){
        .size = sizeof(struct dsh_options), .mode = mode, .roots = ROOTS, .users = USERS};
}

static dsh_engine *start(struct dsh_options options)
{
    dsh_engine *engine = NULL;
    assert_int_equal(dsh_start(&options, &engine, NULL), DSH_OK);
    return engine;
}

static void sync_returns_once_earlier_changes_are_repaired(void **state)
{
    (void)state;
    dsh_engine *engine = start(options_for(DSH_WATCH));
    assert_int_equal(dsh_sync(engine, "ws/", PATIENCE_MS, NULL), DSH_OK);
    must_as(USER, "mkdir -p outside/t/{1..30}; touch outside/t/{1..30}/{1..30}");
    assert_int_equal(rename("outside/t", "ws/t"), 0);
    assert_int_equal(dsh_sync(engine, dsh_root(engine, 0), PATIENCE_MS, NULL), DSH_OK);

    struct dsh_stats stats = {.size = sizeof stats};
    dsh_get_stats(engine, &stats);
    dsh_free(engine);
    assert_int_equal(stats.repaired, 2 + 30 + 30 * 30);
    assert_string_equal(output_of("ls -A ws"), "t");
    assert_true(can_write(AGENT, "ws/t/30/30"));
}

static void sync_says_why_it_cannot_vouch(void **state)
{
    (void)state;
    struct dsh_options options = options_for(DSH_WATCH);
    struct dsh_error error;
    options.users = NULL;
    dsh_engine *engine = start(options);
    assert_int_equal(dsh_sync(engine, NULL, 0, NULL), DSH_TIMEOUT);
    assert_int_equal(dsh_sync(engine, NULL, PATIENCE_MS, &error), DSH_BAD_ROOT);
    assert_non_null(strstr(error.message, "grants nobody"));
    assert_int_equal(dsh_sync(engine, "outside", PATIENCE_MS, NULL), DSH_BAD_OPTIONS);
    dsh_stop(engine);
    assert_int_equal(dsh_sync(engine, NULL, DSH_FOREVER, NULL), DSH_STOPPED);
    dsh_free(engine);
}

static void ensure_repairs_one_path_and_answers_for_it(void **state)
{
    (void)state;
    dsh_engine *engine = start(options_for(DSH_REPAIR));
    struct dsh_event *answer = NULL;
    assert_int_equal(dsh_sync(engine, NULL, PATIENCE_MS, NULL), DSH_OK);
    must_as(USER, "mkdir -p ws/a/b; mkdir -m 700 ws/keys; touch ws/a/b/f ws/keys/k ws/other");

    assert_int_equal(dsh_ensure(engine, "ws/a/b", PATIENCE_MS, &answer, NULL), DSH_OK);
    assert_int_equal(answer->type, DSH_EVENT_COVERED);
    dsh_event_free(answer);
    assert_true(can_write(AGENT, "ws/a/b/f"));
    assert_false(can_write(AGENT, "ws/other"));

    assert_int_equal(dsh_ensure(engine, "ws/keys/k", PATIENCE_MS, &answer, NULL), DSH_OK);
    assert_int_equal(answer->reason, DSH_REASON_PRIVATE);
    assert_string_equal(answer->path, "keys");
    dsh_event_free(answer);
    assert_int_equal(dsh_ensure(engine, "outside", PATIENCE_MS, &answer, NULL), DSH_BAD_OPTIONS);
    dsh_free(engine);
}

static void events_outlast_the_engines_work(void **state)
{
    (void)state;
    static const enum dsh_event_type EXPECTED[] = {DSH_EVENT_FIRST_GRANT, DSH_EVENT_READY,
                                                   DSH_EVENT_VERIFIED};
    dsh_engine *engine = start(options_for(DSH_REPAIR));
    struct dsh_event *event = NULL;
    assert_int_equal(dsh_sync(engine, NULL, PATIENCE_MS, NULL), DSH_OK);
    dsh_stop(engine);
    for (size_t i = 0; i < sizeof EXPECTED / sizeof *EXPECTED; i++) {
        assert_int_equal(dsh_next_event(engine, DSH_FOREVER, &event), DSH_OK);
        assert_int_equal(event->type, EXPECTED[i]);
        dsh_event_free(event);
    }
    assert_int_equal(dsh_next_event(engine, DSH_FOREVER, &event), DSH_STOPPED);
    dsh_free(engine);
}

static size_t open_descriptors(void)
{
    size_t count = 0;
    for (int fd = 0; fd < 1024; fd++)
        count += fcntl(fd, F_GETFD) >= 0;
    return count;
}

static void neither_a_stop_in_mid_scan_nor_a_refusal_leaves_descriptors(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/{1..50}; touch ws/{1..50}/{1..50}");
    dsh_free(start(options_for(DSH_CHECK))); /* libuv keeps one pipe for the whole process */
    size_t before = open_descriptors();
    dsh_free(start(options_for(DSH_WATCH)));

    struct dsh_options options = options_for(DSH_WATCH);
    dsh_engine *engine = NULL;
    options.roots = (const char *const[]){"ws", "absent", NULL};
    assert_int_equal(dsh_start(&options, &engine, NULL), DSH_BAD_ROOT);
    assert_null(engine);
    assert_int_equal(open_descriptors(), before);
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(sync_returns_once_earlier_changes_are_repaired),
        scratch_test(sync_says_why_it_cannot_vouch),
        scratch_test(ensure_repairs_one_path_and_answers_for_it),
        scratch_test(events_outlast_the_engines_work),
        scratch_test(neither_a_stop_in_mid_scan_nor_a_refusal_leaves_descriptors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
