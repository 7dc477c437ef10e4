#include "cli/sid.h"

#include "cli/output.h"

#include <stdlib.h>

static bool derive_all(const struct command *command, struct dsh_sid *sids, size_t count)
{
    struct dsh_error error;
    for (size_t i = 0; i < count; i++) {
        const char *const one[] = {command->operands[i], NULL};
        const char *const *paths = command->sid_kind == DSH_SID_SCOPE ? command->operands : one;
        if (dsh_derive_sid(command->sid_kind, paths, &sids[i], &error) != DSH_OK) {
            complain("%s", error.message);
            return false;
        }
    }
    return true;
}

/* Lines are matched to paths by their order, so either all are printed or none. */
enum exit_code run_sid(const struct command *command)
{
    size_t count = 1;
    while (command->sid_kind != DSH_SID_SCOPE && command->operands[count])
        count++;
    struct dsh_sid *sids = calloc(count, sizeof *sids);
    if (!sids)
        complain("out of memory");
    bool derived = sids && derive_all(command, sids, count);
    for (size_t i = 0; derived && i < count; i++)
        say("%s\n", sids[i].text);
    free(sids);
    return derived ? EXIT_COVERED : EXIT_USAGE;
}
