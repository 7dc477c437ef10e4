/* Command lines that repeat a run, so that a remedy never drops an exclusion or a principal. */
#pragma once

#include "engine/report/reporter.h"

void command_append_options(struct buffer *line, const struct reporter *reporter);

/* As they were understood, so that they mean the same from any directory. */
void command_append_exclusions(struct buffer *line, const struct site *site);

/* The run on these roots of one engine, with more rights. */
void command_append_elevated(struct buffer *line, const struct reporter *const *reporters,
                             size_t count, bool restore_user);

/* Whether an elevated run mends this reason only with --restore-user, which the run lacked. */
static inline bool restores_user(const struct reporter *reporter, enum dsh_reason reason)
{
    const struct policy *policy = &reporter->site->policy;
    return reason == DSH_REASON_USER_DENIED && policy->model == MODEL_NT && !policy->restore_user;
}
