/* One queue on one queue manager: its accounting and statistics, read into cells and series. */
#ifndef REPORTS_MODEL_FLOW_QUEUE_SOURCE_H
#define REPORTS_MODEL_FLOW_QUEUE_SOURCE_H

#include "common/minutes.h"
#include "reports/model/coverage/covered_counts.h"
#include "reports/model/coverage/origins.h"
#include "reports/model/flow/comparison.h"
#include "reports/model/flow/counting.h"

/* Series of rates a second. */
enum curve {
    WINDOW_PUTS, /* in each peak window */
    WINDOW_GETS,
    MINUTE_PUTS,
    MINUTE_GETS,       /* without those that were backed out */
    WINDOW_LARGE_PUTS, /* their part of the demand */
    /* Until a flow is settled, the rest hold only how they differ from the recorded rates. */
    WINDOW_SMALL_PUTS,
    WINDOW_DEMAND,
    MINUTE_DEMAND,
    WINDOW_NET_GETS,
    CURVES,
};

/* What a reader wants besides totals and mean rates of puts. Each costs a pass over the minutes. */
enum want {
    WANT_PUT_PEAK = 1 << WINDOW_PUTS,
    WANT_OTHER_PEAKS =
        1 << WINDOW_GETS | 1 << MINUTE_PUTS | 1 << WINDOW_SMALL_PUTS | 1 << WINDOW_LARGE_PUTS,
    WANT_ARRIVALS = 1 << CURVES,
    WANT_GETTER = WANT_ARRIVALS | 1 << WINDOW_GETS | 1 << MINUTE_GETS,
    WANT_GETS = 2 << CURVES,   /* their covered time and mean rate; every flow table needs them */
    WANT_UNSEEN = 4 << CURVES, /* a note from the table puts_unseen_summary */
};

struct source_queries {
    sqlite3_stmt *hours;
    sqlite3_stmt *task_hours;
    struct minutes_reader minutes;
    sqlite3_stmt *intervals;
    sqlite3_stmt *message_intervals;
};

/* Whose use of a queue is wanted, where its tasks belong to several applications. */
struct owner {
    const char *application; /* NULL for everyone's */
    const char *department;
};

/* A statistics interval in which some calls were backed out. */
struct backout {
    struct span time;
    enum direction direction;
    double undone;
    double net; /* the messages that are left to count */
};

struct queue_source {
    const struct database *database;
    struct source_queries *queries;
    const struct clock *clock;
    struct origin *origin;
    int64_t queue_key;
    struct owner owner;
    unsigned wanted; /* bits of enum want */
    struct counting counting;
    bool is_dynamic;
    bool accounting_leads;      /* it gives the totals wherever it covers, since it saw more */
    bool accounting_misses;     /* it gives no peaks where statistics cover, since it saw fewer */
    int64_t later_sums_from_us; /* rows before this may lack them */

    struct vector cells;
    struct covered_counts stated[DIRECTIONS]; /* by queue statistics */
    struct vector intervals;                  /* of those statistics: spans that may meet */
    struct vector accounted[DIRECTIONS];      /* series, in covered time or not */
    struct vector backouts;                   /* only where the counting is not COUNT_RECORDED */
    enum source best_stated;
    struct disagreement disagreement;
};

static inline bool is_wanted(const struct queue_source *source, enum direction direction)
{
    return direction == PUTS || (direction == GETS && source->wanted & WANT_GETS);
}

/* The wants for which statistics must be spread over their minutes. */
static inline unsigned minutes_wanted_for(enum direction direction)
{
    return direction == PUTS ? 1U << WINDOW_PUTS | 1U << MINUTE_PUTS | WANT_ARRIVALS
                             : 1U << WINDOW_GETS | 1U << MINUTE_GETS;
}

bool intervals_prepare(const struct database *database, struct source_queries *queries);
bool accounting_prepare(const struct database *database, struct source_queries *queries);

/* Intervals are read first: accounting enters the totals only where they leave room. */
bool intervals_read(struct queue_source *source);
bool accounting_read(struct queue_source *source);

#endif
