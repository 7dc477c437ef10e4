/* What leaves a workspace on POSIX ACLs loses the grant, or is listed until it has. */
#include "tests/rig/product.h"

#include <signal.h>
#include <string.h>

#define PRODUCT AS_USER "dsh-reconcile --state-dir outside/state "
#define RUN PRODUCT "--user " AGENT " "
#define WATCH RUN "--watch ws"
#define ROOTS AS_USER "dsh-reconcile roots --state-dir outside/state "

/* The agent can pass through it, but neither a search nor anything else can list it. */
#define MAKE_FAR "mkdir -m 711 far; install -d -o " USER " far/away"

static void assert_listed(const char *mode, const char *path)
{
    struct product *product = run(RUN "%s ws", mode);
    assert_string_equal(reason_of(product, path), "moved-out");
    assert_int_equal(total(product, "gaps"), 1);
    assert_int_equal(product->exit_code, 1);
}

static void assert_nothing_listed(void)
{
    struct product *check = run(RUN "--check ws");
    assert_int_equal(count_events(check, "finding"), 0);
    assert_int_equal(check->exit_code, 0);
}

static void h16_a_folder_and_a_file_that_leave_are_as_before_the_grant(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/d/sub; touch ws/d/sub/f ws/g ws/kept; ln ws/d/sub/f ws/d/twin\n"
                  "ln -s \"$PWD/ws\" ws/d/link");
    const char *before = output_of("cd ws; getfacl -RP d g; stat -c %%a d/sub d/sub/f g");
    struct product *watcher = watch(WATCH);
    must_as(USER, "mv ws/d ws/g outside");
    await_event(watcher, "moved-out", "d");
    stop(watcher);
    assert_non_null(strstr(field(find_event(watcher, "moved-out", "g"), "detail"), "/outside/g"));
    assert_string_equal(output_of("cd outside; getfacl -RP d g; stat -c %%a d/sub d/sub/f g"),
                        before);
    assert_true(can_write(AGENT, "ws/kept"));
    assert_int_equal(total(watcher, "gaps"), 0);
    assert_nothing_listed();
}

static void root_finds_a_folder_by_its_handle_where_no_search_goes(void **state)
{
    (void)state;
    if (strcmp(output_of("stat -f -c %%T ."), "ext2/ext3") != 0)
        cannot_run_test("the scratch folder is not on ext4");
    must_as(USER, "mkdir -p ws/d/sub ws/gone");
    must("mkdir -p outside/{1..2100} outside/1/2/3");
    struct product *watcher = watch("dsh-reconcile --watch --user " AGENT " ws");
    must("mv ws/d outside/1/2/3/renamed; mv ws/gone outside; rmdir outside/gone");
    stop(watcher);
    assert_false(can_write(AGENT, "outside/1/2/3/renamed/sub"));
    assert_int_equal(total(watcher, "gaps"), 0);
}

/* The watch hears of the move only when the inode number has gone to another folder. */
static void a_later_folder_with_the_same_inode_number_is_left_alone(void **state)
{
    (void)state;
    /* Without a journal, ext4 would not give the number out again at once. */
    must("truncate -s 16M image; mkfs.ext4 -qj image; mount -o loop image outside\n"
         "chown " USER " outside; " AS_USER "mkdir -p outside/{ws/d,away}; " RUN "-q outside/ws");
    struct product *watcher = watch(RUN "--watch outside/ws");
    assert_int_equal(kill(watcher->pid, SIGSTOP), 0);
    must_as(USER,
            "cd outside/away; n=$(stat -c %%i ../ws/d); t=$(stat -c %%z ../ws/d); mv ../ws/d .\n"
            "until touch d; [ \"$(stat -c %%z d)\" != \"$t\" ]; do :; done\n"
            "rmdir d; mkdir later; setfacl -m u:" AGENT
            ":rwx later; [ $(stat -c %%i later) = $n ]");
    assert_int_equal(kill(watcher->pid, SIGCONT), 0);
    must_as(USER, "dsh-reconcile sync outside/ws > /dev/null");
    stop(watcher);
    assert_true(can_write(AGENT, "outside/away/later"));
}

static void a_namesake_of_what_has_left_is_left_alone(void **state)
{
    (void)state;
    must(MAKE_FAR);
    must_as(USER, "touch ws/f outside/f");
    struct product *watcher = watch(WATCH);
    must_as(USER, "setfacl -m u:" AGENT ":rw outside/f; touch ws/later");
    await_event(watcher, "repaired", "later");
    must_as(USER, "mv ws/f far/away");
    stop(watcher);
    assert_true(can_write(AGENT, "outside/f"));
    assert_listed("--check", "f");
}

/* The watch is stopped meanwhile, so that the namesakes' ctimes fit the move. */
static void a_namesake_does_not_end_the_search(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/a ws/b outside/deep/er; touch ws/a/f ws/b/g");
    struct product *watcher = watch(WATCH);
    assert_int_equal(kill(watcher->pid, SIGSTOP), 0);
    must_as(USER, "touch ws/f outside/f; mv ws/a/f ws/b/g outside/deep/er");
    assert_int_equal(kill(watcher->pid, SIGCONT), 0);
    stop(watcher);
    assert_string_equal(output_of("getfacl -Rs outside/deep outside/f"), "");
    assert_non_null(strstr(field(find_event(watcher, "moved-out", "a/f"), "detail"), "/er/f"));
    assert_true(can_write(AGENT, "ws/f"));
}

static void a_file_that_another_replaces_has_left_all_the_same(void **state)
{
    (void)state;
    must_as(USER, "touch ws/f ws/back outside/newer");
    struct product *watcher = watch(WATCH);
    must_as(USER, "mv ws/f ws/back outside; mv outside/newer ws/f; mv outside/back ws");
    stop(watcher);
    assert_false(can_write(AGENT, "outside/f"));
    assert_true(can_write(AGENT, "ws/f") && can_write(AGENT, "ws/back"));
    assert_nothing_listed();
}

