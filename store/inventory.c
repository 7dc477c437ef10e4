#include "store/inventory.h"

#include "base/id_set.h"
#include "base/path.h"
#include "store/cache_file.h"
#include "store/files.h"

#include <uv.h>
#include <xxhash.h>

/* The version is in the lowest byte. The others tell the start of a section from any small number.
 */
#define VERSION UINT64_C(0x9d5c7e41b3a86f04)

enum {
    SIZE_LIMIT = 1 << 30,
    PARTS = 6,
    ALIGNMENT = sizeof(uint64_t),
    READABLE_BY_OTHERS = 04, /* in a mode */
};

struct heading {
    uint64_t version;
    uint64_t identity;
    uint64_t flags; /* enum section_flag */
    uint64_t draft;
    uint64_t sizes[PARTS]; /* less the zeros that align each part's end */
};

static size_t padding_after(size_t size)
{
    return -size % ALIGNMENT;
}

/* The file. */

int inventory_write(const char *index, struct span file)
{
    struct buffer path = {0};
    int result = cache_inventory_path(index, &path)
                     ? file_replace(buffer_text(&path), file, FILE_IS_CACHE)
                     : UV_ENOMEM;
    buffer_free(&path);
    return result;
}

void inventory_remove(const char *index)
{
    struct buffer path = {0};
    if (cache_inventory_path(index, &path))
        (void)file_remove(buffer_text(&path));
    buffer_free(&path);
}

/* Reading. */

/* Takes the first section off `file`. False if there is no whole and sound one. */
static bool take_section(struct span *file, struct heading *heading,
                         struct inventory_section *section)
{
    struct span *parts[PARTS] = {&section->records, &section->linked_in, &section->folders,
                                 &section->settled, &section->withdrawn, &section->principals};
    uint64_t checksum = 0;
    if (file->size < sizeof *heading + sizeof checksum)
        return false;
    memcpy(heading, file->data, sizeof *heading);
    section->draft = heading->draft;
    size_t size = sizeof *heading;
    size_t most = (file->size - sizeof checksum) / ALIGNMENT * ALIGNMENT;
    for (size_t i = 0; i < PARTS; i++) {
        if (heading->version != VERSION || heading->sizes[i] > most - size)
            return false;
        *parts[i] = span_of(file->data + size, heading->sizes[i]);
        size += heading->sizes[i] + padding_after(heading->sizes[i]);
    }
    memcpy(&checksum, file->data + size, sizeof checksum);
    bool is_sound = checksum == XXH3_64bits(file->data, size);
    if (is_sound)
        *file = span_from(*file, size + sizeof checksum);
    return is_sound;
}

static void drop_withdrawn(struct saved_inventory *saved)
{
    struct inventory_section *all = (void *)saved->sections.data;
    size_t count = saved->sections.size / sizeof *all;
    struct buffer withdrawn = {0};
    for (size_t i = 0; i < count; i++)
        buffer_append(&withdrawn, span_of(all[i].withdrawn.data,
                                          all[i].withdrawn.size / ALIGNMENT * ALIGNMENT));
    id_set_make(&withdrawn, sizeof all->draft);
    saved->log = all;
    for (size_t i = 0; i < count; i++) {
        if (!id_set_find(buffer_span(&withdrawn), sizeof all->draft, all[i].draft))
            all[saved->log_count++] = all[i];
    }
    saved->sections.failed |= !buffer_free(&withdrawn);
}

/* Sections with another identity are of an earlier folder at the root's path. */
static void split(struct saved_inventory *saved, uint64_t identity)
{
    struct heading heading;
    struct inventory_section section;
    struct span rest = buffer_span(&saved->file);
    for (bool has_skipped = false; rest.size > 0;) {
        if (!take_section(&rest, &heading, &section)) {
            has_skipped = true;
            rest = span_from(rest, rest.size < ALIGNMENT ? rest.size : ALIGNMENT);
            continue;
        }
        saved->has_hole = has_skipped;
        if (heading.identity != identity)
            continue;
        if (!(heading.flags & SECTION_IS_AHEAD))
            saved->is_of_closed_root = heading.flags & SECTION_OF_CLOSED_ROOT;
        if (heading.flags & SECTION_IS_BASE)
            saved->base = section;
        else
            buffer_append(&saved->sections, span_of(&section, sizeof section));
    }
    drop_withdrawn(saved);
}

struct saved_inventory inventory_read(const char *index, uint64_t identity)
{
    struct saved_inventory saved = {0};
    struct buffer path = {0};
    int result = cache_inventory_path(index, &path)
                     ? file_read(buffer_text(&path), SIZE_LIMIT, FILE_OURS_ONLY, &saved.file)
                     : UV_ENOMEM;
    buffer_free(&path);
    if (result == 0)
        split(&saved, identity);
    saved.lacks_memory = result == UV_ENOMEM || saved.sections.failed;
    return saved;
}

struct saved_inventory inventory_read_of(struct volume *volume, const char *index)
{
    uint64_t identity = 0;
    struct object_id root;
    if (cache_identify_root(volume, &identity, &root) < 0)
        return (struct saved_inventory){0};
    return inventory_read(index, identity);
}

bool saved_inventory_free(struct saved_inventory *saved)
{
    bool was_whole = !saved->lacks_memory;
    buffer_free(&saved->file);
    buffer_free(&saved->sections);
    *saved = (struct saved_inventory){0};
    return was_whole;
}

