/*
 * One root, from its first walk to its end. Only the loop's thread touches it. It is always in one
 * of these states, which root.c changes in one function:
 *
 *          no saved index            the first walk            at once, or after the rescan
 *     .-------------------> STARTING ----------------> READY -----------------------------.
 *     |                                 is done          ^                                v
 *    NEW                                                 '------- an overflow ------- VERIFIED
 *     |                                                                                   ^
 *     '-------------------> RESUMING ----------------> VERIFYING -------------------------'
 *          a saved index         changed folders are done          every object is read
 *
 * Those but NEW are the *working* states, and so are WAITING and FAILED.
 *
 *    working ---- it grants nobody --> WAITING ------------ it gets a grant -----> STARTING
 *    working ---- memory runs out ---> FAILED ------------- a watch's next poll -> STARTING
 *    working ---- it is replaced ----> JUST_LOST -> LOST -- it is back ----------> STARTING
 *    NEW -------- it cannot start ---> JUST_LOST
 *    NEW -------- it is refused -----> UNUSABLE
 *    any state -- it is not wanted --> RETIRED
 *
 * Work "is done" when its barrier is reached (tree/barriers.h). A watch looks for a LOST root at
 * each poll and sync. It is back if its folder has the same owner and ACL model, and may be taken
 * on trust (config/open.h). An UNUSABLE root never recovers: refresh.c replaces it with a NEW one.
 */
#pragma once

#include "engine/answers.h"
#include "engine/cache.h"
#include "engine/config/spec.h"
#include "engine/inventory.h"
#include "engine/polling.h"
#include "store/identity.h"

enum root_state {
    ROOT_NEW,
    ROOT_STARTING,
    ROOT_RESUMING,
    ROOT_VERIFYING,
    ROOT_READY,
    ROOT_VERIFIED,
    ROOT_WAITING,
    ROOT_FAILED,

    /* In these, the tree is empty and nothing may be written. */
    ROOT_JUST_LOST, /* the loss is not reported yet: the root may have left the registry */
    ROOT_LOST,
    ROOT_UNUSABLE,
    ROOT_RETIRED,
};

/* A path, native or canonical, at which there is or was a root. */
struct root_name {
    UT_hash_handle hh;
    struct root *root; /* the one that is there now, or NULL */
    char text[];
};

/* The roots of an engine, and what they share. */
struct root_set {
    const struct config *config;
    struct event_queue *events;
    struct worker *worker; /* for the little reading that the loop does itself */
    struct appender *appender;

    struct root *first;
    struct root *awake;      /* those of them that a step attends to; see root_wake() */
    struct root *retired;    /* these wait for their last jobs */
    struct root_name *names; /* of every root ever, since hosts may keep the pointers */
    uint64_t serials;        /* how many policies have been made */
    uint64_t repaired;       /* these two by every root ever */
    uint64_t labelled_executables;
    uint64_t next_pruning; /* the earliest time; see store/cache_pruning.h */
    int departed_error;    /* the last that was told of; see remembered.h */
};

/* Where a root lies among the others; see nesting.h. */
struct nesting {
    struct root *outer;       /* the nearest root that holds it, or NULL */
    struct boundary boundary; /* in that one's list */
    bool was_lost;            /* when those were worked out */
};

struct root {
    struct root *next;
    struct root_set *set;
    struct root_spec *spec;
    const char *name; /* its native path, for as long as the engine lives */
    enum root_state state;
    bool has_told_of_copying_up;
    bool has_told_of_inventory; /* that it cannot be saved */
    bool is_wanted;             /* only within a refresh */

    struct root *prev_awake, *next_awake; /* the first is NULL while it rests */
    uint64_t due;                         /* what root_advance() last returned */
    bool was_passed_over;                 /* in this step: it may have work that no worker took */

    /* What the folder itself was last seen to have. */
    char owner[SID_TEXT_SIZE];
    struct buffer principals; /* the POSIX entries that it passes down */
    bool principals_changed;  /* and the roots that borrow them have yet to hear */

    /* For save_identities(). */
    char identity[IDENTITY_SIZE]; /* of the folder; empty if it is not to be saved */
    uint64_t next_identity_save;  /* the earliest time */

    struct scan_context context;
    struct reporter reporter;
    struct tree tree;
    struct cache cache;
    struct inventory inventory;
    struct polling polling;
    struct repairs repairs;
    struct nesting nesting;
};

/*
 * A root in the state ROOT_NEW, whose context has yet to be filled. It owns the spec, unless memory
 * ran out: then this returns NULL.
 */
struct root *root_new(struct root_set *set, struct root_spec *spec);

/* It must have no job left. */
void root_free(struct root *root);

/* Starts the first walk of a root whose volume is open. One that cannot start is lost. */
void root_start(struct root *root);

/* For a new root that is refused. */
void root_refuse(struct root *root);

/* Ends its work. It can be freed once it has no job left. */
void root_retire(struct root *root);

/* Saves what its saved rules follow, and the index if that is complete. A root that revokes removes
 * the saved index. */
void root_save_cache(struct root *root);

/* Closes it and empties its tree, when the engine stops. It must have no job left. */
void root_close(struct root *root);

/* Whether it has no folder to work in: also if it is unusable or retired. */
static inline bool root_is_lost(const struct root *root)
{
    return root->state >= ROOT_JUST_LOST;
}

/* Whether its folder is a workspace's but cannot be used, so that an outer root stays out too. */
static inline bool root_is_sealed(const struct root *root)
{
    return root->state == ROOT_UNUSABLE && root->spec->primary.size > 0;
}

static inline bool root_is_watching(const struct root *root)
{
    return root->set->config->mode == DSH_WATCH;
}

static inline bool root_is_quick(const struct root *root)
{
    return root->set->config->quick && !root_is_watching(root);
}

enum dsh_state root_public_state(const struct root *root);

/* The state of the least advanced root of which more is to be expected. */
enum dsh_state least_state_of(const struct root_set *set);

/* The root with this native or canonical path, or NULL. */
struct root *root_set_find(const struct root_set *set, const char *path);

/* The root whose canonical path is the first `length` bytes of this one, or NULL. */
struct root *root_set_find_prefix(const struct root_set *set, const char *path, size_t length);

/*
 * A root with nothing to do *rests*, and costs a step next to nothing. The loop wakes it when its
 * watcher has changes or something falls due. Whoever else gives it work must wake it.
 */
void root_wake(struct root *root);
void root_rest(struct root *root);

/* Does nothing unless it is ROOT_JUST_LOST. */
void root_report_loss(struct root *root);

/* Takes note of what a reading of the root found. False if memory ran out. */
bool root_observe(struct root *root, const char *owner, struct span heritage);

/* A step of the loop calls these in turn: once, for each finished job, and until none is stalled.
 */
void root_take_changes(struct root *root);
void root_finish_job(struct root *root, struct job *job); /* frees the job */
uint64_t root_advance(struct root *root); /* returns when more will be due, or UINT64_MAX */

/* Whether root_advance() has more to do at once. */
bool root_is_stalled(const struct root *root);

/* The barrier must be a BARRIER_SYNC. It is finished by a later step, unless it is removed. */
void root_add_sync(struct root *root, struct barrier *barrier);
