/* Nothing outside a root changes: symlinks, special files, mounts and hard links. */
#include "tests/rig/product.h"

#define GRANT "dsh-reconcile --user " AGENT

static void symlinks_are_passed_over(void **state)
{
    (void)state;
    must_as(USER, "touch outside/f; cd ws; ln -s ../outside folder; ln -s ../outside/f file;"
                  "ln -s nowhere dangling; ln -s loop loop; ln -s . self");
    const char *before = snapshot("outside");
    struct product *repair = run(GRANT " --private --shared-links --inherit ws");
    assert_int_equal(repair->exit_code, 0);
    assert_int_equal(count_events(repair, "finding"), 0);
    assert_int_equal(total(repair, "repaired"), 1);
    assert_string_equal(snapshot("outside"), before);
}

static void revoking_follows_no_symlink_either(void **state)
{
    (void)state;
    must_as(USER, "touch outside/f; ln -s ../outside ../outside/f ws; " GRANT " -q ws outside");
    assert_int_equal(run(GRANT " --revoke ws")->exit_code, 0);
    assert_true(can_write(AGENT, "outside"));
    assert_true(can_write(AGENT, "outside/f"));
}

static void fifos_and_devices_are_passed_over(void **state)
{
    (void)state;
    must("mkfifo ws/fifo; mknod ws/null c 1 3; chown " USER " ws/*");
    struct product *repair = run(GRANT " ws");
    assert_int_equal(repair->exit_code, 0);
    assert_int_equal(count_events(repair, "finding"), 0);
    assert_string_equal(output_of("getfacl -s ws/fifo ws/null"), "");
}

/* Both sides are on one volume, so the device number does not give the mount away. */
static void bind_mounts_are_not_crossed(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/folder outside/d; touch ws/file outside/f outside/d/f");
    must("mount --bind outside/d ws/folder; mount --bind outside/f ws/file");
    const char *before = snapshot("outside");
    struct product *repair = run(GRANT " --private --shared-links ws");
    assert_int_equal(repair->exit_code, 0);
    assert_string_equal(reason_of(repair, "folder"), "mount");
    assert_string_equal(reason_of(repair, "file"), "mount");
    assert_string_equal(snapshot("outside"), before);
}

static void another_volume_is_not_entered(void **state)
{
    (void)state;
    must("mkdir ws/volume; mount -t tmpfs -o mode=755 none ws/volume; touch ws/volume/f");
    assert_string_equal(reason_of(run(GRANT " ws"), "volume"), "mount");
    assert_false(can_write(AGENT, "ws/volume"));
    assert_false(can_write(AGENT, "ws/volume/f"));
}

static void a_file_with_all_its_names_inside_is_granted_once(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/a ws/b; touch ws/f; ln ws/f ws/g; ln ws/f ws/a; ln ws/f ws/b");
    struct product *repair = run(AS_USER GRANT " ws");
    assert_int_equal(count_events(repair, "finding"), 0);
    assert_int_equal(total(repair, "repaired"), 4);
    assert_true(can_write(AGENT, "ws/b/f"));
}

static void assert_link_is_withheld(const char *options, const char *name)
{
    struct product *repair = run(AS_USER GRANT " %s ws", options);
    assert_int_equal(repair->exit_code, 0);
    assert_string_equal(reason_of(repair, name), "shared-link");
    assert_false(can_write(AGENT, output_of("echo ws/%s", name)));
}

static void a_file_with_a_name_outside_is_left(void **state)
{
    (void)state;
    must_as(USER, "touch outside/f; ln outside/f ws/f; ln outside/f ws/g");
    const char *before = snapshot("outside");
    assert_link_is_withheld("", "f");
    assert_link_is_withheld("--private", "g");
    assert_string_equal(snapshot("outside"), before);
}

static void a_local_git_clone_does_not_open_its_origin(void **state)
{
    (void)state;
    must_as(USER, "cd outside; git init -q; echo a > f; git add f;"
                  "git -c user.name=n -c user.email=n@example.invalid commit -qm first;"
                  "git clone -q . ../ws/clone");
    const char *before = snapshot("outside");
    assert_int_equal(run(AS_USER GRANT " ws")->exit_code, 0);
    assert_string_equal(snapshot("outside"), before);
    assert_true(can_write(AGENT, "ws/clone/f"));
}

