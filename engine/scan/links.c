#include "engine/scan/links.h"

#include "base/blocks.h"
#include "base/path.h"
#include "base/tables.h"
#include "engine/scan/log_ahead.h"
#include "engine/scan/open_folders.h"
#include "engine/scan/other_names.h"
#include "engine/scan/timing.h"

#include <assert.h>

struct link_place {
    struct object_id parent;
    const char *name;
};

/* The check of all a file's names, while the file is held open by the first. */
struct survey {
    struct scan *scan;
    struct open_folders *folders;
    const struct linked_file *file;
    const struct object_id *met_in; /* for each name */
    struct subject subject;
    struct open_folder *first_folder; /* another may have taken its place since */
    struct object_id first_folder_id;
    struct buffer inherited;
    struct snapshot seen; /* only a stat, and a clock that was read before the file was opened */
    struct link_place *places;
    size_t count;

    /* What the names call for. A plan is made only where they may differ in that. */
    bool has_plan;
    struct buffer first_result;
    enum dsh_reason first_finding;
    bool has_denied_name;
    bool findings_differ;
    bool disagree;
};

static int compare_places(const void *left, const void *right)
{
    const struct link_place *a = left;
    const struct link_place *b = right;
    int order = memcmp(&a->parent, &b->parent, sizeof a->parent);
    return order ? order : strcmp(a->name, b->name);
}

/* Renaming a directory between two checks would let one name pass for two. */
static bool names_are_distinct(struct survey *survey)
{
    qsort(survey->places, survey->count, sizeof *survey->places, compare_places);
    for (size_t i = 1; i < survey->count; i++) {
        if (compare_places(&survey->places[i - 1], &survey->places[i]) == 0)
            return false;
    }
    return true;
}

static int compare_plans(struct survey *survey, const struct subject *subject)
{
    struct snapshot snapshot;
    int result = snapshot_take(survey->scan->worker, survey->scan->context, subject, &snapshot);
    if (result < 0 || !snapshot.recalled.plan)
        return result < 0 ? result : UV_ENOENT;
    /* An alias opens the file too, and would let one name pass for two. */
    struct volume *volume = survey->scan->context->volume;
    result = volume->ops->confirm(volume, subject->handle, subject->path, &snapshot.stat);
    if (result < 0)
        return result;
    const struct plan *plan = snapshot.recalled.plan;
    struct span wanted = plan->parts ? buffer_span(&plan->access) : (struct span){0};
    if (!survey->has_plan) {
        survey->has_plan = true;
        survey->first_finding = plan->finding;
        buffer_append(&survey->first_result, wanted);
    }
    /* All names get one finding, but a deny can call for the same ACL with another. */
    survey->has_denied_name |= (plan->flags & FINDING_IN_DENIED_PLACE) != 0;
    survey->findings_differ |= plan->finding != survey->first_finding;
    survey->disagree |= !span_equal(wanted, buffer_span(&survey->first_result)) ||
                        (survey->has_denied_name && survey->findings_differ);
    if (survey->first_result.failed)
        return UV_ENOMEM;
    return same_object(snapshot.stat.id, survey->file->id) ? 0 : UV_ENOENT;
}

/* Opens the file by one more of its names, and compares what that and the first call for. */
static int open_and_compare(struct survey *survey, const struct open_folder *folder,
                            const char *path)
{
    struct volume *volume = survey->scan->context->volume;
    struct subject subject = {.path = path, .inherited = buffer_span(&folder->heritage)};
    struct subject first = survey->subject;
    first.hint = (struct hint){0}; /* a host's wish to label a program speaks for no other name */
    int result = survey->has_plan ? 0 : compare_plans(survey, &first);
    if (result == 0)
        result = volume->ops->open(volume, &folder->handle, path_last_name(path), OPEN_LIKELY_FILE,
                                   &subject.handle);
    if (result < 0)
        return result;
    result = compare_plans(survey, &subject);
    volume->ops->close(volume, subject.handle);
    return result;
}

/*
 * A name that is sure to get the same plan as the first need only be seen to lead to the file. If
 * it is pinned, the file's ctime shows that, and only its folder is left to confirm.
 */
