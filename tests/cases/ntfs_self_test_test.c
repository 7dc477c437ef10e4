/* Neither ntfs-3g nor Wine enforces Windows' rights, so the self-test must say so and fail. */
#include "tests/rig/ntfs.h"

#include <stdio.h>

/* All that the command prints, then its exit code. `ws` must be left empty and as it was. */
static const char *transcript(const char *program, const char *directory)
{
    const char *before = descriptor_of("ws");
    const char *text = output_of(
        "{ " AS_USER "%s self-test %s 2>&1 || echo exit $?; } | tr -d '\\r'", program, directory);
    (void)puts(text); /* what Wine made of each check is worth a look in the log */
    assert_string_equal(output_of("find ws -mindepth 1"), "");
    assert_string_equal(descriptor_of("ws"), before);
    return text;
}

static void linux_says_that_ntfs_3g_enforces_nothing(void **state)
{
    (void)state;
    const char *text = transcript("dsh-reconcile", "ws");
    assert_contains(text, "ntfs-3g does not enforce Windows' rights");
    assert_contains(text, "\n0 ok, 1 failed, 0 skipped\nexit 1");
}

static void wine_shows_all_that_takes_no_enforcement(void **state)
{
    (void)state;
    const char *text = transcript(WINDOWS_PROGRAM "bridged", "ws");
    assert_contains(text, "\nThe self-test FAILED: this system does not enforce ACLs");
    assert_contains(text, " skipped\nexit 1");

    static const char *const LINES[] = {
        "  FAIL  ACLs are enforced",
        "  skip  the sandbox can write it now (ACLs are not enforced)",
        "  ok    a repair mends that folder",
        "  ok    a folder that is moved in is repaired unasked",
        "  ok    a write keeps order",
        "  ok    a repaired object has the DACL of one made in place",
        "  ok    a file that is open exclusively is repaired",
        "  ok    a hard link to outside is left",
        "  ok    a rename over an existing name is noticed",
        "  ok    an excluded folder stays excluded",
        "  ok    an idle watch does not",
    };
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        assert_contains(text, LINES[i]);
}

static void the_shipped_command_says_that_wine_stores_no_acls(void **state)
{
    (void)state;
    const char *text = transcript(WINDOWS_PROGRAM "shipped", "");
    assert_contains(text, "Testing in C:\\temp\\dsh-self-test-");
    assert_contains(text, "  FAIL  ACLs are stored");
    assert_contains(text, "\n0 ok, 1 failed, 0 skipped\nexit 1");
    assert_string_equal(output_of("ls -A \"$WINE_RIG/" USER "/drive_c/temp\""), "");
}

static void an_unusable_directory_is_refused(void **state)
{
    (void)state;
    assert_string_equal(transcript(WINDOWS_PROGRAM "bridged", "nowhere"),
                        "dsh-reconcile: cannot make a scratch folder in nowhere: "
                        "error 2, File not found\nexit 2");
    must_as(USER, "mkdir outside/$(printf %%0200d 0)");
    assert_contains(transcript(WINDOWS_PROGRAM "bridged", "outside/0*"), "too long\nexit 2");
}

int main(void)
{
    ntfs_start();
    const struct CMUnitTest on_linux[] = {
        ntfs_test(linux_says_that_ntfs_3g_enforces_nothing, ungranted),
    };
    const struct CMUnitTest on_wine[] = {
        ntfs_test(wine_shows_all_that_takes_no_enforcement, ungranted),
        /* The scratch folder must not take on the grant of a workspace around it. */
        ntfs_test(wine_shows_all_that_takes_no_enforcement, labelled),
        ntfs_test(the_shipped_command_says_that_wine_stores_no_acls, ungranted),
        ntfs_test(an_unusable_directory_is_refused, ungranted),
    };
    return under_wine() ? cmocka_run_group_tests(on_wine, NULL, NULL)
                        : cmocka_run_group_tests(on_linux, NULL, NULL);
}
