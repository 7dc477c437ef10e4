/* One seeded trial: its dice, and the log that a failure prints. */
#pragma once

#include "tests/testing.h"

void trial_begin(unsigned seed);
void trial_end(void);
unsigned trial_seed(void);

/* If a trial has begun and not ended, prints its seed and its last lines. */
void trial_print_if_unfinished(void);

__attribute__((format(printf, 1, 2))) void trial_log(const char *format, ...);

unsigned roll(size_t sides);

#define ANY_OF(array) ((array)[roll(sizeof(array) / sizeof((array)[0]))])

/* The number in an environment variable. */
unsigned long setting(const char *name, unsigned long otherwise);
