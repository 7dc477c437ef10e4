#include "engine/scan/context.h"

int scan_context_init(struct scan_context *context)
{
    int result = marks_init(&context->marks);
    if (result == 0 && (result = backoff_init(&context->backoff)) < 0)
        marks_destroy(&context->marks);
    if (result == 0 && (result = followed_init(&context->followed)) < 0) {
        marks_destroy(&context->marks);
        backoff_destroy(&context->backoff);
    }
    return result;
}

void scan_context_close(struct scan_context *context)
{
    if (context->watcher)
        context->watcher->ops->destroy(context->watcher);
    if (context->volume)
        context->volume->ops->destroy(context->volume);
    context->watcher = NULL;
    context->volume = NULL;
}

void scan_context_destroy(struct scan_context *context)
{
    scan_context_close(context);
    marks_destroy(&context->marks);
    backoff_destroy(&context->backoff);
    followed_destroy(&context->followed);
    buffer_free(&context->foretold);
    buffer_free(&context->log.path);
}
