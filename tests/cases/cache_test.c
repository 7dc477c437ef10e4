/* The index cache, through the command. */
#include "tests/rig/product.h"

#include <string.h>

#define GRANT AS_USER "dsh-reconcile --user " AGENT " --state-dir state"

/* Runs until the cache trusts every folder, which takes stamps that are no longer fresh. */
static void warm_up(void)
{
    must_as(USER, "mkdir -p ws/a/b ws/c; touch ws/a/b/f ws/c/f ws/a/key; chmod 600 ws/a/key");
    must(GRANT " -q ws; until [ $(( $(date +%%s%%N) - $(find ws -printf '%%C@\\n' | sort | tail -1 "
               "| tr -d . | cut -c1-19) )) -gt 30000000 ]; do :; done;" GRANT " -q ws");
}

static bool was_verified(const struct product *product)
{
    bool denied = json_is_false(json_object_get(find_event(product, "summary", NULL), "verified"));
    assert_int_equal(count_events(product, "verified"), !denied);
    assert_int_equal(count_events(product, "ready"), 1);
    return !denied;
}

static void a_default_run_repairs_an_acl_that_changed_while_we_were_stopped(void **state)
{
    (void)state;
    warm_up();
    must_as(USER, "setfacl -b ws/a/b/f");
    struct product *quick = run(GRANT " --quick ws");
    assert_false(was_verified(quick));
    assert_int_equal(total(quick, "objects"), 7);
    assert_false(can_write(AGENT, "ws/a/b/f"));
    assert_non_null(strstr(output_of(GRANT " --quick ws"), "Not verified"));

    assert_true(was_verified(run(GRANT " ws")));
    assert_true(can_write(AGENT, "ws/a/b/f"));
}

static void so_does_a_watch(void **state)
{
    (void)state;
    warm_up();
    must_as(USER, "setfacl -b ws/a/b/f; touch outside/late");
    struct product *watcher = watch(GRANT " --watch ws");
    assert_true(can_write(AGENT, "ws/a/b/f"));
    must_as(USER, "mv outside/late ws/a/b");
    await_event(watcher, "repaired", "a/b/late");
    stop(watcher);
}

static void a_quick_run_repairs_folders_that_changed(void **state)
{
    (void)state;
    warm_up();
    must_as(USER, "mkdir -p outside/d/e; touch outside/d/e/f; mv outside/d ws/a/b;"
                  "rm ws/c/f; touch ws/c/f");
    struct product *quick = run(GRANT " --quick ws");
    assert_false(was_verified(quick));
    assert_int_equal(total(quick, "repaired"), 4);
    assert_true(can_write(AGENT, "ws/a/b/d/e/f") && can_write(AGENT, "ws/c/f"));
}

static void findings_survive_as_long_as_they_are_true(void **state)
{
    (void)state;
    warm_up();
    assert_string_equal(reason_of(run(GRANT " --quick ws"), "a/key"), "private");
    assert_int_equal(count_events(run(GRANT " ws"), "finding"), 1);
    must_as(USER, "chmod 644 ws/a/key");
    assert_int_equal(count_events(run(GRANT " --quick ws"), "finding"), 0);
    assert_true(can_write(AGENT, "ws/a/key"));
}

static void a_name_in_a_folder_that_did_not_change_is_no_shared_link(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d ws/e; touch ws/d/f outside/g; ln ws/d/f ws/e/f; ln outside/g ws/e/g");
    warm_up();
    must_as(USER, "setfacl -b ws/d/f; touch ws/e/new");
    struct product *product = run(GRANT " ws");
    assert_string_equal(reason_of(product, "e/g"), "shared-link");
    assert_int_equal(count_events(product, "finding"), 2); /* that, and a/key */
    assert_true(can_write(AGENT, "ws/e/f"));
}

static void what_a_check_found_is_repaired_by_a_quick_run(void **state)
{
    (void)state;
    warm_up();
    must_as(USER, "setfacl -b ws/c/f");
    assert_int_equal(run(GRANT " --check ws")->exit_code, 1);
    assert_int_equal(total(run(GRANT " --quick ws"), "repaired"), 1);
}

static void e7_a_damaged_or_foreign_cache_means_one_warning_and_a_full_scan(void **state)
{
    (void)state;
    static const char *const DAMAGE[] = {
        "head -c $(stat -c %s $f) /dev/zero > x; cat x > $f",
        ": > $f",
        "truncate -s -1 $f",
        "printf x | dd of=$f bs=1 seek=100 conv=notrunc status=none",
        "printf '\\2' | dd of=$f bs=1 seek=8 conv=notrunc status=none",
        "truncate -s 1T $f",
        ("chown " OTHER " $f; chmod 644 $f"),
        "chmod 666 $f",
        "rm $f; mkfifo -m 666 $f",
        "cat other/index-* > $f",
        "cp -a ws copy; rm -r ws; mv copy ws",
    };
    warm_up();
    must_as(USER, "dsh-reconcile -q --user " AGENT " --state-dir other outside");
    for (size_t i = 0; i < sizeof DAMAGE / sizeof *DAMAGE; i++) {
        must("setfacl -b ws/c/f; f=$(echo state/index-*); %s", DAMAGE[i]);
        struct product *product = run(GRANT " --quick ws");
        assert_int_equal(count_events(product, "warning"), 1);
        assert_true(was_verified(product) && can_write(AGENT, "ws/c/f"));
        assert_int_equal(product->exit_code, 0);
        assert_int_equal(count_events(run(GRANT " --quick ws"), "warning"), 0);
    }
}

