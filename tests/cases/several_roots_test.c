/* Several roots on POSIX ACLs, judged by real writes as real accounts. */
#include "tests/rig/product.h"

#include <string.h>

#define CAPPED OTHER
#define COMMAND "dsh-reconcile --state-dir state "
#define BOTH COMMAND "--user " AGENT " --capped-user " CAPPED " "
#define ROOTS(verb) "dsh-reconcile roots " verb " --state-dir state --primary ws "

static void register_three(void)
{
    must_as(USER, "for r in ws inherit read-only read-write; do mkdir -p $r/d; touch $r/d/f; done;"
                  "for r in inherit read-only read-write; do " ROOTS(
                      "add") "--access $r $PWD/$r; done > /dev/null 2>&1");
}

static const char *writable_by(const char *uid)
{
    return output_of(
        "for r in ws inherit read-only read-write; do "
        "if " AS("%s") "sh -c \"echo x >> $r/d/f && mkdir $r/new && rmdir $r/new\" 2> /dev/null;"
                       "then echo $r; else test -z \"$(" AS(
                           "%s") "find $r -writable)\"; fi; done | paste -sd ' '",
        uid, uid, uid, uid);
}

static void every_cell_of_the_matrix_holds_capped_or_not(void **state)
{
    (void)state;
    static const char *const CELLS[][3] = {
        {"workspace-write", "ws inherit read-write", "ws"},
        {"read-only", "read-write", ""},
        {"danger-full-access", "ws inherit read-write", "ws"},
        {"read-only", "read-write", ""},
    };
    register_three();
    for (size_t i = 0; i < sizeof CELLS / sizeof *CELLS; i++) {
        assert_int_equal(run(AS_USER BOTH "--mode %s ws", CELLS[i][0])->exit_code, 0);
        assert_string_equal(writable_by(AGENT), CELLS[i][1]);
        assert_string_equal(writable_by(CAPPED), CELLS[i][2]);
        assert_int_equal(total(run(AS_USER BOTH "--mode %s ws", CELLS[i][0]), "repaired"), 0);
    }
}

static void a_root_of_two_workspaces_is_granted_only_for_the_one_that_may_write_it(void **state)
{
    (void)state;
    must_as(USER, "mkdir second both; touch both/f second/f;"
                  "{ " ROOTS("add") "--access read-only $PWD/both;" ROOTS(
                      "add") "--access read-only $PWD/second;"
                             "dsh-reconcile roots add --state-dir state --primary second "
                             "$PWD/both; } > /dev/null 2>&1;" COMMAND "-q --save --user " AGENT
                             " ws;" COMMAND "-q --save --user " OTHER " second");
    must_as(USER, "setfacl -m u:" AGENT ":rw both/f");
    assert_int_equal(run(AS_USER COMMAND "ws second")->exit_code, 0);
    assert_true(can_write(OTHER, "both/f"));
    assert_false(can_write(AGENT, "both/f"));
    assert_false(can_write(AGENT, "second/f"));
}

static void what_is_moved_between_roots_takes_on_the_new_roots_access(void **state)
{
    (void)state;
    register_three();
    must_as(USER, "mkdir -p ws/a/held ws/b; touch ws/a/f ws/a/held/f ws/b/f");
    struct product *watcher = watch(AS_USER BOTH "--watch ws");
    must_as(USER, "setfacl -m u:" AGENT ":r-x ws/a/held; mv ws/a inherit; mv ws/b read-only");
    stop(watcher);
    assert_true(can_write(AGENT, "inherit/a/f"));
    assert_string_equal(output_of(AS(CAPPED) "find inherit read-only -writable"), "");
    assert_string_equal(output_of(AS_AGENT "find read-only -writable"), "");
}

static void what_a_capped_account_owns_in_an_additional_root_is_a_gap(void **state)
{
    (void)state;
    register_three();
    must("chown " CAPPED " inherit/d/f");
    struct product *product = run(BOTH "ws");
    assert_string_equal(reason_of(product, "d/f"), "owned-by-principal");
    assert_int_equal(product->exit_code, 1);
}

static void a_watch_follows_the_registry_and_only_the_root_concerned_starts_over(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p extra/d more; touch extra/d/f");
    struct product *watcher = watch(AS_USER BOTH "--watch ws");
    must_as(USER, "{ " ROOTS("add") "$PWD/extra;" ROOTS("add") "$PWD/more; } > /dev/null 2>&1");
    await_event(watcher, "repaired", "d/f");
    assert_true(can_write(AGENT, "extra/d/f"));

    must_as(
        USER,
        "{ " ROOTS("alias") "$PWD/extra Docs;" ROOTS("set-access") "$PWD/extra read-write;" ROOTS(
            "set-access") "$PWD/extra read-only; } > /dev/null 2>&1");
    await_event(watcher, "repaired", "d/f");
    assert_false(can_write(AGENT, "extra/d/f"));
    must_as(USER, ROOTS("remove") "$PWD/extra > /dev/null 2>&1");
    await_event(watcher, "root-removed", NULL);
    stop(watcher);
    assert_int_equal(count_events(watcher, "root-added"), 3);
}

