#include "base/path.h"
#include "store/volume/nt_kind.h"
#include "tests/engine/heap.h"
#include "tests/engine/nt_world.h"

struct memory_volume {
    struct volume base;
    struct volume_ops ops;
    const char *path;
    struct node *root;
    uint8_t user[SID_MAX_SIZE];
};

static struct memory_volume *as_memory(struct volume *base)
{
    return (struct memory_volume *)base;
}

struct opened *opened_by(struct handle handle)
{
    return (struct opened *)handle.value; /* NOLINT(performance-no-int-to-ptr) */
}

static struct node *node_of(struct handle handle)
{
    return opened_by(handle)->node;
}

static enum object_kind kind_of(const struct node *node)
{
    return node->attributes ? nt_kind(node->attributes, node->tag) : node->stat.kind;
}

struct handle open_node(struct node *node, uint32_t rights, bool listable)
{
    struct opened *opened = heap_take(sizeof *opened);
    *opened = (struct opened){node, rights, ""};
    node->opens++;
    world.open_handles++;
    return (struct handle){.value = (intptr_t)opened, .listable = listable};
}

static bool may_read(const struct node *node)
{
    return !world.is_windows || caller_may(node, ACCESS_READ_CONTROL);
}

int begin_call(enum call call, const struct node *node)
{
    if (world.trap.act && world.trap.call == call && world.trap.node == node) {
        void (*act)(void) = world.trap.act;
        world.trap.act = NULL;
        act();
    }
    world.calls[call]++;
    bool fails = ++world.all_calls == world.failing_call ||
                 (world.keeps_failing && world.all_calls > world.failing_call);
    return fails ? UV_EIO : 0;
}

static int memory_open(struct volume *base, const struct handle *parent, const char *path,
                       enum open_purpose purpose, struct handle *handle)
{
    bool to_list = is_to_list(purpose);
    struct node *from = parent ? node_of(*parent) : as_memory(base)->root;
    int fault = begin_call(CALL_OPEN, node_below(from, path));
    struct node *node = node_below(from, path);
    if (fault)
        return fault;
    if (!node || (to_list && kind_of(node) != KIND_DIRECTORY))
        return UV_ENOENT;
    *handle = open_node(node, may_read(node) ? ACCESS_READ_CONTROL : 0, to_list);
    (void)path_copy_name(span_of_text(path_last_name(path)), opened_by(*handle)->name,
                         sizeof opened_by(*handle)->name);
    if (world.is_windows && purpose > OPEN_TO_LIST && purpose != OPEN_LIKELY_FILE &&
        caller_may(node, ACCESS_READ_CONTROL | ACCESS_WRITE_DAC)) {
        opened_by(*handle)->rights |= ACCESS_WRITE_DAC;
        handle->writable = PART_ACCESS;
    }
    return 0;
}

static void memory_close(struct volume *base, struct handle handle)
{
    (void)base;
    free(opened_by(handle));
    world.open_handles--;
}

/*
 * Like a real listing, this reads ahead, and so can name what has gone by the time it is visited.
 */
static int memory_list(struct volume *base, struct handle directory, bool again,
                       entry_visitor *visit, void *context)
{
    (void)base;
    (void)again;
    int result = begin_call(CALL_LIST, node_of(directory));
    size_t count = 0;
    node_of(directory)->listings++;
    for (const struct entry *entry = node_of(directory)->entries; entry; entry = entry->next)
        count++;
    struct entry *batch = heap_take((count + 1) * sizeof *batch);
    struct entry *copy = batch;
    for (const struct entry *entry = node_of(directory)->entries; entry; entry = entry->next)
        *copy++ = *entry;
    for (size_t i = 0; i < count && result == 0; i++) {
        const struct node *node = batch[i].node;
        enum object_kind kind =
            node->attributes ? nt_listed_kind(node->attributes, node->tag) : node->stat.kind;
        if (!visit(context, &(struct listed_entry){batch[i].name, kind, node->stat.id.low}))
            result = UV_ECANCELED;
    }
    free(batch);
    return result;
}

static int memory_stat(struct volume *base, struct handle handle, struct object_stat *stat)
{
    (void)base;
    int fault = begin_call(CALL_STAT, node_of(handle));
    if (fault)
        return fault;
    *stat = node_of(handle)->stat;
    stat->kind = kind_of(node_of(handle));
    return 0;
}

static int memory_stat_entry(struct volume *base, struct handle directory, const char *name,
                             struct object_stat *stat)
{
    (void)base;
    int fault = begin_call(CALL_STAT, node_below(node_of(directory), name));
    const struct node *node = node_below(node_of(directory), name);
    if (fault || !node)
        return fault ? fault : UV_ENOENT;
    *stat = node->stat;
    return 0;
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
    int fault = begin_call(CALL_READ, node_of(handle));
    copy_acls(node_of(handle), space, object);
    return opened_by(handle)->rights ? fault : UV_EACCES;
}

static int memory_peek(struct volume *base, struct handle directory, const char *name,
                       struct acl_space *space, struct object *object)
{
    (void)base;
    int fault = begin_call(CALL_PEEK, node_below(node_of(directory), name));
    struct node *node = node_below(node_of(directory), name);
    if (!node)
        return UV_ENOENT;
    node->opens += world.is_windows;
    copy_acls(node, space, object);
    return may_read(node) ? fault : UV_EACCES;
}

