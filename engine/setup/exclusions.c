/*
 * Exclusions as people type them. One that silently matched nothing would leave unprotected what
 * its author meant to protect, so every reading of a path is honoured.
 */
#include "engine/setup/setup.h"

#include "engine/report/error.h"
#include "engine/scope/path.h"

struct reading {
    const struct setup *setup;
    struct root *root;
    bool matched;
    bool names_root;
    bool out_of_memory;
};

static void exclude_path(struct reading *reading, const char *relative)
{
    reading->names_root |= *relative == '\0';
    reading->matched = true;
    reading->out_of_memory |= !exclusions_add_path(&reading->root->site.exclusions, relative);
}

/* Excludes where `path` leads, if that is in the root. Its last components need not exist yet. */
static void exclude_resolved(struct reading *reading, const char *path, bool must_exist)
{
    const struct backend *backend = reading->setup->backend;
    struct buffer existing = {0};
    struct buffer resolved = {0};
    buffer_append_text(&existing, path);
    int result = backend->resolve(backend->context, path, &resolved);
    while (result < 0 && result != UV_ENOMEM && !must_exist && existing.size > 0) {
        size_t length = path_parent_length(buffer_text(&existing));
        buffer_remove(&existing, length, existing.size - length);
        result = backend->resolve(backend->context, buffer_text(&existing), &resolved);
    }
    if (result == 0 && path_append_tidy(&resolved, path + existing.size)) {
        const char *relative = path_below(reading->root->site.path, buffer_text(&resolved));
        if (relative && (*relative || !must_exist))
            exclude_path(reading, relative);
    }
    reading->out_of_memory |= result == UV_ENOMEM || existing.failed || resolved.failed;
    buffer_free(&existing);
    buffer_free(&resolved);
}

static void exclude_relative(struct reading *reading, const char *typed)
{
    struct buffer tidy = {0};
    struct buffer from_root = {0};
    bool stays_below = path_append_tidy(&tidy, typed);
    const char *text = buffer_text(&tidy);
    if (stays_below && *text && !strchr(text, '/') && strncmp(typed, "./", 2) != 0) {
        reading->matched = true;
        reading->out_of_memory |= !exclusions_add_name(&reading->root->site.exclusions, text);
    } else {
        if (stays_below)
            exclude_path(reading, text);
        exclude_resolved(reading, typed, true); /* as the shell completes it, from where we run */
    }
    buffer_append_text(&from_root, reading->root->site.path);
    path_append(&from_root, typed);
    exclude_resolved(reading, buffer_text(&from_root), true); /* through a symlink */
    reading->out_of_memory |= tidy.failed || from_root.failed;
    buffer_free(&tidy);
    buffer_free(&from_root);
}

static enum dsh_status add_exclusion(const struct setup *setup, struct root *roots,
                                     const char *typed)
{
    if (strchr(typed, '*'))
        return fail_with(setup->error, DSH_BAD_OPTIONS,
                         "--exclude takes a name or a path, not a pattern like %q", typed);
    struct reading reading = {.setup = setup};
    for (reading.root = roots; reading.root; reading.root = reading.root->next) {
        if (typed[0] == '/')
            exclude_resolved(&reading, typed, false);
        else
            exclude_relative(&reading, typed);
    }
    if (reading.out_of_memory)
        return fail_to_start(setup->error, UV_ENOMEM);
    if (reading.names_root)
        return fail_with(setup->error, DSH_BAD_OPTIONS, "--exclude %q would exclude the whole root",
                         typed);
    if (!reading.matched)
        return fail_with(setup->error, DSH_BAD_OPTIONS, "--exclude %q is not inside the root",
                         typed);
    return DSH_OK;
}

enum dsh_status setup_exclusions(const struct setup *setup, struct root *roots)
{
    for (const char *const *typed = setup->options->excludes; !list_is_empty(typed); typed++) {
        enum dsh_status status = add_exclusion(setup, roots, *typed);
        if (status != DSH_OK)
            return status;
    }
    return DSH_OK;
}
