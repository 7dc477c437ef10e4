#pragma once

#include "engine/thread.h"

/* The root that a caller means, however it is spelled. With the engine's lock held. */
enum dsh_status find_root(const struct core *core, const char *typed, struct root **root,
                          struct dsh_error *error);
