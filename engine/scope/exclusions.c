#include "engine/scope/exclusions.h"

#include "engine/scope/wtf8.h"

#include <utf8proc.h>

const char *exclusions_next(const struct buffer *list, const char *previous)
{
    const char *first = buffer_text(list);
    const char *next = previous ? previous + strlen(previous) + 1 : first;
    return next < first + list->size ? next : NULL;
}

/* What follows `prefix` in `text`, or NULL. NTFS compares names by each character's capital. */
static const char *after(const char *text, const char *prefix, bool ignore_case)
{
    size_t length = strlen(prefix);
    if (!ignore_case)
        return strncmp(text, prefix, length) == 0 ? text + length : NULL;
    while (*prefix) {
        if (!*text || utf8proc_toupper(wtf8_take(&text)) != utf8proc_toupper(wtf8_take(&prefix)))
            return NULL;
    }
    return text;
}

static bool list_has(const struct buffer *list, const char *directory, const char *name,
                     bool ignore_case)
{
    const char *const parts[] = {directory, *directory ? "/" : "", name};
    for (const char *path = NULL; (path = exclusions_next(list, path));) {
        const char *rest = path;
        for (size_t i = 0; rest && i < COUNT_OF(parts); i++)
            rest = after(rest, parts[i], ignore_case);
        if (rest && !*rest)
            return true;
    }
    return false;
}

bool string_list_has(const struct buffer *list, const char *text)
{
    return list_has(list, "", text, false);
}

void string_list_add(struct buffer *list, const char *text)
{
    if (!string_list_has(list, text))
        buffer_append(list, span_of(text, strlen(text) + 1));
}

bool exclusions_add_name(struct exclusions *exclusions, const char *name)
{
    string_list_add(&exclusions->names, name);
    return !exclusions->names.failed;
}

bool exclusions_add_path(struct exclusions *exclusions, const char *path)
{
    string_list_add(&exclusions->paths, path);
    return !exclusions->paths.failed;
}

bool exclusions_inherit(struct exclusions *inner, const struct exclusions *outer, const char *way)
{
    for (const char *name = NULL; (name = exclusions_next(&outer->names, name));)
        string_list_add(&inner->names, name);
    for (const char *path = NULL; (path = exclusions_next(&outer->paths, path));) {
        const char *rest = after(path, way, inner->ignore_case || outer->ignore_case);
        if (rest && *rest == '/')
            string_list_add(&inner->paths, rest + 1);
    }
    return !inner->names.failed && !inner->paths.failed;
}

bool exclusions_match(const struct exclusions *exclusions, const char *directory, const char *name)
{
    return list_has(&exclusions->names, "", name, exclusions->ignore_case) ||
           list_has(&exclusions->paths, directory, name, exclusions->ignore_case);
}

void exclusions_free(struct exclusions *exclusions)
{
    buffer_free(&exclusions->names);
    buffer_free(&exclusions->paths);
}
