#include "cli/explain.h"

#include "cli/json.h"
#include "cli/output.h"
#include "cli/report.h"
#include "cli/system.h"

#include <stdio.h>

/* Reports give paths from the root, so one that is not found from here is looked for there. */
static const char *locate(const struct command *command, char *room, size_t size)
{
    const char *path = command->explain;
    if (!*path || !system_path_is_relative(path) || system_path_exists(path))
        return path;
    for (const char *const *root = command->engine.roots; *root; root++) {
        if ((size_t)snprintf(room, size, "%s/%s", *root, path) < size && system_path_exists(room))
            return room;
    }
    return path;
}

static bool print_json(const struct dsh_event *answer)
{
    bool is_finding = answer->type == DSH_EVENT_FINDING;
    struct dsh_stats stats = {
        .objects = 1, .withheld = is_finding && !answer->gap, .gaps = answer->gap};
    return json_print_event(answer) && json_print_milestone(DSH_EVENT_READY) &&
           json_print_milestone(DSH_EVENT_VERIFIED) && json_print_summary(&stats);
}

enum exit_code run_explain(const struct command *command)
{
    char room[4096];
    struct dsh_event *answer = NULL;
    struct dsh_error error;
    if (dsh_explain(&command->engine, locate(command, room, sizeof room), &answer, &error) !=
        DSH_OK) {
        complain("%s", error.message);
        return EXIT_USAGE;
    }
    enum exit_code code = answer->gap ? EXIT_GAPS : EXIT_COVERED;
    if (!command->json) {
        report_answer(answer);
    } else if (!print_json(answer)) {
        complain("out of memory");
        code = EXIT_USAGE;
    }
    dsh_event_free(answer);
    return code;
}
