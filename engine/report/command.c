/* The command line that repeats a run, so that a remedy never drops an exclusion or a principal. */
#include "engine/report/quote.h"
#include "engine/report/reporter.h"

static void add_option(struct buffer *line, const char *option, const char *value)
{
    buffer_append_text(line, " ");
    buffer_append_text(line, option);
    if (!value)
        return;
    buffer_append_text(line, " ");
    quote_for_shell(line, value);
}

static void add_each(struct buffer *line, const char *option, const char *const *values)
{
    for (; values && *values; values++)
        add_option(line, option, *values);
}

static void add_options(struct buffer *line, enum acl_model model,
                        const struct dsh_options *options)
{
    bool is_nt = model == MODEL_NT;
    add_each(line, "--sid", is_nt ? options->sids : NULL);
    add_each(line, "--user", is_nt ? NULL : options->users);
    add_each(line, "--group", is_nt ? NULL : options->groups);
    if (is_nt && options->as_user)
        add_option(line, "--as-user", options->as_user);
    if (is_nt && options->restore_user)
        add_option(line, "--restore-user", NULL);
    if (!is_nt && options->inherit)
        add_option(line, "--inherit", NULL);
    if (options->grant_private)
        add_option(line, "--private", NULL);
    if (options->grant_shared_links)
        add_option(line, "--shared-links", NULL);
}

/* As they were understood, so that they mean the same from any directory. */
static void add_exclusions(struct buffer *line, const struct buffer *list, const char *prefix)
{
    for (const char *exclusion = NULL; (exclusion = exclusions_next(list, exclusion));) {
        add_option(line, "--exclude ", NULL);
        buffer_append_text(line, prefix);
        quote_for_shell(line, exclusion);
    }
}

bool reporter_init(struct reporter *reporter, struct outbox *outbox, const struct site *site,
                   const struct dsh_options *options)
{
    reporter->outbox = outbox;
    reporter->site = site;
    quote_for_shell(&reporter->program, options->command ? options->command : "dsh-reconcile");
    add_options(&reporter->options, site->policy.model, options);
    add_exclusions(&reporter->exclusions, &site->exclusions.names, "");
    add_exclusions(&reporter->exclusions, &site->exclusions.paths, "./");
    return !reporter->program.failed && !reporter->options.failed && !reporter->exclusions.failed;
}

static void add_principal(void *line, const char *principal)
{
    if (principal[0] == 'S')
        add_option(line, "--sid", principal);
    else
        add_option(line, principal[0] == 'u' ? "--user" : "--group", principal + strlen("u:"));
}

bool reporter_follow_root(struct reporter *reporter, struct span heritage)
{
    const struct policy *policy = &reporter->site->policy;

    if (heritage.size == 0 || policy->revoke)
        return true;
    buffer_free(&reporter->principals);
    plan_visit_principals(policy->model, heritage, add_principal, &reporter->principals);
    return !reporter->principals.failed;
}

void reporter_release(struct reporter *reporter)
{
    buffer_free(&reporter->program);
    buffer_free(&reporter->options);
    buffer_free(&reporter->exclusions);
    buffer_free(&reporter->principals);
}
