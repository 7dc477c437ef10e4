#include "base/quote.h"
#include "engine/report/shell.h"

enum {
    LONGEST_PLAIN_PATH = 240, /* short of MAX_PATH, with room for a temporary name's suffix */
};

const struct shell_wording SHELL = {
    .where_windows_is = {"", ""},
    .how_to_elevate =
        PHRASE(" Run it in PowerShell as administrator; --as-user in it names your account.",
               "请以管理员身份在 PowerShell 中运行；"
               "其中的 --as-user 指明你的账户。"),
    .elevating_prefix = "",
    .another_copy = "(Read-Host 'Path of a dsh-reconcile.exe that the sandbox cannot replace')",
    /* An empty answer must stop the command: with no root, it would revoke the current folder. */
    .before_asked_name = "(Convert-Path -LiteralPath (Read-Host ",
    .after_asked_name = ") -ErrorAction Stop)",
    .before_dismissal = "",
};

void quote_for_windows_tool(struct buffer *out, const char *root, const char *path)
{
    struct buffer start = {0};
    buffer_append_text(&start, strlen(root) + strlen(path) > LONGEST_PLAIN_PATH ? "\\\\?\\" : "");
    buffer_append_text(&start, root);
    quote_path(out, buffer_text(&start), span_of_text(path));
    out->failed |= !buffer_free(&start);
}

void quote_ancestor_for_windows_tool(struct buffer *out, const char *root, const char *ancestor)
{
    (void)root;
    quote_for_windows_tool(out, ancestor, "");
}

/*
 * A quoted program needs the call operator. So does every line with a quoted name: cmd knows no
 * single quotes and would run part of the name, but it refuses a line that starts with '&'.
 */
void shell_finish_command(struct buffer *line)
{
    const char *text = buffer_text(line);
    if (text[0] != '&' && strchr(text, '\''))
        buffer_insert(line, 0, span_of_text("& "));
}
