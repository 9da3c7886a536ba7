/* Feeders stand on the left and their dependents on the right, with a line for each link. */
#include "reports/render/html/dependencies.h"

#include "reports/render/html/html.h"
#include "reports/render/html/source.h"

#include <math.h>
#include <string.h>

#define FLOWS_REPORT "flows"
#define LINK_TABLE "flow_link"

enum {
    LINKS_SHOWN = 24,
    NAME_LIMIT = 48, /* characters; a name's title has all of it */
    /* The rest are pixels. */
    WIDTH = 1140,
    NAME_WIDTH = 440,
    NAME_GAP = 8,
    ROW_HEIGHT = 24,
    THICKEST = 12,
};

enum {
    LINK_FEEDER,
    LINK_FEEDER_ROW,
    LINK_NAMES_FEEDER,
    LINK_DEPENDENT,
    LINK_DEPENDENT_ROW,
    LINK_NAMES_DEPENDENT,
    LINK_ROWS_USED,
    LINK_SHOWN,
    LINK_COUNT,
    LINK_WEIGHT,
};

static struct parameters link_parameters(const struct parts *parts)
{
    return parameters_of(parts->request, 0, BY_QUEUE);
}

bool dependencies_ask(const struct parts *parts, const struct report *report,
                      struct vector *results)
{
    return report->from_site || strcmp(report->name, FLOWS_REPORT) != 0 ||
           result_ask(results, report, LINK_TABLE, link_parameters(parts)) ||
           notify_no_memory(parts->database->notifier);
}

/* Row 0 has the headings. */
static int middle_of(int row)
{
    return row * ROW_HEIGHT + ROW_HEIGHT / 2;
}

static void add_name(const char *name, int row, bool on_left, sqlite3_str *out)
{
    char *start = sqlite3_mprintf("%!.*s", NAME_LIMIT, name);

    sqlite3_str_appendf(out, "<text%s x=\"%d\" y=\"%d\">", on_left ? " class=\"y\"" : "",
                        on_left ? NAME_WIDTH - NAME_GAP : WIDTH - NAME_WIDTH + NAME_GAP,
                        middle_of(row));
    html_text(out, start ? start : name);
    if (start && strcmp(start, name) != 0) {
        sqlite3_str_appendall(out, "&hellip;<title>");
        html_text(out, name);
        sqlite3_str_appendall(out, "</title>");
    }
    sqlite3_str_appendall(out, "</text>");
    sqlite3_free(start);
}

static void add_link(sqlite3_stmt *link, sqlite3_str *out)
{
    int from = sqlite3_column_int(link, LINK_FEEDER_ROW);
    int to = sqlite3_column_int(link, LINK_DEPENDENT_ROW);

    if (sqlite3_column_type(link, LINK_WEIGHT) == SQLITE_NULL)
        sqlite3_str_appendall(out, "<path class=\"within\"");
    else /* by the square root, so that a link with a hundredth of the messages still shows */
        sqlite3_str_appendf(out, "<path style=\"stroke-width:%.1f\"",
                            fmax(1, THICKEST * sqrt(sqlite3_column_double(link, LINK_WEIGHT))));
    sqlite3_str_appendf(out, " d=\"M%d,%dC%d,%d %d,%d %d,%d\">", NAME_WIDTH, middle_of(from),
                        WIDTH / 2, middle_of(from), WIDTH / 2, middle_of(to), WIDTH - NAME_WIDTH,
                        middle_of(to));
    html_fill(out, "<title>{feeder} to {dependent}: {messages} put to {through}</title></path>",
              link);
    if (sqlite3_column_int(link, LINK_NAMES_FEEDER))
        add_name(sql_text(link, LINK_FEEDER), from, true, out);
    if (sqlite3_column_int(link, LINK_NAMES_DEPENDENT))
        add_name(sql_text(link, LINK_DEPENDENT), to, false, out);
}

static bool add_picture(sqlite3_stmt *links, const struct parts *parts, const struct result *flows,
                        sqlite3_str *out)
{
    const int64_t shown = sqlite3_column_int64(links, LINK_SHOWN);
    const int64_t count = sqlite3_column_int64(links, LINK_COUNT);

    sqlite3_str_appendf(
        out,
        "<details id=\"dependencies\"%s><summary>Which applications depend on which</summary>"
        "<figure><figcaption><p>Messages go from left to right. A thicker line has more, and a "
        "dashed one stays within an application. Hover for the count and the queue.</p>"
        "</figcaption><div class=\"wide\"><svg viewBox=\"0 0 %d %d\">"
        "<text class=\"y a\" x=\"%d\" y=\"%d\">puts</text>"
        "<text class=\"a\" x=\"%d\" y=\"%d\">gets</text>",
        parts->folds ? "" : " open", WIDTH,
        (sqlite3_column_int(links, LINK_ROWS_USED) + 1) * ROW_HEIGHT, NAME_WIDTH - NAME_GAP,
        middle_of(0), WIDTH - NAME_WIDTH + NAME_GAP, middle_of(0));
    do
        add_link(links, out);
    while (sqlite3_step(links) == SQLITE_ROW);
    sqlite3_str_appendall(out, "</svg></div>");
    bool sound = source_add(parts, flows, NULL, shown, count, out);
    sqlite3_str_appendall(out, "</figure></details>\n");
    return sound;
}

bool parts_add_dependencies(const struct parts *parts, const struct vector *results)
{
    const struct result *result = result_find(results, NULL, LINK_TABLE, link_parameters(parts));

    if (!result || !result->built)
        return true;
    sqlite3_stmt *links = page_query(result->database, PAGE_SQL("dependencies"), LINKS_SHOWN, 0);
    if (!links)
        return false;
    sqlite3_str *out = sqlite3_str_new(NULL);
    bool sound = sqlite3_step(links) != SQLITE_ROW || add_picture(links, parts, result, out);
    sound = sql_finalize(result->database, links) && sound;
    return parts_add(parts, SLOT_DEPENDENCIES, NULL, result->report, out) && sound;
}
