#include "store/registry/workspace_list.h"

#include "store/registry/places.h"
#include "store/registry/spelling.h"
#include "store/registry/unit.h"

#include <uv.h>

enum {
    WORKSPACE_LIMIT = 4096, /* each is compared with every other */
};

static const struct unit_kind WORKSPACES = {"workspace", 2, "workspaces"};

static int append_paths(json_t *table, struct buffer *paths)
{
    for (void *at = json_object_iter(table); at; at = json_object_iter_next(table, at)) {
        const char *path = json_text(json_object_get(json_object_iter_value(at), "path"));
        if (path_is_absolute(path))
            buffer_append(paths, span_of(path, strlen(path) + 1));
    }
    return paths->failed ? UV_ENOMEM : 0;
}

int workspace_list_read(struct buffer *paths, struct buffer *problem)
{
    struct buffer file = {0};
    json_t *document = NULL;
    json_t *table = NULL;
    workspace_list_path(&file);
    int result = file.failed
                     ? UV_ENOMEM
                     : unit_read(buffer_text(&file), &WORKSPACES, &document, &table, problem);
    if (result == 0 && json_object_size(table) > WORKSPACE_LIMIT)
        result = json_malformed(problem, "it has more than the limit of 4,096 workspaces");
    if (result == 0)
        result = append_paths(table, paths);
    if (result == UV_ENOMEM && problem->size == 0)
        buffer_append_text(problem, "out of memory");
    json_decref(document);
    buffer_free(&file);
    return result;
}
