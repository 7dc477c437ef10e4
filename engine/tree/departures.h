/*
 * What has gone from its name in a root, and may have taken the grant elsewhere.
 *
 *     a name goes --> UNSETTLED --> RESTING --> DUE --> SOUGHT --> LISTED
 *                      |     ^         ^         ^        |
 *       its new name   v     | that    |         |        | it is not at rest
 *       is reported   RENAMED  goes    '---------+--------'
 *                                                |
 *                  the state directory; to RESTING, a folder made private
 *
 * One that turns up in the root, or that is RENAMED and stays or is deleted, is dropped without a
 * word. It is settled once the work that was pending when it went is done. A worker then seeks it
 * and takes the grant back (scan/pursuit.h). What may still have the grant after that is LISTED: it
 * counts as a gap, and is kept in the state directory (engine/remembered.h).
 *
 * What the saved index and the inventory show to be missing (scan/missing.h) is sought by a worker
 * first, and only what had the grant gets a departure.
 */
#pragma once

#include "engine/tree/blind_spots.h"
#include "engine/tree/findings.h"
#include "engine/tree/pending.h"
#include "store/inventory.h"

enum {
    MOST_DEPARTURES = 16384,
    MOST_LISTED = 64, /* beyond either, one DEPARTED_OTHERS stands for the rest */
};

enum departure_state {
    DEPARTURE_UNSETTLED,
    DEPARTURE_RENAMED,
    DEPARTURE_RESTING,
    DEPARTURE_DUE,
    DEPARTURE_SOUGHT,
    DEPARTURE_LISTED,
    DEPARTURE_STATES,
};

struct departure {
    struct departed record;
    struct departure *prev, *next; /* in its state's list */
    enum departure_state state;
    enum pursuit_verdict verdict; /* once it is LISTED */
    bool has_moved;               /* for certain: it was not just deleted */
    bool may_be_inside; /* where no watch hears of its deletion; so it is reported only if found */
    bool may_be_back;   /* something has taken its former path; this counts only if it has no id */
    bool is_stored;
    uint64_t folder; /* the low half of the id of the one that it lay in; 0 if that is not known */
    struct former_name former_name;
    uint32_t cookie; /* as in the change; 0 unless it waits for the other half of a rename */
    struct blind_spots blind; /* these three are from when it went */
    uint64_t epoch;
    uint64_t since;    /* by the backend's clock */
    uint64_t resting;  /* since when */
    UT_hash_handle hh; /* by id */
    UT_hash_handle by_cookie;
    UT_hash_handle by_path; /* only if it is RENAMED, or has no id */
};

/* Starts zeroed, but for its first two members. */
struct departures {
    struct pending *pending;
    struct findings *findings;
    struct buffer principals; /* a string list: those that the root last granted, or now revokes */

    struct departure *by_id, *by_cookie, *by_path;
    struct departure *lists[DEPARTURE_STATES]; /* each oldest first */
    size_t listed;
    struct blind_spots blind;
    int64_t last_drain; /* a stamp from before every change that has yet to be taken */
    struct missing missing;
    struct buffer former_principals; /* a string list: those of the inventory's base */
    struct buffer recent_principals; /* the same, of its log */
    bool has_job;
    bool is_seeking_missing;
    bool is_gathered; /* those that left before the start are among them; see engine/leaving.h */
    bool has_missed_some; /* in an overflow since then */
    bool has_lost_names;  /* files with no id were deleted or replaced, and may live on outside */

    struct departed *forgotten; /* ids that are to be taken out of the state directory */
    bool must_store;
};

/* Takes the principals that the root passes down, or else the named ones. False if memory ran out.
 */
bool departures_follow_root(struct departures *departures, struct span heritage);

/* Drops all, and stores nothing. */
void departures_clear(struct departures *departures);

/* A change that takes a name from the directory, or gives it one. The index is as it was before. */
void departures_take_removal(struct departures *departures, const struct directory *directory,
                             const struct change *change, const struct directory *child);
void departures_take_arrival(struct departures *departures, const struct directory *directory,
                             const struct change *change);

/* A change of names in a private folder, which has a watch for the sake of this alone. */
void departures_take_private_change(struct departures *departures,
                                    const struct directory *directory, const struct change *change);

/* Takes from the inventory who loses the grant on what is missing. False if memory ran out. */
bool departures_note_principals(struct departures *departures, const struct saved_inventory *saved);

/* A folder that has just lost the grant for being private, while what lies in it has not. */
void departures_add_closed(struct departures *departures, const char *path, struct object_id id,
                           int64_t time);

/* One from the state directory, unless it is known. */
void departures_add_stored(struct departures *departures, const struct departed *record);

/* Lists one gap for all that cannot be listed by name. */
void departures_add_others(struct departures *departures);

/* The object is in the root, or is not to be listed any more. */
void departures_cancel(struct departures *departures, struct object_id id);

/* The same for a folder in the index that may not be entered, and so may still be closed. */
void departures_cancel_unless_closed(struct departures *departures, struct object_id id);

/* A file with no other name has been met in the root, and so is listed no more. */
void departures_take_met_file(struct departures *departures, struct object_id id);

static inline bool departures_miss_any(const struct departures *departures)
{
    return !missing_is_empty(&departures->missing) || departures->is_seeking_missing;
}

static inline bool departures_are_unsettled(const struct departures *departures)
{
    return departures->lists[DEPARTURE_UNSETTLED] || departures->lists[DEPARTURE_RENAMED];
}

void departures_settle(struct departures *departures, uint64_t epoch);

/* Whether something that went by that epoch is settled, and has yet to be dealt with. */
bool departures_await_work(const struct departures *departures, uint64_t epoch);

/* Ends the rest of those that have had it. Returns when to call again, or UINT64_MAX. */
uint64_t departures_advance(struct departures *departures);

/*
 * A job for all that are due, or else for the missing objects; or NULL. It has no root in `spared`
 * yet. One runs at a time. `volume` is the high half of the ids in the root.
 */
struct job *departures_take_job(struct departures *departures, uint64_t volume);
void departures_merge(struct departures *departures, const struct job *job);
