#include "tests/model/custody.h"

#include "tests/model/departures.h"
#include "tests/model/tally.h"

static bool is_private(const struct security *security)
{
    struct lineage lineage = {0};
    return tree.stage->rules->judge(security, false, &lineage).is_private;
}

/* Whether the object has a grant that its own mode forbids. */
static bool loses_grant(const struct name *name)
{
    struct lineage lineage = {.opt_ins = options_in(name->root).opt_ins};
    return name->is_open &&
           tree.stage->rules
               ->judge(name->item->is_sealed ? &name->item->seal : latest_of(name->item), false,
                       &lineage)
               .loses_grant;
}

/*
 * Whether a private folder may be in a saved index as granted. A folder can be granted and closed
 * between two syncs, so any entry that remains of the grant, such as a default one, counts too.
 */
static bool has_turned_private(const struct name *name)
{
    const struct security *latest = latest_of(name->item);
    return is_private(latest) &&
           (name->item->was_covered ||
            (name->root != PLACE_OUTSIDE && tree.stage->rules->has_grant(latest, name->root)));
}

/* A watch that sees a chmod close a file takes its grant, wherever its other names are. */
static bool loses_grant_by_any_name(const struct name *name)
{
    struct option_set options = options_in(name->root);
    return !options.rules[EXCLUDE] && !options.rules[ALLOW_IN] && loses_grant(name);
}

/*
 * Whether it has left a root or been moved into a private folder, or lies in what has, or in a
 * folder that is being made private.
 */
static bool may_be_taken_back(const struct name *name)
{
    const struct item *item = name->item;
    const struct item *folder = name->folder;
    /* To link a file elsewhere and then remove it here is to move it. */
    unsigned left =
        (item->has_left ? 1U << item->left_from : 0) | (item->links == 1 ? item->unlinked_from : 0);
    /* In another root, it loses the grant only where the sandbox cannot write its folder. */
    bool is_away = name->root == PLACE_OUTSIDE ? left != 0
                                               : (left & ~(1U << name->root)) && !item->is_place &&
                                                     !(folder->was_covered && folder->is_at_rest);
    is_away |= folder->shuts_in && (item->has_moved || left);
    return is_away || (folder->opt_ins & OPT_REVOKED) || folder->is_being_closed ||
           item->is_being_closed;
}

static void count_name(const struct name *name)
{
    struct item *item = name->item;
    if (item->walk != tree.walks) {
        item->walk = tree.walks;
        item->open_names = item->roots = item->closed_roots = 0;
        item->unallowed_roots = item->program_roots = item->excluding_roots = item->matched_roots =
            0;
        item->is_revoked = false;
    }
    bool is_open = name->is_open && !is_left(name);
    item->open_names += is_open;
    *(is_open ? &item->roots : &item->closed_roots) |= 1U << name->root;
    bool is_allowed = name->may_be_covered_by & OPT_ALLOWED;
    item->unallowed_roots |= is_allowed ? 0 : 1U << name->root;
    item->program_roots |= is_allowed || !is_program(name) ? 0 : 1U << name->root;
    item->is_revoked |= is_revoked(name) || loses_grant_by_any_name(name);
    item->matched_roots |= name->matches ? 1U << name->root : 0;
    item->excluding_roots |= name->is_excluded ? 1U << name->root : 0;
    item->was_excluded |=
        (name->matches && item->links > 1) || was_named_from_former_root(name->path, EXCLUDE);
    for (enum rule_kind kind = 0; kind < RULE_KINDS; kind++) {
        item->noted_for[kind] |= places_that_save(name->path, kind);
        item->noted_by[kind] &=
            name->root == item->followed_in ? saved_options[name->root].rules[kind] : 0;
    }
    const struct rules *rules = tree.stage->rules;
    if (rules->spreads_deny && rules->spreads_deny(latest_of(item)))
        item->opt_ins |= OPT_DENIED;
    item->shuts_in = name->root != PLACE_OUTSIDE && item->is_directory &&
                     (name->folder->shuts_in || (!item->is_place && is_private(latest_of(item))));
    item->is_being_closed |= item->is_directory && (loses_grant(name) || has_turned_private(name));
    item->opt_ins |= may_be_taken_back(name) ? OPT_REVOKED : 0;
    item->was_excluded |= item->noted_for[EXCLUDE] != 0;
    item->opt_ins |= options_in(name->root).opt_ins | (name->may_be_covered_by & OPT_DENIED);
    item->opt_ins |= tree.stage->rules->spreads_deny ? name->folder->opt_ins & OPT_DENIED : 0;
    if (name->root != item->followed_in ||
        !(item->followed_by & options_in(name->root).rules[EXCLUDE]))
        item->followed_by = 0;
}

/* Whether one of these roots has --shared-links. */
static bool shares_links(unsigned roots)
{
    for (enum place root = 0; root < PLACE_OUTSIDE; root++) {
        if ((roots & 1U << root) && (options_in(root).opt_ins & OPT_SHARED_LINKS))
            return true;
    }
    return false;
}

/* Whether a root with --shared-links has the file, and no name of it that holds it back. */
static bool is_shared_on_purpose(const struct item *item)
{
    return shares_links(item->roots & ~item->closed_roots);
}

