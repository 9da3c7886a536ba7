/* Writes docs/reports.md to standard output, from the headers of the built-in reports. */
#include "reports/catalogue/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char introduction[] =
    "# Reports\n\n"
    "<!-- Made by `make docs` from the headers in reports/sql/reports/. Edit those. -->\n\n"
    "`mqcap report NAME` writes one report, and `mqcap report NAME --help` gives its part of this\n"
    "page. An empty cell is unknown; a zero was measured. Rates divide the total count by the\n"
    "total time. Summaries come worst first.\n\n";

static void print_message(void *context, const char *id, const char *text)
{
    *(bool *)context = false;
    fprintf(stderr, "%s %s\n", id, text);
}

static void print_text(const char *text)
{
    for (; *text; text++)
        printf(strchr("|*<", *text) ? "\\%c" : "%c", *text);
}

static void print_column(const struct report_column *column)
{
    printf("| `%s` | ", column->name);
    print_text(column->unit);
    printf(" | ");
    print_text(column->meaning);
    printf(" |\n");
}

static void print_contents(const struct catalogue *catalogue)
{
    static const char *const common[] = {"system",     "qmgr",    "start", "end",
                                         "utc_offset", "seconds", "note"};
    const struct report none = {0};

    printf("| Report | Title | `--every` | `--by` |\n|---|---|---|---|\n");
    for (size_t i = 0; i < catalogue_count(catalogue); i++) {
        const struct report *report = catalogue_at(catalogue, i);
        printf("| [%s](#%s) | %s | %s | %s |\n", report->name, report->name, report->title,
               report->takes_every ? "yes" : "", report->takes_by ? "yes" : "");
    }
    printf("\n## Columns that the reports share\n\n| Column | Unit | Meaning |\n|---|---|---|\n");
    for (size_t i = 0; i < COUNT_OF(common); i++)
        print_column(report_column(&none, common[i]));
    printf("\nWith `--by app` the column `queue` is called `application`, and with `--by structure`"
           "\nit is called `structure`.\n");
}

static void print_report(const struct report *report)
{
    printf("\n## %s\n\n**%s.** ", report->name, report->title);
    print_text(report->about);
    printf("\n\n- Fed by any of: %s\n", report->needs);
    if (*report->enable) {
        printf("- To get them: ");
        print_text(report->enable);
        printf("\n");
    }
    printf("\n| Column | Unit | Meaning |\n|---|---|---|\n");
    for (size_t i = 0; i < report->columns.count; i++)
        print_column(vector_at(&report->columns, i));
}

int main(void)
{
    bool quiet = true;
    const struct notifier notifier = {print_message, &quiet};
    struct catalogue catalogue;

    if (catalogue_open(&catalogue, NULL, &notifier)) {
        fputs(introduction, stdout);
        print_contents(&catalogue);
        for (size_t i = 0; i < catalogue_count(&catalogue); i++)
            print_report(catalogue_at(&catalogue, i));
    }
    catalogue_close(&catalogue);
    return quiet && fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
