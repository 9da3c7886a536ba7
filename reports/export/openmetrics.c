#include "reports/export/openmetrics.h"

#include "common/embedded.h"
#include "reports/render/number.h"
#include "reports/render/output.h"

#include <string.h>

/* label(name, value) in SQL: `,name="value"`, or nothing where there is no value. */
static void label_function(sqlite3_context *context, int count, sqlite3_value **values)
{
    const char *text = (const char *)sqlite3_value_text(values[1]);

    (void)count;
    if (!text || !*text) {
        sqlite3_result_text(context, "", 0, SQLITE_STATIC);
        return;
    }

    sqlite3_str *label = sqlite3_str_new(NULL);
    sqlite3_str_appendf(label, ",%s=\"", sqlite3_value_text(values[0]));
    for (; *text; text++) {
        if (strchr("\\\"\n", *text))
            sqlite3_str_appendchar(label, 1, '\\');
        sqlite3_str_appendchar(label, 1, (char)(*text == '\n' ? 'n' : *text));
    }
    sqlite3_str_appendchar(label, 1, '"');
    if (sqlite3_str_errcode(label) != SQLITE_OK)
        sqlite3_result_error_nomem(context);
    else
        sqlite3_result_text(context, sqlite3_str_value(label), -1, SQLITE_TRANSIENT);
    sqlite3_free(sqlite3_str_finish(label));
}

/* The time is in seconds; in milliseconds it would be accepted, and land 1,000 times too late. */
static void add_sample(sqlite3_str *out, const char *metric, sqlite3_stmt *row)
{
    char value[NUMBER_TEXT_SIZE];
    long long time_ms = sqlite3_column_int64(row, 1);

    number_text(sqlite3_column_double(row, 2), EVERY_DIGIT, value);
    sqlite3_str_appendf(out, "ibmmq_%s{%s} %s %lld.%03lld\n", metric, sql_text(row, 0) + 1, value,
                        time_ms / 1000, time_ms % 1000);
}

/* Prometheus drops a sample that repeats a time or goes back in it, and does not say so. */
static bool write_family(const struct database *database, const struct report_column *metric,
                         const char *table, struct output *output, int64_t *samples)
{
    sqlite3_stmt *rows = sql_preparef(database,
                                      "SELECT labels, time_ms, max(\"%w\") FROM temp.\"%w\""
                                      " WHERE \"%w\" IS NOT NULL GROUP BY 1, 2 ORDER BY 1, 2",
                                      metric->name, table, metric->name);
    int64_t samples_before = *samples;
    bool sound = rows != NULL;
    int status = SQLITE_DONE;

    for (; sound && (status = sqlite3_step(rows)) == SQLITE_ROW; ++*samples) {
        if (*samples == samples_before)
            sqlite3_str_appendf(output->text, "# TYPE ibmmq_%s gauge\n# HELP ibmmq_%s %s\n",
                                metric->name, metric->name, metric->meaning);
        add_sample(output->text, metric->name, rows);
        sound = output_drain(output);
    }
    sound = sound && (status == SQLITE_DONE || sql_failed(database));
    sqlite3_finalize(rows);
    return sound;
}

/*
 * Each file is a report of labels, time_ms, and a column for each metric that it describes. All are
 * run as timelines, so each must say that it takes `every`.
 */
static bool write_history(struct engine *engine, const struct report *history,
                          struct output *output, int64_t *samples)
{
    const struct report_request *request = &engine->job.request;
    struct result result = {.report = history,
                            .parameters = parameters_of(request, request->every_seconds, BY_QUEUE)};
    const struct vector results = {&result, 1, 1, sizeof result};
    bool sound = engine_run(engine, &results, ALL_RESULTS, NULL) && result.built;

    for (size_t i = 0; sound && i < history->columns.count; i++)
        sound = write_family(result.database, vector_at(&history->columns, i), result.table, output,
                             samples);
    return sound;
}

/* The engine knows a report by its address, so all are read before any is run. */
static bool read_histories(struct catalogue *histories, const struct notifier *notifier)
{
    const struct embedded_file *file = NULL;

    while ((file = embedded_next("reports/export/history/", file))) {
        struct report *history = vector_push(&histories->reports);
        if (!history)
            return notify_no_memory(notifier);
        if (!report_parse(history, file->path, file->text, notifier))
            return false;
    }
    return true;
}

bool openmetrics_add_functions(const struct database *database)
{
    return sqlite3_create_function(database->sqlite, "label", 2, SQLITE_UTF8, NULL, label_function,
                                   NULL, NULL) == SQLITE_OK ||
           sql_failed(database);
}

bool openmetrics_write(struct engine *engine, struct sink sink, int64_t *samples)
{
    const struct database *database = engine->job.database;
    struct catalogue histories = {VECTOR_OF(struct report)};
    struct output output = output_open(sink, database->notifier);
    bool sound = read_histories(&histories, database->notifier);

    for (size_t i = 0; sound && i < catalogue_count(&histories); i++)
        sound = write_history(engine, catalogue_at(&histories, i), &output, samples);
    catalogue_close(&histories);
    sqlite3_str_appendall(output.text, "# EOF\n");
    return output_close(&output, sound);
}
