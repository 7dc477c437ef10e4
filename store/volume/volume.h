/*
 * A root, and the objects beneath it. Every call may be made from any thread, and returns 0 or a
 * negative libuv error code. Paths are relative to the root, with '/'; the root itself is "".
 */
#pragma once

#include "engine/acl/plan.h"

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
};

/* Pins one object, whatever becomes of its name. */
struct handle {
    intptr_t value;
    bool listable;
};

struct listed_entry {
    const char *name;
    enum object_kind kind;
    uint64_t serial; /* differs, as a rule, once the name leads to another object */
};

/* Returns false to end the listing. */
typedef bool entry_visitor(void *context, const struct listed_entry *entry);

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

struct volume {
    const struct volume_ops *ops;
    enum acl_model model;
    const char *unfit; /* why this directory must never be a root, or NULL */
};

struct volume_ops {
    /*
     * Opens `path` below `parent`, or below the root if that is NULL. Follows no link (UV_ENOENT)
     * and crosses no mount (UV_EXDEV). With `to_list`, only a directory is found, and the handle is
     * listable if the caller may list it.
     */
    int (*open)(struct volume *volume, const struct handle *parent, const char *path, bool to_list,
                struct handle *handle);
    void (*close)(struct volume *volume, struct handle handle);

    /* Visits every entry but "." and "..", from the first on each call. */
    int (*list)(struct volume *volume, struct handle directory, entry_visitor *visit,
                void *context);

    int (*stat)(struct volume *volume, struct handle handle, struct object_stat *stat);

    /* Tells an object from an earlier one with the same id. 0 if the volume does not know. */
    int64_t (*birth)(struct volume *volume, struct handle handle);

    /* Fills the object's ACLs; the default ACL too if its traits say that it is a directory. */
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

    /* Writes the plan's parts to this object alone. UV_E2BIG if the ACL is too large. */
    int (*write)(struct volume *volume, struct handle handle, const struct plan *plan);

    /* Reads any directory, by absolute path, if only to see who can pass through it. */
    int (*read_ancestor)(struct volume *volume, const char *path, struct acl_space *space,
                         struct object *object);

    /* Whether the root's path still leads to the directory that was opened. */
    bool (*in_place)(struct volume *volume);

    struct stamp_range (*clock)(struct volume *volume);
    void (*destroy)(struct volume *volume);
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
