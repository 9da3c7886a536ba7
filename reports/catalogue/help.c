/* A report's description for a terminal. */
#include "common/wrap.h"
#include "reports/catalogue/report.h"
#include "reports/catalogue/words.h"

enum {
    HELP_WIDTH = 80,
    MEANING_INDENT = 28,
    FACT_INDENT = 12,
};

static void add_fact(sqlite3_str *help, const char *label, const char *text)
{
    if (*text)
        wrap_entry(help, label, text, FACT_INDENT, HELP_WIDTH);
}

static void add_column(sqlite3_str *help, const struct report_column *column)
{
    char *with_unit =
        *column->unit ? sqlite3_mprintf("[%s] %s", column->unit, column->meaning) : NULL;

    wrap_entry(help, column->name, with_unit ? with_unit : column->meaning, MEANING_INDENT,
               HELP_WIDTH);
    sqlite3_free(with_unit);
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
    add_fact(help, "--hours", words_have(report->filters, "shift") ? "and --days apply" : "");
    add_fact(help, "--job", words_have(report->filters, "job") ? "and --transaction apply" : "");
    add_fact(help, "--channel", words_have(report->filters, "channel") ? "applies" : "");
    sqlite3_str_appendall(help, "\nColumns");
    sqlite3_str_appendall(
        help, report->from_site ? ":\n"
                                : ", besides system, qmgr, start, end, utc_offset and seconds:\n");
    for (size_t i = 0; i < report->columns.count; i++)
        add_column(help, vector_at(&report->columns, i));
    return sqlite3_str_finish(help);
}
