/* A scratch folder with a workspace in it, a shell, and real accounts to act as. */
#pragma once

#include "tests/testing.h"

/* None of these needs an entry in /etc/passwd. */
#define USER "61000"  /* owns the workspace */
#define AGENT "61001" /* the sandbox */
#define OTHER "61002"

/* Prefixes for a command. */
#define AS(uid) "setpriv --reuid " uid " --regid " uid " --clear-groups "
#define AS_USER AS(USER)
#define AS_AGENT AS(AGENT)
#define AS_OTHER AS(OTHER)

/*
 * Call first in main(). Gives the program its own mounts, and a copy of the product on the PATH
 * that every account can run. If that takes rights that we lack, it ends the program as
 * cannot_run() does.
 */
void rig_start(void);

/* Says why, and ends the program: as skipped, or in CI as failed. */
_Noreturn void cannot_run(const char *why);

/* The same for one test. */
void cannot_run_test(const char *why);

/* Each test runs in a new folder that holds `ws` and `outside`, both USER's and 0755. */
int scratch_setup(void **state);
int scratch_teardown(void **state);

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)

/* Runs a script with `bash -e`, and returns its exit status. */
__attribute__((format(printf, 1, 2))) int sh(const char *format, ...);

/* The same, failing the test unless it succeeds; as root, or as the account. */
__attribute__((format(printf, 1, 2))) void must(const char *format, ...);
__attribute__((format(printf, 2, 3))) void must_as(const char *uid, const char *format, ...);

/* What a successful script printed, less the last newline. Valid until the test ends. */
__attribute__((format(printf, 1, 2))) const char *output_of(const char *format, ...);

/* Frees `memory` when the test ends, and returns it. */
void *until_teardown(void *memory);

/* The kernel's judgement: appends to a file, or makes and removes a file in a folder. */
bool can_write(const char *uid, const char *path);

/* Mode, owners, ACLs and modification time of everything at or under `path`, as text to compare. */
const char *snapshot(const char *path);
