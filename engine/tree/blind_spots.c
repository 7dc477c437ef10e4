#include "engine/tree/blind_spots.h"

/* A change of a folder's attributes may open it, and so what lies beneath. */
void blind_spots_take_change(struct blind_spots *blind, const struct change *change)
{
    bool is_removal = change->kind == CHANGE_DELETED || change->kind == CHANGE_MOVED_AWAY;
    blind->has_new_folder |=
        change->kind == CHANGE_OVERFLOW || (change->is_directory && !is_removal);
}

void blind_spots_count_deletion(struct blind_spots *blind, const struct directory *folder,
                                bool is_left_alone)
{
    blind->folders_deleted++;
    if (folder && (folder->heritage || folder->watch != NO_WATCH))
        return;
    if (is_left_alone)
        blind->unentered_deleted++;
    else
        blind->new_deleted++;
}

/* What has an id is met in the new folder by that, unless the place is deleted first. */
bool may_have_gone_into_new_folder(const struct blind_spots *then, const struct blind_spots *now,
                                   bool has_id)
{
    bool may_be_missed = !has_id || now->folders_deleted != then->folders_deleted;
    return then->has_new_folder &&
           (now->new_deleted != then->new_deleted ||
            (now->watches_adopted != then->watches_adopted && may_be_missed));
}