static void a_file_that_left_with_no_watch_loses_the_grant(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d ws/e; mkdir -m 1777 outside/temp\n"
                  "touch ws/{f,deleted,kept,needed,skipped} ws/d/g ws/e/h");
    run(RUN "ws");
    run(RUN "--exclude skipped ws");
    must_as(USER, "mv ws/f outside/renamed; mv ws/d/g ws/skipped outside; rmdir ws/d\n"
                  "rm ws/deleted; mv ws/e/h ws; mv ws/needed outside/temp");
    struct product *repair = run(RUN "ws");
    assert_int_equal(repair->exit_code, 0);
    assert_int_equal(count_events(repair, "moved-out"), 2);
    assert_string_equal(output_of("getfacl -s outside/renamed outside/g"), "");
    assert_true(can_write(AGENT, "ws/h"));
    assert_true(can_write(AGENT, "outside/skipped"));
    assert_true(can_write(AGENT, "outside/temp/needed"));

    must_as(USER, "mv ws/kept outside");
    assert_listed("--check", "kept");
    assert_listed("--check", "kept");
    assert_int_equal(run(RUN "--revoke ws")->exit_code, 0);
    assert_false(can_write(AGENT, "outside/kept"));
}

static void a_file_that_a_watch_saw_come_is_missed_by_the_next(void **state)
{
    (void)state;
    struct product *watcher = watch(WATCH);
    must_as(USER, "touch ws/report");
    stop(watcher);
    must_as(USER, "mv ws/report outside");
    assert_true(can_write(AGENT, "outside/report"));
    watcher = watch(WATCH);
    stop(watcher);
    assert_non_null(find_event(watcher, "moved-out", "report"));
    assert_false(can_write(AGENT, "outside/report"));
}

static void a_file_that_leaves_as_a_watch_stops_is_sought_by_the_next_run(void **state)
{
    (void)state;
    must_as(USER, "touch ws/f");
    struct product *watcher = watch(WATCH);
    must_as(USER, "touch ws/new");
    await_event(watcher, "repaired", "new");
    assert_int_equal(kill(watcher->pid, SIGSTOP), 0);
    must_as(USER, "mv ws/f outside/renamed");
    assert_int_equal(kill(watcher->pid, SIGINT), 0);
    assert_int_equal(kill(watcher->pid, SIGCONT), 0);
    finish(watcher);
    struct product *next = run(RUN "ws");
    assert_true(!can_write(AGENT, "outside/renamed") || next->exit_code == 1);
}

static void a_file_that_leaves_in_an_overflow_loses_the_grant(void **state)
{
    (void)state;
    must_as(USER, "touch ws/{f,a,b}");
    struct product *watcher = watch(WATCH);
    assert_int_equal(kill(watcher->pid, SIGSTOP), 0);
    must_as(USER,
            "cd ws; yes a b | head -n $(cat /proc/sys/fs/inotify/max_queued_events) | xargs touch\n"
            "mv f ../outside");
    assert_int_equal(kill(watcher->pid, SIGCONT), 0);
    await_event(watcher, "overflow", NULL);
    await_event(watcher, "moved-out", "f");
    stop(watcher);
    assert_false(can_write(AGENT, "outside/f"));
}

static void a_damaged_inventory_is_made_anew(void **state)
{
    (void)state;
    must_as(USER, "touch ws/f");
    run(RUN "ws");
    must("truncate -s -3 outside/state/inventory-*");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    must_as(USER, "mv ws/f outside");
    run(RUN "ws");
    assert_false(can_write(AGENT, "outside/f"));
}

/* Makes `outside/later`, granted by hand, with the number of a file that `outside/ws` had. */
static void reuse_number_outside(void)
{
    must("truncate -s 16M image; mkfs.ext4 -qj image; mount -o loop image outside\n"
         "chown " USER " outside; " AS_USER "mkdir outside/ws; " AS_USER "touch outside/ws/f");
    run(RUN "outside/ws");
    must_as(USER, "cd outside; touch now; t=$(stat -c %%z now)\n"
                  "until touch now; [ \"$(stat -c %%z now)\" != \"$t\" ]; do :; done\n"
                  "n=$(stat -c %%i ws/f); rm ws/f; touch ws/later; mv ws/later .\n"
                  "setfacl -m u:" AGENT ":rw later; [ $(stat -c %%i later) = $n ]");
}

static void a_later_file_with_a_deleted_ones_number_is_left_alone(void **state)
{
    (void)state;
    reuse_number_outside();
    assert_int_equal(run(RUN "outside/ws")->exit_code, 0);
    assert_true(can_write(AGENT, "outside/later"));
}

static void a_file_that_was_linked_in_keeps_the_users_own_grant(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch outside/{first,watched,masked} ws/{ours,pair}\n"
                  "setfacl -m u:" AGENT ":rw outside/*ed outside/first; chmod g-w outside/masked\n"
                  "ln outside/{first,masked} ws; ln ws/pair ws/d");
    const char *before = output_of("getfacl outside/{first,watched,masked}");
    run(RUN "ws");
    struct product *watcher = watch(WATCH);
    must_as(USER, "ln outside/watched ws/d; ln ws/ours outside");
    stop(watcher);
    must_as(USER, "touch ws/later");
    run(RUN "ws");
    must_as(USER, "mv ws/pair outside; rm ws/{first,masked,ours} ws/d/*");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_string_equal(output_of("getfacl outside/{first,watched,masked}"), before);
    assert_string_equal(output_of("getfacl -s outside/{ours,pair}"), "");
}

static void what_left_unseen_loses_only_what_earlier_runs_gave(void **state)
{
    (void)state;
    must_as(USER,
            "mkdir ws/{d,checked}; touch ws/{f,g}; setfacl -m u:" AGENT ":rwx ws/{g,checked}");
    run(RUN "--check ws");
    must_as(USER, "mv ws/{g,checked} outside");
    run(RUN "ws");
    assert_true(can_write(AGENT, "outside/g") && can_write(AGENT, "outside/checked"));

    must_as(USER, "mv ws/{d,f} outside; setfacl -m u:" OTHER ":rwx outside/{d,f}");
    assert_int_equal(run(PRODUCT "--user " OTHER " ws")->exit_code, 0);
    assert_true(can_write(OTHER, "outside/d") && can_write(OTHER, "outside/f"));
    assert_false(can_write(AGENT, "outside/d") || can_write(AGENT, "outside/f"));
}

