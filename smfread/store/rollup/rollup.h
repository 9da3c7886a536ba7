/* Accounting summed in memory, on its way to the roll-up tables. */
#ifndef SMFREAD_STORE_ROLLUP_ROLLUP_H
#define SMFREAD_STORE_ROLLUP_ROLLUP_H

#include "smfread/store/rollup/minute_buffer.h"
#include "smfread/store/rollup/slow_tasks.h"
#include "smfread/store/rollup/spread.h"

enum {
    PROFILES = 2 /* for a queue its puts and gets; for a task its CPU and messages */
};

/* A row of queue_task_hour or of task_hour. */
struct hour_entry {
    struct hour_key key;
    struct minutes_sum sum;
    double profiles[PROFILES][HOUR_MINUTES];
};

struct opened_name_entry {
    int64_t queue_id;
    int64_t hour_us;
    double puts;
    double gets;
    double sections;
    char name[QUEUE_NAME_SIZE];
};

/* A row of flush_vote. */
struct task_window_entry {
    int64_t origin_id;
    int64_t records;
    int64_t start_us;
    int64_t end_us;
};

struct open_span_entry {
    int64_t queue_id;
    struct spread spread;
};

enum rollup_table {
    QUEUE_HOUR,
    QUEUE_TASK_HOUR,
    TASK_HOUR,
    OPENED_NAME_HOUR,
    FLUSH_VOTE,
    ROLLUP_TABLES
};

struct rollup {
    struct store *store;
    enum accumulation way;
    struct map hours[TASK_SUBJECT + 1];
    struct minute_buffer minutes[TASK_SUBJECT + 1];
    struct slow_tasks slow_tasks;
    struct map opened_names;
    struct map task_windows;
    struct map spans;
    struct accumulator tables[ROLLUP_TABLES];
};

void rollup_start(struct rollup *rollup, struct store *store, enum accumulation way);
void rollup_free(struct rollup *rollup);

/* Writes by itself when it has gathered enough. */
bool rollup_task(struct rollup *rollup, const struct task_record *record);

/* The earliest time to which any of a 116.1's counts go. */
int64_t task_record_start(const struct task_record *record);

/* Writes what it holds, inside the caller's transaction. */
bool rollup_write(struct rollup *rollup);
bool rollup_write_spans(struct rollup *rollup);

#endif
