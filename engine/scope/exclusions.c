#include "engine/scope/exclusions.h"

#include "engine/scope/path.h"

const char *exclusions_next(const struct buffer *list, const char *previous)
{
    const char *first = buffer_text(list);
    const char *next = previous ? previous + strlen(previous) + 1 : first;
    return next < first + list->size ? next : NULL;
}

static bool list_has(const struct buffer *list, const char *directory, const char *name)
{
    for (const char *path = NULL; (path = exclusions_next(list, path));) {
        const char *rest = path_below(directory, path);
        if (rest && strcmp(rest, name) == 0)
            return true;
    }
    return false;
}

static bool add(struct buffer *list, const char *text)
{
    if (!list_has(list, "", text))
        buffer_append(list, span_of(text, strlen(text) + 1));
    return !list->failed;
}

bool exclusions_add_name(struct exclusions *exclusions, const char *name)
{
    return add(&exclusions->names, name);
}

bool exclusions_add_path(struct exclusions *exclusions, const char *path)
{
    return add(&exclusions->paths, path);
}

bool exclusions_match(const struct exclusions *exclusions, const char *directory, const char *name)
{
    return list_has(&exclusions->names, "", name) || list_has(&exclusions->paths, directory, name);
}

void exclusions_free(struct exclusions *exclusions)
{
    buffer_free(&exclusions->names);
    buffer_free(&exclusions->paths);
}
