/* Seeded random trials. A failure names its seed, and PLAN_SEED=N runs that trial alone. */
#pragma once

#include "tests/testing.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void for_each_seed(uint32_t seeds, void (*trial)(void));

void expect_at(bool holds, const char *claim, const char *file, int line);
#define EXPECT(claim) expect_at((claim), #claim, __FILE__, __LINE__)

/* Counts a situation. Every one that a run names must have come about often enough by its end. */
void reach(const char *situation, bool reached);

uint32_t random_below(size_t limit);
bool one_in(uint32_t odds);

#define PICK(array) ((array)[random_below(sizeof(array) / sizeof((array)[0]))])
