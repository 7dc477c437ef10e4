/* A workspace's roots, for people. */
#pragma once

#include "dsh_reconcile.h"

bool member_is_writable(const struct dsh_scope *scope, const struct dsh_member *member);

/* Its level, status, path and alias, to the end of the line. */
void say_member(const struct dsh_member *member);

void say_topology(const struct dsh_scope *scope);
