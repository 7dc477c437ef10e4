/* Runs the checks in order, and prints a line for each and the verdict. */
#include "cli/self_test/self_test.h"

#include "cli/output.h"
#include "cli/self_test/platform.h"
#include "cli/self_test/product.h"
#include "cli/self_test/story.h"

#include <stdio.h>

struct tally {
    struct scratch scratch;
    unsigned folders;
    unsigned results[RESULT_FAILED + 1];
    bool is_enforced;
    bool is_unusable; /* the engine refuses roots in this directory */
};

static void begin_trial(struct tally *tally, const struct shape *shape, struct trial *trial)
{
    char name[16];
    (void)snprintf(name, sizeof name, "%u", ++tally->folders);
    *trial = (struct trial){
        .folder = tally->scratch.base, .shape = shape, .is_enforced = tally->is_enforced};
    make_folder(trial, name);
    trial->folder = path_to(trial, name);
    make_folder(trial, "ws");
    make_folder(trial, "outside");
}

/* Returns whether a step that builds on this one can follow. */
static bool run_check(struct tally *tally, const struct check *check, struct trial *trial)
{
    static const char *const WORDS[] = {"ok", "skip", "FAIL"};
    if (is_interrupted())
        return false;
    trial->rests_on_enforcement = false;
    check->run(trial);
    stop_engine(trial);

    bool is_moot = !is_over(trial) && trial->rests_on_enforcement && !trial->is_enforced;
    enum result result = is_moot ? RESULT_SKIPPED : trial->result;
    const char *remark = is_moot ? "ACLs are not enforced" : trial->remark;
    tally->results[result]++;
    say("  %-4s  %s%s%s%s\n", WORDS[result], check->claim, *remark ? " (" : "", remark,
        *remark ? ")" : "");
    (void)fflush(stdout);
    return !is_over(trial);
}

static bool run_steps(struct tally *tally, const struct check *steps, struct trial *trial)
{
    while (steps->run && run_check(tally, steps, trial))
        steps++;
    return !steps->run;
}

static void say_title(const char *title)
{
    if (!is_interrupted())
        say("\n%s\n", title);
}

/* Returns whether there is any point in the other checks. */
static bool check_system(struct tally *tally)
{
    struct trial trial;
    struct dsh_error error;
    say_title("This system");
    begin_trial(tally, SHAPES, &trial);
    if (!run_steps(tally, PRECONDITIONS, &trial))
        return false;
    tally->is_unusable = !is_fit_root(&trial, &error);
    if (tally->is_unusable) {
        complain("%s", error.message);
        return false;
    }
    bool holds = run_check(tally, &ENFORCEMENT, &trial);
    tally->is_enforced = trial.is_enforced;
    /* Without enforcement, what is stored can still be checked. */
    return holds || !trial.is_enforced;
}

static void tell_story(struct tally *tally, const char *title, const struct check *steps,
                       const struct shape *shape)
{
    struct trial trial;
    say_title(title);
    begin_trial(tally, shape, &trial);
    (void)run_steps(tally, steps, &trial);
}

static void check_product(struct tally *tally)
{
    const struct shape *shape = SHAPES;
    for (; shape->title; shape++)
        tell_story(tally, shape->title, REPAIR_STORY, shape);
    tell_story(tally, "While watching", WATCH_STORY, shape - 1);
}

static void check_assumptions(struct tally *tally)
{
    if (ASSUMPTIONS->run)
        say_title("What the product assumes of this system");
    for (const struct check *check = ASSUMPTIONS; check->run; check++) {
        struct trial trial;
        begin_trial(tally, SHAPES, &trial);
        (void)run_check(tally, check, &trial);
    }
}

static enum exit_code give_verdict(const struct tally *tally, bool is_complete, bool is_clean)
{
    const unsigned *results = tally->results;
    const char *problem = NULL;
    if (is_interrupted())
        problem = "it was interrupted";
    else if (!tally->is_enforced)
        problem = "this system does not enforce ACLs here, so no write proves anything";
    else if (!is_complete)
        problem = "it cannot be carried out here";
    else if (results[RESULT_FAILED] > 0)
        problem = "not every check holds";
    else if (!is_clean)
        problem = "its scratch folder is left";

    if (problem)
        say("\nThe self-test FAILED: %s.\n", problem);
    else
        say("\nThe self-test passed: a denied write works after a repair.\n");
    say("%u ok, %u failed, %u skipped\n", results[RESULT_OK], results[RESULT_FAILED],
        results[RESULT_SKIPPED]);
    return problem ? EXIT_GAPS : EXIT_COVERED;
}

enum exit_code run_self_test(const char *directory)
{
    struct tally tally = {.is_enforced = true};
    if (!defer_interrupts()) {
        complain("cannot set up signals");
        return EXIT_USAGE;
    }
    if (!scratch_create(directory, &tally.scratch))
        return EXIT_USAGE;
    say("Testing in ");
    say_name(tally.scratch.shown.text);
    say("\n");

    bool is_possible = check_system(&tally);
    if (is_possible) {
        check_product(&tally);
        check_assumptions(&tally);
    }
    bool is_clean = scratch_remove(&tally.scratch);
    return tally.is_unusable ? EXIT_USAGE : give_verdict(&tally, is_possible, is_clean);
}
