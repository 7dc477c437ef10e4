/* Random NT objects: mostly ones that occur in workspaces, but in any order and with any flags. */
#pragma once

#include "tests/plans/nt_model.h"

struct nt_entry nt_random_entry(unsigned sids);

/* Its allows and denies are for this set of SIDs. */
struct nt_object nt_random_object(bool is_directory, unsigned sids);

/* Adds dsh's grant, with its companions or without. */
void nt_add_dsh_entries(struct nt_object *root);
