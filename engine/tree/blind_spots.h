/*
 * What can hide a move within the root from inotify. It reports a move into a folder that has no
 * watch as it does a move out, so an object that is not found may have been deleted in there. A
 * departure keeps a copy of these counts from when it went, and compares it with the root's.
 */
#pragma once

#include "engine/tree/index.h"

/* Starts zeroed. */
struct blind_spots {
    uint32_t watches_adopted;
    uint32_t folders_deleted;
    uint32_t new_deleted;       /* among those: the ones that had yet to get a watch */
    uint32_t unentered_deleted; /* and the ones that were never to get one */
    bool has_new_folder;        /* some folder may have yet to get its watch */
};

/* Takes note of any change. `has_new_folder` stays set until its owner sees no work left. */
void blind_spots_take_change(struct blind_spots *blind, const struct change *change);

/* `folder` is the deleted one's record, or NULL. `is_left_alone`: it was never to be entered. */
void blind_spots_count_deletion(struct blind_spots *blind, const struct directory *folder,
                                bool is_left_alone);

/* For an object that went at `then`, once the work that was pending then is done. */
bool may_have_gone_into_new_folder(const struct blind_spots *then, const struct blind_spots *now,
                                   bool has_id);

/* For the same at any later time: a folder that is never watched has been deleted since. */
static inline bool may_have_gone_with_folder(const struct blind_spots *then,
                                             const struct blind_spots *now)
{
    return now->unentered_deleted != then->unentered_deleted;
}
