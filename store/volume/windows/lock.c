/* dsh reads, merges and writes a root's descriptor under a lock on a file in the TEMP folder. */
#include "engine/scope/derive.h"
#include "engine/scope/wtf8.h"
#include "store/resolve.h"
#include "store/volume/windows/parts.h"

#include <wchar.h>

enum {
    /* dsh keeps it for as long as it takes to pass a grant down, which can be minutes. */
    PATIENCE_MS = 2000,
    PAUSE_MS = 10,

    LOCK_PATH_UNITS = MAX_PATH + 64,
};

static int name_lock(const struct windows_volume *volume, char name[LOCK_NAME_SIZE])
{
    struct buffer path = {0};
    path_append_native(&path, buffer_text(&volume->path));
    bool named = derive_lock_name(buffer_text(&path), name);
    return buffer_free(&path) && named ? 0 : UV_ENOMEM;
}

static void append(WCHAR path[LOCK_PATH_UNITS], const char *text)
{
    size_t used = wcslen(path);
    (void)wtf8_to_units(text, path + used, LOCK_PATH_UNITS - used); /* there is room */
}

static int open_lock_file(const char *name, HANDLE *file)
{
    WCHAR path[LOCK_PATH_UNITS];
    DWORD units = GetTempPathW(MAX_PATH + 1, path);
    if (units == 0 || units > MAX_PATH)
        return FAULT_NO_LOCK;
    append(path, "dsh-acl-locks\\");
    if (!CreateDirectoryW(path, NULL) && GetLastError() != ERROR_ALREADY_EXISTS)
        return FAULT_NO_LOCK;
    append(path, name);
    append(path, ".lock");
    *file = CreateFileW(path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                        NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    return *file == INVALID_HANDLE_VALUE ? FAULT_NO_LOCK : 0;
}

static int lock_first_byte(HANDLE file)
{
    ULONGLONG deadline = GetTickCount64() + PATIENCE_MS;
    while (!LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                       &(OVERLAPPED){0})) {
        if (GetLastError() != ERROR_LOCK_VIOLATION)
            return FAULT_NO_LOCK;
        if (GetTickCount64() >= deadline)
            return FAULT_LOCK_HELD;
        Sleep(PAUSE_MS);
    }
    return 0;
}

int windows_lock_root(const struct windows_volume *volume, HANDLE *lock)
{
    char name[LOCK_NAME_SIZE];
    int result = name_lock(volume, name);
    if (result < 0 || (result = open_lock_file(name, lock)) < 0)
        return result;
    result = lock_first_byte(*lock);
    if (result < 0)
        CloseHandle(*lock);
    return result;
}

void windows_unlock_root(HANDLE lock)
{
    /* Closing would release it too, but at a time of the system's choosing. */
    (void)UnlockFileEx(lock, 0, 1, 0, &(OVERLAPPED){0});
    CloseHandle(lock);
}
