#include "engine/scan/take_back.h"

#include "base/id_set.h"
#include "base/path.h"
#include "base/tables.h"
#include "engine/scan/ids_beneath.h"
#include "engine/scan/snapshot.h"
#include "engine/scan/workspaces.h"
#include "policy/acl/nt_access.h"
#include "policy/acl/posix_access.h"
#include "policy/scope/derive.h"
#include "store/accounts.h"

/* A folder whose entries have yet to be visited. */
struct unlisted {
    struct unlisted *next;
    struct buffer path;
    struct buffer heritage;
};

/* A file with several names, and how many of them the walk has met. */
struct linked {
    struct object_id id;
    uint32_t links;
    uint32_t met;
    bool is_writable; /* on POSIX ACLs, the mask keeps a read-only file so under every name */
    UT_hash_handle hh;
};

/* What the walk of one departed object has come to. */
struct tally {
    bool had_grant;
    bool is_unfinished; /* the sandbox can still write something, or may */
    bool is_restless;
    bool lacks_memory;
};

struct taker {
    struct scan_context *origin; /* of the root that was left */
    struct pursuit *pursuit;
    struct worker worker;
    struct buffer
        root_ids; /* sorted, and empty until it is needed: one for each name in the root */

    /* These are kept for as long as the objects lie in one folder, and have the same principals. */
    struct scan_context context;
    struct buffer top;        /* canonical: the context's path */
    struct buffer principals; /* as in a record */
    struct buffer named;      /* those of them that lose the grant, in the volume's own form */
    struct buffer groups;     /* the caller's */
    struct buffer heritage;   /* what `top` passes down */
    enum pursuit_verdict if_none_named;

    const struct pursued *pursued;
    struct unlisted *unlisted; /* a stack, since the sandbox chose how deep the tree is */
    const struct unlisted *folder;
    struct handle handle; /* of that folder, while it is listed */
    struct linked *linked;
    struct tally tally;
};

struct taker *taker_new(struct scan_context *origin, struct pursuit *pursuit)
{
    struct taker *taker = calloc(1, sizeof *taker);
    if (taker) {
        taker->origin = origin;
        taker->pursuit = pursuit;
    }
    return taker;
}

static void close_top(struct taker *taker)
{
    struct buffer *buffers[] = {&taker->top, &taker->principals, &taker->named, &taker->groups,
                                &taker->heritage};
    scan_context_close(&taker->context);
    memo_clear(&taker->worker.memo);
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
}

void taker_free(struct taker *taker)
{
    if (!taker)
        return;
    close_top(taker);
    worker_release(&taker->worker);
    buffer_free(&taker->root_ids);
    free(taker);
}

/* Who loses the grant. */

/* dsh grants each session's temporary folder to a SID of its own. */
static bool is_temporary_folder(const struct descriptor *folder)
{
    struct ace ace;
    FOR_EACH_ACE (ace, folder->dacl) {
        if (ace_is_capability_allow(&ace) && sid_is_temp(ace.sid))
            return true;
    }
    return false;
}

/* `around` is the folder that the object lies in; NULL if that is not to count. */
static void name_sid(struct taker *taker, const char *text, const struct object *around)
{
    struct buffer sid = {0};
    struct descriptor folder;
    bool is_sid = sid_parse(text, &sid);
    if (around && descriptor_parse(around->access, &folder) && is_temporary_folder(&folder))
        taker->if_none_named = VERDICT_SPARED;
    else if (is_sid &&
             !(around && nt_named_can_rename_in(&(struct policy){.named = buffer_span(&sid)},
                                                around->access)))
        buffer_append(&taker->named, buffer_span(&sid));
    taker->named.failed |= !buffer_free(&sid);
}

static bool parse_account(const char *text, struct posix_key *key)
{
    key->tag = text[0] == 'g' ? TAG_GROUP : TAG_USER;
    return text[0] && text[1] == ':' && account_parse_id(text + 2, &key->id);
}

/*
 * An account that can write the folder keeps the grant. If the folder has an entry for it, that is
 * in another of its roots, or has been granted again.
 */
