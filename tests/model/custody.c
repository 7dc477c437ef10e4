#include "tests/model/custody.h"

unsigned long writes_in_the_window;

static void count_name(const struct name *name)
{
    struct item *item = name->item;
    if (item->walk != tree.walks) {
        item->walk = tree.walks;
        item->open_names = item->roots = 0;
        item->is_revoked = false;
    }
    item->open_names += name->is_open;
    item->roots |= name->is_open ? 1U << name->root : 0;
    item->is_revoked |= is_revoked(name);
}

static void seal_or_open(const struct name *name)
{
    struct item *item = name->item;
    item->is_left &= !item->is_revoked;
    bool is_open = item->is_revoked || (is_whole_in_one_root(item) && !item->is_left);
    if (!is_open && !item->is_sealed)
        item->seal = security_of(name);
    item->is_sealed = !is_open;
    item->was_just_open |= is_open;
    /* The revoke writes it through a name that the other root does not watch. */
    item->is_unheard |= item->is_revoked && !is_whole_in_one_root(item);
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

/* A write that an operation has overtaken rests on an earlier version: see docs/rules.md, Limits.
 */
static bool follows_earlier_version(const struct item *item, const struct security *now)
{
    for (size_t i = 0; i < item->version_count && i < VERSIONS; i++) {
        struct security version = item->versions[i];
        version.mode = (version.mode & 0777) | (now->mode & 07000); /* no ACL holds these bits */
        if (!tree.stage->rules->harm(&version, now))
            return true;
    }
    return false;
}

static void check(const struct name *name, const struct security *now)
{
    struct item *item = name->item;
    const struct security *latest = latest_of(item);
    const char *harm = tree.stage->rules->harm(latest, now);
    bool is_unsealed = item->is_sealed && !is_same(&item->seal, now);
    if (!harm && !is_unsealed)
        return;
    if (!tree.stage->runs_alongside || !item->was_just_open || !follows_earlier_version(item, now))
        accuse(name, harm ? harm : "it was written, though it is not the engine's to write",
               harm ? latest : &item->seal, now);
    writes_in_the_window++;
    item->seal = *now;
    remember(name, now);
}

void custody_check(const struct name *name)
{
    struct security now = security_of(name);
    check(name, &now);
}

static void renew(const struct name *name)
{
    struct security now = security_of(name);
    check(name, &now);
    name->item->version_count = 0;
    name->item->was_just_open = false;
    remember(name, &now);
}

void custody_renew(void)
{
    visit_all(renew);
}
