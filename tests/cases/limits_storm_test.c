/* Storms of events, and what a watch does when the system has no more to give. */
#include "tests/cases/load.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define WATCH "dsh-reconcile --watch --no-cache --jobs 2 --user " AGENT

enum {
    ALIVE = 2048, /* objects at a time; each step of a storm replaces the oldest */
    FOLDERS = 64,
    MOST_KIB = 48 * 1024,
};

static const char *storm_path(long number, const char *suffix)
{
    return named("memory/storm/%ld/%ld%s", number % FOLDERS, number, suffix);
}

static void replace_file(long number, mode_t mode)
{
    make_file(AT_FDCWD, storm_path(number, ""), mode);
    if (number >= ALIVE)
        need(unlink(storm_path(number - ALIVE, "")));
}

static void covered_files(long number, void *context)
{
    (void)context;
    replace_file(number, 0644);
}

static void private_files(long number, void *context)
{
    (void)context;
    replace_file(number, 0600);
}

/* Every other one has its second name outside. */
static const char *second_name(long number)
{
    return number % 2 ? named("memory/%ld", number) : storm_path(number + 1, "-link");
}

static void hard_links(long number, void *context)
{
    (void)context;
    replace_file(number, 0644);
    need(link(storm_path(number, ""), second_name(number)));
    if (number >= ALIVE)
        need(unlink(second_name(number - ALIVE)));
}

static void excluded_files(long number, void *context)
{
    (void)context;
    const char *folder = storm_path(number % ALIVE, "");
    if (number < ALIVE)
        need(mkdir(folder, 0755));
    make_file(AT_FDCWD, "memory/next", 0644);
    need(rename("memory/next", named("%s/excluded", folder)));
}

static void folders(long number, void *context)
{
    (void)context;
    need(mkdir(storm_path(number, ""), 0755));
    need(mkdir(storm_path(number, "/sub"), 0755));
    if (number >= ALIVE) {
        need(rmdir(storm_path(number - ALIVE, "/sub")));
        need(rmdir(storm_path(number - ALIVE, "")));
    }
}

/* Has one file after another repaired in the calm root. Returns the longest wait. */
static int64_t probe_until(struct product *watcher, const struct actor *storm, long steps)
{
    int64_t longest = 0;
    do {
        const char *name = named("probe%zu", watcher->awaited);
        int64_t start = microseconds_now();
        assert_int_equal(mkdir(named("ws/%s", name), 0755), 0);
        await_event(watcher, "repaired", name);
        int64_t wait = microseconds_now() - start;
        longest = wait > longest ? wait : longest;
        assert_int_equal(sh("grep -q '^State:.Z' /proc/%d/status", storm->pid), 1);
    } while (storm->steps < steps);
    return longest;
}

/* On tmpfs, which is quick, and where no inode number comes back to hide what is never forgotten.
 */
static void weather(const char *what, actor_step *step)
{
    long steps = sized(30000, 300000);
    must("mkdir memory; mount -t tmpfs -o nr_inodes=0 none memory");
    must_as(USER, "mkdir -p memory/storm/{0..%d}", FOLDERS - 1);
    struct product *watcher = watch(WATCH " --exclude excluded ws memory/storm"
                                          " > >(grep --line-buffered -v '/storm\",\"path')");
    struct actor *storm = actor_start(USER, UNTIL_STOPPED, step, NULL);
    int64_t first_wait = probe_until(watcher, storm, steps / 4);
    long early_peak = memory_kib(watcher, "VmHWM");
    int64_t wait = probe_until(watcher, storm, steps);
    steps = actor_stop(storm);
    await_idle(watcher);
    long peak = memory_kib(watcher, "VmHWM");
    stop(watcher);
    figure("%ld %s: peak %ld KiB, %ld after a quarter; the other root waited at most %d ms", steps,
           what, peak, early_peak, (int)((wait > first_wait ? wait : first_wait) / 1000));
    assert_true(is_sanitized() || peak < MOST_KIB);
    assert_covered("--exclude excluded memory/storm");
}

