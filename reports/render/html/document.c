#include "reports/render/html/document.h"

#include "common/embedded.h"
#include "reports/render/assumptions.h"
#include "reports/render/html/html.h"

enum {
    SECTIONS_SIZE_LIMIT = 4400000, /* bytes; with the front, the page stays under 5 MB */
    NAMES_LIMIT = 500,
    OPEN_IN_A_CROWD = 3, /* sections; the rest are folded */
};

enum {
    SECTION_SYSTEM,
    SECTION_QMGR,
    SECTION_BYTES,
    SECTION_CRITICAL,
    SECTION_WARNING,
    SECTION_FITS,
};

/* Adds the parts in a slot, if there are any, between two pieces of markup. */
static bool add_slot(const struct database *database, enum slot slot, sqlite3_stmt *section,
                     const char *before, const char *after, sqlite3_str *out)
{
    sqlite3_stmt *parts = sql_preparef(
        database,
        "SELECT html FROM temp.html_part WHERE system IS %Q AND qmgr IS %Q AND slot = %d"
        " ORDER BY rank, _rowid_",
        section ? sql_text(section, SECTION_SYSTEM) : NULL,
        section ? sql_text(section, SECTION_QMGR) : NULL, slot);
    int count = 0;

    while (parts && sqlite3_step(parts) == SQLITE_ROW)
        sqlite3_str_appendf(out, "%s%s", count++ == 0 ? before : "", sql_text(parts, 0));
    sqlite3_str_appendall(out, count > 0 ? after : "");
    return parts && sql_finalize(database, parts);
}

/* The page bears no time of its own, so the same data always gives the same bytes. */
static bool add_head(const struct parts *parts, sqlite3_str *out)
{
    sqlite3_str_appendall(out,
                          "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
                          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
                          "<meta http-equiv=\"Content-Security-Policy\""
                          " content=\"default-src 'none'; style-src 'unsafe-inline'\">"
                          "<title>MQ capacity report</title>\n<style>\n");
    sqlite3_str_appendall(out, embedded_find("reports/render/html/page.css")->text);
    sqlite3_str_appendall(out, "</style></head>\n<body><header><h1>MQ capacity report</h1>");
    if (*parts->doubt->no_data)
        html_verdict(out, "critical",
                     "<b>No data.</b> Nothing could be judged: ", parts->doubt->no_data);
    sqlite3_stmt *period =
        sql_prepare(parts->database, "SELECT min(first) AS first, max(last) AS last"
                                     " FROM temp.html_period WHERE first IS NOT NULL"
                                     " GROUP BY observed ORDER BY observed DESC");
    if (period && sqlite3_step(period) == SQLITE_ROW)
        html_fill(out, "<p class=\"period\">{first} to {last}</p>", period);
    sqlite3_str_appendall(out, "<p>");
    assumptions_add(parts->request, (struct markup){html_text, "<b>", "</b>"}, out);
    sqlite3_str_appendall(out, "</p>");
    return period && sql_finalize(parts->database, period);
}

static void add_navigation(sqlite3_stmt *sections, sqlite3_str *out)
{
    sqlite3_str_appendall(out, "<nav>");
    while (sqlite3_step(sections) == SQLITE_ROW) {
        html_fill(out, "<a class=\"{severity}\" href=\"#", sections);
        html_anchor(out, sql_text(sections, SECTION_SYSTEM), sql_text(sections, SECTION_QMGR));
        html_fill(out, "\">{name} <small>{place}</small></a>", sections);
    }
    sqlite3_str_appendall(out, "</nav></header>\n<main>");
}

static bool add_front(const struct parts *parts, sqlite3_str *out)
{
    const struct database *database = parts->database;

    return add_slot(database, SLOT_INCIDENTS, NULL, "", "", out) &&
           add_slot(database, SLOT_FINDINGS, NULL, "", "", out) &&
           add_slot(database, SLOT_TRUST, NULL,
                    "<section id=\"trust\"><h2>How far the data can be trusted</h2>",
                    "</section>\n", out) &&
           parts_write_absences(parts, out) &&
           add_slot(database, SLOT_DEPENDENCIES, NULL, "", "", out);
}

static bool add_contents(const struct database *database, sqlite3_stmt *section, sqlite3_str *out)
{
    static const struct {
        enum slot slot;
        const char *before;
        const char *after;
    } order[] = {
        {SLOT_CHART, "<div class=\"charts\">", "</div>"},
        {SLOT_QUEUE_CHART, "<h3>Queues</h3><div class=\"charts\">", "</div>"},
        {SLOT_AHEAD_CHART, "<h3>Looking ahead</h3><div class=\"charts\">", "</div>"},
        {SLOT_TABLE, "", ""},
        {SLOT_FORM, "", ""},
        {SLOT_FOLDED_TABLE, "<div class=\"folded\">", "</div>"},
    };

    if (!sqlite3_column_int(section, SECTION_FITS)) {
        sqlite3_str_appendall(out, "<p>Left out to keep the page small enough to mail. The "
                                   "reports' files have it, and <code>--qmgr</code> gives it a "
                                   "page of its own.</p>");
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (!add_slot(database, order[i].slot, section, order[i].before, order[i].after, out))
            return false;
    return true;
}

static bool add_section(const struct database *database, sqlite3_stmt *section, bool folded,
                        sqlite3_str *out)
{
    sqlite3_str_appendf(out, "<section class=\"qmgr%s\" id=\"", folded ? " brief" : "");
    html_anchor(out, sql_text(section, SECTION_SYSTEM), sql_text(section, SECTION_QMGR));
    html_fill(out, "\"><h2>{name} <small>{place}</small>", section);
    if (sqlite3_column_int(section, SECTION_CRITICAL))
        html_fill(out, " <a class=\"badge critical\" href=\"#findings\">{critical} critical</a>",
                  section);
    if (sqlite3_column_int(section, SECTION_WARNING))
        html_fill(out, " <a class=\"badge warning\" href=\"#findings\">{warning} warning</a>",
                  section);
    sqlite3_str_appendall(out,
                          folded ? "</h2><details><summary>Charts and tables</summary>" : "</h2>");
    bool sound = add_contents(database, section, out);
    sqlite3_str_appendall(out, folded ? "</details></section>\n" : "</section>\n");
    return sound;
}

bool document_write(const struct parts *parts, struct output *output)
{
    const struct database *database = parts->database;
    sqlite3_stmt *sections =
        page_query(database, PAGE_SQL("sections"), SECTIONS_SIZE_LIMIT, NAMES_LIMIT);

    if (!sections || !add_head(parts, output->text)) {
        sqlite3_finalize(sections);
        return false;
    }
    add_navigation(sections, output->text);
    bool sound = (sqlite3_reset(sections) == SQLITE_OK || sql_failed(database)) &&
                 add_front(parts, output->text);
    for (int place = 0; sound && sqlite3_step(sections) == SQLITE_ROW; place++)
        sound = add_section(database, sections, parts->crowded && place >= OPEN_IN_A_CROWD,
                            output->text) &&
                output_drain(output);
    sqlite3_str_appendall(output->text,
                          "</main><footer>Made by mqcap " MQCAP_VERSION ". An empty cell, or a gap "
                          "in a chart, is unknown; a zero was measured. A legend gives each line's "
                          "worst value. Hover over a chart for its values, and over a column's "
                          "heading for its meaning.</footer></body></html>\n");
    return sql_finalize(database, sections) && sound;
}
