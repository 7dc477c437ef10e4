/* The model over real volumes and the public calls. The engine's threads race the operations. */
#include "tests/engine/stepper.h"
#include "tests/model/stage.h"
#include "tests/model/trial.h"
#include "tests/plans/posix_model.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/securebits.h>
#include <stdio.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

/* Last, for its macros take the names of the model's accounts. */
#include "tests/rig/scratch.h"

enum {
    PATIENCE_MS = 120000,
};

#define ACCESS_ACL "system.posix_acl_access"
#define DEFAULT_ACL "system.posix_acl_default"
#define DESCRIPTOR "system.ntfs_acl"

#define CHECKED(call) assert_return_code(call, errno)
#define SUCCEEDS(call) ((call) == DSH_OK ? (void)0 : give_up(#call))

static struct stage stage;
static dsh_engine *engine;
static struct dsh_error error;
static char top[PATH_MAX];
static char state_directory[PATH_MAX];
static const char *directory; /* the working directory, from `top` */
static bool is_stalled;
static bool is_flood_due;
static size_t overflows;

static void give_up(const char *call)
{
    fail_msg("%s: %s", call, error.message);
}

static bool is_ntfs(void)
{
    return stage.rules == &NT_RULES;
}

/* Good for the next few calls. */
static const char *full(const char *path)
{
    static char rooms[PLACE_COUNT][2 * PATH_MAX];
    static size_t turn;
    char *room = rooms[turn++ % PLACE_COUNT];
    (void)snprintf(room, sizeof rooms[0], "%s%s", top, path);
    return room;
}

static void enter(const char *path)
{
    CHECKED(chdir(full(path)));
    directory = path;
}

/* Half the time it is relative to the working directory. Good for the next few calls. */
static const char *typed(const char *path)
{
    static char rooms[2 * PLACE_COUNT][PATH_MAX];
    static size_t turn;
    char *room = rooms[turn++ % COUNT_OF(rooms)];
    int depth = 0;
    for (const char *rest = directory; *rest; rest++)
        depth += *rest == '/';
    if (roll(2))
        assert_in_range(snprintf(room, PATH_MAX, "%s%s", top, path), 1, PATH_MAX - 1);
    else
        (void)snprintf(room, PATH_MAX, "%.*s%s", 3 * depth, "../../", path + 1);
    return room;
}

static void open_volume(void)
{
    assert_int_equal(scratch_setup(NULL), 0);
    must("mkdir volume state");
    is_flood_due = trial_seed() % 4 == 1;
    if (is_ntfs())
        must("truncate -s 64M image; mkntfs -FQq image 2> /dev/null;"
             "printf '%%s\\n' 0::S-1-5-21-1-2-3-1001 :0:S-1-5-32-545 ::S-1-5-21-1-2-3-10000 > map;"
             "ntfs-3g image volume -o \"inherit,usermapping=$PWD/map\"");
    assert_non_null(realpath("volume", top));
    assert_non_null(realpath("state", state_directory));
    enter("");
}

static void close_volume(void)
{
    scratch_teardown(NULL);
}

/* Only this thread takes on the owner's ids. It keeps its right to write anywhere. */
static void create(const char *path, const struct security *security)
{
    uint32_t mode = is_ntfs() ? 0755 : security->mode;
    setfsuid(security->uid);
    setfsgid(security->gid);
    mode_t old = umask(0);
    int result =
        security->is_directory ? mkdir(full(path), mode) : mknod(full(path), S_IFREG | mode, 0);
    umask(old);
    setfsuid(0);
    setfsgid(0);
    CHECKED(result);
}

static void add_link(const char *existing, const char *path)
{
    CHECKED(link(full(existing), full(path)));
}

static void move(const char *from, const char *to)
{
    CHECKED(rename(full(from), full(to)));
}

static void remove_any(const char *path, bool is_directory)
{
    CHECKED(is_directory ? rmdir(full(path)) : unlink(full(path)));
}

static void set_mode(const char *path, uint32_t mode)
{
    CHECKED(chmod(full(path), mode));
}

