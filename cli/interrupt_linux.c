#include "cli/interrupt.h"

#include "cli/options.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    FINISH_MS = 2000,
    LAST_WORDS_SECONDS = 5,
};

static struct {
    sigset_t signals;
    pthread_t thread;
    dsh_engine *engine;
    bool finish_first;
    atomic_bool detached;
} listener;

static bool listen_for(int number)
{
    /* One that we were started to ignore, as under nohup, stays ignored. */
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0)
        return false;
    return (number == SIGHUP && action.sa_handler == SIG_IGN) ||
           sigaddset(&listener.signals, number) == 0;
}

bool interrupt_prepare(void)
{
    /* A closed pipe shows as a failed write, and must not end a repair halfway. */
    return signal(SIGPIPE, SIG_IGN) != SIG_ERR && sigemptyset(&listener.signals) == 0 &&
           listen_for(SIGINT) && listen_for(SIGTERM) && listen_for(SIGHUP) &&
           pthread_sigmask(SIG_BLOCK, &listener.signals, NULL) == 0;
}

static void *listen(void *unused)
{
    int number = 0;
    if (sigwait(&listener.signals, &number) != 0 || listener.detached)
        return unused;
    if (listener.finish_first)
        (void)dsh_sync(listener.engine, NULL, FINISH_MS, NULL);
    dsh_stop(listener.engine);

    /*
     * A reader that has stalled must not keep us alive; no write to the tree is under way now. A
     * further signal only shortens the wait, since wrappers such as timeout(1) send each one twice.
     */
    for (int second = 0; second < LAST_WORDS_SECONDS && !listener.detached; second++)
        (void)sigtimedwait(&listener.signals, NULL, &(struct timespec){.tv_sec = 1});
    if (!listener.detached)
        _Exit(EXIT_USAGE);
    return unused;
}

bool interrupt_attach(dsh_engine *engine, bool finish_first)
{
    listener.engine = engine;
    listener.finish_first = finish_first;
    return pthread_create(&listener.thread, NULL, listen, NULL) == 0;
}

void interrupt_detach(void)
{
    listener.detached = true;
    /* NOLINTNEXTLINE(bugprone-bad-signal-to-kill-thread,cert-pos44-c): the thread waits for it */
    (void)pthread_kill(listener.thread, SIGTERM);
    (void)pthread_join(listener.thread, NULL);
}
