#include "base/path.h"
#include "base/quote.h"
#include "engine/report/shell.h"

const struct shell_wording SHELL = {
    .where_windows_is = PHRASE(" Run it on Windows, in the workspace's folder.",
                               "请在 Windows 上的工作区文件夹中运行。"),
    .how_to_elevate = {"", ""},
    .elevating_prefix = "sudo ",
    .another_copy = "\"${SAFE_COPY:?set it to a dsh-reconcile that the sandbox cannot replace}\"",
    .before_asked_name = "\"$(printf '%s: ' ",
    .after_asked_name = " >&2; read -r p && realpath -e -- \"$p\")\"",
    .before_dismissal = " && ",
};

/* What Windows calls the root is not known here, so the path starts from it. */
void quote_for_windows_tool(struct buffer *out, const char *root, const char *path)
{
    (void)root;
    struct buffer spelled = {0};
    buffer_append_text(&spelled, ".");
    while (*path) {
        buffer_append_text(&spelled, "\\");
        buffer_append(&spelled, path_take_name(&path));
    }
    quote_for_powershell(out, buffer_text(&spelled));
    out->failed |= !buffer_free(&spelled);
}

void quote_ancestor_for_windows_tool(struct buffer *out, const char *root, const char *ancestor)
{
    struct buffer up = {0};
    for (int depth = path_depth(path_below(ancestor, root)); depth > 0; depth--)
        path_append(&up, "..");
    quote_for_windows_tool(out, root, buffer_text(&up));
    out->failed |= !buffer_free(&up);
}

void shell_finish_command(struct buffer *line)
{
    (void)line;
}
