/*
 * The findings. All stand in one table, with most of them folded away. A link to "show-NAME" shows
 * only the rows of the class NAME. The style sheet does that, so it needs no script.
 */
#include "reports/render/html/html.h"
#include "reports/render/html/source.h"

enum {
    FEW_FINDINGS = 12,
    SHOWN_OF_A_KIND = 3, /* where there are more than a few */
    ACCEPTED_SHOWN = 100,
};

static void add_section_id(sqlite3_stmt *row, sqlite3_str *out)
{
    html_anchor(out, sql_text(row, column_named(row, "system")),
                sql_text(row, column_named(row, "qmgr")));
}

static bool add_finding(void *out, sqlite3_stmt *row)
{
    html_fill(out, "<tr class=\"finding {severity} kind-{id}{folding} ", row);
    add_section_id(row, out);
    html_fill(out,
              "-{severity}\"><td><b class=\"badge {severity}\">{severity}</b>"
              "<td class=p><a href=\"#e{number}\">{subject}</a><br><small>{qmgr} {system}</small>"
              "<td class=\"p advice\"><details{opening}><summary>{finding}</summary>{advice}"
              " <small>{remark} {id}</small></details>",
              row);
    if (*sql_text(row, column_named(row, "others")))
        html_fill(out, "<a class=\"others\" href=\"#show-kind-{id}\">{others}</a>", row);
    html_fill(out,
              "<td>{amount}{amount_unit}<br><small>{against}{bound}{sign}</small>"
              "<td>{minute}<br><small>{history}</small>",
              row);
    return true;
}

static void add_filter_class(sqlite3_stmt *row, sqlite3_str *out)
{
    if (sqlite3_column_type(row, column_named(row, "qmgr")) != SQLITE_NULL)
        add_section_id(row, out);
    html_fill(out, "{name}", row);
}

static bool add_filter(void *out, sqlite3_stmt *row)
{
    sqlite3_str_appendall(out, "<style>#show-");
    add_filter_class(row, out);
    sqlite3_str_appendall(out, ":target~.table .");
    add_filter_class(row, out);
    sqlite3_str_appendall(out, "{display:var(--row)}</style><p class=\"filter\" id=\"show-");
    add_filter_class(row, out);
    html_fill(
        out,
        "\">{words}: <b>{findings}</b>{lack}. <a href=\"#findings\">Back to the short list</a></p>",
        row);
    return true;
}

static bool add_table(const struct parts *parts, const struct result *findings, int64_t count,
                      sqlite3_str *out)
{
    const struct database *database = findings->database;
    const int64_t shown = count > FEW_FINDINGS ? SHOWN_OF_A_KIND : FEW_FINDINGS;
    const struct result *incidents = parts_summary(parts, INCIDENTS_REPORT);
    const bool incidents_are_told = incidents && incidents->rows > 0;

    sqlite3_str_appendall(out, "<p class=\"hint\">Each subject leads to its evidence.");
    if (count > FEW_FINDINGS)
        sqlite3_str_appendf(out, " This list has up to %d of each kind.", SHOWN_OF_A_KIND);
    if (incidents_are_told)
        sqlite3_str_appendall(out, " The incidents above count as findings too.");
    if (count > FEW_FINDINGS || incidents_are_told)
        sqlite3_str_appendf(out, " <a href=\"#show-finding\">Show all %,lld</a>", (long long)count);
    sqlite3_str_appendall(out, "</p>");
    bool sound = rows_once(database, page_query(database, PAGE_SQL("finding_filters"), 0, 0),
                           add_filter, out);
    sqlite3_str_appendf(
        out,
        "<div class=\"table\"><div class=\"wide\"><table class=\"rows told\" data-total=\"%lld\">"
        "<thead><tr><th>severity<th>subject<th>what, and what to do<th>value<th>when"
        "</thead><tbody>",
        (long long)count);
    sound =
        sound &&
        rows_once(database, page_query(database, PAGE_SQL("findings"), shown, incidents_are_told),
                  add_finding, out);
    sqlite3_str_appendall(out, "</tbody></table></div></div>");
    return sound;
}

static bool add_accepted(const struct result *findings, int64_t count, sqlite3_str *out)
{
    sqlite3_str_appendf(out, "<details id=\"accepted\"><summary>%,lld accepted</summary><ul>",
                        (long long)count);
    bool added =
        html_fill_rows(out, "<li><b>{finding}</b> ({severity}): {qmgr} {subject}; {status}</li>",
                       findings->database,
                       sql_preparef(findings->database,
                                    "SELECT * FROM temp.\"%w\" WHERE accepted_until IS NOT NULL"
                                    " ORDER BY _rowid_ LIMIT %d",
                                    findings->table, ACCEPTED_SHOWN));
    if (count > ACCEPTED_SHOWN)
        sqlite3_str_appendf(out, "<li>And %,lld more.</li>", (long long)count - ACCEPTED_SHOWN);
    sqlite3_str_appendall(out, "</ul></details>");
    return added;
}

static bool count_findings(const struct result *findings, int64_t *count)
{
    return sql_runf(findings->database,
                    "INSERT INTO temp.html_finding_count SELECT coalesce(system, ''), "
                    "coalesce(qmgr, ''),"
                    " sum(severity = 'critical'), sum(severity = 'warning'), sum(severity = 'info')"
                    " FROM temp.\"%w\" WHERE accepted_until IS NULL GROUP BY 1, 2",
                    findings->table) &&
           sql_integerf(findings->database, count,
                        "SELECT sum(critical + warning + info) FROM temp.html_finding_count");
}

bool parts_add_findings(const struct parts *parts)
{
    const struct result *findings = parts_summary(parts, FINDINGS_REPORT);
    int64_t count = 0;

    if (!findings || findings->rows == 0)
        return true;
    sqlite3_str *out = sqlite3_str_new(NULL);
    sqlite3_str_appendall(out, "<section id=\"findings\"><h2>What needs attention</h2>");
    bool sound = count_findings(findings, &count) &&
                 (count == 0 || add_table(parts, findings, count, out)) &&
                 (count == findings->rows || add_accepted(findings, findings->rows - count, out)) &&
                 source_add(parts, findings, NULL, FINDINGS_KEPT, count, out);
    sqlite3_str_appendall(out, "</section>\n");
    return parts_add(parts, SLOT_FINDINGS, NULL, findings->report, out) && sound;
}
