/* With this in LD_PRELOAD, a program finds no getxattrat, and no newer flag for openat2. */
#include <dlfcn.h>
#include <err.h>
#include <errno.h>
#include <linux/filter.h>
#include <linux/openat2.h>
#include <linux/seccomp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

enum {
    FIRST_XATTRAT_CALL = SYS_openat2 + 26,
    OLDER_FLAG_BITS = 23, /* O_TMPFILE has the highest */
};

long syscall(long number, ...);

static long (*real_syscall)(long number, ...);

__attribute__((constructor)) static void remove_newer_calls(void)
{
    struct sock_filter code[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, FIRST_XATTRAT_CALL, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof code / sizeof *code, code};
    *(void **)&real_syscall = dlsym(RTLD_NEXT, "syscall");
    if (!real_syscall || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
        err(EXIT_FAILURE, "cannot filter system calls");
}

/* A filter cannot see openat2's flags, which lie in memory. */
long syscall(long number, ...)
{
    void *words[6];
    va_list arguments;
    va_start(arguments, number);
    for (int i = 0; i < 6; i++)
        words[i] = va_arg(arguments, void *);
    va_end(arguments);
    if (number == SYS_openat2 && ((struct open_how *)words[2])->flags >> OLDER_FLAG_BITS) {
        errno = EINVAL;
        return -1;
    }
    return real_syscall(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}
