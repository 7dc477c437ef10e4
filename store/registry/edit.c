#include "store/registry/edit.h"

#include "store/registry/spelling.h"
#include "store/resolve.h"

#include <stdio.h>
#include <uv.h>

/* The ways to name a record. A path that was added comes before the folder that a link leads to. */
enum naming {
    BY_ID,
    BY_PLACE,
    BY_PATH,
    BY_TARGET,
};

struct reference {
    const char *text;
    struct buffer key;        /* of the path as it was typed */
    struct buffer target_key; /* of where it leads; empty if nowhere */
};

int refuse_edit(struct outcome *outcome, const char *code, const char *reason)
{
    outcome->code = code;
    outcome->reason = reason;
    return 0;
}

static int read_reference(struct reference *reference)
{
    struct buffer expanded = {0};
    struct buffer lexical = {0};
    struct buffer target = {0};
    (void)path_append_expanded(&expanded, reference->text);
    if (path_append_lexical(&lexical, buffer_text(&expanded)) == 0)
        path_make_key(&reference->key, buffer_text(&lexical));
    if (resolve_path(buffer_text(&expanded), &target) == 0)
        path_make_key(&reference->target_key, buffer_text(&target));
    bool intact = !reference->key.failed && !reference->target_key.failed;
    intact &= buffer_free(&expanded);
    intact &= buffer_free(&lexical);
    intact &= buffer_free(&target);
    return intact ? 0 : UV_ENOMEM;
}

static bool names(const struct reference *reference, enum naming naming,
                  const struct record *record, size_t place)
{
    char number[32];
    switch (naming) {
    case BY_ID:
        return strcmp(reference->text, record->member.id) == 0;
    case BY_PLACE:
        (void)snprintf(number, sizeof number, "#%zu", place + 1);
        return strcmp(reference->text, number) == 0;
    case BY_PATH:
        return strcmp(reference->text, record->member.path) == 0 ||
               (reference->key.size > 0 && record_has_path(record, &reference->key));
    default:
        return reference->target_key.size > 0 && record_has_path(record, &reference->target_key);
    }
}

static size_t count_named(const struct roster *roster, const struct reference *reference,
                          size_t *place)
{
    size_t count = 0;
    for (enum naming naming = BY_ID; naming <= BY_TARGET && count == 0; naming++) {
        for (size_t i = 0; i < roster->count; i++) {
            if (names(reference, naming, &roster->records[i], i)) {
                *place = i;
                count++;
            }
        }
    }
    return count;
}

static int find_record(const struct roster *roster, const char *text, struct outcome *outcome)
{
    if (!*text)
        return refuse_edit(outcome, "invalid-ref", "that names no root");
    struct reference reference = {.text = text};
    int result = read_reference(&reference);
    size_t count = count_named(roster, &reference, &outcome->place);
    buffer_free(&reference.key);
    buffer_free(&reference.target_key);
    if (result < 0 || count == 1)
        return result;
    return count == 0
               ? refuse_edit(outcome, "not-found", "the workspace has no such additional root")
               : refuse_edit(outcome, "invalid-ref",
                             "that names several records; give one's place, such as '#2'");
}

int record_set_access(json_t *json, enum dsh_access from, enum dsh_access to)
{
    if (from == to)
        return 0;
    if (json_object_set(json, GRANT_KEYS[to], json_object_get(json, GRANT_KEYS[from])) < 0)
        return UV_ENOMEM;
    return json_object_del(json, GRANT_KEYS[from]) == 0 ? 0 : UV_ENOMEM;
}

/* A record with no single level shows as read-only, so it is never mended. */
static int set_access(const struct record *record, enum dsh_access access, struct outcome *outcome)
{
    const struct dsh_member *member = &record->member;
    if (access == member->access)
        return 0;
    if (access != DSH_ACCESS_READ_ONLY && member->status != DSH_ROOT_AVAILABLE)
        return refuse_edit(outcome, "root-unavailable", member->problem);
    outcome->changed = true;
    return record_set_access(record->json, member->access, access);
}

static int set_alias(const struct record *record, const char *typed, struct outcome *outcome)
{
    json_t *alias = NULL;
    if (!json_is_object(record->json))
        return refuse_edit(outcome, "invalid-ref", "that is not a record, and can only be removed");
    int result = alias_parse(typed, &alias, outcome);
    if (result < 0 || outcome->code)
        return result;
    outcome->changed = strcmp(json_text(alias), record->member.alias) != 0;
    if (alias)
        return json_object_set_new(record->json, "alias", alias) == 0 ? 0 : UV_ENOMEM;
    (void)json_object_del(record->json, "alias");
    return 0;
}

static int move(struct roster *roster, unsigned position, struct outcome *outcome)
{
    if (position < 1 || position > roster->count)
        return refuse_edit(outcome, "invalid-ref", "the list has no such position");
    size_t from = outcome->place;
    outcome->place = position - 1;
    outcome->changed = outcome->place != from;
    bool moved = json_array_remove(roster->list, from) == 0 &&
                 json_array_insert(roster->list, outcome->place, roster->records[from].json) == 0;
    return moved ? 0 : UV_ENOMEM;
}

static int change(struct roster *roster, const struct dsh_edit *edit, struct outcome *outcome)
{
    int result = find_record(roster, edit->root, outcome);
    if (result < 0 || outcome->code)
        return result;
    const struct record *record = &roster->records[outcome->place];
    switch (edit->kind) {
    case DSH_EDIT_SET_ACCESS:
        return set_access(record, edit->access, outcome);
    case DSH_EDIT_SET_ALIAS:
        return set_alias(record, edit->alias, outcome);
    case DSH_EDIT_MOVE:
        return move(roster, edit->position, outcome);
    default:
        /* A list that is left empty stays, or one under the primary's other key would come back. */
        outcome->changed = true;
        return json_array_remove(roster->list, outcome->place) == 0 ? 0 : UV_ENOMEM;
    }
}

int roster_edit(struct roster *roster, const struct dsh_edit *edit, struct outcome *outcome)
{
    int result = edit->kind == DSH_EDIT_ADD ? roster_add(roster, edit, outcome)
                                            : change(roster, edit, outcome);
    if (result < 0 || outcome->code || edit->kind == DSH_EDIT_REMOVE)
        return result;
    return roster_classify(roster);
}
