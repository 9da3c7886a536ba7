#include "common/platform/threads.h"

#include <float.h>
#include <process.h>
#include <stdlib.h>
#include <windows.h>

struct thread {
    HANDLE handle;
    void (*work)(void *context);
    void *context;
};

struct monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

bool threads_available(void)
{
    return true;
}

int core_count(void)
{
    SYSTEM_INFO system;

    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

static unsigned __stdcall do_work(void *argument)
{
    const struct thread *thread = argument;

    /* A new thread rounds long doubles sooner than the first does, and SQLite uses them. */
    _fpreset();
    thread->work(thread->context);
    return 0;
}

/* Its stack is as large as the first thread's, which the link sets. */
struct thread *thread_start(void (*work)(void *context), void *context)
{
    struct thread *thread = malloc(sizeof *thread);

    if (!thread)
        return NULL;
    *thread = (struct thread){NULL, work, context};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, do_work, thread, 0, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(struct thread *thread)
{
    if (thread) {
        WaitForSingleObject(thread->handle, INFINITE);
        CloseHandle(thread->handle);
    }
    free(thread);
}

struct monitor *monitor_new(void)
{
    struct monitor *monitor = malloc(sizeof *monitor);

    if (monitor)
        *monitor = (struct monitor){SRWLOCK_INIT, CONDITION_VARIABLE_INIT};
    return monitor;
}

void monitor_free(struct monitor *monitor)
{
    free(monitor);
}

void monitor_lock(struct monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_unlock(struct monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(struct monitor *monitor)
{
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, INFINITE, 0);
}

bool monitor_wait_for(struct monitor *monitor, int milliseconds)
{
    return SleepConditionVariableSRW(&monitor->condition, &monitor->lock, (DWORD)milliseconds, 0);
}

void monitor_wake_all(struct monitor *monitor)
{
    WakeAllConditionVariable(&monitor->condition);
}
