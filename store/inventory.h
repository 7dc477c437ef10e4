/*
 * A root's inventory: the ids of its files, kept on disk beside its index. A file that leaves
 * unseen is known only by this, since the index has no record of a covered file.
 *
 * The file is a series of *sections*. The first, the *base*, has the whole root as it once was.
 * The others are the *log*: runs append what they have granted or revoked since, so that one which
 * is killed forgets nothing. A new base replaces them all. A first run's log has no base.
 *
 * A section is made of 64-bit numbers in the machine's own order: a version, the root's identity,
 * whether it is a base, the size of each part, the parts, and an XXH3 checksum of all that. One
 * that cannot be used counts as the end of the file.
 */
#pragma once

#include "store/volume/volume.h"

/* One directory, as it was at one time. */
struct inventory_key {
    uint64_t directory; /* the low half of its id */
    uint64_t listing;   /* a hash of its mtime and digest */
};

/* That directory's files. */
struct inventory_record {
    struct inventory_key key;
    int64_t time; /* a stamp by which all the files existed */
    uint32_t count;
    uint32_t withheld; /* the last few, which we have left alone wherever they go */
    uint64_t files[];  /* the low halves of their ids */
};

enum {
    /* A folder with a longer path goes by its last name, or a deep tree would take its square. */
    LONGEST_FORMER_PATH = 1024,
};

/* A folder that the saved index may lack. */
struct logged_folder {
    struct object_id id; /* as in the index, its high half is XORed with the root's */
    uint64_t parent;     /* the low half of that one's id */
    int64_t time;        /* a stamp by which it existed */
    uint64_t size;       /* of the path, with the NULs that end and align it */
    char path[];
};

struct inventory_section {
    struct span records;
    struct span linked_in;  /* in a base, a set of dated ids: covered files with a name outside */
    struct span folders;    /* in the log */
    struct span revoked;    /* in the log, dated ids: what had left and was without the grant */
    struct span principals; /* a string list: all who were granted what the section has */
};

/* An inventory that has been read. */
struct saved_inventory {
    struct inventory_section base; /* empty unless `has_base` */
    bool has_base;
    const struct inventory_section *log; /* oldest first */
    size_t log_count;
    bool lacks_memory;
    struct buffer file; /* these two hold the rest */
    struct buffer sections;
};

/*
 * These are given the path of the root's index. Appending makes the file if need be. The cause of
 * a failure is not told, since the same failure is reported for the index.
 */
struct saved_inventory inventory_read(const char *index, uint64_t identity);
bool inventory_write(const char *index, struct span file);
bool inventory_append(const char *index, struct span section);
void inventory_remove(const char *index);

/* Reads the inventory of the root that `volume` has open. */
struct saved_inventory inventory_read_of(struct volume *volume, const char *index);

/* Returns false if memory had run out for it. */
bool saved_inventory_free(struct saved_inventory *saved);

/* Each takes the first item off its part. NULL at the end. */
const struct inventory_record *inventory_next(struct span *records);
const struct logged_folder *inventory_next_folder(struct span *folders);

struct inventory_key inventory_key_of(struct object_id directory, int64_t mtime, uint64_t digest);

/* Adds the section's principals to a string list. */
void inventory_add_principals(const struct inventory_section *section, struct buffer *list);

/* Makes the empty `revoked` a set of dated ids: when the log last saw each without the grant. */
void inventory_gather_revoked(const struct saved_inventory *saved, struct buffer *revoked);

/* Whether, by that set, an object that was in the root at `time` has lost the grant since. */
bool inventory_was_revoked(struct span revoked, uint64_t id, int64_t time);

/*
 * A section is made by these three, in turn, in an empty buffer. `files` is an array of ids, and
 * `rest` has all parts but the records.
 */
void inventory_begin(struct buffer *section, uint64_t identity, bool is_base);
void inventory_add(struct buffer *section, struct inventory_key key, int64_t time,
                   struct span files, size_t withheld);
void inventory_seal(struct buffer *section, const struct inventory_section *rest);

/* Appends a copy of `folder`, with that path, to a section's folders. */
void inventory_add_folder(struct buffer *folders, const struct logged_folder *folder,
                          struct span path);

static inline struct span inventory_files(const struct inventory_record *record)
{
    return span_of(record->files, record->count * sizeof *record->files);
}

/* Appends the entry's id to `files` if it may be a file, and says so. Some volumes list no kinds.
 */
static inline bool inventory_note(struct buffer *files, const struct listed_entry *entry)
{
    bool may_be_file = entry->kind == KIND_FILE || entry->kind == KIND_UNKNOWN;
    if (may_be_file)
        buffer_append(files, span_of(&entry->serial, sizeof entry->serial));
    return may_be_file;
}
