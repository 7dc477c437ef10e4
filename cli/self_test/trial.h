/*
 * One check under way. Once it has failed or been skipped, every call that takes it does nothing,
 * so a check reads as a plain list of steps. Names are relative to its folder, with '/'.
 */
#pragma once

#include "dsh_reconcile.h"

enum {
    PATH_SIZE = 4096,
    PATIENCE_MS = 10000, /* for what takes milliseconds, unless a virus scanner is in the way */
};

struct path {
    char text[PATH_SIZE];
};

enum result {
    RESULT_OK,
    RESULT_SKIPPED,
    RESULT_FAILED,
};

/* One way in which a root can name its sandbox. */
struct shape {
    const char *title;
    bool passes_down; /* what is created in the workspace inherits the grant */
    bool is_low;
};

struct trial {
    struct path folder; /* holds the workspace, "ws", and "outside" */
    const struct shape *shape;
    bool is_enforced; /* false if the system lets any write through, so that none proves a thing */

    enum result result;
    bool rests_on_enforcement;
    char remark[1200];

    struct dsh_options options; /* what the check adds to the shape's */
    dsh_engine *engine;
    uint64_t repaired;        /* by the engine's last run */
    enum dsh_reason withheld; /* the last such finding of that run */
};

struct check {
    const char *claim;
    void (*run)(struct trial *trial);
};

static inline bool is_over(const struct trial *trial)
{
    return trial->result != RESULT_OK;
}

void skip(struct trial *trial, const char *why);
void fail(struct trial *trial, const char *format, ...);
void expect(struct trial *trial, bool holds, const char *otherwise);

/* "cannot ACTION NAME: CAUSE" */
void fail_to(struct trial *trial, const char *action, const char *name, const char *cause);

struct path path_to(struct trial *trial, const char *name);
