/* The period that a call's inputs cover, without their stray records. */
#ifndef CLI_INPUT_PERIOD_H
#define CLI_INPUT_PERIOD_H

#include "common/stored_dates.h"

/* Whole minutes in UTC, `to` exclusive; both 0 where nothing is covered. */
struct covered_period {
    int64_t from_us;
    int64_t to_us;
};

struct input_dates {
    struct map days; /* of struct dated_records: all that the call has read */
    struct believed_dates believed;
};

/* Judges the days read so far, among themselves and beside all that the database holds. */
bool input_dates_judge(struct input_dates *dates, const struct database *database);

/* Draws in each end of the period that strays have set. */
struct covered_period input_period_believed(const struct input_dates *dates,
                                            struct covered_period period);

void input_dates_warn(const struct input_dates *dates, const struct database *database);

#endif
