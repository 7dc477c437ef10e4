/* What leaves a root loses the grant, or is listed: docs/rules.md, "What leaves", read anew. */
#pragma once

#include "tests/model/tree.h"

/* Notes a move that is about to be made. */
void departures_note_move(const struct name *from, const struct name *to);

/* Whether the search may take this file for a new one that has left: docs/rules.md, Limits. */
bool departures_may_mistake(const struct name *name);

/* The watch may miss what has left since the last sync, or what leaves before the next. */
void departures_doubt(void);

/* Dismisses all that is listed as having left, and returns whether there was any. */
bool departures_dismiss(void);

/* After a sync, fails if something that was sure to be revoked has the grant. */
void departures_check(void);
