#include "tests/rig/scratch.h"

#include "tests/rig/product.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    EXIT_SKIPPED = 77,
};

/* Not /tmp, which is often in memory: the cases are meant for a disk's file system. */
static char base[] = "/var/tmp/dsh-reconcile-test.XXXXXX";

static struct kept {
    struct kept *next;
    void *memory;
} * kept;

void *until_teardown(void *memory)
{
    struct kept *record = malloc(sizeof *record);
    assert_non_null(record);
    assert_non_null(memory);
    *record = (struct kept){kept, memory};
    kept = record;
    return memory;
}

static void free_kept(void)
{
    while (kept) {
        struct kept *record = kept;
        kept = record->next;
        free(record->memory);
        free(record);
    }
}

/* The script travels in the environment, so it needs no quoting. */
static const char *export_script(const char *format, va_list arguments)
{
    char *script = NULL;
    assert_true(vasprintf(&script, format, arguments) >= 0);
    assert_int_equal(setenv("SCRIPT", until_teardown(script), 1), 0);
    return script;
}

/* Declares `script`. */
#define EXPORT_SCRIPT(format)                                                                      \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const char *script = export_script(format, arguments);                                         \
    va_end(arguments)

#define RUN_SCRIPT "bash -ec \"$SCRIPT\""

static int exit_status(int status)
{
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int sh(const char *format, ...)
{
    EXPORT_SCRIPT(format);
    (void)script;
    return exit_status(system(RUN_SCRIPT));
}

void must(const char *format, ...)
{
    EXPORT_SCRIPT(format);
    if (system(RUN_SCRIPT) != 0)
        fail_msg("failed: %s", script);
}

void must_as(const char *uid, const char *format, ...)
{
    EXPORT_SCRIPT(format);
    assert_int_equal(setenv("ACCOUNT", uid, 1), 0);
    if (system(AS("$ACCOUNT") RUN_SCRIPT) != 0)
        fail_msg("failed as %s: %s", uid, script);
}

const char *output_of(const char *format, ...)
{
    EXPORT_SCRIPT(format);
    FILE *pipe = popen(RUN_SCRIPT, "r");
    assert_non_null(pipe);
    char *text = NULL;
    size_t size = 0;
    ssize_t length = getdelim(&text, &size, '\0', pipe);
    until_teardown(text);
    if (pclose(pipe) != 0)
        fail_msg("failed: %s", script);
    if (length > 0 && text[length - 1] == '\n')
        text[length - 1] = '\0';
    return length > 0 ? text : "";
}

bool can_write(const char *uid, const char *path)
{
    assert_int_equal(access(path, F_OK), 0);
    assert_int_equal(setenv("TARGET", path, 1), 0);
    return sh(AS("%s") "sh -c 'if [ -d \"$TARGET\" ]; then mkdir \"$TARGET/.probe\" &&"
                       " rmdir \"$TARGET/.probe\"; else echo x >> \"$TARGET\"; fi' 2>/dev/null",
              uid, uid) == 0;
}

const char *snapshot(const char *path)
{
    return output_of("find '%s' -printf '%%p %%m %%U %%G %%T@\\n' | sort;"
                     "find '%s' -print0 | sort -z | xargs -0 getfattr -h -d -m system.posix -e hex",
                     path, path);
}

void cannot_run(const char *why)
{
    print_error("These tests cannot run: %s.\n", why);
    exit(getenv("CI") ? EXIT_FAILURE : EXIT_SKIPPED);
}

void cannot_run_test(const char *why)
{
    print_error("This test cannot run: %s.\n", why);
    if (getenv("CI"))
        fail();
    skip();
}

static void remove_base(void)
{
    sh("rm -rf --one-file-system %s", base);
    free_kept();
}

void rig_start(void)
{
    if (geteuid() != 0)
        cannot_run("they act as other accounts and mount volumes, which takes root");
    if (unshare(CLONE_NEWNS) != 0 || mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0)
        cannot_run("the system does not give us a mount namespace");
    if (!mkdtemp(base) || atexit(remove_base) != 0)
        cannot_run("there is no room for a scratch folder in /var/tmp");
    umask(022);
    must("cd %s; chmod 755 .; mkdir bin home; chmod 777 home; install '%s' bin;"
         "find '%s' -name '*.py' -exec install {} bin ';'",
         base, PRODUCT_PATH, RIG_DIRECTORY);
    assert_int_equal(setenv("PATH", output_of("echo %s/bin:$PATH:/usr/sbin:/sbin", base), 1), 0);
    assert_int_equal(setenv("HOME", output_of("echo %s/home", base), 1), 0);
    assert_int_equal(setenv("LC_ALL", "C", 1), 0);
    assert_int_equal(unsetenv("XDG_STATE_HOME"), 0);
}

int scratch_setup(void **state)
{
    (void)state;
    assert_int_equal(chdir(base), 0);
    must("mkdir -p test/ws test/outside; chown -R " USER ":" USER " test");
    return chdir("test");
}

int scratch_teardown(void **state)
{
    (void)state;
    products_release();
    assert_int_equal(chdir(base), 0);
    /* Lazily, since Wine's server may not yet have closed the files of a program that ended. */
    must("findmnt -rno TARGET | grep '^%s/test/' | sort -r | xargs -r umount --lazy;"
         "rm -rf --one-file-system test home/.local",
         base);
    free_kept();
    return 0;
}
