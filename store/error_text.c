#include "store/error_text.h"

#include <uv.h>

const char *error_text(int error)
{
    switch (error) {
#define DESCRIBE(name, text)                                                                       \
    case UV_##name:                                                                                \
        return text;
        UV_ERRNO_MAP(DESCRIBE)
#undef DESCRIBE
    default:
        return "unexpected system error";
    }
}
