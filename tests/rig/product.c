#include "tests/rig/product.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    GIVE_UP_MS = 30000, /* only so that a test that has failed ends */
};

static struct product *products;

static struct product *start(const char *format, va_list arguments)
{
    char *command = NULL;
    char *script = NULL;
    int ends[2];
    assert_true(vasprintf(&command, format, arguments) >= 0);
    assert_true(asprintf(&script, "exec %s --json", (char *)until_teardown(command)) >= 0);
    until_teardown(script);
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);

    struct product *product = until_teardown(calloc(1, sizeof *product));
    product->pid = fork();
    assert_true(product->pid >= 0);
    if (product->pid == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execlp("bash", "bash", "-c", script, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    product->output = ends[0];
    product->events = json_array();
    product->next = products;
    products = product;
    return product;
}

static void take_line(struct product *product, size_t length)
{
    json_t *event = json_loadb(product->pending, length, 0, NULL);
    if (!event)
        fail_msg("not JSON: %.*s", (int)length, product->pending);
    for (size_t i = 0; i < length; i++)
        assert_in_range((unsigned char)product->pending[i], ' ', 0x7f);
    json_array_append_new(product->events, event);
    product->pending_size -= length + 1;
    memmove(product->pending, product->pending + length + 1, product->pending_size);
}

/* False at the end of the output. */
static bool read_event(struct product *product, const char *awaited)
{
    const char *end = NULL;
    while (!(end = memchr(product->pending, '\n', product->pending_size))) {
        struct pollfd readable = {.fd = product->output, .events = POLLIN};
        if (poll(&readable, 1, GIVE_UP_MS) != 1)
            fail_msg("gave up waiting for %s", awaited);
        ssize_t size = read(product->output, product->pending + product->pending_size,
                            sizeof product->pending - product->pending_size);
        if (size <= 0)
            return false;
        product->pending_size += (size_t)size;
    }
    take_line(product, (size_t)(end - product->pending));
    return true;
}

void finish(struct product *product)
{
    int status = 0;
    while (read_event(product, "the end"))
        continue;
    assert_int_equal(waitpid(product->pid, &status, 0), product->pid);
    product->pid = 0;
    assert_true(WIFEXITED(status));
    product->exit_code = WEXITSTATUS(status);
}

struct product *launch(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct product *product = start(format, arguments);
    va_end(arguments);
    return product;
}

struct product *run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct product *product = start(format, arguments);
    va_end(arguments);
    finish(product);
    return product;
}

struct product *watch(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct product *product = start(format, arguments);
    va_end(arguments);
    await_event(product, "verified", NULL);
    return product;
}

void stop(struct product *product)
{
    assert_int_equal(kill(product->pid, SIGINT), 0);
    finish(product);
    assert_int_equal(product->exit_code, 0);
}

const char *field(const json_t *event, const char *name)
{
    const char *text = json_string_value(json_object_get(event, name));
    return text ? text : "";
}

static bool matches(const json_t *candidate, const char *event, const char *path)
{
    return strcmp(field(candidate, "event"), event) == 0 &&
           (!path || strcmp(field(candidate, "path"), path) == 0);
}

json_t *await_event(struct product *product, const char *event, const char *path)
{
    for (;;) {
        if (product->awaited == json_array_size(product->events) &&
            !read_event(product, path ? path : event))
            fail_msg("the output ended before %s %s", event, path ? path : "");
        json_t *candidate = json_array_get(product->events, product->awaited++);
        if (matches(candidate, event, path))
            return candidate;
    }
}

void await_repairs(struct product *product, const char *path, ...)
{
    size_t first = product->awaited;
    size_t last = first;
    va_list paths;
    va_start(paths, path);
    for (; path; path = va_arg(paths, const char *)) {
        product->awaited = first;
        await_event(product, "repaired", path);
        last = product->awaited > last ? product->awaited : last;
    }
    va_end(paths);
    product->awaited = last;
}

size_t count_events(const struct product *product, const char *event)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(product->events); i++)
        count += matches(json_array_get(product->events, i), event, NULL);
    return count;
}

json_t *find_event(const struct product *product, const char *event, const char *path)
{
    for (size_t i = json_array_size(product->events); i > 0; i--) {
        if (matches(json_array_get(product->events, i - 1), event, path))
            return json_array_get(product->events, i - 1);
    }
    return NULL;
}

const char *reason_of(const struct product *product, const char *path)
{
    return field(find_event(product, "finding", path), "reason");
}

json_int_t total(const struct product *product, const char *name)
{
    json_t *summary = json_array_get(product->events, json_array_size(product->events) - 1);
    assert_string_equal(field(summary, "event"), "summary");
    assert_true(json_is_integer(json_object_get(summary, name)));
    return json_integer_value(json_object_get(summary, name));
}

void products_release(void)
{
    for (; products; products = products->next) {
        if (products->pid > 0 && kill(products->pid, SIGKILL) == 0)
            waitpid(products->pid, NULL, 0);
        close(products->output);
        json_decref(products->events);
    }
}