static void seal_or_open(const struct name *name)
{
    struct item *item = name->item;
    bool is_shared = !is_whole_in_one_root(item);
    bool is_open = item->is_revoked || !is_shared || is_shared_on_purpose(item);
    /* A search for other names can miss one that a folder brings: see docs/rules.md, Limits. */
    is_open |= item->was_just_open && item->was_carried_unseen && shares_links(item->roots);
    item->is_left &= !is_open; /* a write may end the reason for which it was left */
    if (!is_open && !item->is_sealed)
        item->seal = security_of(name);
    item->is_sealed = !is_open;
    item->was_just_open |= is_open;
    item->opt_ins |= (item->roots & ~item->unallowed_roots ? OPT_ALLOWED : 0) |
                     (item->roots & ~item->program_roots ? OPT_LOW_LABEL : 0);
    /* One root can write a shared file through a name that another does not watch. */
    unsigned other_roots =
        (item->roots | item->closed_roots) & ~(1U << name->root | 1U << PLACE_OUTSIDE);
    item->is_unheard |= is_open && is_shared && name->is_open && other_roots;
    /* A folder that may be excluded may have no watch. */
    item->is_unheard |= name->may_be_excluded && item->links > 1;
}

void custody_update(void)
{
    visit_all(count_name);
    visit_all(seal_or_open);
}

static bool is_same(const struct security *a, const struct security *b)
{
    return a->uid == b->uid && a->gid == b->gid && a->mode == b->mode &&
           blob_equal(&a->access, &b->access) && blob_equal(&a->defaults, &b->defaults);
}

static void accuse(const struct name *name, const char *charge, const struct security *before,
                   const struct security *now)
{
    print_error("It was: ");
    tree.stage->rules->print(before);
    print_error("It is:  ");
    tree.stage->rules->print(now);
    fail_msg("#%u %s: %s", name->item->number, name->path, charge);
}

/* Beneath a root, default ACLs come from the root's own, and so need no opt-in. */
static const char *harm_to(const struct item *item, const struct security *before,
                           const struct security *now)
{
    bool is_never_beneath = item->is_place && item->place != PLACE_NESTED;
    return tree.stage->rules->harm(before, now,
                                   item->opt_ins | (is_never_beneath ? 0 : OPT_INHERIT));
}

/* A write that an operation has overtaken rests on an earlier version: see docs/rules.md, Limits.
 */
static bool follows_earlier_version(const struct item *item, const struct security *now)
{
    for (size_t i = 0; i < item->version_count && i < VERSIONS; i++) {
        struct security version = item->versions[i];
        version.mode = (version.mode & 0777) | (now->mode & 07000); /* no ACL holds these bits */
        if (!harm_to(item, &version, now))
            return true;
    }
    return false;
}

static bool is_shorter(const struct security *a, const struct security *b)
{
    return a->access.size + a->defaults.size < b->access.size + b->defaults.size;
}

/* What has left a root may lose entries. */
static bool has_lost_grant_outside(const struct item *item, const struct security *now)
{
    return (item->opt_ins & OPT_REVOKED) &&
           (is_shorter(now, latest_of(item)) || (item->is_sealed && is_shorter(now, &item->seal)));
}

static void check(const struct name *name, const struct security *now)
{
    struct item *item = name->item;
    const struct security *latest = latest_of(item);
    const char *harm = harm_to(item, latest, now);
    bool is_unsealed = item->is_sealed && !is_same(&item->seal, now);
    if (!harm && has_lost_grant_outside(item, now)) {
        item->seal = *now;
        remember(name, now);
        return;
    }
    if (!harm && !is_unsealed)
        return;
    bool is_overtaken =
        tree.stage->runs_alongside && item->was_just_open && follows_earlier_version(item, now);
    bool is_mistaken = !harm && is_shorter(now, &item->seal) && departures_may_mistake(name);
    if (!is_overtaken && !is_mistaken)
        accuse(name, harm ? harm : "it was written, though it is not the engine's to write",
               harm ? latest : &item->seal, now);
    tally.writes_in_the_window++;
    item->seal = *now;
    remember(name, now);
}

void custody_check(const struct name *name)
{
    struct security now = security_of(name);
    check(name, &now);
}

/* Counts the writes that no run without an opt-in may make. */
static void count_opt_ins(const struct item *item, const struct security *now)
{
    const struct security *before = latest_of(item);
    const struct rules *rules = tree.stage->rules;
    if ((item->opt_ins & OPT_REVOKED) || item->is_revoked || is_same(before, now))
        return;
    tally.met[MET_PRIVATE_GRANTED] += (item->opt_ins & OPT_PRIVATE) && is_private(before);
    tally.met[MET_PRIVATE_ALLOWED] +=
        (item->opt_ins & (OPT_PRIVATE | OPT_ALLOWED)) == OPT_ALLOWED && is_private(before);
    tally.met[MET_DENY_WRITTEN] += rules->harm(before, now, ~(unsigned)OPT_DENIED) != NULL;
    tally.met[MET_LABEL_ALLOWED] +=
        rules->harm(before, now, ~(unsigned)(OPT_ALLOWED | OPT_DENIED)) != NULL &&
        !(item->opt_ins & OPT_DENIED);
    tally.met[MET_SHARED_LINK_GRANTED] += !is_whole_in_one_root(item) && is_shared_on_purpose(item);
    tally.met[MET_INHERIT] += item->is_place && (item->opt_ins & OPT_INHERIT) &&
                              rules->harm(before, now, ~(unsigned)OPT_INHERIT);
    tally.met[MET_USER_RESTORED] += rules->harm(before, now, ~(unsigned)OPT_RESTORE_USER) != NULL;
}

static void renew(const struct name *name)
{
    struct security now = security_of(name);
    check(name, &now);
    count_opt_ins(name->item, &now);
    name->item->version_count = name->item->opt_ins = 0;
    name->item->was_just_open = name->item->was_carried_unseen = false;
    remember(name, &now);
}

void custody_renew(void)
{
    visit_all(renew);
}
