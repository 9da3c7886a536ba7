/* A report's description for a terminal. */
#include "reports/render/wrap.h"
#include "reports/report.h"

#include <string.h>

enum {
    HELP_WIDTH = 80,
    MEANING_INDENT = 28,
    FACT_INDENT = 12,
};

/* Consumes `text`, which is from sqlite3_mprintf. */
static void add_item(sqlite3_str *help, const char *label, int indent, char *text)
{
    if ((int)strlen(label) + 4 > indent)
        sqlite3_str_appendf(help, "  %s\n%*s", label, indent, "");
    else
        sqlite3_str_appendf(help, "  %-*s", indent - 2, label);
    wrap_paragraph(help, text ? text : "", indent, HELP_WIDTH);
    sqlite3_free(text);
}

static void add_fact(sqlite3_str *help, const char *label, const char *text)
{
    if (*text)
        add_item(help, label, FACT_INDENT, sqlite3_mprintf("%s", text));
}

char *report_help(const struct report *report)
{
    sqlite3_str *help = sqlite3_str_new(NULL);

    sqlite3_str_appendf(help, "%s: %s\n\n", report->name, report->title);
    if (*report->about) {
        wrap_paragraph(help, report->about, 0, HELP_WIDTH);
        sqlite3_str_appendall(help, "\n");
    }
    add_fact(help, "Needs", report->needs);
    add_fact(help, "Turn on", report->enable);
    add_fact(help, "--every", report->takes_every ? "gives a timeline" : "does not apply");
    add_fact(help, "--by", report->takes_by ? "queue, app, structure or total" : "");
    sqlite3_str_appendall(help, "\nColumns");
    sqlite3_str_appendall(
        help, report->from_site ? ":\n"
                                : ", besides system, qmgr, start, end, utc_offset and seconds:\n");
    for (size_t i = 0; i < report->columns.count; i++) {
        const struct report_column *column = vector_at(&report->columns, i);
        add_item(help, column->name, MEANING_INDENT,
                 *column->unit ? sqlite3_mprintf("[%s] %s", column->unit, column->meaning)
                               : sqlite3_mprintf("%s", column->meaning));
    }
    return sqlite3_str_finish(help);
}
