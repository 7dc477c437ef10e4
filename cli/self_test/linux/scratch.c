/* The scratch folder is the working directory, so nobody can swap it for another by its path. */
#include "cli/self_test/platform.h"

#include "cli/interrupt.h"
#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

bool defer_interrupts(void)
{
    /* The sandbox's answer is its exit status, which an ignored SIGCHLD would discard. */
    return interrupt_prepare() && signal(SIGCHLD, SIG_DFL) != SIG_ERR;
}

bool is_interrupted(void)
{
    sigset_t pending;
    return sigpending(&pending) == 0 &&
           (sigismember(&pending, SIGINT) == 1 || sigismember(&pending, SIGTERM) == 1 ||
            sigismember(&pending, SIGHUP) == 1);
}

static void complain_of_errno(const char *action, const char *path)
{
    const char *cause = strerror(errno);
    char *quoted = dsh_quote(path);
    complain("cannot %s %s: %s", action, quoted ? quoted : "?", cause);
    dsh_text_free(quoted);
}

static bool create_in(const char *directory, struct path *path)
{
    char *resolved = realpath(directory, NULL);
    if (!resolved)
        return false;
    int length = snprintf(path->text, PATH_SIZE, "%s/dsh-self-test-XXXXXX",
                          strcmp(resolved, "/") == 0 ? "" : resolved);
    free(resolved);
    errno = ENAMETOOLONG;
    return length < PATH_SIZE && mkdtemp(path->text);
}

/* All in it is removed later, so it must not be some other folder that was put in its place. */
static bool is_empty(void)
{
    glob_t found;
    bool empty = glob("*", GLOB_PERIOD, NULL, &found) == 0 && found.gl_pathc == 2; /* the dots */
    globfree(&found);
    errno = ENOTEMPTY;
    return empty;
}

static bool enter(const char *path)
{
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0)
        return false;
    bool entered = fchdir(folder) == 0 && is_empty();
    if (entered) /* as a rule there is none, and one that stays shows in the checks */
        (void)fremovexattr(folder, "system.posix_acl_default");
    (void)close(folder);
    return entered;
}

bool scratch_create(const char *directory, struct scratch *scratch)
{
    const char *temp = getenv("TMPDIR");
    if (!directory)
        directory = temp && *temp ? temp : "/tmp";
    (void)umask(022);
    scratch->base = (struct path){"."};
    bool created = create_in(directory, &scratch->shown);
    if (created && enter(scratch->shown.text))
        return true;
    complain_of_errno("make a scratch folder in", directory);
    if (created)
        (void)rmdir(scratch->shown.text);
    return false;
}

static int remove_entry(const char *path, const struct stat *stat, int kind, struct FTW *place)
{
    (void)stat;
    (void)kind;
    return place->level == 0 ? 0 : remove(path);
}

bool scratch_remove(const struct scratch *scratch)
{
    if (nftw(".", remove_entry, 8, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) == 0 &&
        rmdir(scratch->shown.text) == 0)
        return true;
    complain_of_errno("remove", scratch->shown.text);
    return false;
}
