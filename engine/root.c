#include "engine/root.h"

#include "base/error.h"
#include "base/path.h"
#include "engine/changes.h"
#include "engine/config/open.h"
#include "engine/config/save.h"
#include "engine/control/others.h"
#include "engine/leaving.h"
#include "engine/logging.h"
#include "engine/merge.h"
#include "engine/remembered.h"
#include "engine/scan/timing.h"
#include "engine/scan/walk.h"
#include "engine/tree/narrow.h"
#include "policy/acl/posix_plan.h"
#include "store/cache_pruning.h"

#include <assert.h>
#include <stdio.h>

enum {
    /* A barrier's rounds: enough to follow a rename of a rename, and few enough to end amid churn.
     */
    MOST_ROUNDS = 4,
};

/* States. */

static bool is_working(enum root_state state)
{
    return state >= ROOT_STARTING && state <= ROOT_FAILED;
}

static bool is_ready(enum root_state state)
{
    return state >= ROOT_VERIFYING && state <= ROOT_VERIFIED;
}

/* The arrows of the diagram in root.h. */
static bool can_go(enum root_state from, enum root_state to)
{
    switch (to) {
    case ROOT_STARTING:
        return from == ROOT_NEW || from == ROOT_WAITING || from == ROOT_FAILED || from == ROOT_LOST;
    case ROOT_RESUMING:
    case ROOT_UNUSABLE:
        return from == ROOT_NEW;
    case ROOT_VERIFYING:
        return from == ROOT_RESUMING;
    case ROOT_READY:
        return from == ROOT_STARTING || from == ROOT_VERIFIED;
    case ROOT_VERIFIED:
        return from == ROOT_READY || from == ROOT_VERIFYING;
    case ROOT_WAITING:
    case ROOT_FAILED:
        return is_working(from) && from != to;
    case ROOT_JUST_LOST:
        return is_working(from) || from == ROOT_NEW;
    case ROOT_LOST:
        return from == ROOT_JUST_LOST;
    default:
        return to == ROOT_RETIRED;
    }
}

enum dsh_state root_public_state(const struct root *root)
{
    if (root_is_lost(root))
        return DSH_STATE_LOST;
    if (root->state == ROOT_WAITING || root->state == ROOT_FAILED)
        return root->state == ROOT_WAITING ? DSH_STATE_WAITING : DSH_STATE_FAILED;
    if (root->state == ROOT_VERIFIED)
        return DSH_STATE_VERIFIED;
    return is_ready(root->state) ? DSH_STATE_READY : DSH_STATE_STARTING;
}

enum dsh_state least_state_of(const struct root_set *set)
{
    enum dsh_state least = DSH_STATE_VERIFIED;
    for (const struct root *root = set->first; root; root = root->next) {
        bool will_go_on = root->state == ROOT_FAILED && root_is_watching(root);
        enum dsh_state state = will_go_on ? DSH_STATE_STARTING : root_public_state(root);
        least = state < least ? state : least;
    }
    return least;
}

struct root *root_set_find_prefix(const struct root_set *set, const char *path, size_t length)
{
    struct root_name *name = NULL;
    HASH_FIND(hh, set->names, path, (unsigned)length, name);
    return name ? name->root : NULL;
}

struct root *root_set_find(const struct root_set *set, const char *path)
{
    return root_set_find_prefix(set, path, strlen(path));
}

void root_wake(struct root *root)
{
    if (!root->prev_awake && root->state != ROOT_RETIRED)
        DL_APPEND2(root->set->awake, root, prev_awake, next_awake);
}

void root_rest(struct root *root)
{
    if (root->prev_awake)
        DL_DELETE2(root->set->awake, root, prev_awake, next_awake);
    root->prev_awake = NULL;
}

static void post(struct root *root, enum dsh_event_type type, unsigned flags)
{
    reporter_post(&root->reporter, &(struct facts){.type = type, .flags = flags});
}

