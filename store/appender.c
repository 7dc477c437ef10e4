#include "store/appender.h"

#include "store/files.h"

#include <stdlib.h>
#include <uv.h>

struct appender {
    uv_mutex_t lock;
    char *path; /* NULL unless the file is open */
    struct open_file file;
};

int appender_new(struct appender **appender)
{
    *appender = calloc(1, sizeof **appender);
    int result = *appender ? uv_mutex_init(&(*appender)->lock) : UV_ENOMEM;
    if (result < 0) {
        free(*appender);
        *appender = NULL;
    }
    return result;
}

static bool has_open(const struct appender *appender, const char *path)
{
    return appender->path && strcmp(appender->path, path) == 0;
}

static void close_file(struct appender *appender)
{
    if (appender->path)
        file_close(appender->file);
    free(appender->path);
    appender->path = NULL;
}

static int change_file(struct appender *appender, const char *path)
{
    close_file(appender);
    char *copy = strdup(path);
    int result = copy ? file_open_to_append(path, &appender->file) : UV_ENOMEM;
    if (result == 0)
        appender->path = copy;
    else
        free(copy);
    return result;
}

void appender_free(struct appender *appender)
{
    if (!appender)
        return;
    close_file(appender);
    uv_mutex_destroy(&appender->lock);
    free(appender);
}

int appender_append(struct appender *appender, const char *path, struct span bytes)
{
    uv_mutex_lock(&appender->lock);
    int result = has_open(appender, path) ? 0 : change_file(appender, path);
    if (result == 0)
        result = file_append(appender->file, bytes);
    uv_mutex_unlock(&appender->lock);
    return result;
}

void appender_let_go(struct appender *appender, const char *path)
{
    uv_mutex_lock(&appender->lock);
    if (has_open(appender, path))
        close_file(appender);
    uv_mutex_unlock(&appender->lock);
}
