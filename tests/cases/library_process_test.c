/* The library is a guest: what it leaves as it was in its host's process, and what it shows. */
#include "tests/cases/library.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

/* A watch that has had each kind of work. */
static dsh_engine *busy_engine(void)
{
    struct dsh_options options = options_for(DSH_WATCH);
    options.save = true;
    dsh_engine *engine = start(options);
    struct dsh_event *answer = NULL;
    must_as(USER, "mkdir second");
    assert_int_equal(dsh_add_root(engine, "second", NULL, NULL), DSH_OK);
    must_sync(engine, NULL);
    move_in("ws/new");
    assert_int_equal(dsh_ensure(engine, "ws/new", PATIENCE_MS, &answer, NULL), DSH_OK);
    dsh_event_free(answer);
    assert_true(can_write(AGENT, "ws/new/f"));
    return engine;
}

/* Read without a shell, since system() changes the signals while it runs. */
static const char *process_state(void)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    FILE *status = fopen("/proc/thread-self/status", "re");
    assert_non_null(out);
    assert_non_null(status);
    for (char line[256]; fgets(line, sizeof line, status);) {
        if (strstr(line, "Umask:") || strstr(line, "SigBlk:"))
            (void)fputs(line, out);
    }
    for (int number = 1; number <= SIGRTMAX; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) == 0)
            (void)fprintf(out, "%d %jx\n", number, (uintmax_t)(uintptr_t)action.sa_handler);
    }
    (void)fputs(until_teardown(getcwd(NULL, 0)), out);
    assert_int_equal(fclose(status), 0);
    assert_int_equal(fclose(out), 0);
    return until_teardown(text);
}

static void signals_directory_and_umask_stay_as_they_were(void **state)
{
    (void)state;
    const char *before = process_state();
    dsh_engine *engine = busy_engine();
    assert_string_equal(process_state(), before);
    dsh_free(engine);
    assert_string_equal(process_state(), before);
}

static void a_child_inherits_no_descriptor(void **state)
{
    (void)state;
    const char *before = output_of("ls /proc/self/fd");
    dsh_engine *engine = busy_engine();
    assert_string_equal(output_of("ls /proc/self/fd"), before);
    dsh_free(engine);
}

static void neither_work_nor_a_stop_in_mid_scan_nor_a_refusal_leaves_descriptors(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/{1..50}; touch ws/{1..50}/{1..50}");
    dsh_free(start(options_for(DSH_CHECK))); /* libuv keeps one pipe for the whole process */
    size_t before = open_descriptors();
    dsh_free(start(options_for(DSH_WATCH)));
    dsh_free(busy_engine());

    struct dsh_options options = options_for(DSH_WATCH);
    dsh_engine *engine = NULL;
    options.roots = LIST("ws", "absent");
    assert_int_equal(dsh_start(&options, &engine, NULL), DSH_BAD_ROOT);
    assert_null(engine);
    assert_int_equal(open_descriptors(), before);
}

static void occupy(uv_work_t *work)
{
    uv_sem_wait(work->data);
}

/* This engine shares the test's libuv, as it does when built without static dependencies. */
static void the_hosts_loop_and_pool_are_not_used(void **state)
{
    (void)state;
    uv_sem_t release;
    uv_work_t work = {.data = &release};
    assert_int_equal(uv_sem_init(&release, 0), 0);
    assert_int_equal(setenv("UV_THREADPOOL_SIZE", "1", 1), 0);
    assert_int_equal(uv_queue_work(uv_default_loop(), &work, occupy, NULL), 0);

    dsh_engine *engine = busy_engine();
    uv_sem_post(&release);
    assert_int_equal(uv_run(uv_default_loop(), UV_RUN_ONCE), 0);
    assert_int_equal(uv_loop_close(uv_default_loop()), 0); /* which any handle would prevent */
    dsh_free(engine);
    uv_sem_destroy(&release);
}

static void both_libraries_show_exactly_the_headers_functions(void **state)
{
    (void)state;
    const char *declared = output_of("grep -oP '^\\w.*\\b\\Kdsh_\\w+(?=\\()' '%s' | sort",
                                     TESTS_DIRECTORY "/../engine/include/dsh_reconcile.h");
    const char *names = "awk 'NF == 3 { print $3 }' | sort";
    assert_non_null(strstr(declared, "dsh_start"));
    assert_string_equal(output_of("nm -D --defined-only '%s' | %s", SHARED_LIBRARY, names),
                        declared);
    assert_string_equal(output_of("nm -g --defined-only '%s' | %s", STATIC_LIBRARY, names),
                        declared);
}

/* Declares the shared library's `name` as `loaded_name`. */
#define LOAD(library, name)                                                                        \
    __typeof__(name) *loaded_##name = NULL;                                                        \
    *(void **)&loaded_##name = dlsym(library, #name);                                              \
    assert_non_null(loaded_##name)

static void load_repair_and_unload(void)
{
    void *library = dlopen(SHARED_LIBRARY, RTLD_NOW);
    assert_non_null(library);
    LOAD(library, dsh_start);
    LOAD(library, dsh_sync);
    LOAD(library, dsh_free);

    struct dsh_options options = options_for(DSH_WATCH);
    dsh_engine *engine = NULL;
    assert_int_equal(loaded_dsh_start(&options, &engine, NULL), DSH_OK);
    move_in("ws/new");
    assert_int_equal(loaded_dsh_sync(engine, NULL, PATIENCE_MS, NULL), DSH_OK);
    loaded_dsh_free(engine);
    assert_int_equal(dlclose(library), 0);
    assert_true(can_write(AGENT, "ws/new/f"));
    must("rm -r ws/new");
}

static void unloading_leaves_nothing_behind(void **state)
{
    (void)state;
    size_t before = open_descriptors();
    load_repair_and_unload();
    load_repair_and_unload();
    assert_null(dlopen(SHARED_LIBRARY, RTLD_NOW | RTLD_NOLOAD));
    assert_int_equal(open_descriptors(), before);

    /* libuv registers a handler for fork(), which would now lead nowhere. */
    int status = 0;
    pid_t child = fork();
    if (child == 0)
        execlp("true", "true", (char *)NULL);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static atomic_size_t hosts_allocations;

static void *counted_calloc(size_t count, size_t size)
{
    hosts_allocations++;
    return calloc(count, size);
}

static void the_shared_library_uses_its_own_libuv(void **state)
{
    (void)state;
    if (!HAS_OWN_LIBUV)
        cannot_run_test("DSH_STATIC_DEPENDENCIES is off");
    assert_int_equal(uv_replace_allocator(malloc, realloc, counted_calloc, free), 0);
    load_repair_and_unload();
    assert_int_equal(hosts_allocations, 0);

    dsh_free(start(options_for(DSH_CHECK))); /* an engine that does use the host's */
    assert_true(hosts_allocations > 0);
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(signals_directory_and_umask_stay_as_they_were), /* first, before any start */
        scratch_test(a_child_inherits_no_descriptor),
        scratch_test(neither_work_nor_a_stop_in_mid_scan_nor_a_refusal_leaves_descriptors),
        scratch_test(both_libraries_show_exactly_the_headers_functions),
        scratch_test(unloading_leaves_nothing_behind),
        scratch_test(the_shared_library_uses_its_own_libuv),
        scratch_test(the_hosts_loop_and_pool_are_not_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