const struct inventory_record *inventory_next(struct span *records)
{
    const struct inventory_record *record = (const void *)records->data;
    if (records->size < sizeof *record || record->withheld > record->count ||
        record->count > (records->size - sizeof *record) / sizeof *record->files)
        return NULL;
    size_t size = sizeof *record + inventory_files(record).size;
    size += padding_after(size);
    *records = span_from(*records, size < records->size ? size : records->size);
    return record;
}

const struct logged_folder *inventory_next_folder(struct span *folders)
{
    const struct logged_folder *folder = (const void *)folders->data;
    if (folders->size < sizeof *folder || folder->size > folders->size - sizeof *folder ||
        folder->size == 0 || padding_after(folder->size) != 0 || folder->path[folder->size - 1])
        return NULL;
    *folders = span_from(*folders, sizeof *folder + folder->size);
    return folder;
}

void inventory_add_principals(const struct inventory_section *section, struct buffer *list)
{
    struct buffer principals = {0};
    buffer_append(&principals, section->principals);
    string_list_add_all(list, &principals);
    list->failed |= !buffer_free(&principals);
}

void inventory_add_all_principals(const struct saved_inventory *saved, struct buffer *list)
{
    inventory_add_principals(&saved->base, list);
    for (size_t i = 0; i < saved->log_count; i++)
        inventory_add_principals(&saved->log[i], list);
}

void inventory_gather_settled(const struct saved_inventory *saved, struct buffer *settled)
{
    for (size_t i = 0; i < saved->log_count; i++) {
        struct span ids = saved->log[i].settled;
        buffer_append(settled, span_of(ids.data, ids.size - ids.size % sizeof(struct dated_id)));
    }
    id_set_make_latest(settled, sizeof(struct dated_id));
}

bool inventory_has_settled(struct span settled, uint64_t id, int64_t time)
{
    const struct dated_id *found = id_set_find(settled, sizeof *found, id);
    return found && found->time > time;
}

/* Making a section. */

static void append_aligned(struct buffer *buffer, struct span bytes, size_t zeros)
{
    static const uint8_t ZEROS[ALIGNMENT];
    buffer_append(buffer, bytes);
    buffer_append(buffer, span_of(ZEROS, zeros));
}

struct inventory_key inventory_key_of(struct object_id directory, int64_t mtime, uint64_t digest)
{
    return (struct inventory_key){directory.low,
                                  XXH3_64bits_withSeed(&mtime, sizeof mtime, digest)};
}

void inventory_begin(struct buffer *section, uint64_t identity, unsigned flags)
{
    struct heading heading = {.version = VERSION, .identity = identity, .flags = flags};
    buffer_append(section, span_of(&heading, sizeof heading));
}

unsigned inventory_flags_of_root(struct volume *volume)
{
    struct handle handle;
    struct object_stat stat;
    if (volume->model != MODEL_POSIX ||
        volume->ops->open(volume, NULL, "", OPEN_TO_STAT, &handle) < 0)
        return 0;
    int result = volume->ops->stat(volume, handle, &stat);
    volume->ops->close(volume, handle);
    return result == 0 && !(stat.mode & READABLE_BY_OTHERS) ? SECTION_OF_CLOSED_ROOT : 0;
}

uint32_t inventory_hash_name(const char *name)
{
    uint32_t hash = (uint32_t)XXH3_64bits(name, strlen(name));
    return hash != 0 ? hash : 1;
}

void inventory_add_file(struct buffer *files, uint64_t id, uint32_t name)
{
    struct inventory_file file = inventory_file_of(id, name);
    buffer_append(files, span_of(&file, sizeof file));
}

void inventory_add(struct buffer *section, struct inventory_key key, int64_t time,
                   struct span files, struct span withheld)
{
    const struct inventory_file *all = (const void *)files.data;
    size_t count = files.size / sizeof *all;
    size_t size = sizeof(struct inventory_record) + files.size;
    struct inventory_record *record = (void *)buffer_extend(section, size + padding_after(size));
    if (!record)
        return;
    *record = (struct inventory_record){key, time, .count = (uint32_t)count};
    for (size_t i = 0; i < count; i++) {
        if (id_set_find(withheld, sizeof(uint64_t), inventory_id(&all[i])))
            record->files[count - ++record->withheld] = all[i];
        else
            record->files[i - record->withheld] = all[i];
    }
    memset(record->files + count, 0, padding_after(size));
}

void inventory_seal(struct buffer *section, const struct inventory_section *rest)
{
    const struct span parts[PARTS - 1] = {rest->linked_in, rest->folders, rest->settled,
                                          rest->withdrawn, rest->principals};
    if (section->failed)
        return;
    struct heading *heading = (void *)section->data;
    heading->draft = rest->draft;
    heading->sizes[0] = section->size - sizeof *heading;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        heading->sizes[i + 1] = parts[i].size;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        append_aligned(section, parts[i], padding_after(parts[i].size));
    uint64_t checksum = XXH3_64bits(section->data, section->size);
    buffer_append(section, span_of(&checksum, sizeof checksum));
}

void inventory_add_folder(struct buffer *folders, const struct logged_folder *folder,
                          const char *path)
{
    struct span text =
        span_of_text(strlen(path) > LONGEST_FORMER_PATH ? path_last_name(path) : path);
    size_t zeros = 1 + padding_after(text.size + 1);
    struct logged_folder start = {folder->id, folder->parent, folder->time, text.size + zeros};
    buffer_append(folders, span_of(&start, sizeof start));
    append_aligned(folders, text, zeros);
}
