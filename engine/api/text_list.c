#include "engine/api/text_list.h"

#include "engine/scope/exclusions.h"

#include <stdlib.h>

const char **text_list_of(const struct buffer *texts)
{
    size_t count = 0;
    for (size_t i = 0; i < texts->size; i++)
        count += texts->data[i] == '\0';
    const char **list = texts->failed ? NULL : calloc(1, (count + 1) * sizeof *list + texts->size);
    if (!list)
        return NULL;
    char *room = (char *)(list + count + 1);
    const char **end = list;
    for (const char *text = NULL; (text = exclusions_next(texts, text));)
        *end++ = pack_text(&room, text);
    return list;
}

void texts_add(struct buffer *texts, const char *text)
{
    buffer_append(texts, span_of(text, strlen(text) + 1));
}
