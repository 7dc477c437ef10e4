/* The scope: through the library's write check, and through --explain. */
#include "tests/cases/registry_rig.h"

#include "dsh_reconcile.h"

#define RECONCILE "dsh-reconcile --registry reg.json --user " AGENT " "
#define CAPS "{\"write\": \"read-only\", \"bash\": \"read-only\"}"

static void add_one_of_each(void)
{
    must("mkdir in ro rw; chown " USER " in ro rw;" ROOTS "add $PWD/in;" ROOTS
         "add --access read-only $PWD/ro;" ROOTS "add --access read-write $PWD/rw");
}

static struct dsh_scope *scope_of(struct dsh_call call)
{
    struct dsh_registry registry = {.size = sizeof registry, .file = "reg.json"};
    struct dsh_member **members = NULL;
    struct dsh_scope *scope = NULL;
    call.size = sizeof call;
    assert_int_equal(dsh_registry_list(&registry, "ws", &members, NULL), DSH_OK);
    assert_int_equal(dsh_resolve_scope("ws", members, &call, &scope, NULL), DSH_OK);
    dsh_members_free(members);
    return scope;
}

/* `path` starts from the primary. The denial, or "". */
static const char *denial(struct dsh_call call, const char *path)
{
    struct dsh_error error = {""};
    struct dsh_scope *scope = scope_of(call);
    enum dsh_status status = dsh_check_write(scope, path, &error);
    dsh_scope_free(scope);
    assert_int_equal(status, *error.message ? DSH_DENIED : DSH_OK);
    return until_teardown(strdup(error.message));
}

static void assert_denied(struct dsh_call call, const char *path, const char *text)
{
    const char *message = denial(call, path);
    if (!strstr(message, text))
        fail_msg("%s should be denied with \"%s\", but gave \"%s\"", path, text, message);
}

static const struct dsh_call USUAL = {.mode = DSH_SANDBOX_WORKSPACE_WRITE};
static const struct dsh_call FULL = {.mode = DSH_SANDBOX_DANGER_FULL_ACCESS};

static void every_cell_has_its_writable_roots_and_its_sid(void **state)
{
    (void)state;
    static const char *const PLACES[] = {"ws", "in", "ro", "rw", "outside"};
    static const struct {
        enum dsh_sandbox_mode mode;
        bool capped;
        const char *writable;
        const char *sid; /* the arguments of `dsh-reconcile sid` */
    } CELLS[] = {
        {DSH_SANDBOX_READ_ONLY, false, "rw", "--scope rw"},
        {DSH_SANDBOX_READ_ONLY, true, "", NULL},
        {DSH_SANDBOX_WORKSPACE_WRITE, false, "ws in rw", "--scope ws in rw"},
        {DSH_SANDBOX_WORKSPACE_WRITE, true, "ws", "ws"},
        {DSH_SANDBOX_DANGER_FULL_ACCESS, false, "ws in rw outside", NULL},
        {DSH_SANDBOX_DANGER_FULL_ACCESS, true, "ws outside", NULL},
    };
    add_one_of_each();
    for (size_t i = 0; i < sizeof CELLS / sizeof *CELLS; i++) {
        struct dsh_call call = {
            .mode = CELLS[i].mode, .tool = CELLS[i].capped ? "bash" : "edit", .caps = CAPS};
        for (size_t j = 0; j < sizeof PLACES / sizeof *PLACES; j++)
            assert_int_equal(!*denial(call, output_of("echo $PWD/%s/new", PLACES[j])),
                             strstr(CELLS[i].writable, PLACES[j]) != NULL);
        struct dsh_scope *scope = scope_of(call);
        assert_non_null(scope->members[2]);
        assert_string_equal(scope->sid,
                            CELLS[i].sid ? output_of("dsh-reconcile sid %s", CELLS[i].sid) : "");
        dsh_scope_free(scope);
    }
}

