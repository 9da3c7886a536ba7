/* A straight line through daily peaks that weekends, freak days and missing days do not bend. */
#ifndef REPORTS_MODEL_TREND_TREND_FIT_H
#define REPORTS_MODEL_TREND_TREND_FIT_H

#include <stdbool.h>
#include <stddef.h>

struct trend_point {
    double day; /* whole days since 1970 */
    double peak;
    double seconds; /* how much of the day was seen */
};

enum trend_verdict {
    TREND_TOO_SHORT,  /* under 14 days */
    TREND_TOO_SPARSE, /* too few busy days among them */
    TREND_STEP,       /* one change of level explains the peaks better than a line */
    TREND_LEFT_LINE,  /* the last days are all far off it */
    TREND_STEADY,     /* from here on there is a line, but this slope could be chance */
    TREND_FALLING,
    TREND_GROWING,
};

/* A peak that comes back each month or each quarter. All zeros where there is none. */
struct recurrence {
    double period_days;
    double last_day; /* on which it was seen */
    double ratio;    /* of its highest to the line on that day */
};

struct trend {
    enum trend_verdict verdict;
    size_t days;      /* seen well enough to count */
    size_t days_used; /* of those, the busy ones that were not freaks */
    double last_day;
    double span_days;
    double middle_day; /* the mean of the days used */
    double middle_level;
    double slope;        /* a day */
    double level_margin; /* half the width of the 90% range of middle_level */
    double slope_margin; /* likewise of slope */
    struct recurrence recurrence;
};

/* Reorders and overwrites the points. `work` has room for `count` numbers. */
struct trend trend_fit(struct trend_point *points, size_t count, double *work);

double trend_level(const struct trend *trend, double day);

struct trend_crossing {
    double day;
    double earliest;
    double latest;
};

/* When a growing line reaches the limit, with the 90% range of that day. */
struct trend_crossing trend_crossing(const struct trend *trend, double limit);

#endif