static void what_is_moved_into_a_private_folder_loses_the_grant(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/{d,e}/sub; mkdir -m 711 ws/{private,skipped}; touch ws/{f,g,kept}");
    struct product *watcher = watch(WATCH " --exclude skipped");
    must_as(USER, "mv ws/d ws/f ws/private; mv ws/kept ws/skipped");
    stop(watcher);
    assert_int_equal(count_events(watcher, "moved-out"), 0);
    assert_string_equal(output_of("getfacl -Rs ws/private"), "");

    must_as(USER, "mv ws/e ws/g ws/private");
    assert_int_equal(run(RUN "--exclude skipped ws")->exit_code, 0);
    assert_string_equal(output_of("getfacl -Rs ws/private"), "");
    assert_true(can_write(AGENT, "ws/skipped/kept"));
}

static void a_linked_file_with_a_deleted_ones_number_keeps_the_users_grant(void **state)
{
    (void)state;
    reuse_number_outside();
    must_as(USER, "ln outside/later outside/ws");
    run(RUN "outside/ws");
    must_as(USER, "rm outside/ws/later");
    assert_int_equal(run(RUN "outside/ws")->exit_code, 0);
    assert_true(can_write(AGENT, "outside/later"));
}

static void a_killed_watch_has_recorded_the_folder_that_it_emptied(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/d/shared");
    struct product *watcher = watch(WATCH);
    must_as(USER, "chmod 711 ws/d; dsh-reconcile sync -q ws; getfacl -s ws/d/shared | (! grep .)");
    assert_int_equal(kill(watcher->pid, SIGKILL), 0);
    must_as(USER, "setfacl -m u:" AGENT ":rw ws/d/shared");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_true(can_write(AGENT, "ws/d/shared"));
}

static void kill_watch(struct product *watcher)
{
    must_as(USER, "dsh-reconcile sync -q ws");
    assert_int_equal(kill(watcher->pid, SIGKILL), 0);
}

static void what_a_killed_watch_granted_loses_the_grant_when_it_leaves(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p outside/tree/{sub,skipped}; touch outside/tree/{sub,skipped}/f");
    struct product *watcher = watch(WATCH " --exclude tree/skipped");
    must_as(USER, "mv outside/tree ws; mkdir ws/{empty,d}; touch ws/{f,deleted,kept,d/g,one}\n"
                  "ln ws/one ws/two; setfacl -m u:" AGENT ":rwx ws/tree/skipped");
    kill_watch(watcher);
    must_as(USER, "rm ws/{deleted,two}; mv ws/{tree,empty,f,d/g,one} outside");
    assert_true(can_write(AGENT, "outside/f") && can_write(AGENT, "outside/tree/sub/f"));
    assert_int_equal(total(run(RUN "--exclude tree/skipped --check ws"), "gaps"), 5);
    struct product *next = run(RUN "--exclude tree/skipped ws");
    assert_int_equal(next->exit_code, 0);
    assert_int_equal(count_events(next, "moved-out"), 5);
    assert_string_equal(output_of("getfacl -Rs outside/{tree/sub,empty,f,g,one}"), "");
    assert_true(can_write(AGENT, "outside/tree/skipped") && can_write(AGENT, "ws/kept"));
}

static void a_killed_watch_leaves_the_users_own_grants_alone(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/d/sub outside/in; touch ws/{f,d/sub/g} outside/{named,listed}\n"
                  "setfacl -m u:" AGENT ":rw outside/{named,listed}; ln outside/listed outside/in");
    struct product *watcher = watch(WATCH);
    must_as(USER, "touch ws/new; ln outside/named ws; touch outside/in/new; mv outside/in ws; "
                  "dsh-reconcile sync -q ws\n"
                  "mv ws/{d,f,new} outside");
    kill_watch(watcher);
    must_as(USER,
            "rm ws/named ws/in/listed; setfacl -m u:" AGENT ":rwx outside/{f,new,d/sub{,/g}}");
    const char *before = output_of("getfacl -R outside/{d,f,new,named,listed}");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_string_equal(output_of("getfacl -R outside/{d,f,new,named,listed}"), before);
}

static void a_watch_follows_a_file_that_is_linked_out_and_then_loses_its_name(void **state)
{
    (void)state;
    const char *const losses[] = {"rm ws/f", "mv ws/other ws/f"};
    for (size_t i = 0; i < sizeof losses / sizeof *losses; i++) {
        must_as(USER, "rm -f ws/* outside/*.copy; touch ws/{f,other,kept,own}\n"
                      "mv ws/own outside/own.copy; setfacl -m u:" AGENT ":rw outside/own.copy");
        struct product *watcher = watch(WATCH);
        must_as(USER,
                "ln outside/own.copy ws; ln ws/f outside/f.copy; ln ws/kept outside/kept.copy\n"
                "dsh-reconcile sync -q ws; rm ws/own.copy; %s",
                losses[i]);
        await_event(watcher, "moved-out", "f.copy");
        stop(watcher);
        assert_false(can_write(AGENT, "outside/f.copy"));
        assert_true(can_write(AGENT, "outside/own.copy") && can_write(AGENT, "ws/kept"));
        must_as(USER, "rm -r outside/state");
    }
}

/* The move-out of `sign` shows that the watch has compared while `f` had both names. */
static void a_file_that_a_watch_granted_is_not_taken_for_one_that_was_linked_in(void **state)
{
    (void)state;
    must_as(USER, "touch ws/sign");
    struct product *watcher = watch(WATCH);
    must_as(USER, "touch ws/f; dsh-reconcile sync -q ws; ln ws/{f,sign} outside; rm ws/sign");
    await_event(watcher, "moved-out", "sign");
    must_as(USER, "dsh-reconcile sync -q ws; rm ws/f");
    stop(watcher);
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_false(can_write(AGENT, "outside/f"));
}

static void an_inventory_that_cannot_be_saved_is_warned_of(void **state)
{
    (void)state;
    run(RUN "ws");
    must_as(USER, "file=$(echo outside/state/inventory-*); rm $file; mkdir $file; touch ws/f");
    struct product *product = run(RUN "ws");
    assert_int_equal(count_events(product, "warning"), 1);
    assert_non_null(
        strstr(field(find_event(product, "warning", NULL), "message"), "stay writable"));
    assert_true(can_write(AGENT, "ws/f"));
}

static void a_log_that_was_cut_short_is_read_up_to_there(void **state)
{
    (void)state;
    must_as(USER, "touch ws/old");
    struct product *watcher = watch(WATCH);
    must_as(USER, "touch ws/logged; dsh-reconcile sync -q ws; touch ws/last");
    kill_watch(watcher);
    must("truncate -s -3 outside/state/inventory-*");
    must_as(USER, "mv ws/{old,logged} outside");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_string_equal(output_of("getfacl -s outside/{old,logged}"), "");
}

