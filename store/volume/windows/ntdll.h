/*
 * The native calls that the volume needs, where the SDKs' headers lack them or disagree. Win32 can
 * open nothing relative to a handle, and its security calls rewrite the whole tree.
 */
#pragma once

#include <uv.h>

#include <winternl.h>

NTSTATUS NTAPI NtQuerySecurityObject(HANDLE handle, SECURITY_INFORMATION parts,
                                     PSECURITY_DESCRIPTOR descriptor, ULONG size, PULONG needed);
NTSTATUS NTAPI NtSetSecurityObject(HANDLE handle, SECURITY_INFORMATION parts,
                                   PSECURITY_DESCRIPTOR descriptor);
NTSTATUS NTAPI NtQueryDirectoryFile(HANDLE handle, HANDLE event, PVOID routine, PVOID context,
                                    PIO_STATUS_BLOCK outcome, PVOID records, ULONG size,
                                    ULONG information_class, BOOLEAN single,
                                    PUNICODE_STRING pattern, BOOLEAN restart);

#define NT_NO_MORE_FILES ((NTSTATUS)0x80000006)
#define NT_NO_SUCH_FILE ((NTSTATUS)0xC000000F)
#define NT_ACCESS_DENIED ((NTSTATUS)0xC0000022)
#define NT_NAME_INVALID ((NTSTATUS)0xC0000033)
#define NT_NAME_NOT_FOUND ((NTSTATUS)0xC0000034)
#define NT_PATH_NOT_FOUND ((NTSTATUS)0xC000003A)
#define NT_DELETE_PENDING ((NTSTATUS)0xC0000056)
#define NT_ALLOTTED_SPACE_EXCEEDED ((NTSTATUS)0xC0000099)
#define NT_NOT_A_DIRECTORY ((NTSTATUS)0xC0000103)
#define NT_FILE_DELETED ((NTSTATUS)0xC0000123)

/* FileIdFullDirectoryInformation (MS-FSCC 2.4): the cheapest class that has an id and the tag. */
enum {
    DIRECTORY_RECORD_CLASS = 38,
};

struct directory_record {
    ULONG next_offset;
    ULONG index;
    LARGE_INTEGER times_and_sizes[6];
    ULONG attributes;
    ULONG name_size;
    ULONG tag; /* of a reparse point; otherwise the size of the extended attributes */
    LARGE_INTEGER id;
    WCHAR name[1];
};

/* FileStandardLinkInformation */
enum {
    LINK_COUNTS_CLASS = 54,
};

struct link_counts {
    ULONG accessible;
    ULONG total;
    BOOLEAN delete_pending;
    BOOLEAN is_directory;
};
