#include "common/platform/threads.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    /* What the main thread usually has. Some systems give others too little for a deep query. */
    STACK_BYTES = 8 << 20,
    MILLISECOND_NS = 1000000,
    SECOND_NS = 1000000000,
};

struct thread {
    pthread_t id;
    void (*work)(void *context);
    void *context;
};

struct monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

bool threads_available(void)
{
    return true;
}

int core_count(void)
{
#ifdef _SC_NPROCESSORS_ONLN /* not in POSIX before 2024 */
    long cores = sysconf(_SC_NPROCESSORS_ONLN);

    if (cores > 1)
        return (int)cores;
#endif
    return 1;
}

static void *do_work(void *argument)
{
    const struct thread *thread = argument;

    thread->work(thread->context);
    return NULL;
}

struct thread *thread_start(void (*work)(void *context), void *context)
{
    struct thread *thread = malloc(sizeof *thread);
    pthread_attr_t attributes;

    if (!thread || pthread_attr_init(&attributes) != 0) {
        free(thread);
        return NULL;
    }
    thread->work = work;
    thread->context = context;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int failure = pthread_create(&thread->id, &attributes, do_work, thread);
    pthread_attr_destroy(&attributes);
    if (!failure)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(struct thread *thread)
{
    if (thread)
        pthread_join(thread->id, NULL);
    free(thread);
}

struct monitor *monitor_new(void)
{
    struct monitor *monitor = malloc(sizeof *monitor);

    if (monitor && pthread_mutex_init(&monitor->mutex, NULL) == 0) {
        if (pthread_cond_init(&monitor->condition, NULL) == 0)
            return monitor;
        pthread_mutex_destroy(&monitor->mutex);
    }
    free(monitor);
    return NULL;
}

void monitor_free(struct monitor *monitor)
{
    if (!monitor)
        return;
    pthread_cond_destroy(&monitor->condition);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void monitor_lock(struct monitor *monitor)
{
    pthread_mutex_lock(&monitor->mutex);
}

void monitor_unlock(struct monitor *monitor)
{
    pthread_mutex_unlock(&monitor->mutex);
}

void monitor_wait(struct monitor *monitor)
{
    pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

bool monitor_wait_for(struct monitor *monitor, int milliseconds)
{
    struct timespec deadline;

    assert(milliseconds >= 0);
    timespec_get(&deadline, TIME_UTC);
    long nanoseconds = deadline.tv_nsec + (long)(milliseconds % 1000) * MILLISECOND_NS;
    deadline.tv_sec += milliseconds / 1000 + nanoseconds / SECOND_NS;
    deadline.tv_nsec = nanoseconds % SECOND_NS;
    return pthread_cond_timedwait(&monitor->condition, &monitor->mutex, &deadline) == 0;
}

void monitor_wake_all(struct monitor *monitor)
{
    pthread_cond_broadcast(&monitor->condition);
}
