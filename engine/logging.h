/*
 * When a root writes its inventory's log (inventory_log.h). A watch writes it as soon as no job is
 * running. Otherwise it is written at intervals.
 */
#pragma once

#include "engine/root.h"

/* Whether the root keeps a log: it grants, and has a cache. */
bool logging_is_on(const struct root *root);

/* Whether, once it is written, the inventory has every file that the root's jobs have met. */
bool logging_is_complete(const struct root *root);

/* For a root that is about to start. Returns 0 or a libuv error code. */
int logging_prepare(struct root *root);

/* For a root that has just started, before its first job. */
void logging_start(struct root *root);

/* For a job that is finished, and has yet to be merged. */
void logging_take_job(struct root *root, const struct job *job);

/* Each writes what is new: in any case, for a watch's barrier, and if that is due. */
void logging_write(struct root *root);
void logging_catch_up(struct root *root);
void logging_end_step(struct root *root); /* after the dispatch, so that no repair waits for it */

/*
 * Closes the file, so that a new base can replace it. False while a job is running: what that has
 * logged ahead is in no such base yet.
 */
bool logging_let_go(struct root *root);

/* When a step is needed for the log to be written, or UINT64_MAX. */
uint64_t logging_next_due(const struct root *root);

/* When a watch is to replace a long log with a new base, or UINT64_MAX. */
uint64_t logging_ends(const struct root *root);
