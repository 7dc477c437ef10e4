#include "engine/logging.h"

#include "engine/scan/timing.h"
#include "store/cache_file.h"

enum {
    /* A log is long at this many bytes, and these for each object: a few times a base's size. */
    LONG_LOG = 1 << 20,
    LONG_LOG_PER_OBJECT = 32,
    OVERDUE_LOG = 4, /* at so many times that length, its end no longer waits for quiet */
};

static bool keeps_log(const struct root *root)
{
    const struct scan_context *context = &root->context;
    return root->cache.path.size > 0 && !context->dry_run && !context->policy.revoke &&
           !context->policy.read_only;
}

bool logging_is_on(const struct root *root)
{
    return keeps_log(root) && !root_is_lost(root);
}

bool logging_is_complete(const struct root *root)
{
    return logging_is_on(root) && root->state != ROOT_STARTING && !root->inventory.log.has_failed;
}

static void close_file(struct root *root)
{
    appender_let_go(root->set->appender, buffer_text(&root->context.log.path));
}

/* The file is opened anew for this, and at each interval, since another run may have replaced it.
 */
static void write_section(struct root *root)
{
    close_file(root);
    inventory_log_write(&root->inventory.log, &root->tree, &root->inventory.next);
}

int logging_prepare(struct root *root)
{
    struct log_place *log = &root->context.log;
    struct object_id id = {0};
    if (!keeps_log(root))
        return 0;
    log->appender = root->set->appender;
    buffer_free(&log->path);
    if (!cache_inventory_path(buffer_text(&root->cache.path), &log->path))
        return UV_ENOMEM;
    int result = cache_identify_root(root->context.volume, &log->identity, &id);
    log->root_high = id.high;
    return result;
}

/*
 * To a root above it, a root that is closed to others looks like a private folder that must lose
 * its grant. An inventory shows it to be a workspace, so there must be one before that grant.
 */
void logging_start(struct root *root)
{
    root->context.logs_ahead = keeps_log(root);
    root->inventory.log.due = scan_now(&root->context) + LOG_INTERVAL;
    if (logging_is_on(root) && root->state == ROOT_STARTING &&
        root->tree.departures.principals.size > 0 &&
        inventory_flags_of_root(root->context.volume) == SECTION_OF_CLOSED_ROOT)
        write_section(root);
}

/* A first walk ends with a new base, so until then only what it writes is logged. */
void logging_take_job(struct root *root, const struct job *job)
{
    bool awaits_base = root->state == ROOT_STARTING && root->inventory.listings == 0;
    bool has_written = job->repaired > 0 || job->logged.sections.size > 0;
    if (logging_is_on(root) && (!awaits_base || has_written || job->kind == JOB_PURSUIT))
        inventory_log_take_job(&root->inventory.log, job, &root->inventory.next);
}

void logging_write(struct root *root)
{
    if (logging_is_on(root) && inventory_log_has_news(&root->inventory.log))
        write_section(root);
}

void logging_catch_up(struct root *root)
{
    if (root_is_watching(root) && root->state != ROOT_STARTING)
        logging_write(root);
}

void logging_end_step(struct root *root)
{
    uint64_t now = scan_now(&root->context);
    if (now >= root->inventory.log.due) {
        close_file(root);
        logging_write(root);
        root->inventory.log.due = now + LOG_INTERVAL;
    } else if (root->tree.pending.jobs == 0) {
        logging_catch_up(root);
    }
    root->context.logs_ahead = keeps_log(root); /* a cache that cannot be saved is given up */
    (void)logging_let_go(root);
}

bool logging_let_go(struct root *root)
{
    if (root->tree.pending.jobs > 0)
        return false;
    close_file(root);
    return true;
}

uint64_t logging_next_due(const struct root *root)
{
    const struct inventory_log *log = &root->inventory.log;
    return inventory_log_has_news(log) && log->due > scan_now(&root->context) ? log->due
                                                                              : UINT64_MAX;
}

uint64_t logging_ends(const struct root *root)
{
    uint64_t size = root->inventory.log.size;
    uint64_t most = LONG_LOG + LONG_LOG_PER_OBJECT * root->tree.index.entries;
    if (size < most || !logging_is_on(root))
        return UINT64_MAX;
    return size < OVERDUE_LOG * most ? quiet_begins(&root->tree.pending.quiet) + QUIET_BEFORE_SAVING
                                     : 0;
}