static void saved_exclusions_hold_in_the_additional_roots(void **state)
{
    (void)state;
    register_three();
    must_as(USER, COMMAND "-q --save --user " AGENT " --exclude .env --exclude $PWD/inherit/d ws;"
                          "touch read-write/.env read-write/late;" COMMAND "-q ws");
    assert_true(can_write(AGENT, "read-write/late"));
    assert_false(can_write(AGENT, "read-write/.env"));
    assert_false(can_write(AGENT, "inherit/d/f"));
}

static void a_linked_file_loses_the_grant_once_it_is_out_of_an_excluded_folder(void **state)
{
    (void)state;
    register_three();
    must_as(USER, "cd read-only; mkdir keep; touch keep/{shared,own,held}; ln keep/{own,held} d;"
                  "mkdir keep/sub; touch keep/sub/f; ln keep/{shared,sub/f} ../outside;"
                  "setfacl -m u:" AGENT ":rw keep/{shared,own,held,sub/f}");
    struct product *watcher = watch(AS_USER BOTH "--exclude keep --watch ws");
    assert_true(can_write(AGENT, "read-only/d/own"));
    must_as(USER, "mv read-only/keep/{shared,own,sub} read-only");
    stop(watcher);
    assert_false(can_write(AGENT, "read-only/shared"));
    assert_false(can_write(AGENT, "read-only/own"));
    assert_false(can_write(AGENT, "read-only/sub/f"));
    assert_true(can_write(AGENT, "read-only/keep/held"));
    assert_string_equal(reason_of(watcher, "d/held"), "excluded");
}

static void saved_exclusions_hold_for_a_run_on_a_folder_inside(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/sub/secret; touch ws/sub/secret/key ws/sub/.env ws/sub/plain;");
    run(AS_USER COMMAND "--check --save --user " AGENT " --exclude .env --exclude sub/secret ws");
    must_as(USER, COMMAND "-q --user " AGENT " ws/sub");
    assert_true(can_write(AGENT, "ws/sub/plain"));
    assert_false(can_write(AGENT, "ws/sub/.env"));
    assert_false(can_write(AGENT, "ws/sub/secret/key"));
}

static void an_elevated_remedy_keeps_the_exclusions_of_roots_that_have_no_gap(void **state)
{
    (void)state;
    register_three();
    must("touch ws/foreign; chown 61005 ws/foreign");
    struct product *product =
        run(AS_USER COMMAND "--save --user " AGENT " --exclude $PWD/inherit/d ws");
    const char *remedy = field(find_event(product, "finding", "foreign"), "remedy");
    assert_int_equal(strncmp(remedy, "sudo ", 5), 0);
    must("%s", remedy + 5);
    assert_true(can_write(AGENT, "ws/foreign"));
    assert_false(can_write(AGENT, "inherit/d/f"));
}

static void an_elevated_remedy_does_not_spread_what_was_saved_for_the_primary(void **state)
{
    (void)state;
    must_as(USER, COMMAND "-q --save --private --user " AGENT " ws");
    register_three();
    must("chmod 600 inherit/d/f; touch ws/foreign; chown 61005 ws/foreign");
    const char *remedy =
        field(find_event(run(AS_USER COMMAND "ws"), "finding", "foreign"), "remedy");
    must("%s", remedy + strlen("sudo "));
    assert_true(can_write(AGENT, "ws/foreign"));
    assert_false(can_write(AGENT, "inherit/d/f"));
}

static void a_root_swapped_for_a_symlink_is_not_followed_and_the_others_proceed(void **state)
{
    (void)state;
    register_three();
    must_as(USER, "mv inherit aside; ln -s outside inherit; touch outside/f");
    const char *before = snapshot("outside");
    struct product *product = run(AS_USER BOTH "ws");
    assert_int_equal(product->exit_code, 1);
    assert_string_equal(field(find_event(product, "root-lost", NULL), "detail"), "redirected");
    assert_int_equal(count_events(product, "verified"), 1);
    assert_true(can_write(AGENT, "read-write/d/f"));
    assert_string_equal(snapshot("outside"), before);
}

