/* The caller's token, and weaker ones made from it, which take no privilege to impersonate. */
#pragma once

#include "cli/self_test/trial.h"
#include "engine/acl/sid.h"

void name_user(struct trial *trial, char text[SID_TEXT_SIZE]);
bool is_elevated(void);
bool is_restricted(void);

/* Each returns whether this thread now acts so, until act_as_self(). */
bool act_as_sandbox(struct trial *trial);
bool act_unelevated(struct trial *trial);
void act_as_self(struct trial *trial);
