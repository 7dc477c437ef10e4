#include "engine/scan/job.h"

#include "base/blocks.h"
#include "base/tables.h"

void job_free(struct job *job)
{
    switch (job->kind) {
    case JOB_DIRECTORY:
        buffer_free(&job->directory.in.path);
        open_parent_release(job->directory.in.parent);
        open_parent_release(job->directory.out.left_open);
        entry_results_free(&job->directory.in.names);
        entry_results_free(&job->directory.out.self);
        entry_results_free(&job->directory.out.entries);
        entry_results_free(&job->directory.out.above);
        buffer_free(&job->directory.out.heritage);
        buffer_free(&job->directory.out.foretold);
        buffer_free(&job->directory.out.files);
        break;
    case JOB_PURSUIT:
        pursuit_release(&job->pursuit);
        break;
    case JOB_STAMPS:
        buffer_free(&job->stamps.strings);
        free(job->stamps.checks);
        break;
    case JOB_LINKED_FILE:
    case JOB_LINK_NAMES:
        buffer_free(&job->links.in.paths);
        buffer_free(&job->links.out.paths);
        free(job->links.in.files);
        buffer_free(&job->links.in.folders);
        entry_results_free(&job->links.out.files);
    }
    buffer_free(&job->logged.sections);
    free(job);
}

void worker_release(struct worker *worker)
{
    memo_clear(&worker->memo);
    buffer_free(&worker->path);
}

struct outcome outcome_of_error(int error)
{
    switch (error) {
    case UV_ENOENT:
        return (struct outcome){.kind = RESULT_GONE};
    case UV_EXDEV:
        return (struct outcome){.finding = DSH_REASON_MOUNT};
    case UV_EACCES:
    case UV_EPERM:
        return (struct outcome){.finding = DSH_REASON_UNREADABLE, .detail = error_text(error)};
    default:
        return (struct outcome){.finding = DSH_REASON_IO_ERROR, .detail = error_text(error)};
    }
}

bool entry_results_add(struct scan_context *context, struct entry_result **list, const char *name,
                       const struct outcome *outcome)
{
    const char *owner = outcome->owner ? outcome->owner : "";
    const char *detail = outcome->detail ? outcome->detail : "";
    size_t text_size = strlen(name) + strlen(owner) + strlen(detail) + 3;
    struct entry_result *entry =
        block_allocate(*list ? (*list)->prev : NULL, sizeof *entry + text_size);
    if (!entry)
        return scan_allocated(context, false);
    char *room = entry->name;
    pack_text(&room, name);
    entry->outcome = *outcome;
    entry->outcome.owner = pack_text(&room, owner);
    entry->outcome.detail = pack_text(&room, detail);
    DL_APPEND(*list, entry);
    return true;
}

void entry_results_free(struct entry_result **list)
{
    while (*list) {
        struct entry_result *entry = *list;
        *list = entry->next;
        block_free(entry);
    }
}
