#include "tests/fuzz/input.h"

#include <stdio.h>

void broken(const char *file, int line, const char *condition)
{
    (void)fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

uint32_t take_number(struct span *input, size_t width)
{
    uint32_t number = 0;
    for (size_t i = 0; i < width && input->size > 0; i++) {
        number |= (uint32_t)input->data[0] << 8 * i;
        *input = span_from(*input, 1);
    }
    return number;
}

struct span copy_exactly(struct span bytes)
{
    if (bytes.size == 0)
        return (struct span){0};
    void *copy = malloc(bytes.size);
    REQUIRE(copy);
    return span_of(memcpy(copy, bytes.data, bytes.size), bytes.size);
}

void free_copy(struct span copy)
{
    free((void *)copy.data);
}

struct span take_part(struct span *input)
{
    size_t size = take_number(input, 2);
    struct span part = span_of(input->data, size < input->size ? size : input->size);
    *input = span_from(*input, part.size);
    return copy_exactly(part);
}
