#include "store/state_directory.h"

#include "store/accounts.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* sudo and its like may leave HOME as it was, and what root made there would shut its owner out. */
static bool is_usable_home(const char *path)
{
    struct stat home;
    return path && path[0] == '/' && stat(path, &home) == 0 &&
           (home.st_uid == geteuid() || (geteuid() != 0 && access(path, W_OK) == 0));
}

static void append_usual(struct buffer *path)
{
    char own_home[PATH_MAX];
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && state[0] == '/') {
        buffer_append_text(path, state);
        buffer_append_text(path, "/dsh-reconcile");
        return;
    }
    if (!is_usable_home(home))
        home = account_home(geteuid(), own_home, sizeof own_home) && is_usable_home(own_home)
                   ? own_home
                   : NULL;
    if (home) {
        buffer_append_text(path, home);
        buffer_append_text(path, "/.local/state/dsh-reconcile");
    }
}

/* One that we cannot even enter is another account's, whose environment we were left with. */
void state_directory(struct buffer *path)
{
    size_t start = path->size;
    append_usual(path);
    if (access(buffer_text(path) + start, X_OK) < 0 && errno == EACCES)
        buffer_remove(path, start, path->size - start);
}
