/* Single runs without getxattrat and setxattrat. */
#include "tests/cases/older_kernel.h"
#include "tests/rig/ntfs.h"

#define GRANT_AGENT AS_USER "dsh-reconcile --user " AGENT

static void posix_acls_are_granted_and_revoked(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/d/f outside/o; ln -s ../outside/o ws/link");
    const char *before = snapshot("outside");
    assert_outcome(run(GRANT_AGENT " --inherit ws"), 0, 3, 0, 0);
    assert_true(can_write(AGENT, "ws/d/f"));
    assert_outcome(run(GRANT_AGENT " ws"), 0, 0, 0, 0);

    assert_outcome(run(GRANT_AGENT " --revoke ws"), 0, 3, 0, 0);
    assert_false(can_write(AGENT, "ws/d/f"));
    assert_string_equal(snapshot("outside"), before);
}

static void ntfs_is_repaired(void **state)
{
    (void)state;
    must_as(USER, "mkdir outside/d; touch outside/d/f; mv outside/d ws");
    assert_outcome(reconcile(""), 0, 2, 0, 0);
    assert_string_equal(refused(CAP, "ws"), "");
    assert_settled("");
}

int main(void)
{
    ntfs_start();
    remove_newer_calls();
    const struct CMUnitTest tests[] = {
        scratch_test(posix_acls_are_granted_and_revoked),
        ntfs_test(ntfs_is_repaired, labelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
