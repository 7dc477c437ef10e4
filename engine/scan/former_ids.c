#include "engine/scan/former_ids.h"

#include "base/id_set.h"

#include <stdlib.h>

/* A file whose id is wanted. */
struct question {
    uint64_t folder;
    struct former_name name;
    struct departed *record;
    struct dated_id answer; /* the last file that had the name in time; its id is 0 if none had */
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

/* A whole listing also tells which names had no file. */
static void forget_earlier_answers(const struct questions *questions,
                                   const struct inventory_record *record)
{
    for (struct question *one = questions->all; one < questions->all + questions->count; one++) {
        if (one->folder == record->key.directory && record->time <= one->name.until &&
            record->time > one->answer.time)
            one->answer = (struct dated_id){0, record->time};
    }
}

static void answer_from(const struct questions *questions, struct span records)
{
    struct span folders = buffer_span(&questions->folders);
    for (const struct inventory_record *record; (record = inventory_next(&records));) {
        if (!id_set_find(folders, sizeof(uint64_t), record->key.directory))
            continue;
        if (record->key.listing != 0)
            forget_earlier_answers(questions, record);
        for (size_t i = 0; i < record->count; i++)
            answer_with(questions, record, &record->files[i]);
    }
}

void learn_former_ids(const struct saved_inventory *saved, struct pursuit *pursuit)
{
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
        answer_from(&questions, saved->base.records);
        for (size_t i = 0; i < saved->log_count; i++)
            answer_from(&questions, saved->log[i].records);
    }
    for (size_t i = 0; questions.all && i < questions.count; i++) {
        const struct question *question = &questions.all[i];
        if (question->answer.id == 0)
            continue;
        question->record->id = (struct object_id){pursuit->volume, question->answer.id};
        question->record->time = question->answer.time;
    }
    buffer_free(&questions.folders);
    free(questions.all);
}
