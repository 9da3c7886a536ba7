/*
 * Reads a queue's accounting roll-ups. An hour's row serves wherever nothing cuts the hour, and its
 * minutes elsewhere. Where those are not kept, the hour is shared out by its profiles.
 */
#include "common/profile.h"
#include "reports/model/flow/accounted_hour.h"
#include "reports/model/flow/queue_source.h"
#include "reports/model/statement.h"

#define TALLY_COLUMNS                                                                              \
    HOUR_SUM_COLUMNS "min_wait_us, max_wait_us, max_get_bytes, max_put_bytes, deepest"
#define HOURS_OF(table)                                                                            \
    "SELECT " TALLY_COLUMNS ", hour_us, queue_id, max_wait_minute, deepest_minute,"                \
    " puts_profile, gets_profile, known_measures, more_measures"                                   \
    " FROM known_queue_row r CROSS JOIN " table " h USING (queue_id)"                              \
    " WHERE queue_key = ?1 AND origin_id = ?2 AND hour_us > ?3 AND hour_us < ?4"

enum column {
    COLUMN_MIN_WAIT = SUMS - (COMMON_SUMS - FIRST_LATER_SUM),
    COLUMN_MAX_WAIT,
    COLUMN_MAX_GET_BYTES,
    COLUMN_MAX_PUT_BYTES,
    COLUMN_DEEPEST,
    COLUMN_TIME,
    COLUMN_QUEUE,
    COLUMN_MAX_WAIT_MINUTE,
    COLUMN_DEEPEST_MINUTE,
    COLUMN_PROFILES,
    COLUMN_KNOWN = COLUMN_PROFILES + DIRECTIONS,
    COLUMN_PACKED,
};

/* The rows of one queue_id come in time order, so they are gathered apart. */
struct reading {
    struct queue_source *source;
    struct vector unstated; /* recorded time that no statistics cover */
    int64_t queue_id;
    bool lacks_later_sums; /* of the hour in hand */
    struct vector cells;
    struct vector counts[DIRECTIONS];
};

bool accounting_prepare(const struct database *database, struct source_queries *queries)
{
    queries->hours = sql_prepare(database, HOURS_OF("queue_hour"));
    queries->task_hours = sql_prepare(
        database, HOURS_OF("queue_task_hour") " AND EXISTS (SELECT 1 FROM queue_owner o"
                                              " WHERE o.queue_id = h.queue_id"
                                              " AND o.identity_id = h.identity_id"
                                              " AND application = ?5 AND department IS ?6)");
    return queries->hours && queries->task_hours &&
           minutes_open(&queries->minutes, database, QUEUE_SUBJECT);
}

