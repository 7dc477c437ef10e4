/*
 * Exclusions as people type them. One that silently matched nothing would leave unprotected what
 * its author meant to protect, so every reading of a path is honoured.
 */
#include "engine/setup/setup.h"

#include "engine/report/error.h"
#include "engine/scope/path.h"
#include "store/resolve.h"

struct reading {
    const struct setup *setup;
    struct root *roots;
    struct root *root; /* the one that relative paths start from */
    bool matched;
    bool names_root;
    bool out_of_memory;
};

/* `path` is canonical, and is excluded in every root that holds it, since roots may be nested. */
static void exclude_path(struct reading *reading, const char *path)
{
    for (struct root *root = reading->roots; root; root = root->next) {
        const char *relative = path_below(root->site.path, path);
        reading->names_root |= path_below(path, root->site.path) != NULL;
        reading->matched |= relative != NULL;
        reading->out_of_memory |=
            relative && !exclusions_add_path(&root->site.exclusions, relative);
    }
}

static void exclude_name(struct reading *reading, const char *name)
{
    reading->matched = true;
    reading->out_of_memory |= !exclusions_add_name(&reading->root->site.exclusions, name);
    for (const struct root *other = reading->roots; other; other = other->next) {
        const char *way = path_below(reading->root->site.path, other->site.path);
        while (way && *way)
            reading->names_root |= span_equal(path_take_name(&way), span_of_text(name));
    }
}

/* Excludes where `path` leads, if that is in the root. Its last components need not exist yet. */
static void exclude_resolved(struct reading *reading, const char *path, bool must_exist)
{
    const struct backend *backend = reading->setup->backend;
    struct buffer existing = {0};
    struct buffer resolved = {0};
    buffer_append_text(&existing, path);
    int result = backend->resolve(backend->context, path, &resolved);
    while (result < 0 && result != UV_ENOMEM && !must_exist && path_cut_last_name(&existing))
        result = backend->resolve(backend->context, buffer_text(&existing), &resolved);
    if (result == 0 && path_append_tidy(&resolved, path + existing.size)) {
        const char *relative = path_below(reading->root->site.path, buffer_text(&resolved));
        if (relative && (*relative || !must_exist))
            exclude_path(reading, buffer_text(&resolved));
    }
    reading->out_of_memory |= result == UV_ENOMEM || existing.failed || resolved.failed;
    buffer_free(&existing);
    buffer_free(&resolved);
}

static void exclude_from_root(struct reading *reading, const char *relative, bool as_spelled)
{
    struct buffer path = {0};
    buffer_append_text(&path, reading->root->site.path);
    path_append(&path, relative);
    if (as_spelled && !path.failed)
        exclude_path(reading, buffer_text(&path));
    exclude_resolved(reading, buffer_text(&path), true); /* it may go through a symlink */
    reading->out_of_memory |= !buffer_free(&path);
}

static void exclude_relative(struct reading *reading, const char *typed)
{
    struct buffer tidy = {0};
    bool stays_below = path_append_tidy(&tidy, typed);
    const char *text = stays_below ? buffer_text(&tidy) : typed;
    bool is_name = stays_below && *text && !strchr(text, '/') && strncmp(typed, "./", 2) != 0;
    if (is_name)
        exclude_name(reading, text);
    else
        exclude_resolved(reading, typed, true); /* as the shell completes it, from where we run */
    exclude_from_root(reading, text, stays_below && !is_name);
    reading->out_of_memory |= !buffer_free(&tidy);
}

static enum dsh_status add_exclusion(const struct setup *setup, struct root *roots,
                                     const char *typed)
{
    if (strchr(typed, '*'))
        return fail_with(setup->error, DSH_BAD_OPTIONS,
                         "--exclude takes a name or a path, not a pattern like %q", typed);
    struct reading reading = {.setup = setup, .roots = roots};
    struct buffer path = {0};
    path_append_typed(&path, typed);
    for (reading.root = roots; reading.root && !path.failed; reading.root = reading.root->next) {
        if (path_is_anchored(buffer_text(&path)))
            exclude_resolved(&reading, buffer_text(&path), false);
        else
            exclude_relative(&reading, buffer_text(&path));
    }
    if (!buffer_free(&path) || reading.out_of_memory)
        return fail_to_start(setup->error, UV_ENOMEM);
    if (reading.names_root)
        return fail_with(setup->error, DSH_BAD_OPTIONS, "--exclude %q would exclude a whole root",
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
