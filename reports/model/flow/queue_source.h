/* One queue on one queue manager: its rows from every source, read into cells and covered counts.
 */
#ifndef REPORTS_MODEL_FLOW_QUEUE_SOURCE_H
#define REPORTS_MODEL_FLOW_QUEUE_SOURCE_H

#include "reports/model/coverage/covered_counts.h"
#include "reports/model/coverage/origins.h"
#include "reports/model/flow/cells.h"
#include "reports/model/flow/minute_cache.h"

struct source_queries {
    sqlite3_stmt *hours;
    sqlite3_stmt *task_hours;
    sqlite3_stmt *minutes;
    struct minute_cache minute_cache;
    sqlite3_stmt *intervals;
    sqlite3_stmt *message_intervals;
};

/* Whose use of a queue is wanted, where its tasks belong to several applications. */
struct owner {
    const char *application; /* NULL for everyone's */
    const char *department;
};

struct queue_source {
    const struct database *database;
    const struct source_queries *queries;
    const struct clock *clock;
    struct origin *origin;
    int64_t queue_key;
    struct owner owner;

    struct vector cells;
    struct covered_counts stated[DIRECTIONS]; /* by queue statistics */
    struct vector intervals;                  /* of those statistics: spans that may meet */
    struct vector accounted[DIRECTIONS];      /* series, in covered time or not */
};

bool intervals_prepare(const struct database *database, struct source_queries *queries);
bool accounting_prepare(const struct database *database, struct source_queries *queries);

/* Intervals are read first: accounting enters the totals only where they leave room. */
bool intervals_read(struct queue_source *queue_source);
bool accounting_read(struct queue_source *queue_source);

#endif
