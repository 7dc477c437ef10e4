/* The edits of a roster, in memory, with the plugin's refusals. */
#pragma once

#include "store/registry/roster.h"

/* Starts zeroed. The strings last as long as the roster. */
struct outcome {
    const char *code;   /* of a refusal; NULL if there is none */
    const char *reason; /* a clause about the root */
    const char *other;  /* NULL, or a path that ends that clause */
    size_t place;       /* of the root's record; for a removal, where it still is */
    bool changed;
};

/* Each returns 0, after a refusal too, or an error code. */

/*
 * Leaves `records` classified anew; but after a removal as they were, so that the root can still be
 * shown.
 */
int roster_edit(struct roster *roster, const struct dsh_edit *edit, struct outcome *outcome);

/* add.c */
int roster_add(struct roster *roster, const struct dsh_edit *edit, struct outcome *outcome);

/* For both files. */
int refuse_edit(struct outcome *outcome, const char *code, const char *reason);
int record_set_access(json_t *json, enum dsh_access from, enum dsh_access to);

/* alias.c. `*alias` gets a new string, or NULL for none. */
int alias_parse(const char *typed, json_t **alias, struct outcome *outcome);
struct span trim_blanks(const char *text);
