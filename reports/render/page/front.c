/* The front of the page: the findings, and how far the data can be trusted. */
#include "reports/absence.h"
#include "reports/render/cell.h"
#include "reports/render/page/html.h"
#include "reports/render/page/parts.h"

enum {
    FINDINGS_SHOWN = 40,
    OWNERS_SHOWN = 60,
};

static void add_owner_link(sqlite3_stmt *row, sqlite3_str *out)
{
    sqlite3_str_appendall(out, "<a href=\"#");
    html_anchor(out, sql_text(row, column_named(row, "system")),
                sql_text(row, column_named(row, "qmgr")));
    html_fill(out, "\">{qmgr}</a> <small>{system}</small>", row);
}

static void add_finding(sqlite3_stmt *row, sqlite3_str *out)
{
    html_fill(out, "<tr class=\"{severity}\"><td><b class=\"badge {severity}\">{severity}</b><td>",
              row);
    add_owner_link(row, out);
    html_fill(out,
              "<br>{subject}<td class=\"prose\"><b>{finding}</b> <small>{id}</small><br>{advice}"
              "<td>{value} {value_unit}<br><small>{against} {threshold}</small>"
              "<td>{at}<br><small>{span}</small>",
              row);
}

static bool count_findings(const struct result *findings)
{
    return sql_runf(findings->database,
                    "INSERT INTO temp.html_tally SELECT coalesce(system, ''), coalesce(qmgr, ''),"
                    " sum(severity = 'critical'), sum(severity = 'warning'), sum(severity = 'info')"
                    " FROM temp.\"%w\" GROUP BY 1, 2",
                    findings->table);
}

static bool add_rows(const struct database *database, sqlite3_stmt *rows,
                     void (*add_row)(sqlite3_stmt *, sqlite3_str *), sqlite3_str *out)
{
    while (rows && sqlite3_step(rows) == SQLITE_ROW)
        add_row(rows, out);
    return rows && (sqlite3_finalize(rows) == SQLITE_OK || sql_failed(database));
}

static void add_tiles(sqlite3_stmt *row, sqlite3_str *out)
{
    html_fill(out,
              "<div class=\"tiles\"><p class=\"critical n{critical}\"><b>{critical}</b> critical"
              "<p class=\"warning n{warning}\"><b>{warning}</b> warning"
              "<p class=\"info n{info}\"><b>{info}</b> for information</div>",
              row);
}

static bool add_findings_table(const struct result *findings, sqlite3_str *out)
{
    sqlite3_str_appendall(out, "<div class=\"wide\"><table class=\"findings\"><thead><tr>"
                               "<th>severity<th>where<th>what, and what to do<th>value<th>worst at"
                               "</thead><tbody>");
    bool added = add_rows(
        findings->database,
        sql_preparef(findings->database,
                     "SELECT *, iif(unit = 's', 'seconds', unit) AS value_unit,"
                     " iif(threshold IS NULL, '', 'threshold') AS against,"
                     " 'over ' || duration_text(nullif(unixepoch(\"end\") - unixepoch(start), 0))"
                     " AS span FROM temp.\"%w\" ORDER BY _rowid_ LIMIT %d",
                     findings->table, FINDINGS_SHOWN),
        add_finding, out);
    sqlite3_str_appendall(out, "</tbody></table></div>");
    return added;
}

static bool add_no_findings(const struct parts *parts, const struct report *report,
                            sqlite3_str *out)
{
    struct absence absence;

    if (!absence_explain(parts->engine, report, &absence))
        return false;
    if (absence.cause == ABSENT_ROWS) {
        sqlite3_str_appendall(out, "<p class=\"verdict ok\">No threshold was crossed in the data "
                                   "that there is. What it lacks is listed below.</p>");
        return true;
    }
    sqlite3_str_appendall(out, "<p class=\"verdict warning\">Nothing could be judged: ");
    html_text(out, absence.text);
    sqlite3_str_appendall(out, ".</p>");
    return true;
}

bool parts_add_findings(const struct parts *parts, const struct result *findings)
{
    sqlite3_str *out = sqlite3_str_new(NULL);
    bool sound = count_findings(findings);

    sqlite3_str_appendall(out, "<section id=\"findings\"><h2>What needs attention</h2>");
    if (findings->rows == 0) {
        sound = sound && add_no_findings(parts, findings->report, out);
    } else {
        sound = sound &&
                add_rows(findings->database,
                         sql_prepare(findings->database,
                                     "SELECT sum(critical) AS critical, sum(warning) AS warning,"
                                     " sum(info) AS info FROM temp.html_tally"),
                         add_tiles, out) &&
                add_findings_table(findings, out);
        parts_add_foot(parts, findings, FINDINGS_SHOWN, findings->rows, out);
    }
    sqlite3_str_appendall(out, "</section>\n");
    return parts_add(parts, SLOT_FINDINGS, NULL, findings->report, out) && sound;
}

