#include "cli/json.h"

#include "cli/output.h"
#include "engine/scope/wtf8.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Takes over `line`. */
static bool print_line(json_t *line)
{
    char *text = line ? json_dumps(line, JSON_COMPACT | JSON_ENSURE_ASCII) : NULL;
    if (text)
        say("%s\n", text);
    json_decref(line);
    free(text);
    return text != NULL;
}

/* Each byte that is not UTF-8, and each unpaired surrogate, becomes U+FFFD. */
static json_t *lossy_string(const char *bytes)
{
    utf8proc_uint8_t *text = malloc(3 * strlen(bytes) + 1);
    utf8proc_ssize_t length = 0;
    while (text && *bytes) {
        int32_t code = wtf8_take(&bytes);
        length +=
            utf8proc_encode_char(code < 0 || is_surrogate(code) ? 0xfffd : code, text + length);
    }
    json_t *string = text ? json_stringn((const char *)text, (size_t)length) : NULL;
    free(text);
    return string;
}

static json_t *hex_string(const char *bytes)
{
    size_t length = strlen(bytes);
    char *hex = calloc(2 * length + 1, 1);
    for (size_t i = 0; hex && i < length; i++)
        (void)snprintf(hex + 2 * i, 3, "%02x", (unsigned char)bytes[i]);
    json_t *string = hex ? json_string(hex) : NULL;
    free(hex);
    return string;
}

/* Empty text is left out. Text that is not UTF-8 is also given exactly, as KEY_hex. */
static bool set_text(json_t *line, const char *key, const char *text)
{
    if (!*text || json_object_set_new(line, key, json_string(text)) == 0)
        return true;
    char hex_key[32];
    (void)snprintf(hex_key, sizeof hex_key, "%s_hex", key);
    return json_object_set_new(line, key, lossy_string(text)) == 0 &&
           json_object_set_new(line, hex_key, hex_string(text)) == 0;
}

bool json_print_event(const struct dsh_event *event)
{
    json_t *line = json_pack("{ss}", "event", dsh_event_name(event->type));
    bool whole = set_text(line, "root", event->root) && set_text(line, "path", event->path);
    if (event->type == DSH_EVENT_FINDING)
        whole &= set_text(line, "reason", dsh_reason_name(event->reason)) &&
                 json_object_set_new(line, "gap", json_boolean(event->gap)) == 0;
    if (event->elevation_helps)
        whole &= json_object_set_new(line, "elevation_helps", json_true()) == 0;
    if (event->type == DSH_EVENT_TEMP_INSIDE)
        whole &= json_object_set_new(line, "count", json_integer((json_int_t)event->count)) == 0;
    whole &= set_text(line, "owner", event->owner) && set_text(line, "message", event->message) &&
             set_text(line, "detail", event->detail) && set_text(line, "advice", event->advice) &&
             set_text(line, "remedy", event->remedy);
    return print_line(line) && whole;
}

bool json_print_milestone(enum dsh_event_type type)
{
    return print_line(json_pack("{ss}", "event", dsh_event_name(type)));
}

static bool set_if_any(json_t *line, const char *key, uint64_t count)
{
    return count == 0 || json_object_set_new(line, key, json_integer((json_int_t)count)) == 0;
}

bool json_print_summary(const struct dsh_stats *stats)
{
    json_t *line =
        json_pack("{ss sI sI sI sI}", "event", "summary", "objects", (json_int_t)stats->objects,
                  "repaired", (json_int_t)stats->repaired, "withheld", (json_int_t)stats->withheld,
                  "gaps", (json_int_t)stats->gaps);
    bool whole =
        set_if_any(line, "labelled_executables", stats->labelled_executables) &&
        set_if_any(line, "dropped_events", stats->dropped_events) &&
        (stats->unverified_roots == 0 || json_object_set_new(line, "verified", json_false()) == 0);
    return print_line(line) && whole;
}
