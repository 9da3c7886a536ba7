/* One queue hour by hour, from accounting and queue statistics, with what is usual in each hour. */
#ifndef REPORTS_MODEL_INCIDENTS_QUEUE_HOURS_H
#define REPORTS_MODEL_INCIDENTS_QUEUE_HOURS_H

#include "common/sql.h"
#include "reports/model/time/spans.h"

/* Fewer messages than this are strays, such as replies that nobody fetched, and no backlog. */
#define LEAST_BACKLOG 10.0

/* Of a queue's statistics, only those of one source are counted. ?1 is its queue_key. */
#define COUNTED_SOURCE_SQL                                                                         \
    "(SELECT min(source) FROM known_queue_row CROSS JOIN queue_interval USING (queue_id)"          \
    " WHERE queue_key = ?1 AND end_us > ?2 AND end_us <= ?3 + 3600000000 AND puts IS NOT NULL)"

struct traffic {
    double puts;
    double gets;
    double refused_puts;
    double put_bytes;
};

/* What is not known is NAN. */
struct queue_hour {
    int64_t start_us;
    struct traffic accounted;
    struct traffic stated;
    struct traffic traffic; /* one of those two */
    bool is_stated;         /* which */
    double deepest;
    double got_wait_us;   /* the longest wait of a message that was got */
    double total_wait_us; /* of all those; 0 if unknown */
    double oldest_us;     /* the greatest age that statistics saw */
    double left;          /* messages on the queue at the hour's end */
    double wait_us;       /* the longest wait, measured or worked out from `left`; 0 if unknown */
};

struct usual_hour {
    int days;       /* earlier ones that it is taken from */
    bool is_known;  /* from those, or failing them from the hours before */
    double wait_us; /* these are all 0 where it is not */
    double deepest;
    double puts;
};

struct hour_queries {
    const struct database *database;
    sqlite3_stmt *accounted;
    sqlite3_stmt *stated;
};

/* Close them whether or not this succeeds. */
bool hour_queries_open(struct hour_queries *queries, const struct database *database);
void hour_queries_close(struct hour_queries *queries);

/* Which hours to read. They start at `period.start_us` or whole hours from it. */
struct hours_wanted {
    int64_t queue_key;
    struct span period;
    int64_t lead_us; /* how long before the period; those hours lack accounting's refused puts */
};

/* Fills the vector anew, in time order, with the hours that have data. */
bool queue_hours_read(const struct hour_queries *queries, struct hours_wanted wanted,
                      struct vector *hours);

static inline struct queue_hour *queue_hour_at(const struct vector *hours, size_t index)
{
    return vector_at(hours, index);
}

/* The index of the first hour that ends after the time, or their count. */
size_t queue_hours_find(const struct vector *hours, int64_t time_us);

struct usual_hour queue_hour_usual(const struct vector *hours, const struct queue_hour *hour);

/* Whether, on some earlier day, anything was got at this time of day. */
bool is_usually_served(const struct vector *hours, struct span time);

#endif
