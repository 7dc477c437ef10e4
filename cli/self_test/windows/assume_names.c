/* Links, and names that the ordinary calls cannot spell. */
#include "cli/self_test/product.h"
#include "cli/self_test/windows/assumptions.h"
#include "cli/self_test/windows/files.h"
#include "cli/self_test/windows/security.h"

#include <wchar.h>

enum {
    LONG_NAME = 100,
    LONG_NAMES = 3,
};

void a_junction_is_passed_over(struct trial *trial)
{
    make_file(trial, "outside/file");
    make_junction(trial, "ws/junction", "outside");
    grant(trial);
    expect(trial, !has_grant(trial, "outside") && !has_grant(trial, "outside/file"),
           "the grant went through it");
    expect(trial, !has_grant(trial, "ws/junction"), "it was granted itself");
}

void a_shared_link_is_left(struct trial *trial)
{
    make_file(trial, "outside/file");
    make_hard_link(trial, "ws/shared", "outside/file");
    make_file(trial, "ws/file");
    make_hard_link(trial, "ws/twin", "ws/file");
    grant(trial);
    expect(trial, !has_grant(trial, "outside/file"), "the file outside was granted");
    expect(trial, trial->withheld == DSH_REASON_SHARED_LINK, "it was not reported");
    expect(trial, has_grant(trial, "ws/twin"), "the one within has no grant");
}

typedef HANDLE WINAPI name_lister(const WCHAR *path, DWORD flags, DWORD *room, WCHAR *name);

/* Wine lacks the call, and would end the program on meeting it. */
static name_lister *find_name_lister(void)
{
    FARPROC call = GetProcAddress(GetModuleHandleW(L"kernel32.dll"), "FindFirstFileNameW");
    return (name_lister *)(void (*)(void))call;
}

void link_names_start_at_the_volume(struct trial *trial)
{
    name_lister *list_names = find_name_lister();
    if (!list_names) {
        skip(trial, "not applicable: this system lacks the call");
        return;
    }
    WCHAR expected[PATH_SIZE] = L"";
    make_file(trial, "ws/file");
    HANDLE file = open_object(trial, "ws/file", READ_CONTROL, SHARE_ALL);
    if (file && GetFinalPathNameByHandleW(file, expected, PATH_SIZE, VOLUME_NAME_NONE) == 0)
        fail_with_last_error(trial, "resolve", "ws/file");
    close_object(file);

    WCHAR name[PATH_SIZE] = L"";
    DWORD room = PATH_SIZE;
    HANDLE names = list_names(wide_path_to(trial, "ws/file").text, 0, &room, name);
    if (names == INVALID_HANDLE_VALUE)
        fail_unless_unsupported(trial, "list the names of", "ws/file");
    else
        (void)FindClose(names);
    expect(trial, _wcsicmp(name, expected) == 0, "it gives another spelling");
}

static void expect_repaired(struct trial *trial, const char *file)
{
    make_file(trial, file);
    grant(trial);
    expect(trial, has_grant(trial, file), "it has no grant");
}

void an_unpaired_surrogate_is_repaired(struct trial *trial)
{
    make_folder(trial, "ws/\xed\xa0\x80");
    expect_repaired(trial, "ws/\xed\xa0\x80/\xed\xb0\x80");
}

void a_long_path_is_repaired(struct trial *trial)
{
    struct path name = {"ws"};
    for (int i = 1; i <= LONG_NAMES; i++) {
        char *end = name.text + strlen(name.text);
        *end = '/';
        memset(end + 1, 'n', LONG_NAME);
        if (i < LONG_NAMES)
            make_folder(trial, name.text);
    }
    expect_repaired(trial, name.text);
}
