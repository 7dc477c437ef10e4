#include "engine/changes.h"

#include "base/path.h"
#include "engine/tree/renames.h"

/* One call of changes_take(). */
struct taking {
    struct tree *tree;
    bool overflowed;
    bool name_has_gone;
};

static unsigned causes_of(enum change_kind kind)
{
    if (kind == CHANGE_ATTRIBUTES)
        return CAUSE_EVENT | CAUSE_ATTRIBUTES | CAUSE_IN_PLACE;
    return CAUSE_EVENT | CAUSE_NEW_NAME |
           (kind == CHANGE_MOVED_IN ? CAUSE_MOVED_IN : CAUSE_MADE_HERE);
}

static void scan_once_quiet(struct tree *tree, struct directory *directory, const char *name,
                            const struct change *change)
{
    struct volume *volume = tree->context->volume;
    struct hint hint = {causes_of(change->kind), .waited_out = volume->ops->clock(volume).latest};
    pending_debounce(&tree->pending, directory, name, change->kind, hint);
}

static void scan_soon(struct tree *tree, struct directory *directory, unsigned scan_flags)
{
    pending_add(&tree->pending, directory,
                pending_request(&tree->pending, PRIORITY_RECHECK, scan_flags));
}

static bool may_be_short_name(const struct change *change)
{
    const char *tilde = strrchr(change->name, '~');
    return change->watch == WHOLE_TREE && tilde && tilde[1] >= '1' && tilde[1] <= '9';
}

/*
 * An excluded object keeps its mark until it is surely deleted. While its directory has work, the
 * name may have led to another object since the finding.
 */
static void follow_excluded(struct tree *tree, const struct finding *finding, enum change_kind kind)
{
    if (kind == CHANGE_DELETED && !finding->has_other_names && !has_work(finding->directory))
        marks_clear(&tree->context->marks, finding->id);
    else
        marks_keep(&tree->context->marks, finding->id);
}

static void take_removal(struct tree *tree, struct directory *directory,
                         const struct change *change)
{
    struct span name = span_of_text(change->name);
    struct directory *child = index_find(&tree->index, directory, name);
    bool departs = child && child->heritage && change->kind != CHANGE_DELETED;
    departures_take_removal(&tree->departures, directory, change, child);
    struct finding *finding = findings_find(directory, name);
    bool is_excluded = finding && finding->reason == DSH_REASON_EXCLUDED;
    if ((child || is_excluded) && change->kind != CHANGE_DELETED)
        links_follow_folder(&tree->links);
    if (is_excluded)
        follow_excluded(tree, finding, change->kind);
    links_remove_finding(&tree->links, finding);
    if (directory->heritage && may_be_short_name(change))
        scan_soon(tree, directory, SCAN_IF_DIGEST_MOVED);

    /*
     * The name is looked at again if a running job may be about to report it as it was. For a
     * departure, that look holds its barrier until the other half of a rename has had time to come.
     */
    if (directory->job || departs)
        scan_once_quiet(tree, directory, change->name, change);
    if (child)
        renames_take_removal(tree, child, change);
}

static void lose_watch(struct tree *tree, struct directory *directory)
{
    index_set_watch(&tree->index, directory, NO_WATCH);
    scan_soon(tree, directory, SCAN_ENTRIES);
}

/* Changes in a directory that is not entered can be ignored: entering it judges all its entries. */
static bool is_entered(const struct directory *directory)
{
    return directory->heritage || directory->job;
}

/* A known folder's own job will do for a change of its attributes, as for the echo of our write. */
static struct directory *folder_to_scan(struct tree *tree, struct directory *directory,
                                        const struct change *change)
{
    if (change->kind != CHANGE_ATTRIBUTES || !change->is_directory ||
        pending_has_name(directory, change->name))
        return NULL;
    return index_find(&tree->index, directory, span_of_text(change->name));
}

