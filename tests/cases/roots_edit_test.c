/* `dsh-reconcile roots`: each edit, and each refusal in the plugin's order. */
#include "tests/cases/registry_rig.h"

static void roots_are_added_changed_moved_and_removed(void **state)
{
    (void)state;
    must("mkdir a b c; ln -s c link");
    must(ROOTS "add $PWD/a/;" ROOTS
               "add --access read-only --alias ' The docs ' \" $PWD/b \";" ROOTS
               "add --access read-write $PWD/link");
    assert_string_equal(listed("path"), "a b c");
    assert_string_equal(listed("access"), "inherit read-only read-write");
    assert_string_equal(listed("status"), "available available available");
    assert_string_equal(listed("alias"), " The docs ");

    const char *id = field(json_array_get(run(ROOTS "list")->events, 1), "id");
    must(ROOTS "set-access %s read-write;" ROOTS "alias b;" ROOTS "alias ./a 文档;" ROOTS
               "move link 1;" ROOTS "move '#2' 3",
         id);
    assert_string_equal(listed("path"), "c b a");
    assert_string_equal(listed("access"), "read-write read-write inherit");
    assert_string_equal(listed("alias"), "  文档");
    assert_string_equal(field(json_array_get(run(ROOTS "remove b")->events, 0), "id"), id);
    assert_string_equal(listed("path"), "c a");
}

static void the_defaults_are_this_folder_and_the_state_directory(void **state)
{
    (void)state;
    const char *said = output_of("export HOME=$PWD/home; mkdir -p home/docs; cd ws;"
                                 "dsh-reconcile roots add '~/docs' 2>&1; dsh-reconcile roots list");
    assert_non_null(strstr(said, "dsh does not read"));
    assert_non_null(strstr(said, output_of("echo \" 1  inherit     available   $PWD/home/docs\"")));
    assert_string_equal(
        output_of("stat -c %%a home/.local/state/dsh-reconcile/multi_root_workspace.json"), "600");
}

static void each_bad_root_has_its_code(void **state)
{
    (void)state;
    must("mkdir -p a/b/c ws/sub $'bad\\xff'; touch file; ln -s ws alias;" ROOTS "add $PWD/a/b");
    assert_turned_down(ROOTS "add outside", "not-absolute: ");
    assert_turned_down(ROOTS "add ''", "not-absolute: ");
    assert_turned_down(ROOTS "add $PWD/nowhere", "missing: ");
    assert_turned_down(ROOTS "add $PWD/file", "not-a-directory: ");
    assert_turned_down(ROOTS "add $PWD/bad*", "unsupported-path: ");
    assert_turned_down(ROOTS "add $PWD/alias", "equals-primary: ");
    assert_turned_down(ROOTS "add $PWD/ws/sub", "primary-overlap: ");
    assert_turned_down("dsh-reconcile roots add --registry reg.json --primary ws/sub $PWD/ws",
                       "primary-overlap: ");
    assert_turned_down(ROOTS "add $PWD/a/./b/", "duplicate: ");
    assert_turned_down(ROOTS "add $PWD/a", "nested: ");
    assert_turned_down(ROOTS "add $PWD/a/b/c", "nested: ");
    assert_turned_down(ROOTS "add --alias $'a\\eb' $PWD/outside", "invalid-alias: ");
    assert_turned_down(ROOTS "alias a/b $(printf '😀%.0s' {1..60})x", "invalid-alias: ");
    must(ROOTS "alias a/b $(printf '😀%%.0s' {1..60})");
    assert_turned_down(ROOTS "remove outside", "not-found: ");
    assert_turned_down(ROOTS "remove ''", "invalid-ref: ");
    assert_turned_down(ROOTS "move a/b 2", "invalid-ref: ");
    assert_turned_down(ROOTS "move a/b first", "invalid-ref: ");
}

static void the_first_fault_in_the_plugins_order_is_the_one_told(void **state)
{
    (void)state;
    must("mkdir a;" ROOTS "add $PWD/a; rmdir a; ln -s outside a");
    assert_turned_down(ROOTS "add --max-roots 65 --alias $'\\1' $PWD/a", "config-invalid: ");
    assert_turned_down(ROOTS "add --max-roots 1 --alias $'\\1' $PWD/a", "invalid-alias: ");
    assert_turned_down(ROOTS "add --max-roots 1 $PWD/a", "revive-target-changed: ");
    assert_turned_down(ROOTS "add --max-roots 1 nowhere", "root-limit-reached: ");
    assert_turned_down(ROOTS "add nowhere", "not-absolute: ");
    assert_turned_down(ROOTS "add $PWD/ws/nowhere", "missing: ");
}

