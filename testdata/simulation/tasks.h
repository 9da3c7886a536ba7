/* What a task does in MQ: it connects, opens its queues, moves messages, commits and ends. */
#ifndef TESTDATA_SIMULATION_TASKS_H
#define TESTDATA_SIMULATION_TASKS_H

#include "testdata/simulation/site.h"

void task_start(struct site *site, struct program *program, int64_t start_us);
void task_end(struct site *site, struct program *program);

/* Takes each step for `count` messages, and commits. */
void task_work(struct site *site, struct program *program, int64_t count);

/* Gets that find nothing on the first step's queue. */
void task_find_nothing(struct site *site, struct program *program, enum fate fate, int64_t count);

/* Tries to get a message that another server was quicker to take. */
void task_come_too_late(struct site *site, struct program *program);

/* At an interval's end a task that is still running writes its counts, and starts them again. */
void task_flush(struct site *site, struct program *program);

#endif
