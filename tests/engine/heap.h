/* Counts the library's allocations, and fails a chosen one. The linker sends them all here. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

extern struct heap {
    size_t allocations;
    size_t failing;     /* by `allocations`; 0 for none */
    bool keeps_failing; /* from that one on */
    size_t largest;     /* unless 0, malloc() refuses more, and does not count it */
    int exempt;         /* while positive, it is the test that allocates */
} heap;

/* Zeroed memory for the test itself: it is not counted, and never fails. */
void *heap_take(size_t size);
