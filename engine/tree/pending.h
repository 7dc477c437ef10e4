/*
 * A root's work that has not started, from an event to the job that a worker gets.
 *
 *     event, retry                 walk, poll, sync
 *          |                              |
 *          v        it is quiet           v      a worker is free
 *      DEBOUNCED ------------------->  QUEUED ---------------------> JOB ----> pending_finish()
 *     (one a name)                (one a directory)
 *       ^     |
 *       '-----' a further event
 *
 * A job that must not write yet asks for a retry. For a change in place, that one is *held* until
 * the whole root is quiet (quiet.h).
 *
 * A directory has at most one job at a time. What is wanted of it meanwhile gathers in its queued
 * request, so a storm of events costs one job. Each of the three stages holds an epoch
 * (barriers.h), and this module alone holds and releases them. The stages are in
 * pending/debounce.c, pending/queue.c and pending.c.
 */
#pragma once

#include "engine/tree/barriers.h"
#include "engine/tree/quiet.h"

/* In place of an entry's name, this stands for the directory itself. */
#define NAME_OF_SELF ""

/* What is wanted of a directory. */
struct request {
    unsigned scan_flags;
    struct hint hint;
    enum priority priority;
    uint64_t epoch;
};

/* There is a list for each length of wait, so that a new debounce belongs at the end of its list.
 */
enum debounce_kind {
    DEBOUNCE_MOVE,
    DEBOUNCE_CHANGE,
    DEBOUNCE_ENTERING,
    DEBOUNCE_BACKOFF,
    DEBOUNCE_HELD, /* ends when the root is quiet (quiet.h), or else when due; unsorted */
    DEBOUNCE_KINDS,
};

/* The top of a root that lies in this one. */
struct boundary {
    struct boundary *next;
    const char *path; /* from this root */
    enum boundary_kind kind;
};

/* Starts zeroed, but for its context. */
struct pending {
    struct scan_context *context;
    struct barriers barriers;
    struct quiet quiet;
    struct debounce *debounces[DEBOUNCE_KINDS];
    uint64_t first_held_due; /* no held write is due before this */
    uint64_t overdue_sought; /* when those that are due were last looked for */
    struct queued *queues[PRIORITY_COUNT];
    struct open_parent *open_parents; /* left by the jobs that have finished in this step */
    struct queued *groups;            /* of hard links */
    struct directory *unchecked;      /* the next whose stamps are to be checked, or NULL */
    uint64_t unchecked_epoch;
    size_t jobs; /* taken and not yet finished */

    struct boundary *boundaries; /* the inner roots own them */
    bool never_lists;            /* the root is only asked about one path */
};

/* A request in the current epoch. */
struct request pending_request(const struct pending *pending, enum priority priority,
                               unsigned scan_flags);

/* A request for work that a job has led to, which the same barriers wait for. */
struct request request_after(const struct job *job, unsigned scan_flags);

/* Debouncing. */

/* An event: the name's quiet time starts, or starts again. */
void pending_debounce(struct pending *pending, struct directory *directory, const char *name,
                      enum change_kind change, struct hint hint);

/* Looks at the name again after a quiet time; or after the backoff, if that is not 0. */
void pending_retry(struct pending *pending, struct directory *directory, const char *name,
                   struct request request, uint64_t backoff);

/* The same, if a job's outcome for the name asks for it. */
void pending_retry_if_asked(struct pending *pending, struct directory *directory, const char *name,
                            const struct outcome *outcome, struct request request);

/* Puts off entering a new directory until nothing happens in it; and again, when something does. */
void pending_postpone_entering(struct pending *pending, struct directory *directory,
                               uint64_t epoch);
void pending_postpone_further(struct pending *pending, struct directory *directory);
bool entering_is_postponed(const struct directory *directory);

/*
 * Gives a job that has entered its directory the epoch of any earlier work that still waits there.
 * That work will find the directory entered, so its barrier must wait for what this job leads to.
 */
void pending_share_epoch(struct pending *pending, struct job *job);

/* Whether the name is going quiet. */
bool pending_has_name(const struct directory *directory, const char *name);

/* Whether an object has got this name so lately that it has not been repaired yet. */
bool pending_has_new_name(const struct directory *directory, const char *name);

/* Whether work that has yet to be merged may find another file under the name than the last job
 * did. */
bool pending_may_meet_new_file(const struct directory *directory, const char *name);

/* Queues what has gone quiet. */
void pending_advance(struct pending *pending);

/* When more will have, or UINT64_MAX. */
uint64_t pending_next_due(const struct pending *pending);

/* Queueing. */

void pending_add(struct pending *pending, struct directory *directory, struct request request);

/* The request's hint is for the entry. */
void pending_add_entry(struct pending *pending, struct directory *directory, const char *name,
                       struct request request);

/* False if memory ran out. */
bool pending_add_group(struct pending *pending, struct link_group *group, uint64_t epoch);

/* Has the stamps checked of every directory that was restored from the cache. */
void pending_add_stamp_checks(struct pending *pending, struct directory *top);

/*
 * Puts a directory's work up to an epoch ahead of all other, and ends the holds on it. Of its
 * entries that are going quiet, only `name` counts, or with NULL all. Returns whether it has any
 * such work.
 */
bool pending_hasten(struct pending *pending, struct directory *directory, const char *name,
                    uint64_t epoch);

/* Drops all work for a directory. Its running job writes no more, and will find no origin. */
void pending_forget(struct pending *pending, struct directory *directory);

/* Its work goes with a directory whose record index_move() has moved. */
void pending_follow_move(struct directory *directory);

/* Whether some of the directory's work, started or not, may lead to a walk of its subdirectories.
 */
bool pending_goes_beneath(const struct directory *directory);

/* Dispatch. */

/* The first job of a priority for directories, or NULL. */
struct job *pending_take(struct pending *pending, enum priority priority);

/* Is due once a step's jobs have been taken. Those that have an open parent keep it. */
void pending_close_parents(struct pending *pending);

/*
 * Takes the first queued group, or returns NULL. `*job` gets a job for it with no input,
 * or NULL if memory ran out.
 */
struct link_group *pending_take_group(struct pending *pending, struct job **job);

/* A job with no input, which holds no epoch. NULL if memory ran out. */
struct job *pending_start_job(struct pending *pending, enum job_kind kind);

/* Frees a job that has been merged, and queues what gathered for its directory meanwhile. */
void pending_finish(struct pending *pending, struct job *job);
