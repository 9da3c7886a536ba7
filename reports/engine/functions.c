#include "reports/engine/functions.h"

#include "common/bucket.h"
#include "common/duration.h"
#include "common/pattern.h"
#include "common/profile.h"
#include "common/vector.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* No sum of a time this far from 1970, an offset and a bucket can overflow. */
#define TIME_LIMIT_US (INT64_C(1) << 61)

#define NEARLY_WHOLE 0.9 /* of a bucket */

static const struct report_request *request_of(sqlite3_context *call)
{
    return sqlite3_user_data(call);
}

static bool is_null(sqlite3_value *value)
{
    return sqlite3_value_type(value) == SQLITE_NULL;
}

static const char *text_or_empty(sqlite3_value *value)
{
    const unsigned char *text = sqlite3_value_text(value);

    return text ? (const char *)text : "";
}

static int64_t time_of(sqlite3_value *value)
{
    return greatest(-TIME_LIMIT_US, least(sqlite3_value_int64(value), TIME_LIMIT_US));
}

/* The offset of the clock that the user sees. */
static int64_t shown_offset_us(sqlite3_context *call, sqlite3_value *utc_offset)
{
    return request_of(call)->utc ? 0 : sqlite3_value_int(utc_offset) * SECOND_US;
}

static void give_time(sqlite3_context *call, sqlite3_value *time, int64_t shown_us)
{
    char text[TIME_TEXT_SIZE];

    if (!is_null(time) && *time_text(shown_us, text))
        sqlite3_result_text(call, text, -1, SQLITE_TRANSIENT);
}

static int64_t every_us_of(sqlite3_context *call)
{
    return request_of(call)->every_seconds * SECOND_US;
}

/* What turns a bucket into its start as the user sees it. Weeks and months need nothing. */
static int64_t bucket_offset_us(sqlite3_context *call, sqlite3_value *utc_offset)
{
    return bucket_follows_calendar(every_us_of(call)) ? 0 : shown_offset_us(call, utc_offset);
}

static void bucket_of(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    int64_t shown_us = time_of(values[0]) + shown_offset_us(call, values[1]);

    if (every_us_of(call) == 0)
        sqlite3_result_int(call, 0);
    else if (!is_null(values[0]))
        sqlite3_result_int64(call, bucket_start(every_us_of(call), shown_us) -
                                       bucket_offset_us(call, values[1]));
}

static void clock_of(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    sqlite3_result_int64(call,
                         every_us_of(call) ? bucket_offset_us(call, values[0]) / SECOND_US : 0);
}

static int64_t shown_end_us(sqlite3_context *call, sqlite3_value *bucket, sqlite3_value *utc_offset)
{
    return bucket_end(every_us_of(call), time_of(bucket) + bucket_offset_us(call, utc_offset));
}

static void end_of_bucket(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    if (every_us_of(call) && !is_null(values[0]))
        sqlite3_result_int64(call, shown_end_us(call, values[0], values[1]) -
                                       shown_offset_us(call, values[1]));
}

static void has_shift(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    (void)values;
    sqlite3_result_int(call, shift_is_given(request_of(call)->shift));
}

static void in_shift(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    int64_t offset_us = shown_offset_us(call, values[2]);

    sqlite3_result_int(call, shift_holds(request_of(call)->shift, time_of(values[0]) + offset_us,
                                         time_of(values[1]) + offset_us));
}

/* Unlike a query of `setting`, this is worked out before a statement reads its first row. */
static void is_timeline(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    (void)values;
    sqlite3_result_int(call, request_of(call)->every_seconds != 0);
}

static void local_time_text(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    give_time(call, values[0], time_of(values[0]) + shown_offset_us(call, values[1]));
}

static void row_start(sqlite3_context *call, int count, sqlite3_value **values)
{
    if (every_us_of(call))
        give_time(call, values[0], time_of(values[0]) + bucket_offset_us(call, values[2]));
    else
        local_time_text(call, count - 1, values + 1);
}