static void other_options_or_another_grant_start_cold(void **state)
{
    (void)state;
    warm_up();
    assert_true(was_verified(run(GRANT " --quick --exclude c ws")));
    assert_true(was_verified(run(GRANT " --quick ws")));
    assert_false(was_verified(run(GRANT " --quick ws")));
    must(GRANT " -q --no-cache --revoke ws");
    struct product *again = run(GRANT " --quick ws");
    assert_true(was_verified(again));
    assert_int_equal(count_events(again, "warning"), 0);
}

static void the_cache_is_private_and_no_cache_leaves_none(void **state)
{
    (void)state;
    must(GRANT " -q --no-cache ws; test ! -e state");
    must("umask 0;" GRANT "/deep/er -q ws");
    assert_string_equal(output_of("find state -printf '%%m '"), "700 700 700 600 600 ");
    must(GRANT "/deep/er -q --revoke ws");
    assert_string_equal(output_of("find state -type f"), "");
}

static void it_lies_in_the_users_state_directory(void **state)
{
    (void)state;
    must_as(USER,
            "mkdir home; export HOME=$PWD/home; dsh-reconcile -q --user " AGENT " ws;"
            "XDG_STATE_HOME=$PWD/xdg dsh-reconcile -q --user " AGENT " ws;"
            "test -f home/.local/state/dsh-reconcile/index-*; test -f xdg/dsh-reconcile/index-*");
}

static void a_state_directory_that_cannot_be_written_is_only_a_warning(void **state)
{
    (void)state;
    must("mkdir state; touch ws/f; chown " USER " ws/f");
    struct product *product = run(GRANT " ws");
    assert_int_equal(product->exit_code, 0);
    assert_int_equal(count_events(product, "warning"), 1);
    assert_true(can_write(AGENT, "ws/f"));
}

static void a_state_directory_in_the_root_is_refused(void **state)
{
    (void)state;
    const char *before = snapshot("ws");
    assert_non_null(strstr(
        output_of("dsh-reconcile --user " AGENT " --state-dir ws/not/yet ws 2>&1 || [ $? = 2 ]"),
        "state directory"));
    assert_string_equal(snapshot("ws"), before);
}

static void age_indexes(int days)
{
    must("touch -d '%d days ago' state/index-*", days);
}

/* Saves an index, which prunes the others, and returns the roots of those that are left. */
static const char *roots_after_pruning(void)
{
    must_as(USER, "mktemp -d -p ws > /dev/null");
    must(GRANT " -q ws; [ $(ls state/index-* | wc -l) = $(ls state/inventory-* | wc -l) ]");
    return output_of("grep -aoh 'outside/[a-z]*' state/index-* | cut -d/ -f2 | sort | xargs");
}

static void the_index_of_a_root_that_is_gone_is_pruned_in_the_end(void **state)
{
    (void)state;
    must("mkdir outside/drive; mount -t tmpfs -o uid=" USER " drive outside/drive");
    must_as(USER, "mkdir -p outside/{unused,deleted/deep,drive/project}");
    must(GRANT " -q outside/{unused,deleted/deep,drive/project}");
    must("umount outside/drive; rm -r outside/deleted");
    age_indexes(50);
    assert_string_equal(roots_after_pruning(), "deleted drive unused");
    must_as(USER, "touch state/index-0.unfinished-x; touch -d '500 days ago' state/inventory-0");
    age_indexes(70);
    assert_string_equal(roots_after_pruning(), "drive unused");
    age_indexes(500);
    assert_string_equal(roots_after_pruning(), "unused");
    must("rmdir outside/unused"); /* it was seen just now */
    assert_string_equal(roots_after_pruning(), "unused");
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(a_default_run_repairs_an_acl_that_changed_while_we_were_stopped),
        scratch_test(so_does_a_watch),
        scratch_test(a_quick_run_repairs_folders_that_changed),
        scratch_test(findings_survive_as_long_as_they_are_true),
        scratch_test(a_name_in_a_folder_that_did_not_change_is_no_shared_link),
        scratch_test(what_a_check_found_is_repaired_by_a_quick_run),
        scratch_test(e7_a_damaged_or_foreign_cache_means_one_warning_and_a_full_scan),
        scratch_test(other_options_or_another_grant_start_cold),
        scratch_test(the_cache_is_private_and_no_cache_leaves_none),
        scratch_test(the_index_of_a_root_that_is_gone_is_pruned_in_the_end),
        scratch_test(it_lies_in_the_users_state_directory),
        scratch_test(a_state_directory_that_cannot_be_written_is_only_a_warning),
        scratch_test(a_state_directory_in_the_root_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
