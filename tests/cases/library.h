/* What the tests of the public header share. */
#pragma once

#include "dsh_reconcile.h"
#include "tests/rig/scratch.h"

enum {
    PATIENCE_MS = 120000,
};

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Grants AGENT on `ws`. */
struct dsh_options options_for(enum dsh_mode mode);

dsh_engine *start(struct dsh_options options);

void must_sync(dsh_engine *engine, const char *root);

struct dsh_stats stats_of(dsh_engine *engine);

/* Moves a new folder that holds the file `f` to `path`. */
void move_in(const char *path);

/* Mounts a volume in memory at `path`, with a root `path`/ws of that many folders of 1000 files. */
void make_large_root(const char *path, int folders);

size_t open_descriptors(void);
