#pragma once

#include "engine/scan/job.h"

/*
 * Opens the directory that `path` is in, and tells what it passes down. Hard-linked files come in
 * runs from the same directories, so a reading of the ancestors serves for a moment. The result is
 * valid until the next call. UV_ENOENT if nothing there may be touched.
 */
int open_with_ancestry(struct worker *worker, struct job *job, const char *path,
                       struct handle *directory, const struct ancestry **ancestry);
