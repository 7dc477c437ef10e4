/*
 * Kills the command at system calls chosen at random, from its first change to a disk to its end.
 * CRASH_POINTS=N sets how many for each test, and CRASH_SEED=N picks others. Some tests kill it
 * after each write of an ACL in turn instead.
 */
#include "base/bytes.h"
#include "tests/rig/ntfs.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define POSIX_GRANT "--user " AGENT " --inherit"
#define NTFS_GRANT "--sid " CAP " --low-integrity"

enum {
    USUAL_POINTS = 15,
    MOST_OBJECTS = 128,
    ACL_ROOM = 65536, /* ntfs-3g takes no less */
    SYSCALL_STOP = SIGTRAP | 0x80,
    CALL_SETXATTRAT = SYS_openat2 + 26,
};

static const char *const POSIX_ATTRIBUTES[] = {"system.posix_acl_access",
                                               "system.posix_acl_default", NULL};
static const char *const NTFS_ATTRIBUTES[] = {"system.ntfs_acl", NULL};

struct picture {
    struct span acls[MOST_OBJECTS][2];
    mode_t modes[MOST_OBJECTS];
};

static const char *const *attributes;
static glob_t objects;       /* in `ws` and `outside` */
static const char *state_at; /* the state directory */

static unsigned long setting(const char *name, unsigned long otherwise)
{
    const char *text = getenv(name);
    return text ? strtoul(text, NULL, 10) : otherwise;
}

static struct span read_attribute(const char *path, const char *attribute)
{
    static uint8_t room[ACL_ROOM];
    ssize_t size = lgetxattr(path, attribute, room, sizeof room);
    if (size <= 0)
        return (struct span){0};
    return span_of(memcpy(until_teardown(malloc((size_t)size)), room, (size_t)size), (size_t)size);
}

static const struct picture *take_picture(void)
{
    struct picture *picture = until_teardown(calloc(1, sizeof *picture));
    assert_in_range(objects.gl_pathc, 1, MOST_OBJECTS);
    for (size_t i = 0; i < objects.gl_pathc; i++) {
        struct stat object;
        assert_int_equal(lstat(objects.gl_pathv[i], &object), 0);
        picture->modes[i] = attributes == POSIX_ATTRIBUTES ? object.st_mode : 0;
        for (size_t j = 0; attributes[j]; j++)
            picture->acls[i][j] = read_attribute(objects.gl_pathv[i], attributes[j]);
    }
    return picture;
}

static void put_back(const struct picture *old, const struct picture *new)
{
    for (size_t i = 0; i < objects.gl_pathc; i++) {
        const char *path = objects.gl_pathv[i];
        for (size_t j = 0; attributes[j]; j++) {
            struct span acl = old->acls[i][j];
            if (!span_equal(acl, new->acls[i][j]))
                assert_int_equal(acl.size ? lsetxattr(path, attributes[j], acl.data, acl.size, 0)
                                          : lremovexattr(path, attributes[j]),
                                 0);
        }
        if (old->modes[i] != new->modes[i])
            assert_int_equal(chmod(path, old->modes[i] & ALLPERMS), 0);
    }
}

/* Returns how many ACLs are new. */
static size_t expect_old_or_new(const struct picture *old, const struct picture *new)
{
    const struct picture *now = take_picture();
    size_t count = 0;
    for (size_t i = 0; i < objects.gl_pathc; i++) {
        bool is_known = now->modes[i] == old->modes[i] || now->modes[i] == new->modes[i];
        for (size_t j = 0; attributes[j]; j++) {
            bool is_old = span_equal(now->acls[i][j], old->acls[i][j]);
            is_known &= is_old || span_equal(now->acls[i][j], new->acls[i][j]);
            count += !is_old;
        }
        if (!is_known || (count > 0 && strncmp(objects.gl_pathv[i], "outside", 7) == 0))
            fail_msg("%s is not as it should be", objects.gl_pathv[i]);
    }
    return count;
}

