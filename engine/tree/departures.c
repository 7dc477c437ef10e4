#include "engine/tree/departures.h"

#include "base/path.h"
#include "engine/report/departure.h"
#include "engine/scan/timing.h"
#include "policy/acl/posix_acl.h"

#include <assert.h>

static struct scan_context *context_of(const struct departures *departures)
{
    return departures->pending->context;
}

static void add_principal(void *list, const char *principal)
{
    string_list_add(list, principal);
}

static void add_named(const struct policy *policy, struct buffer *list)
{
    char text[SID_TEXT_SIZE];
    struct posix_entry entry;
    if (policy->model == MODEL_POSIX) {
        FOR_EACH_ENTRY (entry, policy->named) {
            posix_format_key(entry.key, text, sizeof text);
            add_principal(list, text);
        }
        return;
    }
    FOR_EACH_SID (sid, policy->named) {
        sid_format(sid, text);
        add_principal(list, text);
    }
}

/* A root that passes nothing down keeps its principals here, since what has left still has them. */
bool departures_follow_root(struct departures *departures, struct span heritage)
{
    const struct policy *policy = &context_of(departures)->policy;
    if (heritage.size > 0)
        buffer_free(&departures->principals);
    if (heritage.size > 0 && !policy->revoke)
        plan_visit_principals(policy->model, heritage, add_principal, &departures->principals);
    else
        add_named(policy, &departures->principals);
    return !departures->principals.failed;
}

bool departures_note_principals(struct departures *departures, const struct saved_inventory *saved)
{
    buffer_free(&departures->former_principals);
    buffer_free(&departures->recent_principals);
    inventory_add_principals(&saved->base, &departures->former_principals);
    for (size_t i = 0; i < saved->log_count; i++)
        inventory_add_principals(&saved->log[i], &departures->recent_principals);
    return !departures->former_principals.failed && !departures->recent_principals.failed;
}

/* The tables and lists. */

static struct departure *find(const struct departures *departures, struct object_id id)
{
    struct departure *departure = NULL;
    HASH_FIND(hh, departures->by_id, &id, sizeof id, departure);
    return departure;
}

static struct departure *find_by_path(const struct departures *departures,
                                      const struct buffer *path)
{
    struct departure *departure = NULL;
    HASH_FIND(by_path, departures->by_path, buffer_text(path), (unsigned)path->size, departure);
    return departure;
}

static void clear_keys(struct departures *departures, struct departure *departure)
{
    if (HASH_WAS_ADDED(by_cookie, departure))
        HASH_DELETE(by_cookie, departures->by_cookie, departure);
    if (HASH_WAS_ADDED(by_path, departure))
        HASH_DELETE(by_path, departures->by_path, departure);
    departure->by_cookie.tbl = departure->by_path.tbl = NULL;
}

/* Without memory for a key, a rename is not followed, and its object is sought in vain. */
static void set_keys(struct departures *departures, struct departure *departure)
{
    const struct buffer *path = &departure->record.path;
    if (departure->cookie != 0)
        HASH_ADD(by_cookie, departures->by_cookie, cookie, sizeof departure->cookie, departure);
    if (departure->state == DEPARTURE_RENAMED ||
        (path->size > 0 && id_is_made_up(departure->record.id)))
        HASH_ADD_KEYPTR(by_path, departures->by_path, buffer_text(path), (unsigned)path->size,
                        departure);
}

static void leave_state(struct departures *departures, struct departure *departure)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): each departure is in its state's list */
    DL_DELETE(departures->lists[departure->state], departure);
    if (departure->state == DEPARTURE_LISTED) {
        departures->listed--;
        departures->findings->gaps--;
    }
}

static void set_state(struct departures *departures, struct departure *departure,
                      enum departure_state state)
{
    leave_state(departures, departure);
    DL_APPEND(departures->lists[state], departure);
    departure->state = state;
    if (state == DEPARTURE_LISTED) {
        departures->listed++;
        departures->findings->gaps++;
        departures->must_store = true;
    }
}

static void release(struct departures *departures, struct departure *departure)
{
    leave_state(departures, departure);
    clear_keys(departures, departure);
    HASH_DELETE(hh, departures->by_id, departure);
    departed_release(&departure->record);
    free(departure);
}

