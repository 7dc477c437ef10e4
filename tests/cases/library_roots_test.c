/* Several roots and several engines, as a host adds, removes and asks about them. */
#include "tests/cases/library.h"

#include <string.h>

static dsh_engine *start_empty(void)
{
    struct dsh_options options = options_for(DSH_WATCH);
    options.roots = NULL;
    return start(options);
}

static const char *add(dsh_engine *engine, const char *root)
{
    const char *resolved = NULL;
    struct dsh_error error;
    if (dsh_add_root(engine, root, &resolved, &error) != DSH_OK)
        fail_msg("%s", error.message);
    return resolved;
}

/* Stops the engine. Each event is told as "ws:ready". */
static const char *history_of(dsh_engine *engine)
{
    const char *history = "";
    dsh_stop(engine);
    for (struct dsh_event *event; dsh_next_event(engine, 0, &event) == DSH_OK;) {
        history = output_of("echo %s %s:%s", history, strrchr(event->root, '/') + 1,
                            dsh_event_name(event->type));
        dsh_event_free(event);
    }
    return history;
}

static void a_root_is_covered_from_its_adding_until_its_removal(void **state)
{
    (void)state;
    must_as(USER, "mkdir second; ln -s ws link");
    dsh_engine *engine = start_empty();
    assert_null(dsh_root(engine, 0));
    const char *root = add(engine, "link");
    assert_string_equal(root, output_of("realpath ws"));
    assert_string_equal(add(engine, "ws"), root);
    assert_null(dsh_root(engine, 1));
    const char *second = add(engine, "second");
    move_in("ws/early");
    must_sync(engine, root);

    assert_int_equal(dsh_remove_root(engine, "ws", NULL), DSH_OK);
    assert_string_equal(dsh_root(engine, 0), second);
    assert_int_equal(dsh_sync(engine, root, PATIENCE_MS, NULL), DSH_BAD_OPTIONS);
    move_in("ws/late");
    move_in("second/late");
    must_sync(engine, NULL);
    assert_true(can_write(AGENT, "ws/early/f"));
    assert_false(can_write(AGENT, "ws/late/f"));
    assert_true(can_write(AGENT, "second/late/f"));

    must_sync(engine, add(engine, root));
    assert_true(can_write(AGENT, "ws/late/f"));
    dsh_free(engine);
}

static void a_refused_root_does_not_disturb_the_others(void **state)
{
    (void)state;
    dsh_engine *engine = start(options_for(DSH_WATCH));
    struct dsh_error error;
    assert_int_equal(dsh_add_root(engine, "absent", NULL, &error), DSH_BAD_ROOT);
    assert_non_null(strstr(error.message, "absent"));
    assert_int_equal(dsh_remove_root(engine, "outside", &error), DSH_BAD_OPTIONS);
    assert_non_null(strstr(error.message, "outside"));
    move_in("ws/new");
    must_sync(engine, NULL);
    assert_true(can_write(AGENT, "ws/new/f"));
    dsh_stop(engine);
    assert_int_equal(dsh_add_root(engine, "outside", NULL, NULL), DSH_STOPPED);
    dsh_free(engine);
}

static void nothing_is_written_after_a_removal_in_mid_scan(void **state)
{
    (void)state;
    make_large_root("large", 20);
    struct dsh_options options = options_for(DSH_WATCH);
    options.roots = NULL;
    options.report_repairs = true;
    dsh_engine *engine = start(options);
    add(engine, "large/ws");
    for (int i = 0; i < 100; i++) {
        struct dsh_event *event = NULL;
        assert_int_equal(dsh_next_event(engine, PATIENCE_MS, &event), DSH_OK);
        dsh_event_free(event);
    }
    assert_int_equal(dsh_remove_root(engine, "large/ws", NULL), DSH_OK);
    must("touch removed");
    must_sync(engine, add(engine, "ws"));
    dsh_free(engine);
    assert_string_equal(output_of("find large -cnewer removed"), "");
}

static void each_root_has_its_own_milestones(void **state)
{
    (void)state;
    must_as(USER, "mkdir granted; setfacl -m u:" AGENT ":rwx,d:u:" AGENT ":rwx granted");
    struct dsh_options options = options_for(DSH_WATCH);
    options.users = NULL;
    dsh_engine *engine = start(options);
    assert_int_equal(dsh_sync(engine, "ws", PATIENCE_MS, NULL), DSH_BAD_ROOT);
    must_sync(engine, add(engine, "granted"));
    assert_int_equal(dsh_remove_root(engine, "granted", NULL), DSH_OK);
    assert_string_equal(history_of(engine), "ws:waiting granted:root-added granted:ready "
                                            "granted:verified granted:root-removed");
    dsh_free(engine);
}

