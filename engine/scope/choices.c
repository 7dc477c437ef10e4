#include "engine/scope/choices.h"

bool choices_free(struct choices *choices)
{
    struct buffer *parts[] = {&choices->sids,
                              &choices->users,
                              &choices->groups,
                              &choices->capped_users,
                              &choices->as_user,
                              &choices->exclusions.names,
                              &choices->exclusions.paths};
    bool intact = true;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        intact &= buffer_free(parts[i]);
    return intact;
}
