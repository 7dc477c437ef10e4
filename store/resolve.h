#pragma once

#include "engine/acl/bytes.h"

/*
 * Appends the absolute path, free of links, of an object that exists. Returns 0 or a libuv error
 * code.
 */
int resolve_path(const char *path, struct buffer *canonical);
