/* Saved path rules follow their folder: through renames, from above, and into root's runs. */
#include "tests/rig/ntfs.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#define PLAIN AS_USER "dsh-reconcile --state-dir state "
#define COMMAND PLAIN "--user " AGENT " "
#define SAVED AS_USER "dsh-reconcile saved --state-dir state "

/* USER with a home of their own, and so the usual state directory; and root beside them. */
#define AT_HOME AS_USER "env HOME=$PWD/home dsh-reconcile --user " AGENT " "
#define AS_ROOT "dsh-reconcile --state-dir roots-state --user " AGENT " "
#define USERS_STATE "home/.local/state/dsh-reconcile"

/* The files that the sandbox can write, sorted and joined by blanks. */
static const char *writable_in(const char *folder)
{
    return output_of("cd %s; " AS_AGENT "find . -type f -writable -printf '%%P\\n' 2> /dev/null |"
                     "sort | paste -sd' '",
                     folder);
}

static void paste_remedy(const struct product *product, const char *path)
{
    assert_int_equal(setenv("REMEDY", remedy_of(product, path), 1), 0);
    must_as(USER, "export HOME=$PWD/home; cd outside; bash -ec \"${REMEDY:?}\" > /dev/null");
}

/* Saves a name, a path and a pattern for `root`, in which only `open` is then writable. */
static void save_exclusions(const char *command, const char *root)
{
    must_as(USER,
            "mkdir -p %s/{deep/secrets,src/keys}; cd %s;"
            "touch open deep/secrets/a src/keys/b src/c.pem",
            root, root);
    run("%s --save --exclude secrets --exclude src/keys --exclude 'src/*.pem' %s", command, root);
    assert_string_equal(writable_in(root), "open");
}

static void h13_a_root_that_is_renamed_keeps_what_was_saved(void **state)
{
    (void)state;
    save_exclusions(COMMAND, "ws/app");
    must_as(USER, "mv ws/app outside/new; mv outside moved; mkdir -p moved/new/more/secrets;"
                  "touch moved/new/{fresh,more/secrets/d,src/e.pem}");
    assert_contains(output_of(SAVED "moved/new"), "--exclude secrets");
    assert_int_equal(run(PLAIN "moved/new")->exit_code, 0);
    assert_string_equal(writable_in("moved/new"), "fresh open");

    run(PLAIN "--revoke --user " AGENT " moved/new");
    assert_null(strstr(output_of(SAVED "moved/new"), "--user"));
}

static void clearing_goes_by_the_folder_too(void **state)
{
    (void)state;
    save_exclusions(COMMAND, "ws");
    must_as(USER, "mv ws new; mv new/src/keys new/k");
    assert_contains(output_of(SAVED "--clear new"), "cleared");
    run(COMMAND "new");
    assert_string_equal(writable_in("new"), "deep/secrets/a k/b open src/c.pem");
}

static void the_old_folder_and_a_new_one_in_its_place_both_have_the_rules(void **state)
{
    (void)state;
    save_exclusions(COMMAND, "ws");
    must_as(USER, "mv ws old; mkdir -p {ws,old}/secrets; touch {ws,old}/secrets/x");
    run(COMMAND "ws");
    run(COMMAND "old");
    assert_string_equal(writable_in("ws"), "");
    assert_string_equal(writable_in("old"), "open");
}

static void h13_objects_that_are_renamed_between_runs_stay_excluded(void **state)
{
    (void)state;
    save_exclusions(COMMAND, "ws");
    must_as(USER, "cd ws; mv deep/secrets vault; mv src lib; mv lib/c.pem c; touch vault/new");
    struct product *again = run(PLAIN "ws");
    assert_string_equal(reason_of(again, "vault"), "excluded");
    run(PLAIN "--no-cache ws");
    run(COMMAND "ws/lib");
    assert_string_equal(writable_in("ws"), "open");

    must(SAVED "--clear ws > /dev/null");
    run(COMMAND "ws");
    assert_string_equal(writable_in("ws"), "c lib/keys/b open vault/a vault/new");
}

static void an_object_that_takes_a_deleted_ones_id_is_not_excluded(void **state)
{
    (void)state;
    save_exclusions(COMMAND, "ws");
    must_as(USER, "cd ws; rm -r deep src; mkdir {1..6}; touch {1..6}/f");
    assert_int_equal(total(run(PLAIN "ws"), "withheld"), 0);
}

