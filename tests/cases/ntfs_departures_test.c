/* What leaves a workspace on NTFS loses the capability, with dsh's label and deny. */
#include "tests/rig/ntfs.h"

#include <signal.h>

static void h16_a_folder_that_leaves_keeps_no_trace_of_dsh(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/d/sub ws/doomed/sub; touch ws/d/sub/f");
    struct product *watcher = reconcile_watching("");
    must_as(USER, "mv ws/doomed ws/renamed; rm -r ws/renamed; mv ws/d outside/moved");
    await_event(watcher, "moved-out", "d");
    stop(watcher);
    assert_string_equal(with_traces_of_dsh("outside"), "");
    assert_string_equal(refused(CAP, "ws"), "");
    assert_int_equal(count_events(watcher, "moved-out"), 1);
    assert_int_equal(total(watcher, "gaps"), 0);
}

static void what_left_with_no_watch_is_listed_by_a_check_and_revoked_by_a_repair(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/d/sub ws/deleted ws/scratch outside/temp");
    set_descriptor("outside/temp", FOLDER_WITH(GRANT("OICI", "S-1-4-5-6-1")));
    reconcile("");
    must_as(USER, "mv ws/d outside; mv ws/scratch outside/temp; rmdir ws/deleted");
    struct product *check = reconcile("--check");
    assert_string_equal(reason_of(check, "d"), "moved-out");
    assert_outcome(check, 1, 0, 0, 1);
    assert_outcome(reconcile(""), 0, 0, 0, 0);
    assert_string_equal(admitted(CAP, "outside"), "outside/temp/scratch");
}

static void a_file_that_left_with_no_watch_keeps_no_trace_of_dsh(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/d/f ws/d/kept ws/deleted");
    reconcile("");
    must_as(USER, "mv ws/d/f outside/renamed; rm ws/deleted");
    struct product *repair = reconcile("");
    assert_outcome(repair, 0, 0, 0, 0);
    assert_int_equal(count_events(repair, "moved-out"), 1);
    assert_string_equal(with_traces_of_dsh("outside"), "");
    assert_string_equal(refused(CAP, "ws"), "");
}

static void what_a_killed_watch_granted_keeps_no_trace_of_dsh(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p outside/d/sub; touch outside/{f,d/sub/g}");
    struct product *watcher = reconcile_watching("");
    must_as(USER, "mv outside/{d,f} ws");
    await_event(watcher, "repaired", "d/sub/g");
    must("%s > /dev/null", command_as_user("sync ws"));
    assert_int_equal(kill(watcher->pid, SIGKILL), 0);
    must_as(USER, "mv ws/{d,f} outside");
    assert_string_not_equal(admitted(CAP, "outside"), "");
    assert_int_equal(count_events(reconcile(""), "moved-out"), 2);
    assert_string_equal(with_traces_of_dsh("outside"), "");
}

static void what_is_moved_into_a_private_folder_loses_the_capability(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/private ws/{d,e}/sub; touch ws/{f,g}");
    set_descriptor("ws/private", USERS_OWN "D:P" FULL("OICI", USER_SID));
    struct product *watcher = reconcile_watching("");
    must_as(USER, "mv ws/d ws/f ws/private");
    must("%s > /dev/null", command_as_user("sync ws"));
    stop(watcher);
    /* Wine names no file's id in its notifications, so there `f` is left to the next run. */
    assert_string_equal(admitted(CAP, "ws/private/d"), "");
    must_as(USER, "mv ws/e ws/g ws/private");
    assert_outcome(reconcile(""), 0, 0, 1, 0);
    assert_string_equal(admitted(CAP, "ws/private"), "");
}

static void what_has_stayed_in_a_folder_that_is_now_protected_is_left(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/d/f");
    reconcile("");
    set_descriptor("ws/d", USERS_OWN "D:P" FULL("OICI", USER_SID));
    const char *before = ntfs_snapshot("ws/d");
    assert_outcome(reconcile(""), 0, 0, 1, 0);
    assert_string_equal(ntfs_snapshot("ws/d"), before);
}

static void h18_a_root_that_leaves_the_registry_loses_its_workspaces_sids(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p outside/a/sub outside/b");
    must("%s",
         command_as_user(text_of("roots add -q --primary ws '%s'", native_path("outside/a"))));
    reconcile("--grant");
    must("%s",
         command_as_user(text_of("roots add -q --primary ws '%s'", native_path("outside/b"))));
    reconcile("--grant");
    must("%s", command_as_user("roots remove -q --primary ws '#1'"));
    assert_int_equal(reconcile("--grant")->exit_code, 0);
    assert_string_equal(with_traces_of_dsh("outside"), "outside/b");
}

int main(void)
{
    ntfs_start();
    const struct CMUnitTest tests[] = {
        in_both_shapes(h16_a_folder_that_leaves_keeps_no_trace_of_dsh),
        ntfs_test(what_left_with_no_watch_is_listed_by_a_check_and_revoked_by_a_repair,
                  plain_in_profile),
        in_both_shapes(a_file_that_left_with_no_watch_keeps_no_trace_of_dsh),
        ntfs_test(what_a_killed_watch_granted_keeps_no_trace_of_dsh, plain_in_profile),
        in_both_shapes(what_is_moved_into_a_private_folder_loses_the_capability),
        ntfs_test(what_has_stayed_in_a_folder_that_is_now_protected_is_left, plain_in_profile),
        ntfs_test(h18_a_root_that_leaves_the_registry_loses_its_workspaces_sids, ungranted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