static void row_end(sqlite3_context *call, int count, sqlite3_value **values)
{
    if (every_us_of(call))
        give_time(call, values[0], shown_end_us(call, values[0], values[2]));
    else
        local_time_text(call, count - 1, values + 1);
}

static void offset_text(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    int64_t minutes = shown_offset_us(call, values[0]) / MINUTE_US;
    int64_t size = minutes < 0 ? -minutes : minutes;
    char text[32] = {minutes < 0 ? '-' : '+',      (char)('0' + size / 600 % 10),
                     (char)('0' + size / 60 % 10), ':',
                     (char)('0' + size % 60 / 10), (char)('0' + size % 10)};

    if (is_null(values[0]) && !request_of(call)->utc)
        return;
    if (size / 60 > 99) /* no clock is, but a site's query may pass anything */
        sqlite3_snprintf(sizeof text - 1, text + 1, "%lld:%02d", (long long)(size / 60),
                         (int)(size % 60));
    sqlite3_result_text(call, text, -1, SQLITE_TRANSIENT);
}

static void name_matches(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    if (!is_null(values[0]))
        sqlite3_result_int(call,
                           pattern_matches(text_or_empty(values[0]), text_or_empty(values[1])));
}

static void give_wanted(sqlite3_context *call, struct name_filter filter, sqlite3_value *name)
{
    sqlite3_result_int(call, filter.count == 0 || pattern_any_matches(filter.patterns, filter.count,
                                                                      text_or_empty(name)));
}

/* --channel '*' asks for the callers that are channels, so an empty name never matches. */
static bool has_wanted_name(struct name_filter filter, sqlite3_value *name)
{
    return filter.count == 0 ||
           (*text_or_empty(name) &&
            pattern_any_matches(filter.patterns, filter.count, text_or_empty(name)));
}

static void caller_wanted(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    const struct report_request *request = request_of(call);

    sqlite3_result_int(call, has_wanted_name(request->jobs, values[0]) &&
                                 has_wanted_name(request->transactions, values[1]) &&
                                 has_wanted_name(request->channels, values[2]));
}

static void system_wanted(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    give_wanted(call, request_of(call)->systems, values[0]);
}

static void qmgr_wanted(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    give_wanted(call, request_of(call)->qmgrs, values[0]);
}

static void queue_wanted(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    give_wanted(call, request_of(call)->queues, values[0]);
}

static void app_wanted(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    give_wanted(call, request_of(call)->apps, values[0]);
}

static void duration_in_words(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    char text[DURATION_TEXT_SIZE];

    if (!is_null(values[0]))
        sqlite3_result_text(call, duration_text(sqlite3_value_double(values[0]), text), -1,
                            SQLITE_TRANSIENT);
}

/* A day or more that was recorded only in part has totals that would pass for the whole. */
static void partial_note(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    if (every_us_of(call) < DAY_US || is_null(values[0]) || is_null(values[2]))
        return;
    struct shift shift = request_of(call)->shift;
    int64_t start_us = time_of(values[0]) + bucket_offset_us(call, values[1]);
    int64_t end_us = shown_end_us(call, values[0], values[1]);
    int64_t due_us =
        shift_is_given(shift) ? shift_time_inside(shift, start_us, end_us) : end_us - start_us;
    double due_s = (double)due_us / (double)SECOND_US;
    double seconds = sqlite3_value_double(values[2]);
    char recorded[DURATION_TEXT_SIZE];
    char due[DURATION_TEXT_SIZE];
    char text[3 * DURATION_TEXT_SIZE];

    if (seconds <= 0 || seconds >= NEARLY_WHOLE * due_s)
        return;
    snprintf(text, sizeof text, "totals are for only %s out of %s",
             duration_text(seconds, recorded), duration_text(due_s, due));
    sqlite3_result_text(call, text, -1, SQLITE_TRANSIENT);
}

