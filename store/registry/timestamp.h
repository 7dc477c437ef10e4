#pragma once

#include <stdbool.h>

enum {
    TIMESTAMP_SIZE = 64,
};

/* The time, as JavaScript's toISOString() gives it. */
bool timestamp_now(char text[TIMESTAMP_SIZE]);