static void a_second_name_that_is_excluded_holds_the_file_back(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/f; ln ws/f ws/d/secret");
    struct product *repair = run(AS_USER GRANT " --exclude secret ws");
    assert_int_equal(repair->exit_code, 0);
    assert_string_not_equal(reason_of(repair, "f"), "");
    assert_false(can_write(AGENT, "ws/f"));
}

static void a_second_name_in_an_excluded_folder_holds_the_file_back(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/f; ln ws/f ws/d");
    assert_link_is_withheld("--exclude d", "f");
}

static void a_second_name_in_a_private_folder_holds_the_file_back(void **state)
{
    (void)state;
    must_as(USER, "mkdir -m 700 ws/d; touch ws/f; ln ws/f ws/d");
    assert_link_is_withheld("", "f");
}

static void a_second_name_in_a_denied_folder_holds_the_file_back(void **state)
{
    (void)state;
    must_as(USER,
            "mkdir ws/hooks; touch ws/f; ln ws/f ws/hooks; setfacl -m u:" AGENT ":rx ws/hooks");
    assert_link_is_withheld("", "f");
}

static void a_name_seen_again_through_a_mount_is_not_counted_twice(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d ws/again; touch outside/f; ln outside/f ws/d");
    must("mount --bind ws/d ws/again");
    assert_link_is_withheld("", "d/f");
}

static void a_name_seen_again_through_a_nested_root_is_not_counted_twice(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch outside/f; ln outside/f ws/d");
    assert_string_equal(reason_of(run(AS_USER GRANT " ws ws/d"), "f"), "shared-link");
    assert_false(can_write(AGENT, "outside/f"));
}

static void a_file_is_granted_once_its_outside_name_is_gone(void **state)
{
    (void)state;
    must_as(USER, "touch outside/f; ln outside/f ws; " GRANT " -q ws; rm outside/f");
    assert_int_equal(count_events(run(AS_USER GRANT " ws"), "finding"), 0);
    assert_true(can_write(AGENT, "ws/f"));
}

static void check_tells_inside_links_from_shared_ones(void **state)
{
    (void)state;
    must_as(USER, "touch outside/shared ws/own; ln outside/shared ws; ln ws/own ws/twin");
    struct product *check = run(AS_USER GRANT " --check ws");
    assert_string_equal(reason_of(check, "shared"), "shared-link");
    assert_int_equal(total(check, "withheld"), 1);
    assert_true(*reason_of(check, "own") || *reason_of(check, "twin"));
    assert_false(can_write(AGENT, "ws/own"));
}

static void shared_links_grants_a_file_that_has_a_name_outside(void **state)
{
    (void)state;
    must_as(USER, "touch outside/f; ln outside/f ws");
    assert_int_equal(count_events(run(AS_USER GRANT " --shared-links ws"), "finding"), 0);
    assert_true(can_write(AGENT, "ws/f"));
    assert_false(can_write(AGENT, "outside"));
}

/* The excluded name lies deeper, so that the walk meets the other one first. */
static void an_exclusion_wins_over_shared_links(void **state)
{
    (void)state;
    must_as(USER, "mkdir ws/d; touch ws/d/secret; ln ws/d/secret ws/f");
    must_as(USER, GRANT " -q --shared-links --exclude secret ws");
    assert_false(can_write(AGENT, "ws/d/secret"));
    must_as(USER, GRANT " -q --shared-links --exclude d ws");
    assert_false(can_write(AGENT, "ws/d/secret"));
}

static void shared_links_does_not_reach_into_denied_or_private_folders(void **state)
{
    (void)state;
    must_as(
        USER,
        "cd ws; mkdir -p hooks keys/deep; touch hooks/h keys/deep/k ../outside/s; chmod 700 keys;"
        "setfacl -m u:" AGENT ":r-x hooks; ln hooks/h keys/deep/k ../outside/s .");
    struct product *repair = run(GRANT " --shared-links ws");
    assert_string_equal(reason_of(repair, "h"), "shared-link");
    assert_false(can_write(AGENT, "ws/h"));
    assert_false(can_write(AGENT, "ws/k"));
    assert_true(can_write(AGENT, "ws/s"));
}

