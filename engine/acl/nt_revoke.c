/* Takes the named SIDs' allows off one object, and dsh's companions with the last capability. */
#include "engine/acl/nt_plan.h"

static bool is_revoked(const struct policy *policy, const struct ace *ace)
{
    return ace->type == ACE_ALLOW && sid_list_has(policy->named, ace->sid);
}

struct loss {
    bool last_capability;
    bool explicit_entry; /* the object was a root, or protected, so its companions are explicit */
};

static struct loss measure_loss(const struct policy *policy, struct span dacl)
{
    struct loss loss = {0};
    struct ace ace;
    FOR_EACH_ACE (ace, dacl) {
        if (is_revoked(policy, &ace)) {
            loss.last_capability = true;
            loss.explicit_entry |= !(ace.flags & ACE_INHERITED);
        } else if (ace.type == ACE_ALLOW && sid_is_capability(ace.sid)) {
            return (struct loss){0};
        }
    }
    return loss;
}

static bool companion_goes(struct loss loss, const struct ace *ace, uint8_t flags_of_dsh)
{
    return loss.last_capability &&
           ((ace->flags & ACE_INHERITED) || (loss.explicit_entry && ace->flags == flags_of_dsh));
}

void nt_draft_revoke(const struct policy *policy, struct nt_draft *draft)
{
    struct loss loss = measure_loss(policy, draft->original.dacl);
    struct ace ace;
    FOR_EACH_ACE (ace, draft->original.dacl) {
        if (!is_revoked(policy, &ace) &&
            !(ace_is_delete_child_deny(&ace) && companion_goes(loss, &ace, ACE_TO_DIRECTORIES)))
            buffer_append(&draft->dacl, ace.bytes);
    }
    /* Without this bit, a label that was inherited is not flagged so. */
    loss.explicit_entry |= !(draft->original.control & CONTROL_SACL_AUTO_INHERITED);
    FOR_EACH_ACE (ace, draft->original.sacl) {
        if (!(ace_is_low_label(&ace) && companion_goes(loss, &ace, ACE_TO_CHILDREN)))
            buffer_append(&draft->sacl, ace.bytes);
    }
}
