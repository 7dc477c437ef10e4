#include "tests/engine/stepper.h"

#include "engine/loop.h"
#include "policy/acl/posix_acl.h"
#include "tests/engine/heap.h"
#include "tests/engine/nt_world.h"

#include <stdio.h>

enum {
    MOST_STEPS = 200000, /* at one instant; more can only be a loop */
};

struct loop world_loop;
struct dsh_options options;

static bool woken;
static uint64_t deadline;
static struct queued_event *events;

static void wake(void *context)
{
    (void)context;
    woken = true;
}

int posix_world_setup(void **state)
{
    (void)state;
    world_create(MODEL_POSIX);
    return 0;
}

int nt_world_setup(void **state)
{
    (void)state;
    world_create(MODEL_NT);
    return 0;
}

int windows_world_setup(void **state)
{
    nt_world_setup(state);
    become_windows();
    return 0;
}

int world_teardown(void **state)
{
    (void)state;
    stop();
    world_destroy();
    options = (struct dsh_options){0};
    heap = (struct heap){0};
    return 0;
}

static void act_as_root(void)
{
    if (world.model != MODEL_POSIX)
        return;
    for (struct root *root = world_loop.roots.set.first; root; root = root->next)
        root->context.policy.caller =
            (struct posix_caller){.may_edit_any = true, .keeps_setgid = true};
    memo_clear(&world_loop.worker->memo);
}

enum dsh_status try_to_start(enum dsh_mode mode)
{
    static const char *const ROOTS[] = {"/ws", NULL};
    static const char *const USERS[] = {"61001", NULL};
    static const struct loop_host HOST = {.backend = &WORLD_BACKEND, .wake = wake};
    options.size = sizeof options;
    options.mode = mode;
    options.roots = options.roots ? options.roots : ROOTS;
    if (world.model == MODEL_POSIX && !options.users)
        options.users = USERS;
    options.report_repairs = true;
    options.no_cache = !options.state_dir;
    world.now += SECOND;
    woken = true;
    enum dsh_status status = loop_open(&world_loop, &options, &HOST, NULL);
    if (!options.state_dir) /* what leaves /ws is not to be remembered in the tester's own */
        buffer_remove(&world_loop.config.state, 0, world_loop.config.state.size);
    if (status == DSH_OK)
        act_as_root();
    return status;
}

void start(enum dsh_mode mode)
{
    assert_int_equal(try_to_start(mode), DSH_OK);
}

void stop(void)
{
    loop_close(&world_loop);
    world_loop = (struct loop){0};
    assert_int_equal(world.open_handles, 0);
    while (events) {
        struct queued_event *queued = events;
        events = queued->next;
        dsh_event_free(&queued->event);
    }
}

static bool has_work_now(void)
{
    return woken || has_changes() || deadline <= world.now;
}

bool step(void)
{
    woken = false;
    deadline = loop_step(&world_loop);
    for (struct dsh_event *event; event_queue_take(world_loop.events, 0, &event) == DSH_OK;)
        DL_PREPEND(events, (struct queued_event *)event);
    return has_work_now();
}

static void run_until(uint64_t end, const bool *done)
{
    for (;;) {
        for (size_t steps = 0; step() && !*done; steps++)
            assert_true(steps < MOST_STEPS);
        if (*done || deadline > end)
            return;
        world.now = deadline;
    }
}

void run_for(uint64_t duration)
{
    uint64_t end = world.now + duration;
    run_until(end, &(bool){false});
    world.now = world.now > end ? world.now : end;
}

void withdraw(struct barrier *barrier)
{
    if (!barrier->finished)
        barriers_remove(barrier);
}

enum dsh_status sync_one(struct root *root)
{
    static struct barrier barrier; /* a failed assertion leaves it with the loop */
    barrier = (struct barrier){.kind = BARRIER_SYNC};
    root_add_sync(root, &barrier);
    run_until(world.now + 10 * SECOND, &barrier.finished);
    withdraw(&barrier);
    return barrier.finished ? barrier.status : DSH_TIMEOUT;
}

enum dsh_status sync_root(void)
{
    return sync_one(world_loop.roots.set.first);
}

/* Outer roots go first, as in dsh_sync(). */
enum dsh_status sync_every_root(void)
{
    enum dsh_status status = DSH_OK;
    size_t longest = 0;
    for (size_t length = 0; length <= longest; length++) {
        for (struct root *root = world_loop.roots.set.first; root; root = root->next) {
            longest = strlen(root->name) > longest ? strlen(root->name) : longest;
            if (strlen(root->name) == length && status == DSH_OK)
                status = sync_one(root);
        }
    }
    return status;
}

static void await_retired_roots(void)
{
    act_as_root();
    for (size_t steps = 0; world_loop.roots.set.retired; steps++) {
        assert_true(steps < MOST_STEPS);
        step();
    }
    woken = true;
}

void set_workspace(const char *path, bool is_wanted)
{
    const char *name = NULL;
    assert_int_equal(is_wanted ? roots_add(&world_loop.roots, path, &name, NULL)
                               : roots_remove(&world_loop.roots, path, NULL),
                     DSH_OK);
    await_retired_roots();
}

void reload_settings(void)
{
    assert_int_equal(roots_refresh(&world_loop.roots, NULL), DSH_OK);
    await_retired_roots();
}

struct dsh_stats get_stats(void)
{
    return loop_stats(&world_loop);
}

struct dsh_report *get_report(const char *root)
{
    return loop_report(&world_loop, root_set_find(&world_loop.roots.set, root), 0, REPORT_SIZE);
}

size_t count_indexed_directories(const char *root)
{
    return root_set_find(&world_loop.roots.set, root)->tree.index.names.count;
}

bool is_idle(void)
{
    return !has_work_now() && deadline == UINT64_MAX;
}

size_t count_events(enum dsh_event_type type, const char *path)
{
    size_t count = 0;
    for (const struct queued_event *queued = events; queued; queued = queued->next)
        count += queued->event.type == type && (!path || strcmp(queued->event.path, path) == 0);
    return count;
}

enum dsh_reason last_reason(const char *path)
{
    for (const struct queued_event *queued = events; queued; queued = queued->next) {
        if (queued->event.type == DSH_EVENT_FINDING && strcmp(queued->event.path, path) == 0)
            return queued->event.reason;
    }
    return DSH_REASON_NONE;
}

void visit_events(void (*visit)(const struct dsh_event *event))
{
    for (const struct queued_event *queued = events; queued; queued = queued->next)
        visit(&queued->event);
}

bool is_granted(const char *path)
{
    if (world.is_windows)
        return has_capability(path);
    const struct node *node = node_at(path);
    struct span entries;
    assert_non_null(node);
    assert_true(posix_parse(buffer_span(&node->access), &entries));
    return posix_effective(entries, posix_user(AGENT_ID)) & RIGHT_WRITE;
}

const char *text(const char *format, ...)
{
    static char buffers[2][256];
    static size_t turn;
    char *buffer = buffers[turn++ % 2];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(buffer, sizeof buffers[0], format, arguments), 0,
                    sizeof buffers[0] - 1);
    va_end(arguments);
    return buffer;
}
