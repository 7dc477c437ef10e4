#include "store/files.h"

#include "base/error.h"
#include "base/path.h"
#include "store/leftovers.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <uv.h>

enum {
    TO_READ = O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, /* it may be a FIFO */
};

/* With no `owner`, anyone may have written the file. */
static int read_all(int fd, size_t limit, const uid_t *owner, struct buffer *bytes)
{
    struct stat file;
    if (fstat(fd, &file) < 0)
        return -errno;
    if (!S_ISREG(file.st_mode))
        return UV_EISDIR;
    if (owner && (file.st_uid != *owner || (file.st_mode & 022)))
        return FAULT_NOT_OURS;
    if ((uint64_t)file.st_size > limit)
        return UV_EFBIG;
    *bytes = buffer_short_lived((size_t)file.st_size);
    if (!buffer_extend(bytes, (size_t)file.st_size))
        return UV_ENOMEM;
    size_t done = 0;
    for (ssize_t size = 1; done < bytes->size && size > 0; done += (size_t)size) {
        size = TEMP_FAILURE_RETRY(read(fd, bytes->data + done, bytes->size - done));
        if (size < 0)
            return -errno;
    }
    buffer_remove(bytes, done, bytes->size - done);
    return 0;
}

/* `fd` is what open() has just returned. */
static int read_and_close(int fd, size_t limit, const uid_t *owner, struct buffer *bytes)
{
    if (fd < 0)
        return -errno;
    int result = read_all(fd, limit, owner, bytes);
    close(fd);
    return result;
}

int file_read(const char *path, size_t limit, unsigned flags, struct buffer *bytes)
{
    uid_t us = geteuid();
    return read_and_close(open(path, TO_READ), limit, flags & FILE_OURS_ONLY ? &us : NULL, bytes);
}

int file_read_owned(const char *path, struct span account, size_t limit, struct buffer *bytes)
{
    struct open_how how = {.flags = TO_READ, .resolve = RESOLVE_NO_SYMLINKS};
    uid_t owner = 0;
    if (account.size == 0)
        return file_read(path, limit, FILE_OURS_ONLY, bytes);
    assert(account.size == sizeof owner);
    memcpy(&owner, account.data, sizeof owner);
    return read_and_close((int)syscall(SYS_openat2, AT_FDCWD, path, &how, sizeof how), limit,
                          &owner, bytes);
}

static int make_folders_for(char *path)
{
    int result = 0;
    for (char *slash = path; result == 0 && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        result = mkdir(path, 0700) < 0 && errno != EEXIST ? -errno : 0;
        *slash = '/';
    }
    return result;
}

/* Returns the descriptor, and leaves the new file's path in the empty `temporary`. */
static int create_beside(const char *path, struct buffer *temporary)
{
    buffer_append_text(temporary, path);
    buffer_append_text(temporary, LEFTOVER_MARK "XXXXXX");
    int result = temporary->failed ? UV_ENOMEM : make_folders_for((char *)temporary->data);
    if (result < 0)
        return result;
    int fd = mkostemp((char *)temporary->data, O_CLOEXEC);
    return fd < 0 ? -errno : fd;
}

static int write_all(int fd, struct span bytes)
{
    int result = 0;
    while (result == 0 && bytes.size > 0) {
        ssize_t size = TEMP_FAILURE_RETRY(write(fd, bytes.data, bytes.size));
        result = size < 0 ? -errno : 0;
        bytes = span_from(bytes, size < 0 ? 0 : (size_t)size);
    }
    return result;
}

static int write_and_close(int fd, struct span bytes, unsigned flags)
{
    int result = write_all(fd, bytes);
    if (result == 0 && (flags & FILE_DURABLE) && fsync(fd) < 0)
        result = -errno;
    return close(fd) < 0 && result == 0 ? -errno : result;
}

static int flush_folder_of(char *path)
{
    path[path_parent_length(path) + 1] = '\0';
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return fd < 0 ? -errno : write_and_close(fd, (struct span){0}, FILE_DURABLE);
}

int file_replace(const char *path, struct span bytes, unsigned flags)
{
    struct buffer temporary = {0};
    if (!(flags & FILE_IS_CACHE))
        leftovers_remove(path);
    int fd = create_beside(path, &temporary);
    int result = fd < 0 ? fd : write_and_close(fd, bytes, flags);
    if (result == 0 && rename(buffer_text(&temporary), path) < 0)
        result = -errno;
    if (result < 0 && fd >= 0)
        (void)unlink(buffer_text(&temporary));
    if (result == 0 && (flags & FILE_DURABLE))
        result = flush_folder_of((char *)temporary.data);
    buffer_free(&temporary);
    return result;
}

/* Makes the file and its folders if need be. Returns the descriptor, or an error code. */
static int open_or_create(const char *path, int flags)
{
    flags |= O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY;
    int fd = open(path, flags, 0600);
    if (fd >= 0 || errno != ENOENT)
        return fd < 0 ? -errno : fd;
    char *copy = strdup(path);
    int result = copy ? make_folders_for(copy) : UV_ENOMEM;
    free(copy);
    if (result < 0)
        return result;
    fd = open(path, flags, 0600);
    return fd < 0 ? -errno : fd;
}

int file_open_to_append(const char *path, struct open_file *file)
{
    file->fd = open_or_create(path, O_WRONLY | O_APPEND);
    return file->fd < 0 ? file->fd : 0;
}

int file_append(struct open_file file, struct span bytes)
{
    return write_all(file.fd, bytes);
}

void file_close(struct open_file file)
{
    close(file.fd);
}

int file_remove(const char *path)
{
    return unlink(path) < 0 ? -errno : 0;
}

uint32_t file_account_number(void)
{
    return geteuid();
}

int file_try_lock(const char *path, struct file_lock *lock)
{
    int fd = open_or_create(path, O_RDWR);
    if (fd < 0)
        return fd;
    if (flock(fd, LOCK_EX | LOCK_NB) < 0) {
        int result = errno == EWOULDBLOCK ? UV_EBUSY : -errno;
        close(fd);
        return result;
    }
    lock->fd = fd;
    return 0;
}

void file_unlock(struct file_lock lock)
{
    (void)flock(lock.fd, LOCK_UN); /* a child that was forked meanwhile has a copy */
    close(lock.fd);
}
