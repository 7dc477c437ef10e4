/* `dsh-reconcile sid` prints what dsh derives. */
#include "tests/rig/product.h"
#include "tests/scope/sid_vectors.h"

#include <stdlib.h>

static void every_vector_is_printed(void **state)
{
    (void)state;
    static const char *const OPTIONS[] = {
        [DSH_SID_WORKSPACE] = "", [DSH_SID_TEMP] = "--temp", [DSH_SID_SCOPE] = "--scope"};
    static const char *const VARIABLES[] = {"A", "B", "C"};
    for (size_t i = 0; i < sizeof SID_VECTORS / sizeof *SID_VECTORS; i++) {
        const struct sid_vector *vector = &SID_VECTORS[i];
        for (size_t j = 0; j < 3; j++)
            assert_int_equal(setenv(VARIABLES[j], vector->paths[j] ? vector->paths[j] : "", 1), 0);
        assert_string_equal(output_of("dsh-reconcile sid %s \"$A\" ${B:+\"$B\"} ${C:+\"$C\"}",
                                      OPTIONS[vector->kind]),
                            vector->sid);
    }
}

static const char *sid_of(const char *arguments)
{
    return output_of("dsh-reconcile sid %s", arguments);
}

static void each_path_gets_a_line(void **state)
{
    (void)state;
    assert_string_equal(sid_of("b a b"),
                        output_of("for p in b a b; do dsh-reconcile sid $p; done"));
}

static void a_root_that_exists_is_resolved(void **state)
{
    (void)state;
    must("ln -s ws alias");
    const char *resolved = sid_of("alias/");
    const char *scope = sid_of("--scope ws alias outside/.");
    must("rmdir ws outside");
    assert_string_equal(resolved, sid_of("$(pwd -P)/ws"));
    assert_string_equal(scope, sid_of("--scope $(pwd -P)/{outside,ws}"));
    assert_string_not_equal(resolved, sid_of("ws"));
}

static void a_temporary_folder_is_never_resolved(void **state)
{
    (void)state;
    const char *while_there = sid_of("--temp ws");
    must("rmdir ws");
    assert_string_equal(while_there, sid_of("--temp ws"));
}

static void a_folder_named_like_a_verb_is_reached_by_its_path(void **state)
{
    (void)state;
    must_as(USER, "cd ws; mkdir sid self-test; dsh-reconcile ./sid ./self-test -q --user " AGENT);
    assert_true(can_write(AGENT, "ws/sid"));
    assert_true(can_write(AGENT, "ws/self-test"));
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(every_vector_is_printed),
        scratch_test(each_path_gets_a_line),
        scratch_test(a_root_that_exists_is_resolved),
        scratch_test(a_temporary_folder_is_never_resolved),
        scratch_test(a_folder_named_like_a_verb_is_reached_by_its_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
