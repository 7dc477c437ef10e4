/* The state directory: where it is, and that no sandbox will be able to write it. */
#include "engine/setup/setup.h"

#include "engine/report/error.h"
#include "engine/root/cache.h"
#include "store/resolve.h"
#include "store/state_directory.h"

enum dsh_status setup_find_state(const struct dsh_options *options, struct buffer *state,
                                 struct dsh_error *error)
{
    if (!options->state_dir) {
        state_directory(state);
        return state->failed ? fail_to_start(error, UV_ENOMEM) : DSH_OK;
    }
    int result = resolve_future_path(options->state_dir, state);
    if (result == UV_ENOMEM)
        return fail_to_start(error, result);
    if (result < 0)
        return fail_with(error, DSH_BAD_OPTIONS, "cannot use %q as the state directory: %s",
                         options->state_dir, error_text(result));
    return DSH_OK;
}

/* Later runs may use the usual state directory, even if this one does not. */
static bool holds_state(const struct setup *setup, struct volume *volume)
{
    struct buffer usual = {0};
    state_directory(&usual);
    bool holds =
        volume->ops->holds(volume, setup->state) || volume->ops->holds(volume, buffer_text(&usual));
    return !buffer_free(&usual) || holds;
}

enum dsh_status setup_state(const struct setup *setup, struct root *root)
{
    if (holds_state(setup, root->site.volume))
        return fail_with(
            setup->error, DSH_BAD_ROOT,
            "refusing %q: it holds the state directory; name the workspace's own folder",
            root->site.native_path);
    if (*setup->state && !setup->options->no_cache && !cache_locate(root, setup->state))
        return fail_to_start(setup->error, UV_ENOMEM);
    return DSH_OK;
}
