/*
 * What is said about each reason and event. The texts are templates:
 *
 *   %c  this run's command, with its principals and options but no mode and no root
 *   %b  the same without exclusions  %v  the same with only the principals, named
 *   %r  the root                     %m  " --revoke" if that is the mode
 *   %p  the object's absolute path   %f  the folder that it is in
 *   %e  its path for --exclude       %w  its path for PowerShell, from the root
 *   %j  the project whose node_modules it is in
 *   %o  its owner                    %d  the detail
 *   %k  the detail's first word      %a  the path that follows that
 */
#pragma once

#include "engine/acl/plan.h"

struct facts {
    enum dsh_event_type type;
    enum dsh_reason reason;
    const char *path; /* any of these may be NULL */
    const char *owner;
    const char *detail;
    const char *message; /* these two take the place of the usual wording */
    const char *remedy;
    uint64_t count;
    bool grant_beneath; /* the question was about an object under `path`, which has the grant */
};

struct wording {
    const char *message;
    const char *advice;
    const char *remedy;
    const char *detail; /* NULL for "%d" */
};

struct wording wording_for(const struct facts *facts, const struct policy *policy);

/* The length of `path` up to its first node_modules folder, or -1. */
ptrdiff_t project_length(const char *path);