static int survey_other_name(struct survey *survey, const char *path)
{
    struct scan_context *context = survey->scan->context;
    struct link_place *place = &survey->places[survey->count];
    *place = (struct link_place){survey->met_in[survey->count], path_last_name(path)};
    survey->count++;
    bool is_alike =
        can_judge_unopened(context) && names_have_same_rules(context, path, survey->subject.path);
    if (is_alike && survey->file->is_pinned &&
        open_folders_parent_is(survey->folders, path, place->parent, survey->subject.inherited))
        return 0;

    struct open_folder *folder = NULL;
    int result = open_folders_find_parent(survey->folders, path, &folder);
    if (result < 0)
        return result;
    place->parent = folder->stat.id;
    if (!is_alike || !span_equal(buffer_span(&folder->heritage), survey->subject.inherited))
        return open_and_compare(survey, folder, path);
    struct object_stat stat;
    result = context->volume->ops->stat_entry(context->volume, folder->handle, path_last_name(path),
                                              &stat);
    if (result == 0 && !same_object(stat.id, survey->file->id))
        result = UV_ENOENT;
    return result < 0 ? result : open_folders_confirm(survey->folders, folder);
}

/* UV_ENOENT if a name no longer leads to the file, or lies where nothing may be touched. */
static int survey_names(struct survey *survey)
{
    struct volume *volume = survey->scan->context->volume;
    const struct linked_file *file = survey->file;
    /* The repair reads the file in any case, and writes it only if it is still like this. */
    survey->seen.stat =
        (struct object_stat){.id = file->id, .links = file->name_count, .ctime = file->ctime};
    int result =
        file->is_pinned ? 0 : volume->ops->stat(volume, survey->subject.handle, &survey->seen.stat);
    if (result == 0 && !same_object(survey->seen.stat.id, survey->file->id))
        result = UV_ENOENT;
    for (const char *path = survey->subject.path;
         result == 0 && survey->count < survey->file->name_count;) {
        path += strlen(path) + 1;
        result = survey_other_name(survey, path);
    }
    return result;
}

/*
 * A name that is added or moved after the search has begun may escape it, but moves the file's
 * ctime. A folder that escapes it moves the ctime of the folder that it leaves.
 */
static bool search_holds(const struct survey *survey)
{
    int64_t began = survey->scan->job->links.in.searched_since;
    return survey->file->was_searched_for && survey->scan->context->marks.last_change < began &&
           (survey->seen.stat.ctime < began || snapshot_is_from_future(&survey->seen));
}

/* Where stamps count whole seconds, a file that nothing has touched for a while may not be final.
 */
static struct outcome await_final_stamp(const struct survey *survey)
{
    uint64_t lag = snapshot_is_old(&survey->seen) ? COARSEST_STAMP : 0;
    return outcome_of_race_within(survey->scan->context, survey->file->hint, CONTEST_WINDOW + lag);
}

/* As in a walk, the write to one file confirms its folder's place for the next few. */
static struct outcome repair_first_name(struct survey *survey, const struct object_stat *vouched,
                                        struct snapshot *snapshot)
{
    struct scan *scan = survey->scan;
    struct open_folder *folder = survey->first_folder;
    bool is_open = folder->is_open && same_object(folder->stat.id, survey->first_folder_id);
    scan->confirmed = is_open ? folder->confirmed : 0;
    struct outcome outcome = repair_object(scan, &survey->subject, vouched, snapshot);
    if (outcome.repaired)
        scan->worker->linked_parts = snapshot->recalled.plan->parts;
    if (outcome.repaired && is_open && snapshot_is_final(snapshot))
        folder->confirmed = scan->confirmed;
    return outcome;
}

static struct outcome survey_and_repair(struct survey *survey)
{
    struct scan_context *context = survey->scan->context;
    struct hint hint = survey->file->hint;
    int result = survey_names(survey);
    if (result < 0)
        return outcome_of_error(result);
    const struct object_stat *stat = &survey->seen.stat;
    bool has_all = survey->count == stat->links;
    enum mark mark = context->writes_shared_links ? marks_get(&context->marks, context->volume,
                                                              survey->subject.handle, stat->id)
                                                  : MARK_NONE;
    bool may_have_others =
        context->writes_shared_links && !context->marks.links_unknown && mark == MARK_NONE;
    bool vouched = !survey->disagree && names_are_distinct(survey) && (has_all || may_have_others);
    if (survey->file->is_pinned && !vouched) /* the next try begins with a look at the file */
        return outcome_of_race(context, hint);
    /* Only a ctime from an earlier tick is sure to move if a name is added or renamed. */
    if (vouched && !context->dry_run && !snapshot_is_final(&survey->seen) &&
        !snapshot_is_from_future(&survey->seen))
        return await_final_stamp(survey);
    if (vouched && !context->dry_run && !has_all && !search_holds(survey))
        return outcome_of_race(context, hint);

