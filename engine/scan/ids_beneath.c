#include "engine/scan/ids_beneath.h"

#include "base/path.h"

struct tree_listing {
    const atomic_bool *cancelled;
    struct buffer *ids;
    struct buffer folders; /* a string list, in the order in which they are listed */
    struct buffer path;    /* of the one that is being listed */
};

/* Some volumes list no kinds, and then every entry is tried as a folder. */
static bool note_entry(void *argument, const struct listed_entry *entry)
{
    struct tree_listing *listing = argument;
    size_t size = listing->path.size;
    buffer_append(listing->ids, span_of(&entry->serial, sizeof entry->serial));
    if (entry->kind == KIND_DIRECTORY || entry->kind == KIND_UNKNOWN) {
        path_append(&listing->path, entry->name);
        if (listing->path.failed)
            return false;
        string_list_append(&listing->folders, buffer_text(&listing->path));
        buffer_remove(&listing->path, size, listing->path.size - size);
    }
    return !*listing->cancelled;
}

void list_ids_beneath(struct volume *volume, const atomic_bool *cancelled, struct buffer *ids)
{
    struct tree_listing listing = {cancelled, .ids = ids};
    struct buffer *path = &listing.path;
    string_list_append(&listing.folders, "");
    for (size_t at = 0; at < listing.folders.size && !*cancelled && !path->failed;
         at += path->size + 1) {
        struct handle folder;
        buffer_remove(path, 0, path->size);
        buffer_append_text(path, buffer_text(&listing.folders) + at);
        if (path->failed ||
            volume->ops->open(volume, NULL, buffer_text(path), OPEN_TO_LIST, &folder) < 0)
            continue;
        (void)volume->ops->list(volume, folder, false, note_entry, &listing);
        volume->ops->close(volume, folder);
    }
    buffer_free(&listing.folders);
    buffer_free(path);
}