/* An object has got a name in the directory, or its attributes have changed. */
static void take_change_of_object(struct tree *tree, struct directory *directory,
                                  const struct change *change)
{
    struct directory *folder = folder_to_scan(tree, directory, change);
    if (folder)
        scan_once_quiet(tree, folder, NAME_OF_SELF, change);
    else
        scan_once_quiet(tree, directory, change->name, change);
    if (renames_await(tree, change) && !may_be_short_name(change))
        renames_take_arrival(tree, directory, change->name);
}

/* Whether the change was heard by the watch of a private folder, which is there for departures. */
static bool is_in_private_folder(const struct directory *directory, const struct change *change)
{
    return directory->parent && !directory->heritage && change->watch != WHOLE_TREE;
}

/*
 * A running job may find the folder opened, and list it too early to see the change. The end of the
 * watch is passed over, so that the folder's deletion, which may be told later, shows it had one.
 */
static void take_change_in_private_folder(struct tree *tree, struct directory *directory,
                                          const struct change *change)
{
    departures_take_private_change(&tree->departures, directory, change);
    if (!directory->job || !*change->name)
        return;
    directory->miscounted = tree->is_miscounted = true;
    scan_once_quiet(tree, directory, change->name, change);
}

static void take_change_in(struct tree *tree, struct directory *directory,
                           const struct change *change)
{
    bool is_removal = change->kind == CHANGE_DELETED || change->kind == CHANGE_MOVED_AWAY ||
                      change->kind == CHANGE_GONE;
    uint64_t now = scan_now(tree->context);
    if (change->kind != CHANGE_ATTRIBUTES) {
        tree->is_miscounted = true;
        directory->miscounted = true;
        directory->shrinking = is_removal;
        quiet_note_name(&tree->pending.quiet, now, directory, change->name, is_removal);
        if (!is_removal && is_entered(directory))
            departures_take_arrival(&tree->departures, directory, change);
    } else if (tree->pending.jobs == 0) { /* or else it may be the echo of our own write */
        quiet_note_activity(&tree->pending.quiet, now);
    }
    if (change->kind == CHANGE_WATCH_ENDED) {
        lose_watch(tree, directory);
    } else if (is_removal) {
        take_removal(tree, directory, change);
    } else if (*change->name ? is_entered(directory) : !directory->parent) {
        /* Any directory but the root hears of its own changes through its parent too. */
        take_change_of_object(tree, directory, change);
    }
}

/* The change lies beneath a name that the index lacks: a new directory, or an old one's alias. */
static void scan_beneath(struct tree *tree, struct directory *directory, struct span name)
{
    char text[NAME_MAX_SIZE];
    const struct finding *finding = findings_find(directory, name);
    struct request request = pending_request(&tree->pending, PRIORITY_EVENT, 0);
    request.hint.causes = CAUSE_EVENT | CAUSE_NEW_NAME | CAUSE_BENEATH | CAUSE_MADE_HERE;
    if (is_entered(directory) && !(finding && finding->reason == DSH_REASON_EXCLUDED) &&
        path_copy_name(name, text, sizeof text))
        pending_retry(&tree->pending, directory, text, request, 0);
}

/* Windows has one watch for the whole tree, which names each change by its path from the root. */
static void take_change_by_path(struct tree *tree, const struct change *change)
{
    const char *rest = change->name;
    struct directory *directory = tree->index.top;
    while (!entering_is_postponed(directory)) {
        struct span name = path_take_name(&rest);
        if (!*rest) {
            struct change local = *change;
            local.name = (const char *)name.data;
            take_change_in(tree, directory, &local);
            return;
        }
        struct directory *child = index_find(&tree->index, directory, name);
        if (!child) {
            scan_beneath(tree, directory, name);
            return;
        }
        directory = child;
    }
    pending_postpone_further(&tree->pending, directory);
}

/* A known folder is judged by its own job, as in a walk, so that it gets the same finding. */
static void look_again(struct tree *tree, struct directory *directory, const char *name)
{
    struct request request = pending_request(&tree->pending, PRIORITY_RECHECK, 0);
    struct directory *child = index_find(&tree->index, directory, span_of_text(name));
    request.hint.causes = CAUSE_EVENT;
    if (child)
        pending_add(&tree->pending, child, request);
    else
        pending_add_entry(&tree->pending, directory, name, request);
}

