#pragma once

#include "engine/acl/bytes.h"

/*
 * Turns strings that lie end to end into a list that ends with NULL. One free() releases it all.
 * NULL if memory runs out, or had run out for `texts`.
 */
const char **text_list_of(const struct buffer *texts);

/* Adds a string, with its NUL. */
void texts_add(struct buffer *texts, const char *text);