static void set_attribute(const char *path, const char *name, const struct blob *value)
{
    CHECKED(setxattr(full(path), name, value->bytes, value->size, 0));
}

/* Each ACL takes one call, so that the engine sees no state that the model does not. */
static void write_security(const char *path, const struct security *security)
{
    struct acl bare = acl_of_mode(security->mode);
    struct blob access = security->access.size ? security->access : acl_attribute(&bare);
    set_attribute(path, is_ntfs() ? DESCRIPTOR : ACCESS_ACL, &access);
    if (!is_ntfs() && security->is_directory)
        set_attribute(path, DEFAULT_ACL, &security->defaults);
}

static void get_attribute(const char *path, const char *name, struct blob *value)
{
    ssize_t size = getxattr(path, name, value->bytes, sizeof value->bytes);
    CHECKED(size < 0 && errno != ENODATA ? -1 : 0);
    value->size = size < 0 ? 0 : (size_t)size;
}

static void read_security(const char *relative, struct security *security)
{
    const char *path = full(relative);
    if (is_ntfs()) {
        get_attribute(path, DESCRIPTOR, &security->access);
        return;
    }
    struct stat before;
    struct stat stat;
    do { /* the engine may write between two calls */
        CHECKED(lstat(path, &before));
        get_attribute(path, ACCESS_ACL, &security->access);
        CHECKED(lstat(path, &stat));
    } while (stat.st_mode != before.st_mode);
    if (security->is_directory)
        get_attribute(path, DEFAULT_ACL, &security->defaults);
    security->uid = stat.st_uid;
    security->gid = stat.st_gid;
    security->mode = stat.st_mode & 07777;
}

static void take_events(int timeout_ms)
{
    for (struct dsh_event *event; dsh_next_event(engine, timeout_ms, &event) == DSH_OK;
         timeout_ms = 0) {
        overflows += event->type == DSH_EVENT_OVERFLOW;
        dsh_event_free(event);
    }
}

/* The one thing that no public call can do: the engine's thread must fall behind. */
static void set_stalled(bool stalled)
{
    if (stalled != is_stalled)
        set_paused(engine, stalled);
    is_stalled = stalled;
}

/* Mostly the events are only late, since it takes long to fill the kernel's queue. */
static void lose_events(void)
{
    set_stalled(true);
    if (!is_flood_due)
        return;
    is_flood_due = false;
    long limit = strtol(output_of("cat /proc/sys/fs/inotify/max_queued_events"), NULL, 10);
    int folder = open(full("/ws"), O_PATH | O_CLOEXEC);
    CHECKED(folder);
    CHECKED(mknodat(folder, "x", S_IFREG | 0644, 0));
    for (long events = 0; events <= limit; events += 4) {
        CHECKED(renameat(folder, "x", folder, "y"));
        CHECKED(renameat(folder, "y", folder, "x"));
    }
    CHECKED(unlinkat(folder, "x", 0));
    close(folder);
}

static dsh_engine *start_in_mode(enum dsh_mode mode, struct dsh_options chosen)
{
    const char *roots[PLACE_COUNT] = {0};
    for (size_t i = 0; chosen.roots[i]; i++)
        roots[i] = typed(chosen.roots[i]);
    chosen.mode = mode;
    chosen.roots = roots;
    chosen.state_dir = typed("/../state");
    dsh_engine *started = NULL;
    SUCCEEDS(dsh_start(&chosen, &started, &error));
    return started;
}

static void start_watch(const struct dsh_options *chosen, bool is_warm)
{
    struct dsh_options own = *chosen;
    own.no_cache = !is_warm;
    engine = start_in_mode(DSH_WATCH, own);
}

static void save(const struct dsh_options *chosen)
{
    dsh_free(start_in_mode(DSH_CHECK, *chosen));
}

static void stop_watch(void)
{
    set_stalled(false);
    dsh_free(engine);
    engine = NULL;
}

