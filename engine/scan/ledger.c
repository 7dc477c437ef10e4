#include "engine/scan/ledger.h"

#include "engine/tables.h"
#include "engine/timing.h"

enum {
    FREE_REPAIRS = 8,
};

struct excluded_object {
    struct object_id id;
    int64_t birth; /* ids are used again, on ext4 at once */
    UT_hash_handle hh;
};

int ledger_init(struct ledger *ledger)
{
    return uv_mutex_init(&ledger->lock);
}

void ledger_destroy(struct ledger *ledger)
{
    struct excluded_object *object = NULL;
    HASH_RELEASE_ALL(ledger->excluded, object, free);
    uv_mutex_destroy(&ledger->lock);
}

static struct excluded_object *find_excluded(struct ledger *ledger, struct object_id id)
{
    struct excluded_object *object = NULL;
    HASH_FIND(hh, ledger->excluded, &id, sizeof id, object);
    return object;
}

static struct excluded_object *add_excluded(struct ledger *ledger, struct object_id id)
{
    struct excluded_object *object = calloc(1, sizeof *object);
    if (!object)
        return NULL;
    object->id = id;
    HASH_ADD(hh, ledger->excluded, id, sizeof id, object);
    if (HASH_WAS_ADDED(hh, object))
        return object;
    free(object);
    return NULL;
}

bool ledger_exclude(struct ledger *ledger, struct volume *volume, struct handle handle,
                    struct object_id id)
{
    int64_t birth = volume->ops->birth(volume, handle);
    uv_mutex_lock(&ledger->lock);
    struct excluded_object *object = find_excluded(ledger, id);
    if (!object)
        object = add_excluded(ledger, id);
    if (object)
        object->birth = birth;
    ledger->has_excluded = true;
    uv_mutex_unlock(&ledger->lock);
    return object != NULL;
}

bool ledger_is_excluded(struct ledger *ledger, struct volume *volume, struct handle handle,
                        struct object_id id)
{
    if (!ledger->has_excluded)
        return false;
    uv_mutex_lock(&ledger->lock);
    const struct excluded_object *object = find_excluded(ledger, id);
    int64_t birth = object ? object->birth : 0;
    uv_mutex_unlock(&ledger->lock);
    if (!object)
        return false;
    int64_t actual = volume->ops->birth(volume, handle);
    return actual == birth || actual == 0 || birth == 0;
}

static uint64_t backoff_after(unsigned repairs)
{
    if (repairs < FREE_REPAIRS)
        return 0;
    uint64_t backoff = FIRST_BACKOFF;
    for (unsigned i = FREE_REPAIRS; i < repairs && backoff < LONGEST_BACKOFF; i++)
        backoff *= 2;
    return backoff;
}

uint64_t ledger_claim_repair(struct ledger *ledger, struct object_id id, int64_t birth,
                             uint64_t now)
{
    uv_mutex_lock(&ledger->lock);
    struct contest *contest = &ledger->contests[XXH3_64bits(&id, sizeof id) % CONTEST_SLOTS];
    if (!same_object(contest->id, id) || contest->birth != birth ||
        now > contest->next_allowed + CONTEST_WINDOW)
        *contest = (struct contest){.id = id, .birth = birth};

    bool held_back = contest->repairs >= FREE_REPAIRS && now < contest->next_allowed;
    uint64_t wait = held_back ? contest->next_allowed - now : 0;
    if (!held_back)
        contest->next_allowed = now + backoff_after(++contest->repairs);
    uv_mutex_unlock(&ledger->lock);
    return wait;
}
