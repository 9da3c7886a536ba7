/* What can differ between two builds of one table within a call. */
#ifndef REPORTS_PARAMETERS_H
#define REPORTS_PARAMETERS_H

#include "reports/catalogue/report.h"
#include "reports/request.h"

enum period_kind {
    PERIOD_ASKED,
    PERIOD_HISTORY, /* that of --history, or the one asked for where it is not given */
    PERIOD_EARLIER, /* the one that --against names, or one that holds the usual periods */
    PERIOD_PAST,    /* these two as in struct recalls */
    PERIOD_LATELY,
};

struct parameters {
    enum period_kind period;
    const struct queue_set *drawn_queues; /* a timeline may leave out others; NULL for all */
    int64_t every_seconds;                /* 0 for a summary */
    enum subject_kind by;
    double growth_pct;
    bool is_unfiltered; /* --system and --qmgr do not hold */
    bool is_aside;      /* see recipe_is_aside; it changes no table */
};

/* The call's own period, filters and growth, with this step and grouping. */
struct parameters parameters_of(const struct report_request *request, int64_t every_seconds,
                                enum subject_kind by);

/* A report with no timeline gives its summary, and one with a subject of its own ignores --by. */
struct parameters parameters_for(const struct report *report, struct parameters asked);

bool parameters_equal(struct parameters a, struct parameters b);

/* The request as a table with these parameters sees it. */
struct report_request parameters_apply(struct parameters parameters, struct report_request request);

#endif