static void caps_nest_and_fail_closed(void **state)
{
    (void)state;
    static const char *const MALFORMED[] = {
        "", "[]", "null", "{", "{\"a\": \"read-write\"}", "{\"a\": true}", "{\"\": \"read-only\"}"};
    add_one_of_each();
    assert_string_equal(denial((struct dsh_call){.caps = "{}"}, "../rw/f"), "");
    assert_denied((struct dsh_call){.caps = CAPS}, "../rw/f", "the tool is capped");
    assert_denied((struct dsh_call){.tool = "edit", .caller_capped = true}, "../rw/f", "capped");
    for (size_t i = 0; i < sizeof MALFORMED / sizeof *MALFORMED; i++) {
        struct dsh_call call = {.tool = "edit", .caps = MALFORMED[i]};
        assert_denied(call, "../rw/f", "the tool is capped");
        assert_string_equal(denial(call, "f"), "");
        struct dsh_scope *scope = scope_of(call);
        assert_non_null(strstr(scope->problem, "every tool is capped"));
        dsh_scope_free(scope);
    }
}

static void the_check_goes_where_a_write_would(void **state)
{
    (void)state;
    static const char *const INTO_READ_ONLY[] = {
        "../ro", "../ro/not/yet", "link/f",    "dangling",     "dangling/sub",
        "chain", "new/../link/f", "deep/../f", "../ro/./sub/", "../ro/to_primary/../f",
    };
    add_one_of_each();
    must("mkdir ro/sub ws/sub ro2; cd ws; ln -s ../ro link; ln -s $PWD/../ro/new dangling;"
         "ln -s dangling chain; ln -s ../ro/sub deep; ln -s ../ws/sub ../ro/to_primary;"
         "ln -s loop loop; ln -s ../outside/new out");
    for (size_t i = 0; i < sizeof INTO_READ_ONLY / sizeof *INTO_READ_ONLY; i++) {
        assert_denied(USUAL, INTO_READ_ONLY[i], "/ro is a read-only additional root");
        assert_denied(FULL, INTO_READ_ONLY[i], "/ro is a read-only additional root");
    }
    assert_string_equal(denial(USUAL, "../ro/to_primary/f"), "");
    assert_string_equal(denial(USUAL, "a/b/../../../rw/c"), "");
    assert_string_equal(denial(FULL, "../ro2/f"), "");
    assert_denied(USUAL, "out", "outside");
    assert_denied(USUAL, "../RW/f", "outside");
    assert_denied(FULL, "loop/f", "not known");
}

static void a_root_that_was_swapped_gives_nothing_and_stays_denied(void **state)
{
    (void)state;
    add_one_of_each();
    struct dsh_scope *earlier = scope_of(USUAL);
    must("rmdir in ro rw; ln -s outside in; ln -s outside ro");
    assert_int_equal(dsh_check_write(earlier, "../in/f", NULL), DSH_DENIED);
    dsh_scope_free(earlier);
    assert_denied(USUAL, "../in/f", "is redirected");
    assert_denied(USUAL, "../rw/f", "is missing");
    assert_denied(FULL, "../ro/f", "read-only additional root");
    assert_string_equal(reason_of(run(RECONCILE "--explain in/f ws"), "f"), "denied");
    must("rm ro");
    assert_denied(FULL, "../ro/f", "read-only additional root");
}

static void assert_explained_as_denied(const char *arguments, const char *path, const char *text)
{
    struct product *answer = run(RECONCILE "%s ws", arguments);
    json_t *finding = find_event(answer, "finding", path);
    assert_string_equal(field(finding, "reason"), "denied");
    assert_string_equal(field(finding, "code"), "FS_SANDBOX_DENIED");
    assert_non_null(strstr(field(finding, "message"), text));
    assert_int_equal(total(answer, "withheld"), 1);
    assert_int_equal(answer->exit_code, 0);
    assert_non_null(strstr(output_of(RECONCILE "%s ws", arguments), text));
}

