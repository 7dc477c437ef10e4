/* dsh-reconcile roots: shows and edits the registry. */
#pragma once

#include "cli/options.h"

enum exit_code run_roots(const struct command *command);
