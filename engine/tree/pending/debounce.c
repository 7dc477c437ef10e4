#include "engine/tree/pending/debounce.h"

#include "engine/scan/timing.h"
#include "engine/tree/pending/queue.h"

#include <assert.h>

/* Names of debounces that no entry can have. */
#define NAME_OF_ALL "/"
#define NAME_OF_ENTERING "//"

enum {
    /* Past this many names, one listing is cheaper than remembering them, and bounds the memory. */
    FEW_NAMES = 64,
    MOST_NAMES = 4096,
};

struct debounce {
    struct debounce *prev, *next;
    UT_hash_handle hh;
    struct directory *directory;
    enum debounce_kind kind;
    uint64_t due;
    uint64_t latest_due; /* past this, further events do not put it off */
    bool new_object;     /* what was known of the name is void */
    struct request request;
    char name[];
};

static struct debounce *find_debounce(const struct directory *directory, const char *name)
{
    struct debounce *debounce = NULL;
    HASH_FIND_STR(directory->debounces, name, debounce);
    return debounce;
}

/* A write that is held again keeps its old due time, so sorting those would take quadratic time. */
static void schedule(struct pending *pending, struct debounce *debounce, enum debounce_kind kind,
                     uint64_t due)
{
    struct debounce **list = &pending->debounces[kind];
    struct debounce *earlier = *list ? (*list)->prev : NULL;
    if (kind == DEBOUNCE_HELD && (!*list || due < pending->first_held_due))
        pending->first_held_due = due;
    while (kind != DEBOUNCE_HELD && earlier && earlier->due > due)
        earlier = earlier == *list ? NULL : earlier->prev;
    debounce->kind = kind;
    debounce->due = due;
    DL_APPEND_ELEM(*list, earlier, debounce);
}

static void reschedule(struct pending *pending, struct debounce *debounce, enum debounce_kind kind,
                       uint64_t due)
{
    DL_DELETE(pending->debounces[debounce->kind], debounce);
    schedule(pending, debounce, kind, due);
}

static struct debounce *add_debounce(struct pending *pending, struct directory *directory,
                                     const char *name, struct request request,
                                     enum debounce_kind kind, uint64_t due)
{
    size_t size = strlen(name) + 1;
    struct debounce *debounce = malloc(sizeof *debounce + size);
    if (debounce) {
        *debounce = (struct debounce){
            .directory = directory, .latest_due = due + LONGEST_WAIT, .request = request};
        memcpy(debounce->name, name, size);
        HASH_ADD_KEYPTR(hh, directory->debounces, debounce->name, (unsigned)size - 1, debounce);
    }
    if (!scan_allocated(pending->context, debounce && HASH_WAS_ADDED(hh, debounce))) {
        free(debounce);
        return NULL;
    }
    barriers_hold(&pending->barriers, request.epoch);
    schedule(pending, debounce, kind, due);
    return debounce;
}

static void drop_debounce(struct pending *pending, struct debounce *debounce)
{
    barriers_release(&pending->barriers, debounce->request.epoch);
    DL_DELETE(pending->debounces[debounce->kind], debounce);
    HASH_DELETE(hh, debounce->directory->debounces, debounce);
    free(debounce);
}

static bool has_too_many_names(const struct directory *directory)
{
    size_t count =
        HASH_COUNT(directory->debounces) + (directory->queued ? directory->queued->name_count : 0);
    return count >= MOST_NAMES || (count >= FEW_NAMES && count >= directory->listing.entries / 4);
}

/* A name that leads to a new object starts from nothing, so that no barrier waits on it for ever.
 */
static void restart_debounce(struct pending *pending, struct debounce *debounce, bool new_object,
                             struct hint hint, enum debounce_kind kind, uint64_t due)
{
    struct request *request = &debounce->request;
    uint64_t epoch = pending->barriers.epoch;
    if (new_object || debounce->kind == DEBOUNCE_BACKOFF) {
        barriers_disturb(&pending->barriers, request->epoch);
        barriers_release(&pending->barriers, request->epoch);
        barriers_hold(&pending->barriers, epoch);
        request->epoch = epoch;
        request->hint = (struct hint){0};
        debounce->latest_due = due + LONGEST_WAIT;
        debounce->new_object = new_object;
    }
    barriers_lower(&pending->barriers, &request->epoch, epoch);
    request->hint.causes = (request->hint.causes & ~(unsigned)CAUSE_RELEASED) | hint.causes;
    request->hint.waited_out = hint.waited_out;
    if (debounce->kind == DEBOUNCE_HELD)
        debounce->latest_due = due + LONGEST_WAIT;
    if (due <= debounce->latest_due)
        reschedule(pending, debounce, kind, due);
}