    survey->subject.is_shared = vouched && survey->count < stat->links;
    struct snapshot snapshot;
    struct outcome outcome = repair_first_name(survey, vouched ? stat : NULL, &snapshot);
    const struct plan *plan = snapshot.recalled.plan;
    bool changed = (plan && !same_object(snapshot.stat.id, survey->file->id)) ||
                   outcome.kind == RESULT_SUBDIRECTORY;
    if (changed)
        return outcome_of_race(context, hint);
    /*
     * A revoke reports a file as excluded if another of its names lies in an excluded folder. That
     * is decided here and not in the walk, because only a search for the file's names shows whether
     * that name has since been moved out.
     */
    if (outcome.kind == RESULT_LINKED && mark == MARK_BENEATH_EXCLUDED)
        return outcome_of_exclusion(context, plan, &snapshot.stat);
    return outcome;
}

/* Opens the file by its first name, and makes that the survey's subject. */
static int open_first_name(struct survey *survey, const char *path)
{
    struct scan *scan = survey->scan;
    struct volume *volume = scan->context->volume;
    struct open_folder *folder = NULL;
    int result = open_folders_find_parent(survey->folders, path, &folder);
    if (result < 0)
        return result;
    buffer_append(&survey->inherited, buffer_span(&folder->heritage));
    if (survey->inherited.failed)
        return UV_ENOMEM;
    survey->first_folder = folder;
    survey->first_folder_id = folder->stat.id;
    survey->places[survey->count++] = (struct link_place){folder->stat.id, path_last_name(path)};
    survey->subject = (struct subject){.path = path,
                                       .is_entry = true,
                                       .inherited = buffer_span(&survey->inherited),
                                       .hint = survey->file->hint};
    survey->seen.clock = volume->ops->clock(volume);
    enum open_purpose purpose =
        scan->worker->linked_parts & PART_LABEL ? OPEN_LIKELY_TO_LABEL : OPEN_LIKELY_TO_GRANT;
    return volume->ops->open(volume, &folder->handle, path_last_name(path),
                             scan->context->dry_run ? OPEN_LIKELY_FILE : purpose,
                             &survey->subject.handle);
}

/* `path` is the first of the file's names, and the others follow it. */
static struct outcome repair_linked_file(const struct scan *job_scan, struct open_folders *folders,
                                         const struct linked_file *file, const char *path,
                                         const struct object_id *met_in)
{
    assert(file->name_count > 0);
    struct scan scan = *job_scan;
    scan.has_read_ancestors = true; /* the open folders have */
    struct survey survey = {.scan = &scan,
                            .folders = folders,
                            .file = file,
                            .met_in = met_in,
                            .places = malloc(file->name_count * sizeof(struct link_place))};
    open_folders_expire(folders);
    int result = survey.places ? open_first_name(&survey, path) : UV_ENOMEM;
    struct outcome outcome = result < 0 ? outcome_of_error(result) : survey_and_repair(&survey);
    if (result == 0)
        scan.context->volume->ops->close(scan.context->volume, survey.subject.handle);
    free(survey.places);
    buffer_free(&survey.inherited);
    buffer_free(&survey.first_result);
    return outcome.kind == RESULT_GONE ? outcome_of_race(scan.context, file->hint) : outcome;
}