static bool memory_in_place(struct volume *base)
{
    return node_at(as_memory(base)->path) == as_memory(base)->root;
}

static bool is_spelled_as_listed(const struct node *from, const char *path)
{
    for (struct span name; (name = path_take_name(&path)).size;) {
        const struct entry *entry = entry_in(from, name);
        if (!span_equal(span_of_text(entry->name), name))
            return false;
        from = entry->node;
    }
    return true;
}

static int memory_confirm(struct volume *base, struct handle handle, const char *path,
                          const struct object_stat *stat)
{
    const struct node *node = node_of(handle);
    int fault = begin_call(CALL_CONFIRM, node);
    bool kept_its_name = node_below(as_memory(base)->root, path) == node &&
                         node->stat.links == stat->links &&
                         is_spelled_as_listed(as_memory(base)->root, path);
    return kept_its_name && memory_in_place(base) ? fault : UV_ENOENT;
}

static int memory_write(struct volume *base, struct handle handle, const struct object *read,
                        const struct plan *plan)
{
    if (world.is_windows)
        return nt_memory_write(base, handle, read, plan);
    struct node *node = node_of(handle);
    int fault = begin_call(CALL_WRITE, node);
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

static int memory_may_write(struct volume *base, struct handle handle, const struct object *read,
                            const struct plan *plan)
{
    return world.is_windows ? nt_memory_may_write(base, handle, read, plan) : 0;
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

static bool memory_holds(struct volume *base, const char *path)
{
    return *path && path_below(as_memory(base)->path, path);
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

static int memory_listed_name(struct volume *base, struct handle handle, const char *directory,
                              char name[NAME_MAX_SIZE])
{
    const struct node *parent = node_below(as_memory(base)->root, directory);
    const struct entry *entry =
        parent ? entry_in(parent, span_of_text(opened_by(handle)->name)) : NULL;
    if (parent && !(entry && entry->node == node_of(handle))) /* it has been renamed since */
        entry = parent->entries;
    while (entry && entry->node != node_of(handle))
        entry = entry->next;
    return entry && path_copy_name(span_of_text(entry->name), name, NAME_MAX_SIZE) ? 0 : UV_ENOENT;
}

static int memory_list_links(struct volume *base, const char *path, path_visitor *visit,
                             void *context)
{
    const struct node *file = node_below(as_memory(base)->root, path);
    for (const struct node *directory = world.newest; directory; directory = directory->older) {
        for (const struct entry *entry = directory->entries; entry; entry = entry->next) {
            struct buffer link = {0};
            heap.exempt++;
            bool inside = entry->node == file && find_path(as_memory(base)->root, directory, &link);
            path_append(&link, entry->name);
            heap.exempt--;
            if (inside && !world.cannot_list_links)
                visit(context, buffer_text(&link));
            buffer_free(&link);
        }
    }
    return world.cannot_list_links ? UV_ENOTSUP : 0;
}

/* Fills `path` with that of the first name of the object with this id. */
static bool find_name(struct object_id id, struct buffer *path)
{
    for (const struct node *directory = world.newest; directory; directory = directory->older) {
        for (const struct entry *entry = directory->entries; entry; entry = entry->next) {
            if (same_object(entry->node->stat.id, id) && find_path(world.top, directory, path)) {
                buffer_insert(path, 0, span_of_text("/"));
                path_append(path, entry->name);
                return true;
            }
        }
    }
    return false;
}

static void memory_find(struct volume *base, struct sought *all, size_t count)
{
    (void)base;
    for (struct sought *sought = all; world.finds_by_id && sought < all + count; sought++) {
        heap.exempt++;
        struct buffer path = {0};
        if (!sought->lacks_id && find_name(sought->id, &path))
            sought_is_at(sought, buffer_text(&path));
        else if (!sought->name)
            sought->whereabouts = WHEREABOUTS_DELETED;
        buffer_free(&path);
        heap.exempt--;
    }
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
    .may_write = memory_may_write,
    .read_ancestor = memory_read_ancestor,
    .in_place = memory_in_place,
    .holds = memory_holds,
    .clock = memory_clock,
    .destroy = memory_destroy,
    .find = memory_find,
};

static void add_windows_traits(struct memory_volume *volume)
{
    struct span user = sid_named(world.user_sid);
    volume->ops.listed_name = memory_listed_name;
    volume->ops.list_links = memory_list_links;
    volume->base.ignores_case = volume->base.blocks_renames = true;
    volume->base.caller =
        (struct nt_caller){.user = span_of(memcpy(volume->user, user.data, user.size), user.size),
                           .elevated = world.elevated};
}

int memory_volume_open(const char *root, struct volume **volume)
{
    if (!node_at(root))
        return UV_ENOENT;
    struct memory_volume *opened = heap_take(sizeof *opened);
    *opened = (struct memory_volume){.ops = MEMORY_OPS, .path = root, .root = node_at(root)};
    opened->base = (struct volume){.ops = &opened->ops,
                                   .model = world.model,
                                   .stamps_moves = world.stamps_moves,
                                   .has_exact_ctimes = world.has_exact_ctimes};
    if (world.is_windows)
        add_windows_traits(opened);
    else
        opened->ops.stat_entry = memory_stat_entry;
    *volume = &opened->base;
    return 0;
}