void pending_debounce(struct pending *pending, struct directory *directory, const char *name,
                      enum change_kind change, struct hint hint)
{
    uint64_t now = scan_now(pending->context);
    bool new_object = change != CHANGE_ATTRIBUTES;
    enum debounce_kind kind = change == CHANGE_MOVED_IN ? DEBOUNCE_MOVE : DEBOUNCE_CHANGE;
    uint64_t due = now + (kind == DEBOUNCE_MOVE ? QUIET_AFTER_MOVE : QUIET_AFTER_CHANGE);
    struct request request = {.hint = hint, .epoch = pending->barriers.epoch};
    struct debounce *debounce = find_debounce(directory, name);
    if (debounce) {
        restart_debounce(pending, debounce, new_object, hint, kind, due);
    } else if (!*name || !has_too_many_names(directory)) {
        debounce = add_debounce(pending, directory, name, request, kind, due);
        if (debounce)
            debounce->new_object = new_object;
    } else if ((debounce = find_debounce(directory, NAME_OF_ALL))) {
        debounce->request.hint.causes |= hint.causes;
    } else {
        /* A listing knows nothing of what has been waited out, and goes by the stamps. */
        request.hint.waited_out = 0;
        request.scan_flags = SCAN_ENTRIES;
        /* While writes are held, each listing would only open the same files again. */
        bool is_held = pending->debounces[DEBOUNCE_HELD] && !(hint.causes & CAUSE_MOVED_IN);
        request.hint.held_since = is_held ? now : 0;
        add_debounce(pending, directory, NAME_OF_ALL, request,
                     is_held ? DEBOUNCE_HELD : DEBOUNCE_CHANGE,
                     now + (is_held ? LONGEST_HOLD : QUIET_AFTER_CHANGE));
    }
}

static void retry_at(struct pending *pending, struct directory *directory, const char *name,
                     struct request request, enum debounce_kind kind, uint64_t due)
{
    struct debounce *debounce = find_debounce(directory, name);
    if (!debounce) {
        add_debounce(pending, directory, name, request, kind, due);
        return;
    }
    if (debounce->kind == DEBOUNCE_BACKOFF) {
        debounce->request.hint = request.hint;
        debounce->latest_due = due + LONGEST_WAIT;
        reschedule(pending, debounce, kind, due);
    }
    if (!debounce->new_object) {
        debounce->request.hint.since = request.hint.since;
        debounce->request.hint.held_since = request.hint.held_since;
    }
    debounce->request.scan_flags |= request.scan_flags;
    debounce->request.hint.causes |= request.hint.causes & ~(unsigned)CAUSE_RELEASED;
    barriers_lower(&pending->barriers, &debounce->request.epoch, request.epoch);
}

void pending_retry(struct pending *pending, struct directory *directory, const char *name,
                   struct request request, uint64_t backoff)
{
    if (backoff)
        request.epoch = NO_EPOCH;
    retry_at(pending, directory, name, request, backoff ? DEBOUNCE_BACKOFF : DEBOUNCE_CHANGE,
             scan_now(pending->context) + (backoff ? backoff : QUIET_AFTER_CHANGE));
}

/* A write that is newly held counts as activity, since only now is its file listened to. */
static void hold(struct pending *pending, struct directory *directory, const char *name,
                 struct request request)
{
    const struct debounce *known = find_debounce(directory, name);
    if (!known || known->kind != DEBOUNCE_HELD)
        quiet_note_activity(&pending->quiet, scan_now(pending->context));
    retry_at(pending, directory, name, request, DEBOUNCE_HELD,
             request.hint.held_since + LONGEST_HOLD);
}

/* A single run does not stay for a backoff: the object remains `contested`. */
void pending_retry_if_asked(struct pending *pending, struct directory *directory, const char *name,
                            const struct outcome *outcome, struct request request)
{
    request.hint = outcome->hint;
    if (outcome->is_held)
        hold(pending, directory, name, request);
    else if (outcome->kind == RESULT_RETRY || (outcome->backoff && pending->context->watcher))
        pending_retry(pending, directory, name, request, outcome->backoff);
}

void pending_postpone_entering(struct pending *pending, struct directory *directory, uint64_t epoch)
{
    uint64_t now = scan_now(pending->context);
    struct request request = {SCAN_ENTRIES, .hint.causes = CAUSE_EVENT, .epoch = epoch};
    struct debounce *debounce = find_debounce(directory, NAME_OF_ENTERING);
    if (debounce)
        barriers_lower(&pending->barriers, &debounce->request.epoch, epoch);
    else if ((debounce = add_debounce(pending, directory, NAME_OF_ENTERING, request,
                                      DEBOUNCE_ENTERING, now + QUIET_BEFORE_ENTERING)))
        debounce->latest_due = now + LONGEST_BEFORE_ENTERING;
}

