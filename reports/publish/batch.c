#include "reports/publish/batch.h"

#include "reports/render/terminal/terminal.h"

#include <string.h>

static bool select_report(struct batch *batch, const struct report *report)
{
    for (size_t i = 0; i < batch->reports.count; i++)
        if (batch_report(batch, i) == report)
            return true;
    return vector_append(&batch->reports, &report) ||
           notify_no_memory(batch->engine.database->notifier);
}

bool batch_start(struct batch *batch, const struct report_job *job, struct report_outcome *outcome)
{
    size_t count = job->report_count > 0 ? job->report_count : catalogue_count(job->catalogue);

    *outcome = (struct report_outcome){0};
    *batch = (struct batch){.reports = VECTOR_OF(const struct report *), .outcome = outcome};
    bool sound = engine_start(&batch->engine, job);
    for (size_t i = 0; sound && i < count; i++)
        sound = select_report(batch, job->report_count > 0 ? job->reports[i]
                                                           : catalogue_at(job->catalogue, i));
    return sound;
}

static bool count_findings(struct batch *batch, const struct result *result)
{
    for (enum severity severity = SEVERITY_INFO; severity <= SEVERITY_CRITICAL; severity++) {
        int64_t count = 0;
        if (!sql_integerf(result->database, &count,
                          "SELECT count(*) FROM temp.\"%w\" WHERE severity = %Q", result->table,
                          severity_name(severity)))
            return false;
        batch->outcome->findings[severity] = (size_t)count;
        if (count > 0)
            batch->outcome->worst = severity;
    }
    batch->judged = true;
    return true;
}

static bool is_findings(const struct report *report)
{
    return strcmp(report->name, FINDINGS_REPORT) == 0;
}

static void tell_once(struct batch *batch, const char *cause)
{
    for (size_t i = 0; i < COUNT_OF(batch->causes_told) && batch->causes_told[i] != cause; i++)
        if (!batch->causes_told[i]) {
            batch->causes_told[i] = cause;
            notify(batch->engine.database->notifier, "MQC0611I", "some reports are empty: %s",
                   cause);
            return;
        }
}

/* To have found nothing wrong in some data is an answer, so such findings are not empty. */
static bool explain_emptiness(struct batch *batch, const struct report *report)
{
    const struct notifier *notifier = batch->engine.database->notifier;
    struct absence absence;

    if (!absence_explain(&batch->engine, report, &absence))
        return false;
    if (is_findings(report) && absence.cause == ABSENT_ROWS) {
        notify(notifier, "MQC0613I", "there are no findings: no threshold was crossed");
        batch->any_rows = true;
    } else if (absence.shared_cause && batch->reports.count > 1) {
        tell_once(batch, absence.shared_cause);
    } else if (absence.cause != ABSENT_DATA || !batch->told_of_no_data) {
        notify(notifier, "MQC0611I", "%s is empty: %s", report->name, absence.text);
    }
    batch->told_of_no_data |= absence.cause == ABSENT_DATA;
    return true;
}

static bool run_one(struct batch *batch, const struct report *report, struct pass pass,
                    enum round round, result_handler *handle, void *context)
{
    struct result result;

    if (!engine_run(&batch->engine, report, pass, &result)) {
        batch->any_failed = true;
        return engine_is_running(&batch->engine);
    }
    batch->any_rows |= result.rows > 0;
    if (is_findings(report) && pass.every_seconds == 0 && !count_findings(batch, &result))
        return false;
    return handle(context, &result) &&
           (result.rows > 0 || round != EVERY_REPORT || explain_emptiness(batch, report));
}

bool batch_run(struct batch *batch, struct pass pass, enum round round, result_handler *handle,
               void *context)
{
    /* What reports can make of the pass. Each is gone through once, with all its reports. */
    const struct pass passes[] = {
        pass, {pass.every_seconds, BY_QUEUE}, {0, pass.by}, {0, BY_QUEUE}};
    const size_t counts[] = {[EVERY_REPORT] = 4, [THOSE_WITH_TIMELINES] = 2, [THOSE_IT_FITS] = 1};

    for (size_t p = 0; p < counts[round]; p++) {
        bool repeated = false;
        for (size_t earlier = 0; earlier < p; earlier++)
            repeated |= pass_equals(passes[earlier], passes[p]);
        for (size_t i = 0; !repeated && i < batch->reports.count; i++) {
            const struct report *report = batch_report(batch, i);
            if (pass_equals(pass_for(report, pass), passes[p]) &&
                !run_one(batch, report, passes[p], round, handle, context))
                return false;
        }
    }
    return true;
}

static bool judge(struct batch *batch)
{
    const struct report *findings = catalogue_find(batch->engine.job->catalogue, FINDINGS_REPORT);
    struct result result;

    return findings && engine_run(&batch->engine, findings, (struct pass){0, BY_QUEUE}, &result) &&
           count_findings(batch, &result);
}

bool batch_finish(struct batch *batch, bool sound)
{
    if (sound && batch->engine.job->judge && !batch->judged)
        sound = judge(batch);
    batch->outcome->all_empty = sound && !batch->any_rows && !batch->any_failed;
    if (batch->outcome->all_empty)
        notify(batch->engine.database->notifier, "MQC0612W",
               "every report asked for is empty; load the records that they need, or widen the "
               "period and the filters");
    engine_finish(&batch->engine);
    vector_free(&batch->reports);
    return sound && !batch->any_failed;
}

bool batch_render(const struct batch *batch, const struct result *result, struct sink sink)
{
    const struct report_job *job = batch->engine.job;

    if (job->format == FORMAT_TABLE) {
        struct output output = output_open(sink, job->database->notifier);
        return output_close(&output, render_terminal(result, job->width, &output));
    }
    struct row_style style = {.format = job->format == FORMAT_JSON ? ROWS_JSON : ROWS_CSV,
                              .dialect = job->dialect};
    sqlite3_stmt *rows = result_rows(result);
    int64_t count = 0;
    bool written = rows && render_rows(job->database, rows, style, sink, &count);
    sqlite3_finalize(rows);
    return written;
}
