/* What concerns all of a directory's work, and the last stage: making jobs of queued requests. */
#include "engine/tree/pending.h"

#include "base/path.h"
#include "engine/scan/pool.h"
#include "engine/tree/pending/debounce.h"
#include "engine/tree/pending/queue.h"

#include <assert.h>

enum {
    BATCH_PATH_BYTES = 64 * 1024, /* of a job for stamps; deep in a tree, one path can be longer */
};

bool pending_hasten(struct pending *pending, struct directory *directory, const char *name,
                    uint64_t epoch)
{
    bool has_any = debounces_hasten(pending, directory, name, epoch) ||
                   (directory->job && directory->job->origin.epoch <= epoch);
    if (directory->queued && directory->queued->request.epoch <= epoch) {
        queued_gather(pending, directory->queued,
                      (struct request){0, {.causes = CAUSE_AWAITED}, PRIORITY_AWAITED, epoch});
        has_any = true;
    }
    if (has_any && directory->job)
        pool_hasten(directory->job);
    return has_any;
}

void pending_close_parents(struct pending *pending)
{
    while (pending->open_parents) {
        struct open_parent *parent = pending->open_parents;
        pending->open_parents = parent->next;
        open_parent_release(parent);
    }
}

/* Returns a new reference, or NULL. */
static struct open_parent *find_open_parent(const struct pending *pending,
                                            const struct directory *directory)
{
    struct open_parent *parent = NULL;
    LL_SEARCH_SCALAR(pending->open_parents, parent, directory, directory->parent);
    if (parent)
        parent->references++;
    return parent;
}

void pending_forget(struct pending *pending, struct directory *directory)
{
    pending_close_parents(pending); /* one may be this directory, and the volume may close next */
    debounces_forget(pending, directory);
    if (directory->queued) {
        queued_leave_line(pending, directory->queued);
        barriers_disturb(&pending->barriers, directory->queued->request.epoch);
        queued_free(pending, directory->queued);
    }
    if (directory->job) {
        directory->job->origin.directory = NULL;
        directory->job->is_dropped = true;
    }
    directory->queued = NULL;
    directory->job = NULL;
    if (pending->unchecked == directory)
        queue_pass_unchecked(pending);
}

void pending_follow_move(struct directory *directory)
{
    debounces_follow_move(directory);
    if (directory->queued)
        directory->queued->directory = directory;
}

static bool goes_beneath(unsigned scan_flags, const struct entry_result *names)
{
    while (names && !(names->outcome.hint.causes & CAUSE_BENEATH))
        names = names->next;
    return (scan_flags & SCAN_BENEATH) || names;
}

bool pending_goes_beneath(const struct directory *directory)
{
    const struct queued *queued = directory->queued;
    const struct directory_input *in = directory->job ? &directory->job->directory.in : NULL;
    return (in && goes_beneath(in->scan_flags, in->names)) ||
           (queued && goes_beneath(queued->request.scan_flags, queued->names)) ||
           debounces_go_beneath(directory);
}

static bool lists_or_names_anew(unsigned scan_flags, const struct entry_result *names,
                                const char *name)
{
    while (names &&
           !((names->outcome.hint.causes & CAUSE_NEW_NAME) && strcmp(names->name, name) == 0))
        names = names->next;
    return scan_flags != 0 || names;
}

bool pending_may_meet_new_file(const struct directory *directory, const char *name)
{
    const struct queued *queued = directory->queued;
    const struct directory_input *in = directory->job ? &directory->job->directory.in : NULL;
    return pending_has_new_name(directory, name) || debounces_await_listing(directory) ||
           (in && lists_or_names_anew(in->scan_flags, in->names, name)) ||
           (queued && lists_or_names_anew(queued->request.scan_flags, queued->names, name));
}

/* Dispatch. */

static struct job *new_job(struct pending *pending, enum job_kind kind, struct request request)
{
    struct job *job = calloc(1, sizeof *job);
    if (!scan_allocated(pending->context, job != NULL))
        return NULL;
    job->kind = kind;
    job->context = pending->context;
    job->origin.priority = request.priority;
    job->origin.epoch = request.epoch;
    barriers_hold(&pending->barriers, request.epoch);
    pending->jobs++;
    return job;
}

struct job *pending_start_job(struct pending *pending, enum job_kind kind)
{
    return new_job(pending, kind,
                   (struct request){.priority = PRIORITY_RECHECK, .epoch = NO_EPOCH});
}

void pending_finish(struct pending *pending, struct job *job)
{
    struct directory *directory = job->origin.directory;
    assert(pending->jobs > 0 && (!directory || directory->job == job));
    if (directory)
        directory->job = NULL;
    if (directory && directory->queued)
        queued_join_line(pending, directory->queued);
    if (directory && job->directory.out.left_open && !pending->context->cancelled) {
        struct open_parent *parent = job->directory.out.left_open;
        parent->directory = directory;
        parent->references++;
        LL_PREPEND(pending->open_parents, parent);
    }
    barriers_release(&pending->barriers, job->origin.epoch);
    pending->jobs--;
    heritage_release(job->origin.inherited);
    heritage_release(job->origin.heritage);
    job_free(job);
}

/* Takes the first request of a priority off its directory. */
static struct queued *take_first(struct pending *pending, enum priority priority)
{
    struct queued *queued = pending->queues[priority];
    assert(!queued->directory->job);
    queued_leave_line(pending, queued);
    queued->directory->queued = NULL;
    return queued;
}

static bool may_be_being_filled(const struct directory *directory, struct request request)
{
    bool is_new =
        same_object(directory->id, (struct object_id){0}) && (request.hint.causes & CAUSE_NEW_NAME);
    return directory->parent && (is_new || entering_is_postponed(directory));
}

