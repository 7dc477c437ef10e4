/* The model over the world in memory, where a seed fixes every step of the engine too. */
#include "tests/engine/nt_world.h"
#include "tests/engine/stepper.h"
#include "tests/model/tree.h"
#include "tests/model/trial.h"

#include <ftw.h>
#include <stdio.h>

enum {
    OPERATIONS = 30000,
};

static char state_directory[] = "/tmp/dsh-reconcile-model.XXXXXX";
static struct stage stage;
static size_t overflows_taken;
static size_t queue_limit; /* of notifications, in this trial */

static void open_world(void)
{
    world_create(stage.rules == &POSIX_RULES ? MODEL_POSIX : MODEL_NT);
    remove_name("/ws");
    remove_name("/outside");
    world.finds_by_id = true;
    world.stamps_moves = world.model == MODEL_POSIX;
    world.is_windows = stage.is_powerless;
    world.user_sid = "S-1-5-21-1-2-3-1001"; /* the model's USER */
    if (world.model == MODEL_NT) {
        struct security top;
        stage.rules->first_of(PLACE_OUTSIDE, &top);
        store_acl(world.top, blob_span(&top.access));
    }
    world.change_limit = queue_limit = roll(3) ? SIZE_MAX : 6;
    if (roll(8) == 0)
        world.watches_left = 5;
    memset(strchr(state_directory, '.') + 1, 'X', 6);
    assert_non_null(mkdtemp(state_directory));
}

static int remove_entry(const char *path, const struct stat *stat, int kind, struct FTW *place)
{
    (void)stat;
    (void)kind;
    (void)place;
    return remove(path);
}

static void close_world(void)
{
    world_teardown(NULL);
    assert_int_equal(nftw(state_directory, remove_entry, 4, FTW_DEPTH | FTW_PHYS), 0);
}

static void create(const char *path, const struct security *security)
{
    struct node *node = security->is_directory ? make_directory(path) : make_file(path);
    node->stat.uid = security->uid;
    node->stat.gid = security->gid;
    node->stat.mode = security->mode;
    if (world.model == MODEL_NT && !world.is_windows && strrchr(path, '/') != path)
        inherit_descriptor(node, node_at(text("%.*s", (int)(strrchr(path, '/') - path), path)));
}

static void move(const char *from, const char *to)
{
    if (node_at(to))
        replace_with(to, from);
    else
        move_to(from, to);
}

static void remove_any(const char *path, bool is_directory)
{
    (void)is_directory;
    remove_name(path);
}

static void write_security(const char *path, const struct security *security)
{
    struct node *node = node_at(path);
    node->stat.mode = security->mode;
    buffer_free(&node->defaults);
    buffer_append(&node->defaults, blob_span(&security->defaults));
    change_acl(path, blob_span(&security->access));
}

static void copy_to(struct blob *blob, const struct buffer *buffer)
{
    assert_true(buffer->size <= sizeof blob->bytes);
    blob->size = buffer->size;
    memcpy(blob->bytes, buffer_text(buffer), buffer->size);
}

static void read_security(const char *path, struct security *security)
{
    const struct node *node = node_at(path);
    assert_non_null(node);
    security->uid = node->stat.uid;
    security->gid = node->stat.gid;
    security->mode = node->stat.mode;
    copy_to(&security->access, &node->access);
    copy_to(&security->defaults, &node->defaults);
}

static int remove_if_index(const char *path, const struct stat *stat, int kind, struct FTW *place)
{
    return kind == FTW_F && !strstr(path, "/saved/") ? remove_entry(path, stat, kind, place) : 0;
}

static void start_core(const struct dsh_options *chosen, bool is_warm)
{
    if (!is_warm)
        assert_int_equal(nftw(state_directory, remove_if_index, 4, FTW_PHYS), 0);
    options = *chosen;
    options.state_dir = state_directory;
    overflows_taken = 0;
    start(DSH_WATCH);
    if (chosen->save) /* a watch hears of its own save, and must do so before a sync */
        reload_settings();
}