#define STORM(step)                                                                                \
    static void a_storm_of_##step(void **state)                                                    \
    {                                                                                              \
        (void)state;                                                                               \
        weather(#step, step);                                                                      \
    }

STORM(covered_files)
STORM(private_files)
STORM(hard_links)
STORM(excluded_files)
STORM(folders)

/* Files arrive a folder at a time beneath `levels` long names, while no event is read. */
static void assert_unread_events_are_bounded(int levels, int count)
{
    must("mkfifo gate; mkdir memory; mount -t tmpfs -o nr_inodes=0 none memory");
    const char *way = output_of("printf '/%%0250d' {1..%d}", levels);
    must_as(USER, "mkdir -p memory/ws%s memory/new; ln -s ws%s memory/bottom", way, way);
    struct product *watcher =
        launch(WATCH " memory/ws > >(read -r < gate; " ONLY_MILESTONES_FILTER ")");
    for (int i = 0; i < 10; i++) {
        must_as(USER, "mkdir memory/new/%d", i);
        make_files(named("memory/new/%d", i), count / 10);
        must("mv memory/new/%d memory/bottom/", i);
    }
    await_idle(watcher);
    long peak = memory_kib(watcher, "VmHWM");
    assert_int_equal(count_writable(AGENT, "memory/bottom/"), count + 11);
    must("echo > gate");
    await_event(watcher, "verified", NULL);
    await_idle(watcher);
    stop(watcher);
    figure("%d unread repairs with paths of %d bytes: peak %ld KiB", count, levels * 251, peak);
    assert_true(is_sanitized() || peak < 128L * 1024);
}

static void a_reader_that_has_stopped_costs_bounded_memory(void **state)
{
    (void)state;
    assert_unread_events_are_bounded(1, sized(10000, 500000));
}

static void however_long_the_paths_are(void **state)
{
    (void)state;
    assert_unread_events_are_bounded(15, sized(40000, 100000));
}

/* Watches follow folders, so after unheard renames each reports under a name that is not its own.
 */
static void renames_that_an_overflow_hid_leave_no_folder_unwatched(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/{a,b,c}/sub; touch ws/{1,2}");
    struct product *watcher = watch(WATCH " ws");
    int rounds = sized(2, 20);
    for (int round = 0; round < rounds; round++) {
        assert_int_equal(kill(watcher->pid, SIGSTOP), 0);
        must_as(USER, "cd ws; seq $(cat /proc/sys/fs/inotify/max_queued_events) | sed 's/.*/1 2/' |"
                      "xargs touch -c; mv a t; mv b a; mv t b;"
                      "rm -rf ../outside/c; mv c ../outside; mkdir -p c/sub");
        assert_int_equal(kill(watcher->pid, SIGCONT), 0);
        await_event(watcher, "overflow", NULL);
        await_event(watcher, "verified", NULL);
        must_as(USER, "touch {ws/{a,b,c},outside/c}/sub/new%d", round);
        await_repairs(watcher, named("a/sub/new%d", round), named("b/sub/new%d", round),
                      named("c/sub/new%d", round), NULL);
        assert_false(can_write(AGENT, named("outside/c/sub/new%d", round)));
    }
    stop(watcher);
    assert_covered("ws");
}

static long count_watches(const struct product *watcher)
{
    return strtol(output_of("cat /proc/%d/fdinfo/* | grep -c ^inotify", watcher->pid), NULL, 10);
}

/* A user namespace has limits of its own. This one maps every id to itself. */
static const char *prefix_for_a_namespace(void)
{
    if (sh("unshare -U true") != 0)
        cannot_run_test("the system does not give us a user namespace");
    struct product *holder =
        launch("unshare -U sh -c 'echo {\\\"event\\\":\\\"made\\\"}; exec sleep infinity'");
    await_event(holder, "made", NULL);
    must("for map in /proc/%d/[ug]id_map; do echo 0 0 65536 > $map; done", holder->pid);
    return output_of("echo nsenter -U -t %d", holder->pid);
}

static void polled_folders_get_watches_once_there_are_some(void **state)
{
    (void)state;
    static const char LIMIT[] = "%s sh -c 'echo %d > /proc/sys/user/max_inotify_watches'";
    int count = sized(200, 20000);
    const char *inside = prefix_for_a_namespace();
    must(LIMIT, inside, 20);
    must_as(USER, "cd ws; seq %d | xargs mkdir", count);
    struct product *watcher = watch("%s " WATCH " ws" ONLY_MILESTONES, inside);
    assert_int_equal(count_events(watcher, "degraded"), 1);

    must_as(USER, "cd ws; seq -f %%g/f %d | xargs touch", count);
    must(LIMIT, inside, 2 * count);
    for (int tries = 0; count_watches(watcher) <= count; tries++) {
        assert_true(tries < 600);
        pause_for(100000);
    }
    must_as(USER, "cd ws; seq -f %%g/g %d | xargs touch", count);
    await_idle(watcher);
    stop(watcher);
    assert_int_equal(count_writable(AGENT, "ws"), 3 * count + 1);
}

static void two_instances_converge_and_fall_silent(void **state)
{
    (void)state;
    struct product *watchers[] = {watch(WATCH " ws" ONLY_MILESTONES),
                                  watch(AS_USER WATCH " ws" ONLY_MILESTONES)};
    int count = sized(20, 1000);
    must_as(USER,
            "cd ws; for i in {1..%d}; do mkdir $i; touch $i/{1..40}; ln $i/1 $i/link;"
            "chmod 755 $i/2; chmod 444 $i/3; mv $i moved$i; done",
            count);
    must_as(AGENT, "mkdir ws/theirs; touch ws/theirs/{1..100}");
    await_idle(watchers[0]);
    await_idle(watchers[1]);
    const char *stamps = output_of("find ws -printf %%C@ | cksum");
    await_idle(watchers[0]);
    stop(watchers[0]);
    stop(watchers[1]);
    assert_string_equal(output_of("find ws -printf %%C@ | cksum"), stamps);
    assert_int_equal(total(watchers[0], "gaps"), 0);
    assert_covered("ws");
    figure("two instances, %lld objects: %lld and %lld writes", total(watchers[0], "objects"),
           total(watchers[0], "repaired"), total(watchers[1], "repaired"));
}

int main(int count, char **arguments)
{
    load_start(count, arguments);
    const struct CMUnitTest tests[] = {
        load_test(a_storm_of_covered_files),
        load_test(a_storm_of_private_files),
        load_test(a_storm_of_hard_links),
        load_test(a_storm_of_excluded_files),
        load_test(a_storm_of_folders),
        load_test(a_reader_that_has_stopped_costs_bounded_memory),
        load_test(however_long_the_paths_are),
        load_test(renames_that_an_overflow_hid_leave_no_folder_unwatched),
        load_test(polled_folders_get_watches_once_there_are_some),
        load_test(two_instances_converge_and_fall_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
