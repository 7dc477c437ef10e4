/* For tests under load: their size, work that runs beside the product, and what the product uses.
 */
#pragma once

#include "tests/rig/product.h"

#include <stdatomic.h>

/* `full` if FULL_SIZE=1 is in the environment. */
int sized(int usual, int full);

/* rig_start(). A pattern such as "*storm*" on the command line selects tests. */
void load_start(int count, char **arguments);

/* Prints a measurement for the docs. */
#define figure(format, ...) print_message("figure: " format "\n", __VA_ARGS__)

/* Suffix for a command line. Leaves out the events that come once for each object. */
#define ONLY_MILESTONES_FILTER                                                                     \
    "grep --line-buffered -Ev '^.\"event\":\"(repaired|finding|moved-out)'"
#define ONLY_MILESTONES " > >(" ONLY_MILESTONES_FILTER ")"

/* A child process, in memory that it shares with the test. */
struct actor {
    pid_t pid;
    atomic_bool stopping;
    atomic_long steps; /* done so far */
};

typedef void actor_step(long number, void *context);

/* As the account, takes `count` steps, or as many as there is time for if that is UNTIL_STOPPED. */
struct actor *actor_start(const char *uid, long count, actor_step *step, void *context);
void actor_await(struct actor *actor);
long actor_stop(struct actor *actor); /* returns the number of steps */
void act(const char *uid, long count, actor_step *step, void *context);
#define UNTIL_STOPPED INT32_MAX

/* For a step, where cmocka's assertions cannot be used: returns a call's result, unless it failed.
 */
#define need(call) need_success(call, #call)
int need_success(long result, const char *call);

/* scratch_test(), which also ends the actors. */
int load_teardown(void **state);
#define load_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, load_teardown)

/* Zeroed memory that actors share with the test, until it ends. */
void *shared_memory(size_t size);

/* A path, valid for the next few calls. */
__attribute__((format(printf, 1, 2))) const char *named(const char *format, ...);

/* For steps. */
void make_file(int directory, const char *name, mode_t mode);
int pick(int choices); /* the same series in each actor */
void pause_for(int microseconds);

/* As USER, makes files named 0, 1, and so on. */
void make_files(const char *folder, int count);

int64_t microseconds_now(void);

/* The kernel's judgement of everything at or under `path`, at any depth. */
long count_writable(const char *uid, const char *path);

/* A run with --check finds no gap. */
void assert_covered(const char *arguments);

/* Returns once the product has stopped using the processor, and fails if it never does. */
void await_idle(const struct product *product);

/* A line of /proc/PID/status, such as "VmRSS". */
long memory_kib(const struct product *product, const char *name);

/* A sanitizer's memory and time are not the product's, so they are not judged. */
bool is_sanitized(void);
