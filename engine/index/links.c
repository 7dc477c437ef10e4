#include "engine/index/links.h"

#include <assert.h>

static struct link_group **list_for(struct links *links, enum link_state state)
{
    if (state == LINKS_UNSETTLED)
        return &links->unsettled;
    return state == LINKS_QUEUED ? &links->queued : NULL;
}

static bool is_busy(const struct link_group *group)
{
    return group->state == LINKS_QUEUED || group->state == LINKS_RUNNING;
}

void links_set_state(struct links *links, struct link_group *group, enum link_state state)
{
    struct link_group **list = list_for(links, group->state);
    if (list)
        DL_DELETE(*list, group);
    group->state = state;
    if (group->name_count == 0 && !is_busy(group)) {
        assert(links->by_id);
        HASH_DELETE(hh, links->by_id, group);
        free(group);
        return;
    }
    list = list_for(links, state);
    if (list)
        DL_APPEND(*list, group);
}

static void unsettle(struct links *links, struct link_group *group, uint64_t epoch)
{
    group->changed = true;
    if (is_busy(group))
        return;
    if (group->state == LINKS_SETTLED || epoch < group->epoch)
        group->epoch = epoch;
    links_set_state(links, group, LINKS_UNSETTLED);
}

static struct link_group *add_group(struct links *links, struct object_id id)
{
    struct link_group *group = calloc(1, sizeof *group);
    if (!group)
        return NULL;
    group->id = id;
    group->fresh = true;
    HASH_ADD(hh, links->by_id, id, sizeof id, group);
    if (HASH_WAS_ADDED(hh, group))
        return group;
    free(group);
    return NULL;
}

struct link_group *links_join(struct links *links, struct object_id id, uint32_t link_count,
                              uint64_t epoch)
{
    struct link_group *group = NULL;
    HASH_FIND(hh, links->by_id, &id, sizeof id, group);
    if (!group)
        group = add_group(links, id);
    if (!group)
        return NULL;
    group->name_count++;
    group->links = link_count;
    assert(group->name_count > 0);
    unsettle(links, group, epoch);
    return group;
}

void links_revisit(struct links *links, struct link_group *group, uint32_t link_count,
                   uint64_t epoch)
{
    group->links = link_count;
    if (links_are_complete(group) || group->unfinished)
        unsettle(links, group, epoch);
}

/* The names that remain hear nothing of it, though they may now be all that there are. */
void links_leave(struct links *links, struct link_group *group)
{
    group->name_count--;
    unsettle(links, group, group->epoch);
}
