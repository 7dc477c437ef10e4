#include "engine/setup/setup.h"

#include "engine/report/error.h"
#include "engine/scan/inspect.h"
#include "store/resolve.h"

static enum dsh_status refuse_for_error(const struct setup *setup, const char *path, int error)
{
    if (error == UV_ENOMEM)
        return fail_to_start(setup->error, error);
    if (error == UV_ENOTSUP)
        return fail_with(setup->error, DSH_BAD_ROOT, "%q is on a volume that does not store ACLs",
                         path);
    if (error == UV_ENOSYS)
        return fail_with(setup->error, DSH_BAD_ROOT, "cannot work safely here: it takes %s",
                         VOLUME_REQUIREMENTS);
    return fail_with(setup->error, DSH_BAD_ROOT, "cannot use %q as a root: %s", path,
                     error_text(error));
}

static enum dsh_status open_root(const struct setup *setup, const char *typed, struct root *root)
{
    const struct backend *backend = setup->backend;
    struct site *site = &root->site;
    int result = backend->resolve(backend->context, typed, &root->settings.path);
    site->path = buffer_text(&root->settings.path);
    if (result < 0)
        return refuse_for_error(setup, typed, result);
    path_append_native(&root->settings.native_path, site->path);
    site->native_path = buffer_text(&root->settings.native_path);
    if (root->settings.native_path.failed)
        return fail_to_start(setup->error, UV_ENOMEM);
    result = backend->open_volume(backend->context, site->path, &site->volume);
    if (result < 0)
        return refuse_for_error(setup, typed, result);
    if (site->volume->unfit)
        return fail_with(setup->error, DSH_BAD_ROOT,
                         "refusing %q: it %s; name the workspace's own folder", site->native_path,
                         site->volume->unfit);
    site->policy.model = site->volume->model;
    site->exclusions.ignore_case = site->volume->ignores_case;
    return setup_state(setup, root);
}

static struct root *new_root(const struct setup *setup)
{
    const struct dsh_options *options = setup->options;
    struct root *root = calloc(1, sizeof *root);
    if (!root || ledger_init(&root->site.ledger) < 0) {
        free(root);
        return NULL;
    }
    root->watching = options->mode == DSH_WATCH;
    root->quick = options->quick && !root->watching;
    root->worker = setup->worker;
    root->site.backend = setup->backend;
    root->site.dry_run = options->mode == DSH_CHECK;
    /* A revoke writes linked files at once, unless some other name of theirs may be excluded. */
    root->site.writes_shared_links = options->mode == DSH_REVOKE ? !list_is_empty(options->excludes)
                                                                 : options->grant_shared_links;
    root->site.report_repairs = options->report_repairs;
    root->findings.reporter = &root->reporter;
    return root;
}

/* A root that is named twice, however it is spelled, is taken once. */
static enum dsh_status add_root(const struct setup *setup, const char *typed, struct root **roots)
{
    struct root *root = new_root(setup);
    if (!root)
        return fail_to_start(setup->error, UV_ENOMEM);
    enum dsh_status status = open_root(setup, typed, root);
    while (*roots && strcmp((*roots)->site.path, root->site.path) != 0)
        roots = &(*roots)->next;
    if (*roots || status != DSH_OK)
        root_free(root);
    else
        *roots = root;
    return status;
}

static enum dsh_status refuse_ungranted(const struct setup *setup, const struct root *root)
{
    const char *where = root->site.policy.model == MODEL_NT
                            ? "in its DACL; start dsh there first, or use --grant or --sid"
                            : "in a default ACL; name one with --user or --group";
    return fail_with(setup->error, DSH_BAD_ROOT, "%q grants no sandbox %s", root->site.native_path,
                     where);
}

static enum dsh_status check_grant(const struct setup *setup, struct root *root)
{
    struct sight sight;
    const char *path = root->site.native_path;
    int result = inspect_root(setup->worker, &root->site, &sight);
    if (result < 0)
        return refuse_for_error(setup, path, result);
    const struct plan *plan = sight.recalled.plan;
    if (!root_observe(root, plan->owner, buffer_span(&plan->heritage)))
        return fail_to_start(setup->error, UV_ENOMEM);

    if (plan->finding == DSH_REASON_UNREADABLE)
        return fail_with(setup->error, DSH_BAD_ROOT, "cannot use %q as a root: %s", path,
                         plan->detail);
    if (plan->finding == DSH_REASON_NULL_DACL && (root->site.policy.named.size || !root->watching))
        return fail_with(setup->error, DSH_BAD_ROOT,
                         "%q has a NULL DACL, where one new entry would lock everyone else out",
                         path);
    return plan->no_principal && !root->watching ? refuse_ungranted(setup, root) : DSH_OK;
}

static enum dsh_status finish_root(const struct setup *setup, struct root *root)
{
    enum dsh_status status = setup_policy(setup, root);
    if (status != DSH_OK)
        return status;
    if (!reporter_init(&root->reporter, setup->outbox, &root->site, setup->options))
        return fail_to_start(setup->error, UV_ENOMEM);
    return check_grant(setup, root);
}

enum dsh_status setup_roots(const struct setup *setup, struct root **roots)
{
    enum dsh_status status = setup_check_options(setup);
    for (const char *const *typed = setup->options->roots; !list_is_empty(typed); typed++) {
        if (status == DSH_OK)
            status = add_root(setup, *typed, roots);
    }
    if (status == DSH_OK)
        status = setup_check_models(setup, *roots);
    if (status == DSH_OK)
        status = setup_exclusions(setup, *roots);
    for (struct root *root = *roots; root && status == DSH_OK; root = root->next)
        status = finish_root(setup, root);
    return status;
}