void scan_linked_files(struct scan *scan)
{
    const struct links_input *in = &scan->job->links.in;
    struct open_folders folders = {.scan = scan};
    const char *path = string_list_next(&in->paths, NULL);
    const struct object_id *met_in = (const void *)in->folders.data;
    struct buffer ids = {0};
    for (size_t i = 0; scan->context->logs_ahead && i < in->count; i++)
        inventory_add_file(&ids, in->files[i].id.low, 0);
    struct draft draft = {.files = buffer_span(&ids)};
    scan->draft = ids.size > 0 && !ids.failed ? &draft : NULL;
    for (size_t i = 0; i < in->count && !scan->context->cancelled; i++) {
        draft.current = in->files[i].id.low;
        struct outcome outcome = repair_linked_file(scan, &folders, &in->files[i], path, met_in);
        met_in += in->files[i].name_count;
        if (!entry_results_add(scan->context, &scan->job->links.out.files,
                               outcome.repaired ? path : "", &outcome))
            break;
        for (size_t name = 0; name < in->files[i].name_count; name++)
            path = string_list_next(&in->paths, path);
    }
    scan->draft = NULL;
    buffer_free(&ids);
    open_folders_close(&folders);
}

static void add_path(void *list, const char *path)
{
    string_list_append(list, path);
}

void scan_link_names(struct scan *scan)
{
    struct volume *volume = scan->context->volume;
    struct links_output *out = &scan->job->links.out;
    out->listed = volume->ops->list_links(volume, buffer_text(&scan->job->links.in.paths), add_path,
                                          &out->paths) == 0;
    scan_allocated(scan->context, !out->paths.failed);
}

/* The search for hard-linked files beneath a directory that the walk does not enter. */
struct link_search {
    struct scan_context *context;
    struct entry_result *directories; /* the first is being listed */
    struct handle directory;
    enum mark mark;
    int error;
};

static int add_subdirectory(struct link_search *search, const char *name)
{
    struct buffer path = {0};
    buffer_append_text(&path, search->directories->name);
    path_append(&path, name);
    bool added = !path.failed && entry_results_add(search->context, &search->directories,
                                                   buffer_text(&path), &(struct outcome){0});
    buffer_free(&path);
    return added ? 0 : UV_ENOMEM;
}

static int examine(struct link_search *search, const char *name)
{
    struct volume *volume = search->context->volume;
    struct handle handle;
    struct object_stat stat;
    int result = volume->ops->open(volume, &search->directory, name, OPEN_TO_INSPECT, &handle);
    if (result < 0)
        return result;
    result = volume->ops->stat(volume, handle, &stat);
    if (result == 0 && stat.kind == KIND_DIRECTORY)
        result = add_subdirectory(search, name);
    else if (result == 0 && stat.links > 1 &&
             !marks_set(&search->context->marks, volume, handle, stat.id, search->mark))
        result = UV_ENOMEM;
    volume->ops->close(volume, handle);
    return result;
}

static void keep_error(struct link_search *search, int result)
{
    if (result < 0 && result != UV_ENOENT && result != UV_EXDEV)
        search->error = result;
}

static bool visit_entry(void *context, const struct listed_entry *entry)
{
    struct link_search *search = context;
    if (entry->kind != KIND_OTHER)
        keep_error(search, examine(search, entry->name));
    return !search->context->cancelled;
}

/* No watch tells that a folder has left this one, perhaps for one that was searched already. */
static int list_and_note_change(struct link_search *search)
{
    struct volume *volume = search->context->volume;
    struct object_stat stat;
    int result = volume->ops->list(volume, search->directory, false, visit_entry, search);
    if (result == 0)
        result = volume->ops->stat(volume, search->directory, &stat);
    if (result == 0 && stat.ctime <= volume->ops->clock(volume).latest + SECOND)
        marks_note_change(&search->context->marks, stat.ctime);
    return result;
}

int mark_links_beneath(struct scan_context *context, const char *path, enum mark mark)
{
    struct volume *volume = context->volume;
    struct link_search search = {.context = context, .mark = mark};
    if (!context->writes_shared_links)
        return 0;
    if (!entry_results_add(context, &search.directories, path, &(struct outcome){0}))
        return UV_ENOMEM;
    while (search.directories) {
        struct entry_result *first = search.directories;
        int result = volume->ops->open(volume, NULL, first->name, OPEN_TO_LIST, &search.directory);
        if (result == 0) {
            result = list_and_note_change(&search);
            volume->ops->close(volume, search.directory);
        }
        if (result == UV_ENOENT) /* it has left since its parent was listed */
            marks_note_change(&context->marks, volume->ops->clock(volume).latest);
        keep_error(&search, result);
        DL_DELETE(search.directories, first);
        block_free(first);
    }
    return search.error;
}
