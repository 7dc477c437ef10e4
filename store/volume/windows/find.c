/* Finding what has left the root, by its file id. That takes no privilege. */
#include "base/path.h"
#include "store/volume/windows/parts.h"

/* The handle has no rights, so no descriptor refuses it and no sharing mode conflicts with it. */
static HANDLE open_by_id(const struct windows_volume *volume, struct object_id id)
{
    FILE_ID_DESCRIPTOR descriptor = {.dwSize = sizeof descriptor,
                                     .Type = volume->is_ntfs ? FileIdType : ExtendedFileIdType,
                                     .ExtendedFileId = windows_native_id(id)};
    return OpenFileById(
        volume->root, &descriptor, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
        FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_OPEN_NO_RECALL);
}

/* The path is made from the root's, since a volume may be mounted in more than one place. */
static void take_path(const struct windows_volume *volume, const char *on_volume,
                      struct sought *sought)
{
    struct buffer path = {0};
    buffer_append(&path, span_of(volume->path.data, volume->path.size - volume->on_volume.size));
    buffer_append_text(&path, on_volume);
    if (path_below("/$Extend", on_volume)) /* where a deleted file waits for its last handle */
        sought->whereabouts = WHEREABOUTS_DELETED;
    else if (!path.failed)
        sought_is_at(sought, buffer_text(&path));
    buffer_free(&path);
}

static void find_by_id(const struct windows_volume *volume, struct sought *sought)
{
    HANDLE found = open_by_id(volume, sought->id);
    if (found == INVALID_HANDLE_VALUE) {
        DWORD error = GetLastError();
        if (error == ERROR_INVALID_PARAMETER || error == ERROR_FILE_NOT_FOUND ||
            error == ERROR_DELETE_PENDING)
            sought->whereabouts = WHEREABOUTS_DELETED;
        return;
    }
    struct buffer on_volume = {0};
    int result = windows_append_final_path(&on_volume, found, VOLUME_NAME_NONE);
    CloseHandle(found);
    if (result == 0)
        take_path(volume, buffer_text(&on_volume), sought);
    buffer_free(&on_volume);
}

/* The root is opened that way first, so that a refusal cannot pass for a deletion. */
void windows_find(struct volume *base, struct sought *all, size_t count)
{
    const struct windows_volume *volume = as_windows(base);
    HANDLE root = open_by_id(volume, volume->root_id);
    if (root == INVALID_HANDLE_VALUE)
        return;
    CloseHandle(root);
    for (struct sought *sought = all; sought < all + count; sought++) {
        if (!sought->lacks_id && volume->path.size > volume->on_volume.size)
            find_by_id(volume, sought);
    }
}
