/* Gives an object what it would have inherited, had it been created in place. */
#include "engine/acl/nt_access.h"
#include "engine/acl/nt_merge.h"
#include "engine/acl/nt_plan.h"

/* The descriptor as it will be after the write. Valid until the draft next changes. */
static struct descriptor drafted(const struct nt_draft *draft)
{
    struct descriptor descriptor = draft->original;
    descriptor.sacl = buffer_span(&draft->sacl);
    descriptor.dacl = buffer_span(&draft->dacl);
    return descriptor;
}

/* The entry that restore_user() puts on a directory. */
static bool is_restored_user(const struct ace *ace, struct span user)
{
    return ace->type == ACE_ALLOW && ace->flags == ACE_TO_CHILDREN && ace->mask == ACCESS_MODIFY &&
           span_equal(ace->sid, user);
}

/*
 * Python's mkdtemp: full control for SYSTEM, Administrators and the owner, and nothing else but
 * what an earlier repair may have added.
 */
static bool is_mkdtemp(const struct policy *policy, struct span user, struct span dacl)
{
    const struct span expected[] = {SID_SYSTEM, SID_ADMINISTRATORS, SID_OWNER_RIGHTS};
    unsigned seen = 0;
    struct ace ace;
    FOR_EACH_ACE (ace, dacl) {
        if (nt_is_capability_entry(policy, &ace) || ace_is_delete_child_deny(&ace) ||
            is_restored_user(&ace, user))
            continue;
        size_t which = 0;
        while (which < COUNT_OF(expected) && !span_equal(ace.sid, expected[which]))
            which++;
        if (ace.type != ACE_ALLOW || ace.flags != ACE_TO_CHILDREN || ace.mask != ACCESS_FULL)
            return false;
        seen |= 1U << which;
    }
    return seen == (1U << COUNT_OF(expected)) - 1;
}

static bool allows_a_principal(const struct nt_heritage *heritage, struct span dacl)
{
    struct ace ace;
    struct ace principal;
    FOR_EACH_ACE (ace, dacl) {
        FOR_EACH_ACE (principal, heritage->principals) {
            if (ace.type == ACE_ALLOW && span_equal(ace.sid, principal.sid))
                return true;
        }
    }
    return false;
}

static bool is_misplaced(const struct policy *policy, const struct ace *ace)
{
    return ace->type == ACE_ALLOW && sid_list_has(policy->misplaced, ace->sid);
}

static bool has_misplaced_allow(const struct policy *policy, struct span dacl)
{
    struct ace ace;
    FOR_EACH_ACE (ace, dacl) {
        if (is_misplaced(policy, &ace))
            return true;
    }
    return false;
}

/* A folder that was moved out of a root, and then added as one, still has what it inherited. */
static void remove_misplaced_from_root(const struct policy *policy, struct nt_draft *draft)
{
    buffer_remove(&draft->dacl, 0, draft->dacl.size);
    struct ace ace;
    FOR_EACH_ACE (ace, draft->original.dacl) {
        if (!is_misplaced(policy, &ace) || !(ace.flags & ACE_INHERITED))
            buffer_append(&draft->dacl, ace.bytes);
    }
}

/* Returns whether there were any. */
static bool remove_stale_allows(const struct policy *policy, const struct nt_heritage *heritage,
                                bool explicit_too, struct nt_draft *draft)
{
    buffer_remove(&draft->dacl, 0, draft->dacl.size);
    struct ace ace;
    FOR_EACH_ACE (ace, draft->original.dacl) {
        bool stale = ace.type == ACE_ALLOW &&
                     (explicit_too || (ace.flags & ACE_INHERITED) || is_misplaced(policy, &ace)) &&
                     sid_is_capability(ace.sid) && !sid_list_has(heritage->sources, ace.sid);
        if (!stale)
            buffer_append(&draft->dacl, ace.bytes);
    }
    return draft->dacl.size != draft->original.dacl.size;
}

static void merge_heritage(const struct nt_heritage *heritage, bool is_directory,
                           struct nt_draft *draft)
{
    /* A protected DACL holds no inherited entries. It does not shut out the label. */
    bool as_explicit = draft->original.control & CONTROL_DACL_PROTECTED;
    struct buffer wanted = {0};
    nt_inherit(heritage->passed, is_directory, &wanted);
    struct ace ace;
    FOR_EACH_ACE (ace, buffer_span(&wanted)) {
        if (ace.type == ACE_LABEL) {
            nt_merge_label(&draft->sacl, &ace);
            continue;
        }
        if (as_explicit)
            ace.flags &= (uint8_t)~ACE_INHERITED;
        nt_merge_entry(&draft->dacl, &ace);
    }
    draft->dacl.failed |= !buffer_free(&wanted);
}

/* Leaves the draft as it is where a deny would make the entry useless. */
static void restore_user(const struct nt_heritage *heritage, bool is_directory,
                         struct nt_draft *draft)
{
    struct ace modify = {.type = ACE_ALLOW,
                         .flags = is_directory ? ACE_TO_CHILDREN : 0,
                         .mask = ACCESS_MODIFY,
                         .sid = heritage->user};
    struct buffer trial = {0};
    buffer_append(&trial, buffer_span(&draft->dacl));
    if (!trial.failed)
        nt_insert_entry(&trial, &modify);
    struct descriptor restored = draft->original;
    restored.dacl = buffer_span(&trial);
    if (nt_user_can_work(&restored, heritage))
        nt_insert_entry(&draft->dacl, &modify);
    draft->dacl.failed |= !buffer_free(&trial);
}

