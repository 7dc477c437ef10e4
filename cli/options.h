/* The command line. */
#pragma once

#include "dsh_reconcile.h"

enum exit_code {
    EXIT_COVERED = 0,
    EXIT_GAPS = 1,
    EXIT_USAGE = 2,
};

enum verb {
    VERB_RECONCILE,
    VERB_SID,
    VERB_SELF_TEST,
};

struct command {
    enum verb verb;
    const char *const *operands; /* all that is no option; ends with NULL */
    enum dsh_sid_kind sid_kind;
    struct dsh_options engine;
    const char *explain;
    bool json;
    bool quiet;
    bool verbose;
    bool help;
    bool version;

    const char **lists; /* the storage of the engine's lists */
    char program[4096];
};

/* On bad usage, says why on standard error and returns false. Release the command in any case. */
bool command_parse(int argc, char **argv, struct command *command);
void command_release(struct command *command);

extern const char HELP[];
