/*
 * The unit of work, which goes from the loop to a worker and back. The loop fills in the input, the
 * worker the output, and the loop merges that into the index. A worker sees nothing but its job and
 * the job's context.
 */
#pragma once

#include "base/error.h"
#include "engine/scan/context.h"
#include "engine/scan/memo.h"
#include "engine/scan/open_parent.h"
#include "engine/scan/pursuit.h"

/* Why an object is being looked at. */
enum cause {
    CAUSE_EVENT = 1,      /* out of turn, so its ancestors have not just been read */
    CAUSE_ATTRIBUTES = 2, /* its permissions may have been changed in place */
    CAUSE_NEW_NAME = 4,   /* it may just have got this name */
    CAUSE_BENEATH = 8,    /* a change lies somewhere beneath this name, which the index lacks */

    /* These decide whether a write is held until the root is quiet; see tree/quiet.h. */
    CAUSE_IN_PLACE = 16,  /* it was changed where it is */
    CAUSE_MADE_HERE = 32, /* it, or a folder above it, was made or renamed in the root just now */
    CAUSE_RELEASED = 64,  /* its write has been held, and is due */
    CAUSE_AWAITED = 512,  /* an ensure waits for it, so its write is not held at all */
    CAUSES_OF_HOLDING = CAUSE_IN_PLACE | CAUSE_MADE_HERE | CAUSE_RELEASED | CAUSE_AWAITED,

    CAUSE_MOVED_IN = 128, /* it, or a folder above it, has just come from outside the root */
    CAUSES_PASSED_DOWN = CAUSE_MADE_HERE | CAUSE_MOVED_IN,

    CAUSE_ENSURED = 256, /* a host has asked for this very program, so it may be labelled */
};

struct hint {
    unsigned causes;
    int64_t waited_out;  /* a change stamped up to here has had its quiet time */
    uint64_t since;      /* when a worker first asked for a retry; 0 if none has */
    uint64_t held_since; /* when its write was first held; 0 if it has not been */
};

/* How far to scan a directory. The directory itself is always judged. */
enum scan_flag {
    SCAN_IF_STAMPS_MOVED = 1, /* its entries, if its stamps and then its digest differ */
    SCAN_IF_DIGEST_MOVED = 2, /* the same, not trusting the stamps */
    SCAN_IF_MTIME_MOVED = 4,  /* its entries, if its mtime differs */
    SCAN_IF_UNLIKE_CACHE = 8, /* its entries, if either stamp differs */
    SCAN_ENTRIES = 16,
    SCAN_DEEP = 32,           /* everything beneath */
    SCAN_VERIFY = 64,         /* the same, but no barrier waits for it */
    SCAN_COVERED_LINKS = 128, /* with SCAN_DEEP: hard-linked files get results though covered */
    SCAN_BENEATH = SCAN_DEEP | SCAN_VERIFY | SCAN_COVERED_LINKS,
};

enum result_kind {
    RESULT_JUDGED, /* covered, passed over, or a finding */
    RESULT_GONE,
    RESULT_SUBDIRECTORY, /* for a job of its own */
    RESULT_LINKED,       /* needs a write, but has other names */
    RESULT_RETRY,        /* needs a write, but has not gone quiet */
};

/* What became of one object. The strings are borrowed, and never NULL in an entry_result. */
struct outcome {
    enum result_kind kind;
    enum dsh_reason finding;
    unsigned flags;       /* enum finding_flag */
    enum dsh_reason need; /* in a check: what the write that a repair would make is for */
    bool repaired;
    bool is_held;   /* RESULT_RETRY: once the whole root is quiet */
    bool has_grant; /* RESULT_LINKED */
    bool is_pinned; /* RESULT_LINKED: the name stays in its directory while the file has this ctime
                     */
    uint32_t links;
    struct object_id id; /* where `links` is set */
    const char *owner;
    const char *detail;
    union {
        uint64_t serial; /* RESULT_SUBDIRECTORY: as in its listed entry */
        int64_t ctime;   /* RESULT_LINKED */
    };
    struct hint hint; /* for the next look */
    uint64_t backoff; /* DSH_REASON_CONTESTED: how long to wait before that */
};

/* A name with its outcome; or in an input, with only a hint. A record of base/blocks.h. */
struct entry_result {
    struct entry_result *prev, *next;
    struct outcome outcome;
    char name[];
};

/* A directory as it was last listed. */
struct listing {
    int64_t mtime;
    int64_t ctime; /* 0 if the stamps were too fresh to trust */
    uint64_t digest;
    uint64_t entries;
};

/* What an outer root does at the top of a root that lies in it. */
enum boundary_kind {
    BOUNDARY_NONE,
    BOUNDARY_JUDGE, /* it judges the directory, and leaves the entering to the inner root */
    BOUNDARY_LEAVE,
};

struct directory_input {
    struct buffer path;
    struct open_parent *parent; /* if NULL, the directory is opened from the root */
    unsigned scan_flags;
    struct hint hint;
    struct entry_result *names; /* entries to judge in any case */
    struct span inherited;
    enum boundary_kind boundary;
    bool leads_to_root;        /* another root is, or lies in, the directory */
    bool never_lists;          /* only `names` are judged, whatever the flags say */
    bool stays_out_if_covered; /* the directory may be being filled, and about to be renamed */
    bool doubts_ancestors;     /* what it inherits rests on the cache */

    /* What the index says of the directory. `heritage` is empty if it has not been entered. */
    struct object_id id;
    uint64_t serial;
    uint64_t parent_serial;
    struct span heritage;
    struct listing listing;
    int watch;
};

