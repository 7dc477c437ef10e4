#include "engine/leaving.h"

#include "engine/logging.h"
#include "engine/remembered.h"
#include "engine/scan/timing.h"
#include "engine/vanished.h"

static bool follows_departures(const struct root *root)
{
    const struct policy *policy = &root->context.policy;
    return root->set->config->mode == DSH_REVOKE || !(policy->revoke || policy->read_only);
}

/* Gathers what has left unseen. It follows a walk, since only a whole index shows what is gone. */
static void gather_after_walk(struct root *root)
{
    struct tree *tree = &root->tree;
    struct departures *departures = &tree->departures;
    departures->is_gathered = true;
    departures->has_missed_some = false;
    if (follows_departures(root))
        vanished_find(&root->cache, tree);
    root->cache.is_current &= missing_is_empty(&departures->missing);
    remembered_exchange(root);
    for (const struct directory *directory = tree->index.by_name; directory && departures->by_id;
         directory = directory->by_name.next)
        departures_cancel_unless_closed(departures, directory->id);
}

/* Whether the index now shows all that was listed, or may have changed, with no event to say so. */
static bool ends_full_reading(const struct root *root, const struct barrier *barrier)
{
    if (barrier->kind == BARRIER_POLLED)
        return root->tree.is_degraded && root->state == ROOT_VERIFIED;
    return barrier->kind == BARRIER_VERIFIED ||
           (barrier->kind == BARRIER_READY &&
            (root->state == ROOT_STARTING || root_is_quick(root)));
}

static void update_inventory(struct root *root)
{
    root->tree.departures.has_lost_names = false;
    root->inventory.rests_until =
        scan_now(&root->context) + (root->state == ROOT_VERIFIED ? COMPARING_INTERVAL : 0);
    logging_write(root);
    inventory_update(&root->inventory, buffer_text(&root->cache.path), &root->tree);
}

/* For a watch with no walk to come: seeks all that its saved files show to be gone. */
static void renew_saved_files(struct root *root)
{
    update_inventory(root);
    vanished_find(&root->cache, &root->tree);
    root->inventory.is_being_renewed = true;
    root->inventory.log.size = 0; /* so that a failure is not repeated at once */
}

static void gather_after_reading(struct root *root, bool was_poll)
{
    struct tree *tree = &root->tree;
    if (root->cache.path.size == 0 || !follows_departures(root) ||
        tree->departures.principals.size == 0 || tree->listings == root->inventory.listings)
        return;
    if (was_poll)
        renew_saved_files(root);
    else
        update_inventory(root);
}

/* Another process may have revoked or dismissed what is listed, so a sync asks again. */
void leaving_gather(struct root *root, const struct barrier *barrier)
{
    struct departures *departures = &root->tree.departures;
    bool ends_walk = barrier->kind == BARRIER_READY || barrier->kind == BARRIER_VERIFIED;
    bool sees_all = !root->tree.pending.never_lists && !root->context.only_file;
    if (barrier->kind != BARRIER_SETTLE)
        logging_catch_up(root);
    if (ends_walk && sees_all && (!departures->is_gathered || departures->has_missed_some))
        gather_after_walk(root);
    else if (barrier->kind == BARRIER_SYNC && departures->listed > 0)
        departures->must_store = true;
    if (sees_all && ends_full_reading(root, barrier) && departures->missing.files.size == 0 &&
        !departures->is_seeking_missing)
        gather_after_reading(root, barrier->kind == BARRIER_POLLED);
    (void)leaving_advance(root);
}

bool leaving_holds_back(const struct root *root, const struct barrier *barrier)
{
    const struct departures *departures = &root->tree.departures;
    if (barrier->kind == BARRIER_SETTLE || barrier->kind == BARRIER_POLLED)
        return false;
    bool awaits_missing = barrier->kind != BARRIER_SYNC || root->cache.shows_private_as_granted;
    return departures_await_work(departures, barrier->epoch) ||
           (awaits_missing && departures_miss_any(departures));
}

/* Whether the job has found its directory private, where the grant had been given till now. */
static bool has_become_private(const struct job *job)
{
    const struct directory_input *in = &job->directory.in;
    const struct directory_output *out = &job->directory.out;
    const struct outcome *outcome = out->self ? &out->self->outcome : NULL;
    return outcome && outcome->finding == DSH_REASON_PRIVATE &&
           (outcome->repaired || (in->heritage.size > 0 && same_object(in->id, out->id)));
}

void leaving_follow_job(struct root *root, const struct job *job)
{
    const struct directory_output *out = &job->directory.out;
    inventory_take_listing(&root->inventory, job);
    if (!has_become_private(job) || out->heritage.size > 0 || root_is_lost(root))
        return;
    if (job->directory.in.heritage.size > 0) {
        root->cache.shows_private_as_granted = true;
        root->inventory.is_being_renewed = false;
    }
    if (root->context.policy.model == MODEL_POSIX && !root->context.dry_run)
        departures_add_closed(&root->tree.departures, buffer_text(&job->directory.in.path), out->id,
                              out->ctime);
}

void leaving_stop(struct root *root)
{
    logging_write(root);
    if (root_is_watching(root) && root->state == ROOT_VERIFIED && root->inventory.listings > 0 &&
        root->cache.path.size > 0)
        inventory_close(&root->inventory, buffer_text(&root->cache.path), &root->tree);
}

