#pragma once

#include "cli/options.h"

/* Runs the engine in the command's mode, and prints its events until it is done. */
enum exit_code run_engine(const struct command *command);
