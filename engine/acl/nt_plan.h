/* Plans for NT descriptors. */
#pragma once

#include "engine/acl/descriptor.h"
#include "engine/acl/plan.h"

/* A descriptor as it was read, less any loan, and its two ACE lists as they should become. */
struct nt_draft {
    struct descriptor original;
    struct buffer sacl;
    struct buffer dacl;
};

/* False if memory ran out. */
bool nt_plan(const struct policy *policy, struct span inherited, const struct object *object,
             struct plan *plan);

/* Each fills the draft's lists, which start empty. */
void nt_draft_grant(const struct policy *policy, struct span inherited, const struct traits *traits,
                    struct nt_draft *draft, struct plan *plan);
void nt_draft_revoke(const struct policy *policy, struct nt_draft *draft);