static void name_account(struct taker *taker, const char *text, const struct object *around)
{
    struct posix_key key;
    struct span entries;
    if (!parse_account(text, &key))
        return;
    if (!around || !rights_include(posix_rights_of(&taker->context.policy, key, around),
                                   RIGHT_WRITE | RIGHT_EXECUTE))
        posix_set(&taker->named, key, RIGHT_ALL);
    else if (!posix_parse(around->access, &entries) || !posix_has(entries, key))
        taker->if_none_named = VERDICT_SPARED;
}

static int name_principals(struct taker *taker)
{
    bool is_root = taker->pursued->record->kind == DEPARTED_ROOT;
    struct volume *volume = taker->context.volume;
    struct object around = {0};
    int result = is_root ? 0
                         : volume->ops->read_ancestor(volume, taker->context.path,
                                                      &taker->worker.space, &around);
    taker->if_none_named = VERDICT_HARMLESS;
    for (const char *text = NULL;
         result == 0 && (text = string_list_next(&taker->principals, text));) {
        if (volume->model == MODEL_NT)
            name_sid(taker, text, is_root ? NULL : &around);
        else
            name_account(taker, text, is_root ? NULL : &around);
    }
    taker->context.policy.named = buffer_span(&taker->named);
    return taker->named.failed ? UV_ENOMEM : result;
}

/*
 * An NT object keeps what its new parent passes down. On POSIX ACLs, what came with the grant is
 * known by the owner and the mode of the root that it left.
 */
static int read_heritage(struct taker *taker)
{
    struct scan_context reading = {.path = taker->context.path,
                                   .volume = taker->context.volume,
                                   .policy = taker->context.policy};
    struct snapshot snapshot;
    if (reading.policy.model == MODEL_POSIX)
        reading.volume = taker->origin->volume;
    int result = snapshot_of_root(&taker->worker, &reading, &snapshot);
    if (result == 0)
        buffer_append(&taker->heritage, buffer_span(&snapshot.recalled.plan->heritage));
    if (result == 0 && taker->heritage.size == 0)
        result = UV_EIO;
    return taker->heritage.failed ? UV_ENOMEM : result;
}

/* Readies the context for objects in the folder `top`; or with `is_root`, for that folder. */
static int open_top(struct taker *taker, struct span top, bool is_root)
{
    struct scan_context *context = &taker->context;
    const struct policy *origin = &taker->origin->policy;
    const struct backend *backend = taker->origin->backend;
    struct span principals = buffer_span(&taker->pursued->record->principals);
    if (!is_root && taker->heritage.size > 0 && span_equal(top, buffer_span(&taker->top)) &&
        span_equal(principals, buffer_span(&taker->principals)))
        return 0;
    close_top(taker);
    buffer_append(&taker->top, top);
    buffer_append(&taker->principals, principals);
    if (taker->top.failed || taker->principals.failed)
        return UV_ENOMEM;
    context->path = buffer_text(&taker->top);
    int result = backend->open_volume(backend->context, context->path, &context->volume);
    if (result < 0)
        return result;
    context->policy = (struct policy){.serial = 1,
                                      .model = context->volume->model,
                                      .revoke = true,
                                      .as_user = origin->as_user,
                                      .user_groups = origin->user_groups,
                                      .caller = origin->caller,
                                      .is_member = origin->is_member};
    if (context->policy.model == MODEL_POSIX && origin->model != MODEL_POSIX)
        result = account_of_caller(&context->policy.caller, &taker->groups);
    if (result == 0)
        result = name_principals(taker);
    return result < 0 || is_root ? result : read_heritage(taker);
}

/* The walk. */

static void note_error(struct taker *taker, int error)
{
    taker->tally.lacks_memory |= error == UV_ENOMEM;
    taker->tally.is_restless |= error == UV_ENOENT || error == UV_EAGAIN;
    taker->tally.is_unfinished |= error < 0 && error != UV_EXDEV;
}

/*
 * Whether a folder is a workspace of its own, for all who are losing the grant. A former root was
 * granted even if it is none, and the user may just have closed a folder that once was one.
 */
static bool is_a_workspace(const struct taker *taker, const struct subject *subject,
                           const char *path)
{
    enum departed_kind kind = taker->pursued->record->kind;
    if (!subject->is_directory || taker->context.policy.model != MODEL_POSIX)
        return false;
    struct workspace workspace =
        workspace_look_up(taker->origin, path, taker->context.policy.named);
    if (!*subject->path && kind == DEPARTED_CLOSED)
        return workspace.was_granted_closed;
    return workspace.is_saved ||
           (workspace.was_granted && (*subject->path || kind != DEPARTED_ROOT));
}

