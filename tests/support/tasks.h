/* Pieces of a script (script.h) for the work of tasks, for the tests of the planning reports. */
#ifndef TESTS_SUPPORT_TASKS_H
#define TESTS_SUPPORT_TASKS_H

#include "tests/support/script.h"

/*
 * A long-running task's 116.1 for the interval between two times. `who` is fields of its header,
 * then its wtid section; `work` is further fields of its wtas, then its queues.
 */
const char *task_between(const char *from, const char *to, const char *who, const char *work);

/* A queue that was open throughout. Its messages are of `bytes` each. */
const char *queue_moving(const char *name, int puts, int gets, int bytes, const char *more);

/* Loads hourly records from 8:00. `puts` has a count for each hour; each message is got too. */
void load_hourly(const char *who, const char *queue, int bytes, const char *more, const char *puts);

#endif
