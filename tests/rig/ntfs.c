#include "tests/rig/ntfs.h"

#include "tests/rig/judge.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ELEVATED ""

struct ntfs_variant ungranted = {.root = FOLDER_WITH("")};
struct ntfs_variant plain = {.root = PLAIN_ROOT(CAP)};
struct ntfs_variant labelled = {.root = LABELLED_ROOT(CAP)};

struct ntfs_variant plain_in_profile = {.root = PROFILE_FOLDER(GRANT("OICI", CAP)),
                                        .outside = PROFILE_FOLDER("")};
struct ntfs_variant labelled_on_drive = {
    .root = DRIVE_FOLDER(NO_DELETE_CHILD("CI") GRANT("OICI", CAP)) "S:AI" LABEL("OICI", "LW"),
    .outside = PROFILE_FOLDER("")};
struct ntfs_variant ungranted_on_drive = {.root = DRIVE_FOLDER(""), .outside = PROFILE_FOLDER("")};

static const struct ntfs_variant *variant; /* of the test that is running */

bool has_labelled_root(void)
{
    return strstr(variant->root, "(ML;") != NULL;
}

const char *text_of(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    assert_true(length >= 0);
    return until_teardown(text);
}

static const char *program(void)
{
    return under_wine() ? WINDOWS_PROGRAM "bridged" : "dsh-reconcile";
}

static const char *command_line(const char *account, const char *options, const char *root)
{
    return text_of("%s%s %s '%s'", account, program(), options, root);
}

const char *command_as_user(const char *words)
{
    return text_of(AS_USER "%s %s", program(), words);
}

void ntfs_start(void)
{
    rig_start();
    if (sh("type mkntfs ntfs-3g setfattr > /dev/null") != 0)
        cannot_run("they need the packages ntfs-3g and attr");
    if (!judge_start())
        cannot_run("they need the package python3-samba");
    if (sh(": <> /dev/fuse") != 0)
        cannot_run("they need FUSE");
    if (under_wine())
        wine_start();
}

static void mount_and_enter(void)
{
    /* ntfs-3g inherits as Windows does only if it has both `inherit` and a mapping. */
    must("ntfs-3g image volume -o \"inherit,usermapping=$PWD/mapping%s\"",
         variant->mount_options ? variant->mount_options : "");
    assert_int_equal(chdir("volume"), 0);
}

/* A reparse point changes an object's type, and the kernel would go on using the old one. */
static void remount(void)
{
    assert_int_equal(chdir(".."), 0);
    must("umount --lazy volume");
    /* ntfs-3g outlives the mount, and keeps the image locked until all is written. */
    int image = open("image", O_RDWR | O_CLOEXEC);
    assert_true(image >= 0);
    assert_int_equal(lockf(image, F_LOCK, 0), 0);
    close(image);
    mount_and_enter();
}

int ntfs_setup(void **state)
{
    variant = *state;
    assert_int_equal(scratch_setup(state), 0);
    must("truncate -s ${NTFS_SIZE:-16M} image;"
         "mkntfs -FQq image 2> /dev/null; mkdir volume;"
         "printf '%%s\\n' " USER "::" USER_SID " :" USER ":S-1-5-21-0-0-0-513"
         " ::S-1-5-21-0-0-0-10000 > mapping");
    mount_and_enter();
    set_descriptor(".", USERS_OWN "D:PAI" HOME("OICI"));
    must_as(USER, "mkdir ws outside");
    set_descriptor("ws", variant->root);
    if (variant->outside)
        set_descriptor("outside", variant->outside);
    return 0;
}

struct product *reconcile_at(const char *root, const char *options)
{
    return run("%s", command_line(AS_USER, options, root));
}

struct product *reconcile(const char *options)
{
    return reconcile_at("ws", options);
}

struct product *reconcile_elevated(const char *options)
{
    return run("%s", command_line(ELEVATED, options, "ws"));
}

struct product *reconcile_watching(const char *options)
{
    return watch("%s --watch", command_line(AS_USER, options, "ws"));
}

struct product *explain(const char *path)
{
    return reconcile(text_of("--explain '%s'", path));
}

/* The rig's program replaces the remedy's, and PowerShell's bare backslashes are kept from bash. */
static struct product *run_remedy_as(const char *account, const char *remedy)
{
    assert_non_null(strchr(remedy, ' '));
    assert_int_equal(setenv("REMEDY", remedy, 1), 0);
    const char *arguments =
        output_of("sed -E 's/^(sudo |& )?[^ ]+//; s/\\\\/&&/g' <<< \"$REMEDY\"");
    return run("%s%s%s", account, program(), arguments);
}

struct product *run_remedy(const char *remedy)
{
    return run_remedy_as(AS_USER, remedy);
}

struct product *run_remedy_elevated(const char *remedy)
{
    return run_remedy_as(ELEVATED, remedy);
}

const char *remedy_of(const struct product *product, const char *path)
{
    return field(find_event(product, "finding", path), "remedy");
}

const char *refusal_at(const char *root, const char *options)
{
    return output_of("%s 2>&1 > /dev/null && exit 1; [ $? = 2 ]",
                     command_line(AS_USER, options, root));
}

const char *refusal(const char *options)
{
    return refusal_at("ws", options);
}

const char *native_path(const char *path)
{
    return under_wine() ? output_of("printf %%s 'D:/%s' | tr / '\\\\'", path)
                        : output_of("realpath '%s'", path);
}

const char *dsh_sid_of(const char *root)
{
    return judge_run("sid", native_path(root), NULL);
}

void set_descriptor(const char *path, const char *sddl)
{
    judge_run("set", sddl, path, NULL);
}

const char *descriptor_of(const char *path)
{
    return judge_run("show", path, NULL);
}

void make_junction(const char *path, const char *target)
{
    judge_run("junction", path, target, NULL);
    remount();
}

void make_placeholder(const char *path)
{
    judge_run("cloud", path, NULL);
    remount();
}

const char *ntfs_snapshot(const char *path)
{
    return judge_run("dump", path, NULL);
}

/* Returns the rest of each line that starts with `prefix`, with spaces between them. */
static const char *joined(const char *prefix, const char *lines)
{
    char *result = until_teardown(calloc(strlen(lines) + 1, 1));
    char *end = result;
    char *unread = until_teardown(strdup(lines));
    for (const char *line = NULL; (line = strsep(&unread, "\n"));) {
        if (strncmp(line, prefix, strlen(prefix)) != 0)
            continue;
        if (end != result)
            *end++ = ' ';
        end = stpcpy(end, line + strlen(prefix));
    }
    return result;
}

const char *admitted(const char *capability, const char *path)
{
    return joined("admitted ", judge_run("judge", "ws", USER_SID, capability, path, NULL));
}

const char *refused(const char *capability, const char *path)
{
    return joined("refused ", judge_run("judge", "ws", USER_SID, capability, path, NULL));
}

const char *exposed(const char *path)
{
    return joined("", judge_run("exposed", USER_SID, path, NULL));
}

const char *with_traces_of_dsh(const char *path)
{
    return joined("", judge_run("traces", path, NULL));
}

const char *outcome_of(const struct product *product)
{
    return text_of("exit %d, repaired %d, withheld %d, gaps %d", product->exit_code,
                   (int)total(product, "repaired"), (int)total(product, "withheld"),
                   (int)total(product, "gaps"));
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}

static const char *change_times(void)
{
    return output_of("find ws -printf '%%p %%C@\\n'");
}

void assert_settled(const char *options)
{
    const char *before = change_times();
    assert_int_equal(total(reconcile(options), "repaired"), 0);
    assert_string_equal(change_times(), before);
}
