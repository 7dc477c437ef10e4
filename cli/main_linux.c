#include "cli/main.h"

#include <fcntl.h>
#include <unistd.h>

/*
 * A closed standard stream would give its number to a file of ours, which would get the output.
 * What takes its place cannot be written either.
 */
static void occupy_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0)
            (void)open("/dev/null", O_RDONLY);
    }
}

int main(int argc, char **argv)
{
    occupy_standard_streams();
    return command_main(argc, argv);
}
