#include "tests/model/reference.h"

enum {
    MOST_NAMES = 2000,
    REPAIRS_IN_A_FIGHT = 8,
};

unsigned long rulings[DSH_REASON_IO_ERROR + 1];
unsigned long excused_names;

/* One name that a root's walk reaches. */
struct visit {
    struct name name;
    const char *relative;
    struct lineage lineage; /* of the object itself */
    struct ruling ruling;
    enum dsh_reason expected;
};

static struct visit visits[MOST_NAMES];
static size_t visit_count;

static bool is_other_root(const struct name *name, enum place root)
{
    return name->root != root;
}

/* NOLINTNEXTLINE(misc-no-recursion): these trees are shallow */
static void walk(const struct name *name, enum place root, struct lineage lineage)
{
    bool is_top = name->item->is_place && name->item->place == root;
    if (is_other_root(name, root) && !tree.stage->rules->outer_judges_nested_top)
        return;
    assert_true(visit_count < MOST_NAMES);
    struct visit *visit = &visits[visit_count++];
    *visit = (struct visit){.name = *name, .lineage = lineage};
    visit->relative = is_top ? "." : visit->name.path + strlen(PLACE_PATHS[root]) + 1;
    visit->ruling = tree.stage->rules->judge(latest_of(name->item), is_top, &lineage);
    name->item->is_left = visit->ruling.is_left;
    for (unsigned slot = 0; slot < SLOTS && !visit->ruling.is_left && !is_other_root(name, root);
         slot++) {
        struct name entry = name_in(name, slot);
        if (entry.item)
            walk(&entry, root, lineage);
    }
}

static bool is_same_lineage(const struct lineage *a, const struct lineage *b)
{
    return a->sources == b->sources && nt_same_list(&a->passing.dacl, &b->passing.dacl);
}

/* Whether the walk has met every name of the file, and they are sure to call for the same. */
static bool names_agree(const struct visit *visit)
{
    unsigned agreeing = 0;
    for (const struct visit *other = visits; other < visits + visit_count; other++)
        agreeing += other->name.item == visit->name.item &&
                    is_same_lineage(&other->lineage, &visit->lineage);
    return agreeing == visit->name.item->links;
}

/* A watch looks for the other names only if the one that was edited calls for something new. */
static void excuse_other_names(const struct visit *visit)
{
    struct item *item = visit->name.item;
    for (const struct visit *other = visits; other < visits + visit_count; other++)
        item->is_unheard |= item->was_edited && !item->is_directory && other->name.item == item &&
                            !is_same_lineage(&other->lineage, &visit->lineage);
}

static void complain(const struct visit *visit, const char *what, const char *detail)
{
    struct security security = security_of(&visit->name);
    print_error("It has %u names, and is: ", visit->name.item->links);
    tree.stage->rules->print(&security);
    fail_msg("#%u %s: %s%s", visit->name.item->number, visit->name.path, what, detail);
}

static enum dsh_reason expected_of(const struct visit *visit)
{
    if (!visit->ruling.lack)
        return visit->ruling.finding;
    if (!is_revoked(&visit->name) && !names_agree(visit))
        return DSH_REASON_SHARED_LINK;
    if (visit->ruling.is_refused)
        return DSH_REASON_NO_PERMISSION;
    return DSH_REASON_MISSING;
}

static const struct dsh_event *finding_at(const struct dsh_report *report, const char *path)
{
    const struct dsh_event *const *finding = report->findings;
    while (*finding && strcmp((*finding)->path, path) != 0)
        finding++;
    return *finding;
}

/* Of a hard-linked file that cannot be written anyway, the engine gives the reason that it meets
 * first. */
static bool is_acceptable(const struct visit *visit, enum dsh_reason reason)
{
    if (visit->ruling.lack && visit->ruling.is_refused && visit->name.item->links > 1)
        return reason == DSH_REASON_NO_PERMISSION || reason == DSH_REASON_SHARED_LINK;
    return reason == visit->expected;
}

/* A report names only its first findings, but counts them all. */
static void compare(const struct dsh_report *report, enum place root)
{
    uint64_t named = 0;
    uint64_t met = 0;
    uint64_t certain = 0;
    uint64_t uncertain = 0;
    while (report->findings[named])
        named++;
    uint64_t total = report->withheld + report->gaps;
    for (const struct visit *visit = visits; visit < visits + visit_count; visit++) {
        const struct dsh_event *finding = finding_at(report, visit->relative);
        met += finding != NULL;
        uncertain += visit->name.item->is_unheard;
        if (visit->name.item->is_unheard)
            continue;
        if (visit->expected == DSH_REASON_MISSING) {
            print_error("Its finding is %s.\n",
                        finding ? dsh_reason_name(finding->reason) : "none");
            complain(visit, "not repaired: ", visit->ruling.lack);
        }
        certain += visit->expected != DSH_REASON_NONE;
        rulings[visit->expected]++;
        if (finding && !is_acceptable(visit, finding->reason))
            complain(visit, "wrongly reported as ", dsh_reason_name(finding->reason));
        if (!finding && visit->expected != DSH_REASON_NONE && named == total)
            complain(visit, "not reported as ", dsh_reason_name(visit->expected));
    }
    excused_names += uncertain;
    if (met == named && total >= certain && total <= certain + uncertain)
        return;
    for (uint64_t i = 0; i < named; i++)
        print_error("%s: %s\n", dsh_reason_name(report->findings[i]->reason),
                    report->findings[i]->path);
    fail_msg("%s has %ju findings, of which %ju are on no name in reach; it should have %ju",
             PLACE_PATHS[root], (uintmax_t)total, (uintmax_t)(named - met), (uintmax_t)certain);
}

static void walk_root(enum place root)
{
    struct name top = name_of_place(root);
    visit_count = 0;
    walk(&top, root,
         (struct lineage){.is_read_only = tree.roles[root] == ROLE_READ_ONLY,
                          .is_powerless = tree.stage->is_powerless});
}

static void end_round(const struct name *name)
{
    name->item->was_edited = name->item->was_renamed = false;
}

void reference_check(void)
{
    for (enum place root = 0; root < PLACE_COUNT; root++) {
        if (tree.roles[root] == ROLE_NONE)
            continue;
        walk_root(root);
        for (struct visit *visit = visits; visit < visits + visit_count; visit++) {
            excuse_other_names(visit);
            visit->expected = expected_of(visit);
        }
        struct dsh_report *report = tree.stage->report(PLACE_PATHS[root]);
        compare(report, root);
        dsh_report_free(report);
    }
    visit_all(end_round);
}

static bool has_contest(const struct dsh_report *report, enum place root)
{
    for (const struct dsh_event *const *finding = report->findings; *finding; finding++) {
        if ((*finding)->reason != DSH_REASON_CONTESTED)
            continue;
        struct name name = name_of_place(root);
        for (const char *rest = (*finding)->path; name.item && *rest; rest++)
            name = *rest >= 'a' ? name_in(&name, (unsigned)(*rest - 'a')) : name;
        if (!name.item || name.item->touches < REPAIRS_IN_A_FIGHT / 2)
            fail_msg("%s is contested without a fight", name.path);
        return true;
    }
    return false;
}

bool reference_finds_contest(void)
{
    bool found = false;
    for (enum place root = 0; root < PLACE_COUNT && !found; root++) {
        struct dsh_report *report =
            tree.roles[root] != ROLE_NONE ? tree.stage->report(PLACE_PATHS[root]) : NULL;
        found = report && has_contest(report, root);
        dsh_report_free(report);
    }
    return found;
}
