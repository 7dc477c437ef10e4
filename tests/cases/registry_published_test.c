/* Our registry and our SID, as judged by dsh's published packages. */
#include "tests/rig/product.h"

#include <stdlib.h>
#include <string.h>

#define JUDGE "node \"$HOME/published/judge.js\" "
#define REGISTRY "store/multi_root_workspace.json"
#define ROOTS "dsh-reconcile roots -q --primary ws --registry " REGISTRY " "

/* With the caller's own settings and cache, which the rig's HOME would hide. */
static void install_packages(const char *home)
{
    if (sh("cp -r '" TESTS_DIRECTORY "/scope/published' ~; cd ~/published;"
           "HOME='%s' npm ci --silent --ignore-scripts --prefer-offline --no-audit --no-fund",
           home) != 0)
        cannot_run("npm cannot install dsh's packages");
}

static void dsh_reads_what_we_write_and_would_write_the_same_bytes(void **state)
{
    (void)state;
    must("mkdir '文 \"a\\b'; " ROOTS "add --alias 😀 --access read-only $PWD/文*;" ROOTS
         "add $PWD/outside");
    json_t *table = json_loads(output_of(JUDGE "read store"), 0, NULL);
    json_t *records = json_object_get(json_object_get(table, output_of("echo $PWD/ws")), "roots");
    assert_string_equal(field(json_array_get(records, 0), "readOnlyRecordedPath"),
                        output_of("printf %%s $PWD/文*"));
    must(
        "node -e 'process.exit(+(new Date(process.argv[1]).toISOString() !== process.argv[1]))' %s",
        field(json_array_get(records, 1), "addedAt"));
    assert_int_equal(setenv("RECORDS", until_teardown(json_dumps(records, 0)), 1), 0);
    json_decref(table);
    must(JUDGE "write theirs $PWD/ws \"$RECORDS\" > /dev/null; cmp theirs/*.json " REGISTRY);
}

static void we_read_and_edit_what_dsh_writes(void **state)
{
    (void)state;
    must(JUDGE "write store $PWD/ws '[{\"id\": \"é\", \"path\": \"'$PWD/outside'\","
               " \"readWriteRecordedPath\": \"'$PWD/outside'\", \"skillsEnabled\": true}]' > out");
    json_t *member = json_array_get(run(ROOTS "list")->events, 0);
    assert_string_equal(field(member, "access"), "read-write");
    assert_string_equal(field(member, "status"), "available");
    must(ROOTS "set-access é read-only");
    assert_non_null(
        strstr(output_of(JUDGE "read store"), "\"skillsEnabled\":true,\"readOnlyRecordedPath\""));
}

static void a_unit_that_dsh_refuses_is_refused_with_its_code(void **state)
{
    (void)state;
    static const char *const DAMAGE[] = {"s/multi_root_//", "s/\"version\": 1/\"version\": 2/",
                                         "s/\"version\": 1/\"version\": \"1\"/",
                                         "s/\"tables\"/\"Tables\"/"};
    must(ROOTS "add $PWD/outside; cp " REGISTRY " good");
    for (size_t i = 0; i < sizeof DAMAGE / sizeof *DAMAGE; i++) {
        must("sed '%s' good > " REGISTRY, DAMAGE[i]);
        assert_non_null(
            strstr(output_of(ROOTS "list 2>&1 || [ $? = 2 ]"), output_of(JUDGE "read store")));
    }
}

static void a_single_roots_sid_is_dshs(void **state)
{
    (void)state;
    static const char *const NAMES[] = {"ws", "link/", "İß Σ 工作区 😀"};
    must("ln -s ws link; mkdir '%s'", NAMES[2]);
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        const char *theirs = output_of(JUDGE "sid '%s'", NAMES[i]);
        struct product *answer =
            run("dsh-reconcile --user " AGENT " --explain '%s' '%s'", NAMES[i], NAMES[i]);
        assert_string_equal(output_of("dsh-reconcile sid '%s'", NAMES[i]), theirs);
        assert_string_equal(field(find_event(answer, "scope", NULL), "sid"), theirs);
    }
}

int main(void)
{
    const char *usual = getenv("HOME");
    const char *home = until_teardown(strdup(usual ? usual : "/"));
    rig_start();
    install_packages(home);
    const struct CMUnitTest tests[] = {
        scratch_test(dsh_reads_what_we_write_and_would_write_the_same_bytes),
        scratch_test(we_read_and_edit_what_dsh_writes),
        scratch_test(a_unit_that_dsh_refuses_is_refused_with_its_code),
        scratch_test(a_single_roots_sid_is_dshs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