static void a_folder_that_outlives_its_parent_loses_the_grant(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/{deleted,renamed,closed}/{left/sub,stays}; touch ws/deleted/left/f");
    run(RUN "ws");
    must_as(USER, "for d in deleted renamed closed; do mv ws/$d/left outside/$d; done\n"
                  "rm -r ws/deleted; mv ws/renamed ws/other; chmod 700 ws/closed");
    struct product *next = run(RUN "ws");
    assert_int_equal(next->exit_code, 0);
    assert_int_equal(count_events(next, "moved-out"), 3);
    assert_non_null(find_event(next, "moved-out", "deleted/left"));
    assert_string_equal(output_of("getfacl -Rs outside/{deleted,renamed,closed}"), "");
    assert_true(can_write(AGENT, "ws/other/stays"));
}

/* The watch is stopped meanwhile, so that the namesake's ctime fits the move. */
static void a_namesake_that_changes_with_the_move_keeps_the_users_grant(void **state)
{
    (void)state;
    must(MAKE_FAR);
    must_as(USER, "mkdir outside/near; touch ws/{far,old}");
    struct product *watcher = watch(WATCH);
    must_as(USER, "touch ws/new; dsh-reconcile sync -q ws; dsh-reconcile sync -q ws");
    assert_int_equal(kill(watcher->pid, SIGSTOP), 0);
    must_as(USER, "touch outside/{far,old,new}; setfacl -m u:" AGENT ":rw outside/{far,old,new}\n"
                  "mv ws/far far/away; mv ws/{old,new} outside/near");
    assert_int_equal(kill(watcher->pid, SIGCONT), 0);
    stop(watcher);
    assert_string_equal(output_of("getfacl -n outside/{far,old,new} | grep -c :" AGENT ":"), "3");
    assert_string_equal(output_of("getfacl -Rs outside/near"), "");
    assert_listed("--check", "far");
}

static void a_folder_that_cannot_have_held_it_hides_no_departure(void **state)
{
    (void)state;
    must(MAKE_FAR);
    must_as(USER, "mkdir -m 700 ws/private; touch ws/{f,private/own}");
    struct product *watcher = watch(WATCH);
    must_as(USER, "dsh-reconcile sync -q ws");
    assert_int_equal(kill(watcher->pid, SIGSTOP), 0);
    must_as(USER, "mv ws/f far/away; rm -r ws/private; mkdir ws/{lock,new}; rmdir ws/lock");
    assert_int_equal(kill(watcher->pid, SIGCONT), 0);
    stop(watcher);
    assert_listed("--check", "f");
}

static void what_passes_through_a_private_folder_is_followed(void **state)
{
    (void)state;
    must(MAKE_FAR);
    must_as(USER, "mkdir -m 700 ws/private; mkdir ws/{d,private/sub}; touch ws/{f,g,h,i}");
    struct product *watcher = watch(WATCH);
    must_as(USER, "cd ws; mv f private/renamed; mv g private/doomed; rm private/doomed\n"
                  "mv h private; mv private/h ../far/away; dsh-reconcile sync -q .\n"
                  "mv d i private/sub; rm -r private/sub");
    stop(watcher);
    assert_string_equal(output_of("getfacl -Rs ws/private"), "");
    assert_int_equal(count_events(watcher, "moved-out"), 1);
    assert_int_equal(total(watcher, "gaps"), 1);
    assert_true(can_write(AGENT, "far/away/h"));
}

static void a_closed_file_with_a_name_outside_is_listed(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/{d,e}; touch ws/{d/f,e/read_only}; chmod a-w ws/e/read_only");
    run(RUN "ws");
    must_as(USER, "ln ws/d/f ws/e/read_only outside; chmod 700 ws/{d,e}");
    assert_int_equal(run(RUN "ws")->exit_code, 1);
    assert_true(can_write(AGENT, "outside/f"));
    struct product *again = run(RUN "ws");
    assert_int_equal(total(again, "gaps"), 1);
    run(RUN "--revoke ws/d");
    assert_false(can_write(AGENT, "outside/f"));
    assert_int_equal(run(RUN "ws")->exit_code, 0);
}

static void a_file_that_left_unseen_under_two_names_is_listed(void **state)
{
    (void)state;
    must_as(USER, "touch ws/f; ln ws/f ws/g");
    run(RUN "ws");
    must_as(USER, "mv ws/{f,g} outside");
    struct product *next = run(RUN "ws");
    assert_int_equal(total(next, "gaps"), 1);
    assert_int_equal(next->exit_code, 1);
}

static void a_workspace_that_is_closed_to_others_keeps_its_grant_in_another(void **state)
{
    (void)state;
    must_as(USER, "mkdir -m 750 ws/{inner,plain}; touch ws/inner/f\n"
                  "setfacl -m u:" AGENT ":rwx ws/plain");
    struct product *outer = watch(WATCH);
    struct product *inner = watch(RUN "--watch ws/inner");
    must_as(USER, "dsh-reconcile sync -q ws");
    stop(inner);
    stop(outer);
    assert_int_equal(total(inner, "repaired"), 2);
    assert_int_equal(total(inner, "gaps") + total(outer, "gaps"), 0);
    assert_int_equal(run(RUN "--check ws")->exit_code, 0);
    assert_int_equal(total(run(RUN "ws"), "repaired"), 0);
    assert_true(can_write(AGENT, "ws/inner") && can_write(AGENT, "ws/inner/f"));
    assert_false(can_write(AGENT, "ws/plain"));

    run(RUN "--revoke ws/inner");
    must_as(USER, "setfacl -m u:" AGENT ":rwx ws/inner");
    run(RUN "ws");
    assert_false(can_write(AGENT, "ws/inner"));
}

static void what_a_watch_let_go_keeps_the_users_later_grant(void **state)
{
    (void)state;
    must_as(USER,
            "mkdir -p ws/d/sub outside/{second,own}; touch ws/{closed,private,handed,d/sub/f}\n"
            "chmod 600 ws/private");
    struct product *watcher = watch(WATCH " outside/second");
    must_as(USER, "s() { for r in ws outside/second; do dsh-reconcile sync -q $r; done; }\n"
                  "chmod 600 ws/closed; mv ws/{handed,d} outside/second; s\n"
                  "mv ws/{closed,private} outside/second/{handed,d/sub} outside/own; s");
    kill_watch(watcher);
    must_as(USER, "chmod -R go+r outside/own; setfacl -Rm u:" AGENT ":rwX outside/own/*");
    const char *before = output_of("getfacl -R outside/own");
    assert_int_equal(count_events(run(RUN "ws outside/second"), "moved-out"), 0);
    assert_string_equal(output_of("getfacl -R outside/own"), before);
}

