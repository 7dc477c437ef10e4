/* Disks that are full or read-only, state that cannot be written, and output that nobody reads. */
#include "tests/rig/ntfs.h"

#include <string.h>
#include <unistd.h>

#define GRANT_AGENT AS_USER "dsh-reconcile --user " AGENT " --state-dir state "
#define ROOTS AS_USER "dsh-reconcile roots -q --state-dir state --primary ws "

/* Its inodes have no room for an ACL, so each takes a block. */
static void mount_small_disk(const char *folder)
{
    if (sh("mkdir -p %s; truncate -s 2M image; mkfs.ext4 -qF -I 128 -m 0 -O ^has_journal image"
           " > /dev/null 2>&1; mount -o loop image %s",
           folder, folder) != 0)
        cannot_run_test("it needs mkfs.ext4 and a loop device");
    must("rmdir %s/lost+found; chown " USER ":" USER " %s", folder, folder);
}

/* ext4 gives back some of what it had set aside once the data is written. */
static void fill_disk(const char *folder)
{
    must("for turn in 1 2 3; do dd if=/dev/zero bs=1k >> %s/filler 2> /dev/null || sync -f %s;"
         "done; chown " USER " %s/filler",
         folder, folder, folder);
}

static void make_tree(void)
{
    must_as(USER, "mkdir -p ws/a/b; touch ws/f ws/a/b/g");
}

static void expect_granted(void)
{
    assert_true(can_write(AGENT, "ws/f") && can_write(AGENT, "ws/a/b/g"));
}

static void expect_gap(const struct product *product, const char *path, const char *cause)
{
    assert_int_equal(product->exit_code, 1);
    assert_contains(field(find_event(product, "finding", path), "detail"), cause);
}

static void a_full_disk_is_a_gap_until_there_is_room(void **state)
{
    (void)state;
    mount_small_disk("disk");
    must_as(USER, "mkdir disk/ws; rmdir ws; ln -s disk/ws ws");
    make_tree();
    fill_disk("disk");
    const char *before = snapshot("disk");
    expect_gap(run(GRANT_AGENT "ws"), ".", "space");
    assert_string_equal(snapshot("disk"), before);
    must("rm disk/filler; sync -f ws");
    assert_int_equal(run(GRANT_AGENT "--quick ws")->exit_code, 0);
    expect_granted();
}

static void a_watch_goes_on_once_there_is_room(void **state)
{
    (void)state;
    mount_small_disk("disk");
    must_as(USER, "mkdir disk/ws; rmdir ws; ln -s disk/ws ws");
    make_tree();
    struct product *watcher = watch(GRANT_AGENT "--watch ws");
    fill_disk("disk");
    /* No other file has these rights, so there is no block to share. */
    must_as(USER, "umask 062; touch ws/late");
    assert_string_equal(field(await_event(watcher, "finding", "late"), "reason"), "io-error");
    must("rm disk/filler; sync -f ws");
    stop(watcher);
    assert_true(can_write(AGENT, "ws/late"));
}

static void a_read_only_root_is_never_taken_for_done(void **state)
{
    (void)state;
    make_tree();
    must("mount --bind -o ro ws ws");
    assert_int_not_equal(sh(GRANT_AGENT "ws > said 2>&1"), 0);
    assert_contains(output_of("cat said"), "read-only");
    must("umount ws;" GRANT_AGENT "-q --quick ws; mount --bind -o ro ws ws");
    assert_int_not_equal(sh(GRANT_AGENT "--revoke ws > said 2>&1"), 0);
    assert_contains(output_of("cat said"), "read-only");
    must("umount ws");
    expect_granted();
}

static void a_disk_that_turns_read_only_under_a_watch_is_reported(void **state)
{
    (void)state;
    make_tree();
    must("mkdir view; mount --bind ws view");
    struct product *watcher = watch(GRANT_AGENT "--watch view");
    must("mount -o remount,bind,ro view");
    must_as(USER, "touch ws/late");
    assert_contains(field(await_event(watcher, "finding", "late"), "detail"), "read-only");
    must("mount -o remount,bind,rw view");
    stop(watcher);
    assert_true(can_write(AGENT, "ws/late"));
}

static void expect_refusal(const char *command, const char *cause)
{
    assert_contains(output_of("%s 2>&1 && exit 1; [ $? = 2 ]", command), cause);
}

