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

/*
 * The write for what is made or changed in place is held until nothing has happened in its root for
 * this long (tree/quiet.h); but no longer than the second time, unless git is at work.
 */
#define QUIET_IN_ROOT (20 * MILLISECOND)
#define LONGEST_HOLD (1900 * MILLISECOND)

/* To find the held writes that are overdue takes a look at all of them, so it is not done oftener.
 */
#define OVERDUE_INTERVAL (50 * MILLISECOND)

/* A program that reads a held file, as tar does, may then wait long for its compressor. */
#define QUIET_AFTER_READ (100 * MILLISECOND)

/*
 * Git trusts the ctimes that it has recorded from one step of a rebase to the next, and on a busy
 * machine it can stall between them. Under its lock it fills new folders, which no watch sees yet.
 */
#define QUIET_AFTER_GIT (250 * MILLISECOND)
#define LONGEST_GIT_LOCK (10 * SECOND)

/* On Windows, a folder that turns up and has not been modified for this long was moved in. */
#define AGE_OF_MOVED_FOLDER (100 * MILLISECOND)

/*
 * Where our handles would make its renaming fail, a new directory that is covered is entered only
 * once nothing has happened in it for a while: npm and others rename what they have just filled.
 */
#define QUIET_BEFORE_ENTERING (100 * MILLISECOND)
#define LONGEST_BEFORE_ENTERING (2 * SECOND)

/*
 * How long it is taken as known that a directory is beneath the root: the time of a few writes. To
 * confirm it for each file would make a first grant a quarter slower.
 */
#define CONFIRMATION_LIFE (MILLISECOND / 25)

/*
 * How long a directory's ancestors are taken to be as they were read, while hard-linked files in it
 * are being written. To read them for each name would halve the speed on a pnpm tree.
 */
#define ANCESTRY_LIFE (2 * MILLISECOND)

/* How far a stamp may lag on a volume that counts whole seconds. */
#define COARSEST_STAMP (2 * SECOND)

/* What has left a root may be on its way to a third place, or back. It is sought after this. */
#define REST_AFTER_LEAVING (250 * MILLISECOND)

/* While jobs are running, the inventory's log is written this often. */
#define LOG_INTERVAL (10 * MILLISECOND)

/* A long log is replaced by a new base once the root has been quiet for this long. */
#define QUIET_BEFORE_SAVING SECOND

/* A base is saved while no job runs. If no such moment has come in this time, one is made. */
#define LONGEST_BEFORE_SAVING SECOND

/*
 * A watch compares its tree with the inventory after deletions, but no oftener than this, and this
 * for each object: to compare takes a ten-thousandth of that time, and the search about 65 ms.
 */
#define COMPARING_INTERVAL (60 * SECOND)
#define COMPARING_INTERVAL_PER_OBJECT MILLISECOND

/* That findings have cleared is told once no more have for a while: see cleared.h. */
#define QUIET_BEFORE_CLEARED (100 * MILLISECOND)
#define LONGEST_BEFORE_CLEARED (2 * SECOND)

/* Repairs of one object that follow each other this closely are a fight. */
#define CONTEST_WINDOW SECOND
#define FIRST_BACKOFF SECOND
#define LONGEST_BACKOFF (64 * SECOND)

/* For directories without a watch, and for a root that is lost or not seen by its watcher. */
#define POLL_INTERVAL SECOND
