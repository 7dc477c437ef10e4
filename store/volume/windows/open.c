/* Opening one name at a time, so that no junction is ever followed. */
#include "engine/scope/path.h"
#include "engine/scope/wtf8.h"
#include "store/volume/windows/parts.h"

enum {
    NAME_MAX_UNITS = 256,

    /* Rights that conflict with nobody's sharing mode. */
    TO_PASS = FILE_READ_ATTRIBUTES,
    TO_INSPECT = TO_PASS | READ_CONTROL,

    TO_LIST = TO_INSPECT | FILE_LIST_DIRECTORY | SYNCHRONIZE,
};

int windows_error(NTSTATUS status)
{
    switch (status) {
    case NT_NO_SUCH_FILE:
    case NT_NAME_NOT_FOUND:
    case NT_PATH_NOT_FOUND:
    case NT_DELETE_PENDING:
    case NT_FILE_DELETED:
    case NT_NOT_A_DIRECTORY:
        return UV_ENOENT;
    case NT_ACCESS_DENIED:
        return UV_EACCES;
    case NT_NAME_INVALID:
        return FAULT_BAD_NAME;
    case NT_ALLOTTED_SPACE_EXCEEDED:
        return UV_E2BIG;
    default:
        break;
    }
    if (NT_SUCCESS(status))
        return 0;
    /* libuv says "no such file" of much else, and what is gone needs no grant. */
    int error = uv_translate_sys_error((int)RtlNtStatusToDosError(status));
    return error == UV_ENOENT ? UV_EIO : error;
}

static NTSTATUS open_object(OBJECT_ATTRIBUTES *where, ACCESS_MASK access, HANDLE *handle)
{
    /* Ownership does not give SYNCHRONIZE, so only a handle to list with is synchronous. */
    ULONG options =
        FILE_OPEN_REPARSE_POINT | FILE_OPEN_FOR_BACKUP_INTENT | FILE_COMPLETE_IF_OPLOCKED |
        (access & FILE_LIST_DIRECTORY ? FILE_DIRECTORY_FILE | FILE_SYNCHRONOUS_IO_NONALERT
                                      : FILE_OPEN_NO_RECALL);
    IO_STATUS_BLOCK outcome;
    return NtOpenFile(handle, access, where, &outcome,
                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, options);
}

/* The privileges are this thread's for the one call. The host may have a token of its own on it. */
static int open_privileged(HANDLE token, OBJECT_ATTRIBUTES *where, ACCESS_MASK access,
                           HANDLE *handle)
{
    HANDLE previous = NULL;
    if (!OpenThreadToken(GetCurrentThread(), TOKEN_IMPERSONATE, TRUE, &previous) &&
        GetLastError() != ERROR_NO_TOKEN)
        return windows_last_error();
    int result = SetThreadToken(NULL, token) ? windows_error(open_object(where, access, handle))
                                             : windows_last_error();
    if (!SetThreadToken(NULL, previous) && result == 0) {
        result = windows_last_error();
        CloseHandle(*handle);
    }
    if (previous)
        CloseHandle(previous);
    return result;
}

/* Other systems can make names that Windows would read as a path, or as a stream. */
static int to_units(struct span name, WCHAR units[NAME_MAX_UNITS], UNICODE_STRING *string)
{
    char text[NAME_MAX_SIZE];
    if (!path_copy_name(name, text, sizeof text) || strpbrk(text, "\\:"))
        return FAULT_BAD_NAME;
    size_t count = wtf8_to_units(text, units, NAME_MAX_UNITS);
    string->Buffer = units;
    string->Length = string->MaximumLength = (USHORT)(count * sizeof *units);
    return count == SIZE_MAX ? FAULT_BAD_NAME : 0;
}

int windows_open_entry(struct windows_volume *volume, HANDLE from, struct span name,
                       ACCESS_MASK access, HANDLE *handle)
{
    WCHAR units[NAME_MAX_UNITS];
    UNICODE_STRING string;
    /* Names come as they are listed, and a case-sensitive folder may hold both "a" and "A". */
    OBJECT_ATTRIBUTES where = {
        .Length = sizeof where, .RootDirectory = from, .ObjectName = &string};
    int result = to_units(name, units, &string);
    if (result == 0)
        result = windows_error(open_object(&where, access, handle));
    if (result == UV_EACCES && volume->privileged)
        result = open_privileged(volume->privileged, &where, access, handle);
    return result;
}

/* Closes the handle unless it is a directory whose contents are here. */
static int keep_if_directory(struct windows_volume *volume, HANDLE handle)
{
    enum object_kind kind = KIND_OTHER;
    int result = windows_kind(volume, handle, &kind);
    if (result == 0 && kind == KIND_DIRECTORY)
        return 0;
    CloseHandle(handle);
    return result < 0 ? result : UV_ENOENT;
}

/* With as many rights as can be had: even with none, a junction can be told from a folder. */
static int open_last(struct windows_volume *volume, HANDLE from, struct span name, bool to_list,
                     struct handle *handle)
{
    static const ACCESS_MASK WISHES[] = {TO_LIST, TO_INSPECT, TO_PASS};
    HANDLE opened = NULL;
    int result = UV_EACCES;
    for (size_t i = to_list ? 0 : 1; i < COUNT_OF(WISHES) && result == UV_EACCES; i++) {
        result = windows_open_entry(volume, from, name, WISHES[i], &opened);
        *handle = (struct handle){(intptr_t)opened, WISHES[i] == TO_LIST};
    }
    return result == 0 && to_list && name.size > 0 ? keep_if_directory(volume, opened) : result;
}

int windows_open(struct volume *base, const struct handle *parent, const char *path, bool to_list,
                 struct handle *handle)
{
    struct windows_volume *volume = as_windows(base);
    HANDLE from = parent ? native(*parent) : volume->root;
    HANDLE at = from;
    struct span name = path_take_name(&path);
    for (; *path; name = path_take_name(&path)) {
        HANDLE next = NULL;
        int result = windows_open_entry(volume, at, name, TO_PASS, &next);
        if (at != from)
            CloseHandle(at);
        if (result < 0 || (result = keep_if_directory(volume, next)) < 0)
            return result;
        at = next;
    }
    int result = open_last(volume, at, name, to_list, handle);
    if (at != from)
        CloseHandle(at);
    return result;
}

void windows_close(struct volume *base, struct handle handle)
{
    (void)base;
    CloseHandle(native(handle));
}
