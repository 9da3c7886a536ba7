#include "reports/export/export.h"

#include "common/platform/files.h"
#include "common/platform/folders.h"
#include "reports/engine/engine.h"
#include "reports/export/gzip.h"
#include "reports/export/openmetrics.h"
#include "reports/export/selection.h"
#include "reports/publish/whole_file.h"
#include "reports/render/output.h"

#include <errno.h>

struct exporting {
    const struct export_job *job;
    struct engine engine;
    struct export_totals *totals;
};

/* What one file, or the stream, is to hold. */
struct content {
    enum {
        CONTENT_ROWS,
        CONTENT_SAMPLES,
        CONTENT_DEFINITIONS,
        CONTENT_LOAD_COMMANDS,
    } kind;
    const struct relation *relation; /* whose rows */
};

static bool write_rows(const struct exporting *exporting, const struct relation *relation,
                       struct sink sink, int64_t *rows)
{
    const struct export_job *job = exporting->job;
    char *sql = selection_query(job->database, relation, &job->request);
    sqlite3_stmt *query = sql ? sql_prepare(job->database, sql) : NULL;
    bool written = query && render_rows(job->database, query, job->style, sink, rows);

    sqlite3_finalize(query);
    sqlite3_free(sql);
    return written;
}

static bool write_data(struct exporting *exporting, struct content content, struct sink sink)
{
    int64_t rows = 0;
    bool written = content.kind == CONTENT_ROWS
                       ? write_rows(exporting, content.relation, sink, &rows)
                       : openmetrics_write(&exporting->engine, sink, &rows);

    exporting->totals->rows += rows;
    return written;
}

static bool write_script(const struct export_job *job, struct content content, struct sink sink)
{
    struct output output = output_open(sink, job->database->notifier);
    bool sound = true;

    if (content.kind == CONTENT_LOAD_COMMANDS)
        return output_close(&output, definitions_add_loads(output.text, job->database, job->chosen,
                                                           &job->request, job->ddl));
    for (size_t i = 0; sound && i < job->chosen->count; i++)
        sound = definitions_add_table(output.text, job->database, vector_at(job->chosen, i),
                                      &job->request, job->ddl);
    return output_close(&output, sound);
}

static bool write_content(struct exporting *exporting, struct content content,
                          struct named_file *stream)
{
    struct gzip gzip;

    if (content.kind == CONTENT_DEFINITIONS || content.kind == CONTENT_LOAD_COMMANDS)
        return write_script(exporting->job, content, stream_sink(stream));
    if (!exporting->job->gzip)
        return write_data(exporting, content, stream_sink(stream));
    return gzip_open(&gzip, stream_sink(stream), stream->notifier) &&
           gzip_close(&gzip, write_data(exporting, content, gzip_sink(&gzip)));
}

typedef bool file_action(struct exporting *exporting, struct content content, const char *path);

static bool remove_file(struct exporting *exporting, struct content content, const char *path)
{
    (void)content;
    return whole_file_remove(path, exporting->job->database->notifier);
}

static bool write_file(struct exporting *exporting, struct content content, const char *path)
{
    struct whole_file file;

    if (!file_remove(path) && errno == EBUSY) {
        whole_file_tell_held(exporting->job->folder, path_file_name(path),
                             exporting->job->database->notifier);
        return true;
    }
    bool written = whole_file_open(&file, path, exporting->job->database->notifier) &&
                   whole_file_close(&file, write_content(exporting, content, &file.stream));

    exporting->totals->files += written;
    return written;
}

static bool for_file(struct exporting *exporting, file_action *act, struct content content,
                     const char *name, const char *extension)
{
    const struct export_job *job = exporting->job;
    bool packed = job->gzip && (content.kind == CONTENT_ROWS || content.kind == CONTENT_SAMPLES);
    char *path = sqlite3_mprintf("%s/%s.%s%s", job->folder, name, extension, packed ? ".gz" : "");
    bool done = path ? act(exporting, content, path) : notify_no_memory(job->database->notifier);

    sqlite3_free(path);
    return done;
}

static bool for_each_file(struct exporting *exporting, file_action *act)
{
    static const char *const extensions[] = {
        [ROWS_CSV] = "csv", [ROWS_JSON] = "json", [ROWS_JSON_LINES] = "jsonl"};
    const struct export_job *job = exporting->job;

    if (job->openmetrics)
        return for_file(exporting, act, (struct content){CONTENT_SAMPLES, NULL}, "history", "om");
    for (size_t i = 0; i < job->chosen->count; i++) {
        const struct relation *relation = vector_at(job->chosen, i);
        if (!for_file(exporting, act, (struct content){CONTENT_ROWS, relation}, relation->name,
                      extensions[job->style.format]))
            return false;
    }
    if (job->ddl == SQL_NONE)
        return true;
    return for_file(exporting, act, (struct content){CONTENT_DEFINITIONS, NULL}, "tables", "sql") &&
           (job->style.format != ROWS_CSV || !job->style.exact ||
            for_file(exporting, act, (struct content){CONTENT_LOAD_COMMANDS, NULL}, "load", "sql"));
}

/* Were an earlier export's files left by one that fails, a warehouse would load them again. */
static bool write_folder(struct exporting *exporting)
{
    return for_each_file(exporting, remove_file) && for_each_file(exporting, write_file);
}

static bool write_stream(struct exporting *exporting)
{
    const struct export_job *job = exporting->job;
    struct named_file stream = job->stream;
    struct content content = {CONTENT_SAMPLES, NULL};

    if (job->ddl != SQL_NONE)
        content.kind = CONTENT_DEFINITIONS;
    else if (!job->openmetrics)
        content = (struct content){CONTENT_ROWS, vector_at(job->chosen, 0)};
    return write_content(exporting, content, &stream);
}

bool export_write(const struct export_job *job, struct export_totals *totals)
{
    const struct catalogue no_reports = {VECTOR_OF(struct report)};
    const struct engine_job engine_job = {.database = job->database,
                                          .catalogue = &no_reports,
                                          .request = job->request,
                                          .add_functions = openmetrics_add_functions};
    struct exporting exporting = {.job = job, .totals = totals};

    bool written =
        engine_start(&exporting.engine, &engine_job) &&
        (job->openmetrics || selection_prepare(job->database, job->chosen, &job->request)) &&
        (job->folder ? write_folder(&exporting) : write_stream(&exporting));
    engine_finish(&exporting.engine);
    return written;
}