static void the_limit_counts_every_record_and_blocks_only_additions(void **state)
{
    (void)state;
    must("mkdir r{1..17}; for i in {1..16}; do " ROOTS "add $PWD/r$i; done; rmdir r1");
    assert_turned_down(ROOTS "add $PWD/r17", "root-limit-reached: ");
    assert_turned_down(ROOTS "add --max-roots 0 $PWD/r17", "config-invalid: ");
    must(ROOTS "add --max-roots 17 $PWD/r17;" ROOTS "set-access r17 read-only;" ROOTS "remove r1");
    assert_int_equal(json_array_size(run(ROOTS "list")->events), 16);
}

static void a_root_swapped_for_a_symlink_is_never_authorised_again(void **state)
{
    (void)state;
    must("mkdir a;" ROOTS "add $PWD/a; mv a was; ln -s outside a");
    assert_string_equal(listed("status"), "redirected");
    assert_turned_down(ROOTS "add $PWD/a", "revive-target-changed: ");
    assert_turned_down(ROOTS "set-access a read-write", "root-unavailable: ");
    must(ROOTS "set-access a inherit;" ROOTS "set-access a read-only");
    assert_string_equal(listed("recorded_path"), "a");
    assert_turned_down(ROOTS "set-access a inherit", "root-unavailable: ");
    must("rm a");
    assert_string_equal(listed("status"), "missing");
    must("mv was a");
    assert_string_equal(listed("status"), "available");
    assert_string_equal(listed("access"), "read-only");
}

static void a_withheld_root_reserves_its_path_and_can_be_revived(void **state)
{
    (void)state;
    must("mkdir -p a/b; ln -s outside link");
    write_registry("{'id': 'kept', 'path': '@/link', 'readOnlyRecordedPath': '@/a', 'x': 1}");
    assert_string_equal(listed("status"), "redirected");
    assert_turned_down(ROOTS "add $PWD/a/b", "nested: ");
    must(ROOTS "add --max-roots 1 $PWD/a; grep -q '\"x\": 1' reg.json");
    assert_string_equal(listed("status"), "available");
    assert_string_equal(listed("id"), "kept");
    assert_string_equal(listed("access"), "read-only");
}

static void no_root_may_reach_the_registry_or_other_state(void **state)
{
    (void)state;
    must("mkdir -p outside/dsh/profiles; ln -s ws/sub link; mkdir ws/sub");
#define ADD "dsh-reconcile roots add --primary ws "
    assert_turned_down(ADD "--registry ws/r.json $PWD/outside", "protected-path: ");
    assert_turned_down(ADD "--registry link/r.json $PWD/outside", "protected-path: ");
    assert_turned_down(ADD "--registry outside/new/r.json $PWD/outside", "protected-path: ");
    assert_turned_down(ADD "--state-dir ws/state $PWD/outside", "protected-path: ");
    assert_turned_down(ROOTS "add --state-dir ws/state $PWD/outside", "protected-path: ");
    assert_turned_down(ROOTS "add --state-dir outside/state $PWD/outside", "protected-path: ");
    assert_turned_down("env DSH_HOME=$PWD/outside/dsh " ROOTS "add $PWD/outside/dsh/profiles",
                       "protected-path: ");
}

static void dshs_own_registry_is_listed_but_never_edited(void **state)
{
    (void)state;
    must(ROOTS "add $PWD/outside; install -D reg.json dsh/storages/multi_root_workspace.json");
#define OF_DSH "env DSH_HOME=$PWD/dsh dsh-reconcile roots --primary ws "
    assert_int_equal(json_array_size(run(OF_DSH "list --dsh")->events), 1);
    assert_turned_down(OF_DSH "remove --dsh outside", "dsh's own");
    assert_turned_down(OF_DSH "remove --registry dsh/storages/*.json outside", "dsh's own");
}

static void bad_usage_names_its_cause(void **state)
{
    (void)state;
    assert_turned_down("dsh-reconcile roots", "roots takes list, add");
    assert_turned_down(ROOTS "add", "roots add takes PATH");
    assert_turned_down(ROOTS "list ws", "--primary");
    assert_turned_down(ROOTS "list --dsh", "cannot be combined");
    assert_turned_down(ROOTS "add --access rw $PWD/outside", "read-write, not rw");
    assert_turned_down(ROOTS "remove --alias x outside", "go with roots add");
    assert_turned_down("dsh-reconcile -q roots list --primary ws", "first word");
    assert_turned_down("dsh-reconcile roots add --primary wz $PWD/outside", "not a folder");
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(roots_are_added_changed_moved_and_removed),
        scratch_test(the_defaults_are_this_folder_and_the_state_directory),
        scratch_test(each_bad_root_has_its_code),
        scratch_test(the_first_fault_in_the_plugins_order_is_the_one_told),
        scratch_test(the_limit_counts_every_record_and_blocks_only_additions),
        scratch_test(a_root_swapped_for_a_symlink_is_never_authorised_again),
        scratch_test(a_withheld_root_reserves_its_path_and_can_be_revived),
        scratch_test(no_root_may_reach_the_registry_or_other_state),
        scratch_test(dshs_own_registry_is_listed_but_never_edited),
        scratch_test(bad_usage_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
