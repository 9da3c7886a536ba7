/* The first screen: what happened, what to do first, and whether data is missing. */
#include "reports/render/html/html.h"
#include "reports/render/html/parts.h"

static bool has_rows(const struct result *result)
{
    return result && result->rows > 0;
}

static bool gather_lines(const struct parts *parts)
{
    static const char *const sources[][2] = {
        {INCIDENTS_REPORT, PAGE_SQL("summary_incidents")},
        {PLAN_REPORT, PAGE_SQL("summary_plan")},
        {FINDINGS_REPORT, PAGE_SQL("summary_findings")},
        {COVERAGE_REPORT, PAGE_SQL("summary_data")},
        {"fill-time", PAGE_SQL("summary_limits")},
    };

    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        const struct result *summary = parts_summary(parts, sources[i][0]);
        if (has_rows(summary) && summary->parameters.by == BY_QUEUE &&
            !(parts_fetch(parts, summary) && sql_run_file(parts->database, sources[i][1])))
            return false;
    }
    return sql_run(parts->database, "INSERT INTO temp.html_summary SELECT 'data', NULL, 'absent',"
                                    " 'Some reports could not be made', NULL FROM temp.html_absence"
                                    " WHERE style <> '' LIMIT 1");
}

/* Gives `otherwise` where the block has no lines. Both of the others are markup. */
static bool add_lines(const struct database *database, const char *block, const char *before,
                      const char *otherwise, sqlite3_str *out)
{
    sqlite3_str *lines = sqlite3_str_new(NULL);
    bool sound = html_fill_rows(
        lines,
        "<li class=\"{severity}\"><a href=\"#{target}\">{text}.</a> <small>{detail}</small></li>",
        database,
        sql_preparef(database, "SELECT * FROM temp.html_summary WHERE block = %Q ORDER BY _rowid_",
                     block));

    sqlite3_str_appendall(out, sqlite3_str_length(lines) > 0 ? before : otherwise);
    html_wrap(out, "<ol>", lines, "</ol>");
    return sound;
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
        html_verdict(out, "ok", "", "No threshold was crossed in the data that there is");
}

/* With no data, a count of 0 would pass for good news. */
static bool add_counts(const struct parts *parts, sqlite3_str *out)
{
    sqlite3_str *counts = sqlite3_str_new(NULL);
    bool sound =
        *parts->doubt->no_data ||
        html_fill_rows(
            counts,
            "<a class=\"badge {severity}\" href=\"#show-{severity}\">{count} {severity}</a> ",
            parts->database, page_query(parts->database, PAGE_SQL("finding_counts"), 0, 0));

    html_wrap(out, "<p class=\"tiles\">Findings: ", counts, "</p>");
    return sound;
}

static bool add_what_happened(const struct parts *parts, const struct result *findings,
                              sqlite3_str *out)
{
    const struct result *incidents = parts_summary(parts, INCIDENTS_REPORT);
    int64_t told = 0;

    sqlite3_str_appendall(out, "<div><h2>What happened</h2>");
    add_verdict(parts->doubt, findings, out);
    if (incidents && has_rows(findings) && !*parts->doubt->no_data) {
        if (!sql_integerf(parts->database, &told,
                          "SELECT 1 FROM temp.html_incident WHERE severity <> 'info'"))
            return false;
        if (!told)
            sqlite3_str_appendall(
                out, has_rows(incidents) ? "<p>No new incident was found.</p>"
                     : incidents->absence.cause == ABSENT_ROWS
                         ? "<p>No incident was found.</p>"
                         : "<p>Incidents cannot be found without figures by queue.</p>");
    }
    bool sound = add_lines(parts->database, "happened", "", "", out) && add_counts(parts, out);
    sqlite3_str_appendall(out, "</div>");
    return sound;
}

static bool add_what_to_do(const struct parts *parts, sqlite3_str *out)
{
    const bool is_blind = *parts->doubt->no_data || *parts->doubt->little_data;

    sqlite3_str_appendall(out, "<div class=\"steps\"><h2>What to do first</h2>");
    bool sound = add_lines(parts->database, "first", "",
                           is_blind ? "<p>Load more data.</p>"
                                    : "<p>Nothing in this data calls for action now.</p>",
                           out);
    sqlite3_str_appendall(out, "</div>");
    return sound;
}

static bool add_what_is_missing(const struct parts *parts, const struct result *coverage,
                                sqlite3_str *out)
{
    sqlite3_str_appendall(out, "<div><h2>Is data missing?</h2>");
    bool sound =
        add_lines(parts->database, "data", "<p><b>Yes.</b></p>",
                  *parts->doubt->no_data || coverage->rows == 0
                      ? "<p><b>Yes.</b> The period has no records.</p>"
                      : "<p><b>No.</b> <a href=\"#trust\">The records cover at least 99% of the "
                        "period.</a></p>",
                  out);
    sqlite3_str_appendall(out, "</div>");
    return sound;
}

bool parts_add_summary(const struct parts *parts)
{
    const struct result *findings = parts_summary(parts, FINDINGS_REPORT);
    const struct result *coverage = parts_summary(parts, COVERAGE_REPORT);
    sqlite3_str *out = sqlite3_str_new(NULL);

    if (!findings && !parts->are_named)
        sqlite3_str_appendall(
            out, "<div><h2>What happened</h2><p class=\"verdict warning\">This was not "
                 "judged: the findings are left out for a shift or a caller, or could not be "
                 "made.</p></div>");
    bool sound =
        gather_lines(parts) &&
        (!findings || (add_what_happened(parts, findings, out) && add_what_to_do(parts, out))) &&
        (!coverage || add_what_is_missing(parts, coverage, out));

    return parts_add(parts, SLOT_SUMMARY, NULL, NULL, out) && sound;
}
