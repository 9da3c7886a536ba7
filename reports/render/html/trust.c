/* How far the data can be trusted, and what is not in the report. */
#include "reports/render/html/html.h"
#include "reports/render/html/source.h"
#include "reports/render/html/table.h"

enum {
    SECTIONS_SHOWN = 6,
    SECTIONS_KEPT = 500,
    FEW_ABSENCES = 4, /* more are folded away, unless a report failed */
};

bool parts_add_trust(const struct parts *parts)
{
    const struct result *coverage = parts_summary(parts, COVERAGE_REPORT);
    int64_t rows = 0;

    if (!coverage || coverage->rows == 0)
        return true;
    sqlite3_str *out = sqlite3_str_new(NULL);
    sqlite3_str_appendall(out, "<p>Figures by queue come from the puts that were seen. The rest "
                               "went to queues and tasks that wrote no record.</p>");
    bool sound =
        sql_run_file(coverage->database, "reports/render/covered_period.sql") &&
        sql_run_file(coverage->database, PAGE_SQL("trust")) &&
        html_table_add(coverage, sql_prepare(coverage->database, "SELECT * FROM temp.html_trust"),
                       SECTIONS_SHOWN, SECTIONS_KEPT, &rows, out) &&
        source_add(parts, coverage, NULL, SECTIONS_KEPT, rows, out);
    return parts_add(parts, SLOT_TRUST, NULL, coverage->report, out) && sound;
}

static bool add_absent(const struct parts *parts, const struct report *report, const char *title,
                       const char *cause, bool failed)
{
    return sql_runf(parts->database, "INSERT INTO temp.html_absence VALUES (%ld, %Q, %Q, %Q)",
                    report->rank, title, cause, failed ? "flag" : "");
}

bool parts_add_absence(const struct parts *parts, const struct result *result)
{
    const struct report *report = result->report;
    const struct absence *absence = &result->absence;

    if (!result->built)
        return add_absent(parts, report, report->title,
                          "it could not be made; the job's messages say why", true);
    if (parts->reports->count > 1 && report->table == TABLE_NONE)
        return true;
    if (absence->shared_cause && parts->reports->count > 1)
        return add_absent(parts, report, report->title, absence->shared_cause, false);
    return add_absent(parts, report, report->title,
                      absence->cause == ABSENT_ROWS && !*report->none
                          ? "nothing to show for this period"
                          : absence->text,
                      false);
}

/* Reports that are missing for one cause share a line. */
bool parts_write_absences(const struct parts *parts, sqlite3_str *out)
{
    const struct database *database = parts->database;
    int64_t count = 0;
    int64_t failures = 0;

    if (!sql_integerf(database, &count, "SELECT count(DISTINCT cause) FROM temp.html_absence") ||
        !sql_integerf(database, &failures, "SELECT sum(style <> '') FROM temp.html_absence"))
        return false;
    if (count == 0)
        return true;
    sqlite3_str_appendf(out, "<details%s><summary>Not in this report</summary><ul id=\"absent\">",
                        count <= FEW_ABSENCES || failures > 0 ? " open" : "");
    bool added = html_fill_rows(
        out, "<li class=\"{style}\"><b>{titles}</b>: {cause}</li>", database,
        sql_prepare(database, "SELECT group_concat(title, '; ') AS titles, cause, style"
                              " FROM (SELECT * FROM temp.html_absence ORDER BY rank, title)"
                              " GROUP BY style, cause ORDER BY style DESC, min(rank)"));
    sqlite3_str_appendall(out, "</ul></details>\n");
    return added;
}

/* A forecast that is missing must not pass for good news. The commonest note gives the cause. */
bool parts_add_undrawn(const struct parts *parts, const struct chart *chart,
                       const struct result *summary)
{
    if (!result_has_column(summary, "note"))
        return true;
    sqlite3_stmt *cause =
        sql_preparef(summary->database,
                     "SELECT substr(note, 1, instr(note || ';', ';') - 1) FROM temp.\"%w\""
                     " GROUP BY 1 ORDER BY count(*) DESC, min(_rowid_) LIMIT 1",
                     summary->table);
    bool sound =
        cause && (sqlite3_step(cause) != SQLITE_ROW || !*sql_text(cause, 0) ||
                  add_absent(parts, chart->report, chart->title, sql_text(cause, 0), false));
    return sql_finalize(summary->database, cause) && sound;
}
