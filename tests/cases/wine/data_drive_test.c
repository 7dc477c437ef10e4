/*
 * A user's whole story, as it was first reported: a workspace on a stock data drive, where dsh
 * cannot make its grant, goes to working and back. Rights are enforced throughout.
 */
#include "tests/rig/judge.h"
#include "tests/rig/ntfs.h"

#include <string.h>

#define THEIR_FILE "O:" OTHER_SID "D:AI" DATA("ID") "(A;ID;0x1200a9;;;BU)"

static void make_workspace(void)
{
    must_as(USER, "cd ws; touch file{1..530}; mkdir tmp{1..141} theirs; touch theirs/{1..19};"
                  "cd ../outside; mkdir -p docs/sub; touch docs/{1..20} docs/sub/{1..16};"
                  "mv docs ../ws");
    must("ntfs_judge.py set '%s' ws/tmp*", USERS_OWN "D:P" MKDTEMP("OICI"));
    must("ntfs_judge.py set '%s' ws/theirs/*", THEIR_FILE);
    set_descriptor("ws/theirs", "O:" OTHER_SID "D:AI" DRIVE_ENTRIES("ID"));
}

static const char *all_descriptors(void)
{
    return judge_run("show-all", "ws", NULL);
}

static void from_no_grant_to_working_and_back(void **state)
{
    (void)state;
    make_workspace();
    const char *before = all_descriptors();
    const char *sid = dsh_sid_of("ws");
    const char *theirs = output_of("export LC_ALL=C; echo ws/theirs ws/theirs/*");
    assert_contains(refusal(""), "--grant --low-integrity");

    struct product *product = reconcile("--grant --low-integrity");
    assert_outcome(product, 1, 710, 0, 20);
    assert_int_equal(total(product, "objects"), 730);
    assert_string_equal(refused(sid, "ws"), theirs);
    assert_string_equal(exposed("ws"), "");
    for (int i = 0; i < 20; i++)
        assert_string_equal(reason_of(product, i ? text_of("theirs/%d", i) : "theirs"),
                            "no-permission");

    const char *printed = output_of("%s | tail -n 1", command_as_user("ws"));
    assert_outcome(run_remedy_elevated(printed + strspn(printed, " ")), 0, 20, 0, 0);
    assert_string_equal(refused(sid, "ws"), "");
    assert_string_equal(exposed("ws"), "");
    assert_settled("");

    assert_outcome(reconcile_elevated("--revoke"), 0, 730, 0, 0);
    assert_string_equal(with_traces_of_dsh("ws"), "");
    assert_string_equal(all_descriptors(), before);
}

int main(void)
{
    if (!under_wine())
        cannot_run("WINDOWS_BUILD names no Windows build");
    ntfs_start();
    const struct CMUnitTest tests[] = {
        ntfs_test(from_no_grant_to_working_and_back, ungranted_on_drive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
