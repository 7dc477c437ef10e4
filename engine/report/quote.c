#include "engine/report/quote.h"

#include "dsh_reconcile.h"

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

struct character {
    struct span bytes;
    int32_t code; /* negative for a byte that is not UTF-8 */
    bool printable;
};

static struct character take_character(const char **text)
{
    struct character next = {.bytes = span_of(*text, 1)};
    utf8proc_ssize_t size = utf8proc_iterate(next.bytes.data, -1, &next.code);
    if (size > 0) {
        /* Format characters include those that reverse the text after them. */
        utf8proc_category_t category = utf8proc_category(next.code);
        next.bytes.size = (size_t)size;
        next.printable = category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF &&
                         category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
    }
    *text += next.bytes.size;
    return next;
}

static bool is_printable(const char *text)
{
    while (*text) {
        if (!take_character(&text).printable)
            return false;
    }
    return true;
}

static void append_escaped(struct buffer *out, struct character character)
{
    if (character.printable) {
        buffer_append_text(out, character.code == '\'' || character.code == '\\' ? "\\" : "");
        buffer_append(out, character.bytes);
        return;
    }
    for (size_t i = 0; i < character.bytes.size; i++) {
        char escape[8];
        (void)snprintf(escape, sizeof escape, "\\%03o", character.bytes.data[i]);
        buffer_append_text(out, escape);
    }
}

void quote_for_shell(struct buffer *out, const char *text)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:@,";
    if (*text && text[strspn(text, PLAIN)] == '\0') {
        buffer_append_text(out, text);
        return;
    }
    bool literal = is_printable(text);
    buffer_append_text(out, literal ? "'" : "$'");
    while (*text) {
        struct character next = take_character(&text);
        if (literal)
            buffer_append(out, next.code == '\'' ? span_of_text("'\\''") : next.bytes);
        else
            append_escaped(out, next);
    }
    buffer_append_text(out, "'");
}

static void append_powershell_character(struct buffer *out, struct character character)
{
    /* PowerShell takes the typographic single quotes for quotes too. */
    bool is_quote =
        character.code == '\'' || (character.code >= 0x2018 && character.code <= 0x201b);
    char escape[48];
    if (character.printable) {
        buffer_append(out, character.code == '/' ? span_of_text("\\") : character.bytes);
        buffer_append(out, is_quote ? character.bytes : (struct span){0});
        return;
    }
    (void)snprintf(escape, sizeof escape, "' + [char]::ConvertFromUtf32(0x%x) + '",
                   character.code < 0 ? 0xfffdU : (unsigned)character.code);
    buffer_append_text(out, escape);
}

void quote_for_powershell(struct buffer *out, const char *path)
{
    bool literal = is_printable(path);
    buffer_append_text(out, literal ? "'.\\" : "('.\\");
    while (*path)
        append_powershell_character(out, take_character(&path));
    buffer_append_text(out, literal ? "'" : "')");
}

char *dsh_quote(const char *text)
{
    struct buffer quoted = {0};
    quote_for_shell(&quoted, text);
    if (quoted.failed)
        buffer_free(&quoted);
    return (char *)quoted.data;
}

void dsh_text_free(char *text)
{
    free(text);
}
