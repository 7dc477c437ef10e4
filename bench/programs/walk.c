#include "walk.h"

#include "support.h"

#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct pending {
    struct pending *next;
    char path[];
};

static struct {
    int root;
    struct visitor visitor;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct pending *stack;
    long unfinished;
    long objects;
} shared = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

static void push(const char *parent, const char *name)
{
    size_t size = strlen(parent) + strlen(name) + 2;
    struct pending *pending = must_have(malloc(sizeof *pending + size));
    (void)snprintf(pending->path, size, "%s%s%s", parent, *parent ? "/" : "", name);
    pthread_mutex_lock(&shared.lock);
    pending->next = shared.stack;
    shared.stack = pending;
    shared.unfinished++;
    pthread_mutex_unlock(&shared.lock);
    pthread_cond_signal(&shared.changed);
}

/* Returns the number of its entries. */
static long visit(const char *path)
{
    _Alignas(struct dirent64) char batch[32 * 1024];
    long entries = 0;
    int directory = (int)must(openat(shared.root, path, O_RDONLY | O_DIRECTORY), path);
    shared.visitor.directory(directory, path);
    for (long size; (size = must(getdents64(directory, batch, sizeof batch), path)) > 0;) {
        for (long offset = 0; offset < size;) {
            const struct dirent64 *entry = (const void *)(batch + offset);
            offset += entry->d_reclen;
            if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
                continue;
            entries++;
            if (entry->d_type == DT_DIR)
                push(path, entry->d_name);
            else if (entry->d_type == DT_REG && shared.visitor.file)
                shared.visitor.file(directory, entry->d_name);
        }
    }
    close(directory);
    return entries;
}

static void *work(void *unused)
{
    pthread_mutex_lock(&shared.lock);
    while (shared.unfinished > 0) {
        struct pending *pending = shared.stack;
        if (!pending) {
            pthread_cond_wait(&shared.changed, &shared.lock);
            continue;
        }
        shared.stack = pending->next;
        pthread_mutex_unlock(&shared.lock);
        long entries = visit(pending->path);
        free(pending);
        pthread_mutex_lock(&shared.lock);
        shared.objects += entries;
        shared.unfinished--;
    }
    pthread_mutex_unlock(&shared.lock);
    pthread_cond_broadcast(&shared.changed);
    return unused;
}

long walk(const char *root, int threads, struct visitor visitor)
{
    must(chdir(root), root);
    shared.root = (int)must(open(".", O_PATH), root);
    shared.visitor = visitor;
    push("", ".");
    pthread_t *others = must_have(calloc((size_t)threads, sizeof *others));
    for (int i = 1; i < threads; i++)
        must(-pthread_create(&others[i], NULL, work, NULL), "pthread_create");
    work(NULL);
    for (int i = 1; i < threads; i++)
        pthread_join(others[i], NULL);
    free(others);
    return shared.objects + 1;
}