static bool is_left_alone(struct taker *taker, const struct subject *subject, struct object_id id)
{
    struct scan_context *origin = taker->origin;
    const struct departed *record = taker->pursued->record;
    struct buffer now = {0};
    struct buffer before = {0};
    buffer_append(&now, buffer_span(&taker->top));
    path_append(&now, subject->path);
    const char *below = path_below(buffer_text(&record->location), buffer_text(&now));
    buffer_append(&before, buffer_span(&record->path));
    path_append(&before, below ? below : "");
    const char *inside = path_below(origin->path, buffer_text(&now));
    bool is_left = *subject->path && string_list_has(&taker->pursuit->spared, buffer_text(&now));
    is_left |= is_a_workspace(taker, subject, buffer_text(&now));
    if (record->kind != DEPARTED_ROOT)
        is_left |=
            path_rules_cover(&origin->exclusions, buffer_text(&before)) ||
            (inside && (path_rules_cover(&origin->exclusions, inside) ||
                        trusted_describe(&origin->trusted, "", inside))) ||
            mark_excludes(marks_get(&origin->marks, taker->context.volume, subject->handle, id));
    bool intact = buffer_free(&now);
    intact &= buffer_free(&before);
    note_error(taker, intact ? 0 : UV_ENOMEM);
    return is_left || !intact;
}

/* Counts one more name of the file, and returns whether that was its last. */
static bool meets_last_name(struct taker *taker, const struct object_stat *stat)
{
    struct linked *file = NULL;
    if (stat->kind != KIND_FILE || stat->links <= 1)
        return true;
    HASH_FIND(hh, taker->linked, &stat->id, sizeof stat->id, file);
    if (!file && (file = calloc(1, sizeof *file))) {
        file->id = stat->id;
        file->links = stat->links;
        file->is_writable =
            taker->context.policy.model == MODEL_NT || (stat->mode & RIGHT_WRITE << 3);
        HASH_ADD(hh, taker->linked, id, sizeof file->id, file);
    }
    if (!file || !HASH_WAS_ADDED(hh, file)) {
        free(file);
        note_error(taker, UV_ENOMEM);
        return false;
    }
    return ++file->met == stat->links;
}

/* A write could undo a chmod that is under way, as it could in the root. */
static bool is_at_rest(const struct taker *taker, const struct snapshot *snapshot)
{
    return taker->pursued->is_overdue || snapshot_is_from_future(snapshot) ||
           snapshot->stat.ctime < snapshot->clock.earliest - taker->pursuit->rest;
}

static int write_plan(struct taker *taker, const struct subject *subject,
                      const struct snapshot *snapshot)
{
    struct volume *volume = taker->context.volume;
    if (taker->origin->dry_run)
        return UV_ECANCELED;
    if (!is_at_rest(taker, snapshot))
        return UV_EAGAIN;
    int result = volume->ops->confirm(volume, subject->handle, subject->path, &snapshot->stat);
    return result < 0 ? result
                      : volume->ops->write(volume, subject->handle, &snapshot->object,
                                           snapshot->recalled.plan);
}

static void push_folder(struct taker *taker, const char *path, struct span heritage)
{
    struct unlisted *folder = calloc(1, sizeof *folder);
    if (folder) {
        buffer_append_text(&folder->path, path);
        buffer_append(&folder->heritage, heritage);
        LL_PREPEND(taker->unlisted, folder);
    }
    note_error(taker, folder && !folder->path.failed && !folder->heritage.failed ? 0 : UV_ENOMEM);
}

/*
 * An object with no entry for the principals is not written, whatever else a revoke would tidy:
 * nothing shows that its other entries came from the root.
 */
static bool has_grant(const struct taker *taker, const struct object *object)
{
    struct span named = taker->context.policy.named;
    struct descriptor descriptor;
    if (taker->context.policy.model == MODEL_POSIX ||
        !descriptor_parse(object->access, &descriptor))
        return true; /* its plan writes nothing otherwise */
    FOR_EACH_SID (sid, named) {
        if (ace_list_allows(descriptor.dacl, sid))
            return true;
    }
    return false;
}

