#include "reports/engine/absence.h"

#include "common/embedded.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The first that gives a row is the reason that there is no data at all. */
static const char *const general_causes[] = {
    "SELECT 'the database holds no SMF records, depth events, statistics messages,"
    " STATQ or STATAPP'"
    " WHERE NOT EXISTS (SELECT 1 FROM temp.extent)",

    "SELECT '--system and --qmgr leave no queue manager; the database has '"
    " || group_concat(qmgr || coalesce(' on ' || nullif(system, ''), ''), ', ')"
    " FROM (SELECT * FROM origin ORDER BY qmgr, system)"
    " HAVING NOT EXISTS (SELECT 1 FROM temp.scope)",

    "SELECT 'the period holds no data' || coalesce('; the database has '"
    " || min(time_text(first_us, z.utc_offset)) || ' to '"
    " || max(time_text(last_us, y.utc_offset)), '')"
    " FROM temp.extent JOIN temp.scope s USING (origin_id)"
    " JOIN temp.zone z ON z.origin_id = s.origin_id AND first_us BETWEEN z.from_us AND z.to_us - 1"
    " JOIN temp.zone y ON y.origin_id = s.origin_id AND last_us BETWEEN y.from_us AND y.to_us - 1",
};

#define IN_PERIOD(table, time)                                                                     \
    "SELECT 1 FROM temp.scope s CROSS JOIN origin o ON o.qmgr = s.qmgr AND o.system = ''"          \
    " CROSS JOIN " table " t ON t.origin_id = o.origin_id"                                         \
    " WHERE " time " BETWEEN from_us AND to_us"

/* What a `needs` line may name besides SMF records. The query gives 1 where it is there. */
static const struct other_input {
    const char *name;
    const char *words;
    const char *query;
} other_inputs[] = {
    /* Definitions feed a report only beside some record of what the queues did. */
    {"definitions", "queue definitions (--queues)",
     "SELECT (EXISTS (SELECT 1 FROM main.queue_definition)"
     " OR EXISTS (SELECT 1 FROM temp.call_queue_definition))"
     " AND EXISTS (SELECT 1 FROM temp.scope JOIN queue USING (origin_id))"},
    {"apps", "an application map (--apps)",
     "SELECT 1 FROM main.application_rule UNION ALL SELECT 1 FROM temp.call_application_rule"},
    {"events", "event messages (--events)", IN_PERIOD("event", "time_us") " AND type = 45"},
    {"statistics", "statistics messages (--events)", IN_PERIOD("statistics_interval", "end_us")},
    {"metrics", "published metrics (--metrics)", IN_PERIOD("publication", "time_us")},
    {"STATQ", "STATQ (--metrics)", IN_PERIOD("publication", "time_us") " AND class = 'STATQ'"},
    {"STATAPP", "STATAPP (--metrics)",
     IN_PERIOD("publication", "time_us") " AND class = 'STATAPP'"},
};

static const struct other_input *other_input_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(other_inputs); i++)
        if (strcmp(name, other_inputs[i].name) == 0)
            return &other_inputs[i];
    return NULL;
}

static bool read_cause(const struct database *database, const char *query,
                       char cause[MESSAGE_LIMIT])
{
    char *text = sql_textf(database, "%s", query);

    snprintf(cause, MESSAGE_LIMIT, "%s", text ? text : "");
    sqlite3_free(text);
    return text != NULL;
}

bool absence_of_data(const struct engine *engine, char cause[MESSAGE_LIMIT])
{
    const struct database *database = engine->job.database;
    int64_t has_data = 0;

    *cause = '\0';
    if (!sql_integerf(database, &has_data, "%s",
                      embedded_find("reports/engine/has_data.sql")->text))
        return false;
    for (size_t i = 0; !has_data && !*cause && i < COUNT_OF(general_causes); i++)
        if (!read_cause(database, general_causes[i], cause))
            return false;
    return true;
}

/* `records` is such as "115.215", or "115" for any subtype. */
static bool look_for(const struct database *database, const char *records, int64_t *found)
{
    char *rest = NULL;
    long type = strtol(records, &rest, 10);
    long subtype = *rest == '.' ? strtol(rest + 1, NULL, 10) : -1;

    return sql_integerf(database, found,
                        "SELECT 1 FROM temp.scope s CROSS JOIN record_minute m USING (origin_id)"
                        " WHERE minute_us BETWEEN from_us AND to_us AND type = %ld"
                        " AND %ld IN (subtype, -1) LIMIT 1",
                        type, subtype);
}

