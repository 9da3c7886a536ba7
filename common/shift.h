/* The hours of the day and the days of the week that --hours and --days choose. */
#ifndef COMMON_SHIFT_H
#define COMMON_SHIFT_H

#include "common/calendar.h"

enum {
    SHIFT_TEXT_SIZE = 64
};

/* All zeros is the whole week. Hours that pass midnight belong to the day on which they start. */
struct shift {
    int64_t start_us;  /* from midnight */
    int64_t rest_us;   /* from its end to the same start on the next day */
    unsigned days_off; /* bit 0 is Monday */
};

static inline bool shift_is_given(struct shift shift)
{
    return shift.rest_us > 0 || shift.days_off;
}

/* Each returns NULL, or else what is wrong with the text and what to write instead. */
const char *shift_parse_hours(const char *text, struct shift *shift);
const char *shift_parse_days(const char *text, struct shift *shift);

/* Whether the shift is worked on the day that starts at this local time. */
bool shift_is_worked(struct shift shift, int64_t midnight_us);

/* How much of the time between two local times lies in the shift. */
int64_t shift_time_inside(struct shift shift, int64_t start_us, int64_t end_us);

/*
 * An interval's counts cannot be divided. It counts for a shift that holds its midpoint, if no more
 * than half of it, and no more than 30 minutes, lie outside.
 */
bool shift_may_count(int64_t length_us, int64_t outside_us);

/* That rule, for an interval in local time. A moment has equal bounds. */
bool shift_holds(struct shift shift, int64_t start_us, int64_t end_us);

/* Such as "08:00-18:00, mon-fri". Returns `text`. */
char *shift_text(struct shift shift, char text[SHIFT_TEXT_SIZE]);

#endif