static void what_a_watch_has_met_outlasts_its_crash(void **state)
{
    (void)state;
    struct product *watcher = watch(COMMAND "--watch --save --exclude secrets ws");
    must_as(USER, "mkdir ws/secrets; touch ws/secrets/a");
    must(
        "timeout 30 sh -c 'until grep -qs secrets state/identities/*[0-9a-f]; do sleep .05; done'");
    assert_int_equal(kill(watcher->pid, SIGKILL), 0);
    assert_int_equal(waitpid(watcher->pid, NULL, 0), watcher->pid);
    watcher->pid = 0;
    must_as(USER, "mv ws/secrets ws/vault");
    run(PLAIN "ws");
    assert_string_equal(writable_in("ws"), "");
}

static void an_allow_follows_its_object_and_not_the_new_name(void **state)
{
    (void)state;
    must_as(USER, "umask 77; mkdir -p ws/d/e; touch ws/{notes,key,d/e/f}");
    run(COMMAND "--save --allow ./notes --allow ./d ws");
    must_as(USER, "cd ws; mv notes a; mv d b; umask 77; touch b/e/g");
    struct product *watcher = watch(PLAIN "--watch ws");
    assert_string_equal(writable_in("ws"), "a b/e/f b/e/g");
    must_as(USER, "cd ws; mv a c; mv key a; mv b x; umask 77; mkdir b; touch b/h x/i");
    stop(watcher);
    assert_string_equal(writable_in("ws"), "c x/e/f x/e/g x/i");
}

static void a_deny_follows_its_folder_and_holds_from_above(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/app/hooks; touch ws/app/{open,hooks/a}");
    run(COMMAND "--save --deny ./hooks --deny '*.lock' ws/app");
    must_as(USER, "cd ws; mv app new; mv new/hooks new/h; touch b.lock new/{c.lock,h/d}");
    struct product *above = run(COMMAND "ws");
    assert_string_equal(reason_of(above, "new/c.lock"), "denied");
    assert_string_equal(writable_in("ws"), "b.lock new/open");
    must("setfacl -R -b ws/new/h");
    assert_string_equal(reason_of(run(PLAIN "ws/new"), "h"), "denied");
    assert_false(can_write(AGENT, "ws/new/h"));
}

static void h13_a_run_on_a_folder_above_obeys_the_rules_in_their_own_folder(void **state)
{
    (void)state;
    save_exclusions(COMMAND, "ws/app");
    must_as(USER, "cd ws; install -m 600 /dev/null app/notes; install -m 600 /dev/null notes");
    run(COMMAND "--save --allow notes ws/app");
    must_as(USER,
            "cd ws; mkdir -p secrets app/x/y/secrets; touch {.,app/x/y}/secrets/f app/src/e.pem");
    run(COMMAND "ws");
    assert_string_equal(writable_in("ws"), "app/notes app/open secrets/f");

    must_as(USER, "cd ws; mv app new; mv new/src/keys k; mkdir new/secrets; touch new/secrets/g");
    run(COMMAND "ws");
    assert_string_equal(writable_in("ws"), "new/notes new/open secrets/f");
}

static void a_run_from_above_stays_out_where_it_cannot_read_the_rules(void **state)
{
    (void)state;
    save_exclusions(COMMAND, "ws/app");
    must_as(USER, "touch ws/f ws/app/g; truncate -s 10 state/saved/*");
    assert_int_equal(count_events(run(COMMAND "ws"), "warning"), 1);
    assert_string_equal(writable_in("ws"), "app/open f");
}

static void give_the_user_a_home(void)
{
    must_as(USER, "mkdir home");
    must("{ grep -v ^tester: /etc/passwd; echo tester:x:" USER ":" USER
         "::$PWD/home:/bin/sh; } > passwd;"
         "mount --bind passwd /etc/passwd");
}

static int teardown_with_home(void **state)
{
    sh("umount /etc/passwd");
    return scratch_teardown(state);
}

#define home_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, teardown_with_home)

static void h13_root_obeys_the_owners_exclusions_and_writes_none_of_their_state(void **state)
{
    (void)state;
    give_the_user_a_home();
    save_exclusions(AT_HOME, "ws");
    must_as(USER, "mv ws new; mv new/src/keys new/k; touch new/src/e.pem new/fresh");
    const char *before = snapshot("home");
    assert_int_equal(run(AS_ROOT "--save new")->exit_code, 0);
    assert_string_equal(writable_in("new"), "fresh open");
    assert_string_equal(snapshot("home"), before);
    assert_null(strstr(output_of("cat roots-state/saved/*"), "exclude"));
}