static void a_watch_tells_a_lost_roots_status_and_takes_it_back(void **state)
{
    (void)state;
    register_three();
    struct product *watcher = watch(AS_USER BOTH "--watch ws");
    must_as(USER, "mv inherit aside");
    assert_string_equal(field(await_event(watcher, "root-lost", NULL), "detail"), "missing");
    must_as(USER, "touch aside/late; mv aside inherit");
    await_event(watcher, "repaired", "late");
    stop(watcher);
    assert_int_equal(count_events(watcher, "root-lost"), 1);
}

static void a_watch_follows_a_change_to_options_that_were_saved_before(void **state)
{
    (void)state;
    must_as(USER, COMMAND "-q --save --user " AGENT " ws");
    struct product *watcher = watch(AS_USER COMMAND "--no-cache --watch ws");
    must_as(USER, COMMAND "-q --check --no-cache --save --exclude secret ws");
    await_event(watcher, "root-added", NULL);
    must_as(USER, "touch ws/secret");
    stop(watcher);
    assert_false(can_write(AGENT, "ws/secret"));
}

static void a_private_folder_put_in_a_registered_roots_place_is_not_granted(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p shared/extra; mkdir -m 700 shared/keys; touch shared/keys/key; setfacl "
                  "-m u:" AGENT ":rwx shared;" ROOTS("add") "$PWD/shared/extra > /dev/null 2>&1");
    must_as(AGENT, "rmdir shared/extra; mv shared/keys shared/extra");
    struct product *product = run(AS_USER BOTH "ws");
    assert_int_equal(product->exit_code, 1);
    assert_false(can_write(AGENT, "shared/extra/key"));
}

static void a_registered_root_that_is_back_with_another_owner_is_refused(void **state)
{
    (void)state;
    register_three();
    struct product *watcher = watch(BOTH "--watch ws");
    must("mv inherit aside");
    await_event(watcher, "root-lost", NULL);
    must("mkdir new; touch new/f; chown -R 61005 new; mv new inherit");
    assert_string_equal(field(await_event(watcher, "root-lost", NULL), "detail"), "refused");
    stop(watcher);
    assert_false(can_write(AGENT, "inherit/f"));
}

static void a_watch_keeps_the_roots_of_a_registry_that_becomes_unreadable(void **state)
{
    (void)state;
    register_three();
    struct product *watcher = watch(AS_USER BOTH "--watch ws");
    must_as(USER, "truncate -s 100 state/*.json");
    await_event(watcher, "bad-registry", NULL);
    must_as(USER, "touch outside/late; mv outside/late inherit");
    await_event(watcher, "repaired", "late");
    stop(watcher);
    assert_int_equal(count_events(watcher, "root-removed"), 0);
}

static void an_unreadable_registry_grants_no_additional_root(void **state)
{
    (void)state;
    register_three();
    must_as(USER, "truncate -s 100 state/*.json");
    struct product *product = run(AS_USER BOTH "ws");
    assert_int_equal(product->exit_code, 1);
    assert_non_null(strstr(field(find_event(product, "bad-registry", NULL), "root"), "state/"));
    assert_string_equal(writable_by(AGENT), "ws");
}

static void an_inner_root_follows_what_is_excluded_in_the_outer_one_meanwhile(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/inner");
    struct product *watcher = watch(AS_USER COMMAND "--user " AGENT " --watch ws ws/inner");
    must_as(USER, COMMAND "-q --check --save --user " AGENT " --exclude secret ws");
    await_event(watcher, "root-added", NULL);
    must_as(USER, "touch ws/inner/secret ws/inner/late");
    stop(watcher);
    assert_true(can_write(AGENT, "ws/inner/late"));
    assert_false(can_write(AGENT, "ws/inner/secret"));
}

static void with_nobody_named_the_primarys_default_acl_speaks_for_all(void **state)
{
    (void)state;
    register_three();
    must_as(USER, "setfacl -dm u:" AGENT ":rwx ws; setfacl -Rm u:" AGENT ":rwX read-only");
    assert_int_equal(run(AS_USER COMMAND "ws")->exit_code, 0);
    assert_string_equal(writable_by(AGENT), "ws inherit read-write");
}

static void a_revoke_takes_in_the_additional_roots(void **state)
{
    (void)state;
    register_three();
    must(BOTH "-q ws;" BOTH "-q --revoke ws");
    assert_string_equal(writable_by(AGENT), "");
    assert_string_equal(writable_by(CAPPED), "");
}

