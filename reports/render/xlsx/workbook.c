/* Which results the workbook is made from, and the order of its sheets. */
#include "reports/render/xlsx/workbook.h"

#include "common/calendar.h"
#include "reports/render/xlsx/sheets.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROWS_BESIDE_FILES = 1000 /* the most in a later sheet, where its report has a file too */
};

static const char *const first_reports[] = {"plan", "incidents", FINDINGS_REPORT};

static const struct report *report_at(const struct document_job *job, size_t index)
{
    return *(const struct report **)vector_at(job->reports, index);
}

static struct parameters parameters_with(const struct document_job *job,
                                         const struct report *report, int64_t every_seconds)
{
    return parameters_for(report, parameters_of(job->request, every_seconds, job->request->by));
}

static bool takes_timelines(const struct document_job *job)
{
    return job->are_named && !job->extension;
}

static bool has_timeline(const struct document_job *job, const struct report *report)
{
    return takes_timelines(job) && job->request->every_seconds > 0 && report->takes_every;
}

static void *workbook_open(const struct document_job *job, struct vector *results)
{
    const struct notifier *notifier = job->database->notifier;
    struct document_job *kept = malloc(sizeof *kept);
    bool sound = kept != NULL;

    if (job->request->every_seconds > 0 && !job->are_named && !job->extension)
        notify(notifier, "MQC0640I",
               "the workbook has no timelines, as no report is named; try 'mqcap report NAME "
               "--every STEP --format xlsx'");
    for (size_t i = 0; sound && i < job->reports->count; i++) {
        const struct report *report = report_at(job, i);
        sound = !has_timeline(job, report) ||
                result_ask(results, report, NULL,
                           parameters_with(job, report, job->request->every_seconds));
    }
    if (!sound) {
        free(kept);
        notify_no_memory(notifier);
        return NULL;
    }
    *kept = *job;
    return kept;
}

static bool ask_nothing_more(void *document, struct vector *results)
{
    (void)document;
    (void)results;
    return true;
}

static const char *absence_of(const struct document_job *job, const struct table *table,
                              const struct result *result)
{
    if (!result->built)
        return "it could not be made; the job's messages say why";
    if (table->rows == 0)
        return *result->absence.text ? result->absence.text : "nothing to show for this period";
    if (result->report->table == TABLE_NONE && !takes_timelines(job))
        return "it is a series in time; name it to get its sheet";
    if (table->shown_rows <= TABLE_ROW_LIMIT)
        return NULL;
    notify(job->database->notifier, "MQC0641E",
           "%s has %lld rows and a sheet holds %d, so it is left out of the workbook; give a "
           "longer --every or a shorter period, or use CSV",
           table->name, (long long)table->rows, TABLE_ROW_LIMIT);
    return "it has more rows than a sheet holds";
}

static size_t place_of(const struct report *report)
{
    size_t place = 0;

    while (place < COUNT_OF(first_reports) && strcmp(report->name, first_reports[place]) != 0)
        place++;
    return place;
}

static bool add_table(struct sheets *sheets, const struct result *result)
{
    const struct document_job *job = sheets->job;
    struct table table = {.result = *result, .rows = result->rows};

    sqlite3_snprintf(sizeof table.name, table.name, "%s%s", result->report->name,
                     result->parameters.every_seconds > 0 ? TIMELINE_SUFFIX : "");
    if (result->built && result->in_runs &&
        !sql_integerf(result->database, &table.rows, "SELECT sum(" RUN_COLUMN ") FROM temp.\"%w\"",
                      result->table))
        return false;
    const bool is_whole = !job->extension || place_of(result->report) < COUNT_OF(first_reports);
    table.shown_rows = is_whole ? table.rows : least(table.rows, ROWS_BESIDE_FILES);
    table.absence = absence_of(job, &table, result);
    if (!table.absence || (table.rows == 0 && job->are_named)) {
        table.sheet = book_add_sheet(&sheets->book, table.name);
        if (!table.sheet || (!table.absence && !result_expand(&table.result)))
            return false;
    }
    return vector_append(&sheets->tables, &table) || notify_no_memory(job->database->notifier);
}

static bool add_tables(struct sheets *sheets, const struct vector *results)
{
    const struct document_job *job = sheets->job;

    for (size_t place = 0; place <= COUNT_OF(first_reports); place++)
        for (size_t i = 0; i < job->reports->count; i++) {
            const struct report *report = report_at(job, i);
            const struct parameters summary = parameters_with(job, report, 0);
            const struct parameters timeline =
                parameters_with(job, report, job->request->every_seconds);
            if (place_of(report) == place &&
                !(add_table(sheets, result_find(results, report, NULL, summary)) &&
                  (!has_timeline(job, report) ||
                   add_table(sheets, result_find(results, report, NULL, timeline)))))
                return false;
        }
    return true;
}

const struct table *sheets_table(const struct sheets *sheets, const char *report)
{
    for (size_t i = 0; i < sheets->tables.count; i++) {
        const struct table *table = vector_at(&sheets->tables, i);
        if (strcmp(table->name, report) == 0 && !table->result.report->from_site)
            return table;
    }
    return NULL;
}

static bool write_sheets(struct sheets *sheets, const struct vector *results)
{
    struct book *book = &sheets->book;
    lxw_worksheet *summary = book_add_sheet(book, "Summary");
    lxw_worksheet *contents =
        summary && add_tables(sheets, results) ? book_add_sheet(book, "Contents") : NULL;
    lxw_worksheet *figures = contents ? book_add_sheet(book, "Chart figures") : NULL;

    if (!figures)
        return false;
    for (size_t i = 0; i < sheets->tables.count; i++) {
        const struct table *table = vector_at(&sheets->tables, i);
        if (table->sheet && !table_write(sheets, table))
            return false;
    }
    contents_write(sheets, contents);
    return summary_write(sheets, summary, figures);
}

static bool workbook_write(void *document, const struct vector *results, struct sink sink)
{
    struct sheets sheets = {.job = document, .tables = VECTOR_OF(struct table)};
    bool complete = book_open(&sheets.book, sheets.job->database) && write_sheets(&sheets, results);

    vector_free(&sheets.tables);
    return book_close(&sheets.book, complete, sink);
}

const struct document_kind workbook_document = {
    WORKBOOK_FILE,           workbook_open, .ask_again = ask_nothing_more,
    .write = workbook_write, .close = free, .is_of_summaries = true};