static void a_file_is_followed_by_its_id_whatever_becomes_of_it(void **state)
{
    (void)state;
    must_as(
        USER,
        "mkdir ws/d outside/second; touch ws/{linked,edited,replaced,handed,a,b,busy} outside/new");
    struct product *watcher = watch(WATCH " outside/second");
    must_as(USER, "ln ws/linked ws/d/twin; dsh-reconcile sync -q ws; rm ws/linked\n"
                  "echo more >> ws/busy; mv ws/a outside/x; mv ws/b outside/y\n"
                  "mv ws/{d/twin,edited,replaced} outside; mv outside/new ws/replaced\n"
                  "mv ws/handed outside/second/renamed; dsh-reconcile status ws > /dev/null || :\n"
                  "echo more | tee -a outside/{edited,replaced} > /dev/null");
    stop(watcher);
    assert_string_equal(output_of("getfacl -s outside/{x,y,twin,edited,replaced}"), "");
    assert_non_null(strstr(field(find_event(watcher, "moved-out", "b"), "detail"), "/outside/y"));
    assert_int_equal(count_events(watcher, "moved-out"), 5);
    assert_nothing_listed();
}

static void a_file_is_found_by_its_name_where_the_inventory_fails(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/src; touch ws/src/f ws/g");
    struct product *watcher = watch(WATCH);
    run(RUN "--exclude src ws");
    must_as(USER, "mv ws/src/f outside; dsh-reconcile sync -q ws\n"
                  "printf junkjunk | tee -a outside/state/inventory-* > /dev/null\n"
                  "touch ws/new; mv ws/new ws/g; dsh-reconcile sync -q ws; mv ws/g outside");
    stop(watcher);
    assert_string_equal(output_of("getfacl -s outside/{f,g}"), "");
    assert_nothing_listed();
}

static void what_leaves_a_folder_as_it_is_made_private_loses_the_grant(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/d/sub/deep; touch ws/d/{f,sub/g}");
    struct product *watcher = watch(WATCH);
    must_as(USER, "chmod 700 ws/d");
    await_event(watcher, "finding", "d");
    must_as(USER, "mv ws/d/{f,sub/g,sub/deep} outside; dsh-reconcile sync -q ws");
    assert_string_equal(output_of("getfacl -Rs outside/{f,g,deep}"), "");
    stop(watcher);
}

static void a_listed_file_that_comes_back_under_any_name_is_cleared(void **state)
{
    (void)state;
    must(MAKE_FAR);
    must_as(USER, "touch ws/f outside/other");
    struct product *watcher = watch(WATCH);
    must_as(USER, "mv ws/f far/away; dsh-reconcile sync -q ws || :\n"
                  "mv outside/other ws/f; dsh-reconcile sync -q ws || :");
    assert_listed("--check", "f");
    must_as(USER, "mv far/away/f ws/back");
    stop(watcher);
    assert_int_equal(total(watcher, "gaps"), 0);
    assert_nothing_listed();
}

static void a_folder_that_was_once_a_root_can_still_be_closed(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/{ours,theirs}; touch ws/{ours,theirs}/f ws/g");
    run(RUN "ws");
    run(RUN "ws/ours");
    must_as(USER, "chmod o-r ws/{ours,theirs}");
    run(PRODUCT "--user " OTHER " ws/theirs");
    must_as(USER, "mv ws/g ws/theirs");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_string_equal(output_of("getfacl -Rn ws/{ours,theirs} | grep :" AGENT ": || :"), "");
    assert_true(can_write(OTHER, "ws/theirs/f"));
}

/* The folder of the name that stays must be seen not to have changed with the move. */
static void a_name_that_stays_does_not_pass_for_the_one_that_left(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/{a,b} outside/deep/er; touch ws/a/f; ln ws/a/f ws/b");
    struct product *watcher = watch(WATCH);
    must_as(
        USER,
        "t=$(($(stat -c %%.9Z ws/b | tr -d .) + 50000000))\n"
        "until touch outside/now; [ $(stat -c %%.9Z outside/now | tr -d .) -gt $t ]; do :; done\n"
        "dsh-reconcile sync -q ws; mv ws/a/f outside/deep/er");
    await_event(watcher, "moved-out", "a/f");
    assert_listed("--check", "a/f");
    assert_int_equal(run(RUN "--dismiss . ws")->exit_code, 0);
    stop(watcher);
}

static void a_link_that_leaves_is_not_taken_for_the_file_that_had_its_name(void **state)
{
    (void)state;
    must_as(USER, "mkdir outside/links; touch ws/{f,g}");
    struct product *watcher = watch(WATCH);
    must_as(USER, "mv ws/f outside; ln -s ../outside/f ws/f; ln -sf nowhere ws/g\n"
                  "dsh-reconcile sync -q ws; setfacl -m u:" AGENT ":rw outside/f\n"
                  "mv ws/{f,g} outside/links");
    stop(watcher);
    assert_true(can_write(AGENT, "outside/f"));
    assert_int_equal(count_events(watcher, "moved-out"), 1);
    assert_nothing_listed();
}

static void what_leaves_a_watch_loses_the_grants_of_other_runs_too(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/f");
    struct product *watcher = watch(WATCH);
    run(PRODUCT "--user " OTHER " ws");
    must_as(USER, "mv ws/{d,f} outside");
    stop(watcher);
    assert_string_equal(output_of("getfacl -s outside/{d,f}"), "");
}

static void a_file_is_followed_out_of_a_folder_that_was_just_renamed(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/d/f");
    struct product *watcher = watch(WATCH);
    must_as(USER, "dsh-reconcile sync -q ws");
    assert_int_equal(kill(watcher->pid, SIGSTOP), 0);
    must_as(USER, "mv ws/d ws/e; mv ws/e/f outside/renamed");
    assert_int_equal(kill(watcher->pid, SIGCONT), 0);
    stop(watcher);
    assert_false(can_write(AGENT, "outside/renamed"));
    assert_nothing_listed();
}

