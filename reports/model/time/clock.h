/* Cutting time into a report's buckets and peak windows, by the clock that its reader sees. */
#ifndef REPORTS_MODEL_TIME_CLOCK_H
#define REPORTS_MODEL_TIME_CLOCK_H

#include "reports/engine/zone.h"
#include "reports/model/time/spans.h"

struct clock {
    const struct vector *zones;
    int64_t every_us; /* 0 in a summary */
    int64_t peak_us;
    bool utc;
};

/* A bucket, or the part of one on one side of a change of the clocks. A summary has one. */
struct slot {
    struct span time;
    int64_t bucket_us; /* as bucket_of gives it */
};

struct slot clock_slot(const struct clock *clock, int64_t time_us);

/* The window of a peak rate, cut where its slot ends. None is longer than a bucket. */
struct span clock_window(const struct clock *clock, int64_t time_us);

int64_t clock_window_length(const struct clock *clock);

/* From the given time up to this one, no window is cut short. */
int64_t clock_windows_regular_until(const struct clock *clock, int64_t time_us);

/* When the local clocks next change, even if the reader sees UTC; ALWAYS_US for never. */
int64_t clock_next_change(const struct clock *clock, int64_t time_us);

#endif
