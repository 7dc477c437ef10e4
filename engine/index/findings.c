#include "engine/index/findings.h"

#include <stdio.h>

struct finding *findings_find(const struct directory *directory, struct span name)
{
    struct finding *finding = NULL;
    HASH_FIND(hh, directory->findings, name.data, (unsigned)name.size, finding);
    return finding;
}

static void count(struct findings *findings, enum dsh_reason reason, int change)
{
    *(reason_is_gap(reason) ? &findings->gaps : &findings->withheld) += (uint64_t)change;
    if (reason == DSH_REASON_IO_ERROR)
        findings->io_errors += (uint64_t)change;
}

void findings_remove(struct findings *findings, struct finding *finding)
{
    if (!finding)
        return;
    if (finding->announced)
        count(findings, finding->reason, -1);
    if (finding->group) {
        DL_DELETE(finding->group->names, finding);
        links_leave(&findings->links, finding->group);
    }
    HASH_DELETE(hh, finding->directory->findings, finding);
    free(finding);
}

static struct finding *add(struct findings *findings, struct directory *directory, const char *name,
                           const struct outcome *outcome)
{
    size_t size = strlen(name) + strlen(outcome->owner) + strlen(outcome->detail) + 3;
    struct finding *finding = calloc(1, sizeof *finding + size);
    if (finding) {
        char *room = finding->name;
        pack_text(&room, name);
        finding->owner = pack_text(&room, outcome->owner);
        finding->detail = pack_text(&room, outcome->detail);
        finding->directory = directory;
        finding->reason = outcome->finding;
        finding->id = outcome->id;
        finding->has_other_names = outcome->links > 1;
        finding->seen = true;
        HASH_ADD_KEYPTR(hh, directory->findings, finding->name, (unsigned)strlen(name), finding);
        if (HASH_WAS_ADDED(hh, finding))
            return finding;
    }
    free(finding);
    findings->out_of_memory = true;
    return NULL;
}

struct dsh_event *finding_event(struct reporter *reporter, const struct finding *finding,
                                bool grant_beneath)
{
    struct buffer path = {0};
    index_path(finding->directory, finding_is_on_root(finding) ? "" : finding->name, &path);
    struct facts facts = {.type = DSH_EVENT_FINDING,
                          .reason = finding->reason,
                          .path = buffer_text(&path),
                          .owner = finding->owner,
                          .detail = finding->detail,
                          .grant_beneath = grant_beneath};
    struct dsh_event *event = path.failed ? NULL : reporter_describe(reporter, &facts);
    buffer_free(&path);
    return event;
}

void findings_announce(struct findings *findings, struct finding *finding)
{
    if (!finding || finding->announced)
        return;
    finding->announced = true;
    count(findings, finding->reason, 1);
    outbox_post(findings->reporter->outbox, finding_event(findings->reporter, finding, false));
}

void findings_record(struct findings *findings, struct directory *directory, const char *name,
                     const struct outcome *outcome)
{
    struct finding *old = findings_find(directory, span_of_text(name));
    if (old && !old->group && old->reason == outcome->finding &&
        strcmp(old->detail, outcome->detail) == 0) {
        old->seen = true;
        old->id = outcome->id;
        old->has_other_names = outcome->links > 1;
        return;
    }
    /* `name` may be the old finding's own. */
    char own_name[NAME_MAX_SIZE];
    (void)snprintf(own_name, sizeof own_name, "%s", name);
    findings_remove(findings, old);
    if (outcome->finding != DSH_REASON_NONE)
        findings_announce(findings, add(findings, directory, own_name, outcome));
}

struct link_group *findings_record_link(struct findings *findings, struct directory *directory,
                                        const char *name, const struct outcome *outcome,
                                        uint64_t epoch)
{
    struct finding *finding = findings_find(directory, span_of_text(name));
    if (finding && finding->group && same_object(finding->group->id, outcome->id)) {
        finding->seen = true;
        links_revisit(&findings->links, finding->group, outcome->links, epoch);
        return finding->group;
    }
    findings_remove(findings, finding);
    finding = add(findings, directory, name, outcome);
    if (!finding)
        return NULL;
    finding->group = links_join(&findings->links, outcome->id, outcome->links, epoch);
    if (!finding->group) {
        findings->out_of_memory = true;
        findings_announce(findings, finding);
        return NULL;
    }
    DL_APPEND(finding->group->names, finding);
    return finding->group;
}
