/* Pieces of a script (script.h) for the tests of the queue reports. */
#ifndef TESTS_SUPPORT_QUEUE_SCRIPT_H
#define TESTS_SUPPORT_QUEUE_SCRIPT_H

#include "tests/support/tasks.h"

/* A task that ran from one time to the other and ended. `queue` is the fields of its one wq. */
const char *task_ended(const char *from, const char *to, const char *who, const char *queue);

/* A 115.216 for the interval that ends at a time. `header` is further fields of its header. */
const char *queue_interval(const char *to, int minutes, const char *header, const char *name,
                           int puts, const char *more);

/* Loads a long-running task's record for 10:00 to 11:00, with these queues. */
void load_busy_hour(const char *queues);

#endif
