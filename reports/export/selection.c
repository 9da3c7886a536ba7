#include "reports/export/selection.h"

#include "reports/catalogue/words.h"

/* SQL on the row `t`, and on its row `s` in the scope, for a relation that has all the columns. */
struct rule {
    const char *columns;
    const char *sql;
};

#define WITHIN(time, from, to) time " >= " from " AND " time " < " to
#define IN_PERIOD(time) WITHIN(time, "s.from_us", "s.to_us")
#define IN_LOCAL_PERIOD(time) WITHIN(time, "s.local_from_us", "s.local_to_us")

/* In each list the first rule that fits is used. */
static const struct rule owner_rules[] = {
    {"record_id", "temp.export_record s CROSS JOIN %s.\"%w\" t ON t.record_id = s.record_id"},
    {"queue_id", "temp.export_queue s CROSS JOIN %s.\"%w\" t ON t.queue_id = s.queue_id"},
    {"origin_id", "temp.export_origin s CROSS JOIN %s.\"%w\" t ON t.origin_id = s.origin_id"},
    {0},
};

/* A row is never cut, and belongs to one period only, so periods end to end give each row once. */
static const struct rule time_rules[] = {
    {"record_id", "1"},
    {"minute_us utc_offset subtype",
     "iif(t.utc_offset IS NULL, " IN_LOCAL_PERIOD("t.minute_us") ", " IN_PERIOD("t.minute_us") ")"},
    {"minute_us", IN_PERIOD("t.minute_us")},
    {"hour_us", IN_PERIOD("t.hour_us")},
    {"start_us end_us", "t.end_us >= s.from_us AND " IN_PERIOD("(t.start_us + t.end_us) / 2")},
    {"time_us", IN_PERIOD("t.time_us")},
    {"end_us", IN_PERIOD("t.end_us")},
    {"first_us", IN_PERIOD("t.first_us")},
    {"local_us", IN_LOCAL_PERIOD("t.local_us")},
    {0},
};

static const struct rule queue_rules[] = {
    {"queue", "queue_wanted(t.queue)"},
    {"queue_id", "t.queue_id IN (SELECT queue_id FROM main.queue WHERE queue_wanted(name))"},
    {"basename", "queue_wanted(t.basename)"},
    {"qqstqnam", "queue_wanted(t.qqstqnam)"},
    {0},
};

/* The rules that apply what was asked. NULL where it was not asked, or cannot be applied. */
struct ties {
    const struct rule *owner;
    const struct rule *time;
    const struct rule *queue;
};

static bool has_start(const struct report_request *request)
{
    return request->from.kind != BOUND_NONE || request->last_seconds > 0;
}

static bool has_period(const struct report_request *request)
{
    return has_start(request) || request->to.kind != BOUND_NONE;
}

static bool has_origin_filter(const struct report_request *request)
{
    return request->systems.count + request->qmgrs.count > 0;
}

static bool has_columns(sqlite3_stmt *all, const char *names)
{
    char name[WORD_SIZE];

    while (words_next(&names, name)) {
        int column = sqlite3_column_count(all) - 1;
        while (column >= 0 && sqlite3_stricmp(sqlite3_column_name(all, column), name) != 0)
            column--;
        if (column < 0)
            return false;
    }
    return true;
}

static const struct rule *first_fit(sqlite3_stmt *all, const struct rule *rule)
{
    while (rule->columns && !has_columns(all, rule->columns))
        rule++;
    return rule->columns ? rule : NULL;
}

static bool find_ties(const struct database *database, const struct relation *relation,
                      const struct report_request *request, struct ties *ties)
{
    sqlite3_stmt *all =
        sql_preparef(database, "SELECT * FROM %s.\"%w\"", relation->schema, relation->name);

    if (!all)
        return false;
    *ties = (struct ties){.owner = first_fit(all, owner_rules)};
    if (ties->owner && has_period(request))
        ties->time = first_fit(all, time_rules);
    if (!ties->time && !has_origin_filter(request))
        ties->owner = NULL;
    if (request->queues.count > 0)
        ties->queue = first_fit(all, queue_rules);
    sqlite3_finalize(all);
    return true;
}

