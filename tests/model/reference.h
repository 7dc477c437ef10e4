/* What the engine must do: a plain walk that rules on every name, and compares the findings. */
#pragma once

#include "tests/model/tree.h"

/* How often each finding has been called for; DSH_REASON_NONE counts covered names. */
extern unsigned long rulings[DSH_REASON_IO_ERROR + 1];

/* Names that were not judged, since no watch could have heard of their change. */
extern unsigned long excused_names;

/* Whether the engine has given up on an object. It fails if operations have given it no cause. */
bool reference_finds_contest(void);

/* Fails unless every root is as docs/rules.md says. Call custody_renew() first. */
void reference_check(void);
