#include "reports/model/flow/flow_words.h"

#include "common/duration.h"
#include "common/notify.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define WORTH_SAYING 0.05 /* of the messages */
#define MANY_REFUSED 100

static const char *const source_names[SOURCES] = {"115.216", "statistics", "STATQ", "116"};

static void append(char text[FLOW_WORDS_SIZE], const char *format, ...) PRINTF_LIKE(2, 3);

static void append_words(char text[FLOW_WORDS_SIZE], const char *separator, const char *words)
{
    if (text[0])
        strncat(text, separator, FLOW_WORDS_SIZE - 1 - strlen(text));
    strncat(text, words, FLOW_WORDS_SIZE - 1 - strlen(text));
}

static void append(char text[FLOW_WORDS_SIZE], const char *format, ...)
{
    char words[FLOW_WORDS_SIZE];
    va_list values;

    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);
    append_words(text, "; ", words);
}

double cell_resolution_s(const struct cell *cell)
{
    return cell->spread_s > 0 && cell->total[SUM_PUTS] > 0
               ? round(cell->spread_s / cell->total[SUM_PUTS])
               : NAN;
}

void name_sources(const struct cell *cell, char text[FLOW_WORDS_SIZE])
{
    text[0] = '\0';
    for (int i = 0; i < SOURCES; i++)
        if (cell->sources & 1U << i)
            append_words(text, "+", source_names[i]);
}

static void explain_absence(const struct cell *cell, enum direction direction, const char *messages,
                            char text[FLOW_WORDS_SIZE])
{
    bool accounted = cell->sources & 1U << SOURCE_ACCOUNTING;

    if (isnan(cell->total[sum_of_messages(direction)]))
        append(text,
               accounted || !cell->sources
                   ? "%s are counted with a statistics interval in another row"
                   : "the source does not count %s",
               messages);
    else if (cell->seconds < seconds_of(MINUTE_US))
        append(text, "under a minute is covered, so no rate of %s", messages);
    else
        append(text, "most %s fall outside covered time, so no rate", messages);
}

static void append_doubts(const struct cell *cell, char text[FLOW_WORDS_SIZE])
{
    if (cell->doubts & DOUBT_RUNNING_TASKS)
        append(text, "tasks still running wrote no record, so rates are lower bounds");
    if (cell->doubts & DOUBT_FEW_TASKS)
        append(text, "a sample of few tasks, so rates are rough");
}

static void append_short_member(const struct cell *cell, char text[FLOW_WORDS_SIZE])
{
    char time[DURATION_TEXT_SIZE];

    if (cell->short_member_s >= seconds_of(MINUTE_US)) /* in less it has no rate */
        append(text, "one member covers only %s, so totals may be low and mean rates high",
               duration_text(cell->short_member_s, time));
}

void explain_sample(const struct cell *cell, char text[FLOW_WORDS_SIZE])
{
    text[0] = '\0';
    append_doubts(cell, text);
}

/* Many brief tasks make the mean resolution fine, even if a long task's burst was spread thin. */
static bool some_puts_are_coarse(const struct cell *cell, double window_s)
{
    const double *sum = cell->accounted.sum;
    double slow = sum[SUM_LONG_PUTS] + sum[SUM_LASTING_PUTS];
    double slow_spread_s = sum[SUM_PUT_SPREAD_S] - seconds_of(MINUTE_US) * (sum[SUM_PUTS] - slow);

    return slow > WORTH_SAYING * sum[SUM_PUTS] && slow_spread_s > window_s * slow &&
           cell->stated.put_spread_s >= window_s * cell->stated.puts;
}

