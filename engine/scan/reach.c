#include "engine/scan/reach.h"

#include "engine/acl/posix_access.h"

static void note_unreachable(struct job *job, struct posix_key principal, const char *ancestor)
{
    char name[SID_TEXT_SIZE];
    posix_format_key(principal, name, sizeof name);
    struct buffer detail = {0};
    buffer_append_text(&detail, name);
    buffer_append_text(&detail, " ");
    buffer_append_text(&detail, ancestor);
    struct outcome outcome = {.finding = DSH_REASON_UNREACHABLE, .detail = buffer_text(&detail)};
    job_note(job, &job->result.unreachable, "", &outcome);
    job->result.out_of_memory |= !buffer_free(&detail);
}

static void check_ancestor(struct worker *worker, struct job *job, const char *ancestor)
{
    struct volume *volume = job->site->volume;
    struct object directory;
    int result = volume->ops->read_ancestor(volume, ancestor, &worker->space, &directory);
    if (result < 0) {
        struct outcome outcome = {.finding = DSH_REASON_IO_ERROR, .detail = error_text(result)};
        job_note(job, &job->result.unreachable, "", &outcome);
        return;
    }
    struct posix_entry principal;
    FOR_EACH_ENTRY (principal, posix_heritage_view(buffer_span(&job->result.heritage)).principals) {
        if (!job->result.unreachable &&
            !posix_can_search(&job->site->policy, principal.key, &directory))
            note_unreachable(job, principal.key, ancestor);
    }
}

void check_reach(struct worker *worker, struct job *job)
{
    const struct site *site = job->site;
    if (site->policy.model != MODEL_POSIX || site->policy.revoke)
        return;
    struct buffer ancestor = {0};
    for (const char *slash = site->path; slash && !job->result.unreachable;
         slash = strchr(slash + 1, '/')) {
        size_t length = slash == site->path ? 1 : (size_t)(slash - site->path);
        buffer_append(&ancestor, span_of(site->path + ancestor.size, length - ancestor.size));
        if (!ancestor.failed)
            check_ancestor(worker, job, buffer_text(&ancestor));
    }
    job->result.out_of_memory |= !buffer_free(&ancestor);
}