static bool is_fed(const struct database *database, const struct report *report, int64_t *fed)
{
    const char *needs = report->needs;
    char word[WORD_SIZE];
    bool sound = true;

    *fed = !*needs;
    while (sound && !*fed && words_next(&needs, word)) {
        const struct other_input *input = other_input_named(word);
        if (input)
            sound = sql_integerf(database, fed, "%s", input->query);
        else if (isdigit((unsigned char)word[0]))
            sound = look_for(database, word, fed);
    }
    return sound;
}

/* Where no queue manager has SMF, advice to start a trace would only be noise. */
static const char *off_zos_cause(const struct report *report)
{
    if (words_have(report->needs, "STATQ") && !words_have(report->needs, "STATAPP"))
        return "they need queue data: amqsrua -c STATQ (--metrics), statistics messages from "
               "STATQ(ON) (--events), or SMF 116.1 or 115.216";
    for (size_t i = 0; i < COUNT_OF(other_inputs); i++)
        if (words_have(report->needs, other_inputs[i].name))
            return NULL;
    return *report->needs ? "they need SMF, and there are only events or metrics" : NULL;
}

static void add_input(const char *word, bool follows_smf, sqlite3_str *text)
{
    const struct other_input *input = other_input_named(word);

    sqlite3_str_appendf(text, "%s%s", isdigit((unsigned char)word[0]) && !follows_smf ? "SMF " : "",
                        input ? input->words : word);
}

/* Statistics class 1 writes several subtypes, so any of them shows that it is on. */
static bool add_needs(const struct database *database, const struct report *report,
                      sqlite3_str *text)
{
    const char *needs = report->needs;
    const char *joint = "this period has none of its input; it needs ";
    bool follows_smf = false;
    int64_t is_on = 0;
    char word[WORD_SIZE];

    for (; words_next(&needs, word); joint = " or ") {
        sqlite3_str_appendall(text, joint);
        add_input(word, follows_smf, text);
        follows_smf = isdigit((unsigned char)word[0]);
    }
    if (strstr(report->enable, "TRACE(STAT) DEST(SMF) CLASS(1)") &&
        (!look_for(database, "115.1", &is_on) || (!is_on && !look_for(database, "115.2", &is_on))))
        return false;
    if (is_on)
        sqlite3_str_appendall(text,
                              ". Their trace is on, so this release of MQ does not write them, "
                              "or the extract left them out");
    else if (*report->enable)
        sqlite3_str_appendf(text, "; to get them: %s", report->enable);
    return true;
}

/* Its records are there, so no trace is asked for. */
static void add_lack_of_rows(const struct report_request *request, const struct report *report,
                             sqlite3_str *text)
{
    bool of_queues = report->takes_by || words_have(report->subject, "queue");
    bool by_queue = request->queues.count + request->apps.count > 0;
    bool by_other =
        request->jobs.count + request->transactions.count + request->channels.count > 0 ||
        shift_is_given(request->shift);

    if (*report->none)
        sqlite3_str_appendf(text, "%s%s", report->none,
                            by_queue || by_other ? " in what the filters leave" : "");
    else if (by_other)
        sqlite3_str_appendall(text, "the filters leave nothing in this period");
    else if (by_queue && of_queues)
        sqlite3_str_appendall(text, "--queue and --app leave nothing in this period");
    else
        sqlite3_str_appendf(text, "its records are there, but show nothing in this period%s%s%s",
                            *report->needs_also ? "; it also needs " : "", report->needs_also,
                            by_queue ? "; try it without --queue and --app" : "");
}

bool absence_explain(const struct engine *engine, const struct report *report,
                     struct absence *absence)
{
    sqlite3_str *text = sqlite3_str_new(NULL);
    int64_t fed = 0;
    int64_t any_smf = 0;
    bool sound =
        is_fed(engine->job.database, report, &fed) &&
        sql_integerf(engine->job.database, &any_smf, "SELECT count(system) FROM temp.scope");

    absence->cause = fed ? ABSENT_ROWS : ABSENT_RECORDS;
    if (fed)
        add_lack_of_rows(&engine->job.request, report, text);
    else
        sound = sound && add_needs(engine->job.database, report, text);
    absence->shared_cause =
        absence->cause == ABSENT_RECORDS && !any_smf ? off_zos_cause(report) : NULL;
    snprintf(absence->text, sizeof absence->text, "%s",
             sqlite3_str_length(text) ? sqlite3_str_value(text) : "");
    sqlite3_free(sqlite3_str_finish(text));
    return sound;
}
