/*
 * A subject's figures for each slot of time: vectors of cells, in time order.
 *
 * Most queues are idle in most buckets, so one cell may stand for a run of buckets. These are idle,
 * wholly covered, alike, and under one offset from UTC. The cell's times are then those of the
 * whole run, and its figures are those of each bucket in it. Weeks and months make no runs.
 */
#ifndef REPORTS_MODEL_FLOW_CELLS_H
#define REPORTS_MODEL_FLOW_CELLS_H

#include "reports/model/flow/tally.h"
#include "reports/model/time/clock.h"

#define NO_CELLS VECTOR_OF(struct cell)

/* The best comes first. A cell has one bit for each that it drew on. */
enum source {
    SOURCE_QUEUE_STATISTICS,
    SOURCE_STATISTICS_MESSAGES,
    SOURCE_PUBLISHED_METRICS,
    SOURCE_ACCOUNTING,
    SOURCES,
};

/* What its figures may leave out. A cell has a bit for each. */
enum doubt {
    DOUBT_RUNNING_TASKS = 1, /* these two are of a sample of accounting */
    DOUBT_FEW_TASKS = 2,
    DOUBT_UNSEEN_PUTS = 4,      /* the queue manager counted far more than accounting */
    DOUBT_BRIEF_QUEUES = 8,     /* statistics miss dynamic queues that have been deleted */
    DOUBT_OTHER_SOURCE = 16,    /* two sources disagree */
    DOUBT_UNRECORDED_PUTS = 32, /* more was got than was put */
    DOUBT_UNKNOWN_STREAM = 64,  /* no definition says where its copies go */
    DOUBT_LATER_SUMS = 128,     /* release 1.0.0 loaded some of its records */
};

/* How fast messages came, or went. */
struct pace {
    double seconds;    /* covered; these two are summed until a member's rate is worked out */
    double counted;    /* messages in that time */
    double rate;       /* a second; NAN where there is none */
    double unrated;    /* messages of members that have no rate */
    double net_change; /* what COUNT_NET adds to the rate */
};

/* Figures from queue statistics that are kept apart, since accounting gives them more exactly. */
struct stated {
    double puts;
    double put_spread_s;
    double timed_gets;
    double wait_us;
    double oldest_us; /* NAN where there is none */
};

struct cell {
    struct slot slot;
    int64_t buckets;     /* more than 1 in a run */
    struct span covered; /* from its first covered time to its last; empty where there is none */
    struct span active;  /* likewise for the minutes that have data */
    double seconds;
    double short_member_s;     /* the time of a busy member that covers far less; 0 if none */
    double total[COMMON_SUMS]; /* from the best source for each time; NAN where none gives it */
    struct tally accounted;    /* the sums of all accounting, and the extremes of every source */
    struct stated stated;
    struct pace pace[DIRECTIONS];
    double spread_s;           /* the sum over puts of the time across which each was spread */
    double large_rate;         /* the demand from messages that are too long for a structure */
    double copies;             /* of its puts, those that another queue streamed to it */
    struct extreme last_depth; /* the latest that was seen */
    double left_waiting;       /* at its end; NAN where no depth was seen */
    double extra_wait_us;      /* that growth would add to the longest wait */
    int members_seen;
    int members_known; /* 0 where it is not known */
    unsigned sources;
    unsigned doubts;
    bool has_end_depth;   /* last_depth is from the end of a statistics interval */
    bool apportioned;     /* some figures are shares of an hour's */
    bool estimated_waits; /* by MQ, not measured by accounting */
};

static inline bool cell_is_idle(const struct cell *cell)
{
    return cell->active.start_us >= cell->active.end_us;
}

static inline void cell_note_depth(struct cell *cell, struct extreme depth, bool is_at_end)
{
    if (!isnan(depth.value) &&
        (isnan(cell->last_depth.value) || depth.time_us > cell->last_depth.time_us)) {
        cell->last_depth = depth;
        cell->has_end_depth = is_at_end;
    }
}

/* NULL where there is none. */
struct cell *cells_find(const struct vector *cells, int64_t time_us);

/* Makes the cell if need be, which is quick at or near the end. NULL when out of memory. */
struct cell *cells_at(struct vector *cells, const struct clock *clock, int64_t time_us);

/* Moves `more` into `cells`, adding up those of the same slot. False when out of memory. */
bool cells_absorb(struct vector *cells, struct vector *more);

bool cells_are_idle(const struct vector *cells);

/* Sets bits of `enum doubt` in those that are not idle. */
void cells_doubt(struct vector *cells, unsigned doubts);

/* Cuts a run down to some of its buckets. Any other cell is left as it is. */
void cell_narrow(struct cell *cell, struct span time);

/* Gives each bucket a cell of its own. False when out of memory. */
bool cells_split_runs(struct vector *cells);

/* Makes the runs as long as they can be. */
void cells_join_runs(struct vector *cells, const struct clock *clock);

#endif
