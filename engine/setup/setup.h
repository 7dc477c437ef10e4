/* From a caller's options to roots that are open and known to be usable. Nothing is written. */
#pragma once

#include "engine/root/root.h"

struct setup {
    const struct dsh_options *options;
    const struct backend *backend;
    struct outbox *outbox;
    struct worker *worker;
    const char *state; /* the state directory, or "" */
    struct dsh_error *error;
};

static inline bool list_is_empty(const char *const *list)
{
    return !list || !*list;
}

/* The caller frees whatever is in `*roots`, on failure too. */
enum dsh_status setup_roots(const struct setup *setup, struct root **roots);

/* policy.c */
enum dsh_status setup_check_options(const struct setup *setup);
enum dsh_status setup_check_models(const struct setup *setup, const struct root *roots);
enum dsh_status setup_policy(const struct setup *setup, struct root *root);

/* exclusions.c */
enum dsh_status setup_exclusions(const struct setup *setup, struct root *roots);

/* state.c */
enum dsh_status setup_find_state(const struct dsh_options *options, struct buffer *state,
                                 struct dsh_error *error);
enum dsh_status setup_state(const struct setup *setup, struct root *root);
