/*
 * Shows ThreadSanitizer the descriptors that libuv closes. A build with that sanitizer links this
 * into every program, the command included.
 *
 * libuv closes with a bare system call, which the sanitizer does not see. Nor does it see openat2,
 * or some opens inside the C library. So it would take a number that one thread has closed, and
 * another has opened anew, for a single descriptor that the two race on.
 */
#include <sys/syscall.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these names */
long __real_syscall(long number, long a, long b, long c, long d, long e, long f);
long __wrap_syscall(long number, long a, long b, long c, long d, long e, long f);

long __wrap_syscall(long number, long a, long b, long c, long d, long e, long f)
{
    return number == SYS_close ? close((int)a) : __real_syscall(number, a, b, c, d, e, f);
}
/* NOLINTEND(bugprone-reserved-identifier) */
