#include "engine/config/open.h"

#include "base/error.h"
#include "engine/scan/above.h"
#include "policy/acl/descriptor.h"
#include "policy/acl/posix_plan.h"
#include "store/accounts.h"
#include "store/state_directory.h"

#include <assert.h>

enum dsh_status refuse_root_for_error(struct dsh_error *error, const char *path, int code)
{
    if (code == UV_ENOMEM)
        return fail_to_start(error, code);
    if (code == UV_ENOTSUP)
        return fail_with(
            error, DSH_BAD_ROOT,
            TR("%q is on a volume that does not store ACLs", "%q 所在的磁盘不支持权限（ACL）"),
            path);
    if (code == UV_ENOSYS)
        return fail_with(error, DSH_BAD_ROOT,
                         TR("cannot work safely here: it takes %s", "无法在此安全运行：需要 %s"),
                         VOLUME_REQUIREMENTS);
    return fail_with(error, DSH_BAD_ROOT,
                     TR("cannot use %q as a root: %s", "无法把 %q 用作根目录：%s"), path,
                     error_text(code));
}

static void filter_rules(struct scan_context *context)
{
    struct path_rules *all[] = {&context->exclusions, &context->denials, &context->allowances,
                                &context->undenials};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        path_rules_join_filter(all[i], &context->rule_names);
    for (size_t use = 0; use < USE_COUNT; use++)
        path_rules_join_filter(&context->followed.rules[use], &context->rule_names);
    for (size_t i = 0; i < context->reading_count; i++) {
        struct path_rules rules = context->readings[i].rules;
        path_rules_join_filter(&rules, &context->rule_names);
    }
}

void open_context(const struct opening *opening)
{
    const struct config *config = opening->config;
    struct scan_context *context = opening->context;
    context->backend = config->backend;
    context->path = buffer_text(&opening->spec->path);
    context->native_path = buffer_text(&opening->spec->native_path);
    context->state = buffer_text(&config->state);
    context->exclusions = opening->spec->effective.exclusions;
    context->denials = opening->spec->effective.denials;
    context->allowances = opening->spec->effective.allowances;
    context->undenials = opening->spec->effective.undenials;
    context->saving_owner = buffer_span(&opening->spec->saved.owner);
    context->followed.is_in_use = opening->spec->saved.objects.size > 0;
    for (size_t use = 0; use < USE_COUNT; use++) {
        context->followed.rules[use] = opening->spec->saved.rules[use];
        context->followed.is_in_use |= !path_rules_are_empty(&context->followed.rules[use]);
    }
    context->readings = opening->spec->readings;
    context->reading_count = opening->spec->reading_count;
    filter_rules(context);
    context->only_file = config->only_file.size > 0 ? buffer_text(&config->only_file) : NULL;
    context->dry_run = config->mode == DSH_CHECK;
    context->notes_repairs = config->report_repairs || config->mode == DSH_WATCH;
}

/* The volume. */

/* What the root holds of our own files, or NULL. The usual state directory counts even if this run
 * has another, since later runs may use it. */
static const char *state_held_by(struct volume *volume, const struct config *config)
{
    struct buffer usual = {0};
    state_directory(&usual);
    bool holds = volume->ops->holds(volume, buffer_text(&config->state)) ||
                 volume->ops->holds(volume, buffer_text(&usual));
    if (!buffer_free(&usual) || holds)
        return TR("the state directory", "状态目录");
    return volume->ops->holds(volume, buffer_text(&config->registry))
               ? TR("the registry", "根目录列表")
               : NULL;
}

