#include "cli/options.h"

#include "cli/output.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

/* The repeatable options come first, so that each one's number is also its list's. */
enum option_id {
    OPTION_SID = 256,
    OPTION_USER,
    OPTION_GROUP,
    OPTION_EXCLUDE,
    OPTION_WATCH,
    OPTION_CHECK,
    OPTION_REVOKE,
    OPTION_EXPLAIN,
    OPTION_PRIVATE,
    OPTION_SHARED_LINKS,
    OPTION_INHERIT,
    OPTION_RESTORE_USER,
    OPTION_AS_USER,
    OPTION_JOBS,
    OPTION_JSON,
    OPTION_VERSION,
    LIST_COUNT = OPTION_WATCH - OPTION_SID,
};

static const struct option OPTIONS[] = {
    {"sid", required_argument, NULL, OPTION_SID},
    {"user", required_argument, NULL, OPTION_USER},
    {"group", required_argument, NULL, OPTION_GROUP},
    {"exclude", required_argument, NULL, OPTION_EXCLUDE},
    {"watch", no_argument, NULL, OPTION_WATCH},
    {"check", no_argument, NULL, OPTION_CHECK},
    {"revoke", no_argument, NULL, OPTION_REVOKE},
    {"explain", required_argument, NULL, OPTION_EXPLAIN},
    {"private", no_argument, NULL, OPTION_PRIVATE},
    {"shared-links", no_argument, NULL, OPTION_SHARED_LINKS},
    {"inherit", no_argument, NULL, OPTION_INHERIT},
    {"restore-user", no_argument, NULL, OPTION_RESTORE_USER},
    {"as-user", required_argument, NULL, OPTION_AS_USER},
    {"jobs", required_argument, NULL, OPTION_JOBS},
    {"json", no_argument, NULL, OPTION_JSON},
    {"quiet", no_argument, NULL, 'q'},
    {"verbose", no_argument, NULL, 'v'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {0},
};

struct parser {
    struct command *command;
    const char **list_ends[LIST_COUNT];
    const char *mode; /* the option that chose it */
};

static bool choose_mode(struct parser *parser, const char *option, enum dsh_mode mode)
{
    if (parser->mode && strcmp(parser->mode, option) != 0) {
        complain("%s cannot be combined with %s", parser->mode, option);
        return false;
    }
    parser->mode = option;
    parser->command->engine.mode = mode;
    return true;
}

static bool set_once(const char **value, const char *option)
{
    if (*value)
        complain("%s can be given only once", option);
    bool first = !*value;
    *value = optarg;
    return first;
}

static bool set_jobs(unsigned *jobs)
{
    char *end = NULL;
    long count = strtol(optarg, &end, 10);
    bool valid = *end == '\0' && count >= 1 && count <= INT_MAX;
    if (!valid)
        complain_about("--jobs takes a positive number, not %s", optarg);
    *jobs = (unsigned)count;
    return valid;
}

static bool *flag_for(struct command *command, int id)
{
    switch (id) {
    case OPTION_PRIVATE:
        return &command->engine.grant_private;
    case OPTION_SHARED_LINKS:
        return &command->engine.grant_shared_links;
    case OPTION_INHERIT:
        return &command->engine.inherit;
    case OPTION_RESTORE_USER:
        return &command->engine.restore_user;
    case OPTION_JSON:
        return &command->json;
    case OPTION_VERSION:
        return &command->version;
    case 'q':
        return &command->quiet;
    case 'v':
        return &command->verbose;
    default:
        return &command->help;
    }
}

static bool take_option(struct parser *parser, int id)
{
    struct command *command = parser->command;
    switch (id) {
    case OPTION_SID:
    case OPTION_USER:
    case OPTION_GROUP:
    case OPTION_EXCLUDE:
        *parser->list_ends[id - OPTION_SID]++ = optarg;
        return true;
    case OPTION_WATCH:
        return choose_mode(parser, "--watch", DSH_WATCH);
    case OPTION_CHECK:
        return choose_mode(parser, "--check", DSH_CHECK);
    case OPTION_REVOKE:
        return choose_mode(parser, "--revoke", DSH_REVOKE);
    case OPTION_EXPLAIN:
        return set_once(&command->explain, "--explain") &&
               choose_mode(parser, "--explain", DSH_CHECK);
    case OPTION_AS_USER:
        return set_once(&command->engine.as_user, "--as-user");
    case OPTION_JOBS:
        return set_jobs(&command->engine.jobs);
    default:
        *flag_for(command, id) = true;
        return true;
    }
}

static void reject_option(int id, const char *last_word)
{
    char short_option[] = {'-', (char)optopt, '\0'};
    bool is_short = optopt > 0 && optopt < OPTION_SID && !strchr("qvh", optopt);
    complain_about(id == ':' ? "%s needs a value" : "%s is not an option; see --help",
                   is_short ? short_option : last_word);
}

static bool make_lists(struct parser *parser, size_t room)
{
    struct command *command = parser->command;
    const char *const **lists[LIST_COUNT] = {&command->engine.sids, &command->engine.users,
                                             &command->engine.groups, &command->engine.excludes};
    command->lists = calloc(LIST_COUNT * room, sizeof *command->lists);
    for (size_t i = 0; command->lists && i < LIST_COUNT; i++)
        *lists[i] = parser->list_ends[i] = command->lists + i * room;
    if (!command->lists)
        complain("out of memory");
    return command->lists != NULL;
}

/* A remedy must work when pasted, though the program is not on the PATH, or not on sudo's. */
static const char *program_path(struct command *command)
{
    size_t size = sizeof command->program;
    return uv_exepath(command->program, &size) == 0 ? command->program : NULL;
}

bool command_parse(int argc, char **argv, struct command *command)
{
    static const char *const CURRENT_DIRECTORY[] = {".", NULL};
    *command = (struct command){.engine.size = sizeof command->engine};
    struct parser parser = {.command = command};
    if (!make_lists(&parser, (size_t)argc + 1))
        return false;
    for (int id; (id = getopt_long(argc, argv, ":qvh", OPTIONS, NULL)) != -1;) {
        if (id == '?' || id == ':')
            reject_option(id, argv[optind - 1]);
        if (id == '?' || id == ':' || !take_option(&parser, id))
            return false;
    }
    if (command->quiet && command->verbose) {
        complain("--quiet cannot be combined with --verbose");
        return false;
    }
    command->engine.roots = optind < argc ? (const char *const *)argv + optind : CURRENT_DIRECTORY;
    command->engine.command = program_path(command);
    bool watching = command->engine.mode == DSH_WATCH;
    command->engine.report_repairs =
        !command->quiet && (command->json || command->verbose || watching);
    return true;
}

void command_release(struct command *command)
{
    free((void *)command->lists);
}
