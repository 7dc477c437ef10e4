/* Who may open an object for its descriptor. */
#include "cli/self_test/product.h"
#include "cli/self_test/story.h"
#include "cli/self_test/windows/assumptions.h"
#include "cli/self_test/windows/files.h"
#include "cli/self_test/windows/security.h"
#include "cli/self_test/windows/token.h"

#define ONLY_MODIFY OPEN_DACL "(A;;0x1301bf;;;%s)"

static bool opens_unelevated(struct trial *trial, const char *name, DWORD access)
{
    struct wide_path path = wide_path_to(trial, name);
    if (!act_unelevated(trial))
        return false;
    HANDLE file = try_to_open(path.text, access, SHARE_ALL, OPEN_EXISTING);
    if (!file && GetLastError() != ERROR_ACCESS_DENIED)
        fail_with_last_error(trial, "open", name);
    close_object(file);
    act_as_self(trial);
    return file != NULL;
}

void modify_lacks_write_owner(struct trial *trial)
{
    trial->rests_on_enforcement = true;
    make_users_file(trial, "ws/file", ONLY_MODIFY);
    expect(trial, opens_unelevated(trial, "ws/file", WRITE_DAC), "nor for WRITE_DAC");
    expect(trial, !opens_unelevated(trial, "ws/file", WRITE_OWNER) || !trial->is_enforced,
           "it can");
}

/* With privileges the product passes such a check by another way than the one in question. */
static void skip_if_elevated(struct trial *trial)
{
    if (is_elevated())
        skip(trial, "it works elevated, which proves nothing about an ordinary run");
}

void the_loan_is_repaid(struct trial *trial)
{
    trial->shape = LABELLED_SHAPE;
    make_users_file(trial, "ws/file", ONLY_MODIFY);
    grant(trial);
    expect(trial, is_labelled(trial, "ws/file"), "it has no label");

    struct security security;
    struct ace ace;
    unsigned entries = 0;
    read_security(trial, "ws/file", &security);
    FOR_EACH_ACE (ace, security.parts.dacl) {
        entries++;
        expect(trial, !(ace.mask & WRITE_OWNER), "the loan is left");
    }
    expect(trial, entries == 2, "it has other entries than the user's and the sandbox's");
    expect_writable(trial, "ws/file");
    skip_if_elevated(trial);
}

static void expect_restored(struct trial *trial, const char *dacl)
{
    make_users_file(trial, "ws/file", ONLY_MODIFY);
    /* Taken while it can be had, so that the file goes even if the repair fails. */
    HANDLE remover = open_object(trial, "ws/file", DELETE, SHARE_ALL);
    set_dacl(trial, "ws/file", dacl);
    trial->options.restore_user = true;
    grant(trial);
    expect(trial, has_grant(trial, "ws/file"), "it has no grant");
    expect_writable(trial, "ws/file");

    FILE_DISPOSITION_INFO doomed = {TRUE};
    if (remover)
        (void)SetFileInformationByHandle(remover, FileDispositionInfo, &doomed, sizeof doomed);
    close_object(remover);
}

void an_owner_gets_in(struct trial *trial)
{
    expect_restored(trial, OPEN_DACL "(A;;FA;;;S-1-5-21-1-2-3-4)");
    skip_if_elevated(trial);
}

void an_administrator_gets_in(struct trial *trial)
{
    if (!is_elevated())
        skip(trial, "not applicable: this run is not elevated");
    /* An entry for OWNER RIGHTS takes away what ownership gives. */
    expect_restored(trial, OPEN_DACL "(A;;0x100000;;;S-1-3-4)");
}

void an_exclusive_open_is_no_obstacle(struct trial *trial)
{
    trial->shape = LABELLED_SHAPE;
    make_file(trial, "ws/file");
    HANDLE file = open_object(trial, "ws/file", GENERIC_READ | GENERIC_WRITE, 0);
    grant(trial);
    close_object(file);
    expect(trial, has_grant(trial, "ws/file") && is_labelled(trial, "ws/file"), "it was left");
}
