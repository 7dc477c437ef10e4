/* A job for many directories: arm each one's watch, and see whether its stamps are as they were. */
#include "engine/scan/job.h"

static void check(struct site *site, struct handle parent, const char *name,
                  struct stamp_check *known)
{
    struct volume *volume = site->volume;
    struct handle directory;
    struct object_stat stat;
    if (volume->ops->open(volume, &parent, name, OPEN_TO_STAT, &directory) < 0)
        return;
    int watch = site->watcher ? site->watcher->ops->arm(site->watcher, directory) : NO_WATCH;
    known->watch = watch < 0 ? NO_WATCH : watch;
    known->holds =
        (watch >= 0 || !site->watcher) && volume->ops->stat(volume, directory, &stat) == 0 &&
        same_object(stat.id, known->id) && stat.mtime == known->mtime && stat.ctime == known->ctime;
    volume->ops->close(volume, directory);
}

void scan_stamps(struct worker *worker, struct job *job)
{
    (void)worker;
    struct volume *volume = job->site->volume;
    const char *paths = buffer_text(&job->order.path);
    struct handle parent;
    int opened = UV_ENOENT;
    for (size_t i = 0; i < job->check_count && !job->site->cancelled; i++) {
        struct stamp_check *known = &job->checks[i];
        if (i == 0 || known->parent != known[-1].parent) {
            if (opened == 0)
                volume->ops->close(volume, parent);
            opened = volume->ops->open(volume, NULL, paths + known->parent, OPEN_TO_STAT, &parent);
        }
        if (opened == 0)
            check(job->site, parent, paths + known->name, known);
    }
    if (opened == 0)
        volume->ops->close(volume, parent);
}
