/* mqcap report: lists the reports, explains them, or writes them. */
#include "cli/help.h"
#include "cli/loading.h"
#include "cli/reporting.h"
#include "common/platform/files.h"
#include "common/suggestion.h"

#include <string.h>

enum {
    NAME_INDENT = 20
};

static const char *question_at(const struct catalogue *catalogue, size_t index)
{
    const char *question = catalogue_at(catalogue, index)->question;

    return *question ? question : "Other reports";
}

static bool is_first_of_question(const struct catalogue *catalogue, size_t index)
{
    size_t first = 0;

    while (strcmp(question_at(catalogue, first), question_at(catalogue, index)) != 0)
        first++;
    return first == index;
}

static void list_question(const struct catalogue *catalogue, const char *question)
{
    printf("%s\n", question);
    for (size_t i = 0; i < catalogue_count(catalogue); i++)
        if (strcmp(question_at(catalogue, i), question) == 0)
            help_entry(catalogue_at(catalogue, i)->name, NAME_INDENT,
                       catalogue_at(catalogue, i)->title);
    putchar('\n');
}

static void list_reports(const struct call *call, const struct catalogue *catalogue)
{
    if (!call_only_lists(call, "name a report"))
        return;
    for (size_t i = 0; i < catalogue_count(catalogue); i++)
        if (is_first_of_question(catalogue, i))
            list_question(catalogue, question_at(catalogue, i));
    puts("'mqcap report NAME' writes one, and 'mqcap report NAME --help' explains it.");
}

static bool refuse_name(const struct call *call, const struct catalogue *catalogue,
                        const char *name)
{
    struct suggestion suggestion = {.typed = name};

    for (size_t i = 0; i < catalogue_count(catalogue); i++)
        suggestion_offer(&suggestion, catalogue_at(catalogue, i)->name);
    notify(call->notifier, "MQC0110S", "there is no report %s%s; %s", name,
           suggestion_question(&suggestion, ""),
           !suggestion.best[0] && file_exists(name)
               ? "a database is named with --db, and a dump is given to 'mqcap run'"
               : "'mqcap report' lists them");
    return false;
}

/* Fills `reports` with a const struct report * for each operand, and none twice. */
static bool find_reports(const struct call *call, const struct catalogue *catalogue,
                         struct vector *reports)
{
    for (size_t i = 0; i < call->operands.count; i++) {
        const struct report *report = catalogue_find(catalogue, word_at(&call->operands, i));
        size_t earlier = 0;
        if (!report)
            return refuse_name(call, catalogue, word_at(&call->operands, i));
        while (earlier < i &&
               catalogue_find(catalogue, word_at(&call->operands, earlier)) != report)
            earlier++;
        if (earlier < i)
            continue;

        if (!vector_append(reports, &report))
            return notify_no_memory(call->notifier);
    }
    return true;
}

static void explain_reports(const struct call *call, const struct vector *reports)
{
    for (size_t i = 0; i < reports->count; i++) {
        char *help = report_help(*(const struct report **)vector_at(reports, i));
        if (help)
            printf("%s%s", i > 0 ? "\n" : "", help);
        else
            notify_no_memory(call->notifier);
        sqlite3_free(help);
    }
}

static void write_reports(const struct call *call, const struct catalogue *catalogue,
                          const struct vector *reports)
{
    const char *directory = call_value(call, OPTION_OUT);
    struct report_job job;

    if (!reporting_plan(call, directory, &job) || !loading_check(call, false))
        return;
    if (!directory && reports->count > 1 && format_get(job.format)->holds_one_report) {
        notify(call->notifier, "MQC0112S",
               "CSV or JSON on standard output holds one report, and %zu are named; give --out "
               "DIR, or --format table, html or xlsx",
               reports->count);
        return;
    }
    job.catalogue = catalogue;
    job.reports = reports->items;
    job.report_count = reports->count;
    if (!reporting_check_filters(call, &job))
        return;

    /* Without a table that it was told to use, a report would answer another question. */
    struct site_tables *tables = loading_read_tables(call, true);
    if (tables)
        reporting_write(call, directory, job, tables);
    site_tables_free(tables);
}

/* Only a document or a table can hold every report at once. */
static bool asks_for_all(const struct call *call)
{
    enum report_format format = (enum report_format)call_choice(call, OPTION_FORMAT);

    return call_has(call, OPTION_OUT) ||
           (call_has(call, OPTION_FORMAT) && !format_get(format)->holds_one_report);
}

void command_report(const struct call *call)
{
    struct vector reports = VECTOR_OF(const struct report *);
    struct catalogue catalogue;

    if (catalogue_open(&catalogue, call_value(call, OPTION_REPORTS), call->notifier) &&
        find_reports(call, &catalogue, &reports)) {
        if (call_has(call, OPTION_HELP))
            explain_reports(call, &reports);
        else if (reports.count > 0 || asks_for_all(call))
            write_reports(call, &catalogue, &reports);
        else
            list_reports(call, &catalogue);
    }
    vector_free(&reports);
    catalogue_close(&catalogue);
}
