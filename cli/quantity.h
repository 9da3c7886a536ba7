/*
 * Durations and numbers as people type them.
 * Each function returns NULL, or else what is wrong with the text and what to write instead.
 */
#ifndef CLI_QUANTITY_H
#define CLI_QUANTITY_H

#include <stdint.h>

enum duration_use {
    DURATION_WAIT,
    DURATION_OUTAGE,
    DURATION_STEP,   /* of an exported history, or the window of a peak */
    DURATION_BUCKET, /* of a timeline; it may be months, as in common/bucket.h */
    DURATION_PERIOD, /* back from the newest data */
    DURATION_HORIZON,
    DURATION_AGE, /* of what is to be dropped */
};

/* Such as 90s, 1.5h, 1h30m or "7 days". A month is 31 days and a year 366: never too short. */
const char *parse_duration(const char *text, enum duration_use use, int64_t *seconds);

/* 24, or a duration such as 2d. */
const char *parse_hours(const char *text, int64_t *seconds);

/* 30 or 30%. */
const char *parse_percent(const char *text, double *percent);

/* 100440 or 100,440, up to the most that MQ allows. */
const char *parse_depth(const char *text, int64_t *depth);

#endif
