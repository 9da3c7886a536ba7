#include "cli/input_period.h"

#include "common/calendar.h"

static const struct dated_records *day_at(const struct input_dates *dates, size_t index)
{
    return vector_at(&dates->days.values, index);
}

static bool is_stray(const struct input_dates *dates, const struct dated_records *day)
{
    return day->last_us < dates->believed.from_us || day->last_us > dates->believed.to_us;
}

bool input_dates_judge(struct input_dates *dates, const struct database *database)
{
    struct vector sorted = VECTOR_OF(struct dated_records);
    struct believed_dates stored;
    bool done = true;

    for (size_t i = 0; done && i < dates->days.values.count; i++)
        done = vector_append(&sorted, day_at(dates, i)) || notify_no_memory(database->notifier);
    dates->believed = strays_find(&sorted, stray_horizon_us());
    vector_free(&sorted);
    if (!done || !stored_dates_believed(database, &stored))
        return false;
    dates->believed.from_us = greatest(dates->believed.from_us, stored.from_us);
    dates->believed.to_us = least(dates->believed.to_us, stored.to_us);
    return true;
}

/* Where every record is stray, there is nothing else to report on, and the period stands. */
struct covered_period input_period_believed(const struct input_dates *dates,
                                            struct covered_period period)
{
    int64_t start_us = NO_LIMIT_US;
    int64_t last_us = -NO_LIMIT_US;

    for (size_t i = 0; i < dates->days.values.count; i++)
        if (!is_stray(dates, day_at(dates, i))) {
            start_us = least(start_us, day_at(dates, i)->start_us);
            last_us = greatest(last_us, day_at(dates, i)->last_us);
        }
    if (start_us > last_us)
        return period;
    if (period.from_us < dates->believed.from_us)
        period.from_us = time_floor(start_us, MINUTE_US);
    if (period.to_us > dates->believed.to_us)
        period.to_us = time_floor(last_us, MINUTE_US) + MINUTE_US;
    return period;
}

void input_dates_warn(const struct input_dates *dates, const struct database *database)
{
    const struct dated_records *first = NULL;
    char date[TIME_TEXT_SIZE];
    int64_t count = 0;

    for (size_t i = 0; i < dates->days.values.count; i++)
        if (is_stray(dates, day_at(dates, i))) {
            first = first ? first : day_at(dates, i);
            count += day_at(dates, i)->count;
        }
    char *qmgr = first ? sql_textf(database,
                                   "SELECT qmgr || coalesce(' on ' || nullif(system, ''), '')"
                                   " FROM origin WHERE origin_id = %lld",
                                   (long long)first->origin_id)
                       : NULL;
    if (qmgr)
        notify(database->notifier, "MQC0126W",
               "%lld %s dated far from the rest, %s %s UTC by %s; check that system's clock. Such "
               "records are stored, but do not count as the newest or the oldest data",
               (long long)count, count == 1 ? "record is" : "records are",
               count == 1 ? "at" : "the first at", time_text(first->first_us, date), qmgr);
    sqlite3_free(qmgr);
}
