/* From a QQST section (115.216) to a row of queue_interval. */
#ifndef SMFREAD_STORE_ROLLUP_QUEUE_STATISTICS_H
#define SMFREAD_STORE_ROLLUP_QUEUE_STATISTICS_H

#include "common/vector.h"
#include "smfread/store/dimensions.h"
#include "smfread/store/rollup/accumulate.h"
#include "smfread/store/rollup/formula.h"

struct queue_statistics {
    struct queue_place place;
    double of[INTERVAL_MEASURES]; /* NAN for NULL */
};

struct queue_statistics_reader {
    struct field_reader qqst;
    struct formulas formulas;
};

bool queue_statistics_reader_start(struct queue_statistics_reader *reader,
                                   const struct record_parser *parser,
                                   const struct notifier *notifier);

/* False for a section that names no queue. */
bool queue_statistics_from_qqst(const struct queue_statistics_reader *reader,
                                const struct field_values *qqst, struct queue_statistics *queue);

/* Adds one to `statistics` for each QQST; false when memory has run out. */
bool queue_statistics_from_record(const struct queue_statistics_reader *reader,
                                  const struct smf_record *record, struct vector *statistics);

struct statistics_interval {
    int64_t origin_id;
    int64_t start_us;
    int64_t end_us;
    int32_t utc_offset;
};

/* `table` is for queue_interval, where the dynamic queues of one prefix share a row. */
bool queue_statistics_write(struct store *store, struct accumulator *table,
                            const struct statistics_interval *interval,
                            const struct queue_statistics *statistics);

#endif
