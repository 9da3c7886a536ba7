#include "reports/model/incidents/queue_spell.h"

#include "common/minutes.h"
#include "reports/model/incidents/backlog_shape.h"
#include "reports/model/incidents/usual.h"
#include "reports/model/statement.h"

#include <stdlib.h>

#define UNUSUAL 1.5 /* times the usual; the report asks for more of most kinds */
#define LEAST_WAIT_US ((double)MINUTE_US)
#define LEAST_SURGE_BYTES 1e7
#define LEAST_SURGE 100.0 /* messages */

static const char COLUMNS[] =
    "queue_key, getter, first_us, last_us, puts, put_bytes, deepest, past_days, has_usual,"
    " usual_wait_us, usual_deepest, usual_puts, start_us, peak_us, clear_us, is_cleared, is_rising,"
    " has_gaps, wait_us, is_measured, rise_puts, rise_gets, is_missed, surge_start_us,"
    " surge_end_us, surge_puts, surge_usual_puts, refused_puts, refused_start_us, refused_end_us, "
    "unaccepted_hours, longest_us";

static const char *const GETTER_WORDS[] = {
    [GETTER_IDLE] = "idle",
    [GETTER_STOPPED] = "stopped",
    [GETTER_SLOW] = "slow",
    [GETTER_LIKELY_STOPPED] = "likely stopped",
    [GETTER_LIKELY_SLOW] = "likely slow",
};

/* One row of watched_queue at a time. */
struct search {
    const struct database *database;
    struct hour_queries queries;
    struct minute_queries minute_queries;
    sqlite3_stmt *insert;
    struct hours_wanted wanted;
    double accepted_wait_us; /* NAN if the site has set none */
    bool is_pressed;
    bool is_dead_letter;
    struct vector hours;
};

struct spell {
    struct span time;
    struct traffic traffic;
    double deepest;
    double total_wait_us;
    double wait_us;
    struct usual_hour usual; /* for the hour with the longest wait */
    double usual_deepest;
    double usual_puts;
    int unaccepted_hours;
    double longest_us; /* of any message, even one that no backlog held up */
};

struct surge {
    struct span time;
    double puts;
    double usual_puts;
};

static double longest_in(const struct queue_hour *hour)
{
    return fmax(hour->wait_us, hour->got_wait_us);
}

/* Whether its backlog could fill a pool, or its puts strain the log, more than on other days. */
static bool could_press(const struct queue_hour *hour, struct usual_hour usual)
{
    return hour->deepest > UNUSUAL * usual.deepest + LEAST_SURGE ||
           (hour->traffic.put_bytes > LEAST_SURGE_BYTES &&
            hour->traffic.puts > UNUSUAL * usual.puts);
}

/* Against this, is_unusual says whether an hour can be unusual at all. */
static const struct usual_hour NOTHING_USUAL = {.is_known = true};

static bool is_unusual(const struct search *search, const struct queue_hour *hour,
                       struct usual_hour usual)
{
    const struct traffic *traffic = &hour->traffic;

    if (hour->start_us < search->wanted.period.start_us)
        return false;
    if (search->is_dead_letter)
        return traffic->puts > 0;
    return longest_in(hour) > search->accepted_wait_us ||
           (hour->deepest > 0 && traffic->refused_puts > 0) ||
           (hour->deepest >= LEAST_BACKLOG &&
            hour->wait_us > UNUSUAL * usual.wait_us + LEAST_WAIT_US) ||
           (search->is_pressed && usual.is_known && could_press(hour, usual));
}

/* The run of minutes whose puts pass the usual by most. Refused ones may be retries. */
static struct surge find_surge(const struct search *search, const struct queue_minutes *minutes,
                               struct span time)
{
    struct surge best = {0};
    struct surge run = {0};

