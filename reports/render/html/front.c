/* The front of the page: the findings, and how far the data can be trusted. */
#include "reports/render/html/html.h"
#include "reports/render/html/parts.h"
#include "reports/render/value_text.h"

enum {
    INCIDENTS_SHOWN = 10,
    FEW_FINDINGS = 25,
    SHOWN_OF_A_KIND = 3, /* where there are more than a few */
    ACCEPTED_SHOWN = 100,
    UNUSUAL_SHOWN = 10,
    SECTIONS_SHOWN = 60,
    FEW_ABSENCES = 8, /* more are folded away, unless a report failed */
};

static void add_section_link(sqlite3_stmt *row, sqlite3_str *out)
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
    add_section_link(row, out);
    html_fill(out,
              "<br>{subject}<td class=\"prose\"><b>{finding}</b> <small>{id}</small><br>{advice}"
              " <small>{remark}</small> <b>{others}</b>"
              "<td>{amount}{amount_unit}<br><small>{against}{bound}{sign}</small>"
              "<td>{minute}<br><small>{span}</small><br><small>{status}</small>",
              row);
}

static bool count_findings(const struct result *findings)
{
    return sql_runf(
        findings->database,
        "INSERT INTO temp.html_finding_count SELECT coalesce(system, ''), coalesce(qmgr, ''),"
        " sum(severity = 'critical'), sum(severity = 'warning'), sum(severity = 'info')"
        " FROM temp.\"%w\" WHERE accepted_until IS NULL GROUP BY 1, 2",
        findings->table);
}

static bool add_rows(const struct database *database, sqlite3_stmt *rows,
                     void (*add_row)(sqlite3_stmt *, sqlite3_str *), sqlite3_str *out)
{
    while (rows && sqlite3_step(rows) == SQLITE_ROW)
        add_row(rows, out);
    return rows && sql_finalize(database, rows);
}

static void add_incident(sqlite3_stmt *row, sqlite3_str *out)
{
    html_fill(out, "<tr class=\"{severity}\"><td><b class=\"badge {severity}\">{severity}</b><td>",
              row);
    html_fill(out,
              "{qmgr} <small>{system}</small><br>{subject}<td class=\"prose\"><b>{cause}</b>"
              " <small>{kind}</small><br>{advice} <small>{explains} {remark}</small><td>{minute}",
              row);
}

bool parts_add_incidents(const struct parts *parts, const struct result *incidents)
{
    sqlite3_str *out = sqlite3_str_new(NULL);

    sqlite3_str_appendall(out,
                          "<section id=\"incidents\"><h2>What happened</h2>"
                          "<div class=\"wide\"><table class=\"findings\"><thead><tr>"
                          "<th>severity<th>where<th>why, and what to do<th>from</thead><tbody>");
    bool sound =
        add_rows(incidents->database,
                 page_query(incidents->database, PAGE_SQL("incidents"), INCIDENTS_SHOWN, 0),
                 add_incident, out);
    sqlite3_str_appendall(out, "</tbody></table></div>");
    parts_add_foot(parts, incidents, INCIDENTS_SHOWN, incidents->rows, out);
    sqlite3_str_appendall(out, "</section>\n");
    return parts_add(parts, SLOT_INCIDENTS, NULL, incidents->report, out) && sound;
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
                               "<th>severity<th>where<th>what, and what to do<th>value<th>when"
                               "</thead><tbody>");
    int64_t shown = findings->rows > FEW_FINDINGS ? SHOWN_OF_A_KIND : FEW_FINDINGS;
    bool added =
        add_rows(findings->database, page_query(findings->database, PAGE_SQL("findings"), shown, 0),
                 add_finding, out);
    sqlite3_str_appendall(out, "</tbody></table></div>");
    return added;
}

static void add_accepted_item(sqlite3_stmt *row, sqlite3_str *out)
{
    html_fill(out, "<li><b>{finding}</b> ({severity}): {qmgr} {subject}; {status}</li>", row);
}

static bool add_accepted(const struct result *findings, sqlite3_str *out)
{
    int64_t count = 0;

    if (!sql_integerf(findings->database, &count, "SELECT count(accepted_until) FROM temp.\"%w\"",
                      findings->table))
        return false;
    if (count == 0)
        return true;
    sqlite3_str_appendf(out, "<details id=\"accepted\"><summary>%lld accepted</summary><ul>",
                        (long long)count);
    bool added = add_rows(findings->database,
                          sql_preparef(findings->database,
                                       "SELECT * FROM temp.\"%w\" WHERE accepted_until IS NOT NULL"
                                       " ORDER BY _rowid_ LIMIT %d",
                                       findings->table, ACCEPTED_SHOWN),
                          add_accepted_item, out);
    sqlite3_str_appendall(out, "</ul></details>");
    return added;
}

static void add_verdict(const struct data_doubt *doubt, const struct result *findings,
                        sqlite3_str *out)
{
    if (findings->rows == 0 && findings->absence.cause != ABSENT_ROWS)
        html_verdict(out, "warning", "Nothing could be judged: ", findings->absence.text);
    else if (*doubt->little_data && !*doubt->no_data)
        html_verdict(out, "warning",
                     "There is too little data to say that all is well: ", doubt->little_data);
    else if (findings->rows == 0)
        html_verdict(
            out, "ok", "",
            "No threshold was crossed in the data that there is. What it lacks is listed below");
}

