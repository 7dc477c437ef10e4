#include "engine/report/departure.h"

#include "base/path.h"
#include "engine/report/command.h"
#include "engine/report/shell.h"

#include <assert.h>

static const char *message_for(const struct reporter *reporter, const struct departed *record,
                               enum pursuit_verdict verdict)
{
    bool is_root = record->kind == DEPARTED_ROOT;
    if (record->kind == DEPARTED_OTHERS)
        return TR("More has been moved out of the workspace than is listed, and the agent may "
                  "still be able to write it.",
                  "移出工作区的内容比列出的更多，智能体可能仍能写入它们。");
    if (record->kind == DEPARTED_CLOSED && verdict > VERDICT_REVOKED)
        return TR("You made this folder private, but the agent can still reach and write some of "
                  "what is in it.",
                  "你已把此文件夹设为私有，但智能体仍能访问并写入其中的部分内容。");
    if (!is_root && path_below(reporter->context->path, buffer_text(&record->location)))
        return TR("The agent can still write some or all of what was moved into a private folder.",
                  "智能体仍然可以写入已移入私有文件夹的部分或全部内容。");
    switch (verdict) {
    case VERDICT_REVOKED:
        if (is_root)
            return TR("The agent can no longer write in this folder, which you took out of the "
                      "workspace.",
                      "你已把此文件夹从工作区移除，智能体不能再写入。");
        return TR("The agent can no longer write what was moved out of the workspace.",
                  "智能体不能再写入已移出工作区的内容。");
    case VERDICT_SPARED:
        return TR("The agent keeps its access to what was moved to another folder that it can "
                  "write, such as its temporary one, since it may still need it.",
                  "内容被移到了智能体可以写入的另一个文件夹（如它的临时文件夹）。"
                  "它可能还要用，所以权限保持不变。");
    case VERDICT_UNFOUND:
        if (is_root)
            return TR("You took this folder out of the workspace, and it is not in its place. If "
                      "it still exists, the agent can write in it.",
                      "你已把此文件夹从工作区移除，而它已不在原处。如果它还存在，"
                      "智能体仍然可以写入。");
        return TR("This was moved out of the workspace and was not found. Wherever it is now, the "
                  "agent can still write it.",
                  "此项已移出工作区，且没有找到。无论它现在在哪里，"
                  "智能体仍然可以写入。");
    default:
        if (is_root)
            return TR("The agent can still write in this folder, although you took it out of the "
                      "workspace.",
                      "虽然你已把此文件夹从工作区移除，智能体仍然可以写入。");
        return TR("The agent can still write some or all of what was moved out of the workspace.",
                  "智能体仍然可以写入已移出工作区的部分或全部内容。");
    }
}

static void append_command(struct buffer *line, const struct reporter *reporter,
                           const struct departed *record, const char *mode)
{
    buffer_append(line, buffer_span(&reporter->program));
    buffer_append(line, buffer_span(&reporter->state));
    for (const char *name = NULL; (name = string_list_next(&record->principals, name));)
        command_append_principal(line, name);
    buffer_append_text(line, mode);
}

/* Several remedies may be pasted as one line, so each asks for the path of its own object. */
static void append_question(struct buffer *line, const struct departed *record)
{
    const struct buffer *name = record->kind == DEPARTED_ROOT ? &record->location : &record->path;
    buffer_append_text(line, SHELL.before_asked_name);
    quote_for_shell(line, name->size > 0 ? buffer_text(name) : ".");
    buffer_append_text(line, SHELL.after_asked_name);
}

/* Fills the remedy, and the advice that introduces it. */
static void compose_remedy(const struct reporter *reporter, const struct departed *record,
                           enum pursuit_verdict verdict, struct buffer *advice, struct buffer *line)
{
    bool is_found = verdict != VERDICT_UNFOUND && record->location.size > 0;
    append_command(line, reporter, record, " --revoke ");
    if (is_found)
        quote_path(line, buffer_text(&record->location), (struct span){0});
    else
        append_question(line, record);
    /* A revoke cannot tell that a file which was not found is the one that is listed. */
    if (!is_found && record->kind == DEPARTED_FILE && *SHELL.before_dismissal) {
        buffer_append_text(line, SHELL.before_dismissal);
        append_command(line, reporter, record, " --check --dismiss ");
        quote_for_shell(line, buffer_text(&record->path));
        buffer_append_text(line, " ");
        quote_for_shell(line, reporter->context->native_path);
    }
    buffer_append_text(advice,
                       TR("This takes the agent's access away.", "下面的命令会收回智能体的权限。"));
    if (!is_found)
        buffer_append_text(advice,
                           TR(" It shows each name, and you type the full path that it has now.",
                              "它会逐个显示名称，请输入该项现在的完整路径。"));
    if (verdict != VERDICT_SPARED)
        buffer_append_text(advice, TR(" If the path is gone, or the agent may keep it, repair once "
                                      "with --dismiss and that path instead.",
                                      "如果该路径已不存在，或允许智能体保留权限，"
                                      "请改为带 --dismiss 和该路径修复一次。"));
}

struct dsh_event *describe_departure(const struct reporter *reporter, enum dsh_event_type type,
                                     const struct departed *record, enum pursuit_verdict verdict)
{
    assert(verdict != VERDICT_HARMLESS);
    struct buffer location = {0};
    struct buffer advice = {0};
    struct buffer remedy = {0};
    if (record->location.size > 0 && (verdict != VERDICT_UNFOUND || record->kind == DEPARTED_ROOT))
        quote_path(&location, buffer_text(&record->location), (struct span){0});
    if (verdict != VERDICT_REVOKED)
        compose_remedy(reporter, record, verdict, &advice, &remedy);
    shell_finish_command(&remedy);
    bool is_finding = type == DSH_EVENT_FINDING;
    struct dsh_event event = {.type = type,
                              .reason = is_finding ? DSH_REASON_MOVED_OUT : DSH_REASON_NONE,
                              .gap = is_finding,
                              .root = reporter->context->native_path,
                              .path = record->path.size > 0 ? buffer_text(&record->path) : ".",
                              .owner = "",
                              .message = message_for(reporter, record, verdict),
                              .detail = buffer_text(&location),
                              .advice = buffer_text(&advice),
                              .remedy = buffer_text(&remedy)};
    struct dsh_event *sealed =
        location.failed || advice.failed || remedy.failed ? NULL : event_seal(event);
    buffer_free(&location);
    buffer_free(&advice);
    buffer_free(&remedy);
    return sealed;
}
