/* cmocka, with what it needs first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#ifdef __clang_analyzer__
/* A failed assertion does not return, which cmocka 1.1 has no way to say. */
#include <stdlib.h>
#undef assert_true
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true(pointer)
#define fail() abort()
#endif