enum dsh_status open_volume(const struct opening *opening)
{
    struct scan_context *context = opening->context;
    assert(!opening->spec->status && !context->volume);
    int result =
        context->backend->open_volume(context->backend->context, context->path, &context->volume);
    if (result < 0)
        return refuse_root_for_error(opening->error, context->native_path, result);
    context->policy.model = context->volume->model;
    context->exclusions.ignore_case = context->volume->ignores_case;
    context->denials.ignore_case = context->volume->ignores_case;
    context->allowances.ignore_case = context->volume->ignores_case;
    context->undenials.ignore_case = context->volume->ignores_case;
    for (size_t use = 0; use < USE_COUNT; use++)
        context->followed.rules[use].ignore_case = context->volume->ignores_case;
    if (context->volume->caller.is_low && !context->dry_run)
        return fail_with(
            opening->error, DSH_FAILED,
            TR("cannot change ACLs: this program runs at Low integrity, as it does when its file "
               "is in a dsh workspace or the sandbox starts it; copy it (do not move it) to a "
               "folder outside every workspace, and start the copy yourself",
               "无法修改权限：本程序正以低权限（低完整性级别）运行，通常是因为它位于 dsh "
               "工作区中，或是由智能体启动的。请把它复制（不要移动）到所有工作区之外的文件夹，再亲"
               "自运行那份副本"));
    if (opening->config->mode == DSH_REVOKE)
        return DSH_OK; /* a revoke opens nothing to the sandbox, so it may go anywhere */
    if (context->volume->unfit)
        return fail_with(opening->error, DSH_BAD_ROOT,
                         TR("refusing %q: it %s; name the workspace's own folder",
                            "拒绝处理 %q：它%s；请指定工作区本身的文件夹"),
                         context->native_path, context->volume->unfit);
    if (trusted_has(&opening->config->trusted, TRUSTED_DSH_HOME, context->path))
        return fail_with(opening->error, DSH_BAD_ROOT,
                         TR("refusing %q: it is DSH_HOME; name the workspace's own folder",
                            "拒绝处理 %q：它是 DSH_HOME；请指定工作区本身的文件夹"),
                         context->native_path);
    const char *held = state_held_by(context->volume, opening->config);
    if (held)
        return fail_with(opening->error, DSH_BAD_ROOT,
                         TR("refusing %q: it holds %s; name the workspace's own folder",
                            "拒绝处理 %q：它包含%s；请指定工作区本身的文件夹"),
                         context->native_path, held);
    return DSH_OK;
}

enum dsh_status open_check_model(const struct config *config, const struct scan_context *context,
                                 struct dsh_error *error)
{
    bool is_nt = context->policy.model == MODEL_NT;
    const struct setting *unfit =
        settings_first(&config->settings, is_nt ? SETTING_POSIX : SETTING_NT);
    if (!unfit)
        return DSH_OK;
    return fail_with(error, DSH_BAD_OPTIONS,
                     is_nt
                         ? TR("%s is for POSIX ACLs, but %q is on NTFS, which takes --sid",
                              "%s 适用于 POSIX ACL，而 %q 位于 NTFS 上，请改用 --sid")
                         : TR("%s is for NTFS, but %q has POSIX ACLs, which take --user or --group",
                              "%s 适用于 NTFS，而 %q 使用 POSIX ACL，请改用 --user 或 --group"),
                     unfit->option, context->native_path);
}

/* The policy on NT descriptors. */

static enum dsh_status add_sids(struct dsh_error *error, const struct buffer *texts,
                                struct buffer *list)
{
    for (const char *text = NULL; (text = string_list_next(texts, text));) {
        size_t start = list->size;
        if (!sid_parse(text, list))
            return fail_with(error, DSH_BAD_OPTIONS,
                             TR("%q is not a SID; one looks like S-1-4-123-456",
                                "%q 不是 SID；SID 形如 S-1-4-123-456"),
                             text);
        if (!list->failed && sid_is_restriction(span_from(buffer_span(list), start)))
            return fail_with(error, DSH_BAD_OPTIONS,
                             TR("%q is a SID that dsh uses only to deny, so it cannot be granted",
                                "%q 是 dsh 专用于禁止写入的 SID，不能向它授权"),
                             text);
    }
    return DSH_OK;
}

/* The caller is the workspace's user unless another is named, whose groups we cannot know. */
static void describe_nt_user(struct scan_context *context, struct spec_accounts *accounts)
{
    const struct nt_caller *caller = &context->volume->caller;
    if (accounts->as_user.size == 0)
        buffer_append(&accounts->as_user, caller->user);
    if (span_equal(buffer_span(&accounts->as_user), caller->user))
        buffer_append(&accounts->user_groups, caller->groups);
    context->policy.as_user = buffer_span(&accounts->as_user);
    context->policy.user_groups = buffer_span(&accounts->user_groups);
    context->policy.caller.may_edit_any = caller->elevated;
}

