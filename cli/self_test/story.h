/* The bug and its repair, as steps that follow each other in one folder. */
#pragma once

#include "cli/self_test/trial.h"

/* Each list ends with an entry of zeroes. */
extern const struct check REPAIR_STORY[];
extern const struct check WATCH_STORY[];

extern const struct check ENFORCEMENT;

/* What must become of the sandbox's write to a file, or in a folder. */
void expect_writable(struct trial *trial, const char *name);
void expect_denied(struct trial *trial, const char *name);
