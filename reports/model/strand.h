/* One queue on one queue manager: its rows from every source, read into cells and tracks. */
#ifndef REPORTS_MODEL_STRAND_H
#define REPORTS_MODEL_STRAND_H

#include "reports/model/cells.h"
#include "reports/model/origins.h"
#include "reports/model/pieces.h"
#include "reports/model/track.h"

struct strand_queries {
    sqlite3_stmt *hours;
    sqlite3_stmt *task_hours;
    sqlite3_stmt *minutes;
    struct piece_store pieces;
    sqlite3_stmt *intervals;
    sqlite3_stmt *message_intervals;
};

/* Whose use of a queue is wanted, where its tasks belong to several applications. */
struct owner {
    const char *application; /* NULL for everyone's */
    const char *department;
};

struct strand {
    const struct database *database;
    const struct strand_queries *queries;
    const struct clock *clock;
    struct origin *origin;
    int64_t queue_key;
    struct owner owner;

    struct vector cells;
    struct track stated[DIRECTIONS];     /* by queue statistics */
    struct vector intervals;             /* of those statistics: spans that may meet */
    struct vector accounted[DIRECTIONS]; /* series, in covered time or not */
};

bool intervals_prepare(const struct database *database, struct strand_queries *queries);
bool accounting_prepare(const struct database *database, struct strand_queries *queries);

/* Intervals are read first: accounting enters the totals only where they leave room. */
bool intervals_read(struct strand *strand);
bool accounting_read(struct strand *strand);

#endif
