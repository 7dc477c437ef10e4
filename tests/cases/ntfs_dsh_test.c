/* What dsh itself would have written, the names that users have, and TEMP in the workspace. */
#include "tests/rig/ntfs.h"

#include <stdlib.h>

static void grant_writes_exactly_the_entry_of_dsh(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/d/f");
    const char *sid = dsh_sid_of("ws");
    assert_outcome(reconcile("--grant"), 0, 3, 0, 0);
    assert_string_equal(descriptor_of("ws"), text_of(PLAIN_ROOT("%s"), sid));
    assert_string_equal(refused(sid, "ws"), "");
    assert_settled("--grant");
}

static void low_integrity_adds_exactly_the_companions_of_dsh(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/d/f");
    const char *sid = dsh_sid_of("ws");
    assert_outcome(reconcile("--grant --low-integrity"), 0, 3, 0, 0);
    assert_string_equal(
        descriptor_of("ws"),
        text_of(FOLDER_WITH(NO_DELETE_CHILD("CI") GRANT("OICI", "%s")) "S:" LABEL("OICI", "LW"),
                sid));
    assert_string_equal(refused(sid, "ws"), "");
    assert_settled("--grant --low-integrity");
}

static void chinese_names_are_granted_excluded_and_reported(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p 工作区/资料 工作区/机密; touch 工作区/资料/𠮷报告.txt");
    const char *sid = dsh_sid_of("工作区");
    struct product *product = reconcile_at("工作区", "--grant --exclude 机密");
    assert_int_equal(product->exit_code, 0);
    assert_string_equal(field(find_event(product, "repaired", "资料/𠮷报告.txt"), "root"),
                        native_path("工作区"));
    assert_string_equal(refused(sid, "工作区"), "工作区/机密");
}

static const char *move_in_a_deep_tree(void)
{
    const char *deep = output_of("printf '%%0100d/' 1 2 3 4");
    must_as(USER, "mkdir -p outside/%s; touch outside/%sf; mv outside/* ws", deep, deep);
    return deep;
}

static void a_path_beyond_260_characters_is_judged(void **state)
{
    (void)state;
    const char *deep = move_in_a_deep_tree();
    struct product *product = reconcile("--check");
    assert_outcome(product, 1, 0, 0, 5);
    assert_string_equal(reason_of(product, text_of("%sf", deep)), "missing");
}

static void a_path_beyond_260_characters_is_granted(void **state)
{
    (void)state;
    skip_under_wine("its GetFinalPathNameByHandleW, which comes before a write, ends at MAX_PATH");
    const char *deep = move_in_a_deep_tree();
    assert_outcome(explain(text_of("ws/%sf", deep)), 1, 0, 0, 1);
    assert_outcome(reconcile(""), 0, 5, 0, 0);
    assert_string_equal(refused(CAP, "ws"), "");
    assert_outcome(reconcile_at(text_of("ws/%s", deep), "--sid " OLD_CAP), 0, 2, 0, 0);
}

/* Win32 would take each of these for the name without its ending, which is granted already. */
static void move_in_names_with_odd_endings(void)
{
    must_as(USER, "mkdir ws/d outside/d.; touch ws/f ws/d/f outside/{f.,'f ',d./f};"
                  "mv outside/* ws");
}

static void names_that_end_in_a_dot_or_a_space_are_judged(void **state)
{
    (void)state;
    move_in_names_with_odd_endings();
    struct product *product = reconcile("--check");
    assert_outcome(product, 1, 0, 0, 4);
    assert_string_equal(reason_of(product, "f "), "missing");
    assert_string_equal(reason_of(product, "d./f"), "missing");
}

static void names_that_end_in_a_dot_or_a_space_are_granted(void **state)
{
    (void)state;
    skip_under_wine("its GetFinalPathNameByHandleW, which comes before a write, drops the ending");
    move_in_names_with_odd_endings();
    struct product *product = reconcile("");
    assert_outcome(product, 0, 4, 0, 0);
    assert_non_null(find_event(product, "repaired", "f "));
    assert_string_equal(refused(CAP, "ws"), "");
}

static struct product *reconcile_with_temp(const char *path)
{
    assert_int_equal(setenv("TEMP", native_path(path), 1), 0);
    struct product *product = reconcile("");
    assert_int_equal(unsetenv("TEMP"), 0);
    return product;
}

static void n16_temp_inside_the_workspace_is_reported_with_its_leftovers(void **state)
{
    (void)state;
    must_as(USER, "mkdir -p ws/temp/{tmp1,tmp2,ordinary}");
    set_descriptor("ws/temp/tmp1", USERS_OWN "D:P" MKDTEMP("OICI"));
    set_descriptor("ws/temp/tmp2", USERS_OWN "D:P" MKDTEMP("OICI"));
    struct product *product = reconcile_with_temp("ws/temp");
    assert_outcome(product, 0, 2, 0, 0);
    assert_int_equal(count_events(product, "temp-inside"), 1);
    json_t *count = json_object_get(find_event(product, "temp-inside", NULL), "count");
    assert_int_equal(json_integer_value(count), 2);
    assert_int_equal(count_events(reconcile_with_temp("outside"), "temp-inside"), 0);
}

int main(void)
{
    ntfs_start();
    const struct CMUnitTest tests[] = {
        ntfs_test(grant_writes_exactly_the_entry_of_dsh, ungranted),
        ntfs_test(low_integrity_adds_exactly_the_companions_of_dsh, ungranted),
        ntfs_test(chinese_names_are_granted_excluded_and_reported, ungranted),
        ntfs_test(a_path_beyond_260_characters_is_judged, plain),
        ntfs_test(a_path_beyond_260_characters_is_granted, plain),
        ntfs_test(names_that_end_in_a_dot_or_a_space_are_judged, plain),
        ntfs_test(names_that_end_in_a_dot_or_a_space_are_granted, plain),
        ntfs_test(n16_temp_inside_the_workspace_is_reported_with_its_leftovers, plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
