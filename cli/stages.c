#include "cli/stages.h"

#include <stdlib.h>
#include <string.h>

struct root_stage {
    struct root_stage *next;
    enum stage stage;
    char root[];
};

static bool set_stage(struct stages *stages, const char *root, enum stage stage)
{
    struct root_stage **place = &stages->roots;
    while (*place && strcmp((*place)->root, root) != 0)
        place = &(*place)->next;
    if (*place)
        stages->counts[(*place)->stage]--;
    else if ((*place = calloc(1, sizeof **place + strlen(root) + 1)))
        memcpy((*place)->root, root, strlen(root) + 1);
    else
        return false;
    (*place)->stage = stage;
    stages->counts[stage]++;
    return true;
}

bool stages_start(struct stages *stages, dsh_engine *engine)
{
    const char *root = NULL;
    for (size_t i = 0; (root = dsh_root(engine, i)); i++) {
        if (!set_stage(stages, root, STAGE_STARTED))
            return false;
    }
    return true;
}

static bool is_at(const struct stages *stages, const char *root, enum stage stage)
{
    const struct root_stage *found = stages->roots;
    while (found && strcmp(found->root, root) != 0)
        found = found->next;
    return found && found->stage == stage;
}

bool stages_follow(struct stages *stages, const struct dsh_event *event, bool watching)
{
    switch (event->type) {
    case DSH_EVENT_ROOT_ADDED:
        return set_stage(stages, event->root, STAGE_STARTED);
    case DSH_EVENT_READY:
        return set_stage(stages, event->root, STAGE_READY);
    case DSH_EVENT_OVERFLOW:
        return !is_at(stages, event->root, STAGE_VERIFIED) ||
               set_stage(stages, event->root, STAGE_READY);
    case DSH_EVENT_FAILED:
        return watching || set_stage(stages, event->root, STAGE_VERIFIED);
    case DSH_EVENT_VERIFIED:
    case DSH_EVENT_WAITING:
    case DSH_EVENT_ROOT_LOST:
    case DSH_EVENT_ROOT_REMOVED:
        return set_stage(stages, event->root, STAGE_VERIFIED);
    default:
        return true;
    }
}

enum stage stages_least(const struct stages *stages)
{
    enum stage least = STAGE_STARTED;
    while (least < STAGE_VERIFIED && stages->counts[least] == 0)
        least++;
    return least;
}

void stages_release(struct stages *stages)
{
    while (stages->roots) {
        struct root_stage *root = stages->roots;
        stages->roots = root->next;
        free(root);
    }
}
