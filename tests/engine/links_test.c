/* Hard-linked files: how their other names are found, what that costs, and what may not pass. */

#include "engine/loop.h"
#include "store/inventory.h"
#include "tests/engine/nt_world.h"
#include "tests/engine/state_directory.h"
#include "tests/engine/stepper.h"

enum {
    FOLDERS = 20,
    FILES = 20,
    FEW_LISTINGS = 4,
};

static void make_folders(void)
{
    for (int folder = 0; folder < FOLDERS; folder++) {
        make_directory(text("/ws/%d", folder));
        for (int file = 0; file < FILES; file++)
            make_file(text("/ws/%d/%d", folder, file));
    }
}

/* Returns how many listings it took. */
static size_t change_mode_and_sync(const char *path, uint32_t mode)
{
    size_t listings = world.calls[CALL_LIST];
    change_mode(path, mode);
    assert_int_equal(sync_root(), DSH_OK);
    return world.calls[CALL_LIST] - listings;
}

static void close_and_open_through_one_name(void)
{
    run_for(SECOND);
    assert_in_range(change_mode_and_sync("/ws/3/10", 0600), 1, FEW_LISTINGS);
    assert_int_equal(last_reason("3/10"), DSH_REASON_PRIVATE);
    assert_int_equal(last_reason("12/other"), DSH_REASON_PRIVATE);
    run_for(SECOND);
    assert_in_range(change_mode_and_sync("/ws/12/other", 0644), 1, FEW_LISTINGS);
    assert_true(is_granted("/ws/3/10"));
    assert_int_equal(get_stats().withheld, 0);
}

static void a_chmod_through_one_name_lists_only_a_few_folders(void **state)
{
    (void)state;
    make_folders();
    make_link("/ws/3/10", "/ws/12/other");
    start(DSH_WATCH);
    close_and_open_through_one_name();
}

static void so_does_one_of_a_file_that_was_linked_under_the_watch(void **state)
{
    (void)state;
    make_folders();
    start(DSH_WATCH);
    run_for(SECOND);
    make_link("/ws/3/10", "/ws/12/other");
    close_and_open_through_one_name();
}

static void so_does_one_of_a_file_in_a_store_whose_folders_mix_their_ids(void **state)
{
    (void)state;
    for (int folder = 0; folder < FOLDERS; folder++)
        make_directory(text("/ws/%d", folder));
    for (int i = 0; i < FOLDERS * FILES; i++)
        make_file(text("/ws/%d/%d", i % FOLDERS, i / FOLDERS));
    make_link("/ws/3/10", "/ws/12/other");
    start(DSH_WATCH);
    close_and_open_through_one_name();
}

static void in_a_large_store_an_id_matches_hardly_any_folder_but_its_own(void **state)
{
    (void)state;
    enum {
        STORE_FOLDERS = 251,
        FILES_IN_EACH = 180,
        SOUGHT = 200,
        FIRST_ID = 1000000
    };
    struct id_filter filters[STORE_FOLDERS] = {0};
    for (size_t folder = 0; folder < STORE_FOLDERS; folder++) {
        uint64_t ids[FILES_IN_EACH];
        for (size_t file = 0; file < FILES_IN_EACH; file++)
            ids[file] = FIRST_ID + file * STORE_FOLDERS + folder;
        struct buffer files = {0};
        for (size_t i = 0; i < COUNT_OF(ids); i++)
            inventory_add_file(&files, ids[i], 0);
        id_filter_set(&filters[folder], buffer_span(&files));
        assert_true(buffer_free(&files));
    }
    size_t matches = 0;
    for (uint64_t i = 0; i < SOUGHT; i++) {
        struct tag_set sought = {0};
        tag_set_add(&sought, FIRST_ID + i * FILES_IN_EACH);
        for (size_t folder = 0; folder < STORE_FOLDERS; folder++)
            matches += id_filter_matches(&filters[folder], &sought);
    }
    for (size_t folder = 0; folder < STORE_FOLDERS; folder++)
        id_filter_forget(&filters[folder]);
    assert_in_range(matches, SOUGHT, SOUGHT + SOUGHT / 4);
}

