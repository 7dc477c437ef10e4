/* The parts of a root that are never touched. */
#pragma once

#include "engine/acl/bytes.h"

/* Starts zeroed. Each list is strings end to end, with their NULs. */
struct exclusions {
    struct buffer names; /* match at any depth */
    struct buffer paths; /* relative to the root */
    bool ignore_case;
};

/* Each returns false if memory ran out. */
bool exclusions_add_name(struct exclusions *exclusions, const char *name);
bool exclusions_add_path(struct exclusions *exclusions, const char *path);

/*
 * The string after `previous` in one of the two lists, the first after NULL, and NULL at the end.
 */
const char *exclusions_next(const struct buffer *list, const char *previous);

/* Adds to any such list, unless it is there. */
void string_list_add(struct buffer *list, const char *text);
bool string_list_has(const struct buffer *list, const char *text);

bool exclusions_match(const struct exclusions *exclusions, const char *directory, const char *name);

/* Adds what `outer` excludes beneath its folder at `way`. False if memory ran out. */
bool exclusions_inherit(struct exclusions *inner, const struct exclusions *outer, const char *way);

void exclusions_free(struct exclusions *exclusions);
