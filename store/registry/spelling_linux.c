#include "store/registry/spelling.h"

#include <limits.h>
#include <uv.h>

bool path_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool path_is_unsupported(const char *path)
{
    (void)path;
    return false;
}

void path_append_folded(struct buffer *out, const char *text)
{
    buffer_append_text(out, text);
}

int path_append_full(struct buffer *out, const char *typed)
{
    if (!path_is_absolute(typed)) {
        char here[PATH_MAX];
        size_t size = sizeof here;
        int result = uv_cwd(here, &size);
        if (result < 0)
            return result;
        buffer_append_text(out, here);
        buffer_append_text(out, "/");
    }
    buffer_append_text(out, typed);
    return out->failed ? UV_ENOMEM : 0;
}
