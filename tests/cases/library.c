#include "tests/cases/library.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

struct dsh_options options_for(enum dsh_mode mode)
{
    static const char *const ROOTS[] = {"ws", NULL};
    static const char *const USERS[] = {AGENT, NULL};
    return (struct dsh_options){
        .size = sizeof(struct dsh_options), .mode = mode, .roots = ROOTS, .users = USERS};
}

dsh_engine *start(struct dsh_options options)
{
    dsh_engine *engine = NULL;
    struct dsh_error error;
    if (dsh_start(&options, &engine, &error) != DSH_OK)
        fail_msg("%s", error.message);
    return engine;
}

void must_sync(dsh_engine *engine, const char *root)
{
    struct dsh_error error;
    if (dsh_sync(engine, root, PATIENCE_MS, &error) != DSH_OK)
        fail_msg("%s", error.message);
}

struct dsh_stats stats_of(dsh_engine *engine)
{
    struct dsh_stats stats = {.size = sizeof stats};
    dsh_get_stats(engine, &stats);
    return stats;
}

void move_in(const char *path)
{
    must_as(USER, "mkdir outside/new; touch outside/new/f; mv outside/new %s", path);
}

void make_large_root(const char *path, int folders)
{
    must("mkdir %s; mount -t tmpfs -o mode=755,nr_inodes=0 large %s; seq -f %s/ws/%%g %d | "
         "xargs mkdir -p",
         path, path, path, folders);
    for (int i = 0; i < folders * 1000; i++) {
        char file[PATH_MAX];
        (void)snprintf(file, sizeof file, "%s/ws/%d/%d", path, 1 + i / 1000, i);
        assert_int_equal(mknod(file, S_IFREG | 0644, 0), 0);
    }
}

size_t open_descriptors(void)
{
    size_t count = 0;
    for (int fd = 0; fd < 1024; fd++)
        count += fcntl(fd, F_GETFD) >= 0;
    return count;
}

/*
 * libuv closes descriptors by a bare system call, which the thread sanitizer does not see, so it
 * takes the next use of such a number for a race. None of these calls touches our memory.
 */
const char *tsan_suppressions(void) __asm__("__tsan_default_suppressions");

const char *tsan_suppressions(void)
{
    return "race_top:epoll_create1$\n"
           "race_top:epoll_ctl$\n"
           "race_top:eventfd$\n"
           "race_top:inotify_init1$\n"
           "race_top:pipe2$\n";
}