/* Names what the root is about to lose, so that explicit entries for it go further down too. */
static void name_roots_capabilities(const struct opening *opening)
{
    struct snapshot snapshot;
    struct descriptor before;
    struct descriptor after;
    if (snapshot_of_root(opening->worker, opening->context, &snapshot) < 0 ||
        !descriptor_parse(snapshot.object.access, &before) ||
        !descriptor_parse(buffer_span(&snapshot.recalled.plan->access), &after))
        return;
    struct ace ace;
    FOR_EACH_ACE (ace, before.dacl) {
        if (ace_is_capability_allow(&ace) && !ace_list_allows(after.dacl, ace.sid))
            sid_list_add(&opening->spec->accounts.named, ace.sid);
    }
}

/*
 * With no SID named, a revoke takes all from a primary root. An additional root may serve other
 * workspaces too, so it loses only the SIDs of this one.
 */
static void set_revoke_goal(const struct opening *opening, const struct policy *primary)
{
    struct root_spec *spec = opening->spec;
    struct policy *policy = &opening->context->policy;
    if (spec->accounts.named.size > 0) {
        policy->goal = spec->is_primary && spec->effective.grant ? REVOKE_ROOTS_OWN : REVOKE_NAMED;
    } else if (spec->is_primary) {
        policy->goal = REVOKE_EVERYTHING;
        name_roots_capabilities(opening);
    } else if (primary && primary->goal == REVOKE_EVERYTHING) {
        buffer_append(&spec->accounts.named, primary->named);
        buffer_append(&spec->accounts.named, buffer_span(&spec->mintable));
    }
}

static enum dsh_status set_nt_policy(const struct opening *opening, const struct policy *primary)
{
    struct root_spec *spec = opening->spec;
    struct spec_accounts *accounts = &spec->accounts;
    struct policy *policy = &opening->context->policy;
    enum dsh_status status = DSH_OK;
    /* A named SID may be the one that capped calls have, so an additional root never gets it. */
    if (spec->is_primary || policy->revoke)
        status = add_sids(opening->error, &spec->effective.sids, &accounts->named);
    if (status == DSH_OK)
        status = add_sids(opening->error, &spec->effective.as_user, &accounts->as_user);
    if (status != DSH_OK)
        return status;
    buffer_append(&accounts->named, buffer_span(&spec->granted));
    if (policy->revoke)
        set_revoke_goal(opening, primary);
    describe_nt_user(opening->context, accounts);
    FOR_EACH_SID (sid, buffer_span(&spec->misplaced)) {
        if (!sid_list_has(buffer_span(&accounts->named), sid))
            buffer_append(&accounts->misplaced, sid);
    }
    policy->misplaced = buffer_span(&accounts->misplaced);
    policy->low_integrity = spec->effective.low_integrity && accounts->named.size > 0;
    policy->read_only = !spec->is_ever_writable;
    policy->is_nested = spec->is_nested;
    return DSH_OK;
}

/* The policy on POSIX ACLs. */

static bool find_account(const char *name, bool is_group, struct posix_key *key)
{
    uint32_t id = 0;
    bool found = is_group ? account_find_group(name, &id) : account_find_user(name, &id);
    *key = is_group ? (struct posix_key){TAG_GROUP, id} : posix_user(id);
    return found;
}

static enum dsh_status add_accounts(struct dsh_error *error, const struct buffer *names,
                                    bool are_groups, struct buffer *list)
{
    struct posix_key key;
    for (const char *name = NULL; (name = string_list_next(names, name));) {
        if (!find_account(name, are_groups, &key))
            return fail_with(error, DSH_BAD_OPTIONS,
                             are_groups ? TR("there is no group named %q", "没有名为 %q 的组")
                                        : TR("there is no user named %q", "没有名为 %q 的用户"),
                             name);
        if (!account_is_mapped(key.id, are_groups))
            return fail_with(error, DSH_BAD_OPTIONS,
                             "the %s %q is not mapped in this user namespace, so no ACL can name "
                             "it here; map it, or run outside the namespace",
                             are_groups ? "group" : "user", name);
        posix_set(list, key, RIGHT_ALL);
    }
    return DSH_OK;
}

static void add_entries(struct buffer *list, struct span entries)
{
    struct posix_entry entry;
    FOR_EACH_ENTRY (entry, entries)
        posix_set(list, entry.key, RIGHT_ALL);
}