/* Without memory to say so, it stays in the state directory, and is sought again. */
static void drop(struct departures *departures, struct departure *departure)
{
    if (departure->state == DEPARTURE_LISTED)
        reporter_post_cleared(departures->findings->reporter, buffer_text(&departure->record.path),
                              DSH_REASON_MOVED_OUT, true, 0);
    struct departed *forgotten = departure->is_stored ? calloc(1, sizeof *forgotten) : NULL;
    if (forgotten) {
        forgotten->id = departure->record.id;
        DL_APPEND(departures->forgotten, forgotten);
        departures->must_store = true;
    }
    release(departures, departure);
}

void departures_clear(struct departures *departures)
{
    while (departures->by_id)
        release(departures, departures->by_id);
    departed_free_all(&departures->forgotten);
    missing_release(&departures->missing);
    buffer_free(&departures->former_principals);
    buffer_free(&departures->recent_principals);
    departures->must_store = departures->is_gathered = false;
}

void departures_cancel(struct departures *departures, struct object_id id)
{
    struct departure *departure = find(departures, id);
    if (departure)
        drop(departures, departure);
}

void departures_cancel_unless_closed(struct departures *departures, struct object_id id)
{
    struct departure *departure = find(departures, id);
    if (departure && departure->record.kind != DEPARTED_CLOSED)
        drop(departures, departure);
}

void departures_take_met_file(struct departures *departures, struct object_id id)
{
    struct departure *departure = departures->listed > 0 ? find(departures, id) : NULL;
    if (departure && departure->state == DEPARTURE_LISTED)
        drop(departures, departure);
}

/* Adds one that is UNSETTLED, and has no keys yet. NULL if memory ran out. */
static struct departure *add(struct departures *departures, const struct departed *record)
{
    struct scan_context *context = context_of(departures);
    struct departed *copy = departed_copy(record);
    struct departure *departure = copy ? malloc(sizeof *departure) : NULL;
    if (departure) {
        *departure = (struct departure){*copy, .since = scan_now(context)};
        HASH_ADD(hh, departures->by_id, record.id, sizeof record->id, departure);
    }
    if (scan_allocated(context, departure && HASH_WAS_ADDED(hh, departure))) {
        DL_APPEND(departures->lists[DEPARTURE_UNSETTLED], departure);
        free(copy);
        return departure;
    }
    departed_free(copy);
    free(departure);
    return NULL;
}

/* Listing. */

/* In a watch, the news of one that has just left has its remedy, and stands for its finding. */
static void announce(struct departures *departures, const struct departure *departure,
                     enum pursuit_verdict verdict)
{
    struct reporter *reporter = departures->findings->reporter;
    bool is_news = departure->state != DEPARTURE_LISTED ||
                   (context_of(departures)->watcher && !departure->is_stored);
    event_queue_post(reporter->events,
                     describe_departure(reporter, is_news ? DSH_EVENT_MOVED_OUT : DSH_EVENT_FINDING,
                                        &departure->record, verdict));
}

static void list(struct departures *departures, struct departure *departure,
                 enum pursuit_verdict verdict)
{
    departure->verdict = verdict;
    departure->may_be_inside = departure->may_be_back = false;
    set_state(departures, departure, DEPARTURE_LISTED);
    announce(departures, departure, verdict);
}

void departures_add_others(struct departures *departures)
{
    struct departed record = {
        .kind = DEPARTED_OTHERS, .principals = departures->principals, .id = made_up_id("", 0)};
    struct departure *others = find(departures, record.id) ? NULL : add(departures, &record);
    if (others)
        list(departures, others, VERDICT_UNFOUND);
}

void departures_add_stored(struct departures *departures, const struct departed *record)
{
    struct departure *departure = find(departures, record->id);
    if (departure) {
        departure->is_stored = departure->has_moved = true;
        departure->may_be_inside = departure->may_be_back = false;
        return;
    }
    if (!(departure = add(departures, record)))
        return;
    departure->is_stored = departure->has_moved = true;
    if (record->kind == DEPARTED_OTHERS)
        list(departures, departure, VERDICT_UNFOUND);
    else
        set_state(departures, departure, DEPARTURE_DUE);
    set_keys(departures, departure);
}

/* Taking changes. */

