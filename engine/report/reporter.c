#include "engine/report/reporter.h"

#include "engine/report/quote.h"
#include "engine/scope/path.h"
#include "store/accounts.h"

#include <stdio.h>
#include <stdlib.h>

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

/* Quotes `prefix`, joined with the first `length` bytes of `path`. */
static void quote_path(struct buffer *out, const char *prefix, const char *path, size_t length)
{
    struct buffer joined = {0};
    buffer_append_text(&joined, prefix);
    path_append_span(&joined, span_of(path, length));
    quote_for_shell(out, buffer_text(&joined));
    out->failed |= !buffer_free(&joined);
}

static void expand_command(const struct reporter *reporter, char letter, struct buffer *out)
{
    buffer_append(out, buffer_span(&reporter->program));
    bool by_name = letter == 'v' && !reporter->site->policy.revoke;
    buffer_append(out, buffer_span(by_name ? &reporter->principals : &reporter->options));
    if (letter == 'c')
        buffer_append(out, buffer_span(&reporter->exclusions));
}

static void expand_letter(const struct reporter *reporter, const struct facts *facts, char letter,
                          struct buffer *out)
{
    const char *root = reporter->site->path;
    const char *path = or_empty(facts->path);
    const char *detail = or_empty(facts->detail);
    size_t first_word = strcspn(detail, " ");
    switch (letter) {
    case 'r':
        quote_for_shell(out, root);
        break;
    case 'p':
        quote_path(out, root, path, strlen(path));
        break;
    case 'f':
        quote_path(out, root, path, path_parent_length(path));
        break;
    case 'j':
        quote_path(out, root, path, (size_t)project_length(path));
        break;
    case 'e':
        quote_path(out, ".", path, strlen(path));
        break;
    case 'w':
        quote_for_powershell(out, path);
        break;
    case 'm':
        buffer_append_text(out, reporter->site->policy.revoke ? " --revoke" : "");
        break;

    case 'o':
        buffer_append_text(out, or_empty(facts->owner));
        break;
    case 'd':
        buffer_append_text(out, detail);
        break;
    case 'k':
        buffer_append(out, span_of(detail, first_word));
        break;
    case 'a':
        quote_for_shell(out, detail + first_word + 1);
        break;
    default:
        expand_command(reporter, letter, out);
    }
}

static void expand(const struct reporter *reporter, const struct facts *facts, const char *template,
                   struct buffer *out)
{
    for (const char *at = or_empty(template); *at;) {
        size_t plain = strcspn(at, "%");
        buffer_append(out, span_of(at, plain));
        at += plain;
        if (*at) {
            expand_letter(reporter, facts, at[1], out);
            at += 2;
        }
    }
}

static const char *owner_name(struct reporter *reporter, const char *owner)
{
    uint32_t uid = 0;
    if (!owner || !*owner || reporter->site->policy.model == MODEL_NT)
        return or_empty(owner);
    if (strcmp(owner, reporter->owner_id) != 0) {
        (void)snprintf(reporter->owner_id, sizeof reporter->owner_id, "%s", owner);
        if (!account_find_user(owner, &uid) ||
            !account_name(uid, reporter->owner_name, sizeof reporter->owner_name))
            memcpy(reporter->owner_name, reporter->owner_id, sizeof reporter->owner_name);
    }
    return reporter->owner_name;
}

/* Copies the event into one block with its strings. */
static struct dsh_event *seal(struct dsh_event event)
{
    const char **texts[] = {&event.root,   &event.path,   &event.owner, &event.message,
                            &event.detail, &event.advice, &event.remedy};
    size_t size = 0;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        size += strlen(*texts[i]) + 1;
    struct letter *letter = malloc(sizeof *letter + size);
    if (!letter)
        return NULL;
    char *room = letter->text;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = pack_text(&room, *texts[i]);
    letter->event = event;
    return &letter->event;
}

struct dsh_event *reporter_describe(struct reporter *reporter, const struct facts *facts)
{
    struct wording wording = wording_for(facts, &reporter->site->policy);
    struct buffer detail = {0};
    struct buffer remedy = {0};
    expand(reporter, facts, wording.detail ? wording.detail : "%d", &detail);
    expand(reporter, facts, facts->remedy ? facts->remedy : wording.remedy, &remedy);
    struct dsh_event event = {
        .type = facts->type,
        .reason = facts->reason,
        .gap = reason_is_gap(facts->reason),
        .root = reporter->site->path,
        .path = facts->path && *facts->path ? facts->path : ".",
        .owner = owner_name(reporter, facts->owner),
        .message = or_empty(facts->message ? facts->message : wording.message),
        .detail = buffer_text(&detail),
        .advice = remedy.size > 0 ? or_empty(wording.advice) : "",
        .remedy = buffer_text(&remedy),
    };
    struct dsh_event *sealed = detail.failed || remedy.failed ? NULL : seal(event);
    buffer_free(&detail);
    buffer_free(&remedy);
    return sealed;
}

void reporter_post(struct reporter *reporter, const struct facts *facts)
{
    outbox_post(reporter->outbox, reporter_describe(reporter, facts));
}
