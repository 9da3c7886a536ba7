#include "cli/request.h"

#include "common/calendar.h"
#include "common/moment.h"
#include "common/platform/clock.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    RANGE_PART_SIZE = 64
};

static bool accept(const struct call *call, enum option_id option, const char *why_not)
{
    return !why_not || call_refuse_value(call, option, why_not);
}

bool request_duration(const struct call *call, enum option_id option, enum duration_use use,
                      int64_t *seconds)
{
    const char *text = call_value(call, option);

    return !text || accept(call, option, parse_duration(text, use, seconds));
}

/* By this machine's calendar. */
static int64_t today_us(bool utc)
{
    return time_floor(utc ? clock_us() : clock_local_us(clock_us()), DAY_US);
}

static bool read_bound(const struct call *call, enum option_id option, int64_t midnight_us,
                       struct period_bound *bound)
{
    if (!call_has(call, option))
        return true;

    const char *why_not = parse_moment(call_value(call, option), midnight_us, bound);
    if (call_has(call, OPTION_UTC))
        bound->kind = BOUND_UTC;
    return accept(call, option, why_not);
}

static bool read_period(const struct call *call, struct report_request *request)
{
    const struct period_bound *from = &request->from;
    const struct period_bound *to = &request->to;
    int64_t midnight_us = today_us(request->utc);

    if (!read_bound(call, OPTION_FROM, midnight_us, &request->from) ||
        !read_bound(call, OPTION_TO, midnight_us, &request->to) ||
        !request_duration(call, OPTION_LAST, DURATION_PERIOD, &request->last_seconds))
        return false;
    if (from->kind == BOUND_NONE && to->kind == BOUND_NONE)
        return true;
    if (call_has(call, OPTION_LAST))
        return call_refuse_value(call, OPTION_LAST,
                                 "it counts back from the newest data, so it cannot go with "
                                 "--from or --to");
    if (from->kind == BOUND_NONE || to->kind == BOUND_NONE)
        return true;
    if (from->kind != to->kind)
        return call_refuse_value(call, OPTION_TO, "give both --from and --to a zone, or neither");
    return from->time_us < to->time_us ||
           call_refuse_value(call, OPTION_TO,
                             "it must be later than --from; the end is not part of the period, so "
                             "one day runs to the next day's date");
}

static const char *parse_range(const char *text, int64_t midnight_us, struct against *against)
{
    const char *dots = strstr(text, "..");
    char from[RANGE_PART_SIZE];

    if (!dots || dots - text >= RANGE_PART_SIZE)
        return "write usual, or a start and an end such as 2024-03-01..2024-03-08";
    snprintf(from, sizeof from, "%.*s", (int)(dots - text), text);
    const char *why_not = parse_moment(from, midnight_us, &against->from);
    return why_not ? why_not : parse_moment(dots + strspn(dots, "."), midnight_us, &against->to);
}

static bool read_against(const struct call *call, struct report_request *request)
{
    const char *text = call_value(call, OPTION_AGAINST);
    struct against *against = &request->against;

    if (!text)
        return true;
    against->kind = strcasecmp(text, "usual") == 0 ? AGAINST_USUAL : AGAINST_NAMED;
    if (against->kind == AGAINST_USUAL)
        return true;
    if (!accept(call, OPTION_AGAINST, parse_range(text, today_us(request->utc), against)))
        return false;
    if (request->utc)
        against->from.kind = against->to.kind = BOUND_UTC;
    if (against->from.kind != against->to.kind)
        return call_refuse_value(call, OPTION_AGAINST, "give both times a zone, or neither");
    return against->from.time_us < against->to.time_us ||
           call_refuse_value(call, OPTION_AGAINST,
                             "its end must be later than its start; the end is not part of the "
                             "period, so one day runs to the next day's date");
}

static bool read_shift(const struct call *call, struct shift *shift)
{
    const char *hours = call_value(call, OPTION_HOURS);
    const char *days = call_value(call, OPTION_DAYS);

    return (!hours || accept(call, OPTION_HOURS, shift_parse_hours(hours, shift))) &&
           (!days || accept(call, OPTION_DAYS, shift_parse_days(days, shift)));
}

static struct name_filter filter_of(const struct call *call, enum option_id option)
{
    return (struct name_filter){call->values[option].items, call->values[option].count};
}

bool request_read(const struct call *call, struct report_request *request)
{
    const char *growth = call_value(call, OPTION_GROWTH);
    const char *log_hours = call_value(call, OPTION_LOG_HOURS);
    const char *maxdepth = call_value(call, OPTION_MAXDEPTH);

    *request = (struct report_request){
        .systems = filter_of(call, OPTION_SYSTEM),
        .qmgrs = filter_of(call, OPTION_QMGR),
        .queues = filter_of(call, OPTION_QUEUE),
        .apps = filter_of(call, OPTION_APP),
        .jobs = filter_of(call, OPTION_JOB),
        .transactions = filter_of(call, OPTION_TRANSACTION),
        .channels = filter_of(call, OPTION_CHANNEL),
        .by = (enum subject_kind)call_choice(call, OPTION_BY),
        .growth_given = growth != NULL,
        .maxdepth = -1,
        .utc = call_has(call, OPTION_UTC),
    };
    return read_period(call, request) && read_against(call, request) &&
           read_shift(call, &request->shift) &&
           request_duration(call, OPTION_EVERY, DURATION_BUCKET, &request->every_seconds) &&
           request_duration(call, OPTION_PEAK, DURATION_STEP, &request->peak_seconds) &&
           request_duration(call, OPTION_OUTAGE, DURATION_OUTAGE, &request->outage_seconds) &&
           request_duration(call, OPTION_HISTORY, DURATION_PERIOD, &request->history_seconds) &&
           request_duration(call, OPTION_HORIZON, DURATION_HORIZON, &request->horizon_seconds) &&
           (!growth || accept(call, OPTION_GROWTH, parse_percent(growth, &request->growth_pct))) &&
           (!log_hours ||
            accept(call, OPTION_LOG_HOURS, parse_hours(log_hours, &request->log_seconds))) &&
           (!maxdepth || accept(call, OPTION_MAXDEPTH, parse_depth(maxdepth, &request->maxdepth)));
}
