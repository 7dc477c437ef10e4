/* Starting from a saved index: what is read before `ready`, and what nothing may wait for. */

#include "engine/loop.h"
#include "store/cache_file.h"
#include "store/files.h"
#include "tests/engine/nt_world.h"
#include "tests/engine/state_directory.h"
#include "tests/engine/stepper.h"

enum {
    FOLDERS = 40,
};

static void run_once(bool quick)
{
    stop();
    options.quick = quick;
    start(DSH_REPAIR);
    assert_int_equal(sync_root(), DSH_OK);
}

/* Leaves a cache in which every folder is trusted. */
static void warm_up(void)
{
    for (int i = 0; i < FOLDERS; i++) {
        make_directory(text("/ws/%d", i));
        make_directory(text("/ws/%d/sub", i));
        make_file(text("/ws/%d/sub/f", i));
    }
    options.state_dir = buffer_text(&state_path);
    run_once(false);
    buffer_free(&cache_file);
    buffer_append(&cache_file, buffer_span(&world_loop.roots.set.first->cache.path));
    run_once(false);
    stop();
    memset(world.calls, 0, sizeof world.calls);
}

static void a_quick_run_lists_nothing_that_has_not_changed(void **state)
{
    (void)state;
    warm_up();
    make_file("/ws/7/sub/new");
    run_once(true);
    assert_true(is_granted("/ws/7/sub/new"));
    assert_int_equal(world.calls[CALL_LIST], 1);
    assert_int_equal(get_stats().objects, 3 * FOLDERS + 2);
}

static void a_stamp_that_was_fresh_is_not_trusted(void **state)
{
    (void)state;
    warm_up();
    start(DSH_REPAIR);
    remove_name("/ws/7/sub/f");
    assert_int_equal(sync_root(), DSH_OK);
    stop();
    /* In the same tick, so that the stamps stay. */
    struct node *folder = node_at("/ws/7/sub");
    struct object_stat before = folder->stat;
    make_file("/ws/7/sub/second");
    folder->stat = before;
    run_once(true);
    assert_true(is_granted("/ws/7/sub/second"));
}

static void work_that_was_left_at_the_stop_is_not_forgotten(void **state)
{
    (void)state;
    warm_up();
    start(DSH_WATCH);
    run_for(SECOND);
    change_mode("/ws/7/sub/f", 0644);
    step();
    run_once(true);
    assert_true(is_granted("/ws/7/sub/f"));
}

/* Windows moves no stamp of a folder whose descriptor changes. */
static void nothing_is_written_under_a_folder_that_turned_private_unseen(void **state)
{
    (void)state;
    warm_up();
    struct object_stat before = node_at("/ws/7")->stat;
    set_protected("/ws/7", true);
    node_at("/ws/7")->stat = before;
    const struct node *key = make_file("/outside/key");
    move_to("/outside/key", "/ws/7/sub/key");
    run_once(true);
    assert_int_equal(key->writes, 0);
    assert_int_equal(last_reason("7"), DSH_REASON_PRIVATE);
}

static void a_sync_waits_for_changes_and_not_for_the_verification(void **state)
{
    (void)state;
    warm_up();
    change_mode(text("/ws/%d/sub/f", FOLDERS - 1), 0644);
    start(DSH_WATCH);
    assert_int_equal(sync_root(), DSH_OK);
    assert_int_equal(count_events(DSH_EVENT_READY, NULL), 1);
    assert_in_range(world.calls[CALL_LIST], 0, 2);

    make_file("/outside/late");
    move_to("/outside/late", "/ws/3/late");
    step();
    world.now += SECOND;
    assert_int_equal(sync_root(), DSH_OK);
    assert_true(is_granted("/ws/3/late"));
    assert_int_equal(count_events(DSH_EVENT_VERIFIED, NULL), 0);

    run_for(SECOND);
    assert_true(is_granted(text("/ws/%d/sub/f", FOLDERS - 1)));
    assert_int_equal(count_events(DSH_EVENT_VERIFIED, NULL), 1);
    assert_true(is_idle());
}

