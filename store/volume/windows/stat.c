/* What the Windows volume knows of objects apart from their descriptors. */
#include "engine/scope/wtf8.h"
#include "store/volume/nt_kind.h"
#include "store/volume/windows/parts.h"

enum {
    SHOW_PLACEHOLDERS = 2,   /* PHCM_EXPOSE_PLACEHOLDERS; by default they pass for plain objects */
    LONGEST_TICK = 15625000, /* of the clock that stamps files, in nanoseconds */
    BATCH_SIZE = 64 * 1024,
};

#define YEAR_1970 UINT64_C(116444736000000000)

static int64_t nanoseconds(int64_t since_1601)
{
    /* Stamps beyond the year 2262 wrap, which is harmless: they are only compared. */
    return (int64_t)(((uint64_t)since_1601 - YEAR_1970) * 100);
}

static int query(struct windows_volume *volume, HANDLE handle, FILE_INFO_BY_HANDLE_CLASS what,
                 void *answer, DWORD size)
{
    CHAR mode = volume->show_placeholders(SHOW_PLACEHOLDERS);
    int result =
        GetFileInformationByHandleEx(handle, what, answer, size) ? 0 : windows_last_error();
    volume->show_placeholders(mode);
    return result;
}

static NTSTATUS read_batch(struct windows_volume *volume, HANDLE directory, void *batch, bool first)
{
    IO_STATUS_BLOCK outcome;
    CHAR mode = volume->show_placeholders(SHOW_PLACEHOLDERS);
    NTSTATUS status = NtQueryDirectoryFile(directory, NULL, NULL, NULL, &outcome, batch, BATCH_SIZE,
                                           DIRECTORY_RECORD_CLASS, FALSE, NULL, first);
    volume->show_placeholders(mode);
    /* Success with no record says that one was too long for the batch. */
    return NT_SUCCESS(status) && outcome.Information == 0 ? NT_NAME_INVALID : status;
}

static int visit_record(const struct directory_record *record, entry_visitor *visit, void *context)
{
    char name[NAME_MAX_SIZE];
    size_t units = record->name_size / sizeof *record->name;
    if (units * WTF8_PER_UNIT >= sizeof name)
        return UV_ENAMETOOLONG;
    wtf8_from_units(record->name, units, name);
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return 0;
    struct listed_entry entry = {name, nt_listed_kind(record->attributes, record->tag),
                                 (uint64_t)record->id.QuadPart};
    return visit(context, &entry) ? 0 : UV_ECANCELED;
}

static int visit_batch(const uint8_t *batch, entry_visitor *visit, void *context)
{
    for (;;) {
        const struct directory_record *record = (const void *)batch;
        int result = visit_record(record, visit, context);
        if (result < 0 || record->next_offset == 0)
            return result;
        batch += record->next_offset;
    }
}

int windows_list(struct volume *base, struct handle directory, bool again, entry_visitor *visit,
                 void *context)
{
    (void)again; /* to start anew costs nothing here */
    _Alignas(struct directory_record) uint8_t batch[BATCH_SIZE];
    int result = directory.listable ? 0 : UV_EACCES;
    for (bool first = true; result == 0; first = false) {
        NTSTATUS status = read_batch(as_windows(base), native(directory), batch, first);
        if (status == NT_NO_MORE_FILES || (first && status == NT_NO_SUCH_FILE))
            return 0;
        result = NT_SUCCESS(status) ? visit_batch(batch, visit, context) : windows_error(status);
    }
    return result;
}

int windows_kind(struct windows_volume *volume, HANDLE handle, enum object_kind *kind)
{
    FILE_ATTRIBUTE_TAG_INFO info;
    int result = query(volume, handle, FileAttributeTagInfo, &info, sizeof info);
    if (result == 0)
        *kind = nt_kind(info.FileAttributes, info.ReparseTag);
    return result;
}

/*
 * The usual count leaves out names that are marked for deletion, and the mark can be taken off
 * again. A volume that has no other count says so, and is taken at its word.
 */
static uint32_t count_all_links(HANDLE handle, uint32_t usual_count)
{
    IO_STATUS_BLOCK outcome;
    struct link_counts counts;
    NTSTATUS status = NtQueryInformationFile(handle, &outcome, &counts, sizeof counts,
                                             (FILE_INFORMATION_CLASS)LINK_COUNTS_CLASS);
    return NT_SUCCESS(status) ? counts.total : usual_count;
}

int windows_stat(struct volume *base, struct handle handle, struct object_stat *stat)
{
    struct windows_volume *volume = as_windows(base);
    FILE_ID_INFO id;
    FILE_STANDARD_INFO standard;
    FILE_BASIC_INFO basic;
    int result = query(volume, native(handle), FileIdInfo, &id, sizeof id);
    if (result == 0)
        result = query(volume, native(handle), FileStandardInfo, &standard, sizeof standard);
    if (result == 0)
        result = query(volume, native(handle), FileBasicInfo, &basic, sizeof basic);
    if (result < 0)
        return result;
    /* A name that is about to go is not counted, so a link from outside would pass for the only
     * one. */
    if (standard.DeletePending)
        return UV_ENOENT;

    *stat =
        (struct object_stat){.kind = nt_kind(basic.FileAttributes, 0),
                             .links = standard.NumberOfLinks > 1
                                          ? count_all_links(native(handle), standard.NumberOfLinks)
                                          : standard.NumberOfLinks,
                             .mtime = nanoseconds(basic.LastWriteTime.QuadPart),
                             .ctime = nanoseconds(basic.ChangeTime.QuadPart)};
    /* The low half is what a listing gives. ReFS needs all 128 bits. */
    memcpy(&stat->id.low, id.FileId.Identifier, sizeof stat->id.low);
    memcpy(&stat->id.high, id.FileId.Identifier + sizeof stat->id.low, sizeof stat->id.high);
    return basic.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT
               ? windows_kind(volume, native(handle), &stat->kind)
               : 0;
}

static int64_t read_clock(void(WINAPI *call)(FILETIME *))
{
    FILETIME time;
    call(&time);
    return nanoseconds((int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
}

struct stamp_range windows_clock(struct volume *base)
{
    (void)base;
    return (struct stamp_range){read_clock(GetSystemTimeAsFileTime) - LONGEST_TICK,
                                read_clock(GetSystemTimePreciseAsFileTime)};
}