/* An end that was left open lets everything through, even what lies before the oldest record. */
static bool make_origins(const struct database *database, const struct report_request *request)
{
    return sql_runf(
        database,
        "CREATE TEMP TABLE export_origin (origin_id INTEGER PRIMARY KEY, from_us, to_us,"
        "  local_from_us, local_to_us);"
        "INSERT INTO temp.export_origin (origin_id, from_us, to_us)"
        "  SELECT origin_id, iif(%d, from_us, -(1 << 61)), iif(%d, to_us, 1 << 61) FROM temp.scope;"
        "UPDATE temp.export_origin AS s SET"
        "  local_from_us = from_us + 1000000 * coalesce((SELECT utc_offset FROM temp.zone z WHERE"
        "    z.origin_id = s.origin_id AND z.from_us <= s.from_us AND s.from_us < z.to_us), 0),"
        "  local_to_us = to_us + 1000000 * coalesce((SELECT utc_offset FROM temp.zone z WHERE"
        "    z.origin_id = s.origin_id AND z.from_us <= s.to_us AND s.to_us < z.to_us), 0);"
        "CREATE TEMP TABLE export_queue AS SELECT queue_id, s.*"
        "  FROM main.queue JOIN temp.export_origin s USING (origin_id) ORDER BY queue_id",
        has_start(request), request->to.kind != BOUND_NONE);
}

/* As in the reports, a record with an interval goes by its midpoint. */
static bool make_records(const struct database *database)
{
    return sql_run(
        database,
        "CREATE TEMP TABLE export_record (record_id INTEGER PRIMARY KEY);"
        "INSERT INTO temp.export_record SELECT record_id"
        " FROM (SELECT *, time_us - CAST(coalesce(interval_us, 0) / 2 AS INTEGER) AS middle_us"
        "       FROM main.record) t"
        " CROSS JOIN temp.export_origin s ON s.origin_id = t.origin_id"
        " WHERE iif(middle_us IS NULL, " IN_LOCAL_PERIOD("local_us") ", " IN_PERIOD(
            "middle_us") ")");
}

static bool check_obeyed(const struct database *database, bool asked, bool obeyed,
                         const char *options, const char *what)
{
    if (asked && !obeyed)
        notify(database->notifier, "MQC0901S",
               "%s would have no effect, since no row of what is exported belongs to one %s; "
               "export it whole, or choose a table or view that has such rows",
               options, what);
    return !asked || obeyed;
}

bool selection_prepare(const struct database *database, const struct vector *relations,
                       const struct report_request *request)
{
    struct ties any = {0};
    bool needs_records = false;

    for (size_t i = 0; i < relations->count; i++) {
        struct ties ties;
        if (!find_ties(database, vector_at(relations, i), request, &ties))
            return false;
        any.owner = ties.owner ? ties.owner : any.owner;
        any.time = ties.time ? ties.time : any.time;
        any.queue = ties.queue ? ties.queue : any.queue;
        needs_records = needs_records || ties.owner == &owner_rules[0];
    }
    return check_obeyed(database, has_period(request), any.time, "--from, --to or --last",
                        "time") &&
           check_obeyed(database, has_origin_filter(request), any.owner, "--system or --qmgr",
                        "queue manager") &&
           check_obeyed(database, request->queues.count > 0, any.queue, "--queue", "queue") &&
           make_origins(database, request) && (!needs_records || make_records(database));
}

char *selection_query(const struct database *database, const struct relation *relation,
                      const struct report_request *request)
{
    struct ties ties;

    if (!find_ties(database, relation, request, &ties))
        return NULL;

    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendall(sql, "SELECT t.* FROM ");
    sqlite3_str_appendf(sql, ties.owner ? ties.owner->sql : "%s.\"%w\" t", relation->schema,
                        relation->name);
    sqlite3_str_appendf(sql, " WHERE (%s) AND (%s)", ties.time ? ties.time->sql : "1",
                        ties.queue ? ties.queue->sql : "1");
    char *text = sqlite3_str_finish(sql);
    if (!text)
        notify_no_memory(database->notifier);
    return text;
}

bool selection_repeats(const struct database *database, const struct relation *relation,
                       const struct report_request *request, bool *repeats)
{
    struct ties ties;

    if (!find_ties(database, relation, request, &ties))
        return false;
    *repeats = has_period(request) && !ties.owner && !ties.queue;
    return true;
}
