#pragma once

/* What a libuv error code means. Unlike uv_strerror(), this leaks nothing for a code it lacks. */
const char *error_text(int error);
