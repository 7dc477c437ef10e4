/* What workers know of a root. Nothing in it changes while a job runs, except as noted. */
#pragma once

#include "engine/scan/ledger.h"
#include "engine/scope/exclusions.h"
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

struct site {
    const struct backend *backend;
    const char *path;        /* canonical */
    const char *native_path; /* the same, as people and dsh write it */
    struct volume *volume;
    struct watcher *watcher; /* NULL unless watching */
    struct policy policy;
    struct exclusions exclusions;
    bool dry_run;
    bool writes_shared_links; /* once the walk has shown that no name of theirs is to be left */
    bool notes_repairs;

    struct ledger ledger; /* has its own lock */
    atomic_bool cancelled;
};

static inline uint64_t site_now(const struct site *site)
{
    return site->backend->now(site->backend->context);
}
