#include "engine/refresh.h"

#include "engine/config/open.h"
#include "engine/config/save.h"
#include "engine/nesting.h"
#include "engine/report/command.h"

#include <assert.h>

/* The first half of a refresh, which may fail: comparing the specs, and opening new roots. */

/* What becomes of one folder. */
struct root_change {
    struct root_spec *spec; /* as resolved just now; `successor` owns it, if there is one */
    struct root *old;       /* the root that runs there, or NULL */
    struct root *successor; /* NULL if the old root goes on */
    uint64_t reached_by;    /* a bit_of() each in the spec's list, to spare most comparisons */
};

struct refresh {
    struct root_set *set;
    struct root_change *changes; /* one for each spec */
    size_t count;
    bool at_start;
    struct reach reach; /* of the workspace whose roots were last given their commands */
    struct dsh_error *error;
};

#define FOR_EACH_CHANGE(each, refresh)                                                             \
    for (struct root_change * (each) = (refresh)->changes;                                         \
         (each) < (refresh)->changes + (refresh)->count; (each)++)

/* The root that is to run in the folder, as far as is known; NULL if there is none, or it is
 * unusable. */
static struct root *usable_root(const struct root_change *change)
{
    struct root *root = change->successor ? change->successor : change->old;
    return root && !root->spec->status ? root : NULL;
}

/* The primary of an additional root's workspace; NULL for a primary, or if it is unusable. */
static const struct root *primary_of(const struct refresh *refresh, const struct root_spec *spec)
{
    if (spec->is_primary)
        return NULL;
    FOR_EACH_CHANGE (change, refresh) {
        if (span_equal(buffer_span(&change->spec->native_path), buffer_span(&spec->primary)))
            return usable_root(change);
    }
    return NULL;
}

/*
 * An additional root that names nobody goes by the principals that its primary was last seen to
 * have, so those are part of its spec. False if memory ran out.
 */
static bool borrow_principals(struct root_spec *spec, const struct root *primary)
{
    buffer_free(&spec->borrowed);
    if (primary && primary->context.policy.model == MODEL_POSIX &&
        !settings_first(&spec->effective, SETTING_POSIX | SETTING_PRINCIPAL))
        buffer_append(&spec->borrowed, primary->context.policy.revoke
                                           ? primary->context.policy.named
                                           : buffer_span(&primary->principals));
    return !spec->borrowed.failed;
}

static uint64_t bit_of(const char *primary)
{
    return UINT64_C(1) << XXH3_64bits(primary, strlen(primary)) % 64;
}

/* Takes the specs out of `specs`. False if memory ran out. */
static bool list_changes(struct refresh *refresh, struct spec_set *specs)
{
    size_t count = 0;
    for (const struct root_spec *spec = specs->specs; spec; spec = spec->next)
        count++;
    refresh->changes = calloc(count + 1, sizeof *refresh->changes);
    while (refresh->changes && specs->specs) {
        struct root_spec *spec = specs->specs;
        specs->specs = spec->next;
        spec->next = NULL;
        struct root_change *change = &refresh->changes[refresh->count++];
        change->spec = spec;
        change->old = root_set_find(refresh->set, buffer_text(&spec->path));
        for (const char *each = NULL; (each = string_list_next(&spec->reached_by, each));)
            change->reached_by |= bit_of(each);
    }
    return refresh->changes != NULL;
}

static struct opening opening_of(const struct refresh *refresh, const struct root_change *change,
                                 struct dsh_error *error)
{
    struct root_set *set = refresh->set;
    return (struct opening){set->config, change->spec,  &change->successor->context,
                            set->worker, &set->serials, error};
}

/* The entry for a path, which is made if need be. NULL if memory ran out. */
static struct root_name *name_for(struct root_set *set, const char *path)
{
    struct root_name *name = NULL;
    size_t length = strlen(path);
    HASH_FIND_STR(set->names, path, name);
    if (name || !(name = calloc(1, sizeof *name + length + 1)))
        return name;
    memcpy(name->text, path, length + 1);
    HASH_ADD_KEYPTR(hh, set->names, name->text, (unsigned)length, name);
    if (HASH_WAS_ADDED(hh, name))
        return name;
    free(name);
    return NULL;
}

/* Gives the root its name, which is the same pointer as that of every earlier root in its folder.
 */
static bool keep_name(struct root_set *set, struct root *root)
{
    const struct root_name *name = name_for(set, root->context.native_path);
    root->name = name ? name->text : NULL;
    return name && name_for(set, root->context.path);
}

