#include "engine/remembered.h"

#include "base/language.h"
#include "base/path.h"
#include "engine/report/shell.h"
#include "store/resolve.h"

enum {
    MOST_RECORDS = 4096, /* of all roots; the oldest go, as those of a deleted workspace must */
};

static void warn(struct root_set *set, const char *message, const char *detail)
{
    struct buffer file = {0};
    struct buffer native = {0};
    departed_locate(buffer_text(&set->config->state), &file);
    path_append_native(&native, buffer_text(&file));
    event_queue_post(set->events,
                     describe_file(DSH_EVENT_WARNING, buffer_text(&native), message, detail));
    buffer_free(&file);
    buffer_free(&native);
}

/* Edits the stored list of what has left. A failure is reported once, until another differs. */
static int update(struct root_set *set, departed_editor *edit, void *context,
                  struct departed **list)
{
    if (set->config->state.size == 0)
        return UV_ENOENT;
    int result = departed_update(buffer_text(&set->config->state), edit, context, list);
    if (result < 0 && result != UV_ENOMEM && result != set->departed_error)
        warn(set,
             TR("This record of what has left the workspaces cannot be used, so what it lists is "
                "not known, and nothing is added to it.",
                "这份“已移出工作区”的记录无法使用，因此无法得知其中的内容，也不会再向其中添加。"),
             result == UV_EILSEQ
                 ? TR("it is damaged, or of a later version; delete it to start anew",
                      "它已损坏或来自更新的版本；删除后即可重新开始")
                 : error_text(result));
    set->departed_error = result < 0 ? result : set->departed_error;
    return result;
}

/* Adds a copy of the record, for a root. NULL if memory ran out. */
static struct departed *add_record(struct departed **list, const struct departed *record,
                                   const struct root *root)
{
    struct departed whole = *record;
    struct departed *copy = NULL;
    size_t count = 0;
    DL_COUNT(*list, copy, count);
    whole.root = root->spec->path;
    if ((copy = departed_copy(&whole)) && count >= MOST_RECORDS)
        departed_remove(list, *list);
    if (copy)
        DL_APPEND(*list, copy);
    return copy;
}

static bool is_departure_of(const struct departed *record, const struct root *root)
{
    return record->kind != STILL_A_ROOT &&
           span_equal(buffer_span(&record->root), buffer_span(&root->spec->path));
}

static struct departed *find_departure(struct departed *list, const struct root *root,
                                       struct object_id id)
{
    struct departed *record = departed_find(list, root->context.path, id);
    return record && is_departure_of(record, root) ? record : NULL;
}

/* One root's departures. */

struct exchange {
    struct root *root;
    bool stores_unfinished;
};

/* Returns as a departed_editor does. One that another process has taken out stays out. */
static int store(struct departed **list, const struct root *root, const struct departure *departure)
{
    const struct departed *record = &departure->record;
    struct departed *stored = find_departure(*list, root, record->id);
    if (stored ? span_equal(buffer_span(&stored->location), buffer_span(&record->location))
               : departure->is_stored)
        return 0;
    if (stored)
        departed_remove(list, stored);
    return add_record(list, record, root) ? 1 : UV_ENOMEM;
}

/* A file that has no id is not known to have left until it is settled. */
static bool is_unfinished(const struct departure *departure)
{
    return departure->has_moved && !departure->may_be_inside && !departure->may_be_back &&
           departure->state != DEPARTURE_RENAMED &&
           !(departure->state == DEPARTURE_UNSETTLED && id_is_made_up(departure->record.id));
}

static int store_changes(void *context, struct departed **list)
{
    const struct exchange *exchange = context;
    const struct root *root = exchange->root;
    const struct departures *departures = &root->tree.departures;
    int result = 0;
    for (const struct departed *gone = departures->forgotten; gone; gone = gone->next) {
        struct departed *stored = find_departure(*list, root, gone->id);
        result |= stored != NULL;
        if (stored)
            departed_remove(list, stored);
    }
    size_t count = departures->listed;
    for (const struct departure *departure = departures->by_id; departure && result >= 0;
         departure = departure->hh.next) {
        if (departure->state == DEPARTURE_LISTED ||
            (exchange->stores_unfinished && is_unfinished(departure) && count++ < MOST_LISTED)) {
            int stored = store(list, root, departure);
            result = stored < 0 ? stored : result | stored;
        }
    }
    return result;
}

static void take_stored(struct root *root, struct departed *list)
{
    struct departures *departures = &root->tree.departures;
    struct departure *departure = NULL;
    struct departure *next = NULL;
    HASH_ITER (hh, departures->by_id, departure, next) {
        if (departure->is_stored && !find_departure(list, root, departure->record.id))
            departures_cancel(departures, departure->record.id);
    }
    departed_free_all(&departures->forgotten);
    for (const struct departed *record = list; record; record = record->next) {
        if (is_departure_of(record, root))
            departures_add_stored(departures, record);
    }
}