static void the_owners_file_never_makes_root_write(void **state)
{
    (void)state;
    give_the_user_a_home();
    must_as(USER, "cd ws; touch open guarded; install -m 600 /dev/null theirs");
    must("install -m 600 /dev/null ws/roots; install /dev/null outside/f; ln outside/f ws/linked");
    run(AT_HOME "--check --save --user " OTHER
                " --private --shared-links --inherit --allow '*' --deny guarded ws");
    const char *guarded = snapshot("ws/guarded");
    run(AS_ROOT "ws");
    assert_string_equal(writable_in("ws"), "open");
    assert_string_equal(snapshot("ws/guarded"), guarded);
    assert_false(can_write(OTHER, "ws/open"));
    assert_string_equal(output_of("getfacl -dc ws"), "");
}

static void the_owners_file_keeps_no_grant_that_root_takes_back(void **state)
{
    (void)state;
    give_the_user_a_home();
    must("touch ws/roots ws/kept;" AS_ROOT "-q ws; chmod o= ws/roots");
    run(AT_HOME "--check --save --allow roots --exclude kept ws");
    run(AS_ROOT "ws");
    assert_string_equal(writable_in("ws"), "kept");
    assert_int_equal(run(AS_ROOT "--revoke ws")->exit_code, 0);
    assert_string_equal(writable_in("ws"), "");
}

static void root_reads_only_the_owners_own_files_and_by_no_link(void **state)
{
    (void)state;
    static const char *const TRICKS[][2] = {
        {"mv $f home/copy; ln -s $PWD/home/copy $f", "symbolic link"},
        {"chown " AGENT " $f", "another account"},
        {"chmod 666 $f", "another account"},
        {"rm $f; mkfifo $f", "not a file"},
    };
    give_the_user_a_home();
    must_as(USER, "touch ws/f");
    for (size_t i = 0; i < sizeof TRICKS / sizeof *TRICKS; i++) {
        run(AT_HOME "--check --save --exclude x ws");
        must("f=$(echo " USERS_STATE "/saved/*); %s", TRICKS[i][0]);
        assert_contains(output_of(AS_ROOT "ws 2>&1 || test $? = 2"), TRICKS[i][1]);
        assert_string_equal(writable_in("ws"), "");
        must("rm -r " USERS_STATE);
    }
}

static void root_finds_the_owners_state_through_a_linked_folder(void **state)
{
    (void)state;
    give_the_user_a_home();
    must_as(USER, "touch ws/f ws/secret");
    run(AT_HOME "--check --save --exclude secret ws");
    must_as(USER, "mv home/.local home/elsewhere; ln -s elsewhere home/.local");
    assert_int_equal(run(AS_ROOT "ws")->exit_code, 0);
    assert_string_equal(writable_in("ws"), "f");
}

static void assert_pasted_allow_lasts(struct product *watcher, const struct product *report)
{
    paste_remedy(report, "notes");
    await_event(watcher, "root-added", NULL);
    await_event(watcher, "verified", NULL);
    must_as(USER, "mv ws/notes ws/renamed");
    stop(watcher);
    assert_string_equal(writable_in("ws"), "renamed");
}

static void a_pasted_allow_lasts_under_a_watch(void **state)
{
    (void)state;
    must_as(USER, "umask 77; touch ws/notes ws/key");
    struct product *watcher = watch(COMMAND "--watch ws");
    assert_pasted_allow_lasts(watcher, watcher);
}

static void it_lasts_under_roots_watch_too(void **state)
{
    (void)state;
    give_the_user_a_home();
    must_as(USER, "umask 77; touch ws/notes ws/key");
    struct product *report = run(AT_HOME "ws");
    assert_pasted_allow_lasts(watch(AS_ROOT "--watch ws"), report);
}

static void nothing_is_written_if_the_state_directory_cannot_be_read(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"mkdir -m 700 state", COMMAND},
        {"touch state", COMMAND},
        {"mkdir state; mkdir -m 711 state/saved", COMMAND},
        {"mkdir -m 700 home/.local", AT_HOME},
        {"install -d -o " USER " -m 0 " USERS_STATE, AT_HOME},
    };
    must_as(USER, "mkdir home; touch ws/f");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        must("rm -rf state home/.local; %s", CASES[i][0]);
        assert_contains(output_of("%s ws 2>&1 || test $? = 2", CASES[i][1]), "cannot ");
        assert_string_equal(writable_in("ws"), "");
    }
    must("mkdir -m 700 outside/theirs; chown " OTHER " outside outside/theirs");
    run(AS_USER "env XDG_STATE_HOME=$PWD/outside/theirs dsh-reconcile --user " AGENT " ws");
    assert_string_equal(writable_in("ws"), "f");
}