static void a_file_that_is_linked_out_and_deleted_loses_the_grant_at_the_next_run(void **state)
{
    (void)state;
    must_as(USER, "touch ws/old");
    struct product *watcher = watch(WATCH);
    must_as(USER,
            "touch ws/new; dsh-reconcile sync -q ws; ln ws/{old,new} outside; rm ws/{old,new}");
    stop(watcher);
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_string_equal(output_of("getfacl -s outside/{old,new}"), "");
}

static void a_quick_run_records_what_it_grants(void **state)
{
    (void)state;
    run(RUN "ws");
    must_as(USER, "touch ws/f");
    run(RUN "--quick ws");
    must_as(USER, "mv ws/f outside");
    assert_int_equal(count_events(run(RUN "--quick ws"), "moved-out"), 1);
    assert_false(can_write(AGENT, "outside/f"));
}

static void a_check_leaves_the_next_repair_all_that_it_needs(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/{d,e,skipped}; mkdir -m 700 ws/private; touch ws/f ws/e/g");
    run(RUN "ws");
    must_as(USER, "mv ws/f ws/d ws/private; chmod 700 ws/e");
    run(RUN "--check --exclude skipped ws");
    must_as(USER, "mv ws/e/g ws/skipped outside");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_string_equal(output_of("getfacl -Rs ws/private outside/{g,skipped}"), "");
}

static void a_revoke_of_one_account_still_follows_the_others_grant(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/f");
    run(RUN "--user " OTHER " ws");
    run(PRODUCT "--revoke --user " OTHER " ws");
    must_as(USER, "mv ws/d ws/f outside; setfacl -m u:" OTHER ":rw outside/f");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_false(can_write(AGENT, "outside/d") || can_write(AGENT, "outside/f"));
    assert_true(can_write(OTHER, "outside/f"));
    run(RUN "--revoke ws");
    assert_string_equal(output_of("ls outside/state | grep ^in || :"), "");
}

static void a_file_that_is_renamed_as_it_leaves_loses_the_grant(void **state)
{
    (void)state;
    must_as(USER, "mkdir -m 700 ws/temp outside/a; touch ws/{f,g} outside/{own,a/f}\n"
                  "setfacl -m u:" AGENT ":rw outside/own");
    struct product *watcher = watch(WATCH);
    must_as(USER, "touch ws/later");
    await_event(watcher, "repaired", "later");
    must_as(USER, "setfacl -m u:" AGENT ":rw outside/a/f; echo more >> outside/own\n"
                  "mv ws/f outside/f.bak; dsh-reconcile sync -q ws\n"
                  "mv ws/g ws/temp/old; rm -r ws/temp");
    stop(watcher);
    assert_false(can_write(AGENT, "outside/f.bak"));
    assert_int_equal(count_events(watcher, "moved-out"), 1);
    assert_string_equal(output_of("getfacl -n outside/own outside/a/f | grep -c :" AGENT ":"), "2");
    assert_nothing_listed();
}

static void a_private_folder_that_has_no_entry_left_is_closed_too(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/d/inner ws/e/sub; touch ws/d/{f,inner/g}");
    must("touch ws/e/sub/own; chown " AGENT " ws/e/sub/own");
    run("dsh-reconcile --state-dir outside/roots --user " AGENT " ws");
    run(RUN "ws");
    run(RUN "ws/d/inner");
    must_as(USER, "setfacl -b ws/d; chmod 711 ws/d; chmod 700 ws/e");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_false(can_write(AGENT, "ws/d/f"));
    assert_true(can_write(AGENT, "ws/d/inner/g"));
}

static void what_lies_in_a_folder_that_is_made_private_is_closed_too(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/{watched,later}/sub; touch ws/{watched,later}/sub/f");
    struct product *watcher = watch(WATCH);
    must_as(USER, "chmod 711 ws/watched");
    stop(watcher);
    assert_int_equal(count_events(watcher, "moved-out"), 0);
    must_as(USER, "chmod 700 ws/later");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_string_equal(output_of("getfacl -Rs ws/watched ws/later"), "");

    /* What is shared there afterwards is the user's own decision. */
    must_as(USER, "setfacl -m u:" AGENT ":rw ws/later/sub/f; chmod 711 ws/later\n"
                  "chmod 755 ws/watched");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_true(can_write(AGENT, "ws/later/sub/f"));
    assert_true(can_write(AGENT, "ws/watched/sub/f"));
}

static void what_cannot_be_closed_in_a_private_folder_is_listed(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d ws/e; touch ws/f ws/g; ln ws/f ws/d/twin; ln ws/g ws/e/out_of_reach");
    run(RUN "ws");
    must_as(USER, "chmod 711 ws/d; chmod 700 ws/e");
    assert_int_equal(run(RUN "ws")->exit_code, 1);
    assert_int_equal(total(run(RUN "ws"), "gaps"), 1);
    must_as(USER, "rm ws/f");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_false(can_write(AGENT, "ws/d/twin"));
}

static void only_this_roots_grant_goes_and_no_mount_is_crossed(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/d/mount outside/mounted; touch ws/d/f\n"
                  "setfacl -m u:" OTHER ":rw ws/d/f; setfacl -m u:" AGENT ":rwx outside/mounted");
    must("mount --bind outside/mounted ws/d/mount");
    struct product *watcher = watch(WATCH);
    must_as(USER, "mv ws/d outside");
    stop(watcher);
    assert_false(can_write(AGENT, "outside/d/f"));
    assert_true(can_write(OTHER, "outside/d/f"));
    assert_true(can_write(AGENT, "outside/mounted"));
    must("umount outside/d/mount");
}

static void a_file_with_a_name_in_the_root_keeps_the_grant(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/f ws/d/own; ln ws/f ws/d/twin");
    struct product *watcher = watch(WATCH);
    must_as(USER, "mv ws/d outside");
    stop(watcher);
    assert_true(can_write(AGENT, "ws/f"));
    assert_false(can_write(AGENT, "outside/d/own"));
    assert_listed("--check", "d");
    must_as(USER, "rm ws/f");
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_false(can_write(AGENT, "outside/d/twin"));
}