void pending_postpone_further(struct pending *pending, struct directory *directory)
{
    struct debounce *debounce = find_debounce(directory, NAME_OF_ENTERING);
    uint64_t due = scan_now(pending->context) + QUIET_BEFORE_ENTERING;
    assert(debounce);
    reschedule(pending, debounce, DEBOUNCE_ENTERING,
               due < debounce->latest_due ? due : debounce->latest_due);
}

bool entering_is_postponed(const struct directory *directory)
{
    return !directory->heritage && find_debounce(directory, NAME_OF_ENTERING);
}

bool pending_has_name(const struct directory *directory, const char *name)
{
    return find_debounce(directory, name) != NULL;
}

bool pending_has_new_name(const struct directory *directory, const char *name)
{
    const struct debounce *debounce = find_debounce(directory, name);
    return debounce && (debounce->request.hint.causes & CAUSE_NEW_NAME);
}

void pending_share_epoch(struct pending *pending, struct job *job)
{
    const struct directory *directory = job->origin.directory;
    const struct debounce *debounces[] = {
        find_debounce(directory, NAME_OF_SELF), find_debounce(directory, NAME_OF_ENTERING),
        directory->parent ? find_debounce(directory->parent, directory->name) : NULL};
    for (size_t i = 0; i < COUNT_OF(debounces); i++) {
        if (debounces[i])
            barriers_lower(&pending->barriers, &job->origin.epoch, debounces[i]->request.epoch);
    }
    if (directory->queued)
        barriers_lower(&pending->barriers, &job->origin.epoch, directory->queued->request.epoch);
}

static void end_debounce(struct pending *pending, struct debounce *debounce)
{
    struct request request = debounce->request;
    request.priority = PRIORITY_EVENT;
    if (debounce->kind == DEBOUNCE_HELD)
        request.hint.causes |= CAUSE_RELEASED;
    if (request.epoch == NO_EPOCH)
        request.epoch = pending->barriers.epoch;
    if (strcmp(debounce->name, NAME_OF_SELF) == 0 || debounce->name[0] == '/')
        pending_add(pending, debounce->directory, request);
    else
        pending_add_entry(pending, debounce->directory, debounce->name, request);
    drop_debounce(pending, debounce);
}

/* Ends the debounces of one kind that are due by a time. */
static void end_debounces(struct pending *pending, enum debounce_kind kind, uint64_t time)
{
    struct debounce *next = NULL;
    for (struct debounce *debounce = pending->debounces[kind]; debounce && debounce->due <= time;
         debounce = next) {
        next = debounce->next;
        end_debounce(pending, debounce);
    }
}

/*
 * A script's `chmod` starts within a millisecond of its `mv`, and would meet our write, which could
 * undo it. So while a program is starting, what was moved in waits as long as any other change.
 * On a busy machine that program can stall, so the question is asked again, up to QUIET_IN_ROOT.
 */
static void put_off_moves_for_new_program(struct pending *pending, uint64_t now)
{
    struct debounce *const *moves = &pending->debounces[DEBOUNCE_MOVE];
    if (!*moves || (*moves)->due > now)
        return;
    const struct watcher *watcher = pending->context->watcher;
    if (!watcher || !watcher->ops->program_is_starting || !watcher->ops->program_is_starting())
        return;
    uint64_t due = now + QUIET_AFTER_CHANGE;
    while (*moves && (*moves)->due <= now) {
        uint64_t first_due = (*moves)->latest_due - LONGEST_WAIT;
        bool is_last = due + QUIET_AFTER_CHANGE > first_due + QUIET_IN_ROOT;
        reschedule(pending, *moves, is_last ? DEBOUNCE_CHANGE : DEBOUNCE_MOVE, due);
    }
}

static uint64_t next_overdue(const struct pending *pending)
{
    uint64_t allowed = pending->overdue_sought + OVERDUE_INTERVAL;
    return pending->first_held_due > allowed ? pending->first_held_due : allowed;
}

static void release_overdue(struct pending *pending, uint64_t now)
{
    struct debounce *debounce = NULL;
    struct debounce *next = NULL;
    pending->overdue_sought = now;
    pending->first_held_due = UINT64_MAX;
    DL_FOREACH_SAFE (pending->debounces[DEBOUNCE_HELD], debounce, next) {
        if (debounce->due <= now)
            end_debounce(pending, debounce);
        else if (debounce->due < pending->first_held_due)
            pending->first_held_due = debounce->due;
    }
}

