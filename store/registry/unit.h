/* A file of dsh's JSON storage: a named and versioned unit, which holds tables. */
#pragma once

#include "store/json_file.h"

struct unit_kind {
    const char *name;
    int version;
    const char *table; /* the one that is wanted */
};

/*
 * The caller releases `*document`, on failure too; `*table` is a part of it. A missing file reads
 * as an empty unit. Returns 0, or an error code with its `cause`.
 */
int unit_read(const char *path, const struct unit_kind *kind, json_t **document, json_t **table,
              struct buffer *cause);