void remembered_exchange(struct root *root)
{
    struct departed *list = NULL;
    int result = update(root->set, store_changes, &(struct exchange){root, false}, &list);
    if (result == 0)
        take_stored(root, list);
    else if (result == UV_EILSEQ)
        departures_add_others(&root->tree.departures);
    scan_allocated(&root->context, result != UV_ENOMEM);
    root->tree.departures.must_store = false;
    departed_free_all(&list);
}

void remembered_store_unfinished(struct root *root)
{
    struct departures *departures = &root->tree.departures;
    struct departed *list = NULL;
    size_t count = departures->listed;
    for (const struct departure *one = departures->by_id; one; one = one->hh.next)
        count += one->state != DEPARTURE_LISTED && is_unfinished(one);
    if (count > departures->listed && count > MOST_LISTED)
        departures_add_others(departures);
    if (count > 0 || departures->must_store)
        (void)update(root->set, store_changes, &(struct exchange){root, true}, &list);
    departed_free_all(&list);
}

/* A revoke. */

static bool was_revoked(const struct root *root, const struct departed *record)
{
    const char *only_file = root->context.only_file;
    const char *below = path_below(root->context.path, buffer_text(&record->location));
    bool is_inside = below && (!only_file || strcmp(below, only_file) == 0);
    for (const struct directory *directory = root->tree.index.by_name;
         directory && !is_inside && !only_file && record->kind == DEPARTED_FOLDER;
         directory = directory->by_name.next)
        is_inside = same_object(directory->id, record->id);
    const char *name = NULL;
    while ((name = string_list_next(&record->principals, name)) &&
           string_list_has(&root->tree.departures.principals, name))
        continue;
    return is_inside && !name && record->kind != STILL_A_ROOT;
}

static int forget_revoked(void *root, struct departed **list)
{
    struct departed *record = NULL;
    struct departed *next = NULL;
    int result = 0;
    DL_FOREACH_SAFE (*list, record, next) {
        if (was_revoked(root, record)) {
            departed_remove(list, record);
            result = 1;
        }
    }
    return result;
}

void remembered_forget_revoked(struct root *root)
{
    struct departed *list = NULL;
    if (root->tree.findings.gaps == root->tree.departures.listed)
        (void)update(root->set, forget_revoked, root, &list);
    departed_free_all(&list);
}

/* Additional roots. */

/*
 * Adds those whom the root's workspaces grant there. On NT, the root may also have the SIDs of
 * other workspaces, or of one of its own.
 */
static void add_granted(const struct root *root, struct buffer *principals)
{
    const struct buffer *own = &root->tree.departures.principals;
    if (root->context.policy.model == MODEL_POSIX) {
        for (const char *name = NULL;
             !root->context.policy.revoke && (name = string_list_next(own, name));)
            string_list_add(principals, name);
        return;
    }
    FOR_EACH_SID (sid, buffer_span(&root->spec->mintable)) {
        char text[SID_TEXT_SIZE];
        sid_format(sid, text);
        if (sid_is_scope(sid))
            string_list_add(principals, text);
    }
}

static bool is_member(const struct root *root, const struct root *primary)
{
    return root != primary &&
           string_list_has(&root->spec->workspaces, primary->context.native_path);
}

/* A SID of a former set stays on the root, and so in its record. */
static int note_member(struct departed **list, const struct root *root, const struct root *primary)
{
    struct departed fresh = {.kind = STILL_A_ROOT,
                             .location = root->spec->path,
                             .registry = root->set->config->registry,
                             .id = made_up_id(root->context.path, 0)};
    struct departed *record = departed_find(*list, primary->context.path, fresh.id);
    if (!record && !(record = add_record(list, &fresh, primary)))
        return UV_ENOMEM;
    size_t size = record->principals.size;
    bool was_noted = record->kind == STILL_A_ROOT;
    record->kind = STILL_A_ROOT;
    if (root->set->config->mode == DSH_REPAIR || root->set->config->mode == DSH_WATCH)
        add_granted(root, &record->principals);
    if (record->principals.failed)
        return UV_ENOMEM;
    if (record->principals.size > 0)
        return !was_noted || record->principals.size > size;
    departed_remove(list, record);
    return 0;
}

/* The primary of a workspace whose additional roots this engine knows; or NULL. */
static const struct root *find_workspace(const struct root_set *set, const struct departed *record)
{
    const struct root *root = root_set_find(set, buffer_text(&record->root));
    bool is_known = root && root->spec->is_primary && !root_is_lost(root) &&
                    span_equal(buffer_span(&record->registry), buffer_span(&set->config->registry));
    return is_known && root->context.volume->ops->in_place(root->context.volume) ? root : NULL;
}

/* A root that is missing or redirected is in the registry all the same, but in no workspace. */
static bool has_left_registry(const struct root_set *set, const struct departed *record)
{
    const struct root *primary = record->kind == STILL_A_ROOT ? find_workspace(set, record) : NULL;
    const struct root *root = root_set_find(set, buffer_text(&record->location));
    return primary && !(root && (root->spec->workspaces.size == 0 || is_member(root, primary)));
}

