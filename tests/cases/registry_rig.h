/* What the cases on the registry share. The primary is `ws`, and the registry is `reg.json`. */
#pragma once

#include "tests/rig/product.h"

#include <string.h>

#define ROOTS "dsh-reconcile roots -q --primary ws --registry reg.json "

/* `records` is a JSON list's inside, in which ' stands for " and @ for the scratch folder. */
static inline void write_registry(const char *records)
{
    must("sed \"s|@|$PWD|g; y/'/\\\"/\" > reg.json <<'END'\n"
         "{'unit': {'name': 'multi_root_workspace', 'version': 1}, 'global': null,\n"
         " 'tables': {'roots': {'@/ws': {'roots': [%s]}}}}\nEND",
         records);
}

/* One field of each root, with blanks between them, and without the scratch folder. */
static inline const char *listed(const char *name)
{
    char line[4096] = "";
    struct product *list = run(ROOTS "list");
    size_t skipped = strlen(output_of("pwd")) + 1;
    assert_int_equal(list->exit_code, 0);
    for (size_t i = 0; i < json_array_size(list->events); i++) {
        const char *text = field(json_array_get(list->events, i), name);
        strncat(line, i > 0 ? " " : "", 2);
        strncat(line, text + (text[0] == '/' ? skipped : 0), 150);
    }
    return until_teardown(strdup(line));
}

/* The command must exit with 2, say `text` on standard error alone, and change no file. */
static inline void assert_turned_down(const char *command, const char *text)
{
    const char *before = snapshot(".");
    const char *answer = output_of("timeout 30 %s 2>&1 > ../stdout || echo exit $?", command);
    const char *end_of_line = strchr(answer, '\n');
    if (!end_of_line || strcmp(end_of_line, "\nexit 2") != 0 || !strstr(answer, text))
        fail_msg("%s\nshould be refused with \"%s\", but gave:\n%s", command, text, answer);
    assert_string_equal(output_of("cat ../stdout"), "");
    assert_string_equal(snapshot("."), before);
}
