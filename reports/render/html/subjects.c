/* Choosing the few subjects of each queue manager that a chart shows. */
#include "common/table_like.h"
#include "reports/render/html/parts.h"
#include "reports/render/value_text.h"

enum {
    BARS_SHOWN = 8,
    FORMS_SHOWN = 4,
    PLOTS_SHOWN = 3, /* where each subject has a chart of its own */
};

/* Each result's own database has this table, so that it can be joined to its rows. */
static const char subject_table_sql[] =
    "CREATE TEMP TABLE IF NOT EXISTS html_subject (chart INTEGER, system TEXT, qmgr TEXT,"
    " subject TEXT, place, subjects, PRIMARY KEY (chart, system, qmgr, place)) WITHOUT ROWID";

/* A bare number gets its column's name in front. */
char *subject_sql(const struct result *result)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);
    const char *subject = result->report->subject;
    char column[WORD_SIZE];
    int count = 0;

    while (words_next(&subject, column))
        if (result_has_column(result, column))
            sqlite3_str_appendf(sql,
                                "%sCASE typeof(t.\"%w\") WHEN 'null' THEN ''"
                                " WHEN 'integer' THEN replace(%Q, '_', ' ') || ' ' || t.\"%w\""
                                " ELSE t.\"%w\" END",
                                count++ ? " || ' ' || " : "", column, column, column, column);
    sqlite3_str_appendall(sql, count ? "" : "''");
    return sqlite3_str_finish(sql);
}

static int subjects_shown(const struct parts *parts, const struct chart *chart)
{
    int most = chart->kind == CHART_BARS ? BARS_SHOWN : FORMS_SHOWN;

    if (chart->kind == CHART_LINES && chart->columns.count + chart->limits.count == 1)
        most = SERIES_STYLES;
    else if (chart->kind == CHART_LINES)
        most = parts->crowded ? 1 : PLOTS_SHOWN;
    return chart->show > 0 && chart->show < most ? chart->show : most;
}

/* A subject needs a figure to show. For a timeline the summary may have one in another column. */
static char *usable_sql(const struct chart *chart)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);
    double number = 0;

    if (chart->worst)
        sqlite3_str_appendf(sql, "t.\"%w\" IS NOT NULL OR ", chart->worst);
    for (int i = 0; !chart->worst && i < chart->columns.count; i++)
        if (!chart_number(chart->columns.at[i].word, &number) &&
            (i == 0 || chart->kind != CHART_FORM))
            sqlite3_str_appendf(sql, "t.\"%w\" IS NOT NULL OR ", chart->columns.at[i].word);
    sqlite3_str_appendall(sql, "0");
    return sqlite3_str_finish(sql);
}

static char *badness_sql(const struct chart *chart)
{
    if (!chart->worst)
        return sqlite3_mprintf("NULL");
    return sqlite3_mprintf(chart->low ? "-min(t.\"%w\")" : "max(t.\"%w\")", chart->worst);
}

static const char episodes_first_sql[] =
    "(SELECT max(filled) FROM temp.html_episode e"
    " WHERE (e.queue, e.qmgr, e.system) = (u.subject, u.qmgr, u.system)) DESC,";

/* The evidence is beside the summaries by queue only. */
static char *precedence_sql(const struct parts *parts, const struct chart *chart,
                            const struct result *summary)
{
    if (!chart->episodes || summary->database->sqlite != parts->database->sqlite)
        return sqlite3_mprintf("");
    return sqlite3_mprintf(
        "(SELECT max(weight) FROM temp.html_evidence e"
        " WHERE (e.qmgr, e.report, e.subject) = (u.qmgr, %Q, u.subject)) DESC, %s",
        chart->report->name, chart_has_episodes(parts, chart, summary) ? episodes_first_sql : "");
}

/* The private queues, which --by structure gathers as "(none)", are no structure to draw. */
bool parts_choose_subjects(const struct parts *parts, const struct chart *chart, int number,
                           const struct result *summary, int64_t *chosen)
{
    const struct database *database = summary->database;
    char *subject = subject_sql(summary);
    char *usable = usable_sql(chart);
    char *badness = badness_sql(chart);
    char *precedence = precedence_sql(parts, chart, summary);
    bool done =
        (subject && usable && badness && precedence) || notify_no_memory(database->notifier);

    done = done && sql_run(database, subject_table_sql) &&
           sql_runf(database,
                    "INSERT INTO temp.html_subject SELECT * FROM ("
                    " SELECT %d, system, qmgr, subject,"
                    "  row_number() OVER (PARTITION BY system, qmgr "
                    "   ORDER BY %s badness DESC, first)"
                    "  AS place, count(*) OVER (PARTITION BY system, qmgr)"
                    " FROM (SELECT %s || '' AS system, %s || '' AS qmgr, %s || '' AS subject,"
                    "  %s AS badness, min(t._rowid_) AS first"
                    "  FROM temp.\"%w\" t WHERE %s GROUP BY 1, 2, 3) u"
                    " WHERE subject IS NOT %Q) WHERE place <= %d",
                    number, precedence, system_sql(summary), qmgr_sql(summary), subject, badness,
                    summary->table, usable, chart->by == BY_STRUCTURE ? "(none)" : NULL,
                    subjects_shown(parts, chart));
    *chosen = sqlite3_changes(database->sqlite);
    sqlite3_free(subject);
    sqlite3_free(usable);
    sqlite3_free(badness);
    sqlite3_free(precedence);
    return done;
}

static sqlite3_stmt *select_chosen(const struct result *summary, int number)
{
    return sql_preparef(summary->database, "SELECT * FROM temp.html_subject WHERE chart = %d",
                        number);
}

bool chosen_queues_add(const struct result *summary, int number, struct queue_set *queues)
{
    sqlite3_stmt *rows = select_chosen(summary, number);
    bool sound = rows != NULL;

    while (sound && sqlite3_step(rows) == SQLITE_ROW)
        sound = queue_set_add(queues, sql_text(rows, column_named(rows, "qmgr")),
                              sql_text(rows, column_named(rows, "subject"))) ||
                notify_no_memory(summary->database->notifier);
    return sql_finalize(summary->database, rows) && sound;
}

bool chosen_subjects_lend(const struct result *summary, int number, const struct result *other)
{
    if (summary->database == other->database)
        return true;
    sqlite3_stmt *rows = select_chosen(summary, number);
    bool lent = rows && sql_run(other->database, subject_table_sql) &&
                table_fill(other->database, "html_subject", summary->database, rows);
    sqlite3_finalize(rows);
    return lent;
}

sqlite3_stmt *chosen_rows(const struct result *result, int number, const char *columns,
                          const char *order)
{
    bool sound =
        (columns || notify_no_memory(result->database->notifier)) && stretches_find(result);

    return sound ? sql_preparef(result->database,
                                "SELECT s.system, s.qmgr, trim(s.subject), s.place, s.subjects%s"
                                " FROM temp.html_subject s CROSS JOIN temp.html_stretch r"
                                " ON (r.result, r.system, r.qmgr, r.subject)"
                                "  = (%Q, s.system, s.qmgr, s.subject)"
                                " CROSS JOIN temp.\"%w\" t"
                                " ON t._rowid_ BETWEEN r.first_row AND r.last_row"
                                " WHERE s.chart = %d ORDER BY 1, 2, 4, %s",
                                columns, result->table, result->table, number, order)
                 : NULL;
}
