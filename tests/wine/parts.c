#include "tests/wine/parts.h"

#include <string.h>

enum {
    DACL_BITS = SE_DACL_PRESENT | SE_DACL_DEFAULTED | SE_DACL_AUTO_INHERITED | SE_DACL_PROTECTED,
    SACL_BITS = SE_SACL_PRESENT | SE_SACL_DEFAULTED | SE_SACL_AUTO_INHERITED | SE_SACL_PROTECTED,
};

bool parts_split(const void *descriptor, struct parts *parts)
{
    const SECURITY_DESCRIPTOR_RELATIVE *header = descriptor;
    if (!(header->Control & SE_SELF_RELATIVE) || !IsValidSecurityDescriptor((void *)descriptor))
        return false;
    *parts = (struct parts){
        .control = header->Control,
        .offsets = {header->Owner, header->Group,
                    header->Control & SE_SACL_PRESENT ? header->Sacl : 0,
                    header->Control & SE_DACL_PRESENT ? header->Dacl : 0},
    };
    for (enum part part = OWNER; part < PART_COUNT; part++) {
        if (parts->offsets[part])
            parts->bytes[part] = (const BYTE *)descriptor + parts->offsets[part];
    }
    return true;
}

static DWORD size_of(const struct parts *parts, enum part part)
{
    const void *bytes = parts->bytes[part];
    if (!bytes)
        return 0;
    return part == OWNER || part == GROUP ? GetLengthSid((PSID)bytes)
                                          : ((const ACL *)bytes)->AclSize;
}

static DWORD place_of(const struct parts *parts, enum part part)
{
    DWORD place = sizeof(SECURITY_DESCRIPTOR_RELATIVE);
    for (enum part other = OWNER; other < PART_COUNT; other++) {
        if (parts->offsets[other] < parts->offsets[part] ||
            (parts->offsets[other] == parts->offsets[part] && other < part))
            place += size_of(parts, other);
    }
    return parts->bytes[part] ? place : 0;
}

DWORD parts_join(const struct parts *parts, BYTE *descriptor, DWORD room)
{
    SECURITY_DESCRIPTOR_RELATIVE header = {
        .Revision = SECURITY_DESCRIPTOR_REVISION,
        .Control = parts->control,
        .Owner = place_of(parts, OWNER),
        .Group = place_of(parts, GROUP),
        .Sacl = place_of(parts, SACL),
        .Dacl = place_of(parts, DACL),
    };
    DWORD size = sizeof header;
    for (enum part part = OWNER; part < PART_COUNT; part++)
        size += size_of(parts, part);
    if (size > room)
        return size;
    memcpy(descriptor, &header, sizeof header);
    for (enum part part = OWNER; part < PART_COUNT; part++) {
        if (parts->bytes[part])
            memcpy(descriptor + place_of(parts, part), parts->bytes[part], size_of(parts, part));
    }
    return size;
}

static void start_like(ACL *sacl, const BYTE *model)
{
    *sacl = (ACL){.AclRevision = model ? *model : ACL_REVISION, .AclSize = sizeof *sacl};
}

/* Appends either the labels of `source`, or all its other entries. */
static void append(ACL *sacl, const BYTE *source, bool labels)
{
    void *entry = NULL;
    for (DWORD i = 0; source && GetAce((ACL *)source, i, &entry); i++) {
        const ACE_HEADER *header = entry;
        if ((header->AceType == SYSTEM_MANDATORY_LABEL_ACE_TYPE) == labels) {
            memcpy((BYTE *)sacl + sacl->AclSize, entry, header->AceSize);
            sacl->AclSize = (WORD)(sacl->AclSize + header->AceSize);
            sacl->AceCount++;
        }
    }
}

static void put(struct parts *parts, enum part part, const void *bytes, int bits, int values)
{
    parts->bytes[part] = bytes;
    parts->control = (WORD)((parts->control & ~bits) | (values & bits));
}

void parts_select(struct parts *stored, SECURITY_INFORMATION classes, ACL *spare)
{
    if (!(classes & OWNER_SECURITY_INFORMATION))
        put(stored, OWNER, NULL, SE_OWNER_DEFAULTED, 0);
    if (!(classes & GROUP_SECURITY_INFORMATION))
        put(stored, GROUP, NULL, SE_GROUP_DEFAULTED, 0);
    if (!(classes & DACL_SECURITY_INFORMATION))
        put(stored, DACL, NULL, DACL_BITS, 0);
    if (!(classes & LABEL_SECURITY_INFORMATION))
        put(stored, SACL, NULL, SACL_BITS, 0);
    if (stored->bytes[SACL]) {
        start_like(spare, stored->bytes[SACL]);
        append(spare, stored->bytes[SACL], true);
        stored->bytes[SACL] = (const BYTE *)spare;
    }
}

/* An auto-inherited bit is stored only if its request bit comes with it. */
static int as_stored(int control)
{
    if (!(control & SE_DACL_AUTO_INHERIT_REQ))
        control &= ~SE_DACL_AUTO_INHERITED;
    if (!(control & SE_SACL_AUTO_INHERIT_REQ))
        control &= ~SE_SACL_AUTO_INHERITED;
    return control;
}

void parts_replace(struct parts *stored, SECURITY_INFORMATION classes, const struct parts *given,
                   ACL *spare)
{
    int control = as_stored(given->control);
    if (classes & DACL_SECURITY_INFORMATION)
        put(stored, DACL, given->bytes[DACL], DACL_BITS, control | SE_DACL_PRESENT);
    if (classes & LABEL_SECURITY_INFORMATION) {
        start_like(spare, stored->bytes[SACL] ? stored->bytes[SACL] : given->bytes[SACL]);
        append(spare, stored->bytes[SACL], false);
        append(spare, given->bytes[SACL], true);
        /* Windows may well keep an empty SACL, which means the same as none. */
        if (spare->AceCount > 0)
            put(stored, SACL, spare, SACL_BITS, control | SE_SACL_PRESENT);
        else
            put(stored, SACL, NULL, SACL_BITS, control & ~SE_SACL_PRESENT);
    }
}
