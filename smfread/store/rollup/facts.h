/* What the roll-ups need to know of a task and of its queues. */
#ifndef SMFREAD_STORE_ROLLUP_FACTS_H
#define SMFREAD_STORE_ROLLUP_FACTS_H

#include "common/vector.h"
#include "smfread/store/dimensions.h"
#include "smfread/store/rollup/field_reader.h"
#include "smfread/store/rollup/measures.h"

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
    double cpu_us;
    double queue_count; /* in this record and any 116.2 */
};

enum opened_as {
    OPENED_DIRECTLY,
    OPENED_BY_OTHER_NAME,
    OPENED_BY_MODEL,
    OPENED_TOPIC,
};

/* One WQ section. */
struct queue_use {
    struct measures measures; /* less those that depend on the task's interval */
    double cpu_us;
    int64_t open_us;
    int64_t close_us;
    enum opened_as opened_as;
    uint8_t correl[READ_BYTES_SIZE];
    struct queue_place place;
    char other_name[QUEUE_NAME_SIZE]; /* the name opened; for a model, the queue made from it */
};

struct fact_readers {
    struct field_reader wtid;
    struct field_reader wtas;
    struct field_reader wq;
};

bool fact_readers_start(struct fact_readers *readers, const struct record_parser *parser,
                        const struct notifier *notifier);

/* For a 116.1 or 116.2. Adds a queue_use to `uses` for each WQ; false when memory has run out. */
bool facts_from_record(const struct fact_readers *readers, const struct smf_record *record,
                       struct task_facts *task, struct vector *uses);

void identity_from_wtid(const struct field_values *wtid, const struct codepage *codepage,
                        struct task_identity *identity);
void task_from_wtas(const struct field_values *wtas, struct task_facts *task);
void use_from_wq(const struct field_values *wq, struct queue_use *use);

#endif