/* With no data, a count of 0 would pass for good news. */
static bool add_counts(const struct data_doubt *doubt, const struct database *database,
                       sqlite3_str *out)
{
    return *doubt->no_data ||
           add_rows(database,
                    sql_prepare(database,
                                "SELECT coalesce(sum(critical), 0) AS critical, "
                                "coalesce(sum(warning), 0) AS warning,"
                                " coalesce(sum(info), 0) AS info FROM temp.html_finding_count"),
                    add_tiles, out);
}

bool parts_add_findings(const struct parts *parts, const struct result *findings)
{
    sqlite3_str *out = sqlite3_str_new(NULL);
    bool sound = count_findings(findings);

    sqlite3_str_appendall(out, "<section id=\"findings\"><h2>What needs attention</h2>");
    add_verdict(parts->doubt, findings, out);
    if (findings->rows > 0) {
        sound = sound && add_counts(parts->doubt, findings->database, out) &&
                add_findings_table(findings, out) && add_accepted(findings, out);
        parts_add_foot(parts, findings, 0, 0, out);
    }
    sqlite3_str_appendall(out, "</section>\n");
    return parts_add(parts, SLOT_FINDINGS, NULL, findings->report, out) && sound;
}

static void add_unusual_item(sqlite3_stmt *row, sqlite3_str *out)
{
    html_fill(out,
              "<li><b>{verdict}</b>: {qmgr} {subject}, {measure}: from {before} to {after} {unit}"
              " <small>{note}</small></li>",
              row);
}

static void add_unusual_count(sqlite3_stmt *row, sqlite3_str *out)
{
    html_fill(out, "<p>{sentence}</p>", row);
}

bool parts_add_unusual(const struct parts *parts, const struct result *compare)
{
    const struct database *database = compare->database;
    sqlite3_str *out = sqlite3_str_new(NULL);

    sqlite3_str_appendf(out, "<section id=\"unusual\"><h2>%s</h2>",
                        parts->request->against.kind == AGAINST_NAMED ? "What changed"
                                                                      : "What was unusual");
    bool sound = add_rows(database, page_query(database, PAGE_SQL("unusual"), UNUSUAL_SHOWN, 0),
                          add_unusual_count, out);
    sqlite3_str_appendall(out, "<ul>");
    sound = sound && add_rows(database,
                              sql_preparef(database,
                                           "SELECT * FROM temp.\"%w\" WHERE verdict IS NOT NULL"
                                           " ORDER BY _rowid_ LIMIT %d",
                                           compare->table, UNUSUAL_SHOWN),
                              add_unusual_item, out);
    sqlite3_str_appendall(out, "</ul></section>\n");
    return parts_add(parts, SLOT_FINDINGS, NULL, compare->report, out) && sound;
}

static void add_trust_row(sqlite3_stmt *row, sqlite3_str *out)
{
    sqlite3_str_appendall(out, "<tr><td class=\"t\">");
    add_section_link(row, out);
    html_fill(out,
              "<td class=\"t\">{release} <small>{feeds}</small>"
              "<td class=\"t\">{first} to {last} <small>{utc_offset}</small>"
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
    int64_t sections = 0;

    sqlite3_str_appendall(
        out,
        "<p>A rate is a count over the time that its records cover. Queue figures come from "
        "the puts that were seen; the rest went to queues and tasks that wrote no record.</p>"
        "<div class=\"wide\"><table><thead><tr><th class=\"t\">queue manager"
        "<th class=\"t\">release, other input<th class=\"t\">period<th class=\"t\">statistics cover"
        "<th class=\"t\">queue data covers<th>puts seen %<th>gaps<th>restarts"
        "<th>missing records</thead><tbody>");
    bool sound =
        sql_integerf(coverage->database, &sections,
                     "SELECT count(*) FROM (SELECT DISTINCT system, qmgr FROM temp.\"%w\")",
                     coverage->table) &&
        add_rows(coverage->database,
                 page_query(coverage->database, PAGE_SQL("trust"), SECTIONS_SHOWN, 0),
                 add_trust_row, out);
    sqlite3_str_appendall(out, "</tbody></table></div>");
    parts_add_foot(parts, coverage, SECTIONS_SHOWN, sections, out);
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
    if (parts->reports > 1 && report->table == TABLE_NONE)
        return true;
    if (absence->shared_cause && parts->reports > 1)
        return add_absent(parts, report, report->title, absence->shared_cause, false);
    return add_absent(parts, report, report->title,
                      absence->cause == ABSENT_ROWS && !*report->none
                          ? "nothing to show for this period"
                          : absence->text,
                      false);
}

static void add_absence_item(sqlite3_stmt *row, sqlite3_str *out)
{
    html_fill(out, "<li class=\"{style}\"><b>{titles}</b>: {cause}</li>", row);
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
    sqlite3_str_appendf(out, "<details id=\"absent\"%s><summary>Not in this report</summary><ul>",
                        count <= FEW_ABSENCES || failures > 0 ? " open" : "");
    bool added = add_rows(database,
                          sql_prepare(database,
                                      "SELECT group_concat(title, '; ') AS titles, cause, style"
                                      " FROM (SELECT * FROM temp.html_absence ORDER BY rank, title)"
                                      " GROUP BY style, cause ORDER BY style DESC, min(rank)"),
                          add_absence_item, out);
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
