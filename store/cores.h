#pragma once

/* How many processors this process may run on; at least 1. libuv tells this only from 1.44. */
unsigned usable_cores(void);
