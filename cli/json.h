/* --json: JSON Lines, in ASCII. Each call returns false if memory ran out. */
#pragma once

#include "dsh_reconcile.h"

bool json_print_event(const struct dsh_event *event);
bool json_print_milestone(enum dsh_event_type type);
bool json_print_summary(const struct dsh_stats *stats);
