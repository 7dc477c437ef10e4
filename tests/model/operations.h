/* What programs and hosts do while the engine watches. */
#pragma once

#include "tests/model/tree.h"

/* Does one at random. */
void operate(void);

/* Starts the engine unless it is running. */
void start_engine(bool is_warm);
void stop_engine(void);

/* Prints how often each has been done, and forgets it. */
void print_operation_counts(void);
