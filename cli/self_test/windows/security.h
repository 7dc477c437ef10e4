/* One object's descriptor, read and written by the calls that the product uses. */
#pragma once

#include "cli/self_test/trial.h"
#include "engine/acl/descriptor.h"

/* In SDDL, a %s stands for the user. The flags are those that keep a DACL auto-inherited. */
#define OPEN_DACL "D:ARAI"
#define PROTECTED_DACL "D:PARAI"
#define FULL_CONTROL(sid) "(A;OICI;FA;;;" sid ")"

/* Its parts are empty once the trial is over. */
struct security {
    struct descriptor parts;
    uint32_t bytes[512];
};

void parse_sddl(struct trial *trial, const char *sddl, struct security *security);
void read_security(struct trial *trial, const char *name, struct security *security);

void set_dacl(struct trial *trial, const char *name, const char *sddl);
void remove_label(struct trial *trial, const char *name);

/* An elevated program's objects would otherwise belong to Administrators. */
void make_users_file(struct trial *trial, const char *name, const char *dacl);

/* As Python's mkdtemp does it, with the DACL in place from the start. */
void make_users_folder(struct trial *trial, const char *name, const char *dacl);

/* Whether the object has an entry for any sandbox, and whether it has the Low label. */
bool has_grant(struct trial *trial, const char *name);
bool is_labelled(struct trial *trial, const char *name);
