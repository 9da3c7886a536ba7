/*
 * Threads, and the lock with which they share data. In a build with THREADS=0 no thread starts and
 * the rest does nothing, so a caller must be able to do the work itself.
 */
#ifndef COMMON_PLATFORM_THREADS_H
#define COMMON_PLATFORM_THREADS_H

#include <stdbool.h>

/* False in a build with THREADS=0. */
bool threads_available(void);

/* How many threads can run at the same time: at least 1, and just 1 without threads. */
int core_count(void);

struct thread;

/* Calls `work` on a new thread. NULL if no thread can be started. */
struct thread *thread_start(void (*work)(void *context), void *context);

/* Waits until the work has ended, and frees the thread. It takes NULL. */
void thread_join(struct thread *thread);

/* A mutex with one condition to wait for. */
struct monitor;

/* NULL if there is no memory. */
struct monitor *monitor_new(void);

/* It takes NULL. */
void monitor_free(struct monitor *monitor);

void monitor_lock(struct monitor *monitor);
void monitor_unlock(struct monitor *monitor);

/* Call it with the lock held, in a loop that tests the condition: it may return for no reason. */
void monitor_wait(struct monitor *monitor);

/* The same, but false if the time ran out. */
bool monitor_wait_for(struct monitor *monitor, int milliseconds);

/* Wakes every thread that waits. The lock need not be held. */
void monitor_wake_all(struct monitor *monitor);

#endif
