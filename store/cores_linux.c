#include "store/cores.h"

#include <sched.h>

unsigned usable_cores(void)
{
    cpu_set_t cores;
    /* The call fails only on a machine with more processors than the set can hold. */
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores)
                                                           : CPU_SETSIZE;
}
