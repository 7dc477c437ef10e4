/* The kernel's permission check, for directories above the root, which we read but never write. */
#pragma once

#include "engine/acl/posix_plan.h"

/* Whether `principal` may search the directory. A group stands for a member with no other rights.
 */
bool posix_can_search(const struct policy *policy, struct posix_key principal,
                      const struct object *directory);
