#include "engine/acl/plan.h"

#include "engine/acl/nt_inherit.h"
#include "engine/acl/nt_plan.h"
#include "engine/acl/posix_plan.h"

#include <stdio.h>

bool plan_object(const struct policy *policy, struct span inherited, const struct object *object,
                 struct plan *plan)
{
    *plan = (struct plan){.need = policy->revoke ? DSH_REASON_STALE : DSH_REASON_MISSING,
                          .refusal = DSH_REASON_NO_PERMISSION};
    bool done = policy->model == MODEL_NT ? nt_plan(policy, inherited, object, plan)
                                          : posix_plan(policy, inherited, object, plan);
    if (policy->revoke)
        plan->has_grant = plan->parts != 0 || plan->finding == plan->refusal;
    return done && !plan->access.failed && !plan->defaults.failed && !plan->heritage.failed;
}

void plan_free(struct plan *plan)
{
    buffer_free(&plan->access);
    buffer_free(&plan->defaults);
    buffer_free(&plan->heritage);
}

void plan_visit_principals(enum acl_model model, struct span heritage,
                           void (*visit)(void *context, const char *principal), void *context)
{
    char name[SID_TEXT_SIZE];
    if (model == MODEL_NT) {
        struct ace allow;
        FOR_EACH_ACE (allow, nt_heritage_view(heritage).principals) {
            sid_format(allow.sid, name);
            visit(context, name);
        }
        return;
    }
    struct posix_entry principal;
    FOR_EACH_ENTRY (principal, posix_heritage_view(heritage).principals) {
        posix_format_key(principal.key, name, sizeof name);
        visit(context, name);
    }
}

bool plan_wants_defaults(const struct policy *policy, struct span inherited)
{
    return policy->model == MODEL_POSIX &&
           (inherited.size == 0 || policy->revoke || policy->withdrawn.size > 0 ||
            posix_heritage_view(inherited).defaults.size > 0);
}

bool plan_grants_beneath(const struct policy *policy, struct span heritage)
{
    return heritage.size > 0 &&
           (policy->withdrawn.size == 0 || posix_heritage_view(heritage).principals.size > 0);
}

void plan_withhold(struct plan *plan, enum dsh_reason finding)
{
    plan->parts = 0;
    plan->finding = finding;
}

void plan_set_detail(struct plan *plan, const char *detail)
{
    (void)snprintf(plan->detail, sizeof plan->detail, "%s", detail);
}
