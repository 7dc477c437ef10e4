/* The parts of merging a job's result into the index. */
#pragma once

#include "engine/root/root.h"

/* A request for work that the task has led to. */
struct request follow_up(const struct task *task, unsigned look);

/* Plans another look at the name if the outcome asks for one. */
void retry_if_asked(struct task *task, struct directory *directory, const char *name,
                    const struct outcome *outcome, unsigned look);

/* The same, and records the outcome's finding. */
void merge_outcome(struct task *task, struct directory *directory, const char *name,
                   const struct outcome *outcome);

void merge_directory(struct task *task, const struct outcome *outcome);
void merge_entries(struct task *task);
void merge_watch(struct task *task);
void adopt_watch(struct task *task, struct directory *directory, int watch);
void merge_stamps(struct task *task);
void merge_linked_name(struct task *task, const struct note *note);
void merge_settled_name(struct task *task, const struct note *note);
void merge_link_task(struct task *task);
