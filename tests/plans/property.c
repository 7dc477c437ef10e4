#include "tests/plans/property.h"

#include "tests/testing.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SITUATIONS = 32,
    OFTEN_ENOUGH = 10,
};

static uint32_t seed;
static uint64_t random_state;
static size_t situation_count;
static struct {
    const char *name;
    unsigned times;
} situations[MAX_SITUATIONS];

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>

static void print_seed(void)
{
    print_error("stopped at PLAN_SEED=%u\n", seed);
}

__attribute__((constructor)) static void print_seed_on_a_crash(void)
{
    __sanitizer_set_death_callback(print_seed);
}
#endif

/* SplitMix64, so that a seed means the same with every C library. */
uint32_t random_below(size_t limit)
{
    uint64_t mixed = random_state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)((mixed ^ mixed >> 31) % limit);
}

bool one_in(uint32_t odds)
{
    return random_below(odds) == 0;
}

void expect_at(bool holds, const char *claim, const char *file, int line)
{
    if (!holds)
        fail_msg("PLAN_SEED=%u: %s:%d: %s", seed, file, line, claim);
}

void reach(const char *situation, bool reached)
{
    size_t i = 0;
    while (i < situation_count && strcmp(situations[i].name, situation) != 0)
        i++;
    assert_true(i < MAX_SITUATIONS);
    if (i == situation_count) {
        situations[situation_count++].name = situation;
        situations[i].times = 0;
    }
    situations[i].times += reached;
}

static void run_trial(uint32_t number, void (*trial)(void))
{
    seed = number;
    random_state = number;
    trial();
}

void for_each_seed(uint32_t seeds, void (*trial)(void))
{
    situation_count = 0;
    const char *chosen = getenv("PLAN_SEED");
    if (chosen) {
        run_trial((uint32_t)strtoul(chosen, NULL, 10), trial);
        return;
    }
    for (uint32_t number = 1; number <= seeds; number++)
        run_trial(number, trial);

    assert_true(situation_count > 0);
    for (size_t i = 0; i < situation_count; i++) {
        if (situations[i].times < OFTEN_ENOUGH)
            fail_msg("only %u trials reached: %s", situations[i].times, situations[i].name);
    }
}
