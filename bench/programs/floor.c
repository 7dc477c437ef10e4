/* The bare system calls of each kind of work, with no safety rule. Prints the objects met. */
#include "acl.h"
#include "support.h"
#include "walk.h"

#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

static _Thread_local struct acl acl;
static int inotify;

static void verify_directory(int directory, const char *path)
{
    (void)path;
    acl_enter(directory);
    acl_read(directory, &acl);
}

static void verify_file(int directory, const char *name)
{
    acl_read_entry(directory, name, &acl);
}

/* A file's second name finds the work done. */
static void grant(int object, const char *name)
{
    struct stat status;
    must(fstat(object, &status), name);
    acl_read(object, &acl);
    if (acl.size == 0)
        acl_grant(object, status.st_mode, status.st_uid);
}

static void grant_file(int directory, const char *name)
{
    int file = (int)must(openat(directory, name, O_RDONLY), name);
    grant(file, name);
    close(file);
}

static void watch_directory(int directory, const char *path)
{
    (void)directory;
    must(inotify_add_watch(inotify, path, IN_CREATE | IN_DELETE | IN_MOVE | IN_ATTRIB), path);
}

static struct visitor visitor_for(const char *work)
{
    if (strcmp(work, "verify") == 0)
        return (struct visitor){verify_directory, verify_file};
    if (strcmp(work, "grant") == 0)
        return (struct visitor){grant, grant_file};
    if (strcmp(work, "watch") != 0)
        errx(EXIT_FAILURE, "no such work: %s", work);
    inotify = (int)must(inotify_init(), "inotify_init");
    return (struct visitor){watch_directory, NULL};
}

int main(int count, char **arguments)
{
    if (count != 4)
        errx(EXIT_FAILURE, "usage: floor verify|grant|watch THREADS ROOT");
    acl_start(arguments[3]);
    printf("%ld\n", walk(arguments[3], count_from(arguments[2]), visitor_for(arguments[1])));
    return 0;
}
