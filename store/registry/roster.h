/* One workspace's records in a registry, and what each of them is worth just now. */
#pragma once

#include "dsh_reconcile.h"
#include "store/json_file.h"

enum {
    ROSTER_LIMIT = 256, /* records; edits stop at 64, so only a file from elsewhere has more */
};

/* The key that holds the recorded path, for each enum dsh_access. */
extern const char *const GRANT_KEYS[3];

struct record {
    json_t *json;             /* a reference of its own */
    struct dsh_member member; /* its strings are parts of `json`, or constants */
    struct buffer key;        /* of the recorded path, if there is one: see path_make_key() */
    struct buffer path_key;
};

/* What no root may reach, since a sandbox that wrote there could give itself more. */
enum guard {
    GUARD_REGISTRY,
    GUARD_STATE,
    GUARD_USUAL_STATE,
    GUARD_DSH_HOME,
    GUARD_COUNT,
};

/* Starts zeroed. */
struct roster {
    struct buffer file;    /* empty if there is no place for one */
    struct buffer primary; /* canonical, as the system spells it */
    struct buffer primary_key;
    struct buffer session_name;        /* the primary as newer plugins file it */
    struct buffer guards[GUARD_COUNT]; /* keys; empty where there is no such place */

    json_t *document;
    json_t *table;
    json_t *list; /* NULL if the workspace has no entry */
    struct record *records;
    size_t count;
};

/* In this order. Each returns 0 or an error code. The primary need not exist. */
int roster_set_primary(struct roster *roster, const char *primary);
int roster_locate(struct roster *roster, const struct dsh_registry *registry);
int roster_read(struct roster *roster,
                struct buffer *cause); /* the file, unless it has a document */

/* Forgets what was read, so that it can be read again. */
void roster_forget(struct roster *roster);
void roster_free(struct roster *roster);

/* classify.c */

/* Makes `records` anew from `list`. Returns 0 or UV_ENOMEM. */
int roster_classify(struct roster *roster);
void roster_forget_records(struct roster *roster);

/* Why the root with this key may not be registered, or NULL. */
const char *roster_guard_against(const struct roster *roster, const struct buffer *key);

/* Whether the primary's sandbox could write the registry. */
bool roster_is_exposed(const struct roster *roster);

bool roster_has_sound_id(const struct roster *roster, const struct record *record);
bool record_has_one_level(const struct record *record);

/* Whether `key` is that of the record's path, or of its recorded path. */
bool record_has_path(const struct record *record, const struct buffer *key);

bool path_is_directory(const char *path);