static void add_or_remove_root(const char *path, bool is_wanted)
{
    set_stalled(false);
    SUCCEEDS(is_wanted ? dsh_add_root(engine, typed(path), NULL, &error)
                       : dsh_remove_root(engine, typed(path), &error));
}

static struct dsh_stats read_stats(void)
{
    struct dsh_stats stats = {.size = sizeof stats};
    dsh_get_stats(engine, &stats);
    return stats;
}

static void sync_watch(void)
{
    set_stalled(false);
    SUCCEEDS(dsh_sync(engine, NULL, PATIENCE_MS, &error));
    while (read_stats().unverified_roots > 0)
        take_events(PATIENCE_MS);
}

static bool rescan(const char *root)
{
    struct dsh_event *answer = NULL;
    SUCCEEDS(dsh_ensure(engine, typed(root), PATIENCE_MS, &answer, &error));
    dsh_event_free(answer);
    return true;
}

static void set_member(const char *primary, const char *path, enum role old, enum role role)
{
    struct dsh_registry registry = {.size = sizeof registry, .state_dir = state_directory};
    struct dsh_edit edit = {.size = sizeof edit,
                            .kind = old == ROLE_NONE ? DSH_EDIT_ADD : DSH_EDIT_SET_ACCESS,
                            .primary = full(primary),
                            .root = full(path),
                            .access = roll(2) ? DSH_ACCESS_INHERIT : DSH_ACCESS_READ_WRITE,
                            .has_access = true};
    if (role == ROLE_NONE)
        edit.kind = DSH_EDIT_REMOVE;
    if (role == ROLE_READ_ONLY)
        edit.access = DSH_ACCESS_READ_ONLY;
    SUCCEEDS(dsh_registry_edit(&registry, &edit, NULL, NULL, &error));
    if (engine) /* nothing else says when the old terms have ended */
        sync_watch();
}

/* Not a wait for anything: it lets the engine's writes fall among the operations. */
static void pass_time(void)
{
    if (roll(40) == 0)
        usleep(roll(4000));
}

static struct dsh_report *report(const char *root)
{
    struct dsh_report *made = NULL;
    SUCCEEDS(dsh_get_report(engine, full(root), 0, &made, &error));
    return made;
}

static size_t take_overflows(void)
{
    take_events(0);
    size_t count = overflows;
    overflows = 0;
    return count;
}

static void play_on_disk(const struct rules *rules, unsigned long operations)
{
    stage = (struct stage){.rules = rules,
                           .has_registry = true,
                           .keeps_births = rules == &POSIX_RULES,
                           .saves_identities = rules == &POSIX_RULES,
                           .runs_alongside = true,
                           .top = top,
                           .state_directory = state_directory,
                           .open = open_volume,
                           .close = close_volume,
                           .create = create,
                           .link = add_link,
                           .move = move,
                           .remove = remove_any,
                           .chmod = set_mode,
                           .write = write_security,
                           .read = read_security,
                           .start = start_watch,
                           .stop = stop_watch,
                           .set_workspace = add_or_remove_root,
                           .set_member = set_member,
                           .pass_time = pass_time,
                           .lose_events = lose_events,
                           .sync = sync_watch,
                           .rescan = rescan,
                           .report = report,
                           .stats = read_stats,
                           .follow_saved_options = sync_watch,
                           .save = save,
                           .enter = enter,
                           .take_overflows = take_overflows};
    play(&stage, operations);
}

static void posix(void **state)
{
    (void)state;
    print_message("on %s\n", output_of("findmnt -no FSTYPE -T /var/tmp"));
    play_on_disk(&POSIX_RULES, 6000);
}

static void ntfs(void **state)
{
    (void)state;
    if (sh("type mkntfs ntfs-3g > /dev/null && : <> /dev/fuse") != 0)
        cannot_run_test("it needs the package ntfs-3g, and FUSE");
    play_on_disk(&NT_RULES, 2000);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test_teardown(posix, play_teardown),
                                       cmocka_unit_test_teardown(ntfs, play_teardown)};
    rig_start();
    if (prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP) != 0)
        cannot_run("they make files as other accounts, which takes CAP_SETPCAP");
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
