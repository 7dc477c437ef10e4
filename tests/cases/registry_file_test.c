/* The registry as a file: what it may hold, who else reads it, and what an edit leaves of it. */
#include "tests/cases/registry_rig.h"

#include "dsh_reconcile.h"

#include <pthread.h>

enum {
    EDITORS = 12,
};

#define SOUND "{'id': 'sound', 'path': '@/outside', 'recordedPath': '@/outside'}"

static json_t *stored_records(void)
{
    json_t *file = json_load_file("reg.json", 0, NULL);
    json_t *table = json_object_get(json_object_get(file, "tables"), "roots");
    json_t *list = json_object_get(json_object_get(table, output_of("echo $PWD/ws")), "roots");
    assert_true(json_is_array(list));
    json_incref(list);
    json_decref(file);
    return list;
}

static void each_kind_of_broken_record_is_invalid_and_spoils_no_other(void **state)
{
    (void)state;
    static const char *const BROKEN[] = {
        "null",
        "{'path': '@/a', 'recordedPath': '@/a'}",
        "{'id': 'x', 'path': '', 'recordedPath': '@/a'}",
        "{'id': 'x', 'path': 'a', 'recordedPath': '@/a'}",
        "{'id': 'x', 'path': '@/a'}",
        "{'id': 'x', 'path': '@/a', 'recordedPath': 'a'}",
        "{'id': 'x', 'path': '@/a', 'recordedPath': 7}",
        "{'id': 'x', 'path': '@/a', 'recordedPath': '@/a\\u0000b'}",
        "{'id': 'x', 'path': '@/a', 'recordedPath': '@/a', 'readOnlyRecordedPath': null}",
        "{'id': 'x', 'path': '@/a', 'recordedPath': '@/a', 'readWriteRecordedPath': '@/a'}",
        "{'id': 'x', 'path': '@/ws', 'recordedPath': '@/ws'}",
        "{'id': 'x', 'path': '@/a', 'recordedPath': '@/a/../ws/sub'}",
        "{'id': 'x', 'path': '/', 'recordedPath': '/'}",
    };
    must("mkdir a");
    for (size_t i = 0; i < sizeof BROKEN / sizeof *BROKEN; i++) {
        write_registry(output_of("cat <<'END'\n%s, " SOUND "\nEND", BROKEN[i]));
        assert_string_equal(listed("status"), "invalid available");
        must(ROOTS "set-access '#1' read-only");
        assert_string_equal(listed("status"), "invalid available");
        must(ROOTS "remove '#1'");
        assert_string_equal(listed("id"), "sound");
    }
}

static void records_that_clash_are_both_invalid(void **state)
{
    (void)state;
    must("mkdir a outside/in");
    write_registry(SOUND ", {'id': 'sound', 'path': '@/a', 'recordedPath': '@/a'}");
    assert_string_equal(listed("status"), "invalid invalid");
    assert_turned_down(ROOTS "remove sound", "invalid-ref: ");
    write_registry(SOUND ", {'id': 'x', 'path': '@/outside/in', 'readOnlyRecordedPath': "
                         "'@/outside/in'}");
    assert_string_equal(listed("status"), "invalid invalid");
    must(ROOTS "remove x");
    assert_string_equal(listed("status"), "available");
}

static void a_registry_that_the_sandbox_could_write_grants_nothing(void **state)
{
    (void)state;
    write_registry(SOUND);
    must("mv reg.json ws; ln -s ws/reg.json .");
    assert_string_equal(listed("status"), "invalid");
}

static void the_primary_as_typed_comes_before_its_canonical_path(void **state)
{
    (void)state;
#define BY_LINK "dsh-reconcile roots -q --registry reg.json --primary ./link/ "
    must("mkdir a; ln -s ws link;" BY_LINK "add $PWD/a");
    assert_string_equal(listed("path"), "a");
    write_registry("{'id': 'canonical', 'path': '@/a', 'recordedPath': '@/a'}]},"
                   "'@/link': {'roots': [" SOUND);
    assert_string_equal(field(json_array_get(run(BY_LINK "list")->events, 0), "id"), "sound");
    must(BY_LINK "remove sound");
    assert_int_equal(json_array_size(run(BY_LINK "list")->events), 0);
    assert_string_equal(listed("id"), "canonical");
}