/* A record that names no principals gets the root's. NULL if it is known, or there is no room. */
static struct departure *add_new(struct departures *departures, struct departed record,
                                 bool has_moved)
{
    if (departures->principals.size == 0 || find(departures, record.id))
        return NULL;
    if (HASH_COUNT(departures->by_id) >= MOST_DEPARTURES && departures->lists[DEPARTURE_RENAMED])
        drop(departures, departures->lists[DEPARTURE_RENAMED]);
    if (HASH_COUNT(departures->by_id) >= MOST_DEPARTURES) {
        if (has_moved)
            departures_add_others(departures);
        return NULL;
    }
    if (record.principals.size == 0)
        record.principals = departures->principals;
    struct departure *departure = add(departures, &record);
    if (departure)
        departure->has_moved = has_moved;
    return departure;
}

void departures_add_closed(struct departures *departures, const char *path, struct object_id id,
                           int64_t time)
{
    struct departed record = {.kind = DEPARTED_CLOSED, .id = id, .time = time};
    buffer_append_text(&record.path, path);
    buffer_append_text(&record.location, context_of(departures)->path);
    path_append(&record.location, path);
    struct departure *departure = add_new(departures, record, true);
    if (departure) { /* a `chmod -R` may be under way */
        departure->resting = departure->since;
        set_state(departures, departure, DEPARTURE_RESTING);
    }
    departed_release(&record);
}

/* Takes over `path`. */
static void follow_name(struct departures *departures, struct departure *departure,
                        enum departure_state state, struct buffer *path, uint32_t cookie)
{
    struct scan_context *context = context_of(departures);
    clear_keys(departures, departure);
    buffer_free(&departure->record.path);
    departure->record.path = *path;
    if (departure->record.time == 0 || id_is_made_up(departure->record.id))
        departure->record.time = context->volume->ops->clock(context->volume).latest;
    departure->record.left_after = departures->last_drain;
    departure->cookie = cookie;
    departure->may_be_inside = departure->may_be_back = false;
    departure->blind = departures->blind;
    departure->epoch = departures->pending->barriers.epoch;
    departure->since = departure->resting = scan_now(context);
    *path = (struct buffer){0};
    set_state(departures, departure, state);
    set_keys(departures, departure);
}

/* A directory is emptied before it can be deleted, so one that goes with entries has moved. */
static bool folder_has_moved(const struct directory *directory, enum change_kind kind)
{
    bool has_entries =
        !directory->shrinking && (directory->listing.entries > 0 || directory->miscounted);
    return kind == CHANGE_MOVED_AWAY || has_entries;
}

static bool is_set(struct object_id id)
{
    return !same_object(id, (struct object_id){0});
}

static bool is_granted(const struct departures *departures, const struct directory *directory)
{
    return plan_grants_beneath(&context_of(departures)->policy, heritage_span(directory->heritage));
}

/* NULL if there is nothing to go by, or nothing to take back. */
static struct departure *add_for_change(struct departures *departures,
                                        const struct directory *directory,
                                        const struct change *change, const struct directory *child,
                                        const struct buffer *path)
{
    const struct finding *finding = findings_find(directory, span_of_text(change->name));
    struct departed record = {
        .kind = child || change->is_directory ? DEPARTED_FOLDER : DEPARTED_FILE, .id = change->id};
    if (child && is_granted(departures, child) && is_set(child->id)) {
        /* By the time that we hear of it, its inode number can have gone to another folder. */
        record.id = child->id;
        record.time = child->existed_by;
        return add_new(departures, record, folder_has_moved(child, change->kind));
    }
    if (finding && !reason_is_gap(finding->reason))
        return NULL;
    if (is_set(record.id))
        return add_new(departures, record, false);
    /* A folder with no id was never entered, and one that only has its name must not be revoked. */
    if (change->watch == WHOLE_TREE || record.kind == DEPARTED_FOLDER)
        return NULL;
    /* What is new, or could not be repaired, may never have had the grant. */
    record.id = made_up_id(buffer_text(path), scan_now(context_of(departures)) + change->cookie);
    bool was_judged = !finding && !pending_has_new_name(directory, change->name);
    struct departure *departure = add_new(departures, record, was_judged);
    if (!departure)
        return NULL;
    struct volume *volume = context_of(departures)->volume;
    departure->folder = directory->id.low;
    if (!pending_may_meet_new_file(directory, change->name))
        departure->former_name = (struct former_name){inventory_hash_name(change->name),
                                                      volume->ops->clock(volume).latest};
    return departure;
}

static bool is_of_file_with_no_id(const struct change *change)
{
    return change->watch != WHOLE_TREE && !change->is_directory;
}

