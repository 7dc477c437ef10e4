/*
 * Judging one entry of the directory that a job has open. Its outcome goes into the job's result.
 */
#pragma once

#include "engine/scan/job.h"

enum {
    COVERING_ACL_SIZE = 512,
};

struct walk {
    struct worker *worker;
    struct job *job;
    const char *path;
    struct handle handle;
    struct listing listing;
    unsigned listings;
    bool worth_peeking;
    uint8_t covering_acl[COVERING_ACL_SIZE]; /* the last that a glance found covered */
    size_t covering_size;
    unsigned likely_parts; /* what the last file that was peeked at needed */
    uint64_t confirmed;    /* when an entry was last confirmed to be here; 0 if none was */
    bool armed_first;      /* before its stamps were read */
};

/* An entry of the listing. One that is covered gets no note. */
void judge_listed(struct walk *walk, const struct listed_entry *entry);

/* A name from an event, which may be gone by now, or an alias. */
void judge_named(struct walk *walk, const char *name, struct hint hint);
