/*
 * A root's inventory: the ids of its files, with a hash of each one's name, kept on disk beside its
 * index. A file that leaves unseen is known only by this, since the index has no record of a
 * covered file.
 *
 * The file is a series of *sections*. The first, the *base*, has the whole root as it once was.
 * The others are the *log*: runs append what they are about to grant, and what they have found
 * covered or let go, so that one which is killed forgets no grant. A new base replaces them all. A
 * first run's log has no base.
 *
 * A *draft* is a section of files that a job has yet to judge. It counts like any other, unless a
 * later section withdraws it by its number, to give a truer account of those files.
 *
 * A section is made of 64-bit numbers in the machine's own order: a version, the root's identity,
 * its flags, its number as a draft, the size of each part, the parts, and an XXH3 checksum of all
 * that. A kill can cut a section short, so a reader skips to the next one that is sound.
 */
#pragma once

#include "store/volume/volume.h"

/* One directory, as it was at one time. */
struct inventory_key {
    uint64_t directory; /* the low half of its id */
    uint64_t listing;   /* a hash of its mtime and digest; 0 if the record has only some files */
};

/* One name of a file. The id is in two parts, so that this takes twelve bytes. */
struct inventory_file {
    uint32_t id[2]; /* the low half of its object's, or 0 if the name has no file now */
    uint32_t name;  /* a hash; 0 if the name is not known */
};

/* A directory's files. */
struct inventory_record {
    struct inventory_key key;
    int64_t time; /* a stamp by which all the files existed */
    uint32_t count;
    uint32_t withheld; /* the last few, which we leave alone wherever they go */
    struct inventory_file files[];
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

enum section_flag {
    SECTION_IS_BASE = 1,
    SECTION_OF_CLOSED_ROOT = 2, /* when it was written, the root's mode shut others out */
    SECTION_IS_AHEAD = 4,       /* a worker wrote it, and did not look at the root's mode */
};

struct inventory_section {
    uint64_t draft; /* a number that it shares only with its job's other drafts; or 0 */
    struct span records;
    struct span linked_in;  /* in a base, a set of dated ids: covered files with a name outside */
    struct span folders;    /* in the log */
    struct span settled;    /* in the log, dated ids: what no later run is to seek */
    struct span withdrawn;  /* in the log, the numbers of drafts */
    struct span principals; /* a string list: all who were granted what the section has */
};

/* An inventory that has been read. */
struct saved_inventory {
    struct inventory_section base;       /* empty if there is none */
    bool is_of_closed_root;              /* by its last section */
    bool has_hole;                       /* something before that section could not be used */
    const struct inventory_section *log; /* oldest first, less the drafts that are withdrawn */
    size_t log_count;
    bool lacks_memory;
    struct buffer file; /* these two hold the rest */
    struct buffer sections;
};

/* These are given the path of the root's index. The log is written through appender.h. */
struct saved_inventory inventory_read(const char *index, uint64_t identity);
int inventory_write(const char *index, struct span file); /* returns 0 or an error code */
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

/* Adds those of every section. */
void inventory_add_all_principals(const struct saved_inventory *saved, struct buffer *list);

/* Makes the empty `settled` a set of dated ids, from the whole log. */
void inventory_gather_settled(const struct saved_inventory *saved, struct buffer *settled);

/* Whether, by that set, an object that was in the root at `time` has been dealt with since. */
bool inventory_has_settled(struct span settled, uint64_t id, int64_t time);

/* SECTION_OF_CLOSED_ROOT, or 0, for the root that `volume` has open. */
unsigned inventory_flags_of_root(struct volume *volume);

/*
 * A section is made by these three, in turn, in an empty buffer. `files` is an array of struct
 * inventory_file, and `withheld` a set of some of their ids. `rest` has all parts but the records.
 */
void inventory_begin(struct buffer *section, uint64_t identity, unsigned flags);
void inventory_add(struct buffer *section, struct inventory_key key, int64_t time,
                   struct span files, struct span withheld);
void inventory_seal(struct buffer *section, const struct inventory_section *rest);

/* Appends a copy of `folder`, with that path, to a section's folders. */
void inventory_add_folder(struct buffer *folders, const struct logged_folder *folder,
                          const char *path);

static inline struct span inventory_files(const struct inventory_record *record)
{
    return span_of(record->files, record->count * sizeof *record->files);
}

static inline uint64_t inventory_id(const struct inventory_file *file)
{
    return (uint64_t)file->id[1] << 32 | file->id[0];
}

/* Never 0. */
uint32_t inventory_hash_name(const char *name);

/* `name` is a hash. */
static inline struct inventory_file inventory_file_of(uint64_t id, uint32_t name)
{
    return (struct inventory_file){{(uint32_t)id, (uint32_t)(id >> 32)}, name};
}

/* Appends such a file to an array of them. */
void inventory_add_file(struct buffer *files, uint64_t id, uint32_t name);

/* Some volumes list no kinds. */
static inline bool entry_may_be_file(const struct listed_entry *entry)
{
    return entry->kind == KIND_FILE || entry->kind == KIND_UNKNOWN;
}
