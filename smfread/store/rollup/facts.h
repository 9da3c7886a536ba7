/* What the roll-ups need to know of a task and of its queues. */
#ifndef SMFREAD_STORE_ROLLUP_FACTS_H
#define SMFREAD_STORE_ROLLUP_FACTS_H

#include "common/packed_measures.h"
#include "smfread/store/dimensions.h"
#include "smfread/store/rollup/formula.h"

#include <string.h>

enum {
    SUBTYPE_TASK = 1,
    SUBTYPE_OVERFLOW = 2
};

/* Times are UTC, and 0 where the record gives none. */
struct task_interval {
    int64_t start_us;
    int64_t end_us;
    bool ended;
};

struct task_facts {
    struct task_identity identity;
    struct task_interval interval;
    double queue_count; /* in this record and any 116.2 */
    double own_cpu_us;  /* in calls that name no queue */
    double us_per_call; /* 0 where it made none */
    int32_t cics_task;  /* 0 for none */
    char user[TEXT_SIZE(8)];
    struct measure_list measures; /* those that are kept by the minute */
};

enum opened_as {
    OPENED_DIRECTLY,
    OPENED_BY_OTHER_NAME,
    OPENED_BY_MODEL,
    OPENED_TOPIC,
};

/* One WQ section. */
struct queue_use {
    double puts;
    double gets;
    double cpu_us;
    double elapsed_us;
    bool is_idle; /* it put nothing and asked for no message */
    bool has_refused_puts;
    int64_t open_us;
    int64_t close_us;
    enum opened_as opened_as;
    uint8_t correl[READ_BYTES_SIZE];
    struct queue_place place;
    char other_name[QUEUE_NAME_SIZE]; /* the name opened; for a model, the queue made from it */
    struct measure_list measures;     /* less those that depend on the task's interval */
};

struct fact_readers {
    struct field_reader wtid;
    struct field_reader wtas;
    struct field_reader wq;
    struct formulas task_formulas;
    struct formulas queue_formulas;
};

bool fact_readers_start(struct fact_readers *readers, const struct record_parser *parser,
                        const struct notifier *notifier);

/* For a 116.1 or 116.2. Adds a queue_use to `uses` for each WQ; false when memory has run out. */
bool facts_from_record(const struct fact_readers *readers, const struct smf_record *record,
                       struct task_facts *task, struct vector *uses);

/* The same, step by step, for a record whose sections come from their stored rows. */

void use_from_wq(const struct fact_readers *readers, const struct field_values *wq,
                 struct queue_use *use);

void identity_from_wtid(const struct field_values *wtid, const struct codepage *codepage,
                        struct task_facts *task);

/* `wtas` has no numbers for a 116.2. The uses gain the measures that need the whole record. */
void task_from_wtas(const struct fact_readers *readers, const struct field_values *wtas,
                    bool is_overflow, struct queue_use *uses, size_t use_count,
                    struct task_facts *task);

/* For the two files that work out the facts. */

bool queue_facts_start(struct fact_readers *readers, const struct record_parser *parser,
                       const struct notifier *notifier);

static inline double field_amount(const struct field_values *values, size_t field)
{
    return values->numbers[field] > 0 ? values->numbers[field] : 0;
}

static inline int64_t field_whole(const struct field_values *values, size_t field)
{
    return (int64_t)field_amount(values, field);
}

static inline void copy_text(char *to, size_t size, const char *from)
{
    size_t length = strlen(from);

    length = length < size ? length : size - 1;
    memcpy(to, from, length);
    to[length] = '\0';
}

#endif