static void notes(sqlite3_context *call, int count, sqlite3_value **values)
{
    while (count > 0 && is_null(values[count - 1]))
        count--;
    for (; count > 0 && is_null(values[0]); count--)
        values++;
    if (count <= 1) { /* as in most rows */
        if (count == 1 && *text_or_empty(values[0]))
            sqlite3_result_text(call, text_or_empty(values[0]), -1, SQLITE_TRANSIENT);
        return;
    }
    sqlite3_str *joined = sqlite3_str_new(NULL);
    for (int i = 0; i < count; i++) {
        const char *note = text_or_empty(values[i]);
        if (*note && sqlite3_str_length(joined) > 0)
            sqlite3_str_appendall(joined, "; ");
        if (*note)
            sqlite3_str_appendall(joined, note);
    }
    if (sqlite3_str_errcode(joined) != SQLITE_OK)
        sqlite3_result_error_nomem(call);
    char *text = sqlite3_str_finish(joined);
    if (text)
        sqlite3_result_text(call, text, -1, sqlite3_free);
}

static void ceiling(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    if (is_null(values[0]))
        return;
    double whole = ceil(sqlite3_value_double(values[0]));
    if (fabs(whole) < (double)TIME_LIMIT_US)
        sqlite3_result_int64(call, (int64_t)whole);
    else
        sqlite3_result_double(call, whole);
}

/* Counters are not all read at one moment, so a part may pass its whole a little. */
static void share_pct(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    double part = sqlite3_value_double(values[0]);
    double whole = sqlite3_value_double(values[1]);

    if (!is_null(values[0]) && whole > 0 && part >= 0 && part <= 2 * whole)
        sqlite3_result_double(call, part < whole ? 100 * part / whole : 100);
}

static void profile_sum(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    const uint8_t *packed = sqlite3_value_blob(values[0]);
    int64_t minute_us = time_of(values[1]);
    int64_t from_us = time_of(values[2]);
    int64_t to_us = time_of(values[3]);
    double amounts[PROFILE_MINUTES] = {0};
    double sum = 0;

    profile_add((struct bytes){packed, (size_t)sqlite3_value_bytes(values[0])}, amounts);
    for (int minute = 0; minute < PROFILE_MINUTES; minute++, minute_us += MINUTE_US)
        if (minute_us >= from_us && minute_us < to_us)
            sum += amounts[minute];
    sqlite3_result_double(call, sum);
}

static const struct {
    const char *name;
    int arguments; /* -1 for any number */
    void (*call)(sqlite3_context *, int, sqlite3_value **);
} functions[] = {
    {"bucket_of", 2, bucket_of},
    {"bucket_end", 2, end_of_bucket},
    {"clock_of", 1, clock_of},
    {"is_timeline", 0, is_timeline},
    {"has_shift", 0, has_shift},
    {"in_shift", 3, in_shift},
    {"time_text", 2, local_time_text},
    {"row_start", 3, row_start},
    {"row_end", 3, row_end},
    {"offset_text", 1, offset_text},
    {"name_matches", 2, name_matches},
    {"system_wanted", 1, system_wanted},
    {"qmgr_wanted", 1, qmgr_wanted},
    {"queue_wanted", 1, queue_wanted},
    {"app_wanted", 1, app_wanted},
    {"caller_wanted", 3, caller_wanted},
    {"duration_text", 1, duration_in_words},
    {"partial_note", 3, partial_note},
    {"notes", -1, notes},
    {"ceiling", 1, ceiling},
    {"share_pct", 2, share_pct},
    {"profile_sum", 4, profile_sum},
};

/* They count as deterministic, since a connection's request never changes. */
bool functions_register(const struct database *database, struct report_request *request)
{
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (sqlite3_create_function(database->sqlite, functions[i].name, functions[i].arguments,
                                    SQLITE_UTF8 | SQLITE_DETERMINISTIC, request, functions[i].call,
                                    NULL, NULL) != SQLITE_OK)
            return sql_failed(database);
    return true;
}

void functions_remove(const struct database *database)
{
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        sqlite3_create_function(database->sqlite, functions[i].name, functions[i].arguments,
                                SQLITE_UTF8, NULL, NULL, NULL, NULL);
}