/* A queue manager's whole period is the yardstick, not each kind of record's own. */
static const char trust_sql[] =
    "SELECT *, round(min(100, 100 * statistics_s / period_s)) AS statistics_pct,"
    " round(min(100, 100 * accounting_s / period_s)) AS accounting_pct,"
    " coalesce(duration_text(statistics_s), 'none') AS statistics,"
    " coalesce(duration_text(accounting_s), 'none') AS accounting,"
    " iif(missing > 0, 'flag', '') AS missing_flag, iif(restarts > 0, 'flag', '') AS restart_flag"
    " FROM (SELECT system, qmgr, max(release) AS release, min(start) AS start,"
    "  max(\"end\") AS \"end\", max(utc_offset) AS utc_offset,"
    "  max(1, unixepoch(max(\"end\")) - unixepoch(min(start))) AS period_s,"
    "  max(covered_seconds) FILTER (WHERE records IN ('115.1', '115.2', '115.215'))"
    "   AS statistics_s,"
    "  max(covered_seconds) FILTER (WHERE records IN ('116.1', '115.216')) AS accounting_s,"
    "  round(max(puts_seen_pct), 1) AS puts_seen_pct,"
    "  max(gaps) FILTER (WHERE records IN ('115.1', '115.2', '115.215')) AS gaps,"
    "  max(restarts) AS restarts, max(missing_records) AS missing, min(_rowid_) AS place"
    "  FROM temp.\"%w\" GROUP BY system, qmgr) ORDER BY place LIMIT %d";

static void add_trust_row(sqlite3_stmt *row, sqlite3_str *out)
{
    sqlite3_str_appendall(out, "<tr><td class=\"t\">");
    add_owner_link(row, out);
    html_fill(
        out,
        "<td class=\"t\">{release}<td class=\"t\">{start} to {end} <small>{utc_offset}</small>"
        "<td class=\"t\"><span class=\"meter\"><i style=\"width:0{statistics_pct}%\"></i>"
        "</span> {statistics}"
        "<td class=\"t\"><span class=\"meter\"><i style=\"width:0{accounting_pct}%\"></i>"
        "</span> {accounting}"
        "<td>{puts_seen_pct}<td>{gaps}<td class=\"{restart_flag}\">{restarts}"
        "<td class=\"{missing_flag}\">{missing}",
        row);
}

bool parts_add_trust(const struct parts *parts, const struct result *coverage)
{
    sqlite3_str *out = sqlite3_str_new(NULL);
    int64_t owners = 0;

    sqlite3_str_appendall(
        out, "<p>A rate is a count over the time that its records cover. Queue figures come from "
             "the puts that were seen; the rest went to queues and tasks that wrote no record.</p>"
             "<div class=\"wide\"><table><thead><tr><th class=\"t\">queue manager"
             "<th class=\"t\">release<th class=\"t\">period<th class=\"t\">statistics cover"
             "<th class=\"t\">queue data covers<th>puts seen %<th>gaps<th>restarts"
             "<th>missing records</thead><tbody>");
    bool sound =
        sql_integerf(coverage->database, &owners,
                     "SELECT count(*) FROM (SELECT DISTINCT system, qmgr FROM temp.\"%w\")",
                     coverage->table) &&
        add_rows(coverage->database,
                 sql_preparef(coverage->database, trust_sql, coverage->table, OWNERS_SHOWN),
                 add_trust_row, out);
    sqlite3_str_appendall(out, "</tbody></table></div>");
    parts_add_foot(parts, coverage, OWNERS_SHOWN, owners, out);
    return parts_add(parts, SLOT_TRUST, NULL, coverage->report, out) && sound;
}

bool parts_add_absence(const struct parts *parts, const struct report *report, bool failed)
{
    struct absence absence = {.text = "it could not be made; the job's messages say why"};

    if (!failed && !absence_explain(parts->engine, report, &absence))
        return false;
    sqlite3_str *out = sqlite3_str_new(NULL);
    sqlite3_str_appendall(out, failed ? "<li class=\"flag\"><b>" : "<li><b>");
    html_text(out, report->title);
    sqlite3_str_appendall(out, "</b>: ");
    html_text(out, absence.text);
    sqlite3_str_appendall(out, "</li>");
    return parts_add(parts, SLOT_ABSENCE, NULL, report, out);
}
