#include "engine/scan/missing.h"

#include "base/string_list.h"

bool missing_add_folder(struct missing *missing, struct missing_folder folder, const char *path)
{
    folder.path = missing->paths.size;
    string_list_append(&missing->paths, path);
    if (!missing->paths.failed)
        buffer_append(&missing->folders, span_of(&folder, sizeof folder));
    return !missing->paths.failed && !missing->folders.failed;
}

bool missing_add_all(struct missing *missing, const struct missing *more)
{
    const struct missing_folder *folders = (const void *)more->folders.data;
    bool has_room = true;
    for (size_t i = 0; has_room && i < more->folders.size / sizeof *folders; i++)
        has_room =
            missing_add_folder(missing, folders[i], buffer_text(&more->paths) + folders[i].path);
    buffer_append(&missing->files, buffer_span(&more->files));
    return has_room && !missing->files.failed;
}

void missing_release(struct missing *missing)
{
    buffer_free(&missing->folders);
    buffer_free(&missing->paths);
    buffer_free(&missing->files);
}
