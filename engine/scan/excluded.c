#include "engine/scan/excluded.h"

#include "engine/scan/link_hunt.h"

struct outcome outcome_of_exclusion(const struct plan *plan, const struct object_stat *stat)
{
    return (struct outcome){.finding = DSH_REASON_EXCLUDED,
                            .id = stat->id,
                            .links = stat->kind == KIND_FILE ? stat->links : 1,
                            .owner = plan ? plan->owner : NULL,
                            .detail = plan && plan->has_grant ? DETAIL_HAS_GRANT : NULL};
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
        !ledger_mark(&site->ledger, site->volume, subject->handle, stat.id, MARK_EXCLUDED);

    if (stat.kind == KIND_DIRECTORY &&
        mark_links_beneath(site, subject->path, MARK_BENEATH_EXCLUDED) < 0)
        site->ledger.links_unknown = true;

    struct subject actual = *subject;
    struct sight sight;
    actual.is_directory = stat.kind != KIND_FILE;
    return outcome_of_exclusion(
        inspect(worker, site, &actual, &sight) == 0 ? sight.recalled.plan : NULL, &stat);
}

static int mark_path(struct site *site, const char *path)
{
    struct volume *volume = site->volume;
    struct handle handle;
    struct object_stat stat;
    if (volume->ops->open(volume, NULL, path, OPEN_TO_INSPECT, &handle) < 0)
        return 0; /* it need not exist, and its name is excluded in any case */
    bool kept = volume->ops->stat(volume, handle, &stat) < 0 ||
                ledger_mark(&site->ledger, volume, handle, stat.id, MARK_EXCLUDED);
    volume->ops->close(volume, handle);
    return kept ? 0 : UV_ENOMEM;
}

int mark_excluded_paths(struct site *site)
{
    const struct buffer *paths = &site->exclusions.paths;
    int result = 0;
    for (const char *path = NULL; result == 0 && (path = exclusions_next(paths, path));)
        result = mark_path(site, path);
    return result;
}