/* The one place where the state changes. The caller then tells the host, if it is to be told. */
static void set_state(struct root *root, enum root_state state)
{
    (void)can_go; /* which only the assertion uses */
    assert(can_go(root->state, state));
    root->state = state;
    root->context.cancelled = root_is_lost(root);
    root->tree.links.passes_folders_over =
        state == ROOT_RESUMING && !root_is_watching(root) && !root_is_quick(root);
    if (state == ROOT_RESUMING || state == ROOT_VERIFIED || root_is_lost(root))
        root->cache.is_unverified = state == ROOT_RESUMING;
    if (root_is_lost(root)) {
        remembered_store_unfinished(root);
        tree_clear(&root->tree);
        inventory_clear(&root->inventory);
    }
    if (state != ROOT_UNUSABLE) /* such a root is not in the set yet */
        event_queue_set_state(root->set->events, least_state_of(root->set));
}

/* Barriers. */

static void finish_barrier(struct root *root, struct barrier *barrier, enum dsh_status status,
                           const char *problem)
{
    barriers_remove(barrier);
    if (barrier->kind == BARRIER_SYNC && status == DSH_OK && !barrier->path)
        root->repairs.count_at_sync = root->repairs.count;
    barrier->finished = true;
    barrier->status = status;
    barrier->problem = problem;
    if (barrier->kind != BARRIER_SYNC)
        free(barrier);
}

static void abandon_barriers(struct root *root, enum dsh_status status, const char *problem)
{
    struct barrier *barrier = NULL;
    struct barrier *next = NULL;
    DL_FOREACH_SAFE (root->tree.pending.barriers.list, barrier, next)
        finish_barrier(root, barrier, status, problem);
}

void root_add_sync(struct root *root, struct barrier *barrier)
{
    assert(barrier->kind == BARRIER_SYNC);
    root_wake(root);
    root->tree.must_check_place |= root_is_lost(root); /* it may be back */
    barrier->is_narrow =
        barrier->path && *barrier->path && root_is_watching(root) && is_ready(root->state);
    barriers_add(&root->tree.pending.barriers, barrier);
}

/* A watch's syncs do not wait for the verification. A single run's do. */
static void start_verifying(struct root *root, uint64_t epoch)
{
    struct tree *tree = &root->tree;
    pending_add(&tree->pending, tree->index.top,
                (struct request){root_is_watching(root) ? SCAN_VERIFY : SCAN_DEEP,
                                 .priority = PRIORITY_BACKGROUND,
                                 .epoch = root_is_watching(root) ? BACKGROUND_EPOCH : epoch});
    if (root_is_watching(root)) {
        /* The request may have joined one that was queued, and then holds nothing of its own. */
        tree->pending.barriers.had_background = true;
        return;
    }
    links_release_held(&tree->links, epoch);
    tree_add_barrier(tree, BARRIER_VERIFIED);
}

/* Some of a watch's verification may have joined an event's work, so a barrier follows its end. */
static void follow_verification(struct tree *tree)
{
    struct barriers *barriers = &tree->pending.barriers;
    if (!barriers->had_background || barriers->background_holds > 0 ||
        barriers_include(barriers, BARRIER_VERIFIED))
        return;
    barriers->had_background = false;
    links_release_held(&tree->links, barriers->epoch);
    tree_add_barrier(tree, BARRIER_VERIFIED);
}

static void become_ready(struct root *root, uint64_t epoch)
{
    tell_of_temp_inside(&root->tree, root->set->worker);
    set_state(root, root->state == ROOT_RESUMING ? ROOT_VERIFYING : ROOT_READY);
    post(root, DSH_EVENT_READY, 0);
    if (root->state == ROOT_VERIFYING && !root_is_quick(root))
        start_verifying(root, epoch);
}

static bool has_identities_to_save(const struct root *root)
{
    return *root->identity && root->context.followed.has_news;
}

static void root_save_identities(struct root *root)
{
    struct followed *followed = &root->context.followed;
    if (!has_identities_to_save(root))
        return;
    followed->has_news = false;
    int result = save_identities(root->set->config, root->spec, root->identity, followed);
    root->next_identity_save = scan_now(&root->context) + SECOND;
    if (result == 0)
        return;
    reporter_post(
        &root->reporter,
        &(struct facts){
            .type = DSH_EVENT_WARNING,
            .message =
                TR("The state directory could not be written, so a later run "
                   "may not follow a saved rule through a rename.",
                   "无法写入状态目录，因此文件或文件夹改名后，已保存的规则可能不再对它生效。"),
            .detail = error_text(result)});
    *root->identity = '\0'; /* so that this is said only once */
}

