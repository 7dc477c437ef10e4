/*
 * Real work ends in a watched workspace as it does in an unwatched twin: with the same exit code,
 * the same output and, after a revoke, the same modes. The work is in work/. The user prepares it,
 * and either the user or the sandbox does it. The twin belongs to whoever does.
 */
#include "tests/cases/load.h"

#include <stdlib.h>
#include <string.h>

#define WORK "\"$HOME/work\"/"

struct work {
    const char *name;
    const char *needs; /* a command that fails if a program is missing */
    int rounds;        /* at full size */
    const char *worker;
};

/* Each side is a folder that holds `ws`, and a home that is not watched. */
static void prepare_sides(const struct work *work)
{
    must_as(USER,
            "mkdir -p watched/{ws,home} outside/home; script=" WORK
            "run; export HOME=$PWD/outside/home;"
            "cd watched/ws; \"$script\" %s prepare",
            work->name);
    must("cp -a watched twin; chown -R %s:%s twin watched/home", work->worker, work->worker);
}

/* Both sides at once. Each leaves its output and exit code in `result`, without its own path. */
static void perform(const struct work *work)
{
    must("script=" WORK "run; for side in $PWD/{twin,watched}; do"
         "  { cd $side/ws; HOME=$side/home " AS(
             "%s") "\"$script\" %s perform 2>&1 && echo exit 0 || echo exit $?; } |"
                   "  sed \"s|$side||g\" > $side/result &"
                   "done; wait",
         work->worker, work->worker, work->name);
}

/*
 * The group's bits of a granted object show the ACL's mask, which has write. A program that copies
 * modes cannot know that. So such copies are named "copy-…", and may have that one bit more.
 */
static void list_modes(const char *side)
{
    must("cd %s/ws; find . -printf '%%M %%p\\n' | sed -E '/^.{10} \\.\\/copy-/s/^(..w..)w/\\1-/' |"
         "sort -k2 > ../modes",
         side);
}

/*
 * The user is granted what the sandbox has made private, which raises the mask. A chmod that then
 * opens the object leaves no trace of the group's part, so 0700 ends as 0705 after `chmod 755`, and
 * as 0700 after `chmod 750`. Mends the watched side's list for that, and returns how many objects
 * it has excused.
 */
static long excuse_groups_without_rights(void)
{
    must("mv watched/modes watched/found;"
         "awk 'NR == FNR { twin[substr($0, 1, 4) \"---\" substr($0, 8)] = $0; next }"
         "     { print ($0 in twin) ? twin[$0] : $0 }' twin/modes watched/found > watched/modes");
    long count = strtol(output_of("diff watched/{found,modes} | grep -c '^<' || :"), NULL, 10);
    assert_in_range(count, 0, 2 + strtol(output_of("wc -l < watched/modes"), NULL, 10) / 5);
    return count;
}

/*
 * Each `rsync -a` puts back the modes in its mirror, and so voids the grant. After many in a row
 * the watch backs off, as it must, and leaves those objects to a later repair.
 */
static void assert_covered_but_for_mirror(const struct product *watcher)
{
    if (total(watcher, "gaps") > 0) {
        struct product *repair =
            run("dsh-reconcile --state-dir roots-state --user " AGENT " watched/ws");
        const char *mirrored = output_of("find watched/ws -path '*/ws/mirror*' | wc -l");
        assert_in_range(total(watcher, "gaps"), 0, strtol(mirrored, NULL, 10));
        for (size_t i = 0; i < json_array_size(repair->events); i++) {
            const json_t *event = json_array_get(repair->events, i);
            if (strcmp(field(event, "event"), "repaired") == 0)
                assert_memory_equal(field(event, "path"), "mirror", strlen("mirror"));
        }
    }
    assert_covered("watched/ws");
}

static void ends_as_in_the_twin(void **state)
{
    const struct work *work = *state;
    bool by_user = strcmp(work->worker, USER) == 0;
    if (sh("{ %s; } > /dev/null", work->needs) != 0)
        cannot_run_test(named("scripts/test installs what this needs: %s", work->needs));
    assert_int_equal(setenv("ROUNDS", named("%d", sized(2, work->rounds)), 1), 0);
    assert_int_equal(setenv("SIZE", named("%d", sized(2, 30)), 1), 0);
    prepare_sides(work);

    /* Only root can also give the user what the sandbox makes. */
    struct product *watcher = watch("%s dsh-reconcile --watch --state-dir state --user " AGENT
                                    " watched/ws" ONLY_MILESTONES,
                                    by_user ? AS_USER : "");
    perform(work);
    stop(watcher);
    assert_string_equal(output_of("diff twin/result watched/result | head -20"), "");
    if (sh("tail -1 twin/result | grep -qx 'exit 0'") != 0)
        fail_msg("the work fails by itself:\n%s", output_of("tail twin/result"));
    assert_covered_but_for_mirror(watcher);

    /* What the sandbox owns is a gap in a revoke, and has an entry for the user, which goes too. */
    assert_int_equal(sh("dsh-reconcile --revoke --state-dir state --user " AGENT
                        " %s watched/ws > /dev/null",
                        by_user ? "" : "--user " USER),
                     !by_user);
    list_modes("twin");
    list_modes("watched");
    long excused = by_user ? 0 : excuse_groups_without_rights();
    assert_string_equal(output_of("diff twin/modes watched/modes | head -20"), "");
    figure("%s as the %s: %s rounds, %s objects at the end, %lld repairs, %ld groups excused",
           work->name, by_user ? "user" : "sandbox", getenv("ROUNDS"),
           output_of("wc -l < twin/modes"), (long long)total(watcher, "repaired"), excused);
}

#define done_by(worker, who, name, needs, rounds)                                                  \
    {                                                                                              \
        name " as the " who, ends_as_in_the_twin, scratch_setup, scratch_teardown, &(struct work)  \
        {                                                                                          \
            name, needs, rounds, worker                                                            \
        }                                                                                          \
    }
#define by_both(name, needs, rounds)                                                               \
    done_by(USER, "user", name, needs, rounds), done_by(AGENT, "sandbox", name, needs, rounds)

int main(int count, char **arguments)
{
    load_start(count, arguments);
    must("cp -r '" TESTS_DIRECTORY "/cases/work' ~; chmod -R a+rX ~/work");
    const struct CMUnitTest tests[] = {
        by_both("git", "command -v git", 40),
        by_both("tar", "command -v tar", 10),
        by_both("zip", "command -v zip && command -v unzip", 10),
        by_both("rsync", "command -v rsync", 10),
        by_both("make", "command -v make && command -v cc", 40),
        by_both("npm", "command -v npm", 10),
        by_both("pnpm", "command -v node && ls " WORK "node_modules/pnpm", 10),
        by_both("venv", "/usr/bin/python3 -c 'import ensurepip'", 4),
        by_both("editors", "command -v vim.tiny", 100),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