static void a_renamed_exclusion_outlasts_a_change_of_terms(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/secret; touch ws/secret/key");
    struct product *watcher = watch(AS_USER COMMAND "--user " AGENT " --exclude secret --watch ws");
    must_as(USER, "mv ws/secret ws/renamed");
    await_event(watcher, "finding", "renamed");
    run(AS_USER COMMAND "--check --save --user " AGENT " --exclude other ws");
    await_event(watcher, "root-added", NULL);
    await_event(watcher, "verified", NULL);
    stop(watcher);
    assert_false(can_write(AGENT, "ws/renamed/key"));
}

static void a_remedy_for_an_additional_root_repeats_the_whole_run(void **state)
{
    (void)state;
    register_three();
    must(AS_USER BOTH "-q ws; touch inherit/late; chown " USER " inherit/late");
    const char *remedy =
        field(find_event(run(AS_USER BOTH "--check ws"), "finding", "late"), "remedy");
    must("cd /; %s > /dev/null", remedy);
    assert_true(can_write(AGENT, "inherit/late"));
    assert_string_equal(writable_by(CAPPED), "ws");
}

static void nested_roots_share_one_tree(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/a/inner/d; touch ws/a/inner/d/f outside/late");
    struct product *watcher = watch(AS_USER COMMAND "--user " AGENT " --watch ws ws/a/inner");
    must_as(USER, "mv outside/late ws/a/inner/d");
    await_event(watcher, "repaired", "d/late");
    must_as(USER, "mv ws/a/inner ws/moved; touch ws/moved/d/later");
    await_event(watcher, "repaired", "moved/d/later");
    stop(watcher);
    assert_int_equal(total(watcher, "repaired"), 7);

    struct product *product = run(AS_USER COMMAND "--user " AGENT " ws/moved ws");
    assert_int_equal(total(product, "objects"), 7);
}

static void write_workspace_list(const char *folders)
{
    must_as(USER,
            "mkdir -p dsh/storages; cd dsh/storages; { printf "
            "'{\"unit\":{\"name\":\"workspace\",\"version\":2},\"global\":null,\"tables\":{"
            "\"workspaces\":{';"
            "for w in %s; do printf '\"%%s\":{\"path\":\"%%s\"}\\n' $w $(realpath -m ../../$w); "
            "done | paste -sd,; echo '}}}'; } > new; mv new workspace.json",
            folders);
}

static void an_outer_root_stays_out_of_one_whose_saved_options_cannot_be_read(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/inner/secret; touch ws/f;" COMMAND "-q --save --user " AGENT
                  " --exclude secret ws/inner;"
                  "truncate -s 10 state/saved/*.json");
    write_workspace_list("ws ws/inner");
    struct product *product =
        run(AS_USER "env DSH_HOME=$PWD/dsh " COMMAND "--user " AGENT " --dsh");
    assert_int_equal(product->exit_code, 1);
    assert_true(can_write(AGENT, "ws/f"));
    assert_false(can_write(AGENT, "ws/inner/secret"));
    product = run(AS_USER "env DSH_HOME=$PWD/dsh " COMMAND "--user " AGENT
                          " --dsh --explain ws/inner/secret");
    assert_int_equal(count_events(product, "covered"), 0);
}

static void dsh_alone_covers_its_workspaces_as_they_come_and_get_their_grants(void **state)
{
    (void)state;
    must_as(USER, "mkdir second; touch ws/a second/b; setfacl -dm u:" AGENT ":rwx ws");
    struct product *watcher = watch(AS_USER "env DSH_HOME=$PWD/dsh " COMMAND "--watch --dsh");
    write_workspace_list("ws gone");
    await_event(watcher, "repaired", "a");
    write_workspace_list("ws gone second");
    const char *before = snapshot("dsh");
    while (!strstr(field(await_event(watcher, "waiting", NULL), "root"), "second"))
        continue;
    must_as(USER, "setfacl -dm u:" AGENT ":rwx second");
    await_event(watcher, "repaired", "b");
    stop(watcher);
    assert_string_equal(snapshot("dsh"), before);
    assert_int_equal(run(AS_USER "env DSH_HOME=$PWD/dsh " COMMAND "--dsh")->exit_code, 0);
}

static void the_additional_roots_follow_the_primarys_default_acl_in_a_watch(void **state)
{
    (void)state;
    register_three();
    must_as(USER, "setfacl -dm u:" AGENT ":rwx ws");
    struct product *watcher = watch(AS_USER COMMAND "--watch ws");
    must_as(USER, "setfacl --set u::rwx,g::rx,o::rx,d:u:" OTHER ":rwx ws");
    await_event(watcher, "root-added", NULL);
    must_as(USER, "touch inherit/late");
    stop(watcher);
    assert_true(can_write(OTHER, "inherit/late"));
    assert_false(can_write(AGENT, "inherit/late"));
}

