#include "cli/topology.h"

#include "cli/output.h"

#include <string.h>

static bool is_among(const char *const *roots, const char *root)
{
    while (*roots && strcmp(*roots, root) != 0)
        roots++;
    return *roots != NULL;
}

bool member_is_writable(const struct dsh_scope *scope, const struct dsh_member *member)
{
    return member->status == DSH_ROOT_AVAILABLE &&
           is_among(scope->writable_roots, member->recorded_path);
}

void say_member(const struct dsh_member *member)
{
    say("%-10s  %-10s  ", dsh_access_name(member->access), dsh_root_status_name(member->status));
    say_name(member->path);
    if (*member->alias) {
        say(" as ");
        say_name(member->alias);
    }
    if (*member->problem)
        say(" (%s)", member->problem);
    say("\n");
}

static void say_verdict(bool is_writable)
{
    say("  %-8s  ", is_writable ? "writable" : "denied");
}

void say_topology(const struct dsh_scope *scope)
{
    say("\nThe workspace in mode %s%s:\n", dsh_sandbox_mode_name(scope->mode),
        scope->capped ? ", for a capped tool" : "");
    say_verdict(is_among(scope->writable_roots, scope->primary));
    say("%-22s  ", "primary");
    say_name(scope->primary);
    say("\n");
    for (const struct dsh_member *const *member = scope->members; *member; member++) {
        say_verdict(member_is_writable(scope, *member));
        say_member(*member);
    }
    for (const char *const *tool = scope->capped_tools; *tool; tool++) {
        say(tool == scope->capped_tools ? "Capped tools: " : ", ");
        say_name(*tool);
        say(tool[1] ? "" : "\n");
    }
}
