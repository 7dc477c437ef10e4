#include "tests/wine/unix.h"

#include <stdint.h>
#include <windows.h>

enum {
    CALL_CLOSE = 3,
    CALL_FLOCK = 73,
    CALL_FSETXATTR = 190,
    CALL_FGETXATTR = 193,
    FLOCK_EXCLUSIVE = 2,
    FLOCK_RELEASE = 8,
};

static const char ATTRIBUTE[] = "system.ntfs_acl";

/* Wine runs our code as it is, so this reaches the x86-64 Linux kernel. The fifth argument is 0. */
static long long call_linux(long long number, int file, intptr_t second, const void *third,
                            size_t fourth)
{
    register size_t r10 __asm__("r10") = fourth;
    register size_t r8 __asm__("r8") = 0;
    __asm__ volatile("syscall"
                     : "+a"(number)
                     : "D"(file), "S"(second), "d"(third), "r"(r10), "r"(r8)
                     : "rcx", "r11", "memory");
    return number;
}

int unix_open(void *handle)
{
    typedef LONG handle_to_fd(HANDLE, unsigned access, int *file, unsigned *options);
    FARPROC found = GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_server_handle_to_fd");
    int file = -1;
    if (!found || ((handle_to_fd *)(void (*)(void))found)(handle, 0, &file, NULL) != 0)
        return -1;
    return file;
}

void unix_close(int file)
{
    call_linux(CALL_CLOSE, file, 0, NULL, 0);
}

void unix_lock(int file)
{
    call_linux(CALL_FLOCK, file, FLOCK_EXCLUSIVE, NULL, 0);
}

void unix_unlock(int file)
{
    call_linux(CALL_FLOCK, file, FLOCK_RELEASE, NULL, 0);
}

long long unix_read_descriptor(int file, void *bytes, size_t room)
{
    return call_linux(CALL_FGETXATTR, file, (intptr_t)ATTRIBUTE, bytes, room);
}

long long unix_write_descriptor(int file, const void *bytes, size_t size)
{
    return call_linux(CALL_FSETXATTR, file, (intptr_t)ATTRIBUTE, bytes, size);
}
