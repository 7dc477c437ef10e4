/*
 * Tells which of a root's files were *linked in*: when the inventory first met them, they had the
 * grant already, and a name outside the root. That grant is the user's own, so it must outlast the
 * name inside. This has to be noted early, since a link and a deletion leave what a move leaves.
 *
 * A covered file with a name outside is therefore dated by when its id was last in the root
 * without one, or by 0. Only a file that was born by then is ours to seek.
 */
#pragma once

#include "store/inventory.h"

/* Takes note of a covered file, if it has several names. `candidates` starts zeroed. */
void linked_in_consider(struct buffer *candidates, uint64_t id, uint32_t links);

/* Takes note of those that had a name outside among the files of a saved record which still holds.
 */
void linked_in_carry_over(struct buffer *candidates, const struct inventory_section *saved,
                          const struct inventory_record *record);

/*
 * Makes the empty `files` a set of dated ids: the candidates that have a name outside `records`.
 * Empties `candidates`.
 */
void linked_in_select(struct buffer *candidates, const struct saved_inventory *saved,
                      struct span records, struct buffer *files);
