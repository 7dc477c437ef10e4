#include "store/files.h"

#include "base/error.h"
#include "store/leftovers.h"
#include "store/windows/privacy.h"
#include "store/windows/system.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

enum {
    /* A reader or a virus scanner that has the old file open makes its replacement fail. */
    REPLACE_ATTEMPTS = 50,
    PAUSE_MS = 10,
};

/* With no `owner`, anyone may have written the file. */
static int read_all(HANDLE file, size_t limit, const struct span *owner, struct buffer *bytes)
{
    FILE_STANDARD_INFO info;
    if (!GetFileInformationByHandleEx(file, FileStandardInfo, &info, sizeof info))
        return windows_last_error();
    if (info.Directory)
        return UV_EISDIR;
    int result = owner ? privacy_check_owner(file, *owner) : 0;
    if (result < 0)
        return result;
    if ((uint64_t)info.EndOfFile.QuadPart > limit)
        return UV_EFBIG;
    *bytes = buffer_short_lived((size_t)info.EndOfFile.QuadPart);
    if (!buffer_extend(bytes, (size_t)info.EndOfFile.QuadPart))
        return UV_ENOMEM;
    DWORD size = 0;
    if (!ReadFile(file, bytes->data, (DWORD)bytes->size, &size, NULL))
        return windows_last_error();
    buffer_remove(bytes, size, bytes->size - size);
    return 0;
}

static int open_existing(const char *path, DWORD access, DWORD flags, HANDLE *file)
{
    WCHAR *exact = NULL;
    int result = windows_exact_path(path, "", &exact);
    if (result == 0)
        result = windows_open_path(exact, access, flags, file);
    free(exact);
    return result;
}

int file_read(const char *path, size_t limit, unsigned flags, struct buffer *bytes)
{
    HANDLE file = NULL;
    int result = open_existing(path, GENERIC_READ, 0, &file);
    if (result < 0)
        return result;
    result = read_all(file, limit, flags & FILE_OURS_ONLY ? &(struct span){0} : NULL, bytes);
    CloseHandle(file);
    return result;
}

/* A junction on the way shows in the path that the open file has. */
int file_read_owned(const char *path, struct span account, size_t limit, struct buffer *bytes)
{
    struct buffer actual = {0};
    HANDLE file = NULL;
    if (account.size == 0)
        return file_read(path, limit, FILE_OURS_ONLY, bytes);
    int result = windows_open_canonical(path, GENERIC_READ, 0, &file);
    if (result < 0)
        return result;
    result = windows_append_final_path(&actual, file, VOLUME_NAME_DOS);
    if (result == 0 && _stricmp(buffer_text(&actual) + strlen("//?/"), path) != 0)
        result = UV_ELOOP;
    if (result == 0)
        result = read_all(file, limit, &account, bytes);
    CloseHandle(file);
    buffer_free(&actual);
    return result;
}

/* A folder that cannot be made shows when the file cannot. */
static void make_folders_for(WCHAR *path, SECURITY_ATTRIBUTES *security)
{
    for (WCHAR *slash = path + wcslen(L"\\\\?\\C:"); (slash = wcschr(slash + 1, L'\\'));) {
        *slash = L'\0';
        (void)CreateDirectoryW(path, security);
        *slash = L'\\';
    }
}

static int write_all(HANDLE file, struct span bytes)
{
    DWORD size = 0;
    return WriteFile(file, bytes.data, (DWORD)bytes.size, &size, NULL) && size == bytes.size
               ? 0
               : windows_last_error();
}

static int write_and_close(HANDLE file, struct span bytes, unsigned flags)
{
    int result = write_all(file, bytes);
    if (result == 0 && (flags & FILE_DURABLE) && !FlushFileBuffers(file))
        result = windows_last_error();
    CloseHandle(file);
    return result;
}

