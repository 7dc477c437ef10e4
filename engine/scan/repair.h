/*
 * Judges one open object and, where every safety rule allows it, repairs it. In this order:
 *
 *   1. Read the ACL, then the stat, and get the plan.
 *   2. Stop if the object is excluded, needs nothing, or has names that nobody has vouched for.
 *   3. Ask for a retry if it has only just changed, since a write could undo its maker's chmod; or
 *      if it was changed in place, and its root has not been quiet since.
 *   4. Log the grant, unless that is done, and read the ancestors afresh where they are in doubt.
 *      After either, start again at 1.
 *   5. Back off if something keeps undoing our repairs.
 *   6. Confirm that it is still in its place, and write.
 */
#pragma once

#include "engine/scan/snapshot.h"

/* A job in a worker's hands, with what it has learned of its objects' ancestors. */
struct scan {
    struct worker *worker;
    struct job *job;
    struct scan_context *context;
    bool doubts_ancestors;
    bool has_read_ancestors;
    uint64_t read_for_plan; /* the serial of the plan that they were last read for, or 0 */
    bool ancestors_changed;
    uint64_t confirmed;    /* when the job's directory was last known to be in place; or 0 */
    struct draft *draft;   /* these two are for log_ahead.h; NULL if no files are known to come */
    uint64_t logged_alone; /* the id of the last object that was logged by itself */

    /* In a folder that was moved in: that folder, as it was before its entries were listed. */
    const struct handle *guarded;
    struct object_stat guarded_stat;
    bool is_disturbed; /* someone else has changed its attributes since */
};

/*
 * `snapshot` is left as the object was last seen; its plan is NULL if nothing beneath may be
 * touched. A file with several names is written only if it is still as `vouched` (or NULL) says.
 */
struct outcome repair_object(struct scan *scan, const struct subject *subject,
                             const struct object_stat *vouched, struct snapshot *snapshot);

/*
 * For an unopened subject. Returns true, with the outcome, if it is a file that is not to be
 * written now, or is left to its group of hard links. Anything else must be opened.
 */
bool judge_unopened(struct scan *scan, const struct subject *subject, struct outcome *outcome);

/* The outcome for an object that changed under us: a retry, unless that has gone on too long. */
struct outcome outcome_of_race(const struct scan_context *context, struct hint hint);
struct outcome outcome_of_race_within(const struct scan_context *context, struct hint hint,
                                      uint64_t patience);

/* Whether a write must wait until the root is quiet, and the outcome for one that does. */
bool must_hold(const struct scan_context *context, struct hint hint);
struct outcome outcome_of_hold(const struct scan_context *context, struct hint hint);

/* `plan` may be NULL. */
struct outcome outcome_of_exclusion(const struct scan_context *context, const struct plan *plan,
                                    const struct object_stat *stat);
