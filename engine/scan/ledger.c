#include "engine/scan/ledger.h"

#include "engine/tables.h"
#include "engine/timing.h"

enum {
    FREE_REPAIRS = 8,
    FEW_MARKS = 4096,
};

struct marked_object {
    struct object_id id;
    int64_t birth; /* ids are used again, on ext4 at once */
    enum mark mark;
    unsigned met; /* the count of sweeps at that time */
    UT_hash_handle hh;
};

int ledger_init(struct ledger *ledger)
{
    return uv_mutex_init(&ledger->lock);
}

void ledger_destroy(struct ledger *ledger)
{
    struct marked_object *object = NULL;
    HASH_RELEASE_ALL(ledger->marked, object, free);
    uv_mutex_destroy(&ledger->lock);
}

static struct marked_object *find(struct ledger *ledger, struct object_id id)
{
    struct marked_object *object = NULL;
    HASH_FIND(hh, ledger->marked, &id, sizeof id, object);
    return object;
}

static struct marked_object *add(struct ledger *ledger, struct object_id id)
{
    struct marked_object *object = calloc(1, sizeof *object);
    if (!object)
        return NULL;
    object->id = id;
    HASH_ADD(hh, ledger->marked, id, sizeof id, object);
    if (HASH_WAS_ADDED(hh, object))
        return object;
    free(object);
    return NULL;
}

bool ledger_mark(struct ledger *ledger, struct volume *volume, struct handle handle,
                 struct object_id id, enum mark mark)
{
    int64_t birth = volume->ops->birth(volume, handle);
    uv_mutex_lock(&ledger->lock);
    struct marked_object *object = find(ledger, id);
    if (!object)
        object = add(ledger, id);
    if (object && (object->birth != birth || mark > object->mark)) {
        object->birth = birth;
        object->mark = mark;
    }
    if (object)
        object->met = ledger->sweeps;
    ledger->count = HASH_COUNT(ledger->marked);
    uv_mutex_unlock(&ledger->lock);
    return object != NULL;
}

enum mark ledger_mark_of(struct ledger *ledger, struct volume *volume, struct handle handle,
                         struct object_id id)
{
    if (ledger->count == 0)
        return MARK_NONE;
    uv_mutex_lock(&ledger->lock);
    const struct marked_object *object = find(ledger, id);
    int64_t birth = object ? object->birth : 0;
    enum mark mark = object ? object->mark : MARK_NONE;
    uv_mutex_unlock(&ledger->lock);
    int64_t actual = object ? volume->ops->birth(volume, handle) : 0;
    return actual == birth || actual == 0 || birth == 0 ? mark : MARK_NONE;
}

void ledger_unmark(struct ledger *ledger, struct object_id id)
{
    uv_mutex_lock(&ledger->lock);
    struct marked_object *object = find(ledger, id);
    if (object)
        HASH_DELETE(hh, ledger->marked, object);
    uv_mutex_unlock(&ledger->lock);
    free(object);
}

bool ledger_copy_excluded(struct ledger *to, struct ledger *from)
{
    bool intact = true;
    uv_mutex_lock(&from->lock);
    for (const struct marked_object *old = from->marked; old && intact; old = old->hh.next) {
        if (old->mark != MARK_EXCLUDED)
            continue;
        struct marked_object *copy = add(to, old->id);
        intact = copy != NULL;
        if (copy) {
            copy->birth = old->birth;
            copy->mark = MARK_EXCLUDED;
        }
    }
    uv_mutex_unlock(&from->lock);
    to->count = HASH_COUNT(to->marked);
    return intact;
}

bool ledger_wants_sweep(const struct ledger *ledger)
{
    return ledger->count >= FEW_MARKS + ledger->survivors * 5 / 4;
}

void ledger_keep(struct ledger *ledger, struct object_id id)
{
    uv_mutex_lock(&ledger->lock);
    struct marked_object *object = find(ledger, id);
    if (object)
        object->met = ledger->sweeps;
    uv_mutex_unlock(&ledger->lock);
}

void ledger_sweep(struct ledger *ledger)
{
    struct marked_object *object = NULL;
    struct marked_object *next = NULL;
    uv_mutex_lock(&ledger->lock);
    /* NOLINTBEGIN(clang-analyzer-unix.Malloc): it cannot see that a deletion moves the head */
    HASH_ITER (hh, ledger->marked, object, next) {
        if (object->mark == MARK_EXCLUDED && object->met != ledger->sweeps) {
            HASH_DELETE(hh, ledger->marked, object);
            free(object);
        }
    }
    ledger->sweeps++;
    ledger->count = ledger->survivors = HASH_COUNT(ledger->marked);
    /* NOLINTEND(clang-analyzer-unix.Malloc) */
    uv_mutex_unlock(&ledger->lock);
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