static void what_goes_where_the_sandbox_can_write_keeps_the_grant(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d ws/e outside/second; mkdir -m 1777 outside/temp; touch ws/f");
    struct product *watcher = watch(WATCH " outside/second");
    must_as(USER, "mv ws/d outside/temp; mv ws/e ws/f outside/second");
    stop(watcher);
    assert_true(can_write(AGENT, "outside/temp/d"));
    assert_true(can_write(AGENT, "outside/second/e"));
    assert_non_null(find_event(watcher, "moved-out", "d"));
    assert_int_equal(count_events(watcher, "moved-out"), 1);
    assert_nothing_listed();
}

static void h17_renames_within_the_root_make_no_noise(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/a/sub ws/b ws/c ws/left; touch ws/f ws/g ws/h ws/i ws/j");
    struct product *watcher = watch(WATCH " --exclude skipped");
    must_as(USER, "cd ws; mv a doomed; rm -r doomed; mv f doomed; rm doomed\n"
                  "mkdir new; mv g new/other; mkdir brief; mv b h brief; rm -r brief\n"
                  "echo saved > i.tmp; mv i.tmp i; mkdir skipped; mv c j skipped\n"
                  "git init -q; git add .; git -c user.name=a -c user.email=a@b commit -qm first\n"
                  "mv left renamed; mv renamed ../outside");
    stop(watcher);
    assert_false(can_write(AGENT, "outside/renamed"));
    assert_int_equal(count_events(watcher, "moved-out"), 1);
    assert_int_equal(total(watcher, "gaps"), 0);
}

static void a_folder_that_is_not_found_is_listed_until_it_is_revoked(void **state)
{
    (void)state;
    must(MAKE_FAR);
    must_as(USER, "mkdir -p ws/d/sub");
    struct product *watcher = watch(WATCH);
    must_as(USER, "mv ws/d far/away/renamed");
    stop(watcher);
    assert_listed("--check", "d");
    assert_listed("--revoke", "d");
    assert_int_equal(run(PRODUCT "--revoke --user " OTHER " far/away")->exit_code, 0);
    assert_listed("--revoke", "d");
    must_as(USER, "{ %s; } <<< far/away > /dev/null",
            field(find_event(watcher, "moved-out", "d"), "remedy"));
    assert_false(can_write(AGENT, "far/away/renamed/sub"));
    assert_int_equal(run(RUN "--revoke ws")->exit_code, 0);
}

static void the_remedy_for_files_that_are_not_found_asks_for_each(void **state)
{
    (void)state;
    must(MAKE_FAR);
    must_as(USER, "touch \"ws/it's 100%%\" ws/other");
    struct product *watcher = watch(WATCH);
    must_as(USER, "mv ws/it* far/away/f; mv ws/other far/away/g");
    stop(watcher);
    must_as(USER, "printf 'far/away/f\\n\\n' | { %s; %s; } > /dev/null || true",
            field(find_event(watcher, "moved-out", "it's 100%"), "remedy"),
            field(find_event(watcher, "moved-out", "other"), "remedy"));
    assert_false(can_write(AGENT, "far/away/f"));
    assert_listed("--check", "other");
    must_as(USER, "{ %s; } <<< far/away/g > /dev/null",
            field(find_event(watcher, "moved-out", "other"), "remedy"));
    assert_false(can_write(AGENT, "far/away/g"));
    assert_nothing_listed();
}

static void only_a_folders_own_index_shows_that_it_is_a_workspace(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d ws/e outside/former");
    run(RUN "outside/former");
    run(RUN "ws");
    must_as(USER, "rmdir outside/former; mv ws/d outside/former; mv ws/e outside/new");
    run(RUN "outside/new");
    run(RUN "--check outside/new outside/former");
    run(RUN "ws");
    assert_false(can_write(AGENT, "outside/former"));
    assert_true(can_write(AGENT, "outside/new"));
    assert_nothing_listed();
}

static void what_is_listed_can_come_back_or_be_dismissed(void **state)
{
    (void)state;
    must(MAKE_FAR);
    must_as(USER, "mkdir ws/back ws/d");
    struct product *watcher = watch(WATCH);
    must_as(USER, "mv ws/back ws/d far/away");
    stop(watcher);
    must_as(USER, "mv far/away/back ws/again");
    assert_listed("--check", "d");
    assert_int_equal(count_events(run(RUN "--check --dismiss typo ws"), "warning"), 1);
    assert_int_equal(run(RUN "--check --dismiss d ws")->exit_code, 0);
    assert_nothing_listed();
}

static void a_flood_is_listed_in_part(void **state)
{
    (void)state;
    must(MAKE_FAR);
    must_as(USER, "touch ws/{far,near}{1..500}");
    struct product *watcher = watch(WATCH);
    must_as(USER, "mv ws/far* far/away; mv ws/near* outside");
    stop(watcher);
    assert_string_equal(output_of("getfacl -Rs outside"), "");
    assert_int_equal(total(run(RUN "--check ws"), "gaps"), 65);
    assert_int_equal(run(RUN "--check --dismiss . ws")->exit_code, 0);
}

static void the_saved_index_shows_what_left_with_no_watch(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/d/sub ws/deleted ws/renamed ws/project");
    run(RUN "ws");
    must_as(USER, "mv ws/d ws/project outside; rmdir ws/deleted; mv ws/renamed ws/other");
    run(RUN "outside/project");
    assert_listed("--check", "d");
    assert_true(can_write(AGENT, "outside/d/sub"));
    assert_int_equal(run(RUN "ws")->exit_code, 0);
    assert_false(can_write(AGENT, "outside/d/sub"));
    assert_true(can_write(AGENT, "outside/project"));

    must_as(USER, "mv ws/other outside");
    assert_int_equal(run(RUN "--revoke ws")->exit_code, 0);
    assert_false(can_write(AGENT, "outside/other"));
}

static void a_damaged_record_is_a_gap_and_is_left_as_it_is(void **state)
{
    (void)state;
    run(RUN "ws");
    must_as(USER, "printf 'dsh-departed 1\\0folder\\0' > outside/state/departed-" USER "\n"
                  "chmod 600 outside/state/departed-" USER);
    const char *before = snapshot("outside/state/departed-" USER);
    struct product *revoke = run(RUN "--revoke ws");
    assert_int_equal(count_events(revoke, "warning"), 1);
    assert_int_equal(revoke->exit_code, 1);
    assert_string_equal(snapshot("outside/state/departed-" USER), before);
}

