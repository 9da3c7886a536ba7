/* What the records say of one queue's depth and message sizes, in time order. */
#ifndef REPORTS_MODEL_SIZING_QUEUE_RECORD_H
#define REPORTS_MODEL_SIZING_QUEUE_RECORD_H

#include "reports/model/sizing/sizing.h"
#include "reports/model/time/spans.h"

/* The greatest depth in an hour of accounting, or in a statistics interval. */
struct depth_reading {
    struct span time;
    int64_t taken_us; /* the end of the minute in which it was recorded */
    double deepest;
    double depth_then; /* at taken_us; NAN where the source does not give it */
};

/* The messages that were put from one time until the next such time. */
struct size_reading {
    int64_t start_us;
    struct footprint put;
};

struct queue_record {
    struct vector depths; /* no two are taken at the same time */
    struct vector sizes;
    struct footprint put;      /* their sum */
    double longest_kept_bytes; /* of the sizes that are short enough to stay in a structure */
};

/* What is known of a queue's messages from elsewhere. */
struct size_rule {
    double header_bytes;  /* that MQ adds to each */
    double written_share; /* of those that seem large, the part that went to a data set */
};

struct queue_record_queries {
    const struct database *database;
    sqlite3_stmt *hours;
    sqlite3_stmt *intervals;
};

/* Close them even if this fails. */
bool queue_record_open(struct queue_record_queries *queries, const struct database *database);
void queue_record_close(struct queue_record_queries *queries);

/*
 * `deepest` is the period's greatest depth, which the hours miss where the period cuts one. Free
 * the record even if this fails.
 */
bool queue_record_read(const struct queue_record_queries *queries, int64_t queue_key,
                       struct size_rule rule, struct depth_reading deepest,
                       struct queue_record *record);

void queue_record_free(struct queue_record *record);

#endif
