#include "engine/root/root.h"

void departure_add(struct root *root, const struct directory *directory)
{
    struct departure *departure = NULL;
    HASH_FIND(hh, root->departures, &directory->id, sizeof directory->id, departure);
    if (departure)
        return;
    struct buffer path = {0};
    index_path(directory, "", &path);
    departure = path.failed ? NULL : calloc(1, sizeof *departure + path.size + 1);
    if (departure) {
        departure->id = directory->id;
        departure->epoch = root->queue.barriers.epoch;
        memcpy(departure->path, buffer_text(&path), path.size);
        HASH_ADD(hh, root->departures, id, sizeof departure->id, departure);
    }
    if (!departure || !HASH_WAS_ADDED(hh, departure)) {
        free(departure);
        root->out_of_memory = true;
    }
    buffer_free(&path);
}

void departure_cancel(struct root *root, struct object_id id)
{
    struct departure *departure = NULL;
    HASH_FIND(hh, root->departures, &id, sizeof id, departure);
    if (departure) {
        HASH_DELETE(hh, root->departures, departure);
        free(departure);
    }
}

void departures_announce(struct root *root, uint64_t epoch)
{
    while (root->departures && root->departures->epoch <= epoch) {
        struct departure *departure = root->departures;
        reporter_post(&root->reporter,
                      &(struct facts){.type = DSH_EVENT_MOVED_OUT, .path = departure->path});
        HASH_DELETE(hh, root->departures, departure);
        free(departure);
    }
}
