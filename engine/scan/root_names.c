#include "engine/scan/root_names.h"

#include "base/id_set.h"
#include "base/path.h"

struct counted_file {
    uint64_t id;
    uint64_t names;
};

struct root_listing {
    struct scan_context *context;
    struct buffer folders; /* a string list, in the order in which they are listed */
    struct buffer path;    /* of the one that is being listed */
    struct buffer files;   /* an array of struct counted_file, with one for each name */
};

/* Some volumes list no kinds, and then an entry is tried as both. */
static bool note_entry(void *argument, const struct listed_entry *entry)
{
    struct root_listing *listing = argument;
    size_t size = listing->path.size;
    if (entry->kind == KIND_FILE || entry->kind == KIND_UNKNOWN)
        buffer_append(&listing->files, span_of(&(struct counted_file){.id = entry->serial},
                                               sizeof(struct counted_file)));
    if (entry->kind == KIND_DIRECTORY || entry->kind == KIND_UNKNOWN) {
        path_append(&listing->path, entry->name);
        if (listing->path.failed)
            return false;
        string_list_append(&listing->folders, buffer_text(&listing->path));
        buffer_remove(&listing->path, size, listing->path.size - size);
    }
    return !listing->context->cancelled;
}

static void list_all(struct root_listing *listing)
{
    struct volume *volume = listing->context->volume;
    string_list_append(&listing->folders, "");
    for (size_t at = 0; at < listing->folders.size && !listing->context->cancelled;
         at += listing->path.size + 1) {
        struct handle folder;
        buffer_remove(&listing->path, 0, listing->path.size);
        buffer_append_text(&listing->path, buffer_text(&listing->folders) + at);
        if (listing->path.failed)
            return;
        if (volume->ops->open(volume, NULL, buffer_text(&listing->path), OPEN_TO_LIST, &folder) < 0)
            continue;
        (void)volume->ops->list(volume, folder, false, note_entry, listing);
        volume->ops->close(volume, folder);
    }
}

static void count_all(struct root_names *names, struct scan_context *context)
{
    struct root_listing listing = {.context = context};
    list_all(&listing);
    buffer_append(&names->files, buffer_span(&listing.files));
    id_set_make(&names->files, sizeof(struct counted_file));
    const struct counted_file *all = (const void *)listing.files.data;
    for (size_t i = 0; i < listing.files.size / sizeof *all; i++) {
        struct counted_file *file =
            id_set_find(buffer_span(&names->files), sizeof *file, all[i].id);
        if (file)
            file->names++;
    }
    buffer_free(&listing.folders);
    buffer_free(&listing.path);
    buffer_free(&listing.files);
}

uint64_t root_names_count(struct root_names *names, struct scan_context *context, uint64_t id)
{
    if (!names->is_listed)
        count_all(names, context);
    names->is_listed = true;
    const struct counted_file *file = id_set_find(buffer_span(&names->files), sizeof *file, id);
    return file ? file->names : 0;
}

void root_names_release(struct root_names *names)
{
    buffer_free(&names->files);
}
