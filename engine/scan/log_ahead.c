#include "engine/scan/log_ahead.h"

#include "base/id_set.h"
#include "base/path.h"

#include <xxhash.h>

/* A file that has taken a listed one's name is not in the draft. */
static bool is_in_draft(const struct scan *scan, const struct subject *subject,
                        const struct snapshot *snapshot)
{
    const struct draft *draft = scan->draft;
    uint64_t id = snapshot->stat.id.low;
    return draft && !subject->is_directory && draft->current == id &&
           !id_set_find(draft->excluded, sizeof id, id);
}

/* The root is not logged, since it cannot leave itself. */
bool must_log_ahead(const struct scan *scan, const struct subject *subject,
                    const struct snapshot *snapshot)
{
    enum dsh_reason finding = snapshot->recalled.plan->finding;
    if (!scan->context->logs_ahead || !*subject->path ||
        !write_may_grant(scan->context->policy.model, finding))
        return false;
    return is_in_draft(scan, subject, snapshot) ? !scan->draft->is_logged
                                                : scan->logged_alone != snapshot->stat.id.low;
}

/* Never 0. Other processes share the file, so a count would not do. */
static uint64_t new_draft_number(const struct job *job)
{
    const uint64_t seed[] = {uv_hrtime(), (uintptr_t)job};
    return XXH3_64bits(seed, sizeof seed) | 1;
}

static void add_principal(void *list, const char *principal)
{
    string_list_add(list, principal);
}

/* A job for hard links has no directory of its own. */
static void add_lone_file(const struct job *job, const struct subject *subject,
                          const struct snapshot *snapshot, struct buffer *section)
{
    bool has_directory = job->kind == JOB_DIRECTORY;
    struct inventory_key key = {.directory = has_directory ? job->directory.out.id.low : 0};
    struct inventory_file file =
        inventory_file_of(snapshot->stat.id.low,
                          has_directory ? inventory_hash_name(path_last_name(subject->path)) : 0);
    inventory_add(section, key, snapshot->clock.latest, span_of(&file, sizeof file),
                  (struct span){0});
}

static void add_folder(const struct job *job, const struct subject *subject,
                       const struct snapshot *snapshot, struct buffer *folders)
{
    struct object_id id = snapshot->stat.id;
    struct logged_folder folder = {{id.high ^ job->context->log.root_high, id.low},
                                   subject->is_entry ? job->directory.out.id.low
                                                     : job->directory.in.parent_serial,
                                   .time = snapshot->clock.latest};
    inventory_add_folder(folders, &folder, subject->path);
}

/* Fills the empty `section`. */
static void make_section(const struct scan *scan, const struct subject *subject,
                         const struct snapshot *snapshot, const struct draft *draft,
                         struct buffer *section)
{
    const struct scan_context *context = scan->context;
    struct buffer folders = {0};
    struct buffer principals = {0};
    inventory_begin(section, context->log.identity, SECTION_IS_AHEAD);
    if (draft)
        inventory_add(section, draft->key, snapshot->clock.latest, draft->files, draft->excluded);
    else if (subject->is_directory)
        add_folder(scan->job, subject, snapshot, &folders);
    else
        add_lone_file(scan->job, subject, snapshot, section);
    plan_visit_principals(context->policy.model, subject->inherited, add_principal, &principals);
    inventory_seal(section,
                   &(struct inventory_section){.draft = draft ? scan->job->logged.draft : 0,
                                               .folders = buffer_span(&folders),
                                               .principals = buffer_span(&principals)});
    section->failed |= !buffer_free(&folders);
    section->failed |= !buffer_free(&principals);
}

int log_ahead(struct scan *scan, const struct subject *subject, const struct snapshot *snapshot)
{
    const struct log_place *log = &scan->context->log;
    struct logged_ahead *logged = &scan->job->logged;
    struct draft *draft = is_in_draft(scan, subject, snapshot) ? scan->draft : NULL;
    struct buffer section = {0};
    if (draft && logged->draft == 0)
        logged->draft = new_draft_number(scan->job);
    int result = UV_ENOMEM;
    make_section(scan, subject, snapshot, draft, &section);
    if (!section.failed)
        buffer_append(&logged->sections, buffer_span(&section));
    if (!section.failed && !logged->sections.failed)
        result = appender_append(log->appender, buffer_text(&log->path), buffer_span(&section));
    buffer_free(&section);
    if (result == UV_ENOMEM)
        return result;
    if (draft) {
        draft->is_logged = true;
        logged->has_listing = result == 0 && draft->key.listing != 0;
    } else {
        scan->logged_alone = snapshot->stat.id.low;
        logged->has_folder |= result == 0 && subject->is_directory && !subject->is_entry;
    }
    return 0;
}
