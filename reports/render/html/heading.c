#include "reports/render/html/heading.h"

#include "common/calendar.h"
#include "common/embedded.h"
#include "reports/render/assumptions.h"
#include "reports/render/html/html.h"

#define TITLE "MQ capacity report"

/* It is empty where the program was built without the chart library. */
#define CHART_LIBRARY "chart-library.js"

/* `period` has no row where there is no data. */
static void add_title(const struct report_request *request, sqlite3_stmt *period, sqlite3_str *out)
{
    char text[TIME_TEXT_SIZE];

    sqlite3_str_appendall(out, TITLE);
    if (sqlite3_data_count(period) > 0)
        html_fill(out, ", {days}", period);
    else if (request->from.kind != BOUND_NONE)
        sqlite3_str_appendf(out, ", %.10s", time_text(request->from.time_us, text));
}

/* The page bears no time of its own, so the same call on the same data gives the same bytes. */
bool heading_add(const struct parts *parts, sqlite3_str *out)
{
    sqlite3_stmt *period = page_query(parts->database, PAGE_SQL("period"), 0, 0);

    if (!period)
        return false;
    const bool has_period = sqlite3_step(period) == SQLITE_ROW;
    sqlite3_str_appendall(
        out, "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
             "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';"
             " style-src 'unsafe-inline'; script-src 'unsafe-inline'\"><title>mqcap: ");
    add_title(parts->request, period, out);
    sqlite3_str_appendf(out, "</title>\n<style>\n%s</style></head>\n<body><header><h1>",
                        embedded_find("reports/render/html/page.css")->text);
    add_title(parts->request, period, out);
    sqlite3_str_appendall(out, "</h1>");
    if (*parts->doubt->no_data)
        html_verdict(out, "critical",
                     "<b>No data.</b> Nothing could be judged: ", parts->doubt->no_data);
    sqlite3_str_appendall(out, "<p>Made by mqcap " MQCAP_VERSION " from IBM MQ's records");
    if (has_period)
        html_fill(out, " of {first} to {last}", period);
    sqlite3_str_appendall(out, ".<b>");
    assumptions_add_scope(parts->request, (struct markup){html_text, "", ""}, out);
    sqlite3_str_appendall(out, "</b></p></header>\n");
    return sql_finalize(parts->database, period);
}

void heading_add_ending(sqlite3_str *out)
{
    sqlite3_str_appendf(
        out,
        "<footer>An empty cell, or a gap in a chart, is unknown; a zero was measured. A legend "
        "gives each line's worst value, and where points fall together the worst is drawn. <span "
        "class=\"on-screen\">Hover over a column's heading "
        "for "
        "its meaning. Run a command in the folder where this report's job ran.</span>"
        "<span class=\"in-print\">What is marked \"not printed\" is in the HTML file. Open it "
        "there "
        "to print it.</span></footer>\n<script>%s</script>\n",
        embedded_find(CHART_LIBRARY)->text);
    for (const struct embedded_file *script = NULL;
         (script = embedded_next("reports/render/html/script/", script));)
        sqlite3_str_appendf(out, "<script type=\"module\">\n%s</script>\n", script->text);
    sqlite3_str_appendall(out, "</body></html>\n");
}
