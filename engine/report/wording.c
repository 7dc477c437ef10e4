#include "engine/report/wording.h"

/* The circumstances in which a wording applies: all that it lists must hold. */
enum circumstance {
    ALWAYS = 0,
    ON_NT = 1,
    REVOKING = 2,
    IN_NODE_MODULES = 4,
    HAS_DETAIL = 8,
    PRIVILEGED = 16,
};

static const char ON_WINDOWS[] =
    "To make it like its neighbours, run this on Windows, in the root:";

static const struct wording GRANTED_BEFORE = {
    "This folder is left alone, but the object in it has the grant from before, so the sandbox may "
    "still write it.",
    "To take the grant back from all that is in the folder:", "%v --revoke %p", NULL};

/* The first match is used. */
static const struct {
    enum dsh_reason reason;
    unsigned when;
    struct wording wording;
} FINDINGS[] = {
    {DSH_REASON_PRIVATE,
     ALWAYS,
     {"The sandbox is not let into what its owner has made private, nor anything beneath it.",
      "To open every private object to it, keys too:", "%c --private %r", NULL}},
    {DSH_REASON_SHARED_LINK,
     IN_NODE_MODULES,
     {"The sandbox cannot edit files that are hard-linked from outside, as from a package store.",
      "To give the project its own copies, without running scripts that the sandbox can edit:",
      "pnpm --dir %j install --force --package-import-method=copy --ignore-scripts "
      "--ignore-pnpmfile",
      NULL}},
    {DSH_REASON_SHARED_LINK,
     ALWAYS,
     {"The sandbox cannot edit a file that also has a name where it is not to be granted.",
      "To give the workspace its own copy:",
      "t=$(mktemp -p %f) && cp -p -- %p \"$t\" && mv -- \"$t\" %p", NULL}},
    {DSH_REASON_DENIED,
     ON_NT,
     {"The sandbox cannot write where an entry denies it.", ON_WINDOWS, "icacls %w /reset", NULL}},
    {DSH_REASON_DENIED,
     ALWAYS,
     {"The sandbox cannot write where it is held to read-only. Nothing beneath is granted, but "
      "what was granted before stays so until it is revoked.",
      "To lift that, before the next run:", "setfacl -n -m %d:rwx -- %p", NULL}},
    {DSH_REASON_EXPLICIT_LABEL,
     ALWAYS,
     {"The sandbox cannot write what someone has labelled above its integrity level.",
      "To label it Low, run this on Windows, in the root:", "icacls %w /setintegritylevel Low",
      NULL}},
    {DSH_REASON_NULL_DACL,
     ALWAYS,
     {"There is no DACL to add the grant to: one entry would lock everyone else out.", ON_WINDOWS,
      "icacls %w /reset", NULL}},
    {DSH_REASON_SETID,
     ALWAYS,
     {"The sandbox cannot write set-id programs, nor where a grant would clear the setgid bit.",
      "To drop the bit, before the next run:", "chmod ug-s -- %p", NULL}},
    {DSH_REASON_EXCLUDED,
     HAS_DETAIL,
     {"This is excluded and left as it is, but it has the grant, so the sandbox may still write "
      "it.",
      "To take the grant back everywhere, after which a repair grants all but this:",
      "%v --revoke %r", NULL}},
    {DSH_REASON_EXCLUDED,
     ALWAYS,
     {"This is excluded, under this name or another, so it and all beneath it are left as they "
      "are.",
      "To take it in, run without the exclusions:", "%b%m %r", NULL}},
    {DSH_REASON_MOUNT,
     ALWAYS,
     {"Another volume is mounted here, and is not entered.",
      "A folder on it can be named as a root of its own. To see what it is:", "findmnt -T %p",
      NULL}},
    {DSH_REASON_OFFLINE,
     ALWAYS,
     {"This folder is a placeholder whose contents are not on this machine, and is not entered.",
      "To keep it on the disk, run this on Windows, in the root:", "attrib +p %w /s /d", NULL}},
    {DSH_REASON_MISSING,
     ALWAYS,
     {"The sandbox's grant is missing or incomplete.", "To repair it:", "%c %r", NULL}},
    {DSH_REASON_STALE,
     ALWAYS,
     {"A sandbox has rights here that the root does not give it.", "To repair it:", "%c %r", NULL}},
    {DSH_REASON_NO_PERMISSION,
     PRIVILEGED,
     {"The ACL cannot be changed, not even by root, so the sandbox's rights stay as they are.",
      "The usual cause is the immutable or append-only flag. To see:", "lsattr -d -- %p", NULL}},
    {DSH_REASON_NO_PERMISSION,
     REVOKING,
     {"The sandbox can still write here, because this account may not change the ACL.",
      "To revoke with the right to do so:", "sudo %c --revoke %r", NULL}},
    {DSH_REASON_NO_PERMISSION,
     ALWAYS,
     {"The sandbox lacks its grant, and this account may not change the ACL.",
      "To repair with the right to do so:", "sudo %c %r", NULL}},
    {DSH_REASON_UNREADABLE,
     ALWAYS,
     {"This cannot be read, so nothing is known of what the sandbox can do in it.",
      "To try with the right to read everything:", "sudo %c%m %r", NULL}},
    {DSH_REASON_UNREACHABLE,
     ALWAYS,
     {"The sandbox cannot get to the workspace through a folder above it.",
      "To let it pass through that folder:", "setfacl -n -m %k:x -- %a && chmod g+x -- %a",
      "%k cannot search %a"}},
    {DSH_REASON_USER_DENIED,
     ON_NT,
     {"The workspace's user cannot read and write this, so a sandbox that runs as them cannot "
      "either.",
      "To give the user Modify, where no entry denies it:", "%c --restore-user %r", NULL}},
    {DSH_REASON_USER_DENIED,
     ALWAYS,
     {"The workspace's user cannot edit what the sandbox made, and only its owner or root can "
      "grant that.",
      "Run the same command as the sandbox's account too, or as root:", "sudo %c %r", NULL}},
    {DSH_REASON_OWNED_BY_PRINCIPAL,
     ALWAYS,
     {"The sandbox owns this, so it can still write it.",
      "To give all that it owns here the root's owner and group:",
      "sudo find %r -xdev -uid %o -execdir chown -h --reference=%r {} +", NULL}},
    {DSH_REASON_PACKAGE_SID,
     ALWAYS,
     {"An entry for an AppContainer package shuts the sandbox out, grant or no grant.", ON_WINDOWS,
      "icacls %w /reset", NULL}},
    {DSH_REASON_ACL_FULL,
     ON_NT,
     {"The sandbox cannot be granted, because the ACL has no room for another entry.", ON_WINDOWS,
      "icacls %w /reset", NULL}},
    {DSH_REASON_ACL_FULL,
     ALWAYS,
     {"The sandbox cannot be granted, because the ACL has no room for another entry.",
      "To see which entries could go:", "getfacl -p -- %p", NULL}},
    {DSH_REASON_CONTESTED,
     ALWAYS,
     {"Something keeps changing this, so the sandbox's grant is restored less and less often.",
      "Stop that program, or leave the object to it:", "%c --watch --exclude %e %r", NULL}},
    {DSH_REASON_IO_ERROR,
     ALWAYS,
     {"The system reported an error, so this is not known to be covered.",
      "Once the cause is mended:", "%c%m %r", NULL}},
};