static int write_new(WCHAR *path, struct span bytes, unsigned flags)
{
    struct privacy privacy;
    int result = privacy_prepare(&privacy);
    if (result < 0)
        return result;
    make_folders_for(path, &privacy.attributes);
    HANDLE file = CreateFileW(path, GENERIC_WRITE, 0, &privacy.attributes, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    return file == INVALID_HANDLE_VALUE ? windows_last_error()
                                        : write_and_close(file, bytes, flags);
}

static int move_over(const WCHAR *from, const WCHAR *to, unsigned flags)
{
    DWORD how = MOVEFILE_REPLACE_EXISTING | (flags & FILE_DURABLE ? MOVEFILE_WRITE_THROUGH : 0);
    for (int attempt = 1; !MoveFileExW(from, to, how); attempt++) {
        int error = windows_last_error();
        if (attempt == REPLACE_ATTEMPTS || (error != UV_EACCES && error != UV_EBUSY))
            return error;
        Sleep(PAUSE_MS);
    }
    return 0;
}

static int name_beside(const char *path, WCHAR **temporary)
{
    char suffix[48];
    struct buffer name = {0};
    (void)snprintf(suffix, sizeof suffix, LEFTOVER_MARK "%lx-%" PRIx64, GetCurrentThreadId(),
                   uv_hrtime());
    buffer_append_text(&name, path);
    buffer_append_text(&name, suffix);
    int result = name.failed ? UV_ENOMEM : windows_exact_path(buffer_text(&name), "", temporary);
    buffer_free(&name);
    return result;
}

int file_replace(const char *path, struct span bytes, unsigned flags)
{
    WCHAR *exact = NULL;
    WCHAR *temporary = NULL;
    if (!(flags & FILE_IS_CACHE))
        leftovers_remove(path);
    int result = windows_exact_path(path, "", &exact);
    if (result == 0 && (result = name_beside(path, &temporary)) == 0) {
        result = write_new(temporary, bytes, flags);
        if (result == 0)
            result = move_over(temporary, exact, flags);
        if (result < 0)
            (void)DeleteFileW(temporary);
    }
    free(exact);
    free(temporary);
    return result;
}

/* Makes the file and its folders if need be. UV_EBUSY if another handle's sharing forbids it. */
static int open_or_create(const char *path, DWORD access, DWORD sharing, HANDLE *file)
{
    struct privacy privacy;
    WCHAR *exact = NULL;
    int result = privacy_prepare(&privacy);
    if (result < 0 || (result = windows_exact_path(path, "", &exact)) < 0)
        return result;
    for (bool has_made_folders = false;; has_made_folders = true) {
        *file = CreateFileW(exact, access, sharing, &privacy.attributes, OPEN_ALWAYS,
                            FILE_ATTRIBUTE_NORMAL | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
        if (*file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_PATH_NOT_FOUND ||
            has_made_folders)
            break;
        make_folders_for(exact, &privacy.attributes);
    }
    if (*file == INVALID_HANDLE_VALUE)
        result = GetLastError() == ERROR_SHARING_VIOLATION ? UV_EBUSY : windows_last_error();
    free(exact);
    return result;
}

/* A handle with this right alone writes at the end, wherever that is by then. */
int file_open_to_append(const char *path, struct open_file *file)
{
    return open_or_create(path, FILE_APPEND_DATA,
                          FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &file->handle);
}

int file_append(struct open_file file, struct span bytes)
{
    return write_all(file.handle, bytes);
}

void file_close(struct open_file file)
{
    CloseHandle(file.handle);
}

int file_remove(const char *path)
{
    WCHAR *exact = NULL;
    int result = windows_exact_path(path, "", &exact);
    if (result == 0 && !DeleteFileW(exact))
        result = windows_last_error();
    free(exact);
    return result;
}

uint32_t file_account_number(void)
{
    struct privacy privacy;
    return privacy_prepare(&privacy) < 0 ? 0 : privacy_account_number(&privacy);
}

/* A handle that shares nothing is the lock. */
int file_try_lock(const char *path, struct file_lock *lock)
{
    return open_or_create(path, GENERIC_READ | GENERIC_WRITE, 0, &lock->handle);
}

void file_unlock(struct file_lock lock)
{
    CloseHandle(lock.handle);
}