static void with_shared_links_names_that_are_all_inside_need_no_search(void **state)
{
    (void)state;
    make_folders();
    make_link("/ws/3/10", "/ws/12/other");
    options.grant_shared_links = true;
    start(DSH_WATCH);
    run_for(SECOND);
    assert_in_range(change_mode_and_sync("/ws/3/10", 0644), 1, FEW_LISTINGS);
    assert_true(is_granted("/ws/3/10"));
}

static void a_name_that_inherits_more_is_judged_after_a_change_through_another(void **state)
{
    (void)state;
    make_directory("/ws/strict");
    put_inheritable_entry_first("/ws/strict", ACE_DENY, ACCESS_DSH_GRANT, "S-1-4-5-6");
    make_file("/ws/strict/f");
    make_link("/ws/strict/f", "/ws/f");
    struct buffer plain = {0};
    buffer_append(&plain, buffer_span(&make_file("/ws/plain")->access));
    start(DSH_WATCH);
    run_for(SECOND);
    assert_int_equal(count_events(DSH_EVENT_FINDING, NULL), 0);
    change_acl("/ws/f", buffer_span(&plain));
    buffer_free(&plain);
    drop_changes();
    notify_record(MODIFIED, "f");
    assert_int_equal(sync_root(), DSH_OK);
    assert_int_equal(last_reason("strict/f"), DSH_REASON_SHARED_LINK);
}

/* Returns how many listings it took. */
static size_t run_once(bool quick)
{
    size_t listings = world.calls[CALL_LIST];
    options.state_dir = buffer_text(&state_path);
    options.quick = quick;
    start(DSH_REPAIR);
    assert_int_equal(sync_root(), DSH_OK);
    return world.calls[CALL_LIST] - listings;
}

static void warm_up(void)
{
    run_once(false);
    buffer_free(&cache_file);
    buffer_append(&cache_file, buffer_span(&world_loop.roots.set.first->cache.path));
    stop();
    run_once(false); /* the first has moved every folder's ctime */
    stop();
}

static void a_quick_run_finds_a_name_in_a_folder_that_has_not_changed(void **state)
{
    (void)state;
    make_folders();
    warm_up();
    change_mode("/ws/3/10", 0644);
    make_link("/ws/3/10", "/ws/12/other");
    run_once(true);
    assert_int_equal(count_events(DSH_EVENT_FINDING, NULL), 0);
    assert_true(is_granted("/ws/12/other"));
}

static void so_does_a_warm_watch_before_it_is_ready(void **state)
{
    (void)state;
    make_folders();
    warm_up();
    change_mode("/ws/3/10", 0644);
    make_link("/ws/3/10", "/ws/12/other");
    start(DSH_WATCH);
    assert_int_equal(sync_root(), DSH_OK);
    assert_int_equal(count_events(DSH_EVENT_FINDING, NULL), 0);
    assert_true(is_granted("/ws/12/other"));
}

static void an_overflow_during_a_warm_start_does_not_keep_it_from_ending(void **state)
{
    (void)state;
    make_folders();
    warm_up();
    make_file("/outside/stored");
    make_directory("/ws/package");
    make_link("/outside/stored", "/ws/package/f");
    start(DSH_WATCH);
    step();
    world.change_limit = 1;
    for (int file = 0; file < FILES; file++)
        make_file(text("/ws/new-%d", file));
    world.now += SECOND;
    make_file("/ws/package/g"); /* so its stamps are too fresh to trust, at every listing */
    assert_int_equal(sync_root(), DSH_OK);
    assert_true(count_events(DSH_EVENT_OVERFLOW, NULL) > 0);
}

