/*
 * Runs the commands of ntfs_judge.py. One process answers a whole test program, because loading
 * Samba takes far longer than any command.
 */
#pragma once

#include <stdbool.h>

/* Starts the judge, which ends with this program. Returns false if it cannot load Samba. */
bool judge_start(void);

/*
 * Runs one of the judge's commands in the current folder, and returns what it prints, less the last
 * newline. NULL ends the operands. The text is valid until the test ends.
 */
__attribute__((sentinel)) const char *judge_run(const char *command, ...);
