#include "cli/self_test/linux/account.h"

#include <grp.h>
#include <pwd.h>
#include <sched.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    FIRST_SPARE_UID = 60600, /* in a range that neither distributions nor systemd hand out */
    LAST_SPARE_UID = 60700,
};

static bool is_root(void)
{
    return geteuid() == 0;
}

static bool find_spare(uid_t *uid)
{
    for (*uid = FIRST_SPARE_UID; *uid <= LAST_SPARE_UID; ++*uid) {
        if (!getpwuid(*uid))
            return true;
    }
    return false;
}

static bool names_caller(const char *name)
{
    char number[16];
    (void)snprintf(number, sizeof number, "%u", geteuid());
    const struct passwd *caller = getpwuid(geteuid());
    return strcmp(name, number) == 0 || (caller && strcmp(name, caller->pw_name) == 0);
}

/* Each line is OWNER:FIRST:COUNT. */
static bool find_subordinate(uid_t *uid)
{
    FILE *ranges = fopen("/etc/subuid", "re");
    if (!ranges)
        return false;
    char line[512];
    for (*uid = 0; *uid == 0 && fgets(line, sizeof line, ranges);) {
        char *rest = line;
        if (names_caller(strsep(&rest, ":")) && rest)
            *uid = (uid_t)strtoul(rest, NULL, 10);
    }
    (void)fclose(ranges);
    return *uid != 0 && *uid != geteuid();
}

bool account_find(uid_t *uid)
{
    return is_root() ? find_spare(uid) : find_subordinate(uid);
}

static int exit_status_of(pid_t child)
{
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status)
               ? WEXITSTATUS(status)
               : ACCOUNT_UNAVAILABLE;
}

static bool map_uid(pid_t child, uid_t uid)
{
    char process[16];
    char number[16];
    (void)snprintf(process, sizeof process, "%d", child);
    (void)snprintf(number, sizeof number, "%u", uid);
    char *const arguments[] = {"newuidmap", process, number, number, "1", NULL};
    pid_t mapper = 0;
    return posix_spawnp(&mapper, arguments[0], NULL, NULL, arguments, environ) == 0 &&
           exit_status_of(mapper) == 0;
}

static bool tell(int peer)
{
    return write(peer, "", 1) == 1;
}

static bool hear(int peer)
{
    char byte = 0;
    return read(peer, &byte, 1) == 1;
}

/*
 * Without root, the child asks its parent to map the uid into a new user namespace. The caller's
 * own uid is not mapped there, so the namespace's capabilities reach none of the caller's files.
 */
static bool become(uid_t uid, int parent)
{
    bool is_ready = is_root() ? setgroups(0, NULL) == 0 && setresgid(uid, uid, uid) == 0
                              : unshare(CLONE_NEWUSER) == 0 && tell(parent) && hear(parent);
    return is_ready && setresuid(uid, uid, uid) == 0;
}

int account_run(uid_t uid, const char *folder, int (*action)(const char *), const char *argument)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return ACCOUNT_UNAVAILABLE;
    pid_t child = fork();
    if (child == 0) {
        (void)close(ends[0]);
        _exit(chdir(folder) == 0 && become(uid, ends[1]) ? action(argument) : ACCOUNT_UNAVAILABLE);
    }
    (void)close(ends[1]);
    if (hear(ends[0]) && map_uid(child, uid))
        (void)tell(ends[0]);
    (void)close(ends[0]);
    return exit_status_of(child);
}