/* Only a save makes the state directory grow, so a run that has saved nothing is spared this. */
static void prune_caches(const struct root *root)
{
    struct root_set *set = root->set;
    if (scan_now(&root->context) < set->next_pruning)
        return;
    set->next_pruning = scan_now(&root->context) + SECOND * 24 * 60 * 60;
    cache_prune(buffer_text(&set->config->state));
}

void root_save_cache(struct root *root)
{
    root_save_identities(root);
    leaving_stop(root);
    if (leaving_lets_forget(root)) {
        cache_remove(&root->cache);
    } else if (is_ready(root->state) && !root->context.out_of_memory &&
               leaving_lets_save_index(root)) {
        if (cache_save(&root->cache, &root->tree))
            prune_caches(root);
        leaving_save_base(root);
    }
}

/* The last root to be read in full speaks for all, since a rule need match in only one. */
static void warn_of_idle_rules(struct root *root)
{
    const struct config *config = root->set->config;
    for (const struct root *other = root->set->first; other; other = other->next) {
        if (other != root && is_working(other->state) && other->state != ROOT_VERIFIED &&
            other->state != ROOT_WAITING)
            return;
    }
    for (size_t i = 0; i < config->rule_count && !root->tree.pending.never_lists; i++) {
        if (!atomic_exchange(&config->rules[i].has_matched, true))
            reporter_warn_of_idle_rule(&root->reporter, &config->rules[i]);
    }
}

static void become_verified(struct root *root)
{
    const struct policy *policy = &root->context.policy;
    if (root_is_watching(root))
        root_save_cache(root); /* a watch may never be stopped in good order */
    if (policy->revoke && policy->model == MODEL_NT && root->repairs.count > 0)
        post(root, DSH_EVENT_REVOKED, 0);
    if (root->set->config->mode == DSH_REVOKE)
        remembered_forget_revoked(root);
    if (root->set->config->mode == DSH_REVOKE && root->context.backend->waker)
        others_look_beneath(root);
    warn_of_idle_rules(root);
    set_state(root, ROOT_VERIFIED);
    post(root, DSH_EVENT_VERIFIED, 0);
}

/* `verified` is told for each BARRIER_VERIFIED, so once for each overflow; but not while a
 * warm watch's verification goes on. */
static void reach_milestone(struct root *root, const struct barrier *barrier)
{
    bool has_read_all = barrier->kind == BARRIER_VERIFIED
                            ? !root->tree.pending.barriers.had_background
                            : root->state == ROOT_STARTING;
    if (!is_ready(root->state))
        become_ready(root, barrier->epoch);
    if (has_read_all && root->state == ROOT_VERIFIED)
        set_state(root, ROOT_READY);
    if (has_read_all)
        become_verified(root);
    for (const struct barrier *later = barrier->next; later; later = later->next) {
        if (later->kind == BARRIER_VERIFIED && root->state == ROOT_VERIFIED)
            set_state(root, ROOT_READY); /* a further overflow's rescan is under way */
    }
}

static void reach_barrier(struct root *root, struct barrier *barrier)
{
    if (root->state == ROOT_WAITING) {
        finish_barrier(root, barrier, DSH_BAD_ROOT,
                       TR("it grants nobody yet", "它尚未向任何智能体授权"));
        return;
    }
    if (barrier->kind != BARRIER_SETTLE)
        tree_tell_cleared(&root->tree);
    if (barrier->kind == BARRIER_READY || barrier->kind == BARRIER_VERIFIED)
        reach_milestone(root, barrier);
    if (barrier->path)
        barrier->answer = answer_for_path(&root->tree, root->set->worker, barrier->path);
    if (barrier->path && !barrier->answer)
        finish_barrier(root, barrier, DSH_FAILED, "out of memory");
    else
        finish_barrier(root, barrier, DSH_OK, "");
}

