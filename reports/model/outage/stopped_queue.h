/* One queue whose getter stops: what it would come to hold, at the worst moment. */
#ifndef REPORTS_MODEL_OUTAGE_STOPPED_QUEUE_H
#define REPORTS_MODEL_OUTAGE_STOPPED_QUEUE_H

#include "reports/model/flow/flow_reader.h"
#include "reports/model/outage/load.h"

/* Filling in takes time in step with the outage's length, so no longer one is replayed. */
#define LONGEST_OUTAGE_US (31 * DAY_US)

/* The columns of sized_queue with which a row must start, for stopped_queue_read. */
#define STOPPED_QUEUE_COLUMNS                                                                      \
    "queue_key, maxdepth, best_get_rate, growth, peak_messages, resolution_seconds, avg_bytes,"    \
    " header_bytes, deepest, deepest_us, written_share"

enum {
    AFTER_STOPPED_QUEUE_COLUMNS = 11,
};

struct queue_replayer {
    struct flow_reader reader;
    struct queue_record_queries queries;
    int64_t outage_us;
    double stretch;       /* the outage asked for, over outage_us; 1 unless it is too long */
    struct vector starts; /* scratch space */
};

struct stopped_queue {
    int64_t queue_key;
    double maxdepth; /* NAN where it is not known, like the next */
    double best_get_rate;
    struct backlog backlog;
    struct queue_history history;
    struct moment most_arriving;
    struct moment fullest; /* in messages, at the end of an outage */
    struct moment needed;  /* fullest, or more where the queue goes on filling afterwards */
    struct moment full;    /* the seconds to MAXDEPTH; NAN if it is not passed */
    double stored;         /* needed, or more where a sample is too short to show the worst */
    double possible;       /* or more again, for bursts that the data is too coarse to show */
    struct load loads[ROOMS];
    bool has_own_load[ROOMS]; /* if not, that load is loads[ROOM_MESSAGES] times the mean room */
    double most[ROOMS];       /* the most room that any outage takes */
};

/* `grouping` is as for flow_reader_open. Close it even if this fails. */
bool queue_replayer_open(struct queue_replayer *replayer, const struct database *database,
                         const struct report_request *request, const char *grouping);
void queue_replayer_close(struct queue_replayer *replayer);

/* Free the queue even if this fails. */
bool stopped_queue_read(struct queue_replayer *replayer, sqlite3_stmt *row,
                        struct stopped_queue *queue);

/* Adds the room that it takes to a load. False when out of memory. */
bool stopped_queue_add_to(const struct stopped_queue *queue, enum room room, struct load *load);

/* The soonest that a limit is passed; NAN if the fullest outage only just fits, or leaves room. */
struct moment limit_passed(const struct vector *starts, struct moment fullest, double limit);

void stopped_queue_free(struct stopped_queue *queue);

#endif
