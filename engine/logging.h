/*
 * When a root writes its inventory's log (inventory_log.h). A watch writes it as soon as no job is
 * running. Otherwise it is written at intervals, so a short run that saves a base writes none.
 */
#pragma once

#include "engine/root.h"

/* Whether the root keeps a log: it grants, and has a cache. */
bool logging_is_on(const struct root *root);

/* Whether, once it is written, the inventory has every file that the root's jobs have met. */
bool logging_is_complete(const struct root *root);

/* For a root that has just started, before its first job. */
void logging_start(struct root *root);

/* For a job that is finished, and has yet to be merged. */
void logging_take_job(struct root *root, const struct job *job);

/* Each writes what is new: in any case, for a watch's barrier, and if that is due. */
void logging_write(struct root *root);
void logging_catch_up(struct root *root);
void logging_end_step(struct root *root); /* after the dispatch, so that no repair waits for it */

/* When a step is needed for the log to be written, or UINT64_MAX. */
uint64_t logging_next_due(const struct root *root);

/* When a watch is to replace a long log with a new base, or UINT64_MAX. */
uint64_t logging_ends(const struct root *root);