static void arm_barrier(struct tree *tree, struct barrier *barrier)
{
    if (barrier->kind == BARRIER_SYNC && !barrier->is_narrow)
        polling_catch_up(tree);
    if (barrier->path)
        barrier->path_depth = request_path(tree, barrier->path, 0);
    barriers_arm(&tree->pending.barriers, barrier);
}

/* Arms the barrier again if its work has lost an object, or its path is a program to insist on. */
static bool begin_further_round(struct tree *tree, struct barrier *barrier)
{
    if (!barrier->disturbed || barrier->rounds >= MOST_ROUNDS) {
        if (!barrier->path || barrier->has_insisted || !request_program(tree, barrier->path))
            return false;
        barrier->has_insisted = true;
    }
    barriers_arm(&tree->pending.barriers, barrier);
    return true;
}

/* A barrier whose work is done may call for more, which it then waits for too. */
static void request_last_work(struct root *root, struct barrier *barrier)
{
    struct tree *tree = &root->tree;
    struct barriers *barriers = &tree->pending.barriers;
    /* Where no directory is listed, a path is found one name at a time. */
    if (barrier->path && tree->pending.never_lists &&
        indexed_depth(tree, barrier->path) > barrier->path_depth) {
        barrier->path_depth = request_path(tree, barrier->path, barrier->path_depth + 1);
        barriers_arm(barriers, barrier);
    }
    while (barrier->holds == 0 && begin_further_round(tree, barrier))
        continue;
    if (barrier->holds == 0)
        tree_settle(tree, barrier->epoch);
    if (barrier->holds == 0 && barrier->kind == BARRIER_READY && root->context.policy.revoke &&
        !root_is_watching(root) && !root->context.dry_run)
        polling_after_revoke(&root->polling, tree, root->repairs.count, barrier->epoch);
    if (barrier->holds == 0)
        leaving_gather(root, barrier);
}

/* For a barrier that has nothing more to wait for. Returns whether it was reached. */
static bool reach_if_in_place(struct root *root, struct barrier *barrier)
{
    struct volume *volume = root->context.volume;
    if (root->context.out_of_memory)
        return false;
    /* Work under a root that has moved finds nothing to do, which must not pass for success. */
    root->tree.must_check_place = !volume->ops->in_place(volume);
    if (!root->tree.must_check_place)
        reach_barrier(root, barrier);
    return !root->tree.must_check_place;
}

/* Returns whether the barrier was reached, so that the next may be looked at. */
static bool advance_barrier(struct root *root, struct barrier *barrier)
{
    if (barrier->holds == 0)
        request_last_work(root, barrier);
    return barrier->holds == 0 && !leaving_holds_back(root, barrier) &&
           reach_if_in_place(root, barrier);
}

/* Unlike the others, it does not wait for the barriers before it. */
static void advance_narrow_barrier(struct root *root, struct barrier *barrier)
{
    do {
        if (narrow_must_wait(&root->tree, barrier))
            return;
    } while (begin_further_round(&root->tree, barrier));
    (void)reach_if_in_place(root, barrier);
}

/* Returns the oldest barrier, or NULL. */
static struct barrier *arm_new_barriers(struct tree *tree)
{
    struct barriers *barriers = &tree->pending.barriers;
    follow_verification(tree);
    if (!barriers->list && tree_is_unsettled(tree))
        tree_add_barrier(tree, BARRIER_SETTLE);
    for (struct barrier *barrier = barriers->list; barrier; barrier = barrier->next) {
        if (!barrier->armed)
            arm_barrier(tree, barrier);
    }
    return barriers->list;
}

static void advance_barriers(struct root *root)
{
    if (root_is_lost(root)) {
        abandon_barriers(root, DSH_BAD_ROOT,
                         root->state == ROOT_UNUSABLE
                             ? TR("it is not available", "它当前不可用")
                             : TR("it was removed or replaced", "它已被删除或替换"));
        return;
    }
    for (struct barrier *each = arm_new_barriers(&root->tree), *next = NULL; each; each = next) {
        next = each->next;
        if (each->is_narrow && !root->tree.must_check_place)
            advance_narrow_barrier(root, each);
    }
    for (struct barrier *first; (first = arm_new_barriers(&root->tree));) {
        if (!advance_barrier(root, first))
            break;
    }
    if (!root->context.out_of_memory)
        return;
    if (root->state != ROOT_FAILED) {
        set_state(root, ROOT_FAILED);
        post(root, DSH_EVENT_FAILED, 0);
    }
    abandon_barriers(root, DSH_FAILED, "out of memory");
}

