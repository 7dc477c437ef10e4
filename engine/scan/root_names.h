/*
 * Counts the names that a hard-linked file has in a root, private folders included, and so tells
 * whether it has one outside. The whole root is listed once, at the first question.
 */
#pragma once

#include "engine/scan/context.h"

/* Starts zeroed. */
struct root_names {
    struct buffer files; /* a set of ids, each with its count */
    bool is_listed;
};

/* `id` is the low half of the file's. What cannot be listed, for whatever cause, is not counted. */
uint64_t root_names_count(struct root_names *names, struct scan_context *context, uint64_t id);

void root_names_release(struct root_names *names);
