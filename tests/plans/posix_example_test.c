/* POSIX plans on known values. */
#include "tests/plans/posix_model.h"
#include "tests/testing.h"

static struct inode directory_of_mode(uint32_t mode)
{
    return (struct inode){true, HUMAN, STAFF, .access = acl_of_mode(mode)};
}

static struct verdict beneath(const struct inode *root, const struct inode *child)
{
    struct blob named = acl_entries(&(struct acl){1, {{NAMED_USER, AGENT, 7}}});
    struct policy policy = posix_policy(&named);
    struct verdict above = inode_verdict(&policy, NULL, root);
    return inode_verdict(&policy, &above, child);
}

static struct acl repaired_file(uint32_t owner, uint32_t mode)
{
    struct inode root = directory_of_mode(0755);
    struct inode file = {false, owner, STAFF, .access = acl_of_mode(mode)};
    struct verdict verdict = beneath(&root, &file);
    return inode_after(&file, &verdict).access;
}

static void the_mask_keeps_a_read_only_file_so(void **state)
{
    (void)state;
    struct acl expected = acl_of_mode(0444);
    acl_add(&expected, NAMED_USER, HUMAN, R | W);
    acl_add(&expected, NAMED_USER, AGENT, R | W);
    acl_add(&expected, MASK, 0, R);
    struct acl acl = repaired_file(HUMAN, 0444);
    assert_true(acl_equal(&acl, &expected));
}

static void the_user_gains_no_write_that_only_the_group_has(void **state)
{
    (void)state;
    struct acl acl = repaired_file(AGENT, 0460);
    assert_int_equal(acl_effective(&acl, NAMED_USER, HUMAN), R);
    assert_int_equal(acl_effective(&acl, OWNING_GROUP, 0), R | W);
}

static void no_default_acl_is_spread_for_the_user_alone(void **state)
{
    (void)state;
    struct inode root = directory_of_mode(0755);
    root.defaults = acl_of_mode(0755);
    acl_add(&root.defaults, NAMED_USER, HUMAN, R | W | X);
    acl_add(&root.defaults, NAMED_USER, AGENT, R | X);
    acl_add(&root.defaults, MASK, 0, R | W | X);
    struct inode child = directory_of_mode(0755);
    assert_int_equal(beneath(&root, &child).parts, PART_ACCESS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mask_keeps_a_read_only_file_so),
        cmocka_unit_test(the_user_gains_no_write_that_only_the_group_has),
        cmocka_unit_test(no_default_acl_is_spread_for_the_user_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