static bool has_restored_ancestor(const struct directory *directory)
{
    do
        directory = directory->parent;
    while (directory && !directory->restored);
    return directory != NULL;
}

static void find_boundaries(const struct pending *pending, struct directory_input *in)
{
    const char *path = buffer_text(&in->path);
    for (const struct boundary *inner = pending->boundaries; inner; inner = inner->next) {
        const char *below = path_below(path, inner->path);
        in->leads_to_root |= below != NULL;
        if (below && !*below)
            in->boundary = inner->kind;
    }
}

/* False if memory ran out. */
static bool fill_directory_job(struct pending *pending, struct job *job)
{
    struct queued *queued = take_first(pending, job->origin.priority);
    struct directory *directory = queued->directory;
    struct request request = queued->request;
    struct open_parent *parent = find_open_parent(pending, directory);
    directory->job = job;
    directory->miscounted &= !(request.scan_flags & (SCAN_ENTRIES | SCAN_BENEATH));
    job->origin.directory = directory;
    job->origin.inherited = directory->parent ? heritage_share(directory->parent->heritage) : NULL;
    job->origin.heritage = heritage_share(directory->heritage);
    job->directory.in = (struct directory_input){
        .scan_flags = request.scan_flags | (directory->restored ? SCAN_IF_UNLIKE_CACHE : 0U),
        .parent = parent,
        .hint = request.hint,
        .names = queued->names,
        .inherited = heritage_span(job->origin.inherited),
        .never_lists = pending->never_lists,
        .stays_out_if_covered =
            pending->context->volume->blocks_renames && may_be_being_filled(directory, request),
        .doubts_ancestors = parent ? parent->doubts_ancestors : has_restored_ancestor(directory),
        .id = directory->id,
        .serial = directory->serial ? directory->serial : directory->id.low,
        .parent_serial = directory->parent ? directory->parent->id.low : 0,
        .heritage = heritage_span(job->origin.heritage),
        .listing = directory->listing,
        .watch = directory->watch,
    };
    queued->names = NULL;
    queued_free(pending, queued);
    if (parent) { /* the index would take a step for each ancestor */
        buffer_append(&job->directory.in.path, buffer_span(&parent->path));
        path_append(&job->directory.in.path, directory->name);
    } else {
        index_path(directory, "", &job->directory.in.path);
    }
    find_boundaries(pending, &job->directory.in);
    return !job->directory.in.path.failed;
}

static bool asks_only_for_stamps(const struct queued *queued)
{
    const struct directory *directory = queued ? queued->directory : NULL;
    return directory && directory->parent && directory->heritage && directory->listing.ctime != 0 &&
           queued->request.scan_flags == SCAN_IF_UNLIKE_CACHE && !queued->request.hint.causes &&
           !queued->names;
}

/* Returns where in `strings` the text lies. */
static size_t add_string(struct buffer *strings, const char *text)
{
    size_t offset = strings->size;
    string_list_append(strings, text);
    return offset;
}

static size_t add_path(struct buffer *strings, const struct directory *directory)
{
    struct buffer path = {0};
    index_path(directory, "", &path);
    size_t offset = add_string(strings, buffer_text(&path));
    strings->failed |= !buffer_free(&path);
    return offset;
}

/* The directories of a batch stay free for other jobs. False if memory ran out. */
static bool fill_stamps_job(struct pending *pending, struct job *job)
{
    struct stamps_job *stamps = &job->stamps;
    struct queued *const *first = &pending->queues[job->origin.priority];
    const struct directory *parent = NULL;
    size_t parent_path = 0;
    stamps->checks = malloc(BATCH_SIZE * sizeof *stamps->checks);
    do {
        struct queued *queued = take_first(pending, job->origin.priority);
        const struct directory *directory = queued->directory;
        queued_free(pending, queued);
        if (!stamps->checks)
            return false;
        if (directory->parent != parent)
            parent_path = add_path(&stamps->strings, parent = directory->parent);
        stamps->checks[stamps->count++] =
            (struct stamp_check){.parent = parent_path,
                                 .name = add_string(&stamps->strings, directory->name),
                                 .id = directory->id,
                                 .mtime = directory->listing.mtime,
                                 .ctime = directory->listing.ctime,
                                 .watch = NO_WATCH};
    } while (stamps->count < BATCH_SIZE && stamps->strings.size < BATCH_PATH_BYTES &&
             asks_only_for_stamps(*first) && (*first)->request.epoch == job->origin.epoch);
    return !stamps->strings.failed;
}

/* A request for which there is no memory is dropped, so that every turn of the loop takes one. */
struct job *pending_take(struct pending *pending, enum priority priority)
{
    if (priority == PRIORITY_RECHECK && !pending->queues[priority])
        queue_stamp_checks(pending);
    while (pending->queues[priority]) {
        const struct queued *first = pending->queues[priority];
        bool is_batch = asks_only_for_stamps(first);
        struct job *job = new_job(pending, is_batch ? JOB_STAMPS : JOB_DIRECTORY, first->request);
        if (!job)
            queued_free(pending, take_first(pending, priority));
        else if (scan_allocated(pending->context, is_batch ? fill_stamps_job(pending, job)
                                                           : fill_directory_job(pending, job)))
            return job;
        else
            pending_finish(pending, job);
    }
    return NULL;
}

struct link_group *pending_take_group(struct pending *pending, struct job **job)
{
    struct queued *queued = pending->groups;
    if (!queued)
        return NULL;
    struct link_group *group = queued->group;
    *job = new_job(pending, JOB_LINKED_FILE, queued->request);
    if (*job)
        (*job)->origin.group = group;
    DL_DELETE(pending->groups, queued);
    queued_free(pending, queued);
    return group;
}