/* Says which root is now found by the paths of one whose name has been kept. */
static void put_in_place_of(const struct root *named, struct root *next)
{
    name_for(named->set, named->context.native_path)->root = next;
    name_for(named->set, named->context.path)->root = next;
}

/* False if memory ran out. */
static bool add_successor(struct refresh *refresh, struct root_change *change)
{
    const struct config *config = refresh->set->config;
    struct root *root = change->successor = root_new(refresh->set, change->spec);
    if (!root)
        return false;
    struct opening opening = opening_of(refresh, change, NULL);
    open_context(&opening);
    return config->state.size == 0 || config->no_cache ||
           cache_locate(&root->cache, buffer_text(&config->state), root->context.path);
}

/*
 * Gives a successor to each folder whose spec differs from its root's. A root that was refused when
 * it was opened has that in its spec, and so is tried again. False if memory ran out.
 */
static bool add_successors(struct refresh *refresh)
{
    FOR_EACH_CHANGE (change, refresh) {
        if (!borrow_principals(change->spec, primary_of(refresh, change->spec)))
            return false;
    }
    FOR_EACH_CHANGE (change, refresh) {
        const struct root *old = change->old;
        bool goes_on = old && spec_hash(old->spec, old->context.policy.model) ==
                                  spec_hash(change->spec, old->context.policy.model);
        if (!goes_on && !add_successor(refresh, change))
            return false;
    }
    return true;
}

/* Gives a root the command lines for its remedies. False if memory ran out. */
static bool set_commands(struct refresh *refresh, struct root *root, const struct root_spec *spec)
{
    const char *primary = buffer_text(&spec->primary);
    struct reach *reach = &refresh->reach;
    if (!reach->primary || strcmp(reach->primary, primary) != 0) {
        reach_start(reach, primary);
        uint64_t bit = bit_of(primary);
        FOR_EACH_CHANGE (change, refresh) {
            if (!(change->reached_by & bit) || !string_list_has(&change->spec->reached_by, primary))
                continue;
            const struct root *reached = usable_root(change);
            reach_add(reach, change->spec, reached ? &reached->context.policy : NULL);
        }
    }
    return reporter_set_commands(&root->reporter, refresh->set->config, spec, reach);
}

/* Words the refusal of a root that has no grant, and on which dsh's own would fail. */
static enum dsh_status refuse_where_dsh_fails(struct root *root, unsigned flags,
                                              struct dsh_error *error)
{
    enum {
        LONGEST_COMMAND = 300 /* one that was cut short to fit could name another folder */
    };
    struct dsh_event *cure = reporter_describe(
        &root->reporter, &(struct facts){.type = DSH_EVENT_WAITING, .flags = flags});
    if (!cure)
        return fail_to_start(error, UV_ENOMEM);
    enum dsh_status status =
        fail_with(error, DSH_BAD_ROOT, TR("%q: %s %s %s", "%q：%s%s %s"), root->context.native_path,
                  cure->message, cure->advice,
                  strlen(cure->remedy) <= LONGEST_COMMAND
                      ? cure->remedy
                      : TR("add --grant --low-integrity", "请加上 --grant --low-integrity"));
    free(cure);
    return status;
}

/* The steps of opening that follow the volume's. */
static enum dsh_status finish_opening(struct refresh *refresh, const struct root_change *change,
                                      struct dsh_error *error)
{
    struct root *root = change->successor;
    const struct root *primary = primary_of(refresh, change->spec);
    struct opening opening = opening_of(refresh, change, error);
    if (!borrow_principals(change->spec, primary)) /* the primary may have been read since */
        return fail_to_start(error, UV_ENOMEM);
    enum dsh_status status = open_policy(&opening, primary ? &primary->context.policy : NULL);
    if (status != DSH_OK)
        return status;
    if (!set_commands(refresh, root, change->spec))
        return fail_to_start(error, UV_ENOMEM);

    struct snapshot snapshot;
    const struct root *old = change->old;
    status = open_check_root(&opening, old && root_is_lost(old) ? old->owner : "", &snapshot);
    const struct plan *plan = snapshot.recalled.plan;
    if (plan && !root_observe(root, plan->owner, buffer_span(&plan->heritage)))
        return fail_to_start(error, UV_ENOMEM);
    if (status != DSH_OK && change->spec->was_named && plan && plan->no_principal &&
        (plan->flags & ROOT_LACKS_WRITE_OWNER))
        return refuse_where_dsh_fails(root, plan->flags, error);
    return status;
}

