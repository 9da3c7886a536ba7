/* What a build with THREADS=0 has in place of threads, on any system. */
#include "common/platform/threads.h"

#include <stdlib.h>

struct monitor {
    char unused; /* C has no empty struct */
};

bool threads_available(void)
{
    return false;
}

int core_count(void)
{
    return 1;
}

struct thread *thread_start(void (*work)(void *context), void *context)
{
    (void)work;
    (void)context;
    return NULL;
}

void thread_join(struct thread *thread)
{
    (void)thread;
}

struct monitor *monitor_new(void)
{
    return malloc(sizeof(struct monitor));
}

void monitor_free(struct monitor *monitor)
{
    free(monitor);
}

void monitor_lock(struct monitor *monitor)
{
    (void)monitor;
}

void monitor_unlock(struct monitor *monitor)
{
    (void)monitor;
}

void monitor_wait(struct monitor *monitor)
{
    (void)monitor;
}

bool monitor_wait_for(struct monitor *monitor, int milliseconds)
{
    (void)monitor;
    (void)milliseconds;
    return false;
}

void monitor_wake_all(struct monitor *monitor)
{
    (void)monitor;
}
