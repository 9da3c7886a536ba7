/*
 * The buckets of a timeline, in local time. Whole weeks start on a Monday. A step that is a
 * multiple of MEAN_MONTH_S stands for that many months of the calendar, counted from January.
 */
#ifndef COMMON_BUCKET_H
#define COMMON_BUCKET_H

#include "common/calendar.h"

enum {
    MEAN_MONTH_S =
        2629746, /* 1, 2, 3, 4, 6 or 12 of these are not whole minutes, as other steps are */
};

/* 0 for a step of fixed length. */
static inline int bucket_months(int64_t every_us)
{
    return every_us % MINUTE_US ? (int)(every_us / (MEAN_MONTH_S * SECOND_US)) : 0;
}

/* A change of the clocks does not cut weeks or months in two: they are named by local time. */
static inline bool bucket_follows_calendar(int64_t every_us)
{
    return bucket_months(every_us) || (every_us && every_us % WEEK_US == 0);
}

int64_t bucket_start(int64_t every_us, int64_t time_us);

int64_t bucket_end(int64_t every_us, int64_t start_us);

#endif