/* The sandbox owns ws/f, so that name needs no write, and only the denied name leads to one. */
static void a_deny_through_one_name_is_reported_under_the_other_too(void **state)
{
    (void)state;
    must("touch ws/f; chown " AGENT " ws/f; " GRANT " -q ws; ln ws/f ws/key");
    struct product *repair = run(GRANT " --shared-links --deny key ws");
    assert_string_equal(reason_of(repair, "f"),
                        reason_of(run(GRANT " --shared-links --deny key ws"), "f"));
    assert_string_equal(reason_of(repair, "f"), "denied");
}

static void revoke_leaves_an_excluded_file_under_its_other_name_too(void **state)
{
    (void)state;
    must_as(USER, "cd ws; mkdir keep; touch keep/f g; ln keep/f .; " GRANT " -q; ln g ../outside");
    assert_int_equal(run(GRANT " --revoke --exclude keep ws")->exit_code, 1);
    assert_true(can_write(AGENT, "ws/keep/f"));
    assert_false(can_write(AGENT, "outside/g"));
}

static void a_linked_file_that_keeps_a_grant_which_its_mode_forbids_is_a_gap(void **state)
{
    (void)state;
    must_as(USER, "touch ws/{key,tool,void}; " GRANT " -q ws; ln ws/* outside;"
                  "chmod 640 ws/key; chmod u+xs ws/tool; chmod 600 ws/void");
    struct product *repair = run(AS_USER GRANT " ws");
    assert_int_equal(repair->exit_code, 1);
    assert_int_equal(total(repair, "gaps"), 2); /* under a mask of nothing, a grant gives nothing */
    assert_string_equal(reason_of(repair, "key"), "shared-link");
    must_as(AGENT, "cat ws/key; test -w ws/tool");

    must_as(USER, "%s -q; %s -q", field(find_event(repair, "finding", "key"), "remedy"),
            field(find_event(repair, "finding", "tool"), "remedy"));
    must_as(AGENT, "test ! -r outside/key -a ! -w outside/tool");
    repair = run(AS_USER GRANT " ws");
    assert_int_equal(repair->exit_code, 0);
    assert_string_equal(reason_of(repair, "key"), "private");
    assert_string_equal(reason_of(repair, "tool"), "setid");
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(symlinks_are_passed_over),
        scratch_test(revoking_follows_no_symlink_either),
        scratch_test(fifos_and_devices_are_passed_over),
        scratch_test(bind_mounts_are_not_crossed),
        scratch_test(another_volume_is_not_entered),
        scratch_test(a_file_with_all_its_names_inside_is_granted_once),
        scratch_test(a_file_with_a_name_outside_is_left),
        scratch_test(a_linked_file_that_keeps_a_grant_which_its_mode_forbids_is_a_gap),
        scratch_test(a_local_git_clone_does_not_open_its_origin),
        scratch_test(a_second_name_that_is_excluded_holds_the_file_back),
        scratch_test(a_second_name_in_an_excluded_folder_holds_the_file_back),
        scratch_test(a_second_name_in_a_private_folder_holds_the_file_back),
        scratch_test(a_second_name_in_a_denied_folder_holds_the_file_back),
        scratch_test(a_name_seen_again_through_a_mount_is_not_counted_twice),
        scratch_test(a_name_seen_again_through_a_nested_root_is_not_counted_twice),
        scratch_test(a_file_is_granted_once_its_outside_name_is_gone),
        scratch_test(check_tells_inside_links_from_shared_ones),
        scratch_test(shared_links_grants_a_file_that_has_a_name_outside),
        scratch_test(an_exclusion_wins_over_shared_links),
        scratch_test(shared_links_does_not_reach_into_denied_or_private_folders),
        scratch_test(a_deny_through_one_name_is_reported_under_the_other_too),
        scratch_test(revoke_leaves_an_excluded_file_under_its_other_name_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
