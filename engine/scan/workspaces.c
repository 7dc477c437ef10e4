#include "engine/scan/workspaces.h"

#include "policy/acl/posix_acl.h"
#include "store/cache_file.h"
#include "store/inventory.h"
#include "store/saved_settings.h"

#include <uv.h>

static bool has_saved_principal(const struct scan_context *context, const char *path)
{
    struct settings saved = {0};
    struct buffer scratch = {0};
    bool has = saved_settings_read(context->state, path, &saved, &scratch) == 0 &&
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

static bool names_all(const struct buffer *principals, struct span accounts)
{
    char text[SID_TEXT_SIZE];
    struct posix_entry account;
    FOR_EACH_ENTRY (account, accounts) {
        posix_format_key(account.key, text, sizeof text);
        if (!string_list_has(principals, text))
            return false;
    }
    return true;
}

/* A check records no principal. Where none is recorded, the index may still show a grant. */
static void read_grants(const struct scan_context *context, const char *path, const char *index,
                        struct span accounts, struct workspace *workspace)
{
    const struct backend *backend = context->backend;
    struct volume *volume = NULL;
    struct buffer principals = {0};
    if (backend->open_volume(backend->context, path, &volume) < 0)
        return;
    struct saved_inventory saved = inventory_read_of(volume, index);
    inventory_add_all_principals(&saved, &principals);
    if (principals.size == 0)
        workspace->was_granted = cache_is_of_root(context->state, path, volume);
    else if (names_all(&principals, accounts))
        *workspace = (struct workspace){workspace->is_saved, true, saved.is_of_closed_root};
    else
        *workspace = (struct workspace){0};
    saved_inventory_free(&saved);
    buffer_free(&principals);
    volume->ops->destroy(volume);
}

/* Few folders have an index or an inventory, and looking for those first spares the others the
 * rest. */
struct workspace workspace_look_up(const struct scan_context *context, const char *path,
                                   struct span accounts)
{
    if (!*context->state)
        return (struct workspace){0};
    struct workspace workspace = {.is_saved = has_saved_principal(context, path)};
    struct buffer index = {0};
    struct buffer inventory = {0};
    cache_file_path(context->state, path, &index);
    if (!index.failed && cache_inventory_path(buffer_text(&index), &inventory) &&
        (exists(&inventory) || exists(&index)))
        read_grants(context, path, buffer_text(&index), accounts, &workspace);
    buffer_free(&index);
    buffer_free(&inventory);
    return workspace;
}
