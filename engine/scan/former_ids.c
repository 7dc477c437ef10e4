#include "engine/scan/former_ids.h"

#include "base/id_set.h"
#include "store/cache_file.h"
#include "store/inventory.h"

#include <stdlib.h>

/* A file whose id is wanted. */
struct question {
    uint64_t folder;
    struct former_name name;
    struct departed *record;
    struct dated_id answer; /* the last file that had the name in time; its time is 0 if none had */
};

/* The questions are sorted by this. */
static int compare_names(const void *a, const void *b)
{
    const struct question *first = a;
    const struct question *second = b;
    if (first->folder != second->folder)
        return first->folder < second->folder ? -1 : 1;
    return (first->name.hash > second->name.hash) - (first->name.hash < second->name.hash);
}

struct questions {
    struct question *all;
    size_t count;
    struct buffer folders; /* a set of the ids of theirs */
};

static void answer_with(const struct questions *questions, const struct inventory_record *record,
                        const struct inventory_file *file)
{
    struct question key = {record->key.directory, .name.hash = file->name};
    struct question *same =
        bsearch(&key, questions->all, questions->count, sizeof key, compare_names);
    while (same && same > questions->all && compare_names(same - 1, &key) == 0)
        same--;
    for (; same && same < questions->all + questions->count && compare_names(same, &key) == 0;
         same++) {
        if (record->time <= same->name.until && record->time >= same->answer.time)
            same->answer = (struct dated_id){inventory_id(file), record->time};
    }
}

static void answer_from(const struct questions *questions, struct span records)
{
    struct span folders = buffer_span(&questions->folders);
    for (const struct inventory_record *record; (record = inventory_next(&records));) {
        if (!id_set_find(folders, sizeof(uint64_t), record->key.directory))
            continue;
        for (size_t i = 0; i < record->count; i++)
            answer_with(questions, record, &record->files[i]);
    }
}

/* An inventory that lacks some of its log may have an earlier file under the name. */
static void answer_all(const struct scan_context *context, const struct questions *questions)
{
    struct buffer index = {0};
    struct saved_inventory saved = {0};
    cache_file_path(context->state, context->path, &index);
    if (!index.failed)
        saved = inventory_read_of(context->volume, buffer_text(&index));
    if (!saved.is_cut_short && !saved.lacks_memory) {
        answer_from(questions, saved.base.records);
        for (size_t i = 0; i < saved.log_count; i++)
            answer_from(questions, saved.log[i].records);
    }
    saved_inventory_free(&saved);
    buffer_free(&index);
}

/* On overlayfs, a file's id in a listing need not be its own. */
void learn_former_ids(const struct scan_context *context, struct pursuit *pursuit)
{
    if (!pursuit->trusts_inventory || context->volume->has_layers)
        return;
    struct questions questions = {.all = calloc(pursuit->count, sizeof *questions.all)};
    for (size_t i = 0; questions.all && i < pursuit->count; i++) {
        const struct pursued *file = &pursuit->all[i];
        if (file->former_name.hash == 0 || !id_is_made_up(file->record->id))
            continue;
        questions.all[questions.count++] =
            (struct question){file->former_folder, file->former_name, .record = file->record};
        buffer_append(&questions.folders,
                      span_of(&file->former_folder, sizeof file->former_folder));
    }
    if (questions.all && questions.count > 0) {
        qsort(questions.all, questions.count, sizeof *questions.all, compare_names);
        id_set_make(&questions.folders, sizeof(uint64_t));
        answer_all(context, &questions);
    }
    for (size_t i = 0; questions.all && i < questions.count; i++) {
        const struct question *question = &questions.all[i];
        if (question->answer.time == 0)
            continue;
        question->record->id = (struct object_id){pursuit->volume, question->answer.id};
        question->record->time = question->answer.time;
    }
    buffer_free(&questions.folders);
    free(questions.all);
}