    for (size_t i = queue_hours_find(&search->hours, time.start_us);
         i < queue_hours_find(&search->hours, time.end_us); i++) {
        const struct queue_hour *hour = queue_hour_at(&search->hours, i);
        const int first = (int)((hour->start_us - minutes->start_us) / MINUTE_US);
        int active = 0;
        for (int m = first; m < first + HOUR_MINUTES; m++)
            active += minutes->at[m].puts > 0;
        const struct usual_hour past = queue_hour_usual(&search->hours, hour);
        const double usual = past.puts / fmax(1, active);
        for (int m = first; (past.is_known || search->is_dead_letter) && m < first + HOUR_MINUTES;
             m++) {
            if (minutes->at[m].puts == 0)
                continue;
            if (run.puts <= UNUSUAL * run.usual_puts)
                run = (struct surge){.time.start_us = minute_start(minutes, m)};
            run.time.end_us = minute_start(minutes, m + 1);
            run.puts += minutes->at[m].puts;
            run.usual_puts += usual;
            if (run.puts - UNUSUAL * run.usual_puts > best.puts - UNUSUAL * best.usual_puts)
                best = run;
        }
    }
    return best;
}

/* An hour's own bounds serve where its minutes have been pruned. */
static struct span time_of_refusals(const struct vector *hours, const struct queue_minutes *minutes,
                                    struct span spell)
{
    struct span time = {0};

    for (size_t i = queue_hours_find(hours, spell.start_us);
         i < queue_hours_find(hours, spell.end_us); i++) {
        const struct queue_hour *hour = queue_hour_at(hours, i);
        const int first = (int)((hour->start_us - minutes->start_us) / MINUTE_US);
        bool is_timed = false;
        for (int m = first; m < first + HOUR_MINUTES; m++)
            if (minutes->at[m].refused_puts > 0) {
                span_widen(&time, span_of_minute(minute_start(minutes, m)));
                is_timed = true;
            }
        if (!is_timed && hour->traffic.refused_puts > 0)
            span_widen(&time, (struct span){hour->start_us, hour->start_us + HOUR_US});
    }
    return time.start_us < time.end_us ? time : spell;
}

static bool write_spell(const struct search *search, const struct spell *spell,
                        const struct queue_minutes *minutes)
{
    const struct backlog_shape shape = backlog_shape(
        minutes,
        (struct backlog_size){(int)((spell->time.start_us - minutes->start_us) / MINUTE_US),
                              spell->deepest, spell->total_wait_us});
    const struct surge surge = find_surge(search, minutes, spell->time);
    const struct span refused = time_of_refusals(&search->hours, minutes, spell->time);
    const double numbers[] = {(double)spell->time.start_us,
                              (double)spell->time.end_us,
                              spell->traffic.puts,
                              spell->traffic.put_bytes,
                              spell->deepest,
                              spell->usual.days,
                              spell->usual.is_known,
                              spell->usual.wait_us,
                              spell->usual_deepest,
                              spell->usual_puts,
                              (double)shape.rise.start_us,
                              (double)shape.rise.end_us,
                              (double)shape.clear_us,
                              shape.is_cleared,
                              shape.is_rising,
                              shape.has_gaps,
                              shape.wait_us,
                              shape.is_measured,
                              shape.rise_puts,
                              shape.rise_gets,
                              is_usually_served(&search->hours, shape.rise),
                              surge.puts > 0 ? (double)surge.time.start_us : NAN,
                              surge.puts > 0 ? (double)surge.time.end_us : NAN,
                              surge.puts,
                              surge.usual_puts,
                              spell->traffic.refused_puts,
                              (double)refused.start_us,
                              (double)refused.end_us,
                              spell->unaccepted_hours,
                              spell->longest_us};

    sqlite3_bind_int64(search->insert, 1, search->wanted.queue_key);
    sqlite3_bind_text(search->insert, 2, GETTER_WORDS[shape.getter], -1, SQLITE_STATIC);
    bind_numbers(search->insert, 3, numbers, COUNT_OF(numbers));
    return sql_finish(search->database, search->insert);
}

