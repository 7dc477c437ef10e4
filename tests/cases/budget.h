/*
 * What one more object costs, in calls. Each kind of work is counted on a small tree and on trees
 * that have more of one kind of object, so the cost of starting cancels out.
 */
#pragma once

#include "tests/rig/product.h"

enum work {
    FIRST_GRANT,
    VERIFY,     /* a covered tree, with no cache */
    WARM_QUICK, /* --quick */
    WARM_WATCH, /* through `ready` and `verified`, and the stop */
    WORKS,
};

enum unit {
    A_FILE,
    A_FOLDER,      /* with one file in it; the folders lie in chains of four */
    A_LINKED_FILE, /* with two names, in two folders */
    UNITS,
};

extern const char *const UNIT_NAMES[UNITS];

/* Calls to count in the trace, and the most that each work may make for each unit. */
struct budget {
    const char *name;
    const char *counted; /* extended regular expressions for lines */
    const char *ignored;
    double most[WORKS][UNITS];
};

struct traced_command {
    const char *program; /* with its grant; it leaves its trace in the file "$TRACE" */
    const char *state;   /* a folder for the cache */
    bool tracer_is_parent;
    int units; /* by which the trees differ; a multiple of 4 */
};

/* Prefix for a program. LeakSanitizer would attach to it too. */
#define STRACE "env ASAN_OPTIONS=\"$ASAN_OPTIONS:detect_leaks=0\" strace -fy -o \"$TRACE\" "

/* Lines of strace's: any call, and those whose number depends on how threads take turns. */
#define SYSTEM_CALL "^[0-9]+ +[a-z0-9_]+\\("
#define BY_CHANCE                                                                                  \
    "^[0-9]+ +(futex|epoll_p?wait|sched_yield|(clock_)?nanosleep|clock_gettime|gettimeofday|"      \
    "timerfd_settime|brk|mmap|munmap|mremap|mprotect|madvise|"                                     \
    "(read|write)\\([0-9]+<anon_inode:.(event|timer)fd|write\\(1<)"

/* An strace from before Linux 6.13 shows setxattrat and removexattrat by number. */
#define ACL_WRITE "^[0-9]+ +([fl]?(set|remove)xattr(at)?|f?chmod(at2?)?|syscall_0x1(cf|d2))\\("

/* Call in main(). */
void require_strace(void);

/* As USER, makes `root` with a few objects, and this many more of one kind. */
void make_tree(const char *root, enum unit unit, int count);

/* What was changed just now is read again later, which would count. */
void let_stamps_age(void);

/* Works in `ws`. Prints every cost, and fails if any is over. The budgets end with an empty one. */
void assert_within(const struct budget *budgets, struct traced_command command);

/*
 * The budgets on Linux. POSIX ACLs and NTFS differ only in the calls to grant a linked file. That
 * budget must hold for a run so slow that ANCESTRY_LIFE passes, and the folders are read again, for
 * each file. tests/engine/links_test.c counts the calls of a fast run, with the clock stopped.
 */
const struct budget *budgets_on_linux(double to_grant_linked_file);