/* Starting, losing and regaining the root. */

struct root *root_new(struct root_set *set, struct root_spec *spec)
{
    struct root *root = calloc(1, sizeof *root);
    if (!root || scan_context_init(&root->context) < 0) {
        free(root);
        return NULL;
    }
    root->set = set;
    root->spec = spec;
    root->reporter = (struct reporter){.events = set->events, .context = &root->context};
    tree_init(&root->tree, &root->context, &root->reporter);
    return root;
}

/* Returns 0 or a libuv error code, and then the state is as it was. */
static int start(struct root *root)
{
    struct scan_context *context = &root->context;
    struct tree *tree = &root->tree;
    assert(context->volume && tree->pending.jobs == 0);
    context->out_of_memory = false;
    context->began = context->volume->ops->clock(context->volume).earliest;
    tree->departures.blind.has_new_folder = true;
    context->takes_inventory = root->cache.path.size > 0;
    context->followed.has_news =
        root->set->config->state.size > 0 && folder_identity(context->path, root->identity);
    int result = mark_excluded_paths(context);
    if (result == 0)
        result = logging_prepare(root);
    if (result == 0 && root_is_watching(root))
        result = context->backend->open_watcher(context->backend->context, context->path,
                                                &context->watcher);
    if (result < 0 || !index_add(&tree->index, NULL, ""))
        return result < 0 ? result : UV_ENOMEM;
    bool is_warm = root->state == ROOT_NEW && !context->policy.revoke &&
                   cache_restore(&root->cache, tree, root->set->worker);
    if (!is_warm)
        pending_add(&tree->pending, tree->index.top,
                    pending_request(&tree->pending, PRIORITY_BACKGROUND, SCAN_DEEP));
    links_begin_search(&tree->links, tree->pending.barriers.epoch);
    tree_add_barrier(tree, BARRIER_READY);
    set_state(root, is_warm ? ROOT_RESUMING : ROOT_STARTING);
    logging_start(root);
    return 0;
}

void root_start(struct root *root)
{
    /* On Windows no stamp tells of a revoke, so its index must give no grant a warm start. */
    root->cache.spec =
        spec_hash(root->spec, root->context.policy.model) + root->context.policy.revoke;
    if (start(root) < 0)
        set_state(root, ROOT_JUST_LOST);
}

void root_refuse(struct root *root)
{
    set_state(root, ROOT_UNUSABLE);
    scan_context_close(&root->context);
}

void root_report_loss(struct root *root)
{
    if (root->state != ROOT_JUST_LOST)
        return;
    set_state(root, ROOT_LOST);
    post(root, DSH_EVENT_ROOT_LOST, 0);
}

bool root_observe(struct root *root, const char *owner, struct span heritage)
{
    if (*owner)
        (void)snprintf(root->owner, sizeof root->owner, "%s", owner);
    struct span principals = root->context.policy.model == MODEL_POSIX && heritage.size > 0
                                 ? posix_heritage_view(heritage).principals
                                 : (struct span){0};
    if (!span_equal(principals, buffer_span(&root->principals))) {
        buffer_free(&root->principals);
        buffer_append(&root->principals, principals);
        root->principals_changed = true;
    }
    return reporter_follow_root(&root->reporter, heritage) &&
           departures_follow_root(&root->tree.departures, heritage) && !root->principals.failed;
}

