#include "store/cores.h"

#include <uv.h>

unsigned usable_cores(void)
{
    DWORD cores = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return cores > 0 ? cores : 1;
}
