/* The report for people: findings are gathered into groups, and printed when things have settled.
 */
#pragma once

#include "cli/options.h"

/* Starts zeroed but for `command`. */
struct report {
    const struct command *command;
    struct group *groups;
};

/* Takes over the event. False if memory ran out. */
bool report_add(struct report *report, struct dsh_event *event);

/* Prints the groups and forgets them. */
void report_flush(struct report *report);

void report_summary(const struct report *report, const struct dsh_stats *stats);
void report_answer(const struct dsh_event *answer);
