#include "cli/self_test/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void make_folder(struct trial *trial, const char *name)
{
    struct path path = path_to(trial, name);
    if (!is_over(trial) && mkdir(path.text, 0777) != 0)
        fail_to(trial, "create", name, strerror(errno));
}

void make_file(struct trial *trial, const char *name)
{
    struct path path = path_to(trial, name);
    if (is_over(trial))
        return;
    int file = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0 || close(file) != 0)
        fail_to(trial, "create", name, strerror(errno));
}

void move(struct trial *trial, const char *from, const char *to)
{
    struct path source = path_to(trial, from);
    struct path target = path_to(trial, to);
    if (!is_over(trial) && rename(source.text, target.text) != 0)
        fail_to(trial, "move", from, strerror(errno));
}
