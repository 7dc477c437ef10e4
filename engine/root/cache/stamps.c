/*
 * After a warm start, nearly every directory needs only a look at its stamps. A job for each would
 * cost more than the look, so they go in batches, which leave their directories free for other
 * jobs.
 */
#include "engine/root/merge/merge.h"

enum {
    BATCH_SIZE = 128,
    BATCH_PATH_BYTES = 64 * 1024, /* deep in a tree, one path can be longer than that */
};

void stamps_begin(struct root *root)
{
    root->unchecked = root->index.top;
    root->unchecked_epoch = root->queue.barriers.epoch;
    barriers_hold(&root->queue.barriers, root->unchecked_epoch);
}

void stamps_skip(struct root *root, const struct directory *directory)
{
    if (root->unchecked != directory)
        return;
    root->unchecked = directory->by_name.next;
    if (!root->unchecked)
        barriers_release(&root->queue.barriers, root->unchecked_epoch);
}

/* A batch at a time, since an errand for each would take more memory than the process ever gives
 * back. */
void stamps_request_more(struct root *root)
{
    struct request request = {
        .look = LOOK_IF_UNLIKE_CACHE, .priority = PRIORITY_RECHECK, .epoch = root->unchecked_epoch};
    for (size_t count = 0; root->unchecked && count < BATCH_SIZE;
         stamps_skip(root, root->unchecked)) {
        if (root->unchecked->restored) {
            errand_request(&root->queue, root->unchecked, request);
            count++;
        }
    }
}

bool errand_is_for_stamps(const struct errand *errand)
{
    const struct directory *directory = errand ? errand->directory : NULL;
    return directory && directory->parent && directory->heritage && directory->listing.ctime != 0 &&
           errand->request.look == LOOK_IF_UNLIKE_CACHE && !errand->request.hint.causes &&
           !errand->names;
}

static size_t add_string(struct buffer *strings, const char *text)
{
    size_t offset = strings->size;
    buffer_append(strings, span_of(text, strlen(text) + 1));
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

bool order_stamps(struct task *task)
{
    struct queue *queue = &task->root->queue;
    struct job *job = &task->job;
    const struct directory *parent = NULL;
    size_t parent_path = 0;
    job->run = scan_stamps;
    job->checks = malloc(BATCH_SIZE * sizeof *job->checks);
    do {
        struct errand *errand = errand_take(queue, task->priority);
        const struct directory *directory = errand->directory;
        free(errand);
        if (!job->checks)
            return false;
        if (job->check_count > 0)
            barriers_release(&queue->barriers, task->epoch); /* the task holds it once */
        if (directory->parent != parent)
            parent_path = add_path(&job->order.path, parent = directory->parent);
        job->checks[job->check_count++] =
            (struct stamp_check){.parent = parent_path,
                                 .name = add_string(&job->order.path, directory->name),
                                 .id = directory->id,
                                 .mtime = directory->listing.mtime,
                                 .ctime = directory->listing.ctime,
                                 .watch = NO_WATCH};
    } while (job->check_count < BATCH_SIZE && job->order.path.size < BATCH_PATH_BYTES &&
             errand_is_for_stamps(queue->errands[task->priority]) &&
             queue->errands[task->priority]->request.epoch == task->epoch);
    return !job->order.path.failed;
}

static void merge_check(struct task *task, struct directory *directory,
                        const struct stamp_check *check)
{
    struct root *root = task->root;
    bool takes_watch = directory && check->holds && same_object(directory->id, check->id) &&
                       directory->heritage && !directory->task && directory->watch == NO_WATCH;
    if (check->watch != NO_WATCH && takes_watch)
        adopt_watch(task, directory, check->watch);
    else if (directory && (!check->holds || (root->watching && directory->watch == NO_WATCH)))
        errand_request(&root->queue, directory, follow_up(task, LOOK_ENTRIES));
    else if (!directory)
        barriers_disturb(&root->queue.barriers, task->epoch);
}

void merge_stamps(struct task *task)
{
    const struct job *job = &task->job;
    const struct index *index = &task->root->index;
    const char *strings = buffer_text(&job->order.path);
    const struct directory *parent = NULL;
    size_t found_for = SIZE_MAX;
    for (size_t i = 0; i < job->check_count; i++) {
        const struct stamp_check *check = &job->checks[i];
        if (check->holds && !task->root->watching)
            continue;
        if (check->parent != found_for)
            parent = index_find_path(index, strings + (found_for = check->parent));
        merge_check(task,
                    parent ? index_find(index, parent, span_of_text(strings + check->name)) : NULL,
                    check);
    }
}