static void a_quick_run_does_not_search_for_the_names_of_a_known_shared_link(void **state)
{
    (void)state;
    make_folders();
    make_directory("/ws/package");
    make_file("/outside/stored");
    make_file("/outside/old");
    make_link("/outside/stored", "/ws/package/f");
    make_link("/outside/old", "/ws/5/old");
    warm_up();
    make_link("/outside/stored", "/outside/for-another-project");
    make_file("/ws/5/new");
    assert_in_range(run_once(true), 1, FEW_LISTINGS);
    assert_int_equal(last_reason("package/f"), DSH_REASON_SHARED_LINK);
    assert_int_equal(last_reason("5/old"), DSH_REASON_SHARED_LINK);
}

static void a_ctime_in_whole_seconds_is_waited_out(void **state)
{
    (void)state;
    struct node *file = make_file("/ws/a");
    make_link("/ws/a", "/ws/b");
    start(DSH_REPAIR);
    world.now += SECOND + 500 * MILLISECOND - world.now % SECOND;
    file->stat.ctime = (int64_t)(world.now - 500 * MILLISECOND);
    run_for(SECOND);
    assert_int_equal(file->writes, 0);
    assert_int_equal(sync_root(), DSH_OK);
    assert_true(is_granted("/ws/a"));
    assert_int_equal(count_events(DSH_EVENT_FINDING, NULL), 0);
}

/* The clock stands still here, so no folder is read a second time. */
static void a_first_grant_opens_each_file_once(void **state)
{
    (void)state;
    make_folders();
    for (int folder = 0; folder < FOLDERS; folder++) {
        make_directory(text("/ws/copy-%d", folder));
        for (int file = 0; file < FILES; file++)
            make_link(text("/ws/%d/%d", folder, file), text("/ws/copy-%d/%d", folder, file));
    }
    world.stamps_moves = true;
    start(DSH_REPAIR);
    assert_int_equal(sync_root(), DSH_OK);
    assert_int_equal(get_stats().repaired, 1 + FOLDERS * (2 + FILES));
    assert_in_range(world.calls[CALL_OPEN], 1, FOLDERS * (FILES + 8));
    assert_in_range(world.all_calls, 1, FOLDERS * FILES * 10);
}

static void the_remedy_for_a_shared_link_takes_no_search_for_its_project(void **state)
{
    (void)state;
    for (int folder = 0; folder < FOLDERS; folder++) {
        make_directory(text("/ws/%d", folder));
        make_file(text("/outside/%d", folder));
        make_link(text("/outside/%d", folder), text("/ws/%d/f", folder));
    }
    start(DSH_CHECK);
    assert_int_equal(sync_root(), DSH_OK);
    assert_int_equal(get_stats().withheld, FOLDERS);
    assert_in_range(world.calls[CALL_OPEN], FOLDERS, 2 * FOLDERS);
}

static void check_remedy_is_for_uv(const struct dsh_event *event)
{
    if (event->type == DSH_EVENT_FINDING)
        assert_non_null(strstr(event->remedy, "uv pip"));
}

static void a_folder_that_becomes_an_environment_under_a_watch_gets_its_remedy(void **state)
{
    (void)state;
    make_directory("/ws/env");
    make_directory("/ws/env/lib");
    make_file("/outside/f");
    start(DSH_WATCH);
    run_for(SECOND);
    make_file("/ws/env/pyvenv.cfg");
    make_link("/outside/f", "/ws/env/lib/f");
    assert_int_equal(sync_root(), DSH_OK);
    assert_int_equal(last_reason("env/lib/f"), DSH_REASON_SHARED_LINK);
    visit_events(check_remedy_is_for_uv);
}

static void move_folder_out(void)
{
    move_to("/ws/first", "/outside/first");
}

static void replace_folder(void)
{
    move_to("/ws/first", "/outside/first");
    make_directory("/ws/first");
    world.now += ANCESTRY_LIFE;
}