#define LATER_CASE(constant, name)                                                                 \
    case QUEUE_##name:                                                                             \
        tally->sum[SUM_##constant] = list.value[i];                                                \
        break;

static void read_later_sums(sqlite3_stmt *row, struct tally *tally)
{
    struct measure_list list;

    measures_unpack(sql_text(row, COLUMN_PACKED), QUEUE_SUBJECT, &list);
    for (int i = 0; i < list.count; i++)
        switch (list.index[i]) {
            EACH_LATER_SUM(LATER_CASE)
        default:
            break;
        }
}

static void read_sums(sqlite3_stmt *row, struct tally *tally)
{
    for (int i = 0; i < COLUMN_MIN_WAIT; i++)
        tally->sum[i < FIRST_LATER_SUM ? i : i + SUMS - COLUMN_MIN_WAIT] =
            sqlite3_column_double(row, i);
    read_later_sums(row, tally);
    tally->min_wait_us = column_number(row, COLUMN_MIN_WAIT);
    tally->max_get_bytes = column_number(row, COLUMN_MAX_GET_BYTES);
    tally->max_put_bytes = column_number(row, COLUMN_MAX_PUT_BYTES);
}

static double unstated_share(const struct reading *reading, int64_t minute_us)
{
    const struct queue_source *source = reading->source;

    return uncounted_share(&source->origin->recording.plain, &source->stated[PUTS].covered,
                           &reading->unstated, minute_us);
}

/* What is to be counted of a tally. */
static void count_sums(const struct reading *reading, const struct tally *tally,
                       double sum[COMMON_SUMS])
{
    const struct counting *counting = &reading->source->counting;

    memcpy(sum, tally->sum, COMMON_SUMS * sizeof *sum);
    if (reading->lacks_later_sums) {
        sum[SUM_LARGE_PUTS] = sum[SUM_STREAMED_PUTS] = NAN;
        sums_complete(sum, counting);
    }
    if (!is_as_recorded(counting))
        sums_recount(sum, counting);
}

static bool add_tally(struct reading *reading, struct span time, const struct tally *tally,
                      bool apportioned)
{
    struct cell *cell = cells_at(&reading->cells, reading->source->clock, time.start_us);
    double share = unstated_share(reading, time.start_us);
    double sum[COMMON_SUMS];

    if (!cell)
        return notify_no_memory(reading->source->database->notifier);
    tally_add(&cell->accounted, tally);
    count_sums(reading, tally, sum);
    for (int i = 0; share > 0 && i < COMMON_SUMS; i++)
        cell->total[i] = or_zero(cell->total[i]) + share * or_zero(sum[i]);
    cell_note_depth(cell, tally->deepest, false);
    cell->doubts |= share > 0 && reading->lacks_later_sums ? DOUBT_LATER_SUMS : 0;
    span_widen(&cell->active, time);
    cell->sources |= 1U << SOURCE_ACCOUNTING;
    cell->apportioned |= apportioned;
    return true;
}

/* Whether a time lies in the period and the shift, in one slot, and wholly in or out of the
 * statistics. */
static bool is_uncut(const struct queue_source *source, struct span time)
{
    struct span room =
        span_common(source->origin->period, clock_slot(source->clock, time.start_us).time);
    int64_t stated_us = spans_overlap(&source->stated[PUTS].covered, time);

    return room.start_us <= time.start_us && time.end_us <= room.end_us &&
           !origin_is_off_shift(source->origin, time) &&
           (stated_us == 0 || stated_us == time.end_us - time.start_us);
}

static struct extreme extreme_of(const struct minutes_sum *sum, int measure, int64_t hour_us)
{
    double value = sum->of[measure];

    return (struct extreme){value,
                            hour_us + (isnan(value) ? 0 : sum->minute_of[measure]) * MINUTE_US};
}

#define SUM_VALUE(constant, name) sum.of[QUEUE_##name],

/* The minutes from `first` to `last` of the hour that was last read. */
static struct tally tally_of_minutes(const struct reading *reading, int64_t hour_us, int first,
                                     int last)
{
    struct minutes_sum sum;

    minutes_sum(&reading->source->queries->minutes.hour, first, last + 1, &sum);
    return (struct tally){
        .sum = {EACH_COMMON_SUM(SUM_VALUE) 0,
                EACH_LATER_SUM(SUM_VALUE) EACH_ACCOUNTED_SUM(SUM_VALUE)},
        .min_wait_us = sum.of[QUEUE_min_wait_us],
        .max_get_bytes = sum.of[QUEUE_max_get_bytes],
        .max_put_bytes = sum.of[QUEUE_max_put_bytes],
        .max_wait_us = extreme_of(&sum, QUEUE_max_wait_us, hour_us),
        .deepest = extreme_of(&sum, QUEUE_deepest, hour_us),
    };
}

/* Both `first` and `last` have data. */
static bool add_minutes(struct reading *reading, int64_t hour_us, int first, int last)
{
    const struct tally tally = tally_of_minutes(reading, hour_us, first, last);
    struct span time = {hour_us + first * MINUTE_US, hour_us + (last + 1) * MINUTE_US};

    return add_tally(reading, time, &tally, false);
}

/* The end of the minutes from this one on that can be added as one, since nothing cuts them. */
static int64_t uncut_until(const struct queue_source *source, int64_t minute_us, struct span hour)
{
    struct span room = {minute_us, least(clock_slot(source->clock, minute_us).time.end_us,
                                         least(hour.end_us, source->origin->period.end_us))};

    return is_uncut(source, room) ? room.end_us : minute_us + MINUTE_US;
}

/* As minutes_present, and also the minutes in which every put was refused. */
static uint64_t minutes_used(const struct hour_parts *hour)
{
    uint64_t used = minutes_present(hour);

    for (size_t i = 0; i < hour->parts.count; i++) {
        const struct hour_part *part = vector_at(&hour->parts, i);
        if (part_minutes(part) & ~used &&
            memchr(part->measures.index, QUEUE_refused_puts, (size_t)part->measures.count))
            used |= part_minutes(part);
    }
    return used;
}

static bool read_minutes(struct reading *reading, struct span hour)
{
    const struct queue_source *source = reading->source;
    struct span period = source->origin->period;
    bool done = minutes_read(&source->queries->minutes, reading->queue_id, 0, hour.start_us);
    uint64_t present = done ? minutes_used(&source->queries->minutes.hour) : 0;

    for (int first = 0; done && first < HOUR_MINUTES && present >> first; first++) {
        int64_t minute_us = hour.start_us + first * MINUTE_US;
        if (!(present >> first & 1) || minute_us < period.start_us || minute_us >= period.end_us ||
            origin_is_off_shift(source->origin, span_of_minute(minute_us)))
            continue;
        int64_t until_us = uncut_until(source, minute_us, hour);
        int last = (int)greatest(first, (until_us - hour.start_us) / MINUTE_US - 1);
        while (!(present >> last & 1))
            last--;
        done = add_minutes(reading, hour.start_us, first, last);
        first = last;
    }
    return done;
}

static bool apportion_minute(struct reading *reading, const struct accounted_hour *hour, int minute)
{
    struct span time = span_of_minute(hour->time.start_us + minute * MINUTE_US);
    const struct tally part = hour_share_of_minute(hour, minute);
    bool is_used = !isnan(part.max_wait_us.value) || !isnan(part.deepest.value) ||
                   (time.end_us == hour->active.end_us &&
                    hour->tally.sum[SUM_PUTS] * hour->tally.sum[SUM_GETS] == 0) ||
                   part.sum[SUM_PUTS] + part.sum[SUM_GETS] + part.sum[SUM_REFUSED_PUTS] > 0;

    return !is_used || origin_is_off_shift(reading->source->origin, time) ||
           add_tally(reading, time, &part, true);
}

static bool apportion(struct reading *reading, const struct accounted_hour *hour,
                      struct span wanted)
{
    bool done = true;

    for (int64_t time_us = wanted.start_us; done && time_us < wanted.end_us; time_us += MINUTE_US)
        done = apportion_minute(reading, hour, (int)((time_us - hour->time.start_us) / MINUTE_US));
    return done;
}

static struct extreme read_extreme(struct accounted_hour *hour, sqlite3_stmt *row,
                                   enum column value, enum column minute)
{
    int64_t minutes = greatest(0, least(sqlite3_column_int(row, (int)minute), PROFILE_MINUTES - 1));
    struct extreme extreme = {column_number(row, (int)value),
                              hour->time.start_us + minutes * MINUTE_US};

    if (!isnan(extreme.value))
        span_widen(&hour->active, span_of_minute(extreme.time_us));
    return extreme;
}

static bool add_counts(struct vector *counts, const double amounts[PROFILE_MINUTES],
                       struct span hour, struct span period)
{
    struct span time = span_common(hour, period);
    int64_t minute = (time.start_us - hour.start_us + MINUTE_US - 1) / MINUTE_US;
    int64_t time_us = hour.start_us + minute * MINUTE_US;
    struct point *added = vector_reserve(counts, PROFILE_MINUTES);
    struct point *point = added;

    if (!added)
        return false;
    /* Hours overlap where the clocks changed by part of an hour. */
    if (counts->count && added[-1].time_us >= time_us) {
        bool done = true;
        for (; done && time_us < time.end_us; time_us += MINUTE_US)
            done = series_put(counts, time_us, amounts[minute++]);
        return done;
    }
    for (; time_us < time.end_us; time_us += MINUTE_US) {
        *point = (struct point){time_us, amounts[minute]};
        point += amounts[minute++] != 0;
    }
    counts->count += (size_t)(point - added);
    return true;
}

static void read_profile(sqlite3_stmt *row, enum direction direction, struct accounted_hour *hour)
{
    sqlite3_value *value = sqlite3_column_value(row, COLUMN_PROFILES + (int)direction);
    const uint8_t *packed = sqlite3_value_blob(value);
    double *amounts = hour->profile[direction];

    if (!packed)
        return;
    profile_add((struct bytes){packed, (size_t)sqlite3_value_bytes(value)}, amounts);
    span_widen(&hour->active, hour_extent_of(amounts, hour->time.start_us));
}

static bool is_changed_by_counting(const struct reading *reading, const struct tally *tally,
                                   enum direction direction)
{
    double sum[COMMON_SUMS];

    count_sums(reading, tally, sum);
    return sum[sum_of_messages(direction)] != tally->sum[sum_of_messages(direction)];
}

/* Adds the hour's messages, minute by minute, to the reading's series. */
static bool count_profile(struct reading *reading, const struct accounted_hour *hour,
                          enum direction direction, bool has_minutes)
{
    const struct queue_source *source = reading->source;
    bool is_changed = !is_as_recorded(&source->counting) &&
                      is_changed_by_counting(reading, &hour->tally, direction);
    double amounts[PROFILE_MINUTES];

    if (direction == PUTS && source->counting.counted == COUNT_NET && !source->counting.copies)
        has_minutes = has_minutes && has_many_refused(&hour->tally);
    if (is_changed && has_minutes &&
        !minutes_read(&source->queries->minutes, reading->queue_id, 0, hour->time.start_us))
        return false;
    for (int minute = 0; is_changed && minute < PROFILE_MINUTES; minute++) {
        const struct tally tally =
            has_minutes ? tally_of_minutes(reading, hour->time.start_us, minute, minute)
                        : hour_share_of_minute(hour, minute);
        double sum[COMMON_SUMS];
        count_sums(reading, &tally, sum);
        amounts[minute] = sum[sum_of_messages(direction)];
    }
    const double *counts = is_changed ? amounts : hour->profile[direction];
    if (origin_is_off_shift(source->origin, hour->time)) {
        for (int minute = 0; minute < PROFILE_MINUTES; minute++) {
            struct span time = span_of_minute(hour->time.start_us + minute * MINUTE_US);
            amounts[minute] = origin_is_off_shift(source->origin, time) ? 0 : counts[minute];
        }
        counts = amounts;
    }
    return had_memory(source->database, add_counts(&reading->counts[direction], counts, hour->time,
                                                   source->origin->period));
}

/* Only statistics know all the backouts. They come off accounting's busiest minutes. */
static bool take_off_backouts(struct queue_source *source, const struct backout *backout)
{
    struct vector *series = &source->accounted[backout->direction];
    struct vector amounts = VECTOR_OF(double);
    struct point *points = series->items;
    size_t first = series_find(series, backout->time.start_us - MINUTE_US / 2);
    size_t end = series_find(series, backout->time.end_us - MINUTE_US / 2);
    double excess = -backout->net;
    bool done = true;

    for (size_t i = first; done && i < end; i++) {
        excess += points[i].amount;
        done = vector_append(&amounts, &points[i].amount);
    }
    if (done && excess > 0) {
        double level = level_for(amounts.items, amounts.count, -fmin(excess, backout->undone));
        for (size_t i = first; i < end; i++)
            points[i].amount = fmin(points[i].amount, level);
    }
    vector_free(&amounts);
    return had_memory(source->database, done);
}

static bool hand_over(struct reading *reading)
{
    struct queue_source *source = reading->source;
    bool done = cells_absorb(&source->cells, &reading->cells);

    for (int i = 0; i < DIRECTIONS; i++)
        done = series_absorb(&source->accounted[i], &reading->counts[i]) && done;
    return had_memory(source->database, done);
}

static bool read_hour(void *context, sqlite3_stmt *row)
{
    struct reading *reading = context;
    const struct queue_source *source = reading->source;
    int64_t hour_us = sqlite3_column_int64(row, COLUMN_TIME);
    int64_t queue_id = sqlite3_column_int64(row, COLUMN_QUEUE);
    struct accounted_hour hour = {.time = {hour_us, hour_us + HOUR_US}};

    if (spans_overlap(&source->origin->off_shift, hour.time) == HOUR_US)
        return true;
    if (queue_id != reading->queue_id && !hand_over(reading))
        return false;
    reading->queue_id = queue_id;
    hour.tally.max_wait_us = read_extreme(&hour, row, COLUMN_MAX_WAIT, COLUMN_MAX_WAIT_MINUTE);
    hour.tally.deepest = read_extreme(&hour, row, COLUMN_DEEPEST, COLUMN_DEEPEST_MINUTE);
    reading->lacks_later_sums = sqlite3_column_int(row, COLUMN_KNOWN) <= QUEUE_backed_out_gets;
    read_profile(row, PUTS, &hour);
    read_profile(row, GETS, &hour);
    bool is_placed = hour.active.start_us < hour.active.end_us;
    bool has_minutes = !source->owner.application && hour_us >= source->origin->minutes_from_us;
    bool is_by_minute = has_minutes && !(is_placed && is_uncut(source, hour.time));

    if (!is_by_minute || !is_as_recorded(&source->counting))
        read_sums(row, &hour.tally);
    if (!has_minutes && has_many_refused(&hour.tally))
        hour_place_refused(source->origin, &hour);
    if (hour.active.start_us >= hour.active.end_us)
        hour.active = hour_last_minute(source->origin, hour.time);
    for (enum direction way = PUTS; is_wanted(source, way); way++)
        if (!count_profile(reading, &hour, way, has_minutes))
            return false;
    if (is_by_minute)
        return read_minutes(reading, hour.time);
    if (is_uncut(source, hour.active))
        return add_tally(reading, hour.active, &hour.tally, false);
    return apportion(reading, &hour, span_common(hour.active, source->origin->period));
}

bool accounting_read(struct queue_source *source)
{
    struct reading reading = {.source = source,
                              .unstated = NO_SPANS,
                              .cells = NO_CELLS,
                              .counts = {NO_SERIES, NO_SERIES}};
    const struct vector *stated = &source->stated[PUTS].covered;
    sqlite3_stmt *query =
        source->owner.application ? source->queries->task_hours : source->queries->hours;

    sqlite3_bind_int64(query, 1, source->queue_key);
    sqlite3_bind_int64(query, 2, source->origin->id);
    sqlite3_bind_int64(query, 3, source->origin->period.start_us - HOUR_US);
    sqlite3_bind_int64(query, 4, source->origin->period.end_us);
    if (source->owner.application) {
        sqlite3_bind_text(query, 5, source->owner.application, -1, SQLITE_TRANSIENT);
        sqlite3_bind_text(query, 6, source->owner.department, -1, SQLITE_TRANSIENT);
    }
    bool done = !stated->count ||
                had_memory(source->database,
                           spans_add(&reading.unstated, &source->origin->recording.plain) &&
                               spans_remove(&reading.unstated, stated));
    done = done && rows_each(source->database, query, read_hour, &reading);
    vector_free(&reading.unstated);
    done = hand_over(&reading) && done;
    for (size_t i = 0; done && i < source->backouts.count; i++)
        done = take_off_backouts(source, vector_at(&source->backouts, i));
    return done;
}