/* Nothing says which mount has gone. A running job may be about to report one that has. */
static void doubt_known_mounts(struct tree *tree)
{
    tree->must_check_place = true;
    for (struct directory *directory = tree->index.by_name; directory;
         directory = directory->by_name.next) {
        if (directory->job)
            scan_soon(tree, directory, SCAN_ENTRIES);
        for (const struct finding *finding = directory->findings; finding;
             finding = finding->next_sibling) {
            if (finding->reason == DSH_REASON_MOUNT && !finding_is_on_root(finding))
                look_again(tree, directory, finding->name);
        }
    }
}

static void take_mounts(struct tree *tree, const char *point)
{
    struct directory *parent = *point ? index_find_parent(&tree->index, point) : NULL;
    if (!*point)
        doubt_known_mounts(tree);
    else if (parent && is_entered(parent))
        look_again(tree, parent, path_last_name(point));
}

static void take_change(void *argument, const struct change *change)
{
    struct taking *taking = argument;
    struct tree *tree = taking->tree;
    if (!tree->index.top) /* the root is lost */
        return;
    if (change->kind == CHANGE_MOUNTS) {
        take_mounts(tree, change->name);
        return;
    }
    if (!renames_await(tree, change))
        renames_give_up(tree);
    /* A name can also go by being replaced, which is reported as the newcomer's arrival. */
    taking->name_has_gone |= change->kind != CHANGE_ATTRIBUTES;
    taking->overflowed |= change->kind == CHANGE_OVERFLOW;
    blind_spots_take_change(&tree->departures.blind, change);
    struct directory *directory = index_find_watch(&tree->index, change->watch);
    if (change->kind == CHANGE_OVERFLOW || change->kind == CHANGE_ROOT_SUSPECT) {
        tree->must_check_place = true;
    } else if (change->watch == WHOLE_TREE && change->kind == CHANGE_WATCH_ENDED) {
        for (directory = tree->index.by_name; directory; directory = directory->by_name.next)
            lose_watch(tree, directory);
    } else if (change->watch == WHOLE_TREE) {
        take_change_by_path(tree, change);
    } else if (directory && is_in_private_folder(directory, change)) {
        take_change_in_private_folder(tree, directory, change);
    } else if (directory) {
        take_change_in(tree, directory, change);
    } else if (tree->pending.jobs > 0) {
        tree_keep_early_change(tree, change->watch, causes_of(change->kind));
    }
    if (change->kind == CHANGE_RENAMED)
        renames_give_up(tree);
}

bool changes_take(struct tree *tree)
{
    struct watcher *watcher = tree->context->watcher;
    struct taking taking = {.tree = tree};
    if (tree->pending.jobs == 0)
        tree_drop_early_changes(tree);
    tree->departures.blind.has_new_folder &= tree->is_degraded || tree->pending.barriers.holds > 0;
    if (watcher) {
        struct volume *volume = tree->context->volume;
        int64_t began = volume->ops->clock(volume).earliest;
        watcher->ops->drain(watcher, take_change, &taking);
        tree->departures.last_drain = began - watcher->delay;
    }
    if (taking.name_has_gone)
        links_reconsider(&tree->links);
    return taking.overflowed;
}

/* Directories whose names changed come first; then every object, since any ACL may have. */
void changes_recover(struct tree *tree)
{
    for (struct directory *directory = tree->index.by_name; directory;
         directory = directory->by_name.next) {
        if (directory->parent)
            scan_soon(tree, directory, SCAN_IF_STAMPS_MOVED);
    }
    scan_soon(tree, tree->index.top, SCAN_DEEP);
    links_begin_search(&tree->links, tree->pending.barriers.epoch);
    tree_add_barrier(tree, BARRIER_VERIFIED);
}
