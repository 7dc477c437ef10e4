#include "tests/engine/heap.h"
#include "tests/engine/world.h"

struct memory_volume {
    struct volume base;
    const char *path;
    struct node *root;
};

static struct memory_volume *as_memory(struct volume *base)
{
    return (struct memory_volume *)base;
}

static struct node *node_of(struct handle handle)
{
    return (struct node *)handle.value; /* NOLINT(performance-no-int-to-ptr) */
}

/* Counts the call, springs the trap, and returns the call's fault if it is to have one. */
static int begin(enum call call, const struct node *node)
{
    if (world.trap.act && world.trap.call == call && world.trap.node == node) {
        void (*act)(void) = world.trap.act;
        world.trap.act = NULL;
        act();
    }
    world.calls[call]++;
    return ++world.all_calls == world.failing_call ? UV_EIO : 0;
}

static int memory_open(struct volume *base, const struct handle *parent, const char *path,
                       bool to_list, struct handle *handle)
{
    struct node *from = parent ? node_of(*parent) : as_memory(base)->root;
    int fault = begin(CALL_OPEN, node_below(from, path));
    struct node *node = node_below(from, path);
    if (fault)
        return fault;
    if (!node || (to_list && node->stat.kind != KIND_DIRECTORY))
        return UV_ENOENT;
    *handle = (struct handle){(intptr_t)node, to_list};
    world.open_handles++;
    return 0;
}

static void memory_close(struct volume *base, struct handle handle)
{
    (void)base;
    (void)handle;
    world.open_handles--;
}

/*
 * Like a real listing, this reads ahead, and so can name what has gone by the time it is visited.
 */
static int memory_list(struct volume *base, struct handle directory, entry_visitor *visit,
                       void *context)
{
    (void)base;
    int result = begin(CALL_LIST, node_of(directory));
    size_t count = 0;
    for (const struct entry *entry = node_of(directory)->entries; entry; entry = entry->next)
        count++;
    struct entry *batch = heap_take((count + 1) * sizeof *batch);
    struct entry *copy = batch;
    for (const struct entry *entry = node_of(directory)->entries; entry; entry = entry->next)
        *copy++ = *entry;
    for (size_t i = 0; i < count && result == 0; i++) {
        const struct object_stat *stat = &batch[i].node->stat;
        if (!visit(context, &(struct listed_entry){batch[i].name, stat->kind, stat->id.low}))
            result = UV_ECANCELED;
    }
    free(batch);
    return result;
}

static int memory_stat(struct volume *base, struct handle handle, struct object_stat *stat)
{
    (void)base;
    int fault = begin(CALL_STAT, node_of(handle));
    if (!fault)
        *stat = node_of(handle)->stat;
    return fault;
}

static int64_t memory_birth(struct volume *base, struct handle handle)
{
    (void)base;
    return (int64_t)node_of(handle)->stat.id.low;
}

static void copy_acls(const struct node *node, struct acl_space *space, struct object *object)
{
    object->access = span_of(memcpy(space->access, buffer_text(&node->access), node->access.size),
                             node->access.size);
    object->defaults =
        span_of(memcpy(space->defaults, buffer_text(&node->defaults), node->defaults.size),
                node->defaults.size);
}

static int memory_read(struct volume *base, struct handle handle, struct acl_space *space,
                       struct object *object)
{
    (void)base;
    int fault = begin(CALL_READ, node_of(handle));
    copy_acls(node_of(handle), space, object);
    return fault;
}

static int memory_peek(struct volume *base, struct handle directory, const char *name,
                       struct acl_space *space, struct object *object)
{
    (void)base;
    int fault = begin(CALL_PEEK, node_below(node_of(directory), name));
    const struct node *node = node_below(node_of(directory), name);
    if (node)
        copy_acls(node, space, object);
    return node ? fault : UV_ENOENT;
}

static bool memory_in_place(struct volume *base)
{
    return node_at(as_memory(base)->path) == as_memory(base)->root;
}

static int memory_confirm(struct volume *base, struct handle handle, const char *path,
                          const struct object_stat *stat)
{
    const struct node *node = node_of(handle);
    int fault = begin(CALL_CONFIRM, node);
    bool kept_its_name =
        node_below(as_memory(base)->root, path) == node && node->stat.links == stat->links;
    return kept_its_name && memory_in_place(base) ? fault : UV_ENOENT;
}

static int memory_write(struct volume *base, struct handle handle, const struct object *read,
                        const struct plan *plan)
{
    (void)read;
    (void)base;
    struct node *node = node_of(handle);
    int fault = begin(CALL_WRITE, node);
    if (fault)
        return fault;
    heap.exempt++;
    if (plan->parts & (PART_ACCESS | PART_LABEL))
        store_acl(node, buffer_span(&plan->access));
    if (plan->parts & PART_DEFAULTS) {
        buffer_free(&node->defaults);
        buffer_append(&node->defaults, buffer_span(&plan->defaults));
    }
    node->writes++;
    notify_attributes(node);
    heap.exempt--;
    return 0;
}

static int memory_read_ancestor(struct volume *base, const char *path, struct acl_space *space,
                                struct object *object)
{
    (void)base;
    const struct node *node = node_at(path);
    assert_non_null(node);
    object->traits =
        (struct traits){.uid = node->stat.uid, .gid = node->stat.gid, .mode = node->stat.mode};
    copy_acls(node, space, object);
    return 0;
}

static struct stamp_range memory_clock(struct volume *base)
{
    (void)base;
    return (struct stamp_range){(int64_t)world.now, (int64_t)world.now};
}

static void memory_destroy(struct volume *base)
{
    free(base);
}

static const struct volume_ops MEMORY_OPS = {
    .open = memory_open,
    .close = memory_close,
    .list = memory_list,
    .stat = memory_stat,
    .birth = memory_birth,
    .read = memory_read,
    .peek = memory_peek,
    .confirm = memory_confirm,
    .write = memory_write,
    .read_ancestor = memory_read_ancestor,
    .in_place = memory_in_place,
    .clock = memory_clock,
    .destroy = memory_destroy,
};

int memory_volume_open(const char *root, struct volume **volume)
{
    if (!node_at(root))
        return UV_ENOENT;
    struct memory_volume *opened = heap_take(sizeof *opened);
    *opened =
        (struct memory_volume){{.ops = &MEMORY_OPS, .model = world.model}, root, node_at(root)};
    *volume = &opened->base;
    return 0;
}
