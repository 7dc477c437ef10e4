/* The library reports milestones for each root; the command, once all roots have got there. */
#pragma once

#include "dsh_reconcile.h"

enum stage {
    STAGE_STARTED,
    STAGE_READY,
    STAGE_VERIFIED, /* or waiting, or lost: nothing more is to be expected */
};

/* Starts zeroed. */
struct stages {
    struct root_stage *roots;
    size_t counts[STAGE_VERIFIED + 1];
};

/* Each returns false if memory ran out. */
bool stages_start(struct stages *stages, dsh_engine *engine);
bool stages_follow(struct stages *stages, const struct dsh_event *event, bool watching);

enum stage stages_least(const struct stages *stages);
void stages_release(struct stages *stages);