void explain_rate(const struct cell *cell, enum direction direction, const struct clock *clock,
                  const char *subject_note, char text[FLOW_WORDS_SIZE])
{
    const char *messages = direction == PUTS ? "puts" : "gets";
    const struct pace *pace = &cell->pace[direction];
    double total = cell->total[sum_of_messages(direction)];

    text[0] = '\0';
    if (subject_note[0])
        append(text, "%s", subject_note);
    if (cell->members_seen < cell->members_known)
        append(text, "%d of %d members seen, so figures are lower bounds", cell->members_seen,
               cell->members_known);
    if (isnan(cell_rate(cell, direction))) {
        explain_absence(cell, direction, messages, text);
        return;
    }
    append_short_member(cell, text);
    append_doubts(cell, text);
    if (pace->unrated > 0)
        append(text, "some %s have no rate, so rates are lower bounds", messages);
    else if (total - pace->counted > WORTH_SAYING * total)
        append(text, "%.0f%% of %s fall outside covered time and are in no rate",
               100 * (1 - pace->counted / total), messages);
    double window_s = seconds_of(clock_window_length(clock) + SAME_TIME_US);
    bool coarse = cell_resolution_s(cell) > window_s;
    if (direction == PUTS && (coarse || some_puts_are_coarse(cell, window_s))) {
        append_words(text, "; ", coarse ? "puts" : "some puts");
        append_words(text, " ",
                     "are spread over more than the peak window, so the true peak may "
                     "differ, and is often higher");
    }
}

void add_note(char text[FLOW_WORDS_SIZE], const char *note)
{
    if (note[0])
        append_words(text, "; ", note);
}

static void append_count(char text[FLOW_WORDS_SIZE], double count, const char *words)
{
    char number[32];

    append(text, "%s %s", sqlite3_snprintf(sizeof number, number, "%,lld", llround(count)), words);
}

static bool is_worth_saying(double part, double whole)
{
    return part >= 1 && part > WORTH_SAYING * whole;
}

static void append_omissions(const struct cell *cell, const struct doubt_details *details,
                             const struct clock *clock, char text[FLOW_WORDS_SIZE])
{
    int64_t from_us = details->later_sums_from_us;
    char time[TIME_TEXT_SIZE];

    if (cell->doubts & DOUBT_UNSEEN_PUTS)
        append(text,
               "accounting saw only %.0f%% of the queue manager's puts, so figures may be too low",
               100 - details->unseen_pct);
    if (cell->doubts & DOUBT_OTHER_SOURCE)
        append(text, "sources disagree: %s has %.0f%% of the puts that %s has",
               source_names[details->disagreement.other], 100 * details->disagreement.share,
               source_names[details->disagreement.better]);
    if (cell->doubts & DOUBT_BRIEF_QUEUES)
        add_note(text,
                 "statistics can miss short-lived dynamic queues, so figures are lower bounds");
    if (cell->doubts & DOUBT_UNRECORDED_PUTS)
        add_note(text, "more messages were got than were put, so some puts are in no record");
    if (cell->doubts & DOUBT_UNKNOWN_STREAM)
        add_note(text, "its streamed copies are in no row, as no definition gives its STREAMQ");
    if (cell->doubts & DOUBT_LATER_SUMS)
        append(text,
               "refused puts, backouts, timed-out gets and large messages are known only from %s",
               time_text(from_us +
                             (clock->utc ? 0 : zones_offset_at(clock->zones, from_us)) * SECOND_US,
                         time));
}

void explain_demand(const struct cell *cell, const struct doubt_details *details,
                    const struct clock *clock, char text[FLOW_WORDS_SIZE])
{
    const double *total = cell->total;

    text[0] = '\0';
    if (total[SUM_REFUSED_PUTS] >= MANY_REFUSED ||
        is_worth_saying(total[SUM_REFUSED_PUTS], total[SUM_PUTS]))
        append_count(text, total[SUM_REFUSED_PUTS],
                     "refused puts count as demand, though retries may swell them");
    if (is_worth_saying(total[SUM_BACKED_OUT_PUTS], total[SUM_PUTS]))
        append_count(text, total[SUM_BACKED_OUT_PUTS], "puts were backed out, and are not demand");
    if (cell->copies >= 0.5)
        append_count(text, cell->copies, "puts are streamed copies");
    append_omissions(cell, details, clock, text);
}

void explain_drain(const struct cell *cell, char text[FLOW_WORDS_SIZE])
{
    text[0] = '\0';
    if (is_worth_saying(cell->total[SUM_BACKED_OUT_GETS], cell->total[SUM_GETS]))
        append_count(text, cell->total[SUM_BACKED_OUT_GETS],
                     cell->sources == 1U << SOURCE_ACCOUNTING
                         ? "gets seem to have been backed out, and drained nothing"
                         : "gets were backed out, and drained nothing");
}
