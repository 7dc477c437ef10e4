#include "support.h"

#include <err.h>
#include <limits.h>
#include <stdlib.h>
#include <time.h>

long must(long result, const char *what)
{
    if (result < 0)
        err(EXIT_FAILURE, "%s", what);
    return result;
}

void *must_have(void *memory)
{
    if (!memory)
        errx(EXIT_FAILURE, "out of memory");
    return memory;
}

int count_from(const char *text)
{
    char *end = NULL;
    long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > INT_MAX)
        errx(EXIT_FAILURE, "not a count: %s", text);
    return (int)count;
}

double now_ms(void)
{
    struct timespec now;
    must(clock_gettime(CLOCK_MONOTONIC, &now), "clock_gettime");
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void rest_ms(int milliseconds)
{
    struct timespec rest = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    must(nanosleep(&rest, NULL), "nanosleep");
}