static void make_folder_private(void)
{
    change_mode("/ws/first", 0700);
    world.now += ANCESTRY_LIFE;
}

static void move_name_out(void)
{
    move_to("/ws/first/c", "/outside/c");
    world.now += 2 * QUIET_AFTER_CHANGE;
}

static void link_from_outside(void)
{
    make_link("/ws/first/c", "/outside/c");
}

static void (*mischief)(void);

static void do_mischief(void)
{
    mischief();
    world.now += CONFIRMATION_LIFE;
}

/* One job has all the files, and holds their folders open from one to the next. */
static void act_between_two_files(bool is_met_sooner)
{
    make_directory(is_met_sooner ? "/ws/second" : "/ws/first");
    make_directory(is_met_sooner ? "/ws/first" : "/ws/second");
    for (int name = 'a'; name <= 'c'; name++) {
        make_file(text("/ws/first/%c", name));
        make_link(text("/ws/first/%c", name), text("/ws/second/%c", name));
    }
    const struct node *last = node_at("/ws/first/c");
    start(DSH_REPAIR);
    world.trap.call = CALL_WRITE;
    world.trap.node = node_at("/ws/first/b");
    world.trap.act = do_mischief;
    assert_int_equal(sync_root(), DSH_OK);
    assert_null(world.trap.act);
    assert_int_equal(last->writes, 0);
}

static void what_happens_to_a_name_since_the_walk_holds_its_file_back(void **state)
{
    static void (*const ACTS[])(void) = {move_folder_out, replace_folder, make_folder_private,
                                         move_name_out, link_from_outside};
    for (size_t i = 0; i < 4 * COUNT_OF(ACTS); i++) {
        world_teardown(state);
        posix_world_setup(state);
        mischief = ACTS[i / 4];
        world.stamps_moves = i % 2;
        act_between_two_files(i / 2 % 2);
    }
}

static void a_file_that_takes_a_pinned_name_is_not_taken_for_the_other(void **state)
{
    (void)state;
    world.stamps_moves = true;
    make_file("/ws/a");
    make_link("/ws/a", "/ws/b");
    const struct node *file = make_file("/ws/c");
    make_link("/ws/c", "/ws/d");
    make_file("/outside/new");
    start(DSH_REPAIR);
    step(); /* has met all names */
    replace_with("/ws/d", "/outside/new");
    world.now += SECOND;
    assert_int_equal(sync_root(), DSH_OK);
    assert_true(is_granted("/ws/d"));
    assert_int_equal(file->writes, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        posix_test(a_chmod_through_one_name_lists_only_a_few_folders),
        posix_test(so_does_one_of_a_file_that_was_linked_under_the_watch),
        posix_test(so_does_one_of_a_file_in_a_store_whose_folders_mix_their_ids),
        cmocka_unit_test(in_a_large_store_an_id_matches_hardly_any_folder_but_its_own),
        posix_test(with_shared_links_names_that_are_all_inside_need_no_search),
        windows_test(a_name_that_inherits_more_is_judged_after_a_change_through_another),
        posix_test(a_quick_run_finds_a_name_in_a_folder_that_has_not_changed),
        posix_test(so_does_a_warm_watch_before_it_is_ready),
        posix_test(an_overflow_during_a_warm_start_does_not_keep_it_from_ending),
        posix_test(a_quick_run_does_not_search_for_the_names_of_a_known_shared_link),
        posix_test(a_ctime_in_whole_seconds_is_waited_out),
        posix_test(a_first_grant_opens_each_file_once),
        posix_test(the_remedy_for_a_shared_link_takes_no_search_for_its_project),
        posix_test(a_folder_that_becomes_an_environment_under_a_watch_gets_its_remedy),
        posix_test(what_happens_to_a_name_since_the_walk_holds_its_file_back),
        posix_test(a_file_that_takes_a_pinned_name_is_not_taken_for_the_other),
    };
    return cmocka_run_group_tests(tests, make_state_directory, remove_state_directory);
}