static void try_to_regain(struct root *root)
{
    struct scan_context *context = &root->context;
    const struct backend *backend = context->backend;
    struct snapshot snapshot;
    bool is_back = backend->open_volume(backend->context, context->path, &context->volume) == 0 &&
                   !context->volume->unfit && context->volume->model == context->policy.model &&
                   snapshot_of_root(root->set->worker, context, &snapshot) == 0 &&
                   strcmp(snapshot.recalled.plan->owner, root->owner) == 0 &&
                   root_may_be_taken_on_trust(root->set->worker, context, &snapshot);
    if (is_back && start(root) == 0)
        root_take_changes(root); /* a watcher must be drained before it is first armed */
    else
        scan_context_close(context);
}

static void check_place(struct root *root)
{
    struct scan_context *context = &root->context;
    bool must_check_place = root->tree.must_check_place;
    root->tree.must_check_place = false;
    if (must_check_place && is_working(root->state) &&
        !context->volume->ops->in_place(context->volume)) {
        set_state(root, ROOT_JUST_LOST);
        if (root->spec->is_primary)
            root_report_loss(root);
    }
    if (!root_is_lost(root) || root->tree.pending.jobs > 0)
        return;
    scan_context_close(context);
    if (must_check_place && root_is_watching(root) && root->state == ROOT_LOST)
        try_to_regain(root);
}

void root_retire(struct root *root)
{
    root_save_cache(root);
    for (struct barrier *barrier = root->tree.pending.barriers.list; barrier;
         barrier = barrier->next)
        barrier->root_was_removed = true;
    abandon_barriers(root, DSH_BAD_ROOT, TR("it was taken out of the engine", "它已不再被监视"));
    set_state(root, ROOT_RETIRED);
    root_rest(root);
}

void root_close(struct root *root)
{
    assert(root->tree.pending.jobs == 0);
    root->context.cancelled = true;
    abandon_barriers(root, DSH_STOPPED, TR("the engine has stopped", "引擎已停止"));
    (void)logging_let_go(root);
    /* Closing the watcher ends all its watches at once, which is far quicker than one by one. */
    scan_context_close(&root->context);
    tree_clear(&root->tree);
}

void root_free(struct root *root)
{
    root_close(root);
    scan_context_destroy(&root->context);
    reporter_release(&root->reporter);
    repairs_release(&root->repairs);
    buffer_free(&root->tree.departures.principals);
    buffer_free(&root->cache.path);
    inventory_clear(&root->inventory);
    buffer_free(&root->principals);
    spec_free(root->spec);
    free(root);
}

/* One step of the loop. */

void root_take_changes(struct root *root)
{
    if (!changes_take(&root->tree))
        return;
    if (root->state == ROOT_VERIFIED)
        set_state(root, ROOT_READY);
    post(root, DSH_EVENT_OVERFLOW, 0);
    root->tree.departures.has_missed_some = true;
    changes_recover(&root->tree);
}

static void report_repair(struct root *root, const char *directory,
                          const struct entry_result *entry)
{
    if (!entry || !entry->outcome.repaired)
        return;
    struct buffer path = {0};
    buffer_append_text(&path, directory);
    path_append(&path, entry->name);
    struct facts facts = {.type = DSH_EVENT_REPAIRED, .path = buffer_text(&path)};
    repairs_remember(&root->repairs, facts.path, root->set->repaired);
    if (root->set->config->report_repairs)
        event_queue_post(root->set->events,
                         path.failed ? NULL : reporter_describe(&root->reporter, &facts));
    buffer_free(&path);
}

/* What was written is told even if the job was cancelled, or its directory has been forgotten. */
static void report_repairs(struct root *root, const struct job *job)
{
    root->repairs.count += job->repaired;
    root->set->repaired += job->repaired;
    root->set->labelled_executables += job->labelled_executables;
    if (job->repaired == 0 || !root->context.notes_repairs)
        return;
    if (job->kind == JOB_LINKED_FILE) {
        for (const struct entry_result *file = job->links.out.files; file; file = file->next)
            report_repair(root, "", file);
        return;
    }
    const char *path = buffer_text(&job->directory.in.path);
    report_repair(root, path, job->directory.out.self);
    for (const struct entry_result *entry = job->directory.out.entries; entry; entry = entry->next)
        report_repair(root, path, entry);
}

