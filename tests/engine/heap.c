#include "tests/engine/heap.h"

#include "tests/testing.h"

#include <errno.h>

struct heap heap;

static bool is_refused(void)
{
    if (heap.exempt > 0)
        return false;
    bool refused = ++heap.allocations == heap.failing ||
                   (heap.keeps_failing && heap.allocations > heap.failing);
    if (refused)
        errno = ENOMEM;
    return refused;
}

/* The linker chooses these names. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    bool is_too_large = heap.largest > 0 && size > heap.largest;
    return is_too_large || is_refused() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return is_refused() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return is_refused() ? NULL : __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

void *heap_take(size_t size)
{
    void *memory = __real_calloc(1, size);
    assert_non_null(memory);
    return memory;
}
