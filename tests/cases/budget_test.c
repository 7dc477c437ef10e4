/* The guard on the cost of large workspaces, on POSIX ACLs. It counts, and takes no times. */
#include "tests/cases/budget.h"
#include "tests/rig/ntfs.h"

#include <dsh_reconcile.h>
#include <malloc.h>

/* Of the heap, while watching. A file takes none; what the allocator keeps at hand varies. */
static const double MOST_BYTES[UNITS] = {8, 256, 8};

enum {
    TRACED_UNITS = 200,
    WEIGHED_UNITS = 4000,
};

static void calls_are_within_budget(void **state)
{
    (void)state;
    assert_within(budgets_on_linux(22),
                  (struct traced_command){STRACE "dsh-reconcile --user " AGENT, "outside/state",
                                          true, TRACED_UNITS});
}

/* A sanitizer has a heap of its own, and chooses this name. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);

static double heap_in_use(void)
{
    if (__sanitizer_get_current_allocated_bytes)
        return (double)__sanitizer_get_current_allocated_bytes();
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

static double heap_of_watch(const char *root)
{
    struct dsh_options options = {.size = sizeof options,
                                  .mode = DSH_WATCH,
                                  .roots = (const char *const[]){root, NULL},
                                  .users = (const char *const[]){AGENT, NULL},
                                  .state_dir = "state",
                                  .jobs = 2};
    double before = heap_in_use();
    dsh_engine *engine = NULL;
    assert_int_equal(dsh_start(&options, &engine, NULL), DSH_OK);
    for (bool verified = false; !verified;) {
        struct dsh_event *event = NULL;
        assert_int_equal(dsh_next_event(engine, DSH_FOREVER, &event), DSH_OK);
        assert_int_not_equal(event->type, DSH_EVENT_WARNING);
        verified = event->type == DSH_EVENT_VERIFIED;
        dsh_event_free(event);
    }
    /* The cache is saved at `verified`, and its buffer is gone by the next barrier. */
    assert_int_equal(dsh_sync(engine, NULL, DSH_FOREVER, NULL), DSH_OK);
    double bytes = heap_in_use() - before;
    dsh_free(engine);
    assert_true(bytes > 0);
    return bytes;
}

static void make_covered_tree(const char *root, enum unit unit, int count)
{
    make_tree(root, unit, count);
    must_as(USER, "dsh-reconcile --no-cache --user " AGENT " %s > /dev/null", root);
    let_stamps_age();
}

static void memory_is_within_budget(void **state)
{
    (void)state;
    make_covered_tree("ws/smallest", A_FILE, 0);
    heap_of_watch("ws/smallest"); /* the libraries allocate some things once */
    double at_least = heap_of_watch("ws/smallest");
    for (enum unit unit = 0; unit < UNITS; unit++) {
        const char *root = text_of("ws/%d", unit);
        make_covered_tree(root, unit, WEIGHED_UNITS);
        double cold = (heap_of_watch(root) - at_least) / WEIGHED_UNITS;
        double warm = (heap_of_watch(root) - at_least) / WEIGHED_UNITS;
        print_message("Bytes for %s: %.1f after a cold start, %.1f after a warm one, of %g\n",
                      UNIT_NAMES[unit], cold, warm, MOST_BYTES[unit]);
        assert_true(cold <= MOST_BYTES[unit] && warm <= MOST_BYTES[unit]);
    }
}

int main(void)
{
    rig_start();
    require_strace();
    const struct CMUnitTest tests[] = {
        scratch_test(calls_are_within_budget),
        scratch_test(memory_is_within_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
