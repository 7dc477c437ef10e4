/* Takes the named principals' entries off one object, with whatever was there only for them. */
#include "engine/acl/posix_plan.h"

/* An entry without write is a deliberate denial, and stays. Returns whether any went. */
static bool remove_grants(struct span principals, struct buffer *entries)
{
    size_t size = entries->size;
    struct posix_entry principal;
    FOR_EACH_ENTRY (principal, principals) {
        if (posix_rights(buffer_span(entries), principal.key) & RIGHT_WRITE)
            posix_remove(entries, principal.key);
    }
    return entries->size < size;
}

/* Whether anyone is named, apart from a writing entry for `user`. */
static bool names_others(struct span entries, struct posix_key user)
{
    struct posix_entry entry;
    FOR_EACH_ENTRY (entry, entries) {
        if (posix_is_named(entry.key) &&
            !(posix_same_key(entry.key, user) && (entry.rights & RIGHT_WRITE)))
            return true;
    }
    return false;
}

static void shrink_mask(struct buffer *entries)
{
    unsigned in_use = posix_rights_in_use(buffer_span(entries));
    /* Linux ignores an ACL whose mask is empty: a user whom it shuts out would count as "other". */
    if (in_use != 0 || posix_rights(buffer_span(entries), posix_base(TAG_OTHER)) == 0)
        posix_set_mask(entries, in_use);
}

static void revoke_access(struct posix_draft *draft)
{
    struct buffer *entries = &draft->access;
    if (!remove_grants(draft->policy->named, entries))
        return;
    struct posix_key owner = posix_user(draft->traits->uid);
    if (names_others(buffer_span(entries), owner)) {
        shrink_mask(entries);
        return;
    }
    struct posix_key group = posix_base(TAG_OWNING_GROUP);
    posix_set(entries, group, posix_effective(buffer_span(entries), group));
    posix_remove(entries, owner);
    posix_remove(entries, posix_base(TAG_MASK));
}

static void revoke_defaults(struct posix_draft *draft, uint32_t user)
{
    struct buffer *entries = &draft->defaults;
    if (!remove_grants(draft->policy->named, entries))
        return;
    if (names_others(buffer_span(entries), posix_user(user)))
        shrink_mask(entries);
    else
        buffer_remove(entries, 0, entries->size);
}

void posix_draft_revoke(struct span inherited, struct posix_draft *draft, struct plan *plan)
{
    struct posix_heritage heritage = {.principals = draft->policy->named,
                                      .user = draft->traits->uid};
    if (!draft->traits->is_root)
        heritage = posix_heritage_view(inherited);

    revoke_access(draft);
    revoke_defaults(draft, heritage.user);
    if (posix_sandbox_owns(draft, &heritage))
        plan->finding = DSH_REASON_OWNED_BY_PRINCIPAL;
    if (draft->traits->is_directory)
        posix_heritage_encode(&heritage, &plan->heritage);
}
