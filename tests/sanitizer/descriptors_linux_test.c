/*
 * Checks that ThreadSanitizer knows of each descriptor that libuv closes, as visible_close_linux.c
 * arranges. The engine's threads reuse each other's numbers now and then; this test always does.
 */
#include <fcntl.h>
#include <sched.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <uv.h>

#include <cmocka.h>

/*
 * The descriptor that the second thread has closed, or 0 before that. It is read and written in
 * relaxed order, so that the sanitizer sees no synchronisation between the two threads.
 */
static atomic_int closed_descriptor;

static void open_and_close_with_libuv(void *unused)
{
    (void)unused;
    uv_fs_t request;
    int descriptor = uv_fs_open(NULL, &request, "/dev/null", O_RDONLY, 0, NULL);
    uv_fs_req_cleanup(&request);
    int result = uv_fs_close(NULL, &request, descriptor, NULL);
    atomic_store_explicit(&closed_descriptor, result < 0 ? result : descriptor,
                          memory_order_relaxed);
}

static void a_number_that_libuv_has_closed_is_reused_without_a_report(void **state)
{
    (void)state;
    uv_thread_t thread;
    assert_int_equal(uv_thread_create(&thread, open_and_close_with_libuv, NULL), 0);
    while (atomic_load_explicit(&closed_descriptor, memory_order_relaxed) == 0)
        (void)sched_yield();
    int reused = (int)syscall(SYS_openat, AT_FDCWD, "/dev/null", O_RDONLY | O_CLOEXEC);
    assert_int_equal(close(reused), 0);
    assert_int_equal(uv_thread_join(&thread), 0);
    assert_int_equal(reused, closed_descriptor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_that_libuv_has_closed_is_reused_without_a_report)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
