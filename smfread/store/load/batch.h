/* Some records, decoded and ready to write. One thread fills a batch; then the other has it. */
#ifndef SMFREAD_STORE_LOAD_BATCH_H
#define SMFREAD_STORE_LOAD_BATCH_H

#include "smfread/input/dump.h"
#include "smfread/store/load/staging/rows.h"
#include "smfread/store/rollup/facts.h"

/* Who wrote a record, when, and of what kind. */
struct record_heading {
    int type;
    int subtype;
    char system[TEXT_SIZE(4)];
    char qmgr[TEXT_SIZE(4)];
    char qsg[TEXT_SIZE(4)];
    char release[TEXT_SIZE(6)];
    bool has_utc;
    int32_t utc_offset;
    uint32_t sequence;
    int64_t time_us;
    int64_t residue_us;
    double interval_us;
    int64_t length;
    int64_t hash;
};

/* These are the bulk of a dump, and their rows can be left out or dropped. */
static inline bool is_task_record(const struct record_heading *heading)
{
    return heading->type == SMF_ACCOUNTING && heading->subtype >= 0 &&
           heading->subtype <= SUBTYPE_OVERFLOW;
}

static inline bool is_class_3(const struct record_heading *heading)
{
    return is_task_record(heading) && heading->subtype >= SUBTYPE_TASK;
}

/* Where a record's items lie in one of the batch's vectors. */
struct range {
    size_t first;
    size_t count;
};

struct batched_record {
    struct record_heading heading;
    uint64_t offset;
    bool keeps_rows;
    struct task_facts task; /* only for class 3 */
    struct range rows;
    struct range uses;
    struct range statistics;
    struct range bytes; /* only for a 116.2 */
};

/* A record that is copied into the batch, to be decoded by the thread that takes it. */
struct deferred_record {
    struct smf_record record;
    uint64_t offset;
    size_t copy_at;
};

struct notice {
    char id[16];
    char text[MESSAGE_LIMIT];
};

struct record_batch {
    struct vector records;
    struct vector rows; /* bytes: from rows_encode, or the copies of deferred records */
    struct vector uses;
    struct vector statistics;
    struct vector bytes;
    struct vector deferred;
    struct vector notices;
    size_t input_bytes;
    uint64_t other_types;
    struct dump_progress progress;
    enum dump_status status; /* DUMP_RECORD while more batches follow */
    bool out_of_memory;
};

void record_batch_start(struct record_batch *batch);
void record_batch_clear(struct record_batch *batch);
void record_batch_free(struct record_batch *batch);

#endif
