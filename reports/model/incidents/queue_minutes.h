/* A stretch of one queue's time minute by minute, with the backlog that its puts and gets imply. */
#ifndef REPORTS_MODEL_INCIDENTS_QUEUE_MINUTES_H
#define REPORTS_MODEL_INCIDENTS_QUEUE_MINUTES_H

#include "common/minutes.h"
#include "reports/model/incidents/queue_hours.h"

/* A record's counts are spread over its minutes. What it saw is in its last, and NAN elsewhere. */
struct queue_minute {
    double puts;
    double gets;
    double refused_puts;
    double deepest;
    double got_wait_us; /* the longest wait of a message that was got */
    double oldest_us;   /* the age of the oldest message, from statistics */
    double end_depth;   /* likewise */
    bool has_no_getter; /* statistics say that nobody had the queue open for input */
    bool is_served;     /* something was got */
    bool is_covered;    /* work in this minute would have been recorded */
    double backlog;     /* at its end; exact only where all records end together */
};

struct queue_minutes {
    int64_t start_us;
    int count;
    struct queue_minute *at;
};

struct minute_queries {
    struct minutes_reader parts;
    sqlite3_stmt *profiles;
    sqlite3_stmt *intervals;
    sqlite3_stmt *covered;
};

/* They start as zeros. Close them whether or not this succeeds. */
bool minute_queries_open(struct minute_queries *queries, const struct database *database);
void minute_queries_close(struct minute_queries *queries);

/* `time` is whole hours, and `hours` must hold those of them that have data. Free `at`. */
bool queue_minutes_read(struct minute_queries *queries, int64_t queue_key, struct span time,
                        const struct vector *hours, struct queue_minutes *minutes);

static inline int64_t minute_start(const struct queue_minutes *minutes, int index)
{
    return minutes->start_us + index * MINUTE_US;
}

/* When the oldest message that was waiting at the end of a minute had been put. */
int64_t oldest_put_time(const struct queue_minutes *minutes, int index);

#endif