static const char *command_with(const char *options)
{
    return text_of(AS_USER "dsh-reconcile --jobs 2 --state-dir %s %s ws", state_at, options);
}

/* NOLINTBEGIN(performance-no-int-to-ptr): ptrace() takes its numbers so */

static pid_t start_traced(const char *options)
{
    /* The leak checker would have to trace the process itself. */
    const char *script =
        text_of("LSAN_OPTIONS=detect_leaks=0 exec %s > /dev/null 2>&1", command_with(options));
    int status = 0;
    pid_t pid = fork();
    if (pid == 0) {
        if (setpgid(0, 0) == 0 && ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0)
            execlp("sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    assert_true(pid > 0 && waitpid(pid, &status, 0) == pid);
    if (!WIFSTOPPED(status))
        cannot_run_test("the system does not let us trace a child");
    long how = PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL;
    assert_int_equal(ptrace(PTRACE_SETOPTIONS, pid, NULL, (void *)how), 0);
    assert_int_equal(ptrace(PTRACE_SYSCALL, pid, NULL, NULL), 0);
    return pid;
}

/* The system call that a stopped thread is about to make, or -1. */
static long call_of(pid_t thread)
{
    struct __ptrace_syscall_info info = {0};
    (void)ptrace(PTRACE_GET_SYSCALL_INFO, thread, (void *)sizeof info, &info);
    return info.op == PTRACE_SYSCALL_INFO_ENTRY ? (long)info.entry.nr : -1;
}

/* NOLINTEND(performance-no-int-to-ptr) */

static bool writes_an_acl(long call)
{
    return call == SYS_setxattr || call == SYS_fsetxattr || call == CALL_SETXATTRAT;
}

static bool renames(long call)
{
    return call == SYS_rename || call == SYS_renameat || call == SYS_renameat2;
}

/* A file of state is begun by making its folders. */
static bool changes_a_disk(long call)
{
    return writes_an_acl(call) || call == SYS_removexattr || call == SYS_mkdirat ||
           call == SYS_mkdir;
}

/* Counts the calls of all threads, and kills at number `point`. Returns how many were counted. */
static size_t run_until_call(const char *options, size_t point)
{
    pid_t pid = start_traced(options);
    size_t count = 0;
    for (;;) {
        int status = 0;
        pid_t thread = waitpid(-pid, &status, __WALL);
        assert_true(thread > 0);
        if (thread == pid && !WIFSTOPPED(status)) {
            assert_true(status == 0 || (count == point && WTERMSIG(status) == SIGKILL));
            return count;
        }
        if (!WIFSTOPPED(status) || count == point)
            continue;
        long call = WSTOPSIG(status) == SYSCALL_STOP ? call_of(thread) : -1;
        count += call >= 0 && (count > 0 || changes_a_disk(call));
        if (count == point)
            assert_int_equal(kill(pid, SIGKILL), 0);
        else
            (void)ptrace(PTRACE_SYSCALL, thread, NULL, NULL); /* it may be exiting */
    }
}

/* Kills it as soon as that many calls of a kind are done. False if it has ended before. */
static bool run_until_done(const char *options, bool (*is_counted)(long call), size_t calls)
{
    pid_t pid = start_traced(options);
    pid_t last_caller = 0;
    for (size_t count = 0;;) {
        int status = 0;
        pid_t thread = waitpid(-pid, &status, __WALL);
        assert_true(thread > 0);
        if (thread == pid && !WIFSTOPPED(status))
            return WIFSIGNALED(status);
        if (thread == last_caller)
            (void)kill(pid, SIGKILL);
        else if (WIFSTOPPED(status)) {
            if (WSTOPSIG(status) == SYSCALL_STOP && is_counted(call_of(thread)) && ++count == calls)
                last_caller = thread;
            (void)ptrace(PTRACE_SYSCALL, thread, NULL, NULL);
        }
    }
}

static void expect_next_run_to_finish(const char *options, const struct picture *new)
{
    struct product *next = run("%s", command_with(options));
    assert_int_equal(next->exit_code, 0);
    assert_int_equal(count_events(next, "warning"), 0);
    expect_old_or_new(new, new);
}

/* Moves a stamp too, so that there is an index to save. */
static void rewind_to(const struct picture *old, const struct picture *new)
{
    put_back(old, new);
    assert_int_equal(utimensat(AT_FDCWD, "ws/1", NULL, 0), 0);
}

static void kill_at_random(const char *options, bool writes_acls)
{
    unsigned short seed[3] = {(unsigned short)setting("CRASH_SEED", 1), 2, 3};
    const struct picture *old = take_picture();
    rewind_to(old, old);
    size_t calls = run_until_call(options, SIZE_MAX);
    const struct picture *new = take_picture();
    size_t writes = expect_old_or_new(old, new);
    assert_true(calls > 0 && (writes > 0) == writes_acls);

    size_t kills = 0;
    size_t midway = 0;
    /* Threads make the count vary, so a run may end before its point. */
    for (size_t points = setting("CRASH_POINTS", USUAL_POINTS); kills < points;) {
        size_t point = 1 + (size_t)nrand48(seed) % calls;
        rewind_to(old, new);
        kills += run_until_call(options, point) == point;
        size_t made = expect_old_or_new(old, new);
        midway += made > 0 && made < writes;
        expect_next_run_to_finish(options, new);
    }
    print_message("%zu kills among %zu calls; %zu left the tree half done\n", kills, calls, midway);
    assert_true(midway > 0 || !writes_acls);
}

/* `outside` comes first, so that no change is counted until it is past. */
static void make_tree(const char *const *kind)
{
    attributes = kind;
    state_at = kind == NTFS_ATTRIBUTES ? "../state" : "state";
    must_as(USER, "touch outside/stored outside/target; cd ws; mkdir -p {1..4}/sub;"
                  "touch {1..4}/{a,b,c,sub/d,sub/e}; ln 1/a 2/twin; ln ../outside/stored 3/shared");
    if (kind == POSIX_ATTRIBUTES)
        must_as(USER, "cd ws; ln -s ../outside/target link; chmod 600 4/a; chmod 755 4/b;"
                      "setfacl -m u:" OTHER ":r 4/c");
    globfree(&objects);
    assert_int_equal(glob("{outside,ws}{,/*,/*/*,/*/*/*}", GLOB_BRACE, NULL, &objects), 0);
}

static void a_first_grant_may_be_killed(void **state)
{
    make_tree(*state ? NTFS_ATTRIBUTES : POSIX_ATTRIBUTES);
    kill_at_random(*state ? NTFS_GRANT : POSIX_GRANT, true);
}

static void a_revoke_may_be_killed(void **state)
{
    make_tree(*state ? NTFS_ATTRIBUTES : POSIX_ATTRIBUTES);
    assert_int_equal(run("%s", command_with(*state ? NTFS_GRANT : POSIX_GRANT))->exit_code, 0);
    kill_at_random(*state ? "--revoke --sid " CAP : "--revoke --user " AGENT, true);
}

static void a_cache_save_may_be_killed(void **state)
{
    (void)state;
    make_tree(POSIX_ATTRIBUTES);
    assert_int_equal(run("%s", command_with(POSIX_GRANT))->exit_code, 0);
    kill_at_random(POSIX_GRANT, false);
}

static void what_killed_saves_leave_is_cleared_away(void **state)
{
    (void)state;
    make_tree(POSIX_ATTRIBUTES);
    assert_int_equal(run("%s", command_with(POSIX_GRANT))->exit_code, 0);
    /* Threads take turns by chance, so one series of kills can miss the save. */
    for (size_t point = 1, tries = 0; sh("[ $(ls state/index-* | wc -l) -gt 1 ]") != 0; tries++) {
        assert_true(tries < 2000);
        assert_int_equal(utimensat(AT_FDCWD, "ws/1", NULL, 0), 0);
        point = run_until_call(POSIX_GRANT, point) == point ? point + 1 : 1;
    }
    must_as(USER, "index=$(ls state | head -n 1); cp state/$index state/$index.backup;"
                  "touch -d yesterday state/*; touch ws/1");
    assert_int_equal(run("%s", command_with(POSIX_GRANT))->exit_code, 0);
    assert_string_equal(output_of("ls state | sed -E 's/-.{16}//'"),
                        "index\nindex.backup\ninventory");
}

/* What a killed run or watch has granted. */

#define PLAIN_GRANT "--user " AGENT

static int count_granted(const char *folder)
{
    const char *script = "getfacl -Rn %s | grep -c ^user:" AGENT ": || :";
    return (int)strtol(output_of(script, folder), NULL, 10);
}

/* Each object leaves by itself, so that no folder's departure can speak for it. */
static void expect_all_that_leaves_to_lose_the_grant(void)
{
    must_as(USER, "rm -f ws/twin ws/*/twin; n=0; for path in $(find ws -mindepth 1 -depth); do"
                  " mv $path outside/left-$((++n)); done");
    assert_int_equal(run("%s", command_with(PLAIN_GRANT))->exit_code, 0);
    assert_int_equal(count_granted("outside"), 0);
}

/* `before` is a script that makes objects, and `meanwhile` one that runs beside the command. */
static void kill_after_each_write(const char *options, const char *before, const char *meanwhile,
                                  size_t objects_to_grant)
{
    state_at = "state";
    size_t writes = 0;
    for (bool was_killed = true; was_killed; writes += was_killed) {
        must_as(USER, "rm -rf state; find ws outside -mindepth 1 -delete; setfacl -b ws; %s",
                before);
        struct product *beside = launch(AS_USER "bash -c '%s' > /dev/null 2>&1", meanwhile);
        was_killed = run_until_done(options, writes_an_acl, writes + 1);
        finish(beside);
        assert_true(count_granted("ws") > 0);
        expect_all_that_leaves_to_lose_the_grant();
    }
    assert_int_equal(writes, objects_to_grant);
}

static void a_killed_run_forgets_no_grant(void **state)
{
    (void)state;
    kill_after_each_write(PLAIN_GRANT,
                          "mkdir -p ws/d/empty; touch ws/{a,b,d/c,d/e}; ln ws/d/e ws/twin", ":", 7);
}

/* The saved index and inventory then have every object, but as granted to nobody. */
static void a_killed_run_after_a_check_forgets_no_grant(void **state)
{
    (void)state;
    kill_after_each_write(PLAIN_GRANT,
                          "mkdir ws/d; touch ws/{a,d/b}; dsh-reconcile --state-dir state "
                          "--check " PLAIN_GRANT " ws > /dev/null || :",
                          ":", 4);
}

static void a_killed_watch_forgets_no_grant(void **state)
{
    (void)state;
    kill_after_each_write(
        "--watch " PLAIN_GRANT,
        "mkdir outside/d; touch outside/{a,d/b,d/c}\n"
        "dsh-reconcile -q --no-cache " PLAIN_GRANT " ws > /dev/null",
        "until dsh-reconcile sync ws; do :; done; mv outside/* ws; touch ws/{e,f}\n"
        "dsh-reconcile sync ws; dsh-reconcile stop ws",
        6);
}

/* The folder takes several batches, and the kill comes in the midst of the second. */
static void a_run_that_is_killed_in_a_large_folder_forgets_no_grant(void **state)
{
    (void)state;
    state_at = "state";
    must_as(USER, "touch ws/{1..2500}");
    assert_true(run_until_done(PLAIN_GRANT, writes_an_acl, 1500));
    must_as(USER, "mv ws/* outside");
    assert_int_equal(count_granted("outside"), 1499);
    assert_int_equal(run("%s", command_with(PLAIN_GRANT))->exit_code, 0);
    assert_int_equal(count_granted("outside"), 0);
}

static void a_run_that_is_killed_between_its_saves_forgets_no_grant(void **state)
{
    (void)state;
    state_at = "state";
    must_as(USER, "mkdir ws/d; touch ws/d/f");
    assert_true(run_until_done(PLAIN_GRANT, renames, 1));
    assert_int_equal(count_granted("ws"), 3);
    expect_all_that_leaves_to_lose_the_grant();
}

/* The first run is killed too, and what it wrote last is cut short as a kill can leave it. */
static void a_log_goes_on_after_a_section_that_was_cut_short(void **state)
{
    (void)state;
    state_at = "state";
    must_as(USER, "mkdir ws/d");
    assert_true(run_until_done(PLAIN_GRANT, writes_an_acl, 2));
    must_as(USER, "truncate -s -16 state/inventory-*; touch ws/f");
    assert_true(run_until_done(PLAIN_GRANT, writes_an_acl, 1));
    must_as(USER, "mv ws/f outside");
    assert_int_equal(count_granted("outside"), 1);
    assert_int_equal(run("%s", command_with(PLAIN_GRANT))->exit_code, 0);
    assert_int_equal(count_granted("outside"), 0);
}

/* The kill comes while the folder's other file is being granted. */
static void a_killed_run_leaves_an_excluded_file_alone(void **state)
{
    (void)state;
    state_at = "state";
    must_as(USER, "touch ws/{f,own}; setfacl -m u:" AGENT ":rw ws/own; ln ws/own ws/alias");
    assert_true(run_until_done(PLAIN_GRANT " --exclude own", writes_an_acl, 2));
    must_as(USER, "mv ws/f outside; mv ws/alias outside/renamed; rm ws/own");
    assert_int_equal(run("%s", command_with(PLAIN_GRANT " --exclude own"))->exit_code, 0);
    assert_false(can_write(AGENT, "outside/f"));
    assert_true(can_write(AGENT, "outside/renamed"));
}

/* The file's own label withholds it, but it is given the allow all the same. */
static void a_killed_run_on_ntfs_forgets_no_grant(void **state)
{
    (void)state;
    state_at = "../state";
    must_as(USER, "mkdir ws/d; touch ws/d/{f,own}");
    set_descriptor("ws/d/own", FILE_WITH("") "S:" LABEL("", "ME"));
    assert_true(run_until_done(NTFS_GRANT, writes_an_acl, 4));
    must_as(USER, "mv ws/d/{f,own} ws/d outside");
    assert_contains(descriptor_of("outside/own"), CAP);
    assert_int_equal(run("%s", command_with(NTFS_GRANT))->exit_code, 0);
    const char *const paths[] = {"outside/d", "outside/f", "outside/own"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_null(strstr(descriptor_of(paths[i]), CAP));
}

int main(void)
{
    ntfs_start();
    const struct CMUnitTest tests[] = {
        scratch_test(a_first_grant_may_be_killed),
        scratch_test(a_revoke_may_be_killed),
        scratch_test(a_cache_save_may_be_killed),
        scratch_test(what_killed_saves_leave_is_cleared_away),
        scratch_test(a_killed_run_forgets_no_grant),
        scratch_test(a_killed_run_after_a_check_forgets_no_grant),
        scratch_test(a_killed_watch_forgets_no_grant),
        scratch_test(a_run_that_is_killed_in_a_large_folder_forgets_no_grant),
        scratch_test(a_run_that_is_killed_between_its_saves_forgets_no_grant),
        scratch_test(a_log_goes_on_after_a_section_that_was_cut_short),
        scratch_test(a_killed_run_leaves_an_excluded_file_alone),
        ntfs_test(a_first_grant_may_be_killed, ungranted),
        ntfs_test(a_revoke_may_be_killed, ungranted),
        ntfs_test(a_killed_run_on_ntfs_forgets_no_grant, ungranted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
