/*
 * A root, and the objects beneath it. Every call may be made from any thread, and returns 0 or a
 * negative error code (base/error.h). Paths are relative to the root, with '/'; the root
 * itself is "".
 */
#pragma once

#include "base/string_list.h"
#include "policy/acl/plan.h"

enum {
    ACL_MAX_SIZE = 64 * 1024,
    NAME_MAX_SIZE = 1024, /* 255 UTF-16 units as UTF-8, with room to spare */
};

struct object_id {
    uint64_t high;
    uint64_t low;
};

enum object_kind {
    KIND_UNKNOWN, /* only in listings */
    KIND_VIRTUAL, /* only in listings: merely to open it would download it */
    KIND_FILE,
    KIND_DIRECTORY,
    KIND_OFFLINE, /* a directory whose contents are not on this machine */
    KIND_OTHER,   /* a symlink, junction, device, FIFO or socket */
};

struct object_stat {
    struct object_id id;
    enum object_kind kind;
    uint32_t links;
    uint32_t uid; /* these three are 0 on NT volumes */
    uint32_t gid;
    uint32_t mode;
    int64_t mtime; /* nanoseconds */
    int64_t ctime;
    bool is_immutable; /* Linux: that flag or append-only, under which no ACL can be written */
};

enum open_purpose {
    OPEN_TO_STAT,
    OPEN_TO_INSPECT, /* and to write, which may then take another opening */
    OPEN_TO_LIST,    /* the same, but only a directory is found */

    /* As OPEN_TO_LIST, with a guess at what will be written. */
    OPEN_TO_LIST_AND_GRANT,
    OPEN_TO_LIST_AND_LABEL,

    /* As OPEN_TO_INSPECT, with a guess that lets the volume spare calls. */
    OPEN_LIKELY_FILE,
    OPEN_LIKELY_TO_GRANT, /* a file whose ACL will be written */
    OPEN_LIKELY_TO_LABEL, /* and its label too */
};

static inline bool is_to_list(enum open_purpose purpose)
{
    return purpose >= OPEN_TO_LIST && purpose <= OPEN_TO_LIST_AND_LABEL;
}

/* Pins one object, whatever becomes of its name. */
struct handle {
    intptr_t value;
    bool listable;
    uint8_t writable; /* the plan's parts that take no other opening, nor a way round by path */
};

struct listed_entry {
    const char *name;
    enum object_kind kind;
    uint64_t serial; /* `id.low`, which differs, as a rule, once the name leads to another object */
};

/* Returns false to end the listing. */
typedef bool entry_visitor(void *context, const struct listed_entry *entry);

typedef void path_visitor(void *context, const char *path);

/* Room for one object's ACLs, which reads fill and point into. */
struct acl_space {
    uint8_t access[ACL_MAX_SIZE];
    uint8_t defaults[ACL_MAX_SIZE];
};

/* Timestamps come from a clock that lags by up to a tick, so "now" is a range of them. */
struct stamp_range {
    int64_t earliest;
    int64_t latest;
};

enum whereabouts {
    WHEREABOUTS_UNKNOWN,
    WHEREABOUTS_DELETED,
    WHEREABOUTS_FOUND,
};

/* A file's id, and a stamp by which it existed. A later file may have the same id. */
struct dated_id {
    uint64_t id; /* its low half */
    int64_t time;
};

/* An object that was in the root. The last two members are the answer. */
struct sought {
    struct object_id id;
    bool lacks_id; /* so it is sought by its name, and by the ctime that the move gave it */
    bool is_directory;
    const char *name; /* a file's, or NULL; of a file's several names, this is the one that left */
    const char *path; /* where it was */
    const char *location; /* canonical: where it was last found, or "" */
    int64_t time;         /* a stamp by which it existed; with no id, by which it was moved */
    int64_t left_after;   /* with no id: a stamp from before the move; 0 if there is none */
    enum whereabouts whereabouts;
    struct buffer found; /* a string list of canonical paths; several only with no id */
};

static inline void sought_is_at(struct sought *sought, const char *path)
{
    string_list_append(&sought->found, path);
    sought->whereabouts = WHEREABOUTS_FOUND;
}

/* The account that this process runs as, where the system knows it by a SID. */
struct nt_caller {
    struct span user;   /* empty for a service, which is no workspace's user */
    struct span groups; /* a SID list: those that it has without elevation */
    bool elevated;
    bool is_low; /* it runs below Medium integrity, so Windows lets it write next to no ACL */
};