static void explain_gives_the_scopes_denial_before_the_acls_answer(void **state)
{
    (void)state;
    add_one_of_each();
    must_as(USER, "touch ws/f rw/f; chmod 666 ws/f");
    assert_explained_as_denied("--explain ro/a/new", "a/new", "is a read-only additional root");
    assert_explained_as_denied("--explain rw/f --cap-tool bash --tool bash", "f", "tool is capped");
    assert_explained_as_denied("--explain rw/f --cap-tool '' --tool x 2> /dev/null", "f", "capped");
    assert_explained_as_denied("--explain f --mode read-only", "f", "mode is read-only");

#define UNCAPPED RECONCILE "--explain rw/f --cap-tool bash --tool edit ws"
    assert_int_equal(run(UNCAPPED)->exit_code, 1);
    must(RECONCILE "-q ws");
    assert_non_null(find_event(run(UNCAPPED), "covered", "f"));
}

static void explain_on_a_root_states_the_topology(void **state)
{
    (void)state;
    add_one_of_each();
    must(RECONCILE "-q ws");
#define TOOLS "--cap-tool write --cap-tool bash --cap-tool write --tool edit "
    assert_non_null(strstr(output_of(RECONCILE TOOLS "--explain ws ws | sed \"s|$PWD/||\""),
                           "  writable  primary                 ws\n"
                           "  writable  inherit     available   in\n"
                           "  denied    read-only   available   ro\n"
                           "  writable  read-write  available   rw\n"
                           "Capped tools: bash, write"));
    struct product *answer = run(RECONCILE TOOLS "--mode read-only --explain ro ws");
    json_t *scope = find_event(answer, "scope", NULL);
    json_t *members = json_object_get(scope, "members");
    assert_string_equal(reason_of(answer, "."), "denied");
    assert_int_equal(json_array_size(members), 3);
    for (size_t i = 0; i < 3; i++)
        assert_int_equal(json_is_true(json_object_get(json_array_get(members, i), "writable")),
                         i == 2);
    assert_string_equal(until_teardown(json_dumps(json_object_get(scope, "capped_tools"), 0)),
                        "[\"bash\", \"write\"]");
}

static void explain_finds_the_workspace_among_dshs(void **state)
{
    (void)state;
    add_one_of_each();
    must(
        "install -D reg.json dsh/storages/multi_root_workspace.json; echo '{\"unit\": {\"name\":"
        " \"workspace\", \"version\": 2}, \"tables\": {\"workspaces\": {\"a\": {\"path\":"
        " \"'$PWD/outside'\"}, \"b\": {\"path\": \"'$PWD/ws'\"}}}}' > dsh/storages/workspace.json");
    assert_string_equal(
        reason_of(run("env DSH_HOME=$PWD/dsh dsh-reconcile --dsh --explain ro/f"), "f"), "denied");
}

static void bad_usage_names_its_cause(void **state)
{
    (void)state;
    assert_turned_down(RECONCILE "--mode readonly ws", "not readonly");
    assert_turned_down(RECONCILE "--cap-tool bash ws", "go with --explain");
    assert_turned_down(RECONCILE "--dsh ws", "cannot be combined");
    assert_turned_down(RECONCILE "--save --explain ws ws", "cannot be combined");
}

int main(void)
{
    rig_start();
    const struct CMUnitTest tests[] = {
        scratch_test(every_cell_has_its_writable_roots_and_its_sid),
        scratch_test(caps_nest_and_fail_closed),
        scratch_test(the_check_goes_where_a_write_would),
        scratch_test(a_root_that_was_swapped_gives_nothing_and_stays_denied),
        scratch_test(explain_gives_the_scopes_denial_before_the_acls_answer),
        scratch_test(explain_on_a_root_states_the_topology),
        scratch_test(explain_finds_the_workspace_among_dshs),
        scratch_test(bad_usage_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
