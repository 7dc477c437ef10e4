/* Objects whose names are excluded. They are only ever read. */
#pragma once

#include "engine/scan/inspect.h"

/* Remembers the object for when it has another name, and reports it. */
struct outcome note_excluded(struct worker *worker, struct job *job, const struct subject *subject);

/* `plan` may be NULL. */
struct outcome outcome_of_exclusion(const struct plan *plan);
