/* The NT access check (MS-DTYP 2.5.3), and whether it lets both the sandbox and the user work. */
#pragma once

#include "engine/acl/nt_inherit.h"

/* Whether a token with these SID lists gets all of `desired`. Conditional ACEs do not count. */
bool nt_access_check(const struct descriptor *descriptor, const struct span *sids, size_t count,
                     uint32_t desired);

/* The same for a user, as a member of `groups` and of those that every user is in. */
bool nt_user_may(const struct descriptor *descriptor, struct span user, struct span groups,
                 uint32_t desired);
bool nt_user_can_work(const struct descriptor *descriptor, const struct nt_heritage *heritage);

/* Whether a named SID may add entries to the directory that has this descriptor. */
bool nt_named_can_rename_in(const struct policy *policy, struct span directory);

/* Whether the label lets a token of this integrity level write. */
bool nt_label_admits(const struct descriptor *descriptor, uint32_t level);

/* Why the object is not covered, if it is not. `detail` gets the SID concerned. */
enum dsh_reason nt_judge(const struct nt_heritage *heritage, const struct descriptor *descriptor,
                         char detail[SID_TEXT_SIZE]);
