/* Adds entries to an ACE list without moving or outranking those that it has. */
#pragma once

#include "engine/acl/ace.h"

/* Adds an allow or a deny, unless `dacl` has entries that do as much. */
void nt_merge_entry(struct buffer *dacl, const struct ace *wanted);

/* Adds an allow or a deny where it belongs, whatever `dacl` has. */
void nt_insert_entry(struct buffer *dacl, const struct ace *ace);

/*
 * Adds the label, in place of an inherited one. An explicit label stays, and then nothing is added.
 */
void nt_merge_label(struct buffer *sacl, const struct ace *wanted);
