/*
 * A second account keeps changing the tree while the product watches it as root. The names inside
 * are those of the files outside, so any slip lands on one of them.
 */
#include "tests/cases/load.h"
#include "tests/cases/older_kernel.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

#define GRANT "dsh-reconcile --user " AGENT " ws"

enum {
    FOLDERS = 16,
    FILES = 32,
};

static void make_outside(void)
{
    must_as(USER, "mkdir outside/sub; touch outside/sub/{0..%d}", FILES - 1);
}

/* A watch that is stopped does not wait long for a reader that has fallen behind. */
static bool has_said_more(const struct product *watcher)
{
    return poll(&(struct pollfd){.fd = watcher->output, .events = POLLIN}, 1, 0) == 1;
}

/* The watch must go on repairing all the while, and single runs walk the tree beside it. */
static void watch_beside(const char *what, const char *uid, actor_step *step, long changes)
{
    int folders[FOLDERS];
    int walks = 0;
    const char *before = snapshot("outside");
    struct product *watcher = watch(GRANT " --watch");
    struct actor *actor = actor_start(uid, UNTIL_STOPPED, step, folders);
    for (; actor->steps < changes; walks++) {
        for (int i = 0; i < 20 || has_said_more(watcher); i++)
            await_event(watcher, "repaired", NULL);
        assert_in_range(sh(GRANT " --no-cache > /dev/null"), 0, 1);
    }
    long steps = actor_stop(actor);
    await_idle(watcher);
    stop(watcher);
    assert_string_equal(snapshot("outside"), before);
    figure("%s: %ld changes, %lld repairs, %d more walks, nothing changed outside", what, steps,
           total(watcher, "repaired"), walks);
}

/* Makes ws/N/sub, and keeps it open to reach it wherever it goes. */
static void make_folders(int *folders)
{
    for (int i = 0; i < FOLDERS; i++) {
        need(mkdir(named("ws/%d", i), 0755));
        need(mkdir(named("ws/%d/sub", i), 0755));
        folders[i] = need(open(named("ws/%d/sub", i), O_PATH));
    }
}

static void renew_file(int folder, const char *name)
{
    (void)unlinkat(folder, name, 0);
    make_file(folder, name, 0644);
}

static void exchange(int folder, const char *one, const char *other)
{
    need(renameat2(folder, one, folder, other, RENAME_EXCHANGE));
}

static void swap_with_symlink(long number, void *context)
{
    int *folders = context;
    if (number == 0)
        make_folders(folders);
    int folder = pick(FOLDERS);
    int file = pick(FILES);
    (void)symlink("../outside", named("ws/link%d", folder));
    renew_file(folders[folder], named("%d", file));
    if (pick(4) == 0)
        exchange(AT_FDCWD, named("ws/%d", folder), named("ws/link%d", folder));

    folder = pick(FOLDERS);
    file = pick(FILES);
    (void)unlinkat(folders[folder], "link", 0);
    need(symlinkat(named("../../../outside/sub/%d", file), folders[folder], "link"));
    if (faccessat(folders[folder], named("%d", file), F_OK, 0) == 0)
        exchange(folders[folder], named("%d", file), "link");
    pause_for(pick(200));
}

static void folders_and_files_are_swapped_with_symlinks(void **state)
{
    (void)state;
    make_outside();
    watch_beside("symlinks", AGENT, swap_with_symlink, sized(2000, 50000));
    assert_covered("ws");
}

/* A name that is met twice, or that goes once it is open, must not hide the name outside. */
static void shuffle_links(long number, void *context)
{
    int *folders = context;
    if (number == 0)
        make_folders(folders);
    int file = pick(FILES);
    int from = 0;
    int to = pick(FOLDERS);
    const char *name = named("%d", file);
    while (from < FOLDERS && faccessat(folders[from], name, F_OK, 0) < 0)
        from++;
    if (from == FOLDERS || pick(16) == 0)
        (void)linkat(AT_FDCWD, named("outside/sub/%d", file), folders[to], name, 0);
    else if (pick(3) == 0)
        need(unlinkat(folders[from], name, 0));
    else if (pick(2) == 0)
        need(renameat(folders[from], name, folders[to], name));
    else /* which moves the name and leaves the file's ctime alone */
        exchange(AT_FDCWD, named("ws/%d", pick(FOLDERS)), named("ws/%d", to));
    renew_file(folders[to], named("plain%d", file));
    pause_for(pick(600));
}

static void links_to_outside_are_renamed_unlinked_and_relinked(void **state)
{
    (void)state;
    make_outside();
    watch_beside("hard links", USER, shuffle_links, sized(2000, 50000));
    assert_covered("ws");
}

static void mount_or_unmount(const char *source, const char *target)
{
    if (umount2(target, MNT_DETACH) < 0)
        need(mount(source, target, NULL, MS_BIND, NULL));
}

static void flip_mounts(long number, void *context)
{
    int *folders = context;
    if (number == 0)
        make_folders(folders);
    int folder = pick(FOLDERS);
    for (int i = 0; i < 4; i++)
        renew_file(folders[folder], named("%d", pick(FILES)));
    if (pick(2) == 0) {
        mount_or_unmount("outside", named("ws/%d", folder));
    } else {
        const char *file = named("ws/file%d", folder);
        if (umount2(file, MNT_DETACH) < 0) {
            renew_file(AT_FDCWD, file);
            pause_for(pick(4000));
            mount_or_unmount("outside/sub/0", file);
        }
    }
    pause_for(pick(600));
}

static void bind_mounts_come_and_go(void **state)
{
    (void)state;
    make_outside();
    watch_beside("bind mounts", "0", flip_mounts, sized(500, 10000));
}

int main(int count, char **arguments)
{
    load_start(count, arguments);
    const struct CMUnitTest tests[] = {
        load_test(folders_and_files_are_swapped_with_symlinks),
        load_test(links_to_outside_are_renamed_unlinked_and_relinked),
        load_test(bind_mounts_come_and_go),
    };
    int failures = cmocka_run_group_tests_name("this kernel", tests, NULL, NULL);
    remove_newer_calls();
    return failures + cmocka_run_group_tests_name("an older kernel", tests, NULL, NULL);
}
