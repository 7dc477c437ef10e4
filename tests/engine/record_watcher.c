/* One recursive watch that writes ReadDirectoryChangesW's records, for the product's parser to
 * read. */
#include "engine/scope/path.h"
#include "tests/engine/heap.h"
#include "tests/engine/nt_world.h"
#include "watchers/notify_records.h"

void notify_record(enum action action, const char *path)
{
    struct buffer *records = &world.changes;
    if (world.watcher_error)
        return;
    if (world.record_count++ > 0)
        store_u32(records->data + world.last_record, records->size - world.last_record);
    world.last_record = records->size;
    buffer_append_u32(records, 0);
    buffer_append_u32(records, action);
    buffer_append_u32(records, 2 * strlen(path));
    for (; *path; path++)
        buffer_append(records, span_of((uint8_t[]){*path == '/' ? '\\' : (uint8_t)*path, 0}, 2));
    buffer_append(records, span_of("\0", records->size % 4));
}

/* Nothing is said of the root itself, nor of what is outside it. */
void notify_by_record(const struct node *directory, enum change_kind kind, const char *name)
{
    static const enum action ACTIONS[] = {[CHANGE_CREATED] = ADDED,
                                          [CHANGE_DELETED] = REMOVED,
                                          [CHANGE_ATTRIBUTES] = MODIFIED,
                                          [CHANGE_MOVED_AWAY] = RENAMED_FROM,
                                          [CHANGE_MOVED_IN] = RENAMED_TO};
    struct buffer path = {0};
    if (*name && node_at("/ws") && find_path(node_at("/ws"), directory, &path)) {
        path_append(&path, name);
        notify_record(ACTIONS[kind], buffer_text(&path));
    }
    buffer_free(&path);
}

static int arm(struct watcher *watcher, struct handle directory)
{
    (void)watcher;
    (void)directory;
    return world.watcher_error ? world.watcher_error : WHOLE_TREE;
}

static void disarm(struct watcher *watcher, int watch)
{
    (void)watcher;
    assert_int_equal(watch, WHOLE_TREE);
}

struct record_watcher {
    struct watcher base;
    bool ended;
};

static void drain(struct watcher *base, change_visitor *visit, void *context)
{
    struct record_watcher *watcher = (struct record_watcher *)base;
    struct buffer records = world.changes;
    size_t count = world.record_count;
    world.changes = (struct buffer){0};
    world.record_count = 0;
    if (count > 0)
        notify_records_visit(count > world.change_limit ? (struct span){0} : buffer_span(&records),
                             visit, context);
    if (world.watcher_error && !watcher->ended)
        visit(context, &(struct change){CHANGE_WATCH_ENDED, WHOLE_TREE, ""});
    watcher->ended = world.watcher_error;
    buffer_free(&records);
}

static void destroy(struct watcher *watcher)
{
    free(watcher);
}

int record_watcher_open(struct watcher **watcher)
{
    static const struct watcher_ops OPS = {arm, disarm, drain, destroy};
    struct record_watcher *opened = heap_take(sizeof *opened);
    opened->base = (struct watcher){.ops = &OPS, .limit = ""};
    buffer_free(&world.changes);
    world.record_count = 0;
    *watcher = &opened->base;
    return 0;
}
