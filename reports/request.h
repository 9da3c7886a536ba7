/* What a user has asked of a report. */
#ifndef REPORTS_REQUEST_H
#define REPORTS_REQUEST_H

#include "common/moment.h"
#include "common/shift.h"
#include "reports/queue_set.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Names in which * stands for any characters. An empty list lets everything through. */
struct name_filter {
    const char *const *patterns;
    size_t count;
};

enum subject_kind {
    BY_QUEUE,
    BY_APP,
    BY_STRUCTURE,
    BY_TOTAL,
};

/* As --by spells it. */
const char *subject_kind_name(enum subject_kind kind);

enum against_kind {
    AGAINST_UNSAID, /* taken as usual */
    AGAINST_USUAL,
    AGAINST_NAMED,
};

/* What compare sets the period beside. */
struct against {
    enum against_kind kind;
    struct period_bound from; /* these two only where it is named */
    struct period_bound to;
};

/* A time before the period for which some findings are judged again. */
struct recall {
    struct period_bound from;
    struct period_bound to;
    const char *families; /* with blanks between; NULL if there is nothing to judge */
    struct name_filter qmgrs;
    struct name_filter queues;
};

struct recalls {
    struct recall past;   /* judged day by day */
    struct recall lately; /* judged as a whole */
};

struct report_request {
    struct period_bound from;
    struct period_bound to;  /* exclusive */
    int64_t last_seconds;    /* back from the newest data; 0 for not given */
    int64_t history_seconds; /* what trend reads, back from the period's end; 0 for the period */
    struct against against;
    struct name_filter systems;
    struct name_filter qmgrs;
    struct name_filter queues;
    struct name_filter apps;
    struct name_filter jobs;
    struct name_filter transactions;
    struct name_filter channels;
    struct shift shift;
    int64_t every_seconds; /* as in common/bucket.h; 0 for one row per subject */
    enum subject_kind by;
    int64_t peak_seconds; /* whole minutes */
    int64_t outage_seconds;
    double growth_pct;
    bool growth_given;       /* even as 0, which tells the plan to follow no trend */
    int64_t horizon_seconds; /* how far the plan looks ahead */
    int64_t log_seconds;     /* of work that the active logs must hold */
    int64_t maxdepth;        /* for queues with no definition; -1 for not given */
    bool utc;

    /* These are not the user's: reports/publish/recall.h says where they come from. */
    const struct recalls *recalls; /* filled while the engine runs; NULL for no memory */
    const char *families;          /* of findings, with blanks between; NULL for all */

    const struct queue_set *drawn_queues; /* see struct parameters */
    /* Of a summary, and of a timeline: see applications_are_subjects. */
    bool has_flows_by_app[2];
};

#endif
