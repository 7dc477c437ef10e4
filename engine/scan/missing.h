/*
 * What has gone from a root with no event to say so, and has yet to be sought (pursuit.h). It can
 * be very much, and most of it was deleted, so each object takes only a few words.
 */
#pragma once

#include "base/bytes.h"

/* A file that the root's inventory had, and that is in the root no more. */
struct missing_file {
    uint64_t id;     /* its low half */
    int64_t time;    /* a stamp by which it existed */
    uint64_t folder; /* the low half of the id of the one that it lay in */
    bool is_recent;  /* it is from the log or from this run, and not from the base */
};

/* The same for a folder, of which the saved files also tell the path. */
struct missing_folder {
    struct missing_file file;
    uint64_t high; /* half of its id */
    size_t path;   /* where that starts in the list of paths */
};

/* Starts zeroed. */
struct missing {
    struct buffer folders; /* an array of struct missing_folder, as a rule parents first */
    struct buffer paths;   /* a string list */
    struct buffer files;   /* an array of struct missing_file */
};

static inline bool missing_is_empty(const struct missing *missing)
{
    return missing->folders.size == 0 && missing->files.size == 0;
}

/* False if memory ran out. `folder.path` is set here. */
bool missing_add_folder(struct missing *missing, struct missing_folder folder, const char *path);

/* Adds all of `more`. False if memory ran out. */
bool missing_add_all(struct missing *missing, const struct missing *more);

void missing_release(struct missing *missing);