/* A watch follows the root's own ACL, which may lose its last principal or get its first. */
static void follow_top(struct root *root, const struct directory_output *out)
{
    const struct policy *policy = &root->context.policy;
    if (!out->self || out->self->outcome.kind == RESULT_GONE || out->postponed)
        return;
    scan_allocated(&root->context,
                   root_observe(root, out->self->outcome.owner, buffer_span(&out->heritage)));
    if (out->first_grant && policy->model == MODEL_POSIX && !policy->revoke)
        post(root, DSH_EVENT_FIRST_GRANT, 0);
    if (root->state == ROOT_FAILED || out->no_principal == (root->state == ROOT_WAITING))
        return;
    set_state(root, out->no_principal ? ROOT_WAITING : ROOT_STARTING);
    if (out->no_principal)
        post(root, DSH_EVENT_WAITING, out->self->outcome.flags);
    else
        tree_add_barrier(&root->tree, BARRIER_READY);
}

static void tell_of_copying_up(struct root *root)
{
    if (!root->context.copies_up || root->has_told_of_copying_up)
        return;
    root->has_told_of_copying_up = true;
    post(root, DSH_EVENT_WARNING, FINDING_IN_LOWER_LAYER);
}

void root_finish_job(struct root *root, struct job *job)
{
    struct directory *directory = job->origin.directory;
    tell_of_copying_up(root);
    report_repairs(root, job);
    logging_take_job(root, job);
    if (job->kind == JOB_DIRECTORY)
        leaving_follow_job(root, job);
    if (job->kind == JOB_PURSUIT) {
        departures_merge(&root->tree.departures, job);
    } else if (!root->context.cancelled) {
        if (directory && !directory->parent)
            follow_top(root, &job->directory.out);
        merge_job(&root->tree, job);
    } else if (directory) {
        directory->listing.ctime = 0; /* so that a saved index does not vouch for its stamps */
    } else if (job->origin.group) {
        links_merge(&root->tree.links, job);
    }
    pending_finish(&root->tree.pending, job);
}

/* Some work was dropped, and nothing says which, so all is read again as after an overflow. */
static void recover_from_failure(struct root *root)
{
    root->context.out_of_memory = false;
    set_state(root, ROOT_STARTING);
    changes_recover(&root->tree);
}

uint64_t root_advance(struct root *root)
{
    struct tree *tree = &root->tree;
    if (polling_advance(&root->polling, tree) && root->state == ROOT_FAILED)
        recover_from_failure(root);
    if (is_ready(root->state))
        tree_sweep_marks(tree);
    do {
        check_place(root);
        pending_advance(&tree->pending);
        advance_barriers(root);
    } while (tree->must_check_place);

    bool awaits_change =
        root->state == ROOT_FAILED || root->state == ROOT_JUST_LOST || root->state == ROOT_LOST;
    uint64_t poll = polling_plan(&root->polling, tree, root_is_watching(root) && awaits_change);
    uint64_t due = pending_next_due(&tree->pending);
    uint64_t rest_ends = leaving_advance(root);
    due = rest_ends < due ? rest_ends : due;
    uint64_t log_is_due = logging_next_due(root);
    due = log_is_due < due ? log_is_due : due;
    if (scan_now(&root->context) >= cleared_due(&tree->findings.cleared))
        tree_tell_cleared(tree);
    uint64_t news_is_due = cleared_due(&tree->findings.cleared);
    due = news_is_due < due ? news_is_due : due;
    /* A watch may never be stopped in good order. */
    if (root->state == ROOT_VERIFIED && scan_now(&root->context) >= root->next_identity_save)
        root_save_identities(root);
    if (root->state == ROOT_VERIFIED && has_identities_to_save(root) &&
        root->next_identity_save < due)
        due = root->next_identity_save;
    return poll < due ? poll : due;
}

/* Taking a job can fail or come to nothing, and so complete a barrier with no worker to wake us. */
bool root_is_stalled(const struct root *root)
{
    const struct barrier *first = root->tree.pending.barriers.list;
    return (first && first->holds == 0 && !leaving_holds_back(root, first)) ||
           root->state == ROOT_JUST_LOST ||
           (root->context.out_of_memory && is_working(root->state) && root->state != ROOT_FAILED);
}
