/* `install`, `uninstall` and a double-click on Windows. The user's profile is D:\outside. */
#include "tests/rig/ntfs.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define FOLDER "outside/Programs/dsh-reconcile"
#define NATIVE_FOLDER "D:\\outside\\Programs\\dsh-reconcile"
#define LOG FOLDER "/watch.log"
#define RUN_KEY "'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Run'"
#define OLD_PATH "%SystemRoot%\\a;C:\\my tools;"
#define LOW_PROGRAM USERS_OWN "D:" FULL("", USER_SID) "S:" LABEL("", "LW")
#define DOWNLOAD "Z:$WINE_RIG/bridged.exe"

/* A prefix for a command line of USER's Wine. */
#define WINE                                                                                       \
    AS_USER "env WINEPREFIX=$WINE_RIG/" USER " TMPDIR=$WINE_RIG WINE_IS_RUNNING=yes "              \
            "$WINE_RIG/run "

/* Wine takes LOCALAPPDATA from no Unix environment, so a batch file sets it. */
static void write_batch(const char *line)
{
    must("cat > $WINE_RIG/go.bat <<END\n@set LOCALAPPDATA=D:\\\\outside\n"
         "@set DSH_HOME=D:\\\\outside\\\\my dsh\n@%s\n@exit %%errorlevel%%\nEND",
         line);
}

/* Through a file, since Wine leaves a detached program with its parent's standard error. */
static const char *in_cmd(const char *line, int exit_code)
{
    write_batch(line);
    return output_of("code=0; " WINE "cmd /c Z:$WINE_RIG/go.bat > $WINE_RIG/said 2>&1 || code=$?;"
                     "cat $WINE_RIG/said; [ $code = %d ] || { cat $WINE_RIG/said >&2; false; }",
                     exit_code);
}

static const char *registry_value(const char *key, const char *name)
{
    return output_of(WINE "reg query %s /v %s | tr -d '\\r' | sed -n 's/.*    REG_/REG_/p'", key,
                     name);
}

static void list_workspace(const char *path)
{
    must_as(USER,
            "mkdir -p 'outside/my dsh/storages'; cd 'outside/my dsh/storages'; echo '{\"unit\": "
            "{\"name\": \"workspace\", \"version\": 2}, \"tables\": {\"workspaces\": {\"a\": "
            "{\"path\": \"%s\"}}}}' > new; mv new workspace.json",
            path);
}

static void await_log(const char *text, int count)
{
    must("timeout 30 sh -c 'until [ \"$(cat " LOG
         " 2> /dev/null | grep -ac \"%s\")\" -ge %d ]; do sleep 0.05; done'"
         " || { tail " LOG " >&2; false; }",
         text, count);
}

static void assert_watch_repairs(const char *name)
{
    const char *path = text_of("ws/%s", name);
    must_as(USER, "touch outside/%s; mv outside/%s ws", name, name);
    /* The file's descriptor is polled, because the installed watch logs no repair to wait on. */
    for (time_t give_up = time(NULL) + 30; !*admitted(CAP, path); usleep(50000))
        assert_true(time(NULL) < give_up);
}

static int teardown(void **state)
{
    write_batch(DOWNLOAD " uninstall");
    int failed = sh(WINE "cmd /c Z:$WINE_RIG/go.bat > /dev/null");
    return scratch_teardown(state) | failed;
}

