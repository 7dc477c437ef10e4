/* The steps that listing a registry and editing it share. */
#pragma once

#include "store/registry/roster.h"

enum dsh_status registry_locate(struct roster *roster, const struct dsh_registry *registry,
                                const char *primary, struct dsh_error *error);
enum dsh_status registry_read(struct roster *roster, struct dsh_error *error);
enum dsh_status registry_hand_out(struct record *records, size_t count,
                                  struct dsh_member ***members, struct dsh_error *error);

/* One reading of the file, for listing many workspaces. Starts zeroed. */
struct registry_reading {
    json_t *document;
    json_t *table;
    bool has_failed;
    struct dsh_error failure;
};

enum dsh_status registry_list(struct registry_reading *reading, const struct dsh_registry *registry,
                              const char *primary, struct dsh_member ***members,
                              struct dsh_error *error);
void registry_reading_free(struct registry_reading *reading);

/* "cannot VERB the registry FILE: CAUSE" */
enum dsh_status registry_fail(const struct roster *roster, const char *verb, const char *cause,
                              struct dsh_error *error);
