#include "engine/linked_in.h"

#include "base/id_set.h"

struct candidate {
    struct dated_id file;
    uint32_t links;
    uint32_t names_inside;
};

void linked_in_consider(struct buffer *candidates, uint64_t id, uint32_t links)
{
    struct candidate candidate = {.file.id = id, .links = links};
    if (links > 1)
        buffer_append(candidates, span_of(&candidate, sizeof candidate));
}

/* NULL if the file had no name outside. */
static const struct dated_id *find_saved(const struct inventory_section *saved, uint64_t id)
{
    return id_set_find(saved->linked_in, sizeof(struct dated_id), id);
}

/* The names of an unchanged folder's files are not counted again, so any outside still count. */
void linked_in_carry_over(struct buffer *candidates, const struct inventory_section *saved,
                          const struct inventory_record *record)
{
    for (size_t i = 0; saved->linked_in.size > 0 && i < record->count; i++) {
        if (find_saved(saved, inventory_id(&record->files[i])))
            linked_in_consider(candidates, inventory_id(&record->files[i]), UINT32_MAX);
    }
}

typedef void name_visitor(struct candidate *candidate, const struct inventory_record *record);

/* Visits a candidate once for each of its names in the records. */
static void visit_names(const struct buffer *candidates, struct span records, bool with_withheld,
                        name_visitor *visit)
{
    for (const struct inventory_record *record;
         candidates->size > 0 && (record = inventory_next(&records));) {
        for (size_t i = 0; i < record->count - (with_withheld ? 0 : record->withheld); i++) {
            struct candidate *found = id_set_find(buffer_span(candidates), sizeof *found,
                                                  inventory_id(&record->files[i]));
            if (found)
                visit(found, record);
        }
    }
}

static void date_by_record(struct candidate *candidate, const struct inventory_record *record)
{
    candidate->file.time = record->time;
}

static void count_name(struct candidate *candidate, const struct inventory_record *record)
{
    (void)record;
    candidate->names_inside++;
}

void linked_in_select(struct buffer *candidates, const struct saved_inventory *saved,
                      struct span records, struct buffer *files)
{
    id_set_make(candidates, sizeof(struct candidate));
    visit_names(candidates, saved->base.records, true, date_by_record);
    /* The log withholds a file that already had several names when it was met. */
    for (size_t i = 0; i < saved->log_count; i++)
        visit_names(candidates, saved->log[i].records, false, date_by_record);
    visit_names(candidates, records, true, count_name);
    const struct candidate *all = (const void *)candidates->data;
    for (size_t i = 0; i < candidates->size / sizeof *all; i++) {
        const struct dated_id *known = find_saved(&saved->base, all[i].file.id);
        if (all[i].names_inside < all[i].links)
            buffer_append(files, span_of(known ? known : &all[i].file, sizeof *known));
    }
    files->failed |= !buffer_free(candidates);
}
