/*
 * What Windows shows of a stored descriptor, and what it stores after a write, for each information
 * class. This shares no code with the product.
 */
#pragma once

#include <stdbool.h>
#include <windows.h>

enum {
    MAX_DESCRIPTOR = 65536,
};

enum part {
    OWNER,
    GROUP,
    SACL,
    DACL,
    PART_COUNT
};

/* A descriptor, taken apart. It points into the bytes that it came from. */
struct parts {
    WORD control;
    const BYTE *bytes[PART_COUNT]; /* NULL where there is none */
    DWORD offsets[PART_COUNT];     /* only so that the parts keep their order */
};

/* False unless the descriptor is valid and self-relative. */
bool parts_split(const void *descriptor, struct parts *parts);

/* Returns the size, and writes nothing if that is more than `room`. */
DWORD parts_join(const struct parts *parts, BYTE *descriptor, DWORD room);

/* Each may make a new SACL in `spare`, which has room for two ACLs. */
void parts_select(struct parts *stored, SECURITY_INFORMATION classes, ACL *spare);
void parts_replace(struct parts *stored, SECURITY_INFORMATION classes, const struct parts *given,
                   ACL *spare);