void departures_take_removal(struct departures *departures, const struct directory *directory,
                             const struct change *change, const struct directory *child)
{
    const struct policy *policy = &context_of(departures)->policy;
    bool is_deleted = change->kind == CHANGE_DELETED;
    departures->has_lost_names |= is_deleted && is_of_file_with_no_id(change);
    if (is_deleted && change->is_directory)
        blind_spots_count_deletion(&departures->blind, child,
                                   findings_find(directory, span_of_text(change->name)) != NULL);
    if (policy->revoke || policy->read_only ||
        (is_deleted && !departures->lists[DEPARTURE_RENAMED]))
        return;
    struct buffer path = {0};
    index_path(directory, change->name, &path);
    struct departure *departure = find_by_path(departures, &path);
    if (departure && departure->state != DEPARTURE_RENAMED)
        departure = NULL;
    if (!departure && !is_deleted && is_granted(departures, directory))
        departure = add_for_change(departures, directory, change, child, &path);
    if (departure && (is_deleted || !scan_allocated(context_of(departures), !path.failed))) {
        drop(departures, departure);
    } else if (departure) {
        /* Nothing tells whether a folder that goes under its new name was emptied first. */
        departure->has_moved &=
            departure->state != DEPARTURE_RENAMED || change->kind != CHANGE_GONE;
        follow_name(departures, departure, DEPARTURE_UNSETTLED, &path, change->cookie);
    }
    buffer_free(&path);
}

/*
 * Takes the news that something was moved to a departure's former path. That may be another object,
 * so one that has yet to be sought still is. With no id, it is reported only if it is found.
 */
static void take_return(struct departures *departures, struct departure *departure)
{
    if (departure->state == DEPARTURE_RENAMED || departure->state == DEPARTURE_LISTED ||
        departure->is_stored)
        drop(departures, departure);
    else
        departure->may_be_back = true;
}

void departures_take_arrival(struct departures *departures, const struct directory *directory,
                             const struct change *change)
{
    struct departure *departure = NULL;
    HASH_FIND(by_cookie, departures->by_cookie, &change->cookie, sizeof change->cookie, departure);
    departures->has_lost_names |= change->kind != CHANGE_CREATED && is_of_file_with_no_id(change);
    bool may_be_back = change->kind == CHANGE_MOVED_IN && departures->by_path;
    if (!departure && is_set(change->id))
        departures_cancel(departures, change->id);
    if (!departure && !may_be_back)
        return;
    struct buffer path = {0};
    index_path(directory, change->name, &path);
    if (departure && !path.failed)
        follow_name(departures, departure, DEPARTURE_RENAMED, &path, 0);
    else if (departure)
        drop(departures, departure);
    else if ((departure = find_by_path(departures, &path)))
        take_return(departures, departure);
    buffer_free(&path);
}

/* NULL unless a departure that has yet to be sought was last heard of at that location. */
static struct departure *find_waiting_at(const struct departures *departures,
                                         const struct buffer *location)
{
    const enum departure_state states[] = {DEPARTURE_UNSETTLED, DEPARTURE_RESTING};
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        for (struct departure *one = departures->lists[states[i]]; one; one = one->next) {
            if (span_equal(buffer_span(&one->record.location), buffer_span(location)))
                return one;
        }
    }
    return NULL;
}

void departures_take_private_change(struct departures *departures,
                                    const struct directory *directory, const struct change *change)
{
    struct departure *departure = NULL;
    if (change->kind == CHANGE_DELETED && change->is_directory)
        blind_spots_count_deletion(&departures->blind, NULL, true);
    HASH_FIND(by_cookie, departures->by_cookie, &change->cookie, sizeof change->cookie, departure);
    if (!departure && (change->kind != CHANGE_MOVED_AWAY || !departures->by_id))
        return;
    struct buffer path = {0};
    struct buffer location = {0};
    index_path(directory, change->name, &path);
    buffer_append_text(&location, context_of(departures)->path);
    path_append(&location, buffer_text(&path));
    bool is_named = scan_allocated(context_of(departures), !path.failed && !location.failed);
    if (is_named && departure) {
        departure->may_be_inside = true;
        buffer_free(&departure->record.location);
        buffer_append(&departure->record.location, buffer_span(&location));
    } else if (is_named && (departure = find_waiting_at(departures, &location))) {
        buffer_free(&departure->record.location);
        follow_name(departures, departure, DEPARTURE_UNSETTLED, &path, change->cookie);
    }
    buffer_free(&path);
    buffer_free(&location);
}

