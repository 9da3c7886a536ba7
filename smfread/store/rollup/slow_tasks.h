/*
 * The slowest task records of each queue manager and hour, on their way to slow_task. Ties go by
 * time and then by hash, so the same ones are kept in whatever order records are loaded or merged.
 */
#ifndef SMFREAD_STORE_ROLLUP_SLOW_TASKS_H
#define SMFREAD_STORE_ROLLUP_SLOW_TASKS_H

#include "smfread/store/rollup/hour_key.h"
#include "smfread/store/rollup/task_record.h"
#include "smfread/store/state.h"

struct slow_tasks {
    struct map hours;
    struct accumulator table;
};

void slow_tasks_start(struct slow_tasks *slow);
void slow_tasks_free(struct slow_tasks *slow);

/* False when memory has run out. */
bool slow_tasks_offer(struct slow_tasks *slow, const struct hour_key *key,
                      const struct task_record *record);

bool slow_tasks_write(struct slow_tasks *slow, struct store *store);

/* After a merge: cuts every hour that has too many. */
bool slow_tasks_trim_all(struct store *store);

#endif
