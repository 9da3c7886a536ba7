/*
 * One hour of a queue's or a caller's measures, minute by minute.
 *
 * An hour is kept as parts. A part is either the sums of one minute, or one record's totals with
 * the time over which they are spread. So a task that has a queue open for 15 minutes costs one
 * part, not 15 rows.
 *
 * The stored text has blanks between its parts. A part is a time, then packed measures. The time
 * "7" is minute 7. "15+4400:29/250" runs from 4,400 microseconds into minute 15 until 250 before
 * the end of minute 29. A record of three minutes or more is stored that way, up to 60 for an hour.
 * Negative sums take back a record that was counted twice.
 */
#ifndef COMMON_MINUTES_H
#define COMMON_MINUTES_H

#include "common/calendar.h"
#include "common/packed_measures.h"
#include "common/sql.h"

enum {
    HOUR_MINUTES = 60
};

/* Times are microseconds from the hour's start. A long part may begin or end in another hour. */
struct hour_part {
    int64_t from_us;
    int64_t to_us;
    struct measure_list measures;
};

/* Both count from the hour's start, and may lie outside the hour. */
static inline int part_first_minute(const struct hour_part *part)
{
    return (int)(time_floor(part->from_us, MINUTE_US) / MINUTE_US);
}

static inline int part_last_minute(const struct hour_part *part)
{
    return (int)(time_floor(greatest(part->to_us - 1, part->from_us), MINUTE_US) / MINUTE_US);
}

/* Bit m, from the lowest, is set if it has a share in minute m. */
static inline uint64_t part_minutes(const struct hour_part *part)
{
    int64_t first = greatest(part_first_minute(part), 0);
    int64_t end = least(part_last_minute(part) + 1, HOUR_MINUTES);

    return first < end ? (UINT64_C(1) << end) - (UINT64_C(1) << first) : 0;
}

struct hour_parts {
    enum measure_subject subject;
    struct vector parts;
};

#define NO_HOUR_PARTS(of) ((struct hour_parts){of, VECTOR_OF(struct hour_part)})

/* How much of a part's time has passed at the start and at the end of some minutes, from 0 to 1. */
struct share {
    double before;
    double after;
};

/* `start_us` to `end_us` must meet the time from `from_us` to `to_us`. */
static inline struct share share_of_time(int64_t from_us, int64_t to_us, int64_t start_us,
                                         int64_t end_us)
{
    double length = (double)(to_us - from_us);

    return (struct share){start_us <= from_us ? 0 : (double)(start_us - from_us) / length,
                          end_us >= to_us ? 1 : (double)(end_us - from_us) / length};
}

/* A multiple of `quantum`. The portions of all the minutes add up to `total` exactly. */
double portion(double total, struct share share, double quantum);

struct minutes_sum {
    double of[MEASURE_LIMIT];        /* by measure; NAN for an extreme that there is none of */
    int8_t minute_of[MEASURE_LIMIT]; /* for each extreme that there is, its first minute */
};

void minutes_sum_clear(struct minutes_sum *sum, enum measure_subject subject);

static inline void minutes_sum_add_value(struct minutes_sum *sum, const struct measure *measure,
                                         int index, double value, int minute)
{
    if (!is_extreme(measure)) {
        sum->of[index] += value;
    } else if (is_more_extreme(measure, value, sum->of[index]) ||
               (value == sum->of[index] && minute < sum->minute_of[index])) {
        sum->of[index] = value;
        sum->minute_of[index] = (int8_t)minute;
    }
}

/* Adds a list whole, with `minute` as that of its extremes. */
void minutes_sum_add(struct minutes_sum *sum, enum measure_subject subject,
                     const struct measure_list *list, int minute);

/* Adds what a part has in the minutes from `first` up to, but not including, `end`. */
void minutes_sum_add_part(struct minutes_sum *sum, enum measure_subject subject,
                          const struct hour_part *part, int first, int end);

/* Sets `sum` to what all the parts have in those minutes. */
void minutes_sum(const struct hour_parts *hour, int first, int end, struct minutes_sum *sum);

/* Drops all other measures from the parts, which are then quicker to add up. */
void hour_parts_keep(struct hour_parts *hour, const uint8_t *indexes, size_t count);

/* For a queue: bit m, from the lowest, is set if queue_minute has a row for minute m. */
uint64_t minutes_present(const struct hour_parts *hour);

/* Adds the parts of a stored text to those that are there. False when memory has run out. */
bool hour_parts_unpack(struct hour_parts *hour, const char *packed);

/* Adds a part to a vector of characters, with a blank after it. False when memory has run out. */
bool hour_part_pack(const struct hour_part *part, enum measure_subject subject,
                    struct vector *text);

/* For a virtual table whose own query has failed: the status to pass on. */
static inline int sql_failure_code(const struct database *database)
{
    int status = sqlite3_errcode(database->sqlite);

    return status == SQLITE_OK || status == SQLITE_ROW ? SQLITE_NOMEM : status;
}

struct minutes_reader {
    const struct database *database;
    sqlite3_stmt *packed;
    sqlite3_stmt *version_1; /* NULL where there are no such rows */
    struct hour_parts hour;  /* the last that was read */
};

/* For QUEUE_SUBJECT or TASK_SUBJECT. Close it even if this fails. */
bool minutes_open(struct minutes_reader *reader, const struct database *database,
                  enum measure_subject subject);

/*
 * `owner_id` is a queue_id, with an `identity_id` of 0; or for a caller its origin_id. Only the
 * first known_measures of the hour's row in queue_hour or task_hour are complete.
 */
bool minutes_read(struct minutes_reader *reader, int64_t owner_id, int64_t identity_id,
                  int64_t hour_us);

void minutes_close(struct minutes_reader *reader);

#endif