/* Waiting. */

void departures_settle(struct departures *departures, uint64_t epoch)
{
    struct departure *departure = NULL;
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it cannot see that a drop moves the head */
    while ((departure = departures->lists[DEPARTURE_RENAMED]) && departure->epoch <= epoch)
        drop(departures, departure);
    while ((departure = departures->lists[DEPARTURE_UNSETTLED]) && departure->epoch <= epoch) {
        departure->may_be_inside |= may_have_gone_into_new_folder(
            &departure->blind, &departures->blind, !id_is_made_up(departure->record.id));
        set_state(departures, departure, DEPARTURE_RESTING);
    }
}

bool departures_await_work(const struct departures *departures, uint64_t epoch)
{
    for (size_t state = DEPARTURE_RESTING; state <= DEPARTURE_SOUGHT; state++) {
        for (const struct departure *one = departures->lists[state]; one; one = one->next) {
            if (one->epoch <= epoch)
                return true;
        }
    }
    return false;
}

/* A host that syncs is about to run a command, and a single run has no time to spare either. */
static bool is_awaited(const struct departures *departures)
{
    return context_of(departures)->holding == HOLDING_NONE;
}

/* Later ones go along with the first, so that a series of moves takes few searches. */
uint64_t departures_advance(struct departures *departures)
{
    struct departure *const *resting = &departures->lists[DEPARTURE_RESTING];
    uint64_t now = scan_now(context_of(departures));
    uint64_t rest = is_awaited(departures) ? QUIET_AFTER_CHANGE : REST_AFTER_LEAVING;
    if (*resting && (*resting)->resting + rest <= now) {
        while (*resting && (*resting)->resting + QUIET_AFTER_CHANGE <= now)
            set_state(departures, *resting, DEPARTURE_DUE);
    }
    return *resting ? (*resting)->resting + rest : UINT64_MAX;
}

/* Seeking. */

/* The files in a folder that has left are missing too, but that folder's departure sees to them. */
static void start_with_missing(struct departures *departures, struct pursuit *pursuit)
{
    pursuit->missing = departures->missing;
    departures->missing = (struct missing){0};
    string_list_add_all(&pursuit->former_principals, &departures->former_principals);
    string_list_add_all(&pursuit->recent_principals, &departures->recent_principals);
    string_list_add_all(&pursuit->recent_principals, &departures->principals);
    for (const struct departure *one = departures->by_id; one; one = one->hh.next) {
        if (one->record.location.size > 0)
            string_list_append(&pursuit->spared, buffer_text(&one->record.location));
    }
    departures->has_job = departures->is_seeking_missing = true;
}

struct job *departures_take_job(struct departures *departures, uint64_t volume)
{
    struct scan_context *context = context_of(departures);
    struct departure *const *due = &departures->lists[DEPARTURE_DUE];
    if ((!*due && missing_is_empty(&departures->missing)) || departures->has_job ||
        context->out_of_memory)
        return NULL;
    struct job *job = pending_start_job(departures->pending, JOB_PURSUIT);
    if (!job)
        return NULL;
    struct pursuit *pursuit = &job->pursuit;
    pursuit->volume = volume;
    pursuit->rest = is_awaited(departures) ? QUIET_AFTER_CHANGE : REST_AFTER_LEAVING / 2;
    if (!*due) {
        start_with_missing(departures, pursuit);
        return job;
    }
    struct departure *departure = NULL;
    size_t count = 0;
    DL_COUNT(*due, departure, count);
    pursuit->all = calloc(count, sizeof *pursuit->all);
    uint64_t longest = is_awaited(departures) ? LONGEST_WAIT : LONGEST_HOLD;
    struct departed *copy = NULL;
    while (pursuit->all && (departure = *due) && (copy = departed_copy(&departure->record))) {
        pursuit->all[pursuit->count++] =
            (struct pursued){copy,
                             copy->id,
                             departure->folder,
                             departure->former_name,
                             .has_moved = departure->has_moved,
                             .is_overdue = scan_now(context) >= departure->since + longest,
                             .verdict = VERDICT_NONE};
        set_state(departures, departure, DEPARTURE_SOUGHT);
    }
    departures->has_job = scan_allocated(context, copy != NULL) || pursuit->count > 0;
    if (departures->has_job)
        return job;
    pending_finish(departures->pending, job);
    return NULL;
}

