/* What workers know of a root. Nothing in it changes while a job runs, except as noted. */
#pragma once

#include "engine/scan/backoff.h"
#include "engine/scan/followed.h"
#include "engine/scan/marks.h"
#include "engine/scan/trusted.h"
#include "policy/scope/path_rules.h"
#include "store/appender.h"
#include "watchers/watcher.h"

#include <stdatomic.h>

/* The engine's way to the world: the real one, or a test's. */
struct backend {
    int (*resolve)(void *context, const char *path, struct buffer *canonical);
    int (*open_volume)(void *context, const char *root, struct volume **volume);
    int (*open_watcher)(void *context, const char *root, struct watcher **watcher);
    uint64_t (*now)(void *context); /* monotonic nanoseconds; called from any thread */
    void *context;
    const struct waker *waker; /* NULL if no file is to be followed */
};

/* What one of the run's path rules comes to in one root. */
struct rule_reading {
    struct path_rules rules;
    atomic_bool *has_matched; /* shared by all roots */
};

/* Which of the writes for changes in place are held; see tree/quiet.h. */
enum holding {
    HOLDING_NONE, /* there is no watch, or a host waits for a sync */
    HOLDING_NEW,  /* those that have not been released yet */
    HOLDING_ALL,  /* git is at work */
};

/* What it takes to write the log of the root's inventory (store/inventory.h). */
struct log_place {
    struct appender *appender; /* shared by all roots */
    struct buffer path;
    uint64_t identity;  /* the root's */
    uint64_t root_high; /* that half of the root's id */
};

struct scan_context {
    const struct backend *backend;
    const char *path;        /* canonical */
    const char *native_path; /* the same, as people and dsh write it */
    const char *state;       /* the state directory, or "" */
    struct volume *volume;
    struct watcher *watcher; /* NULL unless watching */
    struct policy policy;
    struct path_rules exclusions;
    struct path_rules denials;
    struct path_rules allowances;
    struct path_rules undenials;
    struct name_filter rule_names; /* of all rules here, the followed and the readings too */
    struct span saving_owner;      /* the account whose rules are USE_LEAVE and USE_SPARE */
    const struct rule_reading *readings;
    size_t reading_count;
    struct trusted trusted;      /* borrowed; empty where the root is revoked */
    bool command_is_replaceable; /* a principal may write its file, or a folder above that */
    const char *only_file;       /* if not NULL, the one entry of the root that is judged */
    bool dry_run;
    bool writes_shared_links; /* once the walk has shown that no name of theirs is to be left */
    bool notes_repairs;
    int64_t began;          /* no change since the root was started has an earlier stamp */
    struct buffer foretold; /* see above.h; complete before the root's first job */
    struct log_place log;   /* set if `logs_ahead` ever is */

    /* Any thread may change these. The first three have locks of their own. */
    struct marks marks;
    struct followed followed;
    struct backoff backoff;
    _Atomic(enum holding) holding;
    atomic_bool cancelled;           /* the root is lost, retired or stopping: write no more */
    atomic_bool takes_inventory;     /* listings are to give their files' ids */
    atomic_bool logs_ahead;          /* see log_ahead.h */
    atomic_bool copies_up;           /* some file that needs a write is in a lower layer */
    atomic_bool has_judged_by_place; /* the path of some object beneath the root bore on its plan */
    atomic_bool out_of_memory;       /* some work or result was dropped, and nothing says which */
};

/* Readies a zeroed context. Returns 0 or a libuv error code, and then there is nothing to destroy.
 */
int scan_context_init(struct scan_context *context);

/* Closes the volume and the watcher, which may be opened again. */
void scan_context_close(struct scan_context *context);

void scan_context_destroy(struct scan_context *context);

/* Takes note if an allocation has failed, and returns `succeeded`. */
static inline bool scan_allocated(struct scan_context *context, bool succeeded)
{
    if (!succeeded)
        context->out_of_memory = true;
    return succeeded;
}

static inline uint64_t scan_now(const struct scan_context *context)
{
    return context->backend->now(context->backend->context);
}
