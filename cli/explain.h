#pragma once

#include "cli/options.h"

enum exit_code run_explain(const struct command *command);
