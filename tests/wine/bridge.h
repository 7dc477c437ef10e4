/*
 * Wine keeps only mode bits of a descriptor. Linked into a test program, these two calls take the
 * place of Wine's, and keep whole descriptors on an ntfs-3g volume. On any other they leave the
 * work to Wine. They are never part of what is shipped.
 */
#pragma once

#include <windows.h>
#include <winternl.h>

#define ACCESS_DENIED ((NTSTATUS)0xC0000022)

typedef NTSTATUS NTAPI query_call(HANDLE handle, SECURITY_INFORMATION classes, void *descriptor,
                                  ULONG room, ULONG *size);
typedef NTSTATUS NTAPI set_call(HANDLE handle, SECURITY_INFORMATION classes, void *descriptor);

query_call NtQuerySecurityObject;
set_call NtSetSecurityObject;
