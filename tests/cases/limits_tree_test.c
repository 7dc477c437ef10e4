/* Trees that are very deep or very wide, and names of any bytes. */
#include "tests/cases/budget.h"
#include "tests/cases/load.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define GRANT "prlimit --nofile=128 dsh-reconcile --state-dir state --user " AGENT

static double seconds_used_by_children(void)
{
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &usage), 0);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* watch(), for a tree that takes long to read. */
static struct product *watch_patiently(const char *options)
{
    struct product *watcher = launch(GRANT " --watch %s ws" ONLY_MILESTONES, options);
    await_idle(watcher);
    await_event(watcher, "verified", NULL);
    return watcher;
}

/* A single run, however long it takes. It must leave no gap and give no warning. */
static json_int_t repairs_of(const char *what, const char *options)
{
    double start = seconds_used_by_children();
    const char *lines =
        output_of("set -o pipefail; " GRANT " %s --json ws | " ONLY_MILESTONES_FILTER, options);
    figure("%s, %s: %.2f s of processor time", what, options, seconds_used_by_children() - start);
    assert_null(strstr(lines, "\"warning\""));
    const char *repaired = strstr(lines, "\"repaired\":");
    assert_non_null(repaired);
    return strtol(strchr(repaired, ':') + 1, NULL, 10);
}

static void dig(long number, void *top)
{
    need(chdir(number == 0 ? top : "deep"));
    make_file(AT_FDCWD, "f", 0644);
    need(mkdir("deep", 0755));
}

static void add_file_at_the_bottom(long number, void *name)
{
    (void)number;
    need(chdir("ws"));
    while (chdir("deep") == 0)
        continue;
    make_file(AT_FDCWD, name, 0644);
}

static void assert_any_depth_works(const char *jobs)
{
    int depth = sized(850, 5000); /* both are past PATH_MAX */
    long objects = 2L * depth + 1;
    act(USER, depth, dig, "ws");
    let_stamps_age();
    assert_int_equal(repairs_of("deep, first grant", jobs), objects);
    assert_int_equal(count_writable(AGENT, "ws"), objects);

    act(USER, 1, add_file_at_the_bottom, "while-stopped");
    assert_int_equal(repairs_of("deep, warm start", named("%s --quick", jobs)), 1);

    struct product *watcher = watch_patiently(jobs);
    act(USER, 1, add_file_at_the_bottom, "while-watching");
    await_idle(watcher);
    stop(watcher);
    assert_int_equal(count_writable(AGENT, "ws"), objects + 2);

    assert_int_equal(repairs_of("deep, revoke", named("%s --revoke", jobs)), objects + 2);
    assert_int_equal(count_writable(AGENT, "ws"), 0);
}

static void any_depth_works_within_128_descriptors(void **state)
{
    (void)state;
    assert_any_depth_works("--jobs 2");
}

static void so_it_does_with_eight_workers(void **state)
{
    (void)state;
    assert_any_depth_works("--jobs 8");
}

static void a_deep_tree_is_moved_in_and_deleted(void **state)
{
    (void)state;
    int depth = sized(300, 5000);
    act(USER, depth, dig, "outside");
    struct product *watcher = watch(GRANT " --watch --jobs 8 ws" ONLY_MILESTONES);
    double start = seconds_used_by_children();
    must("mv outside/deep ws");
    await_idle(watcher);
    assert_int_equal(count_writable(AGENT, "ws"), 2 * depth);
    must("rm -r ws/deep");
    await_idle(watcher);
    stop(watcher);
    figure("depth %d, moved in and deleted: %.2f s of processor time", depth,
           seconds_used_by_children() - start);
    assert_int_equal(total(watcher, "objects"), 1);
    assert_int_equal(total(watcher, "gaps"), 0);
}

static void one_folder_holds_very_many_entries(void **state)
{
    (void)state;
    int count = sized(20000, 1000000);
    make_files("ws", count);
    assert_int_equal(repairs_of("wide, first grant", "--jobs 2"), count + 1);
    assert_int_equal(repairs_of("wide, second run", "--jobs 2"), 0);

    struct product *watcher = watch_patiently("");
    must_as(USER, "touch ws/late");
    await_idle(watcher);
    figure("%d entries: a watch peaks at %ld KiB", count, memory_kib(watcher, "VmHWM"));
    stop(watcher);
    assert_int_equal(count_writable(AGENT, "ws"), count + 2);
    assert_int_equal(repairs_of("wide, revoke", "--revoke"), count + 2);
    assert_int_equal(count_writable(AGENT, "ws"), 0);
}

enum {
    ODD_NAMES = 254, /* one for each byte but NUL and the slash */
};

/* The longest name there can be. */
static const char *odd_name(long number)
{
    static char name[256];
    memset(name, (int)(number + 1 + (number + 1 >= '/')), sizeof name - 1);
    return name;
}

static void make_odd_folder(long number, void *context)
{
    (void)context;
    const char *name = odd_name(number);
    need(mkdir(named("ws/%s", name), 0755));
    int folder = need(open(named("ws/%s", name), O_PATH));
    make_file(folder, name, 0600);
    close(folder);
}

static void open_odd_file(long number, void *context)
{
    (void)context;
    int folder = need(open(named("ws/%s", odd_name(number)), O_PATH));
    need(fchmodat(folder, odd_name(number), 0644, 0));
    close(folder);
}

/* A chmod moves no folder's stamps, so only the names in the cache lead a quick run to these. */
static void names_of_any_bytes_pass_through_the_cache_and_a_watch(void **state)
{
    (void)state;
    act(USER, ODD_NAMES, make_odd_folder, NULL);
    assert_int_equal(total(run(GRANT " ws"), "withheld"), ODD_NAMES);
    let_stamps_age();
    assert_int_equal(total(run(GRANT " ws"), "repaired"), 0);

    act(USER, ODD_NAMES, open_odd_file, NULL);
    struct product *quick = run(GRANT " --quick ws");
    assert_int_equal(count_events(quick, "verified") + count_events(quick, "warning"), 0);
    assert_int_equal(total(quick, "repaired"), ODD_NAMES);

    struct product *watcher = watch(GRANT " --watch ws");
    act(USER, ODD_NAMES, open_odd_file, NULL); /* which lowers the mask again */
    await_idle(watcher);
    stop(watcher);
    assert_int_equal(total(watcher, "repaired"), ODD_NAMES);
    assert_int_equal(count_writable(AGENT, "ws"), 2 * ODD_NAMES + 1);
}

int main(int count, char **arguments)
{
    load_start(count, arguments);
    const struct CMUnitTest tests[] = {
        load_test(any_depth_works_within_128_descriptors),
        load_test(so_it_does_with_eight_workers),
        load_test(a_deep_tree_is_moved_in_and_deleted),
        load_test(one_folder_holds_very_many_entries),
        load_test(names_of_any_bytes_pass_through_the_cache_and_a_watch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