/* With nobody named, a root to be revoked goes by its own default ACL, as one to be granted does.
 */
static void name_roots_principals(const struct opening *opening)
{
    struct snapshot snapshot;
    if (snapshot_of_root(opening->worker, opening->context, &snapshot) == 0 &&
        snapshot.recalled.plan->heritage.size > 0)
        add_entries(&opening->spec->accounts.named,
                    posix_heritage_view(buffer_span(&snapshot.recalled.plan->heritage)).principals);
}

/* Puts the users and groups in `named`, and the capped users in `withdrawn`. */
static enum dsh_status name_accounts(const struct opening *opening)
{
    struct root_spec *spec = opening->spec;
    const struct settings *settings = &spec->effective;
    struct spec_accounts *accounts = &spec->accounts;
    struct posix_key key;
    enum dsh_status status =
        add_accounts(opening->error, &settings->users, false, &accounts->named);
    if (status == DSH_OK)
        status = add_accounts(opening->error, &settings->groups, true, &accounts->named);
    for (const char *user = NULL;
         status == DSH_OK && (user = string_list_next(&settings->capped_users, user));) {
        if (find_account(user, false, &key) && posix_has(buffer_span(&accounts->named), key))
            return fail_with(
                opening->error, DSH_BAD_OPTIONS,
                TR("%q cannot be both a user and a capped user", "%q 不能既是普通用户又是受限用户"),
                user);
    }
    if (status == DSH_OK)
        status = add_accounts(opening->error, &settings->capped_users, false, &accounts->withdrawn);
    if (accounts->named.size > 0 || accounts->withdrawn.size > 0 ||
        opening->config->mode == DSH_REVOKE)
        return status;
    add_entries(&accounts->named, buffer_span(&spec->borrowed));
    if (!spec->is_writable)
        name_roots_principals(opening);
    return status;
}

/* Withdraws the principals of a workspace that has the root, but for those who are granted there.
 */
static void withdraw_others(struct spec_accounts *accounts, const struct settings *principals)
{
    const struct buffer *lists[] = {&principals->users, &principals->capped_users,
                                    &principals->groups};
    struct posix_key key;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const char *name = NULL; (name = string_list_next(lists[i], name));) {
            if (find_account(name, lists[i] == &principals->groups, &key) &&
                !posix_has(buffer_span(&accounts->named), key))
                posix_set(&accounts->withdrawn, key, RIGHT_ALL);
        }
    }
}

/* Capped users are granted with the others, revoked with them, or else withdrawn amid a grant. */
static enum dsh_status set_posix_policy(const struct opening *opening)
{
    struct root_spec *spec = opening->spec;
    struct spec_accounts *accounts = &spec->accounts;
    struct policy *policy = &opening->context->policy;
    int result = account_of_caller(&policy->caller, &accounts->caller_groups);
    enum dsh_status status =
        result < 0 ? fail_to_start(opening->error, result) : name_accounts(opening);
    bool only_withdraws =
        !spec->takes_capped && accounts->named.size == 0 && accounts->withdrawn.size > 0;
    policy->revoke |= !spec->is_writable || only_withdraws;
    if (policy->revoke || spec->takes_capped) {
        add_entries(&accounts->named, buffer_span(&accounts->withdrawn));
        buffer_remove(&accounts->withdrawn, 0, accounts->withdrawn.size);
    }
    if (!policy->revoke && accounts->named.size > 0) {
        withdraw_others(accounts, &spec->writers);
        withdraw_others(accounts, &spec->readers);
    }
    policy->withdrawn = buffer_span(&accounts->withdrawn);
    policy->inherit = spec->effective.inherit && !policy->revoke;
    return status;
}

enum dsh_status open_policy(const struct opening *opening, const struct policy *primary)
{
    const struct settings *settings = &opening->spec->effective;
    const struct spec_accounts *accounts = &opening->spec->accounts;
    struct scan_context *context = opening->context;
    struct policy *policy = &context->policy;
    bool is_nt = policy->model == MODEL_NT;
    bool revokes = opening->config->mode == DSH_REVOKE;
    assert(context->volume);
    policy->serial = ++*opening->serials;
    policy->is_member = account_is_member;
    policy->revoke = revokes;
    enum dsh_status status = is_nt ? set_nt_policy(opening, primary) : set_posix_policy(opening);
    if (status != DSH_OK)
        return status;
    if (accounts->named.failed || accounts->withdrawn.failed || accounts->as_user.failed ||
        accounts->user_groups.failed || accounts->misplaced.failed)
        return fail_to_start(opening->error, UV_ENOMEM);