static void unknown_keys_and_invalid_records_survive_every_edit(void **state)
{
    (void)state;
    write_registry("{'id': 'x', 'path': 7, 'new': [1.5, {}]}, 'odd',"
                   "{'id': 's', 'path': '@/outside', 'recordedPath': '@/outside', 'aliasId': 'é'}"
                   "], 'note': true}, '/other': {'roots': [3");
    must("sed -i 's/\"global\": null/\"global\": {\"a\": 1}, \"more\": 2/' reg.json;"
         "cp reg.json before.json; mkdir a;" ROOTS "add $PWD/a;" ROOTS "move s 1;" ROOTS
         "alias s b;" ROOTS "set-access s read-only;" ROOTS "set-access s inherit;" ROOTS
         "alias s;" ROOTS "move s 3;" ROOTS "remove a; ! cmp -s reg.json before.json");
    json_t *before = json_load_file("before.json", 0, NULL);
    json_t *after = json_load_file("reg.json", 0, NULL);
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
}

static void a_reader_that_knows_only_recorded_path_never_gets_more(void **state)
{
    (void)state;
    static const char *const LEVELS[] = {"inherit", "read-only", "read-write"};
    for (size_t from = 0; from < 3; from++) {
        must("rm -f reg.json;" ROOTS "add --access %s $PWD/outside; cp reg.json first",
             LEVELS[from]);
        for (size_t to = 0; to < 3; to++) {
            must("cp first reg.json;" ROOTS "set-access outside %s", LEVELS[to]);
            json_t *records = stored_records();
            bool grants = json_object_get(json_array_get(records, 0), "recordedPath") != NULL;
            assert_int_equal(grants, to == 0);
            assert_string_equal(listed("access"), LEVELS[to]);
            json_decref(records);
        }
    }
}

static void a_file_from_notepad_reads_the_same(void **state)
{
    (void)state;
    must("mkdir é;" ROOTS "add --access read-only $PWD/é");
    const char *plain = output_of(ROOTS "list --json");
    must("sed -i '1s/^/\\xef\\xbb\\xbf/; s/$/\\r/' reg.json");
    assert_string_equal(output_of(ROOTS "list --json"), plain);
    must(ROOTS "add $PWD/outside; [ $(head -c1 reg.json) = '{' ]");
}

static void an_unreadable_registry_says_why_and_is_never_overwritten(void **state)
{
    (void)state;
    static const char *const DAMAGE[][2] = {
        {"iconv -f UTF-8 -t UTF-16 good", "UTF-16"},
        {"iconv -f UTF-8 -t UTF-16BE good", "UTF-16"},
        {"iconv -f UTF-8 -t CP1252 good", "save the file as UTF-8"},
        {"head -n 5 good", "line 6 is not valid JSON"},
        {"printf '{\\033[2J'", "near '?'"},
        {":", "it is empty"},
        {"echo []", "not a JSON object"},
        {"sed 's/multi_root_//' good", "malformed-medium"},
        {"sed 's/\"version\": 1/\"version\": 2/' good", "version-mismatch"},
        {"sed 's/\"roots\": \\[/\"Roots\": [/' good", "no list of roots"},
        {"sed \"s/\\\"roots\\\": \\[/& $(printf '0,%.0s' {1..256})/\" good", "limit of 256"},
        {"printf '[%.0s' {1..99999}", "depth"},
        {"truncate -s 1T reg.json", "limit of 4 MiB"},
        {"rm reg.json; mkfifo reg.json", "not a file"},
    };
    must("mkdir é;" ROOTS "add $PWD/é; mv reg.json good");
    for (size_t i = 0; i < sizeof DAMAGE / sizeof *DAMAGE; i++) {
        must("{ %s; } > reg.json", DAMAGE[i][0]);
        assert_turned_down(ROOTS "list", DAMAGE[i][1]);
        assert_turned_down(ROOTS "add $PWD/outside",
                           output_of("echo storage-unavailable: cannot read the registry "
                                     "$PWD/reg.json"));
    }
}

