#include "engine/acl/nt_access.h"

enum {

    OWNER_IMPLICIT_RIGHTS = ACCESS_READ_CONTROL | ACCESS_WRITE_DAC,
};

static bool token_has(const struct span *sids, size_t count, struct span sid)
{
    for (size_t i = 0; i < count; i++) {
        if (sid_list_has(sids[i], sid))
            return true;
    }
    return false;
}

static bool names_owner_rights(struct span dacl)
{
    struct ace ace;
    FOR_EACH_ACE (ace, dacl) {
        if (!(ace.flags & ACE_INHERIT_ONLY) && span_equal(ace.sid, SID_OWNER_RIGHTS))
            return true;
    }
    return false;
}

bool nt_access_check(const struct descriptor *descriptor, const struct span *sids, size_t count,
                     uint32_t desired)
{
    if (descriptor->null_dacl)
        return true;
    bool is_owner = token_has(sids, count, descriptor->owner);
    if (is_owner && !names_owner_rights(descriptor->dacl))
        desired &= ~(uint32_t)OWNER_IMPLICIT_RIGHTS;

    struct ace ace;
    FOR_EACH_ACE (ace, descriptor->dacl) {
        bool concerns_token =
            token_has(sids, count, ace.sid) || (is_owner && span_equal(ace.sid, SID_OWNER_RIGHTS));
        if (!concerns_token || (ace.flags & ACE_INHERIT_ONLY))
            continue;
        if (ace.type == ACE_ALLOW)
            desired &= ~ace_rights(&ace);
        else if (ace.type == ACE_DENY && (ace_rights(&ace) & desired))
            return false;
    }
    return desired == 0;
}

bool nt_user_may(const struct descriptor *descriptor, struct span user, struct span groups,
                 uint32_t desired)
{
    const struct span token[] = {user, groups, SID_EVERYONE, SID_AUTHENTICATED_USERS, SID_USERS};
    return nt_access_check(descriptor, token, COUNT_OF(token), desired);
}

bool nt_user_can_work(const struct descriptor *descriptor, const struct nt_heritage *heritage)
{
    return nt_user_may(descriptor, heritage->user, heritage->groups, ACCESS_READ_WRITE);
}

bool nt_named_can_rename_in(const struct policy *policy, struct span directory)
{
    struct descriptor descriptor;
    struct span named = descriptor_parse(directory, &descriptor) ? policy->named : (struct span){0};
    for (struct span sid; (sid = sid_at(named)).size; named = span_from(named, sid.size)) {
        if (nt_access_check(&descriptor, &sid, 1, ACCESS_ADD_SUBDIRECTORY))
            return true;
    }
    return false;
}

bool nt_label_admits(const struct descriptor *descriptor, uint32_t level)
{
    struct ace ace;
    FOR_EACH_ACE (ace, descriptor->sacl) {
        if (ace.type == ACE_LABEL && !(ace.flags & ACE_INHERIT_ONLY))
            return sid_integrity_level(ace.sid) <= level || !(ace.mask & LABEL_NO_WRITE_UP);
    }
    return level >= INTEGRITY_MEDIUM;
}

/* The first principal that fails the restricted check, alone or with Everyone beside it. */
static struct span refused_principal(const struct nt_heritage *heritage,
                                     const struct descriptor *descriptor, bool with_everyone)
{
    struct ace allow;
    FOR_EACH_ACE (allow, heritage->principals) {
        const struct span token[] = {allow.sid, SID_EVERYONE};
        uint32_t desired = ace_rights(&allow) & ACCESS_WRITE_OR_DELETE;
        if (!nt_access_check(descriptor, token, with_everyone ? 2 : 1, desired))
            return allow.sid;
    }
    return (struct span){0};
}

static struct span allowed_package(struct span dacl)
{
    struct ace ace;
    FOR_EACH_ACE (ace, dacl) {
        if (ace.type == ACE_ALLOW && !(ace.flags & ACE_INHERIT_ONLY) && sid_is_package(ace.sid))
            return ace.sid;
    }
    return (struct span){0};
}

static enum dsh_reason blame(enum dsh_reason reason, struct span sid, char detail[SID_TEXT_SIZE])
{
    sid_format(sid, detail);
    return reason;
}

enum dsh_reason nt_judge(const struct nt_heritage *heritage, const struct descriptor *descriptor,
                         char detail[SID_TEXT_SIZE])
{
    if (heritage->principals.size == 0) /* a read-only root */
        return DSH_REASON_NONE;
    struct span refused = refused_principal(heritage, descriptor, true);
    /* A deny for Everyone was not aimed at the sandbox, so the user's loss is told first. */
    bool aimed_at_sandbox = refused.size && refused_principal(heritage, descriptor, false).size;
    if (!aimed_at_sandbox && !nt_user_can_work(descriptor, heritage))
        return blame(DSH_REASON_USER_DENIED, heritage->user, detail);
    if (refused.size)
        return blame(DSH_REASON_DENIED, refused, detail);

    struct span package = allowed_package(descriptor->dacl);
    if (package.size)
        return blame(DSH_REASON_PACKAGE_SID, package, detail);
    return nt_label_admits(descriptor, heritage->level) ? DSH_REASON_NONE
                                                        : DSH_REASON_EXPLICIT_LABEL;
}
