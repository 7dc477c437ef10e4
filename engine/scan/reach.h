#pragma once

#include "engine/scan/job.h"

/*
 * For a POSIX root's job: notes the first directory above it that some principal cannot search. The
 * note's detail is the principal, a space, and the directory's path.
 */
void check_reach(struct worker *worker, struct job *job);