static void assert_all_were_added(void)
{
    json_t *records = stored_records();
    assert_int_equal(json_array_size(records), EDITORS);
    json_decref(records);
    assert_null(strstr(listed("status"), "invalid"));
}

static void twelve_processes_at_once_lose_nothing(void **state)
{
    (void)state;
    struct product *editors[EDITORS];
    must("mkdir r{0..11}");
    /* Each dawdles between its read and its rename, so that without the lock some would be lost. */
    for (int i = 0; i < EDITORS; i++)
        editors[i] = launch("strace -E LSAN_OPTIONS=detect_leaks=0 -o /dev/null -e fsync"
                            " -e inject=fsync:delay_enter=50000 " ROOTS "add $PWD/r%d",
                            i);
    for (int i = 0; i < EDITORS; i++) {
        finish(editors[i]);
        assert_int_equal(editors[i]->exit_code, 0);
    }
    assert_all_were_added();
}

static void *add_root(void *path)
{
    struct dsh_registry registry = {.size = sizeof registry, .file = "reg.json"};
    struct dsh_edit edit = {.size = sizeof edit, .primary = "ws", .root = path};
    return dsh_registry_edit(&registry, &edit, NULL, NULL, NULL) == DSH_OK ? path : NULL;
}

static void nor_do_twelve_threads(void **state)
{
    (void)state;
    pthread_t threads[EDITORS];
    const char *paths[EDITORS];
    for (int i = 0; i < EDITORS; i++)
        paths[i] = output_of("mkdir r%d; echo $PWD/r%d", i, i);
    for (int i = 0; i < EDITORS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, add_root, (void *)paths[i]), 0);
    for (int i = 0; i < EDITORS; i++) {
        void *added = NULL;
        assert_int_equal(pthread_join(threads[i], &added), 0);
        assert_ptr_equal(added, paths[i]);
    }
    assert_all_were_added();
}

#define INJECT "strace -E LSAN_OPTIONS=detect_leaks=0 -o /dev/null -e inject="

static void a_kill_at_any_step_leaves_the_old_file_or_the_new_and_no_lock(void **state)
{
    (void)state;
    static const char *const STEPS[][2] = {
        {"flock", "inherit"},    {"write", "inherit"},          {"fsync", "inherit"},
        {"/^rename", "inherit"}, {"fsync:when=2", "read-only"},
    };
    must(ROOTS "add $PWD/outside");
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        must("{ " INJECT "%s:signal=KILL " ROOTS "set-access outside read-only; } 2> /dev/null"
             " && exit 1 || [ $? = 137 ]",
             STEPS[i][0]);
        assert_string_equal(listed("access"), STEPS[i][1]);
        must("timeout 20 " ROOTS "alias outside after-%zu", i);
    }
}

static void an_edit_that_cannot_reach_the_disk_does_not_take_effect(void **state)
{
    (void)state;
    must(ROOTS "add --access read-only $PWD/outside");
    const char *answer = output_of(INJECT "fsync:error=ENOSPC " ROOTS
                                          "set-access outside inherit 2>&1 || [ $? = 2 ]");
    assert_non_null(strstr(answer, "storage-unavailable: "));
    assert_non_null(strstr(answer, "no space"));
    assert_string_equal(listed("access"), "read-only");
    assert_string_equal(output_of("echo reg*"), "reg.json reg.json.lock");
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(each_kind_of_broken_record_is_invalid_and_spoils_no_other),
        scratch_test(records_that_clash_are_both_invalid),
        scratch_test(a_registry_that_the_sandbox_could_write_grants_nothing),
        scratch_test(the_primary_as_typed_comes_before_its_canonical_path),
        scratch_test(unknown_keys_and_invalid_records_survive_every_edit),
        scratch_test(a_reader_that_knows_only_recorded_path_never_gets_more),
        scratch_test(a_file_from_notepad_reads_the_same),
        scratch_test(an_unreadable_registry_says_why_and_is_never_overwritten),
        scratch_test(twelve_processes_at_once_lose_nothing),
        scratch_test(nor_do_twelve_threads),
        scratch_test(a_kill_at_any_step_leaves_the_old_file_or_the_new_and_no_lock),
        scratch_test(an_edit_that_cannot_reach_the_disk_does_not_take_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