/* The minutes reach back to when the longest wait began, and on until the backlog has gone. */
static bool finish_spell(struct search *search, const struct spell *spell)
{
    const int64_t lead_us = (int64_t)fmin(spell->wait_us, (double)search->wanted.lead_us);
    struct span time = {spell->time.start_us - time_floor(lead_us, HOUR_US) - 2 * HOUR_US,
                        spell->time.end_us};
    struct queue_minutes minutes;

    if (spell->time.start_us == spell->time.end_us)
        return true;
    for (size_t i = queue_hours_find(&search->hours, time.end_us);
         i < search->hours.count && time.end_us < spell->time.end_us + DAY_US &&
         queue_hour_at(&search->hours, i - 1)->left >= LEAST_BACKLOG;
         i++)
        time.end_us = least(queue_hour_at(&search->hours, i)->start_us + HOUR_US,
                            spell->time.end_us + DAY_US);
    bool done = queue_minutes_read(&search->minute_queries, search->wanted.queue_key, time,
                                   &search->hours, &minutes) &&
                write_spell(search, spell, &minutes);
    free(minutes.at);
    return done;
}

static void add_hour(struct spell *spell, const struct queue_hour *hour, struct usual_hour usual)
{
    if (spell->time.start_us == spell->time.end_us || hour->wait_us > spell->wait_us) {
        spell->wait_us = hour->wait_us;
        spell->usual = usual;
    }
    span_widen(&spell->time, (struct span){hour->start_us, hour->start_us + HOUR_US});
    spell->traffic.puts += hour->traffic.puts;
    spell->traffic.put_bytes += hour->traffic.put_bytes;
    spell->traffic.refused_puts += hour->traffic.refused_puts;
    spell->deepest = fmax(spell->deepest, hour->deepest);
    spell->longest_us = fmax(spell->longest_us, longest_in(hour));
    spell->total_wait_us += hour->total_wait_us;
    spell->usual_deepest = fmax(spell->usual_deepest, usual.deepest);
    spell->usual_puts += usual.puts;
}

/* An hour belongs to the spell before it if it follows at once, or if its wait began then. */
static bool find_spells(struct search *search)
{
    struct spell spell = {0};

    for (size_t i = 0; i < search->hours.count; i++) {
        const struct queue_hour *hour = queue_hour_at(&search->hours, i);
        if (!is_unusual(search, hour, NOTHING_USUAL))
            continue;
        const struct usual_hour usual = queue_hour_usual(&search->hours, hour);
        if (!is_unusual(search, hour, usual))
            continue;
        if ((double)(hour->start_us - spell.time.end_us) > hour->wait_us) {
            if (!finish_spell(search, &spell))
                return false;
            spell = (struct spell){0};
        }
        add_hour(&spell, hour, usual);
        spell.unaccepted_hours += longest_in(hour) > search->accepted_wait_us;
    }
    return finish_spell(search, &spell);
}

static bool may_have_spells(const struct search *search)
{
    for (size_t i = 0; i < search->hours.count; i++)
        if (is_unusual(search, queue_hour_at(&search->hours, i), NOTHING_USUAL))
            return true;
    return false;
}

/* Most queues are never deep, and their past is not read. */
static bool search_queue(void *context, sqlite3_stmt *row)
{
    struct search *search = context;

    search->wanted = (struct hours_wanted){
        .queue_key = sqlite3_column_int64(row, 0),
        .period = {sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2)}};
    search->accepted_wait_us = column_number(row, 3);
    search->is_pressed = sqlite3_column_int(row, 4);
    search->is_dead_letter = sqlite3_column_int(row, 5);
    if (!queue_hours_read(&search->queries, search->wanted, &search->hours))
        return false;
    if (!may_have_spells(search))
        return true;
    search->wanted.lead_us = (PAST_DAYS + 1) * DAY_US;
    return queue_hours_read(&search->queries, search->wanted, &search->hours) &&
           find_spells(search);
}

bool queue_spell_build(const struct database *database, const struct report_request *request)
{
    static const char queues[] = "SELECT queue_key, first_hour_us, to_us, accepted_wait_us,"
                                 " is_pressed, is_dead_letter FROM watched_queue";
    struct search search = {.database = database, .hours = VECTOR_OF(struct queue_hour)};
    bool done = hour_queries_open(&search.queries, database) &&
                minute_queries_open(&search.minute_queries, database) &&
                (search.insert = table_start(database, "queue_spell", COLUMNS)) &&
                rows_once(database, sql_prepare(database, queues), search_queue, &search);

    (void)request;
    sqlite3_finalize(search.insert);
    hour_queries_close(&search.queries);
    minute_queries_close(&search.minute_queries);
    vector_free(&search.hours);
    return done;
}