/* A check cannot deal with what a repair's files show to have left, but it can dismiss that. */
static bool must_keep_evidence(const struct root *root)
{
    return root->context.dry_run && (root->cache.was_repaired || root->inventory.has_principals) &&
           root->set->config->dismiss.size == 0;
}

bool leaving_lets_save_index(const struct root *root)
{
    if (root->tree.departures.missing.folders.size > 0)
        return false;
    return !must_keep_evidence(root) ||
           (root->cache.is_current && !root->cache.shows_private_as_granted);
}

bool leaving_lets_forget(const struct root *root)
{
    return root->context.policy.revoke && !root->context.dry_run && !root->inventory.has_principals;
}

/* The saved files stay until what they show is dealt with, in case we are killed. */
static bool is_dealt_with(const struct departures *departures)
{
    return !departures_miss_any(departures) && !departures_await_work(departures, UINT64_MAX);
}

/*
 * When a watch is to compare its tree with the inventory, or UINT64_MAX. A file that was linked to
 * a name outside leaves when its name inside is deleted, and only that comparison shows it.
 */
static uint64_t renewal_is_due(const struct root *root)
{
    const struct tree *tree = &root->tree;
    uint64_t log_ends = logging_ends(root);
    if (!tree->departures.has_lost_names || !logging_is_on(root))
        return log_ends;
    uint64_t quiet = quiet_begins(&tree->pending.quiet) + QUIET_BEFORE_SAVING;
    uint64_t rested =
        root->inventory.rests_until + COMPARING_INTERVAL_PER_OBJECT * tree->index.entries;
    uint64_t due = quiet > rested ? quiet : rested;
    return due < log_ends ? due : log_ends;
}

static bool may_save_base(const struct root *root)
{
    const struct inventory *inventory = &root->inventory;
    return inventory->next.size > 0 && root->cache.path.size > 0 &&
           (inventory->is_closed ||
            (is_dealt_with(&root->tree.departures) && !must_keep_evidence(root)));
}

void leaving_save_base(struct root *root)
{
    if (!may_save_base(root) || !logging_let_go(root))
        return;
    int result = inventory_save(&root->inventory, buffer_text(&root->cache.path));
    if (result < 0 && !root->has_told_of_inventory)
        cache_warn_of_inventory(&root->cache, &root->tree, result);
    root->has_told_of_inventory = result < 0;
}

/* Saves what a watch must not keep to itself. Returns when to call again, or UINT64_MAX. */
static uint64_t save_for_watch(struct root *root)
{
    const struct departures *departures = &root->tree.departures;
    struct inventory *inventory = &root->inventory;
    uint64_t now = scan_now(&root->context);
    uint64_t waiting_since = inventory->waiting_since != 0 ? inventory->waiting_since : now;
    inventory->waiting_since = 0;
    if (!root_is_watching(root) || root->state != ROOT_VERIFIED || !is_dealt_with(departures) ||
        departures_are_unsettled(departures))
        return UINT64_MAX;
    /*
     * Something may have left a folder just after it was made private, when nothing listened there.
     * And by the old index, the next run would take the grant from what the user shares there.
     */
    bool is_due = root->cache.shows_private_as_granted || renewal_is_due(root) <= now;
    if (is_due && !inventory->is_being_renewed && logging_is_on(root))
        renew_saved_files(root);
    bool is_renewed = inventory->is_being_renewed && is_dealt_with(departures);
    if (is_renewed || (may_save_base(root) && root->tree.pending.jobs == 0)) {
        cache_save(&root->cache, &root->tree);
        leaving_save_base(root);
    }
    if (is_renewed)
        inventory->is_being_renewed = root->cache.shows_private_as_granted = false;
    if (may_save_base(root))
        inventory->waiting_since = waiting_since;
    return renewal_is_due(root);
}

bool leaving_holds_jobs_back(const struct root *root)
{
    uint64_t since = root->inventory.waiting_since;
    return since != 0 && root->tree.pending.jobs > 0 &&
           scan_now(&root->context) >= since + LONGEST_BEFORE_SAVING;
}

uint64_t leaving_advance(struct root *root)
{
    struct departures *departures = &root->tree.departures;
    if (departures->must_store && departures->is_gathered)
        remembered_exchange(root);
    uint64_t due = save_for_watch(root);
    uint64_t rest_ends = departures_advance(departures);
    return rest_ends < due ? rest_ends : due;
}

/*
 * Whether the other root sees to what comes from this one. On NT any does, since it removes the
 * allows that it does not pass down. On POSIX ACLs it must grant, or revoke, the same accounts.
 */
static bool takes_over(const struct root *other, const struct root *root)
{
    const char *name = NULL;
    while ((name = string_list_next(&root->tree.departures.principals, name)) &&
           !string_list_has(&other->tree.departures.principals, name))
        continue;
    return name || (other->context.policy.model == MODEL_NT && other->state != ROOT_WAITING);
}

static void list_spared(const struct root *root, struct buffer *spared)
{
    for (const struct root *other = root->set->first; other; other = other->next) {
        if (other == root || (!root_is_lost(other) && takes_over(other, root)))
            string_list_append(spared, other->context.path);
    }
}

struct job *leaving_take_job(struct root *root)
{
    const struct directory *top = root->tree.index.top;
    struct job *job = top ? departures_take_job(&root->tree.departures, top->id.high) : NULL;
    if (job) {
        logging_write(root);
        job->pursuit.trusts_inventory = logging_is_complete(root);
        list_spared(root, &job->pursuit.spared);
    }
    return job;
}
