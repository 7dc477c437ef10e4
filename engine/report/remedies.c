/* The remedies that are the same on every system. */
#include "engine/report/remedies.h"

#define NT_TOOL (ON_NT | NAME_FOR_WIN32)

static const struct remedy REVOKE_BENEATH = {
    FINDING(NONE, GRANTED_BENEATH),
    "To take the grant back from all that is in the folder:", "%v --revoke %p"};

/*
 * icacls refuses S-1-4 SIDs, so it can drop a capability's deny only along with all else; on the
 * root, that would take the grant too. /L keeps it from following a link that took the object's
 * place.
 */
static const struct remedy REMEDIES[] = {
    {FINDING(PRIVATE, ALWAYS), "To open every private object to it, keys too:", "%c --private %R"},
    {FINDING(DENIED, NT_TOOL | AT_ROOT), "To see the entry%t:", "& icacls %w /L"},
    {FINDING(DENIED, NT_TOOL),
     "To drop every entry that it does not inherit, a deny of its own among them%t:",
     "& icacls %w /reset /L"},
    {FINDING(EXPLICIT_LABEL, NT_TOOL),
     "To label it Low, at which level a program then runs anywhere%t:",
     "& icacls %w /setintegritylevel Low /L"},
    {FINDING(NULL_DACL, NT_TOOL),
     "To give it the entries of the folder that it is in%t:", "& icacls %w /reset /L"},
    {FINDING(EXCLUDED, HAS_DETAIL),
     "To take the grant back everywhere, after which a repair grants all but this:",
     "%v --revoke %r"},
    {FINDING(EXCLUDED, ALWAYS),
     "To take it in, forget any saved exclusions with saved --clear, and run:", "%b%m %R"},
    {FINDING(OFFLINE, NT_TOOL), "To keep it on the disk%t:", "& attrib +p -u %w"},

    {FINDING(MISSING, ALWAYS), "To repair it:", "%c %R"},
    {FINDING(STALE, ALWAYS), "To repair it:", "%c%m %R"},
    {FINDING(NO_PERMISSION, PRIVILEGED),
     "Security software, or a read-only volume, can be the cause. Once that is mended:", "%c%m %R"},
    {FINDING(NO_PERMISSION, REVOKING), "To revoke with the right to do so%s:", ELEVATED_RUN},
    {FINDING(NO_PERMISSION, ALWAYS), "To repair with the right to do so%s:", ELEVATED_RUN},
    {FINDING(UNREADABLE, PRIVILEGED), "Once the cause is mended:", "%c%m %R"},
    {FINDING(UNREADABLE, ALWAYS), "To try with the right to read everything%s:", ELEVATED_RUN},
    {FINDING(USER_DENIED, NT_TOOL | RESTORING_USER),
     "An entry denies the user, and is not overridden. To see it%t:", "& icacls %w /L"},
    {FINDING(USER_DENIED, ON_NT | PRIVILEGED),
     "To give the user Modify, where no entry denies it:", "%c --restore-user %R"},
    {FINDING(USER_DENIED, ON_NT | OWNED_BY_ANOTHER),
     "To give the user Modify, where no entry denies it%s:", ELEVATED_RUN},
    {FINDING(USER_DENIED, ON_NT),
     "To give the user Modify, where no entry denies it:", "%c --restore-user %R"},
    {FINDING(PACKAGE_SID, NT_TOOL),
     "To remove that entry, unless it is inherited%t:", "& icacls %w /remove:g '*%d' /L"},
    {FINDING(ACL_FULL, NT_TOOL), "To see which entries could go%t:", "& icacls %w /L"},
    {FINDING(CONTESTED, ALWAYS),
     "Stop that program, or leave the object to it:", "%c --watch --exclude %e %R"},
    {FINDING(IO_ERROR, ALWAYS), "Once the cause is mended:", "%c%m %R"},

    {EVENT(FORMER_GRANT),
     "Once no process runs with it, and no other workspace uses it:", "%P --revoke --sid %d %r"},

    {FINDING(NONE, ALWAYS),
     "Windows' own tools would misread this path. Rename the object, then run:", "%c%m %R"},
    {.advice = NULL},
};

static const struct remedy *find(const struct remedy *row, const struct facts *facts,
                                 unsigned circumstances)
{
    while (row->advice && !occasion_matches(row->occasion, facts, circumstances))
        row++;
    return row;
}

struct remedy remedy_for(const struct facts *facts, unsigned circumstances)
{
    if (occasion_matches(REVOKE_BENEATH.occasion, facts, circumstances))
        return REVOKE_BENEATH;
    const struct remedy *own = find(SYSTEM_REMEDIES, facts, circumstances);
    return own->advice ? *own : *find(REMEDIES, facts, circumstances);
}