    policy->serial = ++*opening->serials; /* plans were memoised while it was incomplete */
    policy->named = buffer_span(&accounts->named);
    policy->grant_private = settings->grant_private;
    policy->restore_user = settings->restore_user;
    if (!policy->revoke)
        context->trusted = opening->spec->trusted;
    /* A revoke writes linked files at once, unless some other name of theirs may be excluded. */
    context->writes_shared_links = policy->revoke
                                       ? settings_first(settings, SETTING_EXCLUSION) != NULL
                                       : settings->grant_shared_links;
    if (revokes && !is_nt && policy->named.size == 0 && (opening->spec->was_named || !primary))
        return fail_with(
            opening->error, DSH_BAD_OPTIONS,
            TR("--revoke needs to know whose grant to take: name it with --user or --group",
               "--revoke 需要知道收回谁的权限：请用 --user 或 --group 指定"));
    return DSH_OK;
}

/* The root's own ACL. */

bool root_may_be_taken_on_trust(struct worker *worker, const struct scan_context *context,
                                const struct snapshot *snapshot)
{
    bool open_to_all = (snapshot->stat.mode & 05) == 05;
    return snapshot->recalled.plan->has_grant || open_to_all || context->policy.revoke ||
           !sandbox_can_replace_root(worker, context);
}

enum dsh_status open_check_root(const struct opening *opening, const char *former_owner,
                                struct snapshot *snapshot)
{
    const struct scan_context *context = opening->context;
    struct dsh_error *error = opening->error;
    const char *path = context->native_path;
    int result = snapshot_of_root(opening->worker, opening->context, snapshot);
    if (result < 0) {
        snapshot->recalled.plan = NULL;
        return refuse_root_for_error(error, path, result);
    }
    const struct plan *plan = snapshot->recalled.plan;
    opening->context->command_is_replaceable = sandbox_can_replace_program(
        context, buffer_span(&plan->heritage), buffer_text(&opening->config->command_file));
    bool was_named = opening->spec->was_named;
    bool must_work_now = was_named && opening->config->mode != DSH_WATCH;
    if (plan->finding == DSH_REASON_UNREADABLE)
        return fail_with(error, DSH_BAD_ROOT,
                         TR("cannot use %q as a root: %s", "无法把 %q 用作根目录：%s"), path,
                         plan->detail);
    if (plan->finding == DSH_REASON_NULL_DACL && (context->policy.named.size || must_work_now))
        return fail_with(error, DSH_BAD_ROOT,
                         TR("%q has a NULL DACL, where one new entry would lock everyone else out",
                            "%q 没有权限列表（NULL DACL），添加任何一项都会让其他所有人无法访问"),
                         path);
    if (plan->no_principal && must_work_now)
        return fail_with(
            error, DSH_BAD_ROOT,
            context->policy.model == MODEL_NT
                ? TR("no agent is known for %q; start dsh there first, or use --grant or --sid",
                     "%q 尚未向任何智能体授权；请先在那里启动 dsh，或使用 --grant 或 --sid")
                : TR("no agent is known for %q; name its account with --user or --group, and add "
                     "--save to have that remembered",
                     "不知道 %q 的智能体是哪个账户；请用 --user 或 --group 指定，加上 --save "
                     "可以记住它"),
            path);
    if (!was_named && !root_may_be_taken_on_trust(opening->worker, context, snapshot))
        return fail_with(
            error, DSH_BAD_ROOT,
            TR("%q is private, and the sandbox could have moved it there; name it as a root once",
               "%q 是私有的，而且可能是智能体移到那里的；请明确地把它指定为根目录运行一次"),
            path);
    if (!was_named && *former_owner && strcmp(former_owner, plan->owner) != 0)
        return fail_with(error, DSH_BAD_ROOT,
                         TR("%q is back with another owner; start the watch again to accept that",
                            "%q 已恢复，但所有者变了；若要接受这一变化，请重新启动监视"),
                         path);
    return DSH_OK;
}