struct volume {
    const struct volume_ops *ops;
    enum acl_model model;
    const char *unfit; /* why this directory must never be a root, or NULL */
    bool ignores_case;
    bool blocks_renames;   /* while an object is open, no directory above it can be renamed */
    bool stamps_moves;     /* every link, unlink and rename moves the ctime of the file at once */
    bool has_exact_ctimes; /* a ctime that has been read moves at any change, however soon */
    bool has_layers;       /* overlayfs: a write first copies a file up from a lower layer */
    bool parts_links;      /* and that copy has only the name that was used */
    struct nt_caller caller;
};

struct volume_ops {
    /*
     * Opens `path` below `parent`, or below the root if that is NULL. Follows no link (UV_ENOENT)
     * and crosses no mount (UV_EXDEV). A directory that the caller may not list is opened all the
     * same.
     */
    int (*open)(struct volume *volume, const struct handle *parent, const char *path,
                enum open_purpose purpose, struct handle *handle);
    void (*close)(struct volume *volume, struct handle handle);

    /* Visits every entry but "." and "..". `again` says that this handle has been listed before. */
    int (*list)(struct volume *volume, struct handle directory, bool again, entry_visitor *visit,
                void *context);

    int (*stat)(struct volume *volume, struct handle handle, struct object_stat *stat);

    /* Only the id and the stamps, by name and following no link. NULL where that takes an opening
     * anyway. */
    int (*stat_entry)(struct volume *volume, struct handle directory, const char *name,
                      struct object_stat *stat);

    /* Tells an object from an earlier one with the same id. 0 if the volume does not know. */
    int64_t (*birth)(struct volume *volume, struct handle handle);

    /* Fills the object's ACLs; the default ACL too if its traits say that it is wanted. */
    int (*read)(struct volume *volume, struct handle handle, struct acl_space *space,
                struct object *object);

    /* Reads a file's ACL by name, as cheaply as can be. Never the basis of a write. */
    int (*peek)(struct volume *volume, struct handle directory, const char *name,
                struct acl_space *space, struct object *object);

    /*
     * Whether `path`, under a root that is in place, names the object and has done so since `stat`
     * was taken. UV_ENOENT if not.
     */
    int (*confirm)(struct volume *volume, struct handle handle, const char *path,
                   const struct object_stat *stat);

    /*
     * Writes the plan's parts to this object alone. UV_E2BIG if the ACL is too large, and UV_EAGAIN
     * if the object is seen to be no longer as it was `read`.
     */
    int (*write)(struct volume *volume, struct handle handle, const struct object *read,
                 const struct plan *plan);

    /*
     * What `write` would answer, as far as rights and the volume decide that, and not the object's
     * stat. Changes nothing. On POSIX ACLs the handle is not used.
     */
    int (*may_write)(struct volume *volume, struct handle handle, const struct object *read,
                     const struct plan *plan);

    /* Reads any object, by canonical path, if only to see who can pass through it or change it. */
    int (*read_ancestor)(struct volume *volume, const char *path, struct acl_space *space,
                         struct object *object);

    /* Whether the root's path still leads to the directory that was opened. */
    bool (*in_place)(struct volume *volume);

    /* Whether an absolute path, which need not exist yet, lies in the root. False for "". */
    bool (*holds)(struct volume *volume, const char *path);

    struct stamp_range (*clock)(struct volume *volume);
    void (*destroy)(struct volume *volume);

    /*
     * The name under which `directory` lists an object that may have been opened by an alias, such
     * as an 8.3 name. UV_ENOENT if it is not there. NULL on a volume that has no aliases.
     */
    int (*listed_name)(struct volume *volume, struct handle handle, const char *directory,
                       char name[NAME_MAX_SIZE]);

    /* Visits those of a file's hard links that are beneath the root, as hints. May be NULL. */
    int (*list_links)(struct volume *volume, const char *path, path_visitor *visit, void *context);

    /* Looks, on the whole volume, for those whose whereabouts are unknown. May be NULL. */
    void (*find)(struct volume *volume, struct sought *all, size_t count);

    /* Whether an attribute bars every write, whatever the ACL says. May be NULL. */
    bool (*is_read_only)(struct volume *volume, struct handle handle);

    /* Only where the volume `has_layers`. True if it cannot tell. */
    bool (*is_in_lower_layer)(struct volume *volume, struct handle handle);
};

/*
 * Opens the root at a canonical path and probes its ACL model. UV_ENOTSUP if it has none, and
 * UV_ENOSYS if the system lacks what VOLUME_REQUIREMENTS names.
 */
int volume_open(const char *path, struct volume **volume);

extern const char VOLUME_REQUIREMENTS[];

static inline bool same_object(struct object_id a, struct object_id b)
{
    return a.high == b.high && a.low == b.low;
}
