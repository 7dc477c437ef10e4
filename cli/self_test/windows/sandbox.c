/* On Windows the sandbox is this thread under dsh's token, and the kernel judges its writes. */
#include "cli/self_test/platform.h"
#include "cli/self_test/windows/files.h"
#include "cli/self_test/windows/security.h"
#include "cli/self_test/windows/token.h"

#include <stdio.h>

void name_sandbox(const struct trial *trial, struct dsh_options *options)
{
    options->grant = true;
    options->low_integrity = trial->shape->is_low;
}

static bool write_file(struct trial *trial, const char *name, DWORD disposition)
{
    struct wide_path path = wide_path_to(trial, name);
    if (!act_as_sandbox(trial))
        return false;
    HANDLE file = try_to_open(path.text, GENERIC_WRITE, SHARE_ALL, disposition);
    DWORD written = 0;
    bool wrote = file && WriteFile(file, "x", 1, &written, NULL);
    DWORD error = GetLastError();
    close_object(file);
    act_as_self(trial);
    SetLastError(error);
    if (!wrote && error != ERROR_ACCESS_DENIED)
        fail_with_last_error(trial, "write", name);
    return wrote;
}

bool sandbox_writes(struct trial *trial, const char *name)
{
    DWORD attributes = GetFileAttributesW(wide_path_to(trial, name).text);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_DIRECTORY))
        return write_file(trial, name, OPEN_EXISTING);

    /* The file stays: a name whose deletion a virus scanner delays would read as a denial. */
    static unsigned files;
    struct path file;
    (void)snprintf(file.text, sizeof file.text, "%s/new-%u", name, ++files);
    return write_file(trial, file.text, CREATE_NEW);
}

static void acls_are_stored(struct trial *trial)
{
    make_file(trial, "probe");
    if (is_over(trial))
        return;
    struct trial attempt = *trial;
    set_dacl(&attempt, "probe", OPEN_DACL "(A;;FA;;;%s)(A;;0x110156;;;S-1-4-1-2)");
    if (!has_grant(&attempt, "probe"))
        fail(trial, "this system does not store them here%s%s", is_over(&attempt) ? ": " : "",
             attempt.remark);
}

static void a_token_is_at_hand(struct trial *trial)
{
    if (act_as_sandbox(trial))
        act_as_self(trial);
}

const struct shape SHAPES[] = {
    {.title = "The plain grant", .passes_down = true},
    {.title = "The grant with the Low label", .passes_down = true, .is_low = true},
    {0},
};

const struct check PRECONDITIONS[] = {
    {"ACLs are stored", acls_are_stored},
    {"a write-restricted token can act as the sandbox", a_token_is_at_hand},
    {0},
};
