/* Judging one entry of the directory that a job has open. Its outcome goes into the job's result.
 */
#pragma once

#include "engine/scan/job.h"

struct walk {
    struct worker *worker;
    struct job *job;
    const char *path;
    struct handle handle;
    struct listing listing;
    bool worth_peeking;
    unsigned likely_parts; /* what the last file that was peeked at needed */
    bool armed_first;      /* before its stamps were read */
};

/* An entry of the listing. One that is covered gets no note. */
void judge_listed(struct walk *walk, const struct listed_entry *entry);

/* A name from an event, which may be gone by now, or an alias. */
void judge_named(struct walk *walk, const char *name, struct hint hint);
