/* Events on their way from the engine's thread to the host. */
#pragma once

#include "dsh_reconcile.h"

/* How every event is allocated: one block, strings included. */
struct letter {
    struct dsh_event event;
    struct letter *prev, *next;
    size_t size; /* of the block */
    char text[];
};

struct outbox;

/*
 * A single run's events are bounded by its tree. A watch has no end, so its outbox must be
 * `bounded`: repairs go on when the host stops reading, and events are dropped and counted.
 */
int outbox_open(bool bounded, struct outbox **outbox);
void outbox_free(struct outbox *outbox);

/*
 * These are for the engine's thread. A NULL event is one that could not be made, and counts as
 * dropped.
 */
void outbox_post(struct outbox *outbox, struct dsh_event *event);
void outbox_deliver(struct outbox *outbox);
void outbox_close(struct outbox *outbox);
uint64_t outbox_dropped(const struct outbox *outbox);

enum dsh_status outbox_take(struct outbox *outbox, int timeout_ms, struct dsh_event **event);