/* Whether it is to be listed if it is not found. */
static bool has_surely_left(const struct departures *departures, const struct departure *departure)
{
    bool has_just_gone = departure->record.left_after != 0 && !departure->is_stored;
    return departure->record.kind != DEPARTED_CLOSED && departure->has_moved &&
           !departure->may_be_inside && !departure->may_be_back &&
           !(has_just_gone && may_have_gone_with_folder(&departure->blind, &departures->blind));
}

static void take_verdict(struct departures *departures, struct departure *departure,
                         enum pursuit_verdict verdict)
{
    struct scan_context *context = context_of(departures);
    bool has_left = has_surely_left(departures, departure);
    bool stands = verdict == VERDICT_UNREVOKED || (verdict == VERDICT_UNFOUND && has_left);
    if (verdict == VERDICT_NONE) {
        scan_allocated(context, context->cancelled);
        set_state(departures, departure, DEPARTURE_DUE);
    } else if (verdict == VERDICT_RESTLESS) {
        departure->resting = scan_now(context);
        set_state(departures, departure, DEPARTURE_RESTING);
    } else if (stands && (departures->listed < MOST_LISTED || departure->is_stored)) {
        list(departures, departure, verdict);
    } else {
        /* What is still in the root, in a private folder, is news only if it stays open. */
        if ((verdict == VERDICT_REVOKED || verdict == VERDICT_SPARED) &&
            (departure->record.kind == DEPARTED_ROOT ||
             !path_below(context->path, buffer_text(&departure->record.location))))
            announce(departures, departure, verdict);
        drop(departures, departure);
        if (stands)
            departures_add_others(departures);
    }
}

/* What the job did not get to is sought again. */
static void merge_missing(struct departures *departures, const struct pursuit *pursuit)
{
    struct scan_context *context = context_of(departures);
    departures->is_seeking_missing = false;
    scan_allocated(context, missing_add_all(&departures->missing, &pursuit->missing) &&
                                (missing_is_empty(&pursuit->missing) || context->cancelled));
    for (size_t i = 0; i < pursuit->count; i++) {
        const struct departed *record = pursuit->all[i].record;
        struct departure *departure = add_new(departures, *record, record->kind == DEPARTED_FOLDER);
        if (departure)
            take_verdict(departures, departure, pursuit->all[i].verdict);
    }
}

/*
 * Gives a file the id that its job has learnt, unless another of its names has left and has that.
 * False if memory ran out, and then the departure is no more.
 */
static bool take_id(struct departures *departures, struct departure *departure,
                    const struct departed *learnt)
{
    departure->may_be_back &= id_is_made_up(learnt->id);
    if (find(departures, learnt->id))
        return true;
    clear_keys(departures, departure);
    HASH_DELETE(hh, departures->by_id, departure);
    departure->record.id = learnt->id;
    departure->record.time = learnt->time;
    HASH_ADD(hh, departures->by_id, record.id, sizeof learnt->id, departure);
    if (scan_allocated(context_of(departures), HASH_WAS_ADDED(hh, departure)))
        return true;
    leave_state(departures, departure);
    departed_release(&departure->record);
    free(departure);
    return false;
}

void departures_merge(struct departures *departures, const struct job *job)
{
    assert(departures->has_job);
    departures->has_job = false;
    if (departures->is_seeking_missing) {
        merge_missing(departures, &job->pursuit);
        return;
    }
    for (size_t i = 0; i < job->pursuit.count; i++) {
        const struct pursued *pursued = &job->pursuit.all[i];
        const struct buffer *location = &pursued->record->location;
        struct departure *departure = find(departures, pursued->key);
        if (!departure || departure->state != DEPARTURE_SOUGHT ||
            !take_id(departures, departure, pursued->record))
            continue;
        string_list_add_all(&departure->record.principals, &pursued->record->principals);
        if (departure->record.kind != DEPARTED_ROOT) {
            buffer_free(&departure->record.location);
            if (pursued->verdict != VERDICT_UNFOUND)
                buffer_append(&departure->record.location, buffer_span(location));
        }
        /* Unlike a folder, a file that is found may only have lost one of its names. */
        departure->has_moved |= location->size > 0 && departure->record.kind == DEPARTED_FOLDER;
        take_verdict(departures, departure, pursued->verdict);
    }
}
