/*
 * hold_lock NAME: holds a lock of dsh's as dsh does, until it is ended. It prints one event when it
 * has the lock.
 */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(int argc, char **argv)
{
    _setmode(_fileno(stdout), _O_BINARY);
    WCHAR temp[MAX_PATH + 1];
    if (argc < 2 || !GetTempPathW(ARRAYSIZE(temp), temp) || !SetCurrentDirectoryW(temp))
        return EXIT_FAILURE;
    CreateDirectoryW(L"dsh-acl-locks", NULL);
    if (!SetCurrentDirectoryW(L"dsh-acl-locks"))
        return EXIT_FAILURE;
    HANDLE file = CreateFileA(argv[1], GENERIC_READ | GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_ALWAYS, 0, NULL);
    OVERLAPPED start = {0};
    if (!LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &start) ||
        puts("{\"event\":\"held\"}") < 0 || fflush(stdout) != 0)
        return EXIT_FAILURE;
    Sleep(INFINITE);
}