static enum dsh_status start_opening(struct refresh *refresh, const struct root_change *change,
                                     struct dsh_error *error)
{
    struct opening opening = opening_of(refresh, change, error);
    return open_volume(&opening);
}

typedef enum dsh_status opening_step(struct refresh *refresh, const struct root_change *change,
                                     struct dsh_error *error);

/* A refusal fails the refresh only if the root has just been named. Any other root gets a status.
 */
static enum dsh_status take_step(struct refresh *refresh, const struct root_change *change,
                                 opening_step *step)
{
    struct root_spec *spec = change->spec;
    struct dsh_error error;
    if (!change->successor)
        return DSH_OK;
    enum dsh_status status =
        spec->status ? fail_with(&error, DSH_BAD_ROOT, "%s", buffer_text(&spec->problem))
                     : step(refresh, change, &error);
    if (status == DSH_OK)
        return DSH_OK;
    if (spec->was_named || status == DSH_FAILED)
        return fail_with(refresh->error, status, "%s", error.message);
    if (!spec->status)
        spec_refuse(spec, "refused", error.message);
    if (change->successor->state == ROOT_NEW)
        root_refuse(change->successor);
    return DSH_OK;
}

/* A setting for one ACL model is a mistake unless some root has that model. */
static enum dsh_status check_models(const struct refresh *refresh)
{
    const struct scan_context *first = NULL;
    FOR_EACH_CHANGE (change, refresh) {
        const struct root *root = usable_root(change);
        if (root && first && root->context.policy.model != first->policy.model)
            return DSH_OK;
        if (root && !first)
            first = &root->context;
    }
    return first ? open_check_model(refresh->set->config, first, refresh->error) : DSH_OK;
}

static enum dsh_status save_successors(const struct refresh *refresh, bool primaries)
{
    enum dsh_status status = DSH_OK;
    FOR_EACH_CHANGE (change, refresh) {
        if (status == DSH_OK && change->successor && !change->spec->status &&
            change->spec->is_primary == primaries)
            status = save_settings(refresh->set->config, change->spec,
                                   &change->successor->context.policy, refresh->error);
    }
    return status;
}

static enum dsh_status open_successors(struct refresh *refresh)
{
    enum dsh_status status = DSH_OK;
    FOR_EACH_CHANGE (change, refresh) {
        if (status == DSH_OK)
            status = take_step(refresh, change, start_opening);
    }
    if (status == DSH_OK && refresh->at_start)
        status = check_models(refresh);
    /* Primaries come first, since an additional root may go by what was found on its primary. */
    FOR_EACH_CHANGE (change, refresh) {
        if (status == DSH_OK && change->spec->is_primary)
            status = take_step(refresh, change, finish_opening);
    }
    FOR_EACH_CHANGE (change, refresh) {
        if (status == DSH_OK && !change->spec->is_primary)
            status = take_step(refresh, change, finish_opening);
    }
    /*
     * A running watch takes up each file as it is saved. A primary's rules reach into its
     * additional roots, so the exclusions of those must be there first.
     */
    if (status == DSH_OK)
        status = save_successors(refresh, false);
    return status == DSH_OK ? save_successors(refresh, true) : status;
}

/*
 * An object that was excluded and then renamed stays excluded in a successor that still has its
 * exclusion, and a trusted one in any that grants. An unusable successor may not know its
 * exclusions, and keeps every mark for the next. False if memory ran out.
 */
static bool hand_over_marks(struct root *old, struct root *successor)
{
    struct scan_context *context = &successor->context;
    return marks_copy_excluded(&context->marks, &old->context.marks,
                               successor->spec->status ? NULL : &context->exclusions,
                               successor->spec->status || !context->policy.revoke);
}

/* The old root may have met objects that are not saved yet. False if memory ran out. */
static bool load_followed(const struct root_change *change)
{
    struct followed *followed = &change->successor->context.followed;
    struct buffer records = {0};
    if (change->old)
        followed_list(&change->old->context.followed, followed->rules, &records);
    bool intact =
        followed_load(followed, &records) && followed_load(followed, &change->spec->saved.objects);
    buffer_free(&records);
    return intact;
}

