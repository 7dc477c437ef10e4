/*
 * Before getxattrat, the quick way to read an entry's ACL is from within its directory. A worker
 * thread takes a working directory of its own for that, and the process keeps the one it has.
 */
#include "store/volume/linux/parts.h"

#include <sched.h>
#include <unistd.h>

static _Thread_local enum {
    UNTRIED,
    OWN,
    SHARED
} working_directory;
static _Thread_local int entered = -1;

bool linux_enter(int directory)
{
    if (working_directory == UNTRIED) /* some containers forbid it */
        working_directory = unshare(CLONE_FS) == 0 ? OWN : SHARED;
    if (working_directory == OWN && entered != directory)
        entered = fchdir(directory) == 0 ? directory : -1;
    return entered == directory;
}

/* Or the thread would keep the volume busy. */
void linux_leave(void)
{
    if (entered >= 0 && chdir("/") < 0)
        working_directory = SHARED;
    entered = -1;
}
