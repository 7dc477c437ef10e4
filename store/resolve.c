#include "store/resolve.h"

#include <uv.h>

int resolve_path(const char *path, struct buffer *canonical)
{
    /* With no callback the call is synchronous, and needs no loop. */
    uv_fs_t request;
    int result = uv_fs_realpath(NULL, &request, path, NULL);
    if (result == 0)
        buffer_append_text(canonical, request.ptr);
    uv_fs_req_cleanup(&request);
    return canonical->failed ? UV_ENOMEM : result;
}
