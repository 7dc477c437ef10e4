#include "engine/acl/nt_merge.h"

/* Which objects an ACE reaches, as bits. */
enum reach {
    REACH_SELF = 1,
    REACH_FILES = 2,
    REACH_DIRECTORIES = 4,
    REACH_DEEPER_FILES = 8,
    REACH_DEEPER_DIRECTORIES = 16,
    REACH_END = 32,
};

static unsigned reach_of(const struct ace *ace)
{
    unsigned children = (ace->flags & ACE_TO_FILES ? REACH_FILES : 0) |
                        (ace->flags & ACE_TO_DIRECTORIES ? REACH_DIRECTORIES : 0);
    unsigned deeper = ace->flags & ACE_NO_PROPAGATE ? 0 : children << 2;
    return (ace->flags & ACE_INHERIT_ONLY ? 0 : REACH_SELF) | children | deeper;
}

static size_t offset_in(struct span list, const struct ace *ace)
{
    return (size_t)(ace->bytes.data - list.data);
}

/* The rights that entries like `wanted` already give, or take, at one reach. */
static uint32_t rights_present(struct span list, const struct ace *wanted, unsigned reach)
{
    bool must_be_explicit = !(wanted->flags & ACE_INHERITED);
    bool must_lead = wanted->type == ACE_DENY && !ace_is_delete_child_deny(wanted);
    uint32_t rights = 0;
    struct ace ace;
    FOR_EACH_ACE (ace, list) {
        bool inherited = ace.flags & ACE_INHERITED;
        if (!span_equal(ace.sid, wanted->sid) || !(reach_of(&ace) & reach))
            continue;
        if (must_lead && ace.type == ACE_ALLOW && inherited)
            break;
        if (ace.type == wanted->type && !(must_be_explicit && inherited))
            rights |= ace_rights(&ace);
    }
    return rights;
}

static bool is_present(struct span list, const struct ace *wanted)
{
    for (unsigned reach = REACH_SELF; reach < REACH_END; reach <<= 1) {
        if ((reach_of(wanted) & reach) &&
            (ace_rights(wanted) & ~rights_present(list, wanted, reach)))
            return false;
    }
    return true;
}

/*
 * Ahead of the allows of its own kind, explicit or inherited, and of all that is inherited after.
 */
static size_t place_for_deny(struct span dacl, const struct ace *deny)
{
    struct ace ace;
    FOR_EACH_ACE (ace, dacl) {
        bool inherited = ace.flags & ACE_INHERITED;
        bool follows = deny->flags & ACE_INHERITED ? inherited && ace_allows(&ace)
                                                   : inherited || ace_allows(&ace);
        if (follows)
            return offset_in(dacl, &ace);
    }
    return dacl.size;
}

/*
 * After the explicit entries, and behind every deny that it could outrank. An explicit allow does
 * go ahead of other SIDs' inherited denies, as Windows would put it. Capability allows keep the
 * order in which they are added.
 */
static size_t place_for_allow(struct span dacl, const struct ace *allow)
{
    size_t place = 0;
    struct ace ace;
    FOR_EACH_ACE (ace, dacl) {
        bool same_sid = span_equal(ace.sid, allow->sid);
        bool leads = allow->flags & ACE_INHERITED ? ace_denies(&ace) || sid_is_capability(ace.sid)
                                                  : ace_denies(&ace) && same_sid;
        if (leads || !(ace.flags & ACE_INHERITED))
            place = offset_in(dacl, &ace) + ace.bytes.size;
    }
    return place;
}

void nt_insert_entry(struct buffer *dacl, const struct ace *ace)
{
    struct span list = buffer_span(dacl);
    ace_insert(dacl, ace->type == ACE_DENY ? place_for_deny(list, ace) : place_for_allow(list, ace),
               ace);
}

void nt_merge_entry(struct buffer *dacl, const struct ace *wanted)
{
    if (!is_present(buffer_span(dacl), wanted))
        nt_insert_entry(dacl, wanted);
}

static bool find_label(struct span sacl, uint8_t inherited, struct ace *label)
{
    struct ace ace;
    FOR_EACH_ACE (ace, sacl) {
        if (ace.type == ACE_LABEL && (ace.flags & ACE_INHERITED) == inherited) {
            *label = ace;
            return true;
        }
    }
    return false;
}

void nt_merge_label(struct buffer *sacl, const struct ace *wanted)
{
    struct ace label;
    if (find_label(buffer_span(sacl), 0, &label))
        return;
    while (find_label(buffer_span(sacl), ACE_INHERITED, &label)) {
        if (is_present(label.bytes, wanted))
            return;
        buffer_remove(sacl, offset_in(buffer_span(sacl), &label), label.bytes.size);
    }
    ace_append(sacl, wanted);
}
