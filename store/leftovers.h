/* The temporary files that a process leaves if it is killed while it replaces a file. */
#pragma once

/* Follows the file's name in that of each temporary one. */
#define LEFTOVER_MARK ".unfinished-"

/* Removes those beside `path` that are too old to be still in use, as far as it can. */
void leftovers_remove(const char *path);
