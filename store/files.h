/*
 * Whole files of state. Paths are absolute, with '/'. Each call returns 0 or an error code
 * (base/error.h).
 */
#pragma once

#include "base/bytes.h"

enum file_flag {
    FILE_OURS_ONLY = 1, /* to read: FAULT_NOT_OURS if another account could have written it */
    FILE_DURABLE = 2,   /* to replace: return only once it is on the disk */
    FILE_IS_CACHE = 4,  /* to replace: it is one of many, whose leftovers cache_prune() removes */
};

/* Fills the zeroed buffer. UV_EFBIG beyond `limit` bytes, and UV_EISDIR for anything but a file. */
int file_read(const char *path, size_t limit, unsigned flags, struct buffer *bytes);

/*
 * The same for a file that only `account` could have written: a uid_t or a SID, or empty for this
 * process's own. For another account, the path must be canonical, and UV_ELOOP says that it is not.
 */
int file_read_owned(const char *path, struct span account, size_t limit, struct buffer *bytes);

/*
 * A reader sees the old file or the new one, never a part. The file, and any folder that has to be
 * made for it, is closed to other accounts.
 */
int file_replace(const char *path, struct span bytes, unsigned flags);

struct open_file {
    int fd;       /* Linux */
    void *handle; /* Windows */
};

/* Makes the file, and its folders, if need be. They are closed to other accounts. */
int file_open_to_append(const char *path, struct open_file *file);

/* A reader may see a part of the addition. */
int file_append(struct open_file file, struct span bytes);
void file_close(struct open_file file);

int file_remove(const char *path);

/* Tells apart the files of accounts that share a folder. */
uint32_t file_account_number(void);

/* Keeps out other threads and processes until it is released, or its process ends. */
struct file_lock {
    int fd;       /* Linux */
    void *handle; /* Windows */
};

/* Makes the file, and its folders, if need be. UV_EBUSY, at once, if another has the lock. */
int file_try_lock(const char *path, struct file_lock *lock);
void file_unlock(struct file_lock lock);