static const struct wording EVENTS[] = {
    [DSH_EVENT_WAITING] =
        {.message = "The root grants no sandbox anything yet. Work starts when it does."},
    [DSH_EVENT_ROOT_LOST] =
        {.message = "The root was removed or replaced, and nothing at its path is being covered."},
    [DSH_EVENT_OVERFLOW] =
        {.message =
             "Changes came faster than they could be read, so everything is being checked again."},
    [DSH_EVENT_DEGRADED] =
        {.message = "Some folders cannot be watched, and are checked every few seconds instead.",
         .advice = "To raise the system's limit:"},
    [DSH_EVENT_MOVED_OUT] =
        {.message = "This folder has left the watched tree, and the sandbox's grant went with it.",
         .advice = "To take the grant back, set NEW_PATH to where it is now, and run:",
         .remedy = "%v --revoke \"${NEW_PATH:?}\""},
    [DSH_EVENT_FIRST_GRANT] =
        {.message =
             "ACLs cannot do everything. Git run by the sandbox needs safe.directory. "
             ".git/hooks and .git/config are now writable, so the sandbox can plant commands "
             "that run as you. And chmod or setting a file's times still takes ownership.",
         .advice = "For git, run as the sandbox's account:",
         .remedy = "git config --global --add safe.directory %r"},
    [DSH_EVENT_FAILED] = {.message = "Memory ran out, so the root is not known to be covered."},
};

static unsigned circumstances_of(const struct facts *facts, const struct policy *policy)
{
    return (policy->model == MODEL_NT ? ON_NT : 0U) | (policy->revoke ? REVOKING : 0U) |
           (policy->caller.may_edit_any ? PRIVILEGED : 0U) |
           (facts->path && project_length(facts->path) >= 0 ? IN_NODE_MODULES : 0U) |
           (facts->detail && *facts->detail ? HAS_DETAIL : 0U);
}

struct wording wording_for(const struct facts *facts, const struct policy *policy)
{
    if (facts->type != DSH_EVENT_FINDING)
        return EVENTS[facts->type];
    if (facts->grant_beneath && !reason_is_gap(facts->reason))
        return GRANTED_BEFORE;
    unsigned circumstances = circumstances_of(facts, policy);
    for (size_t i = 0; i < COUNT_OF(FINDINGS); i++) {
        if (FINDINGS[i].reason == facts->reason && (FINDINGS[i].when & ~circumstances) == 0)
            return FINDINGS[i].wording;
    }
    return (struct wording){0};
}

ptrdiff_t project_length(const char *path)
{
    for (const char *name = path; (name = strstr(name, "node_modules/")); name++) {
        if (name == path || name[-1] == '/')
            return name - path;
    }
    return -1;
}
