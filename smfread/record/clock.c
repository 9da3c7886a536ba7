#include "smfread/record/clock.h"

#include <math.h>
#include <stdlib.h>

#define ZONE_STEP_US (15 * MINUTE_US)
#define ZONE_LIMIT_US (15 * HOUR_US) /* the most that z/OS lets a site set */
#define INTERVAL_LIMIT_US (31 * DAY_US)
/* The header keeps hundredths, and is stamped a little after the STCK. */
#define HEADER_SLACK_US (SECOND_US / 10)

enum {
    FEWEST_LEAP_SECONDS = 10,
    MOST_LEAP_SECONDS = 40,
};

static int64_t nearest_zone(int64_t difference_us)
{
    return time_floor(difference_us + ZONE_STEP_US / 2, ZONE_STEP_US);
}

bool clock_read_header(struct smf_record *record, uint32_t date, uint32_t hundredths)
{
    int number = 0; /* cyyddd */

    for (int shift = 28; shift > 0; shift -= 4) {
        int digit = (int)(date >> shift & 0xF);
        if (digit > 9)
            return false;
        number = number * 10 + digit;
    }
    int year = 1900 + number / 1000;
    int day = number % 1000;
    int64_t time_us = hundredths * (SECOND_US / 100);
    if ((date & 0xF) < 0xA || year > 2099 || day < 1 || day > 365 + (year % 4 == 0) ||
        time_us > DAY_US)
        return false;
    record->local_us = time_of_date(year, 1, day) + time_us;
    return true;
}

bool clock_read_stck(struct smf_record *record, uint64_t stck)
{
    int64_t clock_us = stck_to_us(stck);
    int64_t offset_us = nearest_zone(record->local_us - clock_us);

    if (llabs(offset_us) > ZONE_LIMIT_US)
        return false;
    record->has_utc = true;
    record->utc_offset = (int32_t)(offset_us / SECOND_US);
    record->residue_us = record->local_us - clock_us - offset_us;

    int64_t ahead = (SECOND_US - HEADER_SLACK_US - record->residue_us) / SECOND_US;
    if (ahead >= FEWEST_LEAP_SECONDS && ahead <= MOST_LEAP_SECONDS)
        record->leap_seconds = (int32_t)ahead;
    record->time_us = clock_us - record->leap_seconds * SECOND_US;
    return true;
}

/*
 * The unit that brings the start to the record's time. Where neither does, as across a clock
 * change, its size decides: a statistics interval is a day at most.
 */
static bool is_in_clock_units(const struct smf_record *record, uint64_t start, uint64_t duration)
{
    int64_t local_end_us = record->time_us + record->utc_offset * SECOND_US;
    double span_us = (double)(local_end_us - stck_to_us(start));
    double as_microseconds = fabs(span_us - (double)duration);
    double as_clock_units = fabs(span_us - (double)duration / STCK_PER_US);

    if (fmin(as_microseconds, as_clock_units) < (double)HEADER_SLACK_US)
        return as_clock_units < as_microseconds;
    return duration > (uint64_t)(DAY_US + HOUR_US);
}

void clock_read_interval(struct smf_record *record, enum timing timing, uint64_t start,
                         uint64_t duration)
{
    double interval_us = (double)duration;

    if (duration == 0)
        return;
    if (timing == TIMING_CLOCK_UNITS ||
        (timing == TIMING_EITHER && is_in_clock_units(record, start, duration)))
        interval_us /= STCK_PER_US;
    if (interval_us <= (double)INTERVAL_LIMIT_US)
        record->interval_us = interval_us;
}

/* An interval that spans a clock change began under another offset, which its length reveals. */
int64_t clock_interval_start(const struct smf_record *record, uint64_t start)
{
    int64_t local_us = stck_to_us(start) - record->leap_seconds * SECOND_US;
    int64_t difference_us = local_us - (record->time_us - (int64_t)record->interval_us);
    int64_t offset_then_us = nearest_zone(difference_us);
    int64_t offset_now_us = record->utc_offset * SECOND_US;
    bool revealed = record->interval_us > 0 && llabs(difference_us - offset_then_us) < MINUTE_US &&
                    llabs(offset_then_us - offset_now_us) <= HOUR_US;

    return local_us - (revealed ? offset_then_us : offset_now_us);
}
