#include "engine/report/remedies.h"

const struct remedy SYSTEM_REMEDIES[] = {
    {FINDING(SHARED_LINK, IN_NODE_MODULES),
     "To give the project its own copies, without running scripts that the sandbox can edit:",
     "pnpm --dir %j install --force --package-import-method=copy --ignore-scripts "
     "--ignore-pnpmfile"},
    {FINDING(SHARED_LINK, ALWAYS), "To give the workspace its own copy:",
     "t=$(mktemp -p %f) && cp -p -- %p \"$t\" && mv -- \"$t\" %p"},
    {FINDING(DENIED, ON_POSIX), "To lift that, before the next run:", "setfacl -n -m %d:rwx -- %p"},
    {FINDING(SETID, ALWAYS), "To drop the bit, before the next run:", "chmod ug-s -- %p"},
    {FINDING(MOUNT, ALWAYS),
     "A folder on it can be named as a root of its own. To see what it is:", "findmnt -T %p"},
    {FINDING(NO_PERMISSION, ON_POSIX | PRIVILEGED),
     "The usual cause is the immutable or append-only flag. To see:", "lsattr -d -- %p"},
    {FINDING(UNREACHABLE, ALWAYS),
     "To let it pass through that folder:", "setfacl -n -m %k:x -- %a && chmod g+x -- %a"},
    {FINDING(USER_DENIED, ON_POSIX),
     "Run the same command as the sandbox's account too, or as root:", ELEVATED_RUN},
    {FINDING(OWNED_BY_PRINCIPAL, ALWAYS),
     "To give all that it owns here the root's owner and group:",
     "sudo find %r -xdev -uid %o -execdir chown -h --reference=%r {} +"},
    {FINDING(ACL_FULL, ON_POSIX), "To see which entries could go:", "getfacl -p -- %p"},

    {EVENT(DEGRADED), "To raise the system's limit:", NULL},
    {EVENT(MOVED_OUT), "To take the grant back, set NEW_PATH to where it is now, and run:",
     "%v --revoke \"${NEW_PATH:?}\""},
    {EVENT(FIRST_GRANT),
     "For git, run as the sandbox's account:", "git config --global --add safe.directory %r"},
    {EVENT(TEMP_INSIDE),
     "To have what you start from this shell use the usual folder:", "unset TMPDIR TEMP TMP"},
    {.advice = NULL},
};