static struct dsh_report *report_of(dsh_engine *engine, const char *root, uint64_t since)
{
    struct dsh_report *report = NULL;
    assert_int_equal(dsh_get_report(engine, root, since, &report, NULL), DSH_OK);
    return report;
}

static size_t length_of(const struct dsh_event *const *events)
{
    size_t length = 0;
    while (events[length])
        length++;
    return length;
}

static void ensure(dsh_engine *engine, const char *path)
{
    struct dsh_event *answer = NULL;
    assert_int_equal(dsh_ensure(engine, path, PATIENCE_MS, &answer, NULL), DSH_OK);
    dsh_event_free(answer);
}

static void a_report_tells_one_roots_repairs_since_a_moment(void **state)
{
    (void)state;
    must_as(USER, "mkdir second; touch ws/{1..30} outside/late");
    dsh_engine *engine = start(options_for(DSH_WATCH));
    add(engine, "second");
    must_sync(engine, NULL);
    struct dsh_report *first = report_of(engine, "ws", 0);
    must_as(USER, "mv outside/late ws");
    move_in("second/new");
    ensure(engine, "ws/late");
    struct dsh_report *since_sync = report_of(engine, "ws", DSH_SINCE_SYNC);
    must_sync(engine, NULL);
    struct dsh_report *since_mark = report_of(engine, "ws", first->mark);
    struct dsh_report *since_next_sync = report_of(engine, "ws", DSH_SINCE_SYNC);
    dsh_free(engine);

    assert_int_equal(first->repaired, 31);
    assert_int_equal(length_of(first->repairs), 16);
    assert_int_equal(since_sync->repaired, 1);
    assert_int_equal(since_mark->repaired, 1);
    assert_int_equal(length_of(since_mark->repairs), 1);
    assert_string_equal(since_mark->repairs[0]->path, "late");
    assert_int_equal(since_next_sync->repaired, 0);
    assert_null(since_next_sync->repairs[0]);
    dsh_report_free(first);
    dsh_report_free(since_sync);
    dsh_report_free(since_mark);
    dsh_report_free(since_next_sync);
}

static void a_report_tells_the_findings_that_stand_with_gaps_first(void **state)
{
    (void)state;
    must_as(USER, "touch ws/key{1..20} ws/locked; chmod 600 ws/key*");
    must("chattr +i ws/locked");
    dsh_engine *engine = start(options_for(DSH_WATCH));
    enum dsh_status status = dsh_sync(engine, NULL, PATIENCE_MS, NULL);
    struct dsh_report *report = NULL;
    (void)dsh_get_report(engine, "ws", DSH_SINCE_SYNC, &report, NULL);
    must("chattr -i ws/locked; rm ws/*"); /* before anything can fail */
    assert_int_equal(status, DSH_OK);
    assert_non_null(report);
    assert_int_equal(report->gaps, 1);
    assert_int_equal(report->withheld, 20);
    assert_int_equal(length_of(report->findings), 16);
    assert_string_equal(report->findings[0]->path, "locked");
    assert_int_equal(report->findings[15]->reason, DSH_REASON_PRIVATE);
    dsh_report_free(report);

    must_sync(engine, NULL);
    report = report_of(engine, "ws", 0);
    assert_int_equal(report->gaps + report->withheld + length_of(report->findings), 0);
    dsh_report_free(report);
    assert_int_equal(dsh_get_report(engine, "outside", 0, &report, NULL), DSH_BAD_OPTIONS);
    assert_null(report);
    dsh_free(engine);
}

static void engines_in_one_process_are_independent(void **state)
{
    (void)state;
    must_as(USER, "mkdir second");
    struct dsh_options options = options_for(DSH_WATCH);
    dsh_engine *first = start(options);
    options.roots = LIST("second");
    options.users = LIST(OTHER);
    dsh_engine *second = start(options);
    move_in("ws/new");
    must_sync(first, NULL);
    assert_string_equal(history_of(first), "ws:first-grant ws:ready ws:verified");
    dsh_free(first);

    move_in("second/new");
    must_sync(second, NULL);
    assert_int_equal(stats_of(second).repaired, 3);
    dsh_free(second);
    assert_true(can_write(AGENT, "ws/new/f"));
    assert_true(can_write(OTHER, "second/new/f"));
    assert_false(can_write(OTHER, "ws/new/f"));
    assert_false(can_write(AGENT, "second/new/f"));
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(a_root_is_covered_from_its_adding_until_its_removal),
        scratch_test(a_refused_root_does_not_disturb_the_others),
        scratch_test(nothing_is_written_after_a_removal_in_mid_scan),
        scratch_test(each_root_has_its_own_milestones),
        scratch_test(a_report_tells_one_roots_repairs_since_a_moment),
        scratch_test(a_report_tells_the_findings_that_stand_with_gaps_first),
        scratch_test(engines_in_one_process_are_independent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
