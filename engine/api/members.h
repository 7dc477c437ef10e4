/* The lists of members that are handed out. */
#pragma once

#include "dsh_reconcile.h"

/* For dsh_members_free(). `members` may be NULL. Returns NULL if memory ran out. */
struct dsh_member **members_copy(struct dsh_member *const *members);