static int take_from_object(struct taker *taker, struct subject *subject, bool is_departed)
{
    struct volume *volume = taker->context.volume;
    const struct departed *record = taker->pursued->record;
    struct snapshot snapshot;
    struct object_stat stat;
    int result = volume->ops->stat(volume, subject->handle, &stat);
    if (result < 0 || stat.kind == KIND_OTHER)
        return result;
    if (is_departed && !id_is_made_up(record->id) && stat.id.low != record->id.low)
        return UV_ENOENT; /* it has moved on since it was found */
    subject->is_directory = stat.kind != KIND_FILE;
    if (is_left_alone(taker, subject, stat.id))
        return 0;
    result = snapshot_take(&taker->worker, &taker->context, subject, &snapshot);
    const struct plan *plan = snapshot.recalled.plan;
    if (result < 0 || !plan)
        return result;

    bool must_write = plan->has_grant && has_grant(taker, &snapshot.object);
    taker->tally.had_grant |= must_write;
    /* What the sandbox owns in a private folder was never opened to it by us. */
    bool stays_owned =
        plan->finding == DSH_REASON_OWNED_BY_PRINCIPAL && record->kind != DEPARTED_CLOSED;
    taker->tally.is_unfinished |= stat.kind == KIND_OFFLINE || (must_write && !plan->parts) ||
                                  stays_owned || plan->finding == DSH_REASON_UNREADABLE;
    bool writes = must_write && plan->parts && meets_last_name(taker, &snapshot.stat);
    if (writes)
        result = write_plan(taker, subject, &snapshot);
    if (result == 0 && (writes || !must_write))
        pursuit_settle(taker->pursuit, (struct dated_id){stat.id.low, snapshot.clock.latest});
    if (stat.kind == KIND_DIRECTORY && plan->heritage.size > 0 && result != UV_EAGAIN)
        push_folder(taker, subject->path, buffer_span(&plan->heritage));
    return result;
}

static bool goes_on(const struct taker *taker)
{
    return !taker->origin->cancelled && !taker->tally.lacks_memory;
}

/* `parent` is NULL for the departed object itself. */
static void take_from_path(struct taker *taker, const struct handle *parent, const char *path,
                           struct span inherited, enum open_purpose purpose)
{
    struct volume *volume = taker->context.volume;
    struct subject subject = {.path = path, .inherited = inherited};
    int result = volume->ops->open(volume, parent, parent ? path_last_name(path) : path, purpose,
                                   &subject.handle);
    if (result == 0) {
        result = take_from_object(taker, &subject, !parent);
        volume->ops->close(volume, subject.handle);
    }
    note_error(taker, result);
}

static bool take_from_entry(void *argument, const struct listed_entry *entry)
{
    struct taker *taker = argument;
    struct buffer path = {0};
    buffer_append(&path, buffer_span(&taker->folder->path));
    path_append(&path, entry->name);
    if (path.failed)
        note_error(taker, UV_ENOMEM);
    else if (entry->kind == KIND_VIRTUAL) /* to open it would download it */
        taker->tally.is_unfinished = true;
    else if (entry->kind != KIND_OTHER)
        take_from_path(taker, &taker->handle, buffer_text(&path),
                       buffer_span(&taker->folder->heritage),
                       entry->kind == KIND_FILE ? OPEN_LIKELY_FILE : OPEN_TO_INSPECT);
    buffer_free(&path);
    return goes_on(taker);
}

static int take_from_entries(struct taker *taker, const struct unlisted *folder)
{
    struct volume *volume = taker->context.volume;
    taker->folder = folder;
    int result =
        volume->ops->open(volume, NULL, buffer_text(&folder->path), OPEN_TO_LIST, &taker->handle);
    if (result < 0)
        return result;
    result = volume->ops->list(volume, taker->handle, false, take_from_entry, taker);
    volume->ops->close(volume, taker->handle);
    return result;
}

static void walk(struct taker *taker, const char *name)
{
    take_from_path(taker, NULL, name, buffer_span(&taker->heritage), OPEN_TO_INSPECT);
    while (taker->unlisted) {
        struct unlisted *folder = taker->unlisted;
        taker->unlisted = folder->next;
        if (goes_on(taker))
            note_error(taker, take_from_entries(taker, folder));
        buffer_free(&folder->path);
        buffer_free(&folder->heritage);
        free(folder);
    }
}

/* The verdict. */

