/*
 * A root's part in following what leaves it: when its departures (tree/departures.h) are gathered
 * and stored, when its inventory is saved, what their job is told, and which barriers wait for
 * them.
 */
#pragma once

#include "engine/root.h"

/* Once a barrier's own work is done: takes in what the saved index and the state directory know. */
void leaving_gather(struct root *root, const struct barrier *barrier);

/* Takes note of what a finished JOB_DIRECTORY has listed, or has found to be private now. */
void leaving_follow_job(struct root *root, const struct job *job);

/* Records the files that a watch has seen come, when it lets go of the root. */
void leaving_stop(struct root *root);

/*
 * Saves the inventory's next base, if there is one and nothing bars that. Call it only after saving
 * the index: the base replaces the log, and then only the index has the folders.
 */
void leaving_save_base(struct root *root);

/* Whether no job is to start, since a base has waited too long for a moment with none running. */
bool leaving_holds_jobs_back(const struct root *root);

/* Whether the barrier has yet to wait for a departure. */
bool leaving_holds_back(const struct root *root, const struct barrier *barrier);

/* Whether the run may replace the root's saved index. */
bool leaving_lets_save_index(const struct root *root);

/* Whether a revoke may remove the index and the inventory, since nobody has a grant to follow. */
bool leaving_lets_forget(const struct root *root);

/* Stores what has changed. Returns when more will be due, or UINT64_MAX. */
uint64_t leaving_advance(struct root *root);

/* NULL if none is due. */
struct job *leaving_take_job(struct root *root);
