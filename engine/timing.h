/* Every wait that the engine makes, in nanoseconds. */
#pragma once

#include <stdint.h>

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)

/*
 * No system has compare-and-swap for ACLs, and programs chmod right after they create. So a changed
 * object must go quiet before it is written, or our write could undo theirs.
 */
#define QUIET_AFTER_CHANGE (3 * MILLISECOND)
#define QUIET_AFTER_MOVE (MILLISECOND / 2)

/* An object that is being filled never goes quiet. It is written after this long all the same. */
#define LONGEST_WAIT (50 * MILLISECOND)

/* Repairs of one object that follow each other this closely are a fight. */
#define CONTEST_WINDOW SECOND
#define FIRST_BACKOFF SECOND
#define LONGEST_BACKOFF (64 * SECOND)

/* For directories without a watch, and for a root that is lost. */
#define POLL_INTERVAL SECOND