/* Whether `top` lies in the root, where a folder on the way to it keeps all those named out. */
static bool is_out_of_reach(struct taker *taker)
{
    const struct policy *policy = &taker->context.policy;
    struct volume *volume = taker->context.volume;
    struct buffer path = {0};
    struct object folder;
    struct posix_entry principal;
    bool is_shut = false;
    buffer_append(&path, buffer_span(&taker->top));
    for (bool goes_on = policy->model == MODEL_POSIX; goes_on && !is_shut;
         goes_on = path_cut_last_name(&path)) {
        const char *text = buffer_text(&path);
        if (!path_below(taker->origin->path, text) ||
            volume->ops->read_ancestor(volume, text, &taker->worker.space, &folder) < 0)
            break;
        is_shut = true;
        FOR_EACH_ENTRY (principal, policy->named)
            is_shut &= !posix_has_right(policy, principal.key, &folder, RIGHT_EXECUTE);
    }
    buffer_free(&path);
    return is_shut;
}

static size_t count_names_in_root(struct taker *taker, const struct linked *file)
{
    if (taker->root_ids.size == 0) {
        list_ids_beneath(taker->origin->volume, &taker->origin->cancelled, &taker->root_ids);
        id_array_sort(&taker->root_ids);
    }
    return id_array_count(buffer_span(&taker->root_ids), file->id.low);
}

static bool has_unmet_name(const struct linked *file)
{
    return file->met < file->links;
}

/* Whether the walk has left a file that the sandbox can write under a name outside the root. */
static bool has_left_name_outside(struct taker *taker)
{
    for (const struct linked *file = taker->linked; file; file = file->hh.next) {
        if (has_unmet_name(file) && file->is_writable &&
            count_names_in_root(taker, file) < file->links)
            return true;
    }
    return false;
}

/*
 * A departed file is also found, under its other names, when one of them has been deleted. But one
 * that the root granted, and that now has all its names outside, has left.
 */
static bool has_only_lost_a_name(struct taker *taker, const struct linked *file)
{
    const struct pursued *pursued = taker->pursued;
    if (pursued->is_missing && file->is_writable)
        return count_names_in_root(taker, file) > 0;
    return !pursued->has_moved;
}

/* `was_walked` says that the folder around the object could be opened. */
static enum pursuit_verdict verdict_of_walk(struct taker *taker, bool was_walked)
{
    const struct tally *tally = &taker->tally;
    const struct pursued *pursued = taker->pursued;
    const struct linked *left = taker->linked;
    while (left && !has_unmet_name(left))
        left = left->hh.next;
    if (!goes_on(taker))
        return VERDICT_NONE;
    if (tally->is_restless && !pursued->is_overdue)
        return VERDICT_RESTLESS;
    if (pursued->record->kind == DEPARTED_FILE && left && has_only_lost_a_name(taker, left))
        return VERDICT_HARMLESS;
    if (!tally->is_unfinished && !left)
        return tally->had_grant ? VERDICT_REVOKED : VERDICT_HARMLESS;
    return was_walked && is_out_of_reach(taker) && !has_left_name_outside(taker)
               ? VERDICT_REVOKED
               : VERDICT_UNREVOKED;
}

enum pursuit_verdict take_back(struct taker *taker, const struct pursued *pursued)
{
    const char *location = buffer_text(&pursued->record->location);
    const char *name = path_last_name(location);
    enum departed_kind kind = pursued->record->kind;
    /* A former root and a private folder are judged by themselves, not by the folder around them.
     */
    bool is_root = kind == DEPARTED_ROOT || kind == DEPARTED_CLOSED;
    struct span top = span_of_text(location);
    if (!is_root) /* the top of a volume keeps its slash */
        top.size = (size_t)(name - location) - (name - 1 != strchr(location, '/'));
    taker->pursued = pursued;
    taker->tally = (struct tally){0};
    int result = open_top(taker, top, is_root);
    if (result == UV_ENOENT && is_root)
        return VERDICT_UNFOUND;
    if (result == 0 && taker->named.size == 0)
        return taker->if_none_named;
    note_error(taker, result);
    if (result == 0)
        walk(taker, is_root ? "" : name);
    enum pursuit_verdict verdict = verdict_of_walk(taker, result == 0);
    struct linked *file = NULL;
    HASH_RELEASE_ALL(taker->linked, file, free);
    return verdict;
}