/* Leaves in the record only those whom no other root or workspace grants in that folder. */
static void spare_others(const struct root_set *set, const struct departed *list,
                         struct departed *record)
{
    const char *path = buffer_text(&record->location);
    struct buffer spared = {0};
    struct buffer left = {0};
    for (const struct root *root = set->first; root; root = root->next) {
        if (!root_is_lost(root) && path_below(root->context.path, path))
            add_granted(root, &spared);
    }
    for (const struct departed *other = list; other; other = other->next) {
        if (other->kind == STILL_A_ROOT && path_below(buffer_text(&other->location), path) &&
            !find_workspace(set, other))
            buffer_append(&spared, buffer_span(&other->principals));
    }
    for (const char *name = NULL; (name = string_list_next(&record->principals, name));) {
        if (!string_list_has(&spared, name))
            string_list_append(&left, name);
    }
    left.failed |= !buffer_free(&spared);
    buffer_free(&record->principals);
    record->principals = left;
}

struct following {
    const struct root_set *set;
    const struct buffer *released;
};

static int follow_registry(void *context, struct departed **list)
{
    const struct following *following = context;
    const struct root_set *set = following->set;
    int result = 0;
    for (const struct root *root = set->first; root; root = root->next) {
        for (const char *name = NULL;
             !root_is_lost(root) && (name = string_list_next(&root->spec->workspaces, name));) {
            const struct root *primary = root_set_find(set, name);
            int noted = primary && primary != root && primary->spec->is_primary
                            ? note_member(list, root, primary)
                            : 0;
            if (noted < 0)
                return noted;
            result |= noted;
        }
    }
    struct departed *record = NULL;
    struct departed *next = NULL;
    DL_FOREACH_SAFE (*list, record, next) {
        if (!has_left_registry(set, record) ||
            string_list_has(following->released, buffer_text(&record->location)))
            continue;
        record->kind = DEPARTED_ROOT;
        spare_others(set, *list, record);
        if (record->principals.failed)
            return UV_ENOMEM;
        if (record->principals.size == 0)
            departed_remove(list, record);
        result = 1;
    }
    return result;
}

/* Dismissing. */

struct dismissal {
    const struct root_set *set;
    const char *path; /* from a root, or absolute */
    bool has_matched;
};

static int dismiss(void *context, struct departed **list)
{
    struct dismissal *dismissal = context;
    struct departed *record = NULL;
    struct departed *next = NULL;
    int result = 0;
    DL_FOREACH_SAFE (*list, record, next) {
        if (record->kind != STILL_A_ROOT &&
            root_set_find(dismissal->set, buffer_text(&record->root)) &&
            (path_below(dismissal->path, buffer_text(&record->path)) ||
             strcmp(dismissal->path, buffer_text(&record->location)) == 0)) {
            departed_remove(list, record);
            result = dismissal->has_matched = true;
        }
    }
    return result;
}

/* The path is matched as text, since nothing is there to resolve it by. */
static void dismiss_typed(struct root_set *set, const char *typed)
{
    struct buffer path = {0};
    struct departed *list = NULL;
    path_append_typed(&path, typed);
    const char *text = buffer_text(&path);
    if (text[0] == '.' && (text[1] == '/' || !text[1]))
        text += text[1] ? 2 : 1;
    struct dismissal dismissal = {set, text, false};
    if (!path.failed && update(set, dismiss, &dismissal, &list) == 0 && !dismissal.has_matched) {
        buffer_free(&path);
        quote_for_shell(&path, typed);
        warn(set,
             TR("Nothing with this path is listed as having left, so nothing is dismissed.",
                "已移出工作区的项中没有此路径，因此没有忽略任何项。"),
             buffer_text(&path));
    }
    buffer_free(&path);
    departed_free_all(&list);
}

static void exchange_soon(struct root *root)
{
    root->tree.departures.must_store = true;
    root_wake(root);
}

void remembered_follow_roots(struct root_set *set, const struct buffer *released,
                             bool knows_registry, bool at_start)
{
    struct departed *list = NULL;
    int result = knows_registry
                     ? update(set, follow_registry, &(struct following){set, released}, &list)
                     : 0;
    for (const struct departed *record = list; record; record = record->next) {
        struct root *root = root_set_find(set, buffer_text(&record->root));
        if (root && record->kind != STILL_A_ROOT)
            exchange_soon(root);
    }
    departed_free_all(&list);
    if (at_start && set->config->dismiss.size > 0)
        dismiss_typed(set, buffer_text(&set->config->dismiss));
    for (struct root *root = set->first; root; root = root->next) {
        scan_allocated(&root->context, result != UV_ENOMEM);
        if (!knows_registry || result < 0 || root->tree.departures.by_id)
            exchange_soon(root);
    }
}
