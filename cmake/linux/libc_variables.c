/*
 * Debian compiles its static libraries for programs. Such code expects the C library's variables to
 * lie in its own module, where the loader copies them for a program but not for a shared library.
 * So we make those copies, and the linker's --wrap points libuv, Jansson and LibTomCrypt at them.
 * A variable that is missing here fails the link.
 *
 * A copy does not follow later changes, so the library must not use what reads `environ`:
 * uv_spawn() and uv_os_environ().
 */
#include <netinet/in.h>
#include <stdio.h>

#define WRAP(type, name)                                                                           \
    extern type real_##name __asm__("__real_" #name);                                              \
    __attribute__((visibility("hidden"))) type own_##name __asm__("__wrap_" #name)

WRAP(char **, environ);
WRAP(struct in6_addr, in6addr_any);
WRAP(FILE *, stderr);
WRAP(FILE *, stdin);

__attribute__((constructor)) static void copy_variables(void)
{
    own_environ = real_environ;
    own_in6addr_any = real_in6addr_any;
    own_stderr = real_stderr;
    own_stdin = real_stdin;
}
