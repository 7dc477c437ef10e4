/* ACLs as the kernel gives them, read and judged without any of the product's code. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* scratch.py has this account too, and the capability S-1-4-1-2. */
enum {
    AGENT_UID = 61001,
};

struct acl {
    size_t size;
    _Alignas(4) unsigned char bytes[64 * 1024];
};

/* Call first. Finds out which ACLs the volume has, and which calls the kernel. */
void acl_start(const char *root);

void acl_read(int file, struct acl *acl);

/* Before 6.13 the kernel reads by name only from the thread's current directory. */
void acl_enter(int directory);
void acl_read_entry(int directory, const char *name, struct acl *acl);

bool acl_lets_agent_write(const struct acl *acl);

/* POSIX only: writes the ACL that the product gives to a file which had none. */
void acl_grant(int file, mode_t mode, uid_t owner);
