#include "engine/scan/workspaces.h"

#include "store/cache_file.h"
#include "store/inventory.h"
#include "store/saved_settings.h"

#include <uv.h>

bool workspace_has_saved_principal(const struct scan_context *context, const char *path)
{
    struct settings saved = {0};
    struct buffer scratch = {0};
    bool has = *context->state &&
               saved_settings_read(context->state, path, &saved, &scratch) == 0 &&
               settings_first(&saved, SETTING_PRINCIPAL);
    settings_free(&saved);
    buffer_free(&scratch);
    return has;
}

static bool exists(const struct buffer *path)
{
    uv_fs_t request;
    bool is_there = uv_fs_access(NULL, &request, buffer_text(path), F_OK, NULL) == 0;
    uv_fs_req_cleanup(&request);
    return is_there;
}

/* A check records no principal, and only a run that grants writes a log. */
static bool has_granted_inventory(struct volume *volume, const char *index)
{
    struct saved_inventory saved = inventory_read_of(volume, index);
    bool has = saved.base.principals.size > 0 || saved.log_count > 0;
    saved_inventory_free(&saved);
    return has;
}

/* Few folders have those files, and looking for them first spares the others a volume's opening. */
bool workspace_was_granted(const struct scan_context *context, const char *path)
{
    const struct backend *backend = context->backend;
    struct buffer index = {0};
    struct buffer inventory = {0};
    struct volume *volume = NULL;
    bool was_granted = false;
    cache_file_path(context->state, path, &index);
    if (*context->state && !index.failed && cache_inventory_path(buffer_text(&index), &inventory) &&
        (exists(&inventory) || exists(&index)) &&
        backend->open_volume(backend->context, path, &volume) == 0) {
        was_granted = cache_is_of_root(context->state, path, volume) ||
                      has_granted_inventory(volume, buffer_text(&index));
        volume->ops->destroy(volume);
    }
    buffer_free(&index);
    buffer_free(&inventory);
    return was_granted;
}
