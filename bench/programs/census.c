/* Prints a tree's objects and directories, and how many the agent can and cannot write. */
#include "acl.h"
#include "walk.h"

#include <err.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

static _Thread_local struct acl acl;
static atomic_long directories, covered, uncovered;

static void judge(void)
{
    atomic_fetch_add(acl_lets_agent_write(&acl) ? &covered : &uncovered, 1);
}

static void count_directory(int directory, const char *path)
{
    (void)path;
    directories++;
    acl_enter(directory);
    acl_read(directory, &acl);
    judge();
}

static void count_file(int directory, const char *name)
{
    acl_read_entry(directory, name, &acl);
    judge();
}

int main(int count, char **arguments)
{
    if (count != 2)
        errx(EXIT_FAILURE, "usage: census ROOT");
    acl_start(arguments[1]);
    long objects = walk(arguments[1], 2, (struct visitor){count_directory, count_file});
    printf("%ld %ld %ld %ld\n", objects, (long)directories, (long)covered, (long)uncovered);
    return 0;
}
