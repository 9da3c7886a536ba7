#include "reports/render/html/document.h"

#include "reports/render/assumptions.h"
#include "reports/render/html/evidence.h"
#include "reports/render/html/heading.h"
#include "reports/render/html/html.h"

enum {
    PARTS_SIZE_LIMIT = 4450000, /* bytes; with headings and scripts, the page stays under 5 MB */
    NAMES_LIMIT = 500,
    OPEN_IN_A_CROWD = 3, /* sections; the rest are folded */
    LEADING_CHARTS = 3,  /* at least */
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
        " ORDER BY weight DESC, rank, _rowid_",
        section ? sql_text(section, SECTION_SYSTEM) : NULL,
        section ? sql_text(section, SECTION_QMGR) : NULL, slot);
    int count = 0;

    while (parts && sqlite3_step(parts) == SQLITE_ROW)
        sqlite3_str_appendf(out, "%s%s", count++ == 0 ? before : "", sql_text(parts, 0));
    sqlite3_str_appendall(out, count > 0 ? after : "");
    return parts && sql_finalize(database, parts);
}

static void add_section_id(sqlite3_stmt *section, sqlite3_str *out)
{
    html_anchor(out, sql_text(section, SECTION_SYSTEM), sql_text(section, SECTION_QMGR));
}

static bool add_navigation(const struct database *database, sqlite3_stmt *sections,
                           sqlite3_str *out)
{
    static const struct {
        enum slot slot;
        const char *link;
    } front[] = {
        {SLOT_INCIDENTS, "<a href=\"#incidents\">Incidents</a>"},
        {SLOT_PLAN, "<a href=\"#plan\">What to set</a>"},
        {SLOT_FINDINGS, "<a href=\"#findings\">Findings</a>"},
        {SLOT_QUEUES, "<a href=\"#queues\">Find a queue</a>"},
    };

    sqlite3_str_appendall(out, "<nav>");
    for (size_t i = 0; i < COUNT_OF(front); i++) {
        int64_t found = 0;
        if (!sql_integerf(
                database, &found,
                "SELECT 1 FROM temp.html_part WHERE system IS NULL AND qmgr IS NULL AND slot = %d",
                front[i].slot))
            return false;
        sqlite3_str_appendall(out, found ? front[i].link : "");
    }
    while (sqlite3_step(sections) == SQLITE_ROW) {
        html_fill(out, "<a class=\"{severity}\" href=\"#", sections);
        add_section_id(sections, out);
        html_fill(out, "\" title=\"{place}\">{name}</a>", sections);
    }
    sqlite3_str_appendall(out, "</nav>\n");
    return sqlite3_reset(sections) == SQLITE_OK || sql_failed(database);
}

static bool add_front(const struct parts *parts, sqlite3_stmt *sections, sqlite3_str *out)
{
    const struct database *database = parts->database;

    sqlite3_str_appendall(out, "<main>");
    bool sound =
        add_slot(database, SLOT_SUMMARY, NULL, "<section id=\"summary\">", "</section>\n", out) &&
        add_navigation(database, sections, out);
    sqlite3_str_appendall(out, "<p class=\"hint\">");
    assumptions_add(parts->request, out);
    sqlite3_str_appendall(out, "</p>");
    for (enum slot slot = SLOT_INCIDENTS; sound && slot < SLOT_TRUST; slot++)
        sound = add_slot(database, slot, NULL, "", "", out);
    return sound &&
           add_slot(database, SLOT_TRUST, NULL,
                    "<section id=\"trust\"><h2>How far the data can be trusted</h2>",
                    "</section>\n", out) &&
           parts_write_absences(parts, out);
}

static bool add_contents(const struct parts *parts, sqlite3_stmt *section, sqlite3_str *out)
{
    static const char *const chart_groups[] = {"More charts of the queue manager",
                                               "Charts of queues", "Charts that look ahead"};
    const struct database *database = parts->database;
    char before[2 * LABEL_SIZE];

    if (!sqlite3_column_int(section, SECTION_FITS)) {
        sqlite3_str_appendall(out,
                              "<p>Left out to keep the page small enough to mail. The "
                              "reports' files have it, and the option <code>--qmgr NAME</code> "
                              "gives it a page of its own.</p>");
        return true;
    }
    bool sound =
        add_slot(database, SLOT_LEADING_CHART, section, "<div class=\"charts\">", "</div>", out) &&
        add_slot(database, SLOT_TABLE, section, "", "", out);
    sqlite3_str_appendall(out, "<div class=\"folded\">");
    for (int i = 0; sound && i < (int)COUNT_OF(chart_groups); i++) {
        sqlite3_snprintf(sizeof before, before,
                         "<details%s><summary>%s</summary><div class=\"charts\">",
                         parts->folds ? "" : " open", chart_groups[i]);
        sound = add_slot(database, (enum slot)(SLOT_CHART + i), section, before, "</div></details>",
                         out);
    }
    sound = sound && add_slot(database, SLOT_FOLDED_TABLE, section,
                              "<details><summary>Tables</summary><div class=\"folded\">",
                              "</div></details>", out);
    sqlite3_str_appendall(out, "</div>");
    return sound;
}

static void add_badge(sqlite3_stmt *section, int column, sqlite3_str *out)
{
    const char *severity = sqlite3_column_name(section, column);

    if (!sqlite3_column_int(section, column))
        return;
    sqlite3_str_appendf(out, " <a class=\"badge %s\" href=\"#show-", severity);
    add_section_id(section, out);
    sqlite3_str_appendf(out, "-%s\">%,d %s</a>", severity, sqlite3_column_int(section, column),
                        severity);
}

static bool add_section(const struct parts *parts, sqlite3_stmt *section, bool folded,
                        sqlite3_str *out)
{
    sqlite3_str_appendf(out, "<section class=\"qmgr%s\" id=\"", folded ? " brief" : "");
    add_section_id(section, out);
    html_fill(out, "\"><h2>{name} <small>{place}</small>", section);
    add_badge(section, SECTION_CRITICAL, out);
    add_badge(section, SECTION_WARNING, out);
    bool sound = evidence_add_rest(parts->database, sql_text(section, SECTION_SYSTEM),
                                   sql_text(section, SECTION_QMGR),
                                   !sqlite3_column_int(section, SECTION_FITS), out);
    sqlite3_str_appendall(out,
                          folded ? "</h2><details><summary>Charts and tables</summary>" : "</h2>");
    sound = sound && add_contents(parts, section, out);
    sqlite3_str_appendall(out, folded ? "</details></section>\n" : "</section>\n");
    return sound;
}

bool document_write(const struct parts *parts, struct output *output)
{
    const struct database *database = parts->database;

    if (parts->folds &&
        !page_run(database, PAGE_SQL("leading_charts"), SLOT_LEADING_CHART, LEADING_CHARTS))
        return false;
    sqlite3_stmt *sections =
        page_query(database, PAGE_SQL("sections"), PARTS_SIZE_LIMIT, NAMES_LIMIT);
    bool sound =
        sections && heading_add(parts, output->text) && add_front(parts, sections, output->text);
    for (int place = 0; sound && sqlite3_step(sections) == SQLITE_ROW; place++)
        sound = add_section(parts, sections, parts->crowded && place >= OPEN_IN_A_CROWD,
                            output->text) &&
                output_drain(output);
    sqlite3_str_appendall(output->text, "</main>");
    heading_add_ending(output->text);
    return sql_finalize(database, sections) && sound;
}
