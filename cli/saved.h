/* dsh-reconcile saved: shows or clears what --save has kept. */
#pragma once

#include "cli/options.h"

enum {
    SAVED_OPTION_COUNT = 12,
};

/* It has a list, one value, or neither. */
struct saved_option {
    const char *option;
    const char *key; /* in JSON */
    const char *const *values;
    const char *value;
    bool is_set;
};

void saved_options_of(const struct dsh_options *saved,
                      struct saved_option options[SAVED_OPTION_COUNT]);

enum exit_code run_saved(const struct command *command);
