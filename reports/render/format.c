#include "reports/render/format.h"

#include "reports/render/html/page.h"
#include "reports/render/notes.h"
#include "reports/render/terminal/terminal.h"
#include "reports/render/xlsx/workbook.h"

static bool write_rows(const struct result *result, const struct choice *choice,
                       struct row_style style, struct sink sink)
{
    int64_t count = 0;

    sqlite3_stmt *rows = choice_rows(choice, result, notes_without_common(result), false);
    style.run_seconds = result->in_runs ? result->parameters.every_seconds : 0;
    bool written = rows && render_rows(result->database, rows, style, sink, &count);
    sqlite3_finalize(rows);
    return written;
}

static bool write_csv(const struct result *result, const struct render_options *options,
                      struct sink sink)
{
    return write_rows(result, &options->choice,
                      (struct row_style){.format = ROWS_CSV, .dialect = options->dialect}, sink);
}

static bool write_json(const struct result *result, const struct render_options *options,
                       struct sink sink)
{
    return write_rows(result, &options->choice, (struct row_style){.format = ROWS_JSON}, sink);
}

static bool write_table(const struct result *result, const struct render_options *options,
                        struct sink sink)
{
    struct output output = output_open(sink, result->database->notifier);

    return output_close(&output, render_terminal(result, options, &output));
}

static const struct format formats[FORMATS] = {
    [FORMAT_CSV] = {"csv", .holds_one_report = true, .reads_runs = true, .write = write_csv},
    [FORMAT_TABLE] = {"txt", .write = write_table},
    [FORMAT_JSON] = {"json", .holds_one_report = true, .write = write_json},
    [FORMAT_HTML] = {"html", .document = &page_document},
    [FORMAT_XLSX] = {"xlsx", .is_binary = true, .document = &workbook_document},
};

const struct format *format_get(enum report_format format)
{
    return &formats[format];
}
