#include "engine/acl/nt_plan.h"

#include "engine/acl/nt_loan.h"

static void plan_write(const struct descriptor *actual, const struct nt_draft *draft,
                       struct plan *plan)
{
    struct span sacl = buffer_span(&draft->sacl);
    struct span dacl = buffer_span(&draft->dacl);
    plan->parts = (span_equal(dacl, actual->dacl) ? 0 : PART_ACCESS) |
                  (span_equal(sacl, actual->sacl) ? 0 : PART_LABEL);
    if (plan->parts && !descriptor_rebuild(actual, sacl, dacl, &plan->access))
        plan_withhold(plan, DSH_REASON_ACL_FULL);
}

bool nt_plan(const struct policy *policy, struct span inherited, const struct object *object,
             struct plan *plan)
{
    struct descriptor actual;
    struct nt_draft draft = {0};
    struct buffer repaid = {0};
    if (!descriptor_parse(object->access, &actual)) {
        plan_withhold(plan, DSH_REASON_UNREADABLE);
        plan_set_detail(plan, "malformed security descriptor");
    } else {
        sid_format(actual.owner, plan->owner);
        draft.original = nt_loan_is_marked(&actual) ? nt_loan_repay(&actual, &repaid) : actual;
        if (policy->revoke)
            nt_draft_revoke(policy, &draft);
        else
            nt_draft_grant(policy, inherited, &object->traits, &draft, plan);
        plan_write(&actual, &draft, plan);
    }

    /* A revoke goes everywhere, and needs nothing from above. */
    if (policy->revoke && object->traits.is_directory)
        buffer_append_text(&plan->heritage, "revoke");
    bool intact = buffer_free(&repaid);
    intact &= buffer_free(&draft.sacl);
    return buffer_free(&draft.dacl) && intact;
}
