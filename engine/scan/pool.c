#include "engine/scan/pool.h"

#include "engine/monitor.h"
#include "engine/tables.h"

enum {
    BACKLOG_PER_THREAD = 32,
};

struct pool_thread {
    struct pool *pool;
    uv_thread_t id;
    struct worker worker;
};

struct pool {
    void (*wake)(void *context);
    void *context;
    unsigned thread_count;
    unsigned uncollected; /* used by the submitting thread alone */

    struct monitor monitor;
    struct job *urgent;
    struct job *waiting;
    struct job *finished;
    unsigned waiting_count;
    bool closing;

    struct pool_thread threads[]; /* at least one, for its worker */
};

static struct job *take_job(struct pool *pool)
{
    while (!pool->closing && !pool->urgent && !pool->waiting)
        uv_cond_wait(&pool->monitor.changed, &pool->monitor.lock);
    if (pool->closing)
        return NULL;
    struct job **list = pool->urgent ? &pool->urgent : &pool->waiting;
    struct job *job = *list;
    DL_DELETE(*list, job);
    pool->waiting_count--;
    return job;
}

static void work(void *argument)
{
    struct pool_thread *thread = argument;
    struct pool *pool = thread->pool;
    uv_mutex_lock(&pool->monitor.lock);
    for (struct job *job; (job = take_job(pool));) {
        uv_mutex_unlock(&pool->monitor.lock);
        job->run(&thread->worker, job);
        uv_mutex_lock(&pool->monitor.lock);
        DL_APPEND(pool->finished, job);
        /* Each waking takes a core from a worker, so results gather while there is plenty to do. */
        if (job->urgent || pool->waiting_count <= pool->thread_count * BACKLOG_PER_THREAD / 4) {
            uv_mutex_unlock(&pool->monitor.lock);
            pool->wake(pool->context);
            uv_mutex_lock(&pool->monitor.lock);
        }
    }
    uv_mutex_unlock(&pool->monitor.lock);
}

static int start_threads(struct pool *pool, unsigned count)
{
    int result = 0;
    uv_mutex_lock(&pool->monitor.lock);
    while (result == 0 && pool->thread_count < count) {
        struct pool_thread *thread = &pool->threads[pool->thread_count];
        thread->pool = pool;
        result = uv_thread_create(&thread->id, work, thread);
        pool->thread_count += result == 0;
    }
    uv_mutex_unlock(&pool->monitor.lock);
    return result;
}

int pool_open(unsigned threads, void (*wake)(void *context), void *context, struct pool **pool)
{
    struct pool *opened =
        calloc(1, sizeof *opened + (threads ? threads : 1) * sizeof *opened->threads);
    int result = opened ? monitor_init(&opened->monitor) : UV_ENOMEM;
    if (result < 0) {
        free(opened);
        return result;
    }
    opened->wake = wake;
    opened->context = context;
    result = start_threads(opened, threads);
    if (result < 0)
        pool_close(opened);
    else
        *pool = opened;
    return result;
}

bool pool_wants_work(const struct pool *pool, bool urgent)
{
    return pool->uncollected <= pool->thread_count * BACKLOG_PER_THREAD * (urgent ? 2 : 1);
}

void pool_submit(struct pool *pool, struct job *job)
{
    pool->uncollected++;
    if (pool->thread_count == 0) {
        job->run(&pool->threads[0].worker, job);
        DL_APPEND(pool->finished, job);
        pool->wake(pool->context);
        return;
    }
    uv_mutex_lock(&pool->monitor.lock);
    struct job **list = job->urgent ? &pool->urgent : &pool->waiting;
    DL_APPEND(*list, job);
    pool->waiting_count++;
    uv_mutex_unlock(&pool->monitor.lock);
    uv_cond_signal(&pool->monitor.changed);
}

struct job *pool_collect(struct pool *pool)
{
    uv_mutex_lock(&pool->monitor.lock);
    struct job *finished = pool->finished;
    pool->finished = NULL;
    uv_mutex_unlock(&pool->monitor.lock);
    for (const struct job *job = finished; job; job = job->next)
        pool->uncollected--;
    return finished;
}

struct job *pool_close(struct pool *pool)
{
    uv_mutex_lock(&pool->monitor.lock);
    pool->closing = true;
    uv_cond_broadcast(&pool->monitor.changed);
    uv_mutex_unlock(&pool->monitor.lock);
    for (unsigned i = 0; i < pool->thread_count; i++)
        (void)uv_thread_join(&pool->threads[i].id); /* fails only for a thread that is not ours */
    for (unsigned i = 0; i == 0 || i < pool->thread_count; i++)
        worker_release(&pool->threads[i].worker);

    struct job *left = pool->finished;
    DL_CONCAT(left, pool->urgent);
    DL_CONCAT(left, pool->waiting);
    monitor_destroy(&pool->monitor);
    free(pool);
    return left;
}