static void make_state(void)
{
    make_tree();
    must_as(USER, "mkdir more");
    must(GRANT_AGENT "-q --save --exclude secret ws;" ROOTS "add $PWD/outside");
}

/*
 * A repair goes on with a warning. What the user asked to keep is refused. Nothing is lost. The
 * inventory may grow even on a full disk, since its last block has room for a little of the log.
 */
static void expect_state_to_be_left(const char *cause)
{
    static const char SUMS[] =
        "find state -type f ! -name '*.lock' ! -name 'inventory-*' | sort | xargs cksum";
    const char *before = output_of(SUMS);
    must("mkdir copies; cp state/inventory-* copies");
    must_as(USER, "touch ws/late ws/secret");
    struct product *product = run(GRANT_AGENT "ws");
    assert_int_equal(product->exit_code, 0);
    assert_contains(field(find_event(product, "warning", NULL), "detail"), cause);
    assert_true(can_write(AGENT, "ws/late") && !can_write(AGENT, "ws/secret"));
    expect_refusal(GRANT_AGENT "--save --exclude more ws", cause);
    expect_refusal(ROOTS "add $PWD/more", cause);
    assert_string_equal(output_of(SUMS), before);
    must("cd copies; for f in *; do cmp -n $(stat -c %%s $f) $f ../state/$f; done");
}

static void a_full_state_directory_loses_nothing(void **state)
{
    (void)state;
    mount_small_disk("state");
    make_state();
    fill_disk("state");
    expect_state_to_be_left("space");
}

static void a_read_only_state_directory_loses_nothing(void **state)
{
    (void)state;
    make_state();
    must("mount --bind -o ro state state");
    expect_state_to_be_left("read-only");
}

static void an_unwritable_state_directory_loses_nothing(void **state)
{
    (void)state;
    make_state();
    must("chmod -R a-w state");
    expect_state_to_be_left("permission denied");
}

/* Runs it with a standard output that has no reader, and returns its exit code. */
static int run_unheard(const char *command)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    int code = sh("timeout -s KILL 30 %s >&%d 2> said", command, ends[1]);
    close(ends[1]);
    return code;
}

static void a_closed_pipe_does_not_cut_a_repair_short(void **state)
{
    (void)state;
    make_tree();
    must_as(USER, "touch ws/a/{1..500}");
    assert_int_equal(run_unheard(GRANT_AGENT "--json ws"), 2);
    assert_contains(output_of("cat said"), "standard output");
    assert_int_equal(run(GRANT_AGENT "--check ws")->exit_code, 0);
    assert_int_equal(run_unheard(GRANT_AGENT "--revoke --verbose ws"), 2);
    assert_string_equal(output_of("getfacl -Rs ws"), "");
}

static void a_closed_pipe_ends_a_watch(void **state)
{
    (void)state;
    make_tree();
    assert_int_equal(run_unheard(GRANT_AGENT "--watch --json ws"), 2);
    assert_int_equal(run_unheard(GRANT_AGENT "--watch ws"), 2);
}

static void a_full_or_missing_output_does_not_either(void **state)
{
    (void)state;
    static const char *const OUTPUTS[] = {"> /dev/full 2>&1", "<&- >&- 2>&-"};
    make_tree();
    for (size_t i = 0; i < sizeof OUTPUTS / sizeof *OUTPUTS; i++) {
        must("setfacl -Rb ws");
        assert_int_equal(sh(GRANT_AGENT "--json ws %s", OUTPUTS[i]), 2);
        expect_granted();
        assert_int_equal(count_events(run(GRANT_AGENT "ws"), "warning"), 0);
    }
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(a_full_disk_is_a_gap_until_there_is_room),
        scratch_test(a_watch_goes_on_once_there_is_room),
        scratch_test(a_read_only_root_is_never_taken_for_done),
        scratch_test(a_disk_that_turns_read_only_under_a_watch_is_reported),
        scratch_test(a_full_state_directory_loses_nothing),
        scratch_test(a_read_only_state_directory_loses_nothing),
        scratch_test(an_unwritable_state_directory_loses_nothing),
        scratch_test(a_closed_pipe_does_not_cut_a_repair_short),
        scratch_test(a_closed_pipe_ends_a_watch),
        scratch_test(a_full_or_missing_output_does_not_either),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