static void judge(const struct policy *policy, const struct nt_heritage *heritage,
                  bool is_directory, struct nt_draft *draft, struct plan *plan)
{
    struct descriptor result = drafted(draft);
    plan->finding = nt_judge(heritage, &result, plan->detail);
    if (plan->finding != DSH_REASON_USER_DENIED || !policy->restore_user || !heritage->user.size)
        return;
    restore_user(heritage, is_directory, draft);
    result = drafted(draft);
    plan->finding = nt_judge(heritage, &result, plan->detail);
}

static void grant_child(const struct policy *policy, const struct nt_heritage *heritage,
                        bool is_directory, struct nt_draft *draft, struct plan *plan)
{
    const struct descriptor *original = &draft->original;
    bool is_protected = original->control & CONTROL_DACL_PROTECTED;
    bool is_temporary =
        is_protected && is_directory && is_mkdtemp(policy, heritage->user, original->dacl);
    plan->has_grant = allows_a_principal(heritage, original->dacl);
    plan->from_mkdtemp = is_temporary;

    if (original->null_dacl) {
        plan->finding = DSH_REASON_NULL_DACL;
    } else if (is_protected && !is_temporary && !policy->grant_private) {
        if (is_directory || has_misplaced_allow(policy, original->dacl) ||
            nt_judge(heritage, original, plan->detail) != DSH_REASON_NONE)
            plan->finding = DSH_REASON_PRIVATE;
        plan_set_detail(plan, "");
        return;
    } else {
        plan->removes_stale = remove_stale_allows(policy, heritage, is_temporary, draft);
        size_t kept = draft->dacl.size;
        merge_heritage(heritage, is_directory, draft);
        if (plan->removes_stale && draft->dacl.size == kept)
            plan->need = DSH_REASON_STALE;
        judge(policy, heritage, is_directory, draft, plan);
    }

    struct descriptor result = drafted(draft);
    if (is_directory)
        nt_heritage_of_child(policy, heritage, &result, &plan->heritage);
}

/* dsh accepts only the very entry that it would write; anything else makes it rewrite the tree. */
static void add_dsh_entry(struct buffer *dacl, struct ace wanted)
{
    struct ace ace;
    FOR_EACH_ACE (ace, buffer_span(dacl)) {
        if (ace_equal(&ace, &wanted))
            return;
    }
    nt_insert_entry(dacl, &wanted);
}

/* False if the root has a label of someone's choosing, and then nothing is added. */
static bool add_companions(struct nt_draft *draft)
{
    nt_merge_label(&draft->sacl, &(struct ace){.type = ACE_LABEL,
                                               .flags = ACE_TO_CHILDREN,
                                               .mask = LABEL_NO_WRITE_UP,
                                               .sid = SID_LOW_INTEGRITY});
    struct descriptor result = drafted(draft);
    if (!nt_label_admits(&result, INTEGRITY_LOW))
        return false;
    add_dsh_entry(&draft->dacl, (struct ace){.type = ACE_DENY,
                                             .flags = ACE_TO_DIRECTORIES,
                                             .mask = ACCESS_DELETE_CHILD,
                                             .sid = SID_EVERYONE});
    return true;
}

static void grant_root(const struct policy *policy, struct nt_draft *draft, struct plan *plan)
{
    if (draft->original.null_dacl) {
        plan->finding = DSH_REASON_NULL_DACL;
        plan->no_principal = true;
        return;
    }
    remove_misplaced_from_root(policy, draft);
    size_t kept = draft->dacl.size;
    struct span named = policy->named;
    for (struct span sid; (sid = sid_at(named)).size; named = span_from(named, sid.size))
        add_dsh_entry(&draft->dacl, (struct ace){.type = ACE_ALLOW,
                                                 .flags = ACE_TO_CHILDREN,
                                                 .mask = ACCESS_DSH_GRANT,
                                                 .sid = sid});
    bool label_withheld = policy->low_integrity && !add_companions(draft);
    if (kept < draft->original.dacl.size && draft->dacl.size == kept)
        plan->need = DSH_REASON_STALE;

    struct descriptor result = drafted(draft);
    nt_heritage_of_root(policy, &result, &plan->heritage);
    if (plan->heritage.failed)
        return;
    struct nt_heritage heritage = nt_heritage_view(buffer_span(&plan->heritage));
    plan->no_principal = heritage.principals.size == 0 && !policy->read_only;
    if (plan->no_principal) {
        buffer_free(&plan->heritage);
        return;
    }
    plan->has_grant = allows_a_principal(&heritage, draft->original.dacl);
    judge(policy, &heritage, true, draft, plan);
    if (label_withheld && plan->finding == DSH_REASON_NONE)
        plan->finding = DSH_REASON_EXPLICIT_LABEL;
}

void nt_draft_grant(const struct policy *policy, struct span inherited, const struct traits *traits,
                    struct nt_draft *draft, struct plan *plan)
{
    buffer_append(&draft->sacl, draft->original.sacl);
    buffer_append(&draft->dacl, draft->original.dacl);
    if (traits->is_root) {
        grant_root(policy, draft, plan);
        return;
    }
    struct nt_heritage heritage = nt_heritage_view(inherited);
    grant_child(policy, &heritage, traits->is_directory, draft, plan);
}
