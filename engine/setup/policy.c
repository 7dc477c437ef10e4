/* Who is to be granted, and whether the options fit each other and the roots' volumes. */
#include "engine/setup/setup.h"

#include "engine/acl/posix_acl.h"
#include "engine/report/error.h"
#include "engine/scope/derive.h"
#include "store/accounts.h"

enum {
    MOST_JOBS = 256,
};

static const char *nt_option(const struct dsh_options *options)
{
    if (!list_is_empty(options->sids))
        return "--sid";
    if (options->grant)
        return "--grant";
    if (options->as_user)
        return "--as-user";
    return options->restore_user ? "--restore-user" : NULL;
}

static const char *posix_option(const struct dsh_options *options)
{
    if (!list_is_empty(options->users))
        return "--user";
    if (!list_is_empty(options->groups))
        return "--group";
    return options->inherit ? "--inherit" : NULL;
}

static const char *granting_option(const struct dsh_options *options)
{
    if (options->inherit)
        return "--inherit";
    if (options->low_integrity)
        return "--low-integrity";
    return options->restore_user ? "--restore-user" : NULL;
}

enum dsh_status setup_check_options(const struct setup *setup)
{
    const struct dsh_options *options = setup->options;
    if (list_is_empty(options->roots))
        return fail_with(setup->error, DSH_BAD_OPTIONS, "no root is named");
    if (options->mode > DSH_REVOKE)
        return fail_with(setup->error, DSH_BAD_OPTIONS, "the mode is unknown");
    if (options->jobs > MOST_JOBS)
        return fail_with(setup->error, DSH_BAD_OPTIONS, "--jobs takes a number from 1 to 256");
    if (options->mode == DSH_REVOKE && granting_option(options))
        return fail_with(setup->error, DSH_BAD_OPTIONS,
                         "--revoke cannot be combined with %s, which grants",
                         granting_option(options));
    if (options->low_integrity && !options->grant && list_is_empty(options->sids))
        return fail_with(setup->error, DSH_BAD_OPTIONS,
                         "--low-integrity goes with --grant or --sid");
    return DSH_OK;
}

enum dsh_status setup_check_models(const struct setup *setup, const struct root *roots)
{
    const char *first = roots->site.native_path;
    const char *for_nt = nt_option(setup->options);
    const char *for_posix = posix_option(setup->options);
    for (const struct root *root = roots; root; root = root->next) {
        if (root->site.policy.model == MODEL_NT)
            for_nt = NULL;
        else
            for_posix = NULL;
    }
    if (for_nt)
        return fail_with(setup->error, DSH_BAD_OPTIONS,
                         "%s is for NTFS, but %q has POSIX ACLs, which take --user or --group",
                         for_nt, first);
    if (for_posix)
        return fail_with(setup->error, DSH_BAD_OPTIONS,
                         "%s is for POSIX ACLs, but %q is on NTFS, which takes --sid", for_posix,
                         first);
    return DSH_OK;
}

static enum dsh_status parse_sid(const struct setup *setup, const char *text, struct buffer *list)
{
    size_t start = list->size;
    if (!sid_parse(text, list))
        return fail_with(setup->error, DSH_BAD_OPTIONS,
                         "%q is not a SID; one looks like S-1-4-123-456", text);
    if (!list->failed && sid_is_restriction(span_from(buffer_span(list), start)))
        return fail_with(setup->error, DSH_BAD_OPTIONS,
                         "%q is a SID that dsh uses only to deny, so it cannot be granted", text);
    return DSH_OK;
}

static enum dsh_status name_nt_principals(const struct setup *setup, struct root *root)
{
    const struct dsh_options *options = setup->options;
    struct root_settings *settings = &root->settings;
    for (const char *const *sid = options->sids; !list_is_empty(sid); sid++) {
        enum dsh_status status = parse_sid(setup, *sid, &settings->named);
        if (status != DSH_OK)
            return status;
    }
    if (options->grant)
        derive_workspace_sid(root->site.native_path, &settings->named);
    return options->as_user ? parse_sid(setup, options->as_user, &settings->as_user) : DSH_OK;
}

/* The caller is the workspace's user unless another is named, whose groups we cannot know. */
static int describe_nt_caller(struct root *root)
{
    const struct nt_caller *caller = &root->site.volume->caller;
    struct root_settings *settings = &root->settings;
    if (settings->as_user.size == 0)
        buffer_append(&settings->as_user, caller->user);
    if (span_equal(buffer_span(&settings->as_user), caller->user))
        buffer_append(&settings->user_groups, caller->groups);
    root->site.policy.user_groups = buffer_span(&settings->user_groups);
    root->site.policy.caller.may_edit_any = caller->elevated;
    return settings->user_groups.failed ? UV_ENOMEM : 0;
}

static enum dsh_status name_posix_principals(const struct setup *setup, struct buffer *named)
{
    uint32_t id = 0;
    for (const char *const *user = setup->options->users; !list_is_empty(user); user++) {
        if (!account_find_user(*user, &id))
            return fail_with(setup->error, DSH_BAD_OPTIONS, "there is no user named %q", *user);
        posix_set(named, posix_user(id), RIGHT_ALL);
    }
    for (const char *const *group = setup->options->groups; !list_is_empty(group); group++) {
        if (!account_find_group(*group, &id))
            return fail_with(setup->error, DSH_BAD_OPTIONS, "there is no group named %q", *group);
        posix_set(named, (struct posix_key){TAG_GROUP, id}, RIGHT_ALL);
    }
    return DSH_OK;
}

enum dsh_status setup_policy(const struct setup *setup, struct root *root)
{
    const struct dsh_options *options = setup->options;
    struct root_settings *settings = &root->settings;
    struct policy *policy = &root->site.policy;
    bool is_nt = policy->model == MODEL_NT;
    enum dsh_status status =
        is_nt ? name_nt_principals(setup, root) : name_posix_principals(setup, &settings->named);
    if (status != DSH_OK)
        return status;
    int result = is_nt ? describe_nt_caller(root)
                       : account_of_caller(&policy->caller, &settings->caller_groups);
    if (result < 0 || settings->named.failed || settings->as_user.failed)
        return fail_to_start(setup->error, result < 0 ? result : UV_ENOMEM);

    policy->named = buffer_span(&settings->named);
    policy->as_user = buffer_span(&settings->as_user);
    policy->revoke = options->mode == DSH_REVOKE;
    policy->grant_private = options->grant_private;
    policy->restore_user = options->restore_user;
    policy->low_integrity = options->low_integrity;
    policy->inherit = options->inherit;
    policy->is_member = account_is_member;
    if (policy->revoke && policy->named.size == 0)
        return fail_with(setup->error, DSH_BAD_OPTIONS,
                         "--revoke needs to know whose grant to take: name %s",
                         is_nt ? "it with --sid or --grant" : "it with --user or --group");
    return DSH_OK;
}
