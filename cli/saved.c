#include "cli/saved.h"

#include "cli/json.h"
#include "cli/output.h"

#include <string.h>

void saved_options_of(const struct dsh_options *saved,
                      struct saved_option options[SAVED_OPTION_COUNT])
{
    const struct saved_option all[SAVED_OPTION_COUNT] = {
        {"--sid", "sids", .values = saved->sids},
        {"--grant", "grant", .is_set = saved->grant},
        {"--low-integrity", "low_integrity", .is_set = saved->low_integrity},
        {"--user", "users", .values = saved->users},
        {"--group", "groups", .values = saved->groups},
        {"--capped-user", "capped_users", .values = saved->capped_users},
        {"--exclude", "excludes", .values = saved->excludes},
        {"--private", "private", .is_set = saved->grant_private},
        {"--shared-links", "shared_links", .is_set = saved->grant_shared_links},
        {"--inherit", "inherit", .is_set = saved->inherit},
        {"--restore-user", "restore_user", .is_set = saved->restore_user},
        {"--as-user", "as_user", .value = saved->as_user},
    };
    memcpy(options, all, sizeof all);
}

static void say_with_value(const char *option, const char *value)
{
    say(" %s ", option);
    say_name(value);
}

static void say_options(const struct dsh_options *saved)
{
    struct saved_option options[SAVED_OPTION_COUNT];
    saved_options_of(saved, options);
    for (const struct saved_option *at = options; at < options + SAVED_OPTION_COUNT; at++) {
        for (const char *const *value = at->values; value && *value; value++)
            say_with_value(at->option, *value);
        if (at->value)
            say_with_value(at->option, at->value);
        if (at->is_set)
            say(" %s", at->option);
    }
}

static bool print_saved(const struct command *command, const char *root,
                        const struct dsh_options *saved, bool was_cleared)
{
    if (command->json)
        return json_print_saved(root, saved);
    say_name(root);
    say(":");
    if (saved)
        say_options(saved);
    else
        say(was_cleared ? " cleared" : " nothing is saved");
    say("\n");
    return true;
}

static bool take_root(const struct command *command, const char *root)
{
    const char *state_dir = command->engine.state_dir;
    struct dsh_options *saved = NULL;
    struct dsh_error error;
    enum dsh_status status = dsh_saved_get(state_dir, root, &saved, &error);
    bool had_any = saved || status != DSH_OK;
    if (command->clear)
        status = dsh_saved_clear(state_dir, root, &error);
    bool done = status == DSH_OK && print_saved(command, saved ? saved->roots[0] : root,
                                                command->clear ? NULL : saved, had_any);
    if (!done)
        complain("%s", status == DSH_OK ? "out of memory" : error.message);
    dsh_saved_free(saved);
    return done;
}

enum exit_code run_saved(const struct command *command)
{
    bool done = true;
    for (const char *const *root = command->engine.roots; *root; root++)
        done &= take_root(command, *root);
    return done ? EXIT_COVERED : EXIT_USAGE;
}
