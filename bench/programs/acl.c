#include "acl.h"

#include "support.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <sched.h>
#include <stdint.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/xattr.h>
#include <unistd.h>

enum {
    CALL_GETXATTRAT = SYS_openat2 + 27,
    POSIX_ROOM = 256, /* the kernel clears as much as it is offered */
};

static const char NT_DESCRIPTOR[] = "system.ntfs_acl";
static const char POSIX_ACCESS[] = "system.posix_acl_access";

static bool on_ntfs;
static bool has_getxattrat;

static const char *attribute(void)
{
    return on_ntfs ? NT_DESCRIPTOR : POSIX_ACCESS;
}

static uint32_t room(void)
{
    return on_ntfs ? sizeof((struct acl *)NULL)->bytes : POSIX_ROOM;
}

static long getxattr_at(int directory, const char *name, void *value, uint32_t size)
{
    struct {
        uint64_t value;
        uint32_t size, flags;
    } arguments = {(uintptr_t)value, size, 0};
    return syscall(CALL_GETXATTRAT, directory, name, AT_SYMLINK_NOFOLLOW, attribute(), &arguments,
                   sizeof arguments);
}

void acl_start(const char *root)
{
    on_ntfs = getxattr(root, NT_DESCRIPTOR, NULL, 0) > 0;
    has_getxattrat = getxattr_at(AT_FDCWD, root, NULL, 0) >= 0 || errno == ENODATA;
}

static size_t size_read(long result)
{
    return result < 0 && errno == ENODATA ? 0 : (size_t)must(result, attribute());
}

void acl_read(int file, struct acl *acl)
{
    acl->size = size_read(fgetxattr(file, attribute(), acl->bytes, room()));
}

void acl_enter(int directory)
{
    static _Thread_local bool has_own_directory;
    if (has_getxattrat)
        return;
    if (!has_own_directory)
        must(unshare(CLONE_FS), "unshare");
    has_own_directory = true;
    must(fchdir(directory), "fchdir");
}

void acl_read_entry(int directory, const char *name, struct acl *acl)
{
    acl->size = size_read(has_getxattrat ? getxattr_at(directory, name, acl->bytes, room())
                                         : lgetxattr(name, attribute(), acl->bytes, room()));
}

/* The agent's entry and the mask must both allow it. */
static bool posix_lets_agent_write(const struct acl *acl)
{
    int allowing = 0;
    struct posix_acl_xattr_entry entry;
    for (size_t at = sizeof(struct posix_acl_xattr_header); at < acl->size; at += sizeof entry) {
        memcpy(&entry, acl->bytes + at, sizeof entry);
        bool is_agent = le16toh(entry.e_tag) == ACL_USER && le32toh(entry.e_id) == AGENT_UID;
        if (is_agent || le16toh(entry.e_tag) == ACL_MASK)
            allowing += (le16toh(entry.e_perm) & ACL_WRITE) != 0;
    }
    return allowing == 2;
}

bool acl_lets_agent_write(const struct acl *acl)
{
    /* An entry's mask, 0x110156, and then its SID. */
    static const unsigned char NT_GRANT[] = {0x56, 1, 0x11, 0, 1, 2, 0, 0, 0, 0,
                                             0,    4, 1,    0, 0, 0, 2, 0, 0, 0};
    return on_ntfs ? memmem(acl->bytes, acl->size, NT_GRANT, sizeof NT_GRANT) != NULL
                   : posix_lets_agent_write(acl);
}

static struct posix_acl_xattr_entry entry_of(uint16_t tag, mode_t rights, uint32_t id)
{
    return (struct posix_acl_xattr_entry){htole16(tag), htole16(rights & 7), htole32(id)};
}

void acl_grant(int file, mode_t mode, uid_t owner)
{
    const uint32_t nobody = (uint32_t)ACL_UNDEFINED_ID;
    struct {
        struct posix_acl_xattr_header header;
        struct posix_acl_xattr_entry entries[6];
    } acl = {{htole32(POSIX_ACL_XATTR_VERSION)},
             {entry_of(ACL_USER_OBJ, mode >> 6, nobody), entry_of(ACL_USER, mode >> 6, owner),
              entry_of(ACL_USER, mode >> 6, AGENT_UID), entry_of(ACL_GROUP_OBJ, mode >> 3, nobody),
              entry_of(ACL_MASK, mode >> 6, nobody), entry_of(ACL_OTHER, mode, nobody)}};
    must(fsetxattr(file, POSIX_ACCESS, &acl, sizeof acl, 0), "fsetxattr");
}
