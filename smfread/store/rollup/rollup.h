/* Accounting summed in memory by minute, on its way to the roll-up tables. */
#ifndef SMFREAD_STORE_ROLLUP_ROLLUP_H
#define SMFREAD_STORE_ROLLUP_ROLLUP_H

#include "smfread/store/rollup/accumulate.h"
#include "smfread/store/rollup/spread.h"
#include "smfread/store/state.h"

/* One 116.1, or one 116.2. */
struct task_record {
    struct stored_origin origin;
    int64_t time_us;
    int32_t utc_offset;
    bool is_overflow;
    bool is_orphan;                /* a 116.2 whose task's interval is not known */
    struct task_interval borrowed; /* for any other 116.2, that interval */
    const struct task_facts *task;
    const struct queue_use *uses;
    size_t use_count;
};

/* Every entry starts with where it goes. */
struct entry_key {
    int64_t owner_id; /* a queue, or for a task's entry an origin */
    int64_t hour_us;
    int64_t identity_id;
    int64_t minute_us;
};

struct queue_entry {
    struct entry_key key;
    bool keeps_minute; /* false where prune has dropped the minutes of this time */
    double cpu_us;
    struct measures measures;
};

/* In the order of task_hour's columns. */
enum {
    TASK_RECORDS,
    ENDED_TASKS,
    TASK_CPU_US,
    QUEUE_CPU_US,
    TASK_MESSAGES,
    TASK_MEASURES
};

struct task_entry {
    struct entry_key key;
    double of[TASK_MEASURES];
};

struct opened_name_entry {
    int64_t queue_id;
    int64_t hour_us;
    double puts;
    double gets;
    double sections;
    char name[QUEUE_NAME_SIZE];
};

struct task_window_entry {
    int64_t key[3]; /* as in flush_vote */
    int64_t records;
    int64_t start_us;
    int64_t end_us;
};

struct open_span_entry {
    int64_t queue_id;
    struct spread spread;
};

enum rollup_table {
    QUEUE_MINUTE,
    QUEUE_HOUR,
    QUEUE_TASK_HOUR,
    TASK_HOUR,
    OPENED_NAME_HOUR,
    FLUSH_VOTE,
    ROLLUP_TABLES
};

struct rollup {
    struct store *store;
    bool subtracts; /* it takes out records that were added before */
    struct map queue_entries;
    struct map task_entries;
    struct map opened_names;
    struct map task_windows;
    struct map spans;
    struct accumulator tables[ROLLUP_TABLES];
};

void rollup_start(struct rollup *rollup, struct store *store, bool subtracts);
void rollup_free(struct rollup *rollup);

/* Writes by itself when it has gathered enough. */
bool rollup_task(struct rollup *rollup, const struct task_record *record);

/* The earliest time to which any of a 116.1's counts go. */
int64_t task_record_start(const struct task_record *record);

/* Writes what it holds, inside the caller's transaction. */
bool rollup_write(struct rollup *rollup);
bool rollup_write_spans(struct rollup *rollup);

#endif