static void h14_the_remedy_takes_the_grant_from_what_is_excluded_alone(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p home ws/secrets/secrets; touch ws/{open,.env,secrets/{a,secrets/b}}");
    const char *before = snapshot("ws/.env");
    run(AT_HOME "ws");
    struct product *report = run(AT_HOME "--save --exclude secrets --exclude .env ws");
    struct product *watcher = watch(AT_HOME "--watch ws");
    paste_remedy(report, "secrets");
    paste_remedy(report, ".env");
    stop(watcher);
    assert_string_equal(writable_in("ws"), "open");
    assert_true(can_write(AGENT, "ws") && !can_write(AGENT, "ws/secrets"));
    assert_string_equal(snapshot("ws/.env"), before);
    assert_contains(output_of("cat " USERS_STATE "/saved/*"), AGENT);
}

/* The fixture is the file that version 0.1.0 wrote for this path, which a private mount provides.
 */
static void a_file_of_the_released_version_opens_whole(void **state)
{
    (void)state;
    must("mkdir -p state/saved; cp '" TESTS_DIRECTORY
         "/cases/saved-by-0.1.0.json' state/saved/9870b1474235daa8f97277cd7a880517.json;"
         "cd ws; mkdir -p {'[id]',i,'a*',ab,src/{'[slug]',s,keys}}; for d in * src/*; do touch "
         "\"$d/f\"; done; touch f 密钥 "
         "$'\\xff' $'cr\\r' cr; install -m 600 /dev/null key; mkdir -p ../mnt/saved-old/ws");
    const char *shown = output_of(
        "unshare -m bash -ec 'mount --bind ws mnt/saved-old/ws; cp \"$(which dsh-reconcile)\" mnt;"
        "cp -r state mnt; mount --rbind mnt /var/tmp; cd /var/tmp; cp state/saved/* before;"
        "./dsh-reconcile -q --state-dir state --save saved-old/ws; cmp before state/saved/*;"
        "./dsh-reconcile saved --state-dir state saved-old/ws'");
    assert_string_equal(
        strchr(shown, ' ') + 1,
        "--user " AGENT " --group 61005 --capped-user " OTHER " --exclude '[id]' --exclude "
        "$'cr\\015' --exclude '密钥' --exclude $'\\377' --exclude './[id]' --exclude "
        "'./src/[slug]' "
        "--exclude ./src/keys --exclude './a*/f' --exclude ./f --private --shared-links");
    assert_string_equal(writable_in("ws"), "ab/f cr i/f key src/f src/s/f");
}

/* In the other order, a running watch would apply the deny before it knew of the exclusion. */
static void an_additional_roots_rules_are_saved_before_its_primarys(void **state)
{
    (void)state;
    must_as(USER, "mkdir outside/more; touch outside/more/a.key");
    must(AS_USER "dsh-reconcile roots --state-dir state add -q --primary ws \"$PWD/outside/more\"");
    must(COMMAND "-q --save --deny '*.key' --exclude \"$PWD/outside/more/a.key\" ws");
    must("more=$(grep -l outside/more state/saved/*.json); ws=$(grep -L outside/more "
         "state/saved/*.json)\n"
         "[ -f \"$more\" -a -f \"$ws\" -a ! \"$ws\" -ot \"$more\" ]");
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(h13_a_root_that_is_renamed_keeps_what_was_saved),
        scratch_test(clearing_goes_by_the_folder_too),
        scratch_test(the_old_folder_and_a_new_one_in_its_place_both_have_the_rules),
        scratch_test(h13_objects_that_are_renamed_between_runs_stay_excluded),
        scratch_test(an_object_that_takes_a_deleted_ones_id_is_not_excluded),
        scratch_test(what_a_watch_has_met_outlasts_its_crash),
        scratch_test(an_allow_follows_its_object_and_not_the_new_name),
        scratch_test(a_deny_follows_its_folder_and_holds_from_above),
        scratch_test(h13_a_run_on_a_folder_above_obeys_the_rules_in_their_own_folder),
        scratch_test(a_run_from_above_stays_out_where_it_cannot_read_the_rules),
        home_test(h13_root_obeys_the_owners_exclusions_and_writes_none_of_their_state),
        home_test(the_owners_file_never_makes_root_write),
        home_test(the_owners_file_keeps_no_grant_that_root_takes_back),
        home_test(root_reads_only_the_owners_own_files_and_by_no_link),
        home_test(root_finds_the_owners_state_through_a_linked_folder),
        scratch_test(a_pasted_allow_lasts_under_a_watch),
        home_test(it_lasts_under_roots_watch_too),
        scratch_test(nothing_is_written_if_the_state_directory_cannot_be_read),
        scratch_test(h14_the_remedy_takes_the_grant_from_what_is_excluded_alone),
        scratch_test(an_additional_roots_rules_are_saved_before_its_primarys),
        scratch_test(a_file_of_the_released_version_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
