/* Counts the library's allocations, and fails a chosen one. The linker sends them all here. */
#pragma once

#include <stdlib.h>

extern struct heap {
    size_t allocations;
    size_t failing; /* by `allocations`; 0 for none */
    int exempt;     /* while positive, it is the test that allocates */
} heap;

/* Zeroed memory for the test itself: it is not counted, and never fails. */
void *heap_take(size_t size);