static void pass_time(void)
{
    unsigned steps = roll(4);
    if (steps > 0)
        trial_log("  %u steps", steps);
    for (; steps > 0; steps--) {
        world.now += roll(50) ? roll(3) * MILLISECOND : 60 * MILLISECOND;
        step();
    }
}

static void lose_events(void)
{
    world.change_limit = 0;
}

static void sync_core(void)
{
    /* An overflow during a sync starts a rescan, whose end the findings on linked files await. */
    size_t overflows = 0;
    int syncs = 0;
    do {
        assert_true(syncs++ < 1000);
        overflows = count_events(DSH_EVENT_OVERFLOW, NULL);
        assert_int_equal(sync_every_root(), DSH_OK);
        world.change_limit = queue_limit;
    } while (count_events(DSH_EVENT_OVERFLOW, NULL) > overflows);
    for (int i = 0; get_stats().unverified_roots > 0; i++) {
        assert_true(i < 1000);
        run_for(10 * MILLISECOND);
    }
}

/* By an overflow, which a root without a watch cannot have. */
static bool rescan(const char *root)
{
    size_t before = count_events(DSH_EVENT_OVERFLOW, NULL);
    lose_events();
    notify(node_at(root), CHANGE_ATTRIBUTES, "b");
    sync_core();
    overflows_taken += count_events(DSH_EVENT_OVERFLOW, NULL) - before;
    return count_events(DSH_EVENT_OVERFLOW, NULL) > before;
}

/* Windows' roots are polled, as are folders without a watch. A deletion leaves one comparison due.
 */
static void idle(void)
{
    size_t repairs = count_events(DSH_EVENT_REPAIRED, NULL);
    run_for(2 * CONTEST_WINDOW);
    bool is_polled = world.is_windows || count_events(DSH_EVENT_DEGRADED, NULL) > 0;
    if (!is_idle() && !is_polled)
        run_for(2 * COMPARING_INTERVAL);
    assert_int_equal(count_events(DSH_EVENT_REPAIRED, NULL), repairs);
    assert_true(is_idle() || is_polled);
}

static bool is_degraded(void)
{
    return count_events(DSH_EVENT_DEGRADED, NULL) > 0;
}

static size_t take_overflows(void)
{
    size_t before = overflows_taken;
    overflows_taken = count_events(DSH_EVENT_OVERFLOW, NULL);
    return overflows_taken - before;
}

static void play_in_memory(const struct rules *rules, bool is_windows)
{
    stage = (struct stage){.rules = rules,
                           .is_powerless = is_windows,
                           .keeps_births = true,
                           .top = "",
                           .state_directory = state_directory,
                           .open = open_world,
                           .close = close_world,
                           .create = create,
                           .link = make_link,
                           .move = move,
                           .remove = remove_any,
                           .chmod = change_mode,
                           .write = write_security,
                           .read = read_security,
                           .start = start_core,
                           .stop = stop,
                           .set_workspace = set_workspace,
                           .pass_time = pass_time,
                           .lose_events = lose_events,
                           .sync = sync_core,
                           .rescan = rescan,
                           .report = get_report,
                           .stats = get_stats,
                           .follow_saved_options = reload_settings,
                           .is_degraded = is_degraded,
                           .idle = idle,
                           .count_indexed_directories = count_indexed_directories,
                           .take_overflows = take_overflows};
    play(&stage, OPERATIONS);
}

static void posix_acls(void **state)
{
    (void)state;
    play_in_memory(&POSIX_RULES, false);
}

static void descriptors_as_on_ntfs_3g(void **state)
{
    (void)state;
    play_in_memory(&NT_RULES, false);
}

static void windows_rights_and_events(void **state)
{
    (void)state;
    play_in_memory(&NT_RULES, true);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(posix_acls, play_teardown),
        cmocka_unit_test_teardown(descriptors_as_on_ntfs_3g, play_teardown),
        cmocka_unit_test_teardown(windows_rights_and_events, play_teardown),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
