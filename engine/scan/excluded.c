#include "engine/scan/excluded.h"

#include "engine/scope/path.h"
#include "engine/tables.h"

/* A walk beneath an excluded directory, for files that have further names. */
struct link_hunt {
    struct site *site;
    struct note *directories; /* the first is being listed */
    struct handle directory;
    int error;
};

struct outcome outcome_of_exclusion(const struct plan *plan)
{
    return (struct outcome){.finding = DSH_REASON_EXCLUDED,
                            .owner = plan ? plan->owner : NULL,
                            .detail = plan && plan->has_grant ? DETAIL_HAS_GRANT : NULL};
}

static int add_subdirectory(struct link_hunt *hunt, const char *name)
{
    struct buffer path = {0};
    buffer_append_text(&path, hunt->directories->name);
    path_append(&path, name);
    bool added =
        !path.failed && note_add(&hunt->directories, buffer_text(&path), &(struct outcome){0});
    buffer_free(&path);
    return added ? 0 : UV_ENOMEM;
}

static int examine(struct link_hunt *hunt, const char *name)
{
    struct volume *volume = hunt->site->volume;
    struct handle handle;
    struct object_stat stat;
    int result = volume->ops->open(volume, &hunt->directory, name, false, &handle);
    if (result < 0)
        return result;
    result = volume->ops->stat(volume, handle, &stat);
    if (result == 0 && stat.kind == KIND_DIRECTORY)
        result = add_subdirectory(hunt, name);
    else if (result == 0 && stat.links > 1 &&
             !ledger_exclude(&hunt->site->ledger, volume, handle, stat.id))
        result = UV_ENOMEM;
    volume->ops->close(volume, handle);
    return result;
}

static void keep_error(struct link_hunt *hunt, int result)
{
    if (result < 0 && result != UV_ENOENT && result != UV_EXDEV)
        hunt->error = result;
}

static bool visit_entry(void *context, const struct listed_entry *entry)
{
    struct link_hunt *hunt = context;
    if (entry->kind != KIND_OTHER)
        keep_error(hunt, examine(hunt, entry->name));
    return !hunt->site->cancelled;
}

static int exclude_links_beneath(struct site *site, const char *path)
{
    struct volume *volume = site->volume;
    struct link_hunt hunt = {.site = site};
    if (!note_add(&hunt.directories, path, &(struct outcome){0}))
        return UV_ENOMEM;
    while (hunt.directories) {
        struct note *first = hunt.directories;
        int result = volume->ops->open(volume, NULL, first->name, true, &hunt.directory);
        if (result == 0) {
            result = volume->ops->list(volume, hunt.directory, visit_entry, &hunt);
            volume->ops->close(volume, hunt.directory);
        }
        keep_error(&hunt, result);
        DL_DELETE(hunt.directories, first);
        free(first);
    }
    return hunt.error;
}

struct outcome note_excluded(struct worker *worker, struct job *job, const struct subject *subject)
{
    struct site *site = job->site;
    struct object_stat stat;
    int result = site->volume->ops->stat(site->volume, subject->handle, &stat);
    if (result < 0)
        return outcome_of_error(result);
    if (stat.kind == KIND_OTHER)
        return (struct outcome){0};
    job->result.out_of_memory |=
        !ledger_exclude(&site->ledger, site->volume, subject->handle, stat.id);

    /* A name that was not met is taken to be outside the root, and these runs write such files. */
    if (stat.kind == KIND_DIRECTORY && site->grant_shared_links &&
        exclude_links_beneath(site, subject->path) < 0)
        site->ledger.links_unknown = true;

    struct subject actual = *subject;
    struct sight sight;
    actual.is_directory = stat.kind != KIND_FILE;
    return outcome_of_exclusion(inspect(worker, site, &actual, &sight) == 0 ? sight.recalled.plan
                                                                            : NULL);
}
