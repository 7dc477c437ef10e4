#pragma once

#include "cli/options.h"

/* `dsh-reconcile sid`: prints one SID for each path, or one for all of a scope's. */
enum exit_code run_sid(const struct command *command);
