#include "engine/root/root.h"

static unsigned causes_of(enum change_kind kind)
{
    return CAUSE_EVENT | (kind == CHANGE_ATTRIBUTES ? CAUSE_ATTRIBUTES : CAUSE_NEW_NAME);
}

static void keep_stray(struct root *root, const struct change *change)
{
    struct stray *stray = NULL;
    HASH_FIND_INT(root->strays, &change->watch, stray);
    if (!stray && (stray = calloc(1, sizeof *stray))) {
        stray->watch = change->watch;
        HASH_ADD_INT(root->strays, watch, stray);
    }
    if (stray && HASH_WAS_ADDED(hh, stray)) {
        stray->causes |= causes_of(change->kind);
        return;
    }
    free(stray);
    root->out_of_memory = true;
}

static void keep_departure(struct root *root, const struct directory *directory)
{
    struct departure *departure = NULL;
    HASH_FIND(hh, root->departures, &directory->id, sizeof directory->id, departure);
    if (departure)
        return;
    struct buffer path = {0};
    index_path(directory, "", &path);
    departure = path.failed ? NULL : calloc(1, sizeof *departure + path.size + 1);
    if (departure) {
        departure->id = directory->id;
        departure->epoch = root->queue.barriers.epoch;
        memcpy(departure->path, buffer_text(&path), path.size);
        HASH_ADD(hh, root->departures, id, sizeof departure->id, departure);
    }
    if (!departure || !HASH_WAS_ADDED(hh, departure)) {
        free(departure);
        root->out_of_memory = true;
    }
    buffer_free(&path);
}

static void look_once_quiet(struct root *root, struct directory *directory,
                            const struct change *change)
{
    struct volume *volume = root->site.volume;
    struct sighting sighting = {
        .kind = change->kind == CHANGE_MOVED_IN ? WAIT_MOVE : WAIT_CHANGE,
        .new_object = change->kind != CHANGE_ATTRIBUTES,
        .hint = {.causes = causes_of(change->kind),
                 .waited_out = volume->ops->clock(volume).latest},
        .now = site_now(&root->site),
    };
    wait_for_quiet(&root->queue, directory, change->name, &sighting);
}

/*
 * A renamed directory is forgotten here and found anew under its new name, where it may inherit
 * something else or be excluded.
 */
static void take_removal(struct root *root, struct directory *directory,
                         const struct change *change)
{
    struct span name = span_of_text(change->name);
    struct directory *child = index_find(&root->index, directory, name);
    bool departs = change->kind == CHANGE_MOVED_AWAY && child && child->heritage &&
                   !same_object(child->id, (struct object_id){0});
    if (departs)
        keep_departure(root, child);
    if (child)
        forget_directory(root, child);
    struct finding *finding = findings_find(directory, name);
    /* A job or a wait means that the name may have led to another object since the finding. */
    if (finding && finding->reason == DSH_REASON_EXCLUDED && change->kind == CHANGE_DELETED &&
        !directory->task && !directory->errand && !directory->waits)
        ledger_unmark(&root->site.ledger, finding->id);
    findings_remove(&root->findings, finding);

    /*
     * A running job may be about to report the name as it was. And the wait gives the other half of
     * a rename time to arrive.
     */
    if (directory->task || departs)
        look_once_quiet(root, directory, change);
}

static void take_change_in(struct root *root, struct directory *directory,
                           const struct change *change)
{
    directory->miscounted |= change->kind != CHANGE_ATTRIBUTES;
    if (change->kind == CHANGE_WATCH_ENDED) {
        index_set_watch(&root->index, directory, NO_WATCH);
        errand_request(&root->queue, directory,
                       (struct request){.look = LOOK_ENTRIES,
                                        .priority = PRIORITY_RECHECK,
                                        .epoch = root->queue.barriers.epoch});
    } else if (change->kind == CHANGE_DELETED || change->kind == CHANGE_MOVED_AWAY) {
        take_removal(root, directory, change);
    } else if (*change->name ? directory->heritage || directory->task : !directory->parent) {
        /* Any directory but the root hears of its own changes through its parent too. */
        look_once_quiet(root, directory, change);
    }
}

static void take_change(void *context, const struct change *change)
{
    struct root *root = context;
    if (root->lost)
        return;
    if (change->kind == CHANGE_OVERFLOW) {
        reporter_post(&root->reporter, &(struct facts){.type = DSH_EVENT_OVERFLOW});
        root->overflowed = true;
    }
    if (change->kind == CHANGE_OVERFLOW || change->kind == CHANGE_ROOT_SUSPECT) {
        root->suspect = true;
        return;
    }
    struct directory *directory = index_find_watch(&root->index, change->watch);
    if (directory)
        take_change_in(root, directory, change);
    else if (root->tasks > 0)
        keep_stray(root, change);
}

void root_take_changes(struct root *root)
{
    struct watcher *watcher = root->site.watcher;
    struct stray *stray = NULL;
    if (root->tasks == 0)
        HASH_RELEASE_ALL(root->strays, stray, free);
    if (watcher)
        watcher->ops->drain(watcher, take_change, root);
}