struct directory_output {
    struct open_parent *left_open; /* the directory, for the jobs of its children; or NULL */
    struct entry_result *self;
    struct entry_result *entries; /* after a listing, an entry that is not here is covered */
    struct entry_result *above;   /* for a root: the ancestor that a principal cannot search */
    struct object_id id;
    int64_t ctime;
    struct buffer heritage; /* empty if nothing beneath is to be touched */
    struct buffer foretold; /* in a check: the write that it spared, if it `leads_to_root` */
    struct listing listing;
    struct buffer
        files; /* an array of struct inventory_file, where an inventory or a watch needs it */
    int watch;
    int watch_error;
    bool listed;
    bool has_files; /* for the inventory */
    bool postponed; /* what it passes down is in doubt until it has gone quiet */
    bool stayed_out;
    bool is_private;         /* and not entered; on Linux it is watched for what is moved there */
    bool may_be_environment; /* of Python, by a name that was listed or judged */
    bool missed_changes; /* its entries may have changed after the listing, before it was armed */
    bool ancestors_changed;
    bool no_principal; /* these two for a root */
    bool first_grant;
};

/* One directory of a JOB_STAMPS. */
struct stamp_check {
    size_t parent; /* where its parent's path, and its name, lie in the job's `strings` */
    size_t name;
    struct object_id id;
    int64_t mtime;
    int64_t ctime;
    int watch; /* these two are the output */
    bool holds;
};

struct stamps_job {
    struct buffer strings;
    struct stamp_check *checks;
    size_t count;
};

struct linked_file {
    struct object_id id;
    struct hint hint;
    int64_t ctime; /* if `is_pinned` */
    uint32_t name_count;
    bool is_pinned;        /* these are all its names, and the outcome of each was pinned */
    bool was_searched_for; /* its other names were, by a search that began at `searched_since` */
};

struct links_input {
    struct linked_file *files; /* JOB_LINK_NAMES has only one */
    size_t count;
    struct buffer paths; /* a string list: the names that are known, of one file after another */
    int64_t searched_since;
    struct buffer folders; /* an array: for each path, the id of the directory where it was met */
};

struct links_output {
    /* JOB_LINKED_FILE: in order, until memory ran out. One that was repaired is under its path. */
    struct entry_result *files;
    struct buffer paths; /* JOB_LINK_NAMES: a string list */
    bool listed;         /* JOB_LINK_NAMES: the volume could tell them */
};

enum job_kind {
    JOB_DIRECTORY, /* judge and repair one directory and its entries */
    JOB_STAMPS,    /* after a warm start: arm many directories' watches, and compare their stamps */
    JOB_LINKED_FILE, /* confirm every name of some hard-linked files, and repair them */
    JOB_LINK_NAMES,  /* ask the volume for such a file's names */
    JOB_PURSUIT,     /* find what has left the root, and take the grant back */
};

enum priority {
    PRIORITY_AWAITED, /* what an ensure waits for */
    PRIORITY_EVENT,   /* what an event named */
    PRIORITY_WALK,    /* what lies beneath that; newest first, so that small moves overtake big */
    PRIORITY_RECHECK, /* polls, and the echoes of our own writes */
    PRIORITY_BACKGROUND, /* first walks and verification; depth first, which keeps it short */
    PRIORITY_COUNT,
};

enum lane {
    LANE_AWAITED,
    LANE_URGENT,
    LANE_USUAL,
    LANE_IDLE, /* never takes the last worker, whose core an event would then have to wait for */
    LANE_COUNT,
};

/* What the loop needs in order to merge the output. No worker reads it. */
struct job_origin {
    struct root *root;
    struct directory *directory; /* JOB_DIRECTORY; NULL once it has left the index */
    struct link_group *group;    /* the two jobs for hard links: the first of a batch */
    struct heritage *inherited;  /* these two keep the input's spans alive */
    struct heritage *heritage;
    enum priority priority;
    uint64_t epoch;
};

/* What a job has put in the inventory's log before its writes; see log_ahead.h. */
struct logged_ahead {
    struct buffer sections; /* a copy of them */
    uint64_t draft;         /* the number of its drafts; 0 if it made none */
    bool has_listing;       /* one draft has all the files of its directory */
    bool has_folder;        /* that directory itself is in the log */
};

struct job {
    struct job *prev, *next;
    struct job_origin origin;
    struct scan_context *context;
    atomic_bool is_dropped; /* the loop no longer wants it, so it must write no more */
    struct pool *pool;      /* these three are the pool's */
    bool is_waiting;
    enum lane lane;
    enum job_kind kind;
    union {
        struct {
            struct directory_input in;
            struct directory_output out;
        } directory;
        struct stamps_job stamps;
        struct pursuit pursuit;
        struct {
            struct links_input in;
            struct links_output out;
        } links;
    };
    uint64_t repaired; /* these three are the output of every kind */
    uint64_t labelled_executables;
    struct logged_ahead logged;
};

/* What one thread keeps from job to job. Starts zeroed. */
struct worker {
    bool expects_links;    /* the last file that it judged was left to its group */
    unsigned linked_parts; /* what it last wrote to a hard-linked file */
    unsigned folder_parts; /* what it wrote to the last directory */
    struct memo memo;
    struct acl_space space;
    struct buffer path;
};

/* Frees the job, with its input and its output. */
void job_free(struct job *job);

void worker_release(struct worker *worker);

/* The outcome of a failure to open, read or list. */
struct outcome outcome_of_error(int error);

/* Appends a copy of the outcome, strings too. False if memory ran out, which the context is told.
 */
bool entry_results_add(struct scan_context *context, struct entry_result **list, const char *name,
                       const struct outcome *outcome);
void entry_results_free(struct entry_result **list);
