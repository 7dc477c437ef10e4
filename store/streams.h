#pragma once

#include <stdbool.h>

/* Whether a descriptor of ours could get the number 0, 1 or 2, which libuv aborts on closing. */
bool has_closed_standard_stream(void);