static void h18_a_root_that_leaves_the_registry_is_revoked(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p outside/{a,b,shared,second}/sub");
    must("for r in a b shared; do " ROOTS "add -q --primary ws \"$PWD/outside/$r\"; done\n" ROOTS
         "add -q --primary outside/second \"$PWD/outside/shared\"");
    run(RUN "ws");
    run(RUN "outside/second");
    must("for r in a shared; do " ROOTS "remove -q --primary ws \"$PWD/outside/$r\"; done");
    assert_listed("--check", ".");
    assert_true(can_write(AGENT, "outside/a/sub"));
    struct product *watcher = watch(WATCH);
    assert_string_equal(output_of("getfacl -Rs outside/a"), "");
    must(ROOTS "remove -q --primary ws \"$PWD/outside/b\"");
    await_event(watcher, "root-removed", NULL);
    stop(watcher);
    assert_string_equal(output_of("getfacl -Rs outside/b"), "");
    assert_true(can_write(AGENT, "outside/shared/sub"));
    assert_nothing_listed();
}

static void a_registry_that_cannot_be_read_revokes_nothing(void **state)
{
    (void)state;
    must_as(USER, "mkdir outside/a");
    must(ROOTS "add -q --registry outside/r.json --primary ws \"$PWD/outside/a\"");
    run(RUN "--registry outside/r.json ws");
    run(RUN "ws");
    must_as(USER, "echo { > outside/r.json");
    run(RUN "--registry outside/r.json ws");
    assert_true(can_write(AGENT, "outside/a"));
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(h16_a_folder_and_a_file_that_leave_are_as_before_the_grant),
        scratch_test(root_finds_a_folder_by_its_handle_where_no_search_goes),
        scratch_test(a_later_folder_with_the_same_inode_number_is_left_alone),
        scratch_test(a_namesake_of_what_has_left_is_left_alone),
        scratch_test(a_namesake_does_not_end_the_search),
        scratch_test(a_file_that_another_replaces_has_left_all_the_same),
        scratch_test(a_file_that_left_with_no_watch_loses_the_grant),
        scratch_test(a_file_that_a_watch_saw_come_is_missed_by_the_next),
        scratch_test(a_file_that_leaves_as_a_watch_stops_is_sought_by_the_next_run),
        scratch_test(a_file_that_leaves_in_an_overflow_loses_the_grant),
        scratch_test(a_damaged_inventory_is_made_anew),
        scratch_test(a_later_file_with_a_deleted_ones_number_is_left_alone),
        scratch_test(a_file_that_was_linked_in_keeps_the_users_own_grant),
        scratch_test(what_left_unseen_loses_only_what_earlier_runs_gave),
        scratch_test(what_is_moved_into_a_private_folder_loses_the_grant),
        scratch_test(a_linked_file_with_a_deleted_ones_number_keeps_the_users_grant),
        scratch_test(a_killed_watch_has_recorded_the_folder_that_it_emptied),
        scratch_test(what_a_killed_watch_granted_loses_the_grant_when_it_leaves),
        scratch_test(a_killed_watch_leaves_the_users_own_grants_alone),
        scratch_test(a_watch_follows_a_file_that_is_linked_out_and_then_loses_its_name),
        scratch_test(a_file_that_a_watch_granted_is_not_taken_for_one_that_was_linked_in),
        scratch_test(an_inventory_that_cannot_be_saved_is_warned_of),
        scratch_test(a_log_that_was_cut_short_is_read_up_to_there),
        scratch_test(a_folder_that_outlives_its_parent_loses_the_grant),
        scratch_test(a_namesake_that_changes_with_the_move_keeps_the_users_grant),
        scratch_test(a_folder_that_cannot_have_held_it_hides_no_departure),
        scratch_test(what_passes_through_a_private_folder_is_followed),
        scratch_test(a_closed_file_with_a_name_outside_is_listed),
        scratch_test(a_file_that_left_unseen_under_two_names_is_listed),
        scratch_test(a_workspace_that_is_closed_to_others_keeps_its_grant_in_another),
        scratch_test(what_a_watch_let_go_keeps_the_users_later_grant),
        scratch_test(a_file_is_followed_by_its_id_whatever_becomes_of_it),
        scratch_test(a_file_is_found_by_its_name_where_the_inventory_fails),
        scratch_test(what_leaves_a_folder_as_it_is_made_private_loses_the_grant),
        scratch_test(a_listed_file_that_comes_back_under_any_name_is_cleared),
        scratch_test(a_folder_that_was_once_a_root_can_still_be_closed),
        scratch_test(a_name_that_stays_does_not_pass_for_the_one_that_left),
        scratch_test(a_link_that_leaves_is_not_taken_for_the_file_that_had_its_name),
        scratch_test(what_leaves_a_watch_loses_the_grants_of_other_runs_too),
        scratch_test(a_file_is_followed_out_of_a_folder_that_was_just_renamed),
        scratch_test(a_file_that_is_linked_out_and_deleted_loses_the_grant_at_the_next_run),
        scratch_test(a_quick_run_records_what_it_grants),
        scratch_test(a_check_leaves_the_next_repair_all_that_it_needs),
        scratch_test(a_revoke_of_one_account_still_follows_the_others_grant),
        scratch_test(a_file_that_is_renamed_as_it_leaves_loses_the_grant),
        scratch_test(a_private_folder_that_has_no_entry_left_is_closed_too),
        scratch_test(what_lies_in_a_folder_that_is_made_private_is_closed_too),
        scratch_test(what_cannot_be_closed_in_a_private_folder_is_listed),
        scratch_test(only_this_roots_grant_goes_and_no_mount_is_crossed),
        scratch_test(a_file_with_a_name_in_the_root_keeps_the_grant),
        scratch_test(what_goes_where_the_sandbox_can_write_keeps_the_grant),
        scratch_test(h17_renames_within_the_root_make_no_noise),
        scratch_test(a_folder_that_is_not_found_is_listed_until_it_is_revoked),
        scratch_test(the_remedy_for_files_that_are_not_found_asks_for_each),
        scratch_test(only_a_folders_own_index_shows_that_it_is_a_workspace),
        scratch_test(what_is_listed_can_come_back_or_be_dismissed),
        scratch_test(a_flood_is_listed_in_part),
        scratch_test(the_saved_index_shows_what_left_with_no_watch),
        scratch_test(a_damaged_record_is_a_gap_and_is_left_as_it_is),
        scratch_test(h18_a_root_that_leaves_the_registry_is_revoked),
        scratch_test(a_registry_that_cannot_be_read_revokes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
