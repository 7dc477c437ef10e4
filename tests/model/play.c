/* Rounds of random operations. After each comes a sync, and then the whole tree is checked. */
#include "tests/model/custody.h"
#include "tests/model/operations.h"
#include "tests/model/reference.h"
#include "tests/model/trial.h"

#include <time.h>

enum {
    OPERATIONS_PER_TRIAL = 2000,
};

static struct totals {
    unsigned long operations;
    unsigned long syncs;
    unsigned long contests;
    unsigned long overflows;
} totals;

static void sync_all(void)
{
    trial_log("sync");
    tree.stage->sync();
    totals.syncs++;
    totals.overflows += tree.stage->take_overflows();
}

static void check(void)
{
    start_engine(roll(3));
    sync_all();
    /* A contested object would wait for seconds. A new engine has no memory of the fight. */
    if (reference_finds_contest()) {
        totals.contests++;
        stop_engine();
        start_engine(true);
        sync_all();
    }
    custody_renew();
    reference_check();
    custody_update();
}

static void end_trial(void)
{
    stop_engine();
    tree_free();
    tree.stage->close();
    tree.stage = NULL;
}

static void play_trial(const struct stage *stage, unsigned seed)
{
    static const unsigned ROUNDS[] = {1, 2, 4, 10, 30, 30, 60, 150};
    trial_begin(seed);
    stage->open();
    tree_plant(stage);
    custody_update();
    for (unsigned done = 0; done < OPERATIONS_PER_TRIAL;) {
        for (unsigned left = ANY_OF(ROUNDS); left > 0 && done < OPERATIONS_PER_TRIAL;
             left--, done++)
            operate();
        check();
    }
    totals.operations += OPERATIONS_PER_TRIAL;
    end_trial();
    trial_end();
}

static void print_totals(double seconds)
{
    print_message("%lu operations and %lu syncs in %.0f s; %lu overflows, %lu contests, "
                  "%lu writes in the window\n",
                  totals.operations, totals.syncs, seconds, totals.overflows, totals.contests,
                  writes_in_the_window);
    print_operation_counts();
    print_message("covered %lu", rulings[DSH_REASON_NONE]);
    for (enum dsh_reason reason = DSH_REASON_PRIVATE; reason < COUNT_OF(rulings); reason++) {
        if (rulings[reason])
            print_message(", %s %lu", dsh_reason_name(reason), rulings[reason]);
    }
    print_message("; %lu excused\n", excused_names);
}

void play(const struct stage *stage, unsigned long operations)
{
    time_t began = time(NULL);
    unsigned only = (unsigned)setting("MODEL_SEED", 0);
    unsigned seed = only ? only : (unsigned)setting("MODEL_FIRST_SEED", 1);
    operations = only ? 1 : setting("MODEL_OPERATIONS", operations);
    totals = (struct totals){0};
    writes_in_the_window = excused_names = 0;
    memset(rulings, 0, sizeof rulings);
    while (totals.operations < operations)
        play_trial(stage, seed++);
    print_totals(difftime(time(NULL), began));

    /* A run that never met these has shown little. A real watch may keep up with any flood. */
    assert_true(only ||
                (rulings[DSH_REASON_PRIVATE] && rulings[DSH_REASON_DENIED] &&
                 rulings[DSH_REASON_SHARED_LINK] && (totals.overflows || stage->runs_alongside)));
}

int play_teardown(void **state)
{
    (void)state;
    trial_print_if_unfinished();
    if (tree.stage)
        end_trial();
    return 0;
}