#define install_test(test)                                                                         \
    ((struct CMUnitTest){#test, test, ntfs_setup, teardown, &plain_in_profile})

static void it_is_installed_upgraded_and_removed_without_a_trace(void **state)
{
    (void)state;
    must(WINE "reg add 'HKCU\\Environment' /v Path /t REG_EXPAND_SZ /d '%s' /f > /dev/null",
         OLD_PATH);
    must_as(USER, "cp $WINE_RIG/bridged.exe outside/granted.exe");
    set_descriptor("outside/granted.exe", FILE_WITH(GRANT("", CAP)));
    const char *said = in_cmd("D:/outside/granted.exe install", 0);
    assert_contains(said, NATIVE_FOLDER "\\dsh-reconcile.exe");
    assert_contains(said, "no workspace yet");
    assert_string_equal(with_traces_of_dsh(FOLDER), "");
    assert_contains(descriptor_of(FOLDER), "D:P");
    assert_string_equal(registry_value(RUN_KEY, "dsh-reconcile"),
                        "REG_SZ    \"" NATIVE_FOLDER "\\dsh-reconcile-background.exe\" "
                        "\"D:\\outside\\my dsh\"");
    must("file " FOLDER "/dsh-reconcile-background.exe | grep -q GUI");

    await_log("^.*[0-9]-[0-9-]* [0-9:]* The watch has started", 1);
    in_cmd(FOLDER "/dsh-reconcile.exe install", 0);
    await_log("has started", 2);
    list_workspace("D:/ws");
    assert_watch_repairs("first");

    must_as(USER, "cp $WINE_RIG/bridged.exe outside/newer.exe; echo newer >> outside/newer.exe");
    in_cmd("D:/outside/newer.exe install", 0);
    await_log("has stopped", 2);
    must("! grep -aE '([0-9-]{10} [0-9:]{8} ){2}' " LOG);
    must("cmp outside/newer.exe " FOLDER "/dsh-reconcile.exe; ! ls " FOLDER " | grep spare");
    in_cmd(FOLDER "/dsh-reconcile.exe sync D:/ws", 0);
    assert_watch_repairs("second");
    assert_string_equal(registry_value("'HKCU\\Environment'", "Path"),
                        "REG_EXPAND_SZ    " OLD_PATH ";" NATIVE_FOLDER);

    assert_contains(in_cmd(DOWNLOAD " uninstall", 0), "--revoke --dsh");
    in_cmd(DOWNLOAD " --revoke --dsh", 0);
    assert_string_equal(with_traces_of_dsh("ws"), "");
    assert_string_equal(output_of("find outside -name '*dsh-reconcile*'"), "");
    assert_string_equal(registry_value(RUN_KEY, "dsh-reconcile"), "");
    assert_string_equal(registry_value("'HKCU\\Environment'", "Path"),
                        "REG_EXPAND_SZ    " OLD_PATH);
}

static void the_logon_command_restarts_a_failed_watch_and_bounds_its_log(void **state)
{
    (void)state;
    list_workspace("D:/ws");
    in_cmd(DOWNLOAD " install", 0);
    await_log("has started", 1);
    in_cmd(DOWNLOAD " stop --dsh", 0);
    await_log("has stopped", 1);

    /* The watch refuses to start while its file is labelled Low. */
    must_as(USER, "truncate -s 1M " LOG);
    set_descriptor(FOLDER "/dsh-reconcile.exe", LOW_PROGRAM);
    write_batch(text_of("set DSH_HOME=\nstart \"\" %s",
                        registry_value(RUN_KEY, "dsh-reconcile") + strlen("REG_SZ")));
    must(WINE "cmd /c Z:$WINE_RIG/go.bat > /dev/null 2>&1");
    await_log("has failed", 1);
    set_descriptor(FOLDER "/dsh-reconcile.exe", FILE_WITH(""));
    assert_watch_repairs("first");
    must("cd " FOLDER "; test $(stat -c %%s watch.log) -lt 9999 -a -s watch.old.log");

    const char *said = in_cmd(FOLDER "/dsh-reconcile.exe uninstall", 0);
    assert_contains(said, "Remove-Item");
    assert_string_equal(output_of("ls " FOLDER), "dsh-reconcile.exe");
}

static void a_profile_that_is_a_workspace_and_a_low_program_are_refused(void **state)
{
    (void)state;
    must_as(USER, "cp $WINE_RIG/bridged.exe ws/low.exe");
    set_descriptor("ws/low.exe", LOW_PROGRAM);
    assert_contains(in_cmd("D:/ws/low.exe install", 2), "outside every workspace");

    list_workspace("D:/outside");
    assert_contains(in_cmd(DOWNLOAD " install", 2), "lies in the workspace");
    list_workspace("D:/ws");
    set_descriptor("outside", PROFILE_FOLDER(GRANT("OICI", OLD_CAP)));
    assert_contains(in_cmd(DOWNLOAD " install", 2), "lies in the workspace");
    must("test ! -e outside/Programs");
    assert_string_equal(registry_value(RUN_KEY, "dsh-reconcile"), "");
}

/* Wine gives a program that is started on a terminal a console of its own, as Explorer does. */
static void a_double_click_explains_waits_and_repairs_nothing(void **state)
{
    (void)state;
    must_as(USER, "touch outside/f; mv outside/f ws");
    const char *before = ntfs_snapshot("ws");
    must("cd ws; said=$WINE_RIG/screen; : > $said; {"
         "  timeout 60 sh -c \"until grep -q Enter: $said; do sleep 0.05; done\";"
         "  while printf '\\r'; do sleep 0.1; done;" /* Wine drops what is typed before the read */
         "} | timeout 60 script -qfec '" AS_USER WINDOWS_PROGRAM "bridged' $said > /dev/null;"
         "grep -q Enter: $said");
    assert_string_equal(ntfs_snapshot("ws"), before);
    assert_string_equal(registry_value(RUN_KEY, "dsh-reconcile"), "");
}

int main(void)
{
    if (!under_wine())
        cannot_run("WINDOWS_BUILD names no Windows build");
    ntfs_start();
    assert_int_equal(setenv("NTFS_SIZE", "128M", 1), 0); /* for several copies of the program */
    const struct CMUnitTest tests[] = {
        install_test(it_is_installed_upgraded_and_removed_without_a_trace),
        install_test(the_logon_command_restarts_a_failed_watch_and_bounds_its_log),
        install_test(a_profile_that_is_a_workspace_and_a_low_program_are_refused),
        install_test(a_double_click_explains_waits_and_repairs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
