#include "tests/engine/heap.h"
#include "tests/engine/nt_world.h"

#include <stdio.h>

struct queued_change {
    enum change_kind kind;
    int watch;
    char name[32];
};

void notify(const struct node *directory, enum change_kind kind, const char *name)
{
    if (world.is_windows) {
        notify_by_record(directory, kind, name);
        return;
    }
    size_t queued = world.changes.size / sizeof(struct queued_change);
    if ((directory && directory->watch == NO_WATCH) || queued > world.change_limit)
        return;
    struct queued_change change = {queued == world.change_limit ? CHANGE_OVERFLOW : kind,
                                   directory ? directory->watch : NO_WATCH, ""};
    (void)snprintf(change.name, sizeof change.name, "%s", name);
    buffer_append(&world.changes, span_of(&change, sizeof change));
}

static int memory_arm(struct watcher *watcher, struct handle directory)
{
    (void)watcher;
    struct node *node = opened_by(directory)->node;
    if (node->watch == NO_WATCH && world.watches_left == 0)
        return UV_ENOSPC;
    if (node->watch == NO_WATCH) {
        world.watches_left--;
        node->watch = ++world.last_watch;
    }
    return node->watch;
}

static void memory_disarm(struct watcher *watcher, int watch)
{
    (void)watcher;
    heap.exempt++;
    for (struct node *node = world.newest; node; node = node->older) {
        if (node->watch == watch) {
            notify(node, CHANGE_WATCH_ENDED, "");
            node->watch = NO_WATCH;
            world.watches_left++;
        }
    }
    heap.exempt--;
}

static void memory_drain(struct watcher *watcher, change_visitor *visit, void *context)
{
    (void)watcher;
    struct buffer changes = world.changes;
    world.changes = (struct buffer){0};
    for (size_t offset = 0; offset < changes.size; offset += sizeof(struct queued_change)) {
        struct queued_change change;
        memcpy(&change, changes.data + offset, sizeof change);
        visit(context, &(struct change){change.kind, change.watch, change.name});
    }
    buffer_free(&changes);
}

static void memory_destroy(struct watcher *watcher)
{
    for (struct node *node = world.newest; node; node = node->older)
        node->watch = NO_WATCH;
    buffer_free(&world.changes);
    free(watcher);
}

static const struct watcher_ops MEMORY_OPS = {memory_arm, memory_disarm, memory_drain,
                                              memory_destroy};

int memory_watcher_open(struct watcher **watcher)
{
    if (world.is_windows)
        return record_watcher_open(watcher);
    *watcher = heap_take(sizeof **watcher);
    **watcher = (struct watcher){.ops = &MEMORY_OPS, .sees_root = true, .limit = "raise it"};
    return 0;
}
