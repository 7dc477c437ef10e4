/* Lists the ids of all that lies in a tree, private folders included. It reads no ACL. */
#pragma once

#include "store/volume/volume.h"

#include <stdatomic.h>

/*
 * Appends the low half of an id to the array for each name beneath the volume's root. What cannot
 * be listed, for whatever cause, is left out.
 */
void list_ids_beneath(struct volume *volume, const atomic_bool *cancelled, struct buffer *ids);