static void links_that_the_verification_meets_are_settled_at_its_end(void **state)
{
    (void)state;
    make_file("/ws/one");
    warm_up();
    make_link("/ws/one", "/ws/20/sub/two");
    run_once(false);
    stop();
    change_mode("/ws/one", 0644);
    start(DSH_WATCH);
    while (count_events(DSH_EVENT_VERIFIED, NULL) == 0)
        assert_int_equal(sync_root(), DSH_OK);
    assert_true(is_granted("/ws/one"));
    assert_int_equal(count_events(DSH_EVENT_FINDING, NULL), 0);
}

static void a_folder_that_passes_down_something_else_is_restored_too(void **state)
{
    (void)state;
    make_directory("/ws/nested");
    put_inheritable_entry_first("/ws/nested", ACE_ALLOW, ACCESS_DSH_GRANT, "S-1-4-5-6");
    make_directory("/ws/nested/deep");
    warm_up();
    run_once(true);
    assert_int_equal(world.calls[CALL_LIST], 0);
}

static void move_granted_file_out(void)
{
    assert_true(is_granted("/ws/d/first"));
    move_to("/ws/d/first", "/outside/first");
}

static void a_file_that_leaves_before_its_folder_is_watched_loses_the_grant(void **state)
{
    (void)state;
    world.finds_by_id = true;
    warm_up();
    make_directory("/ws/d");
    make_file("/ws/d/first");
    world.trap.call = CALL_WRITE;
    world.trap.node = make_file("/ws/d/second");
    world.trap.act = move_granted_file_out;
    start(DSH_WATCH);
    run_for(5 * SECOND);
    assert_false(is_granted("/outside/first"));
    assert_int_equal(count_events(DSH_EVENT_MOVED_OUT, "first"), 1);
}

static uint64_t size_of_inventory(void)
{
    struct buffer path = {0};
    struct buffer file = {0};
    assert_true(cache_inventory_path(buffer_text(&cache_file), &path));
    assert_int_equal(file_read(buffer_text(&path), SIZE_MAX, 0, &file), 0);
    size_t size = file.size;
    assert_true(buffer_free(&path) && buffer_free(&file));
    return size;
}

/* Renames a file to and fro, and returns the largest size that the inventory was seen to have. */
static uint64_t churn(int rounds)
{
    uint64_t largest = 0;
    for (int i = 1; i <= rounds; i++) {
        move_to(i % 2 ? "/ws/7/sub/f" : "/ws/7/sub/g", i % 2 ? "/ws/7/sub/g" : "/ws/7/sub/f");
        run_for(2 * QUIET_IN_ROOT);
        uint64_t size = i % 500 == 0 ? size_of_inventory() : 0;
        largest = size > largest ? size : largest;
    }
    return largest;
}

static void the_log_of_a_long_watch_does_not_grow_for_ever(void **state)
{
    (void)state;
    warm_up();
    start(DSH_WATCH);
    run_for(SECOND);
    uint64_t at_start = size_of_inventory();
    assert_in_range(churn(10000), 1 << 20, 2 << 20);
    run_for(2 * QUIET_BEFORE_SAVING);
    assert_int_equal(size_of_inventory(), at_start);
    assert_true(is_idle());
    assert_in_range(churn(50000), 3 << 20, 5 << 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        posix_test(a_quick_run_lists_nothing_that_has_not_changed),
        posix_test(a_stamp_that_was_fresh_is_not_trusted),
        posix_test(work_that_was_left_at_the_stop_is_not_forgotten),
        windows_test(nothing_is_written_under_a_folder_that_turned_private_unseen),
        posix_test(a_sync_waits_for_changes_and_not_for_the_verification),
        posix_test(links_that_the_verification_meets_are_settled_at_its_end),
        windows_test(a_folder_that_passes_down_something_else_is_restored_too),
        posix_test(a_file_that_leaves_before_its_folder_is_watched_loses_the_grant),
        posix_test(the_log_of_a_long_watch_does_not_grow_for_ever),
    };
    return cmocka_run_group_tests(tests, make_state_directory, remove_state_directory);
}
