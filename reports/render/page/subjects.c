/* Choosing the few subjects of each queue manager that a chart shows. */
#include "reports/render/page/parts.h"

enum {
    BARS_SHOWN = 8,
    FORMS_SHOWN = 4,
    PLOTS_SHOWN = 3, /* where each subject has a chart of its own */
};

/* SQL for the subject of the row `t`, as text. A bare number gets its column's name in front. */
static char *subject_sql(const struct result *result)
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

static int subjects_shown(const struct chart *chart)
{
    if (chart->kind != CHART_LINES)
        return chart->kind == CHART_BARS ? BARS_SHOWN : FORMS_SHOWN;
    return chart->columns.count + chart->limits.count > 1 ? PLOTS_SHOWN : SERIES_STYLES;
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

bool parts_choose_subjects(const struct parts *parts, const struct chart *chart, int number,
                           const struct result *summary, int64_t *chosen)
{
    const struct database *database = parts->engine->database;
    char *subject = subject_sql(summary);
    char *usable = usable_sql(chart);
    char *badness = badness_sql(chart);
    bool done = (subject && usable && badness) || notify_no_memory(database->notifier);

    done = done &&
           sql_runf(database,
                    "INSERT INTO temp.html_subject SELECT * FROM ("
                    " SELECT %d, system, qmgr, subject,"
                    "  row_number() OVER (PARTITION BY system, qmgr ORDER BY badness DESC, first)"
                    "  AS place, count(*) OVER (PARTITION BY system, qmgr)"
                    " FROM (SELECT %s || '' AS system, %s || '' AS qmgr, %s || '' AS subject,"
                    "  %s AS badness, min(t._rowid_) AS first"
                    "  FROM temp.\"%w\" t WHERE %s GROUP BY 1, 2, 3)) WHERE place <= %d",
                    number, system_sql(summary), qmgr_sql(summary), subject, badness,
                    summary->table, usable, subjects_shown(chart));
    *chosen = sqlite3_changes(database->sqlite);
    sqlite3_free(subject);
    sqlite3_free(usable);
    sqlite3_free(badness);
    return done;
}

sqlite3_stmt *chosen_rows(const struct result *result, int number, const char *columns,
                          const char *order)
{
    char *subject = subject_sql(result);
    sqlite3_stmt *rows = NULL;

    if (subject && columns)
        rows = sql_preparef(result->database,
                            "SELECT s.system, s.qmgr, trim(s.subject), s.place, s.subjects%s"
                            " FROM temp.\"%w\" t CROSS JOIN temp.html_subject s"
                            " ON s.chart = %d AND s.system = %s AND s.qmgr = %s AND s.subject = %s"
                            " ORDER BY 1, 2, 4, %s",
                            columns, result->table, number, system_sql(result), qmgr_sql(result),
                            subject, order);
    else
        notify_no_memory(result->database->notifier);
    sqlite3_free(subject);
    return rows;
}
