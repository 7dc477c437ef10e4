#include "store/state_directory.h"

#include <stdlib.h>

void state_directory(struct buffer *path)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && state[0] == '/') {
        buffer_append_text(path, state);
        buffer_append_text(path, "/dsh-reconcile");
    } else if (home && home[0] == '/') {
        buffer_append_text(path, home);
        buffer_append_text(path, "/.local/state/dsh-reconcile");
    }
}
