#include "cli/self_test/windows/token.h"

#include "cli/self_test/windows/files.h"
#include "engine/scope/derive.h"

enum {
    UNELEVATED = DISABLE_MAX_PRIVILEGE | LUA_TOKEN,
    MOST_RESTRICTING_SIDS = 4,
};

/* The answer to a question about the caller's token that is one SID. */
union sid_answer {
    TOKEN_USER user;
    TOKEN_GROUPS groups;
    BYTE room[sizeof(TOKEN_GROUPS) + SECURITY_MAX_SID_SIZE];
};

/* A token that is made from it comes with the same rights. */
static HANDLE open_own_token(void)
{
    HANDLE token = NULL;
    return OpenProcessToken(GetCurrentProcess(),
                            TOKEN_QUERY | TOKEN_DUPLICATE | TOKEN_ADJUST_DEFAULT, &token)
               ? token
               : NULL;
}

static bool ask(TOKEN_INFORMATION_CLASS question, void *answer, DWORD size)
{
    HANDLE token = open_own_token();
    bool answered = token && GetTokenInformation(token, question, answer, size, &size);
    close_object(token);
    return answered;
}

void name_user(struct trial *trial, char text[SID_TEXT_SIZE])
{
    union sid_answer answer;
    *text = '\0';
    if (ask(TokenUser, &answer, sizeof answer))
        sid_format(span_of(answer.user.User.Sid, GetLengthSid(answer.user.User.Sid)), text);
    else
        fail_with_last_error(trial, "read", "token");
}

bool is_elevated(void)
{
    TOKEN_ELEVATION elevation = {0};
    return ask(TokenElevation, &elevation, sizeof elevation) && elevation.TokenIsElevated;
}

bool is_restricted(void)
{
    HANDLE token = open_own_token();
    bool restricted = !token || IsTokenRestricted(token);
    close_object(token);
    return restricted;
}

static bool lower(HANDLE token)
{
    SID low = {SID_REVISION, 1, {SECURITY_MANDATORY_LABEL_AUTHORITY}, {SECURITY_MANDATORY_LOW_RID}};
    TOKEN_MANDATORY_LABEL label = {{&low, SE_GROUP_INTEGRITY}};
    return SetTokenInformation(token, TokenIntegrityLevel, &label, sizeof label + sizeof low);
}

static bool act_as(struct trial *trial, DWORD flags, struct span restricting, bool is_low)
{
    SID_AND_ATTRIBUTES sids[MOST_RESTRICTING_SIDS];
    DWORD count = 0;
    for (struct span sid; (sid = sid_at(restricting)).size > 0;
         restricting = span_from(restricting, sid.size))
        sids[count++] = (SID_AND_ATTRIBUTES){.Sid = (PSID)sid.data};
    if (is_over(trial))
        return false;

    HANDLE own = open_own_token();
    HANDLE token = NULL;
    if (!own ||
        !CreateRestrictedToken(own, flags, 0, NULL, 0, NULL, count, count ? sids : NULL, &token))
        fail_with_last_error(trial, "restrict", "token");
    else if (is_low && !lower(token))
        fail_with_last_error(trial, "lower", "token");
    else if (!ImpersonateLoggedOnUser(token))
        fail_with_last_error(trial, "impersonate", "token");
    close_object(token);
    close_object(own);
    return !is_over(trial);
}

/* dsh's list under workspace-write, from the root's path and not from what the product wrote. */
static void list_restricting_sids(struct trial *trial, struct buffer *list)
{
    union sid_answer logon; /* a service may have none */
    if (ask(TokenLogonSid, &logon, sizeof logon) && logon.groups.GroupCount > 0) {
        PSID sid = logon.groups.Groups[0].Sid;
        buffer_append(list, span_of(sid, GetLengthSid(sid)));
    }
    buffer_append(list, SID_EVERYONE);
    struct path root = path_to(trial, "ws");
    for (char *slash = root.text; (slash = strchr(slash, '/')) != NULL;)
        *slash = '\\';
    derive_workspace_sid(root.text, list);
    derive_temp_sid(trial->folder.text, list);
    expect(trial, !list->failed, "out of memory");
}

/* dsh also widens the default DACL, which no object here takes: each inherits from its folder. */
bool act_as_sandbox(struct trial *trial)
{
    struct buffer restricting = {0};
    list_restricting_sids(trial, &restricting);
    bool acts = act_as(trial, UNELEVATED | WRITE_RESTRICTED, buffer_span(&restricting),
                       trial->shape->is_low);
    buffer_free(&restricting);
    return acts;
}

bool act_unelevated(struct trial *trial)
{
    return act_as(trial, UNELEVATED, (struct span){0}, false);
}

void act_as_self(struct trial *trial)
{
    if (!RevertToSelf())
        fail_with_last_error(trial, "give up", "token");
}