static void release_held(struct pending *pending, uint64_t now)
{
    struct watcher *watcher = pending->context->watcher;
    enum holding holding = pending->context->holding;
    bool can_listen = watcher && watcher->ops->listen;
    if (!pending->debounces[DEBOUNCE_HELD]) {
        if (can_listen && pending->jobs == 0)
            watcher->ops->stop_listening(watcher);
        return;
    }
    if (can_listen && now >= quiet_begins(&pending->quiet))
        quiet_note_uses(&pending->quiet, now, watcher->ops->take_uses(watcher));
    if (holding == HOLDING_NONE || now >= quiet_begins(&pending->quiet))
        end_debounces(pending, DEBOUNCE_HELD, UINT64_MAX);
    else if (holding == HOLDING_NEW && now >= next_overdue(pending))
        release_overdue(pending, now);
}

void pending_advance(struct pending *pending)
{
    struct scan_context *context = pending->context;
    uint64_t now = scan_now(context);
    /* A host that syncs is about to run a command, which needs every object now. */
    bool is_awaited = barriers_await_all(&pending->barriers);
    if (is_awaited || !context->watcher)
        context->holding = HOLDING_NONE;
    else
        context->holding = now < quiet_git_ends(&pending->quiet) ? HOLDING_ALL : HOLDING_NEW;
    if (!is_awaited)
        put_off_moves_for_new_program(pending, now);
    end_debounces(pending, DEBOUNCE_MOVE, now);
    end_debounces(pending, DEBOUNCE_CHANGE, now);
    end_debounces(pending, DEBOUNCE_ENTERING, is_awaited ? UINT64_MAX : now);
    end_debounces(pending, DEBOUNCE_BACKOFF, now);
    release_held(pending, now);
}

static uint64_t next_release(const struct pending *pending)
{
    uint64_t git_ends = quiet_git_ends(&pending->quiet);
    uint64_t overdue = next_overdue(pending) > git_ends ? next_overdue(pending) : git_ends;
    uint64_t quiet = quiet_begins(&pending->quiet);
    return overdue < quiet ? overdue : quiet;
}

uint64_t pending_next_due(const struct pending *pending)
{
    uint64_t earliest = UINT64_MAX;
    for (size_t kind = 0; kind < DEBOUNCE_KINDS; kind++) {
        const struct debounce *first = pending->debounces[kind];
        if (!first)
            continue;
        uint64_t due = kind == DEBOUNCE_HELD ? next_release(pending) : first->due;
        earliest = due < earliest ? due : earliest;
    }
    return earliest;
}

/* Accepts NULL. Returns whether it is of that epoch or an earlier one. */
static bool hasten_debounce(struct pending *pending, struct debounce *debounce, uint64_t epoch)
{
    if (!debounce || debounce->request.epoch > epoch)
        return false;
    debounce->request.hint.causes |= CAUSE_AWAITED;
    if (debounce->kind == DEBOUNCE_HELD || debounce->kind == DEBOUNCE_ENTERING)
        end_debounce(pending, debounce);
    return true;
}

bool debounces_hasten(struct pending *pending, struct directory *directory, const char *name,
                      uint64_t epoch)
{
    bool has_any = false;
    if (name) {
        const char *const names[] = {name, NAME_OF_SELF, NAME_OF_ENTERING};
        for (size_t i = 0; i < COUNT_OF(names); i++)
            has_any |= hasten_debounce(pending, find_debounce(directory, names[i]), epoch);
    } else {
        struct debounce *debounce = NULL;
        struct debounce *next = NULL;
        HASH_ITER (hh, directory->debounces, debounce, next)
            has_any |= hasten_debounce(pending, debounce, epoch);
    }
    return has_any;
}

void debounces_forget(struct pending *pending, struct directory *directory)
{
    struct debounce *debounce = NULL;
    struct debounce *next = NULL;
    HASH_ITER (hh, directory->debounces, debounce, next) {
        barriers_disturb(&pending->barriers, debounce->request.epoch);
        drop_debounce(pending, debounce);
    }
}

void debounces_follow_move(struct directory *directory)
{
    for (struct debounce *debounce = directory->debounces; debounce; debounce = debounce->hh.next)
        debounce->directory = directory;
}

bool debounces_await_listing(const struct directory *directory)
{
    return pending_has_name(directory, NAME_OF_ALL);
}

bool debounces_go_beneath(const struct directory *directory)
{
    for (const struct debounce *one = directory->debounces; one; one = one->hh.next) {
        if ((one->request.scan_flags & SCAN_BENEATH) || (one->request.hint.causes & CAUSE_BENEATH))
            return true;
    }
    return false;
}
