#include "cli/output.h"

#include "dsh_reconcile.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <uv.h>

static bool progress_is_shown;

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    progress_clear();
    (void)fputs("dsh-reconcile: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputs("\n", stderr);
    va_end(arguments);
}

void complain_about(const char *format, const char *name)
{
    char *quoted = dsh_quote(name);
    complain(format, quoted ? quoted : "?");
    dsh_text_free(quoted);
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    progress_clear();
    (void)vprintf(format, arguments);
    va_end(arguments);
}

void say_name(const char *name)
{
    char *quoted = dsh_quote(name);
    say("%s", quoted ? quoted : "?");
    dsh_text_free(quoted);
}

void say_count(uint64_t count, const char *singular, const char *plural)
{
    uint64_t unit = 1;
    while (count / unit >= 1000)
        unit *= 1000;
    say("%" PRIu64, count / unit);
    for (unit /= 1000; unit > 0; unit /= 1000)
        say(",%03" PRIu64, count / unit % 1000);
    say(" %s", count == 1 ? singular : plural);
}

void progress_show(uint64_t objects, uint64_t repaired)
{
    if (uv_guess_handle(2) != UV_TTY)
        return;
    (void)fprintf(stderr, "\r%" PRIu64 " objects read, %" PRIu64 " repaired\033[K", objects,
                  repaired);
    progress_is_shown = true;
}

void progress_clear(void)
{
    if (progress_is_shown)
        (void)fputs("\r\033[K", stderr);
    progress_is_shown = false;
}