static void saved_options_hold_for_later_runs_and_a_revoke_ends_its_principals(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/secret; touch ws/secret/f;" COMMAND "-q --save --user " AGENT
                  " --exclude secret ws; touch ws/f");
    assert_string_equal(reason_of(run(AS_USER COMMAND "ws"), "secret"), "excluded");
    assert_true(can_write(AGENT, "ws/f"));
    assert_false(can_write(AGENT, "ws/secret/f"));

    must_as(USER, COMMAND "-q --revoke --user " AGENT " ws");
    assert_int_equal(sh(AS_USER COMMAND "ws 2> /dev/null"), 2);
    assert_string_equal(reason_of(run(AS_USER COMMAND "--user " AGENT " ws"), "secret"),
                        "excluded");
}

static void a_link_in_the_primarys_place_brings_no_other_workspaces_roots(void **state)
{
    (void)state;
    must_as(
        USER,
        "mkdir second theirs; touch theirs/f;"
        "dsh-reconcile roots add --state-dir state --primary outside $PWD/theirs > /dev/null 2>&1");
    struct product *watcher = watch(AS_USER COMMAND "--user " AGENT " --watch ws second");
    must_as(USER, "mv ws aside; ln -s outside ws;" COMMAND "-q --save --user " AGENT
                  " --exclude x second");
    await_event(watcher, "root-added", NULL);
    stop(watcher);
    assert_false(can_write(AGENT, "theirs/f"));
}

static void a_watch_follows_options_that_are_saved_meanwhile(void **state)
{
    (void)state;
    struct product *watcher = watch(AS_USER COMMAND "--user " AGENT " --watch ws");
    must_as(USER, COMMAND "-q --check --save --user " AGENT " --exclude secret ws");
    await_event(watcher, "root-added", NULL);
    must_as(USER, "touch ws/secret");
    stop(watcher);
    assert_false(can_write(AGENT, "ws/secret"));
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(every_cell_of_the_matrix_holds_capped_or_not),
        scratch_test(a_root_of_two_workspaces_is_granted_only_for_the_one_that_may_write_it),
        scratch_test(what_is_moved_between_roots_takes_on_the_new_roots_access),
        scratch_test(what_a_capped_account_owns_in_an_additional_root_is_a_gap),
        scratch_test(a_watch_follows_the_registry_and_only_the_root_concerned_starts_over),
        scratch_test(saved_exclusions_hold_in_the_additional_roots),
        scratch_test(a_linked_file_loses_the_grant_once_it_is_out_of_an_excluded_folder),
        scratch_test(saved_exclusions_hold_for_a_run_on_a_folder_inside),
        scratch_test(an_elevated_remedy_keeps_the_exclusions_of_roots_that_have_no_gap),
        scratch_test(an_elevated_remedy_does_not_spread_what_was_saved_for_the_primary),
        scratch_test(a_root_swapped_for_a_symlink_is_not_followed_and_the_others_proceed),
        scratch_test(a_watch_tells_a_lost_roots_status_and_takes_it_back),
        scratch_test(a_watch_follows_a_change_to_options_that_were_saved_before),
        scratch_test(a_private_folder_put_in_a_registered_roots_place_is_not_granted),
        scratch_test(a_registered_root_that_is_back_with_another_owner_is_refused),
        scratch_test(a_watch_keeps_the_roots_of_a_registry_that_becomes_unreadable),
        scratch_test(an_unreadable_registry_grants_no_additional_root),
        scratch_test(an_inner_root_follows_what_is_excluded_in_the_outer_one_meanwhile),
        scratch_test(with_nobody_named_the_primarys_default_acl_speaks_for_all),
        scratch_test(a_revoke_takes_in_the_additional_roots),
        scratch_test(a_renamed_exclusion_outlasts_a_change_of_terms),
        scratch_test(a_remedy_for_an_additional_root_repeats_the_whole_run),
        scratch_test(nested_roots_share_one_tree),
        scratch_test(an_outer_root_stays_out_of_one_whose_saved_options_cannot_be_read),
        scratch_test(dsh_alone_covers_its_workspaces_as_they_come_and_get_their_grants),
        scratch_test(the_additional_roots_follow_the_primarys_default_acl_in_a_watch),
        scratch_test(saved_options_hold_for_later_runs_and_a_revoke_ends_its_principals),
        scratch_test(a_link_in_the_primarys_place_brings_no_other_workspaces_roots),
        scratch_test(a_watch_follows_options_that_are_saved_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
