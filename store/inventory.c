#include "store/inventory.h"

#include "base/id_set.h"
#include "store/cache_file.h"
#include "store/files.h"

#include <uv.h>
#include <xxhash.h>

enum {
    VERSION = 3,
    SIZE_LIMIT = 1 << 30,
    PARTS = 5,
    ALIGNMENT = sizeof(uint64_t),
};

struct heading {
    uint64_t version;
    uint64_t identity;
    uint64_t is_base;
    uint64_t sizes[PARTS]; /* less the zeros that align each part's end */
};

static size_t padding_after(size_t size)
{
    return -size % ALIGNMENT;
}

/* The file. */

bool inventory_write(const char *index, struct span file)
{
    struct buffer path = {0};
    bool is_written = cache_inventory_path(index, &path) &&
                      file_replace(buffer_text(&path), file, FILE_IS_CACHE) == 0;
    buffer_free(&path);
    return is_written;
}

bool inventory_append(const char *index, struct span section)
{
    struct buffer path = {0};
    int result =
        cache_inventory_path(index, &path) ? file_append(buffer_text(&path), section) : UV_ENOMEM;
    if (result == UV_ENOENT)
        result = file_replace(buffer_text(&path), section, FILE_IS_CACHE);
    buffer_free(&path);
    return result == 0;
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
                                 &section->revoked, &section->principals};
    uint64_t checksum = 0;
    if (file->size < sizeof *heading + sizeof checksum)
        return false;
    memcpy(heading, file->data, sizeof *heading);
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
    *file = span_from(*file, size + sizeof checksum);
    return is_sound;
}

/* Sections with another identity are of an earlier folder at the root's path. */
static void split(struct saved_inventory *saved, uint64_t identity)
{
    struct heading heading;
    struct inventory_section section;
    for (struct span rest = buffer_span(&saved->file); take_section(&rest, &heading, &section);) {
        if (heading.identity != identity)
            continue;
        saved->has_base |= heading.is_base != 0;
        if (heading.is_base)
            saved->base = section;
        else
            buffer_append(&saved->sections, span_of(&section, sizeof section));
    }
    saved->log = (const void *)saved->sections.data;
    saved->log_count = saved->sections.size / sizeof section;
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
    *records = span_from(*records, sizeof *record + inventory_files(record).size);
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

void inventory_gather_revoked(const struct saved_inventory *saved, struct buffer *revoked)
{
    for (size_t i = 0; i < saved->log_count; i++) {
        struct span ids = saved->log[i].revoked;
        buffer_append(revoked, span_of(ids.data, ids.size - ids.size % sizeof(struct dated_id)));
    }
    id_set_make_latest(revoked, sizeof(struct dated_id));
}

bool inventory_was_revoked(struct span revoked, uint64_t id, int64_t time)
{
    const struct dated_id *found = id_set_find(revoked, sizeof *found, id);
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

void inventory_begin(struct buffer *section, uint64_t identity, bool is_base)
{
    struct heading heading = {.version = VERSION, .identity = identity, .is_base = is_base};
    buffer_append(section, span_of(&heading, sizeof heading));
}

void inventory_add(struct buffer *section, struct inventory_key key, int64_t time,
                   struct span files, size_t withheld)
{
    struct inventory_record record = {key, time, (uint32_t)(files.size / sizeof *record.files),
                                      (uint32_t)withheld};
    buffer_append(section, span_of(&record, sizeof record));
    buffer_append(section, files);
}

void inventory_seal(struct buffer *section, const struct inventory_section *rest)
{
    const struct span parts[PARTS - 1] = {rest->linked_in, rest->folders, rest->revoked,
                                          rest->principals};
    if (section->failed)
        return;
    struct heading *heading = (void *)section->data;
    heading->sizes[0] = section->size - sizeof *heading;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        heading->sizes[i + 1] = parts[i].size;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        append_aligned(section, parts[i], padding_after(parts[i].size));
    uint64_t checksum = XXH3_64bits(section->data, section->size);
    buffer_append(section, span_of(&checksum, sizeof checksum));
}

void inventory_add_folder(struct buffer *folders, const struct logged_folder *folder,
                          struct span path)
{
    size_t zeros = 1 + padding_after(path.size + 1);
    struct logged_folder start = {folder->id, folder->parent, folder->time, path.size + zeros};
    buffer_append(folders, span_of(&start, sizeof start));
    append_aligned(folders, path, zeros);
}
