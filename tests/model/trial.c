#include "tests/model/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

enum {
    KEPT_LINES = 400,
    LINE_SIZE = 200,
};

static struct {
    unsigned seed;
    bool is_running;
    uint64_t rolls;
    size_t line_count;
} trial;

static char lines[KEPT_LINES][LINE_SIZE];

void trial_begin(unsigned seed)
{
    trial.seed = seed;
    trial.is_running = true;
    trial.rolls = trial.line_count = 0;
}

void trial_end(void)
{
    trial.is_running = false;
}

unsigned trial_seed(void)
{
    return trial.seed;
}

void trial_print_if_unfinished(void)
{
    if (!trial.is_running)
        return;
    size_t first = trial.line_count > KEPT_LINES ? trial.line_count - KEPT_LINES : 0;
    for (size_t i = first; i < trial.line_count; i++)
        print_error("%6zu %s\n", i, lines[i % KEPT_LINES]);
    print_error("MODEL_SEED=%u repeats these operations.\n", trial.seed);
    trial_end();
}

void trial_log(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(lines[trial.line_count++ % KEPT_LINES], LINE_SIZE, format, arguments);
    va_end(arguments);
}

unsigned roll(size_t sides)
{
    uint8_t count[sizeof trial.rolls];
    for (size_t i = 0; i < sizeof count; i++)
        count[i] = (uint8_t)(trial.rolls >> 8 * i);
    trial.rolls++;
    return (unsigned)(XXH3_64bits_withSeed(count, sizeof count, trial.seed) % sides);
}

unsigned long setting(const char *name, unsigned long otherwise)
{
    const char *text = getenv(name);
    char *end = NULL;
    unsigned long number = text ? strtoul(text, &end, 10) : otherwise;
    if (text && (end == text || *end))
        fail_msg("%s must be a number, not \"%s\"", name, text);
    return number;
}