/* The last allocations, after which a refresh cannot fail. False if memory ran out. */
static bool prepare_changes(struct refresh *refresh)
{
    bool intact = true;
    FOR_EACH_CHANGE (change, refresh) {
        if (change->successor)
            intact = intact && keep_name(refresh->set, change->successor) &&
                     load_followed(change) &&
                     (!change->old || hand_over_marks(change->old, change->successor));
        else if (usable_root(change)) /* the other roots of its workspace may have changed */
            intact = intact && set_commands(refresh, change->old, change->spec);
    }
    return intact;
}

/* The second half of a refresh: starting and retiring roots. */

/* Whoever waits for the old root waits for the new one. */
static void hand_over_waiters(struct root *old, struct root *successor)
{
    struct barrier *barrier = NULL;
    struct barrier *next = NULL;
    DL_FOREACH_SAFE (old->tree.pending.barriers.list, barrier, next) {
        if (barrier->kind != BARRIER_SYNC)
            continue;
        barriers_remove(barrier);
        barrier->armed = false;
        barriers_add(&successor->tree.pending.barriers, barrier);
    }
}

static void retire(struct root_set *set, struct root *old, struct root *successor)
{
    nesting_leave(set->first, old);
    put_in_place_of(old, successor);
    LL_DELETE(set->first, old);
    LL_PREPEND(set->retired, old);
    root_retire(old);
}

static void start_successor(const struct refresh *refresh, struct root *old, struct root *root)
{
    root_wake(root);
    if (!root->spec->status)
        root_start(root);
    if (!refresh->at_start)
        root_take_changes(root); /* a watcher must be drained before it is first armed */
    if (old && root->spec->status)
        memcpy(root->owner, old->owner, sizeof root->owner);
    if (old) {
        root->repairs.count = old->repairs.count;
        root->repairs.count_at_sync = old->repairs.count_at_sync;
        hand_over_waiters(old, root);
        retire(refresh->set, old, root);
    }
    if (!refresh->at_start)
        reporter_post(&root->reporter, &(struct facts){.type = DSH_EVENT_ROOT_ADDED});
    reporter_announce(&root->reporter, root->spec, &root->context, refresh->set->worker);
}

/* A root that is unusable for the same reason as before goes on, so that this is said only once. */
static bool is_replaced(const struct root_change *change)
{
    const char *before = change->old ? change->old->spec->status : NULL;
    const char *now = change->spec->status;
    return change->successor && !(before && now && strcmp(before, now) == 0);
}

static void apply_changes(struct refresh *refresh)
{
    struct root_set *set = refresh->set;
    /* All new roots join the set first, since every event carries the state of the whole set. */
    FOR_EACH_CHANGE (change, refresh) {
        assert(change->old || change->successor);
        if (is_replaced(change))
            LL_APPEND(set->first, change->successor);
        if (!change->old)
            put_in_place_of(change->successor, change->successor);
    }
    event_queue_set_state(set->events, least_state_of(set));
    FOR_EACH_CHANGE (change, refresh) {
        if (is_replaced(change)) {
            start_successor(refresh, change->old, change->successor);
            *change = (struct root_change){.old = change->successor}; /* it owns nothing any more */
        }
        change->old->is_wanted = true;
    }
    struct root *root = NULL;
    struct root *next = NULL;
    LL_FOREACH_SAFE (set->first, root, next) {
        if (root->is_wanted) {
            root->is_wanted = false;
            continue;
        }
        retire(set, root, NULL);
        reporter_post(&root->reporter, &(struct facts){.type = DSH_EVENT_ROOT_REMOVED});
    }
    nesting_update(set->first);
}

enum dsh_status refresh_roots(struct root_set *set, struct spec_set *specs, bool at_start,
                              struct dsh_error *error)
{
    struct refresh refresh = {.set = set, .at_start = at_start, .error = error};
    enum dsh_status status = list_changes(&refresh, specs) && add_successors(&refresh)
                                 ? open_successors(&refresh)
                                 : fail_to_start(error, UV_ENOMEM);
    if (status == DSH_OK && !prepare_changes(&refresh))
        status = fail_to_start(error, UV_ENOMEM);
    if (status == DSH_OK)
        apply_changes(&refresh);
    for (size_t i = 0; i < refresh.count; i++) {
        if (refresh.changes[i].successor)
            root_free(refresh.changes[i].successor);
        else
            spec_free(refresh.changes[i].spec);
    }
    free(refresh.changes);
    reach_free(&refresh.reach);
    return status;
}
