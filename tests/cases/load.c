#include "tests/cases/load.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static struct mapping {
    struct mapping *next;
    void *memory;
    size_t size;
    bool is_actor;
} * mappings;

void load_start(int count, char **arguments)
{
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    rig_start();
}

int sized(int usual, int full)
{
    const char *setting = getenv("FULL_SIZE");
    return setting && strcmp(setting, "1") == 0 ? full : usual;
}

void *shared_memory(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(memory != MAP_FAILED);
    struct mapping *mapping = until_teardown(malloc(sizeof *mapping));
    *mapping = (struct mapping){mappings, memory, size, false};
    mappings = mapping;
    return memory;
}

int need_success(long result, const char *call)
{
    if (result < 0) {
        print_error("%s: %s\n", call, strerror(errno));
        _exit(EXIT_FAILURE);
    }
    return (int)result;
}

static void become(const char *account)
{
    uid_t id = (uid_t)strtoul(account, NULL, 10);
    need(setgroups(0, NULL));
    need(setgid(id));
    need(setuid(id));
    need(prctl(PR_SET_PDEATHSIG, SIGKILL));
}

struct actor *actor_start(const char *uid, long count, actor_step *step, void *context)
{
    struct actor *actor = shared_memory(sizeof *actor);
    mappings->is_actor = true;
    pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid == 0) {
        become(uid);
        for (; actor->steps < count && !actor->stopping; actor->steps++)
            step(actor->steps, context);
        _exit(EXIT_SUCCESS);
    }
    actor->pid = pid;
    return actor;
}

void actor_await(struct actor *actor)
{
    int status = 0;
    assert_int_equal(waitpid(actor->pid, &status, 0), actor->pid);
    actor->pid = 0;
    assert_int_equal(status, 0);
}

long actor_stop(struct actor *actor)
{
    actor->stopping = true;
    actor_await(actor);
    return actor->steps;
}

void act(const char *uid, long count, actor_step *step, void *context)
{
    actor_await(actor_start(uid, count, step, context));
}

int load_teardown(void **state)
{
    for (; mappings; mappings = mappings->next) {
        const struct actor *actor = mappings->memory;
        if (mappings->is_actor && actor->pid > 0 && kill(actor->pid, SIGKILL) == 0)
            waitpid(actor->pid, NULL, 0);
        munmap(mappings->memory, mappings->size);
    }
    return scratch_teardown(state);
}

const char *named(const char *format, ...)
{
    static char paths[8][512];
    static unsigned turn;
    char *path = paths[turn++ % 8];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(path, sizeof *paths, format, arguments);
    va_end(arguments);
    return path;
}

void make_file(int directory, const char *name, mode_t mode)
{
    close(need(openat(directory, name, O_WRONLY | O_CREAT | O_EXCL, mode)));
}

int pick(int choices)
{
    static unsigned short seed[3] = {1, 2, 3};
    return (int)(nrand48(seed) % choices);
}

void pause_for(int microseconds)
{
    (void)usleep((useconds_t)microseconds);
}

static void make_numbered_file(long number, void *folder)
{
    make_file(AT_FDCWD, named("%s/%ld", (const char *)folder, number), 0644);
}

void make_files(const char *folder, int count)
{
    act(USER, count, make_numbered_file, until_teardown(strdup(folder)));
}

static int64_t microseconds_on(clockid_t clock)
{
    struct timespec time;
    assert_int_equal(clock_gettime(clock, &time), 0);
    return time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

int64_t microseconds_now(void)
{
    return microseconds_on(CLOCK_MONOTONIC);
}

long count_writable(const char *uid, const char *path)
{
    const char *count =
        output_of("set -o pipefail;" AS("%s") "find %s ! -type l -writable -printf . | wc -c", uid,
                  uid, path);
    return strtol(count, NULL, 10);
}

void assert_covered(const char *arguments)
{
    must("dsh-reconcile --check --no-cache --quiet --user " AGENT " %s", arguments);
}

void await_idle(const struct product *product)
{
    enum {
        SPELL = 300000,
        HOUSEKEEPING = 1000, /* as when it looks whether its root is in place */
    };
    clockid_t clock = 0;
    assert_int_equal(clock_getcpuclockid(product->pid, &clock), 0);
    for (int spells = sized(200, 2000); spells > 0; spells--) {
        int64_t before = microseconds_on(clock);
        pause_for(SPELL);
        if (microseconds_on(clock) - before < HOUSEKEEPING &&
            sh("grep -q '^State:.[RD]' /proc/%d/task/*/status", product->pid) != 0)
            return;
    }
    fail_msg("%s", "gave up waiting for the product to rest");
}

long memory_kib(const struct product *product, const char *name)
{
    return strtol(output_of("grep ^%s: /proc/%d/status", name, product->pid) + strlen(name) + 1,
                  NULL, 10);
}

bool is_sanitized(void)
{
    return dlsym(RTLD_DEFAULT, "__sanitizer_print_stack_trace") != NULL;
}
