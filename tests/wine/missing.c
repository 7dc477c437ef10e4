/* Wine 8 has no FindFirstFileNameW, and ends a program that calls it. Here the call merely fails.
 */
#include <windows.h>

typedef HANDLE WINAPI find_first_name(LPCWSTR file, DWORD flags, LPDWORD room, PWSTR name);

/* NOLINTNEXTLINE(readability-non-const-parameter): the signature is Windows' */
static HANDLE WINAPI find_no_name(LPCWSTR file, DWORD flags, LPDWORD room, PWSTR name)
{
    (void)file;
    (void)flags;
    (void)room;
    (void)name;
    SetLastError(ERROR_NOT_SUPPORTED);
    return INVALID_HANDLE_VALUE;
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the import's name */
find_first_name *__imp_FindFirstFileNameW = find_no_name;
