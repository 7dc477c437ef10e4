/* A new folder in TEMP for each test, with `ws` and `outside` in it. Paths are from there. */
#pragma once

#include "store/windows/system.h"
#include "tests/testing.h"

int folder_setup(void **state);
int folder_teardown(void **state);

#define folder_test(test) cmocka_unit_test_setup_teardown(test, folder_setup, folder_teardown)

/* Each is valid until the next call but one. */
const char *canonical(const char *path);
const WCHAR *exact(const char *path);

void make_folder(const char *path);
void make_file(const char *path);
void move_to(const char *from, const char *to);
