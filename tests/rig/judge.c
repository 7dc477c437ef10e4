#include "tests/rig/judge.h"

#include "tests/rig/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* The judge's standard input and output. ntfs_judge.py's `serve` describes what they carry. */
static FILE *connection;

/* Returns the next text that the judge sends, for the caller to free, or NULL if it has ended. */
static char *receive(void)
{
    char *text = NULL;
    size_t room = 0;
    if (getdelim(&text, &room, '\0', connection) > 0)
        return text;
    free(text);
    return NULL;
}

static void send_text(const char *text)
{
    size_t size = strlen(text);
    assert_int_equal(send(fileno(connection), text, size, MSG_NOSIGNAL), size);
}

bool judge_start(void)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), 0);
    pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        execlp("ntfs_judge.py", "ntfs_judge.py", "serve", (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    connection = fdopen(ends[0], "r");
    assert_non_null(connection);
    char *greeting = receive();
    bool is_ready = greeting != NULL;
    free(greeting);
    return is_ready;
}

const char *judge_run(const char *command, ...)
{
    assert_non_null(connection);
    send_text(command);
    va_list operands;
    va_start(operands, command);
    for (const char *operand = NULL; (operand = va_arg(operands, const char *));) {
        assert_null(strpbrk(operand, "\t\n"));
        send_text("\t");
        send_text(operand);
    }
    va_end(operands);
    send_text("\n");

    const char *output = until_teardown(receive());
    const char *error = until_teardown(receive());
    if (*error)
        fail_msg("the judge's %s failed: %s", command, error);
    return output;
}
