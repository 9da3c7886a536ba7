/* One 116.1, or one 116.2, as the roll-ups take it. */
#ifndef SMFREAD_STORE_ROLLUP_TASK_RECORD_H
#define SMFREAD_STORE_ROLLUP_TASK_RECORD_H

#include "smfread/store/rollup/facts.h"

struct task_record {
    struct stored_origin origin;
    int64_t time_us;
    int64_t hash;
    int32_t utc_offset;
    bool is_overflow;
    bool is_orphan;                /* a 116.2 whose task's interval is not known */
    struct task_interval borrowed; /* for any other 116.2, that interval */
    const struct task_facts *task;
    const struct queue_use *uses;
    size_t use_count;
};

#endif
