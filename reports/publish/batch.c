#include "reports/publish/batch.h"

#include "common/duration.h"
#include "reports/engine/filter_names.h"
#include "reports/filters.h"
#include "reports/publish/worst.h"

#include <stdio.h>
#include <string.h>

#define BEST_COVERAGE_TABLE "best_coverage"

static bool run_out(const struct batch *batch)
{
    return notify_no_memory(batch->job->database->notifier);
}

static bool select_report(struct batch *batch, const struct report *report)
{
    for (size_t i = 0; i < batch->reports.count; i++)
        if (batch_report(batch, i) == report)
            return true;
    return vector_append(&batch->reports, &report) || run_out(batch);
}

/* Unless it is named, compare reads the weeks before the period only where an option says to. */
static bool is_one_of_all(const struct report *report, const struct report_request *request)
{
    if (filter_unmet(report, request))
        return false;
    return strcmp(report->name, COMPARE_REPORT) != 0 || report->from_site ||
           request->history_seconds > 0 || request->against.kind != AGAINST_UNSAID;
}

bool batch_start(struct batch *batch, const struct report_job *job, struct report_outcome *outcome)
{
    struct engine_job engine_job = {job->database, job->catalogue, job->request, NULL,
                                    job->progress};
    size_t count = job->report_count > 0 ? job->report_count : catalogue_count(job->catalogue);
    int64_t has_map = 0;

    *outcome = (struct report_outcome){0};
    *batch = (struct batch){.job = job,
                            .reports = VECTOR_OF(const struct report *),
                            .results = VECTOR_OF(struct result),
                            .outcome = outcome,
                            .is_unattended = job->judge};
    engine_job.request.recalls = &batch->recall.recalls;
    bool sound = engine_start(&batch->engine, &engine_job) &&
                 filter_names_check(job->database, &job->request, &batch->unmatched) &&
                 absence_of_data(&batch->engine, batch->doubt.no_data) &&
                 sql_integerf(job->database, &has_map,
                              "SELECT 1 FROM temp.call_application_rule"
                              " UNION ALL SELECT 1 FROM main.application_rule");
    batch->document_job =
        (struct document_job){job->database, &job->request, &batch->reports,       NULL,
                              has_map != 0,  &batch->doubt, job->report_count > 0, &job->replay};
    for (size_t i = 0; sound && i < count; i++)
        if (job->report_count > 0)
            sound = select_report(batch, job->reports[i]);
        else if (is_one_of_all(catalogue_at(job->catalogue, i), &job->request))
            sound = select_report(batch, catalogue_at(job->catalogue, i));
    return sound;
}

const struct result *batch_ask(struct batch *batch, const struct report *report,
                               int64_t every_seconds, enum subject_kind by)
{
    struct parameters parameters =
        parameters_for(report, parameters_of(&batch->job->request, every_seconds, by));

    if (!result_ask(&batch->results, report, NULL, parameters) && !run_out(batch))
        return NULL;
    return result_find(&batch->results, report, NULL, parameters);
}

bool batch_open_document(struct batch *batch, enum report_format format, const char *extension)
{
    batch->document_job.extension = extension;
    batch->documents[format] =
        format_get(format)->document->open(&batch->document_job, &batch->results);
    return batch->documents[format] != NULL;
}

const char *severity_name(enum severity severity)
{
    static const char *const names[] = {"none", "info", "warning", "critical"};

    return names[severity];
}

static bool count_findings(struct batch *batch, const struct result *result)
{
    for (enum severity severity = SEVERITY_INFO; severity <= SEVERITY_CRITICAL; severity++) {
        int64_t count = 0;
        if (!sql_integerf(result->database, &count,
                          "SELECT count(*) FROM temp.\"%w\" WHERE severity = %Q"
                          " AND accepted_until IS NULL",
                          result->table, severity_name(severity)))
            return false;
        batch->outcome->findings[severity] = (size_t)count;
        if (count > 0)
            batch->outcome->worst = severity;
    }
    return true;
}

static bool tell_of_stop(void *context, sqlite3_stmt *row)
{
    const struct batch *batch = context;

    notify(batch->job->database->notifier, "MQC0625W", "the records of %s stopped. %s",
           sql_text(row, 0), sql_text(row, 1));
    return true;
}

/* The other queue managers' reports look sound, so a stop must raise the exit code by itself.
 * One with a note has ended. */
static bool tell_of_stops(struct batch *batch, const struct result *findings)
{
    return rows_once(findings->database,
                     sql_preparef(findings->database,
                                  "SELECT qmgr || coalesce(' on ' || system, ''), advice"
                                  " FROM temp.\"%w\" WHERE id = 'data-stopped' AND note IS NULL"
                                  " AND accepted_until IS NULL ORDER BY _rowid_",
                                  findings->table),
                     tell_of_stop, batch);
}

static bool read_best_coverage(void *context, sqlite3_stmt *row)
{
    struct data_doubt *doubt = context;
    char covered[DURATION_TEXT_SIZE];

    snprintf(doubt->little_data, sizeof doubt->little_data,
             "the records cover only %s of the period",
             duration_text(sqlite3_column_double(row, 0), covered));
    return true;
}

static bool weigh_data(struct batch *batch)
{
    const struct result *best = result_find(&batch->results, NULL, BEST_COVERAGE_TABLE,
                                            parameters_of(&batch->job->request, 0, BY_QUEUE));

    return !best || !best->built ||
           rows_once(best->database,
                     sql_prepare(best->database, "SELECT seconds FROM temp." BEST_COVERAGE_TABLE
                                                 " WHERE NOT is_enough"),
                     read_best_coverage, &batch->doubt);
}

static void tell_once(struct batch *batch, const char *cause)
{
    for (size_t i = 0; i < COUNT_OF(batch->causes_told) && batch->causes_told[i] != cause; i++)
        if (!batch->causes_told[i]) {
            batch->causes_told[i] = cause;
            notify(batch->job->database->notifier, "MQC0611I", "some reports are empty: %s", cause);
            return;
        }
}

/* To have found nothing wrong in some data is an answer, so such findings are not empty. */
static bool explain_emptiness(struct batch *batch, struct result *result)
{
    const struct notifier *notifier = batch->job->database->notifier;
    const struct absence *absence = &result->absence;

    if (*batch->doubt.no_data) {
        result->absence = (struct absence){.cause = ABSENT_DATA};
        memcpy(result->absence.text, batch->doubt.no_data, sizeof result->absence.text);
    } else if (!absence_explain(&batch->engine, result->report, &result->absence)) {
        return false;
    }
    if (batch->unmatched && absence->cause == ABSENT_ROWS) {
        snprintf(result->absence.text, sizeof result->absence.text, "%s matches nothing",
                 batch->unmatched);
    } else if (strcmp(result->report->name, FINDINGS_REPORT) == 0 &&
               absence->cause == ABSENT_ROWS) {
        notify(notifier, "MQC0613I", "there are no findings%s%s",
               *batch->doubt.little_data ? ", but " : ": no threshold was crossed",
               batch->doubt.little_data);
        batch->any_rows = true;
    } else if (*result->report->none && absence->cause == ABSENT_ROWS) {
        if (batch->job->report_count > 0)
            notify(notifier, "MQC0611I", "%s is empty: %s", result->report->name, absence->text);
        batch->any_rows = true;
    } else if (absence->shared_cause && batch->reports.count > 1) {
        tell_once(batch, absence->shared_cause);
    } else if (absence->cause == ABSENT_DATA ? !batch->told_of_no_data
                                             : batch->job->report_count > 0) {
        notify(notifier, "MQC0611I", "%s is empty: %s", result->report->name, absence->text);
    }
    batch->told_of_no_data |= absence->cause == ABSENT_DATA;
    return true;
}

/* A call for every report says in one line what they lack. Each says more when it is named. */
static void tell_of_lacks(const struct batch *batch, struct parameters asked)
{
    sqlite3_str *inputs = sqlite3_str_new(NULL);
    const struct report *first = NULL;
    size_t count = 0;

    for (size_t i = 0; batch->job->report_count == 0 && i < batch->reports.count; i++) {
        const struct report *report = batch_report(batch, i);
        const struct result *result =
            result_find(&batch->results, report, NULL, parameters_for(report, asked));
        if (result->absence.cause != ABSENT_RECORDS || result->absence.shared_cause)
            continue;
        absence_add_input(report, inputs);
        first = first ? first : report;
        count++;
    }
    if (first && sqlite3_str_length(inputs) > 2)
        notify(batch->job->database->notifier, "MQC0656I",
               "%zu %s empty for lack of %.*s. To see how to get the input, ask for such a report: "
               "mqcap report %s",
               count, count == 1 ? "report is" : "reports are", sqlite3_str_length(inputs) - 2,
               sqlite3_str_value(inputs), first->name);
    sqlite3_free(sqlite3_str_finish(inputs));
}

static const struct result *built_summary(const struct batch *batch, const char *name)
{
    const struct result *result =
        result_find(&batch->results, catalogue_find(batch->job->catalogue, name), NULL,
                    parameters_of(&batch->job->request, 0, BY_QUEUE));

    return result && result->built ? result : NULL;
}

static bool review(struct batch *batch, int64_t every_seconds)
{
    const struct report_request *request = &batch->job->request;
    const struct parameters asked = parameters_of(request, every_seconds, request->by);
    const struct result *findings = built_summary(batch, FINDINGS_REPORT);

    if (!weigh_data(batch))
        return false;
    for (size_t i = 0; i < batch->reports.count; i++) {
        const struct report *report = batch_report(batch, i);
        struct result *result =
            result_find(&batch->results, report, NULL, parameters_for(report, asked));
        batch->any_rows |= result->rows > 0;
        if (result->built && result->rows == 0 && !explain_emptiness(batch, result))
            return false;
    }
    tell_of_lacks(batch, asked);
    return !findings ||
           (count_findings(batch, findings) &&
            worst_list(built_summary(batch, INCIDENTS_REPORT), findings, batch->outcome) &&
            (!batch->is_unattended || tell_of_stops(batch, findings)));
}

/* --fail-on alone needs no memory. A site's report that reads the findings must name them. */
static bool shows_findings(const struct batch *batch, const struct report *findings)
{
    for (size_t i = 0; findings && i < batch->reports.count; i++) {
        const struct report *report = batch_report(batch, i);
        if (report == findings || strcmp(report->name, INCIDENTS_REPORT) == 0 ||
            (report->from_site && strstr(report->sql, FINDINGS_REPORT)))
            return true;
    }
    return false;
}

struct round {
    struct batch *batch;
    struct result_receiver next;
};

static bool receive_result(void *context, const struct result *result)
{
    const struct round *round = context;

    for (enum report_format format = 0; format < FORMATS; format++) {
        void *document = round->batch->documents[format];
        const struct document_kind *kind = format_get(format)->document;
        if (document && kind->preview && !kind->preview(document, result))
            return false;
    }
    return !round->next.handle || round->next.handle(round->next.context, result);
}

static bool review_summaries(void *context)
{
    const struct round *round = context;

    return review(round->batch, 0) && round->next.after_summaries(round->next.context);
}

static bool build_and_review(struct batch *batch, int64_t every_seconds,
                             const struct result_receiver *next)
{
    struct round round = {batch, next ? *next : (struct result_receiver){0}};
    const struct result_receiver receiver = {
        receive_result, round.next.after_summaries ? review_summaries : NULL, &round};

    return engine_run(&batch->engine, &batch->results, 0, &receiver) &&
           (receiver.after_summaries || review(batch, every_seconds));
}

bool batch_run(struct batch *batch, int64_t every_seconds, const struct result_receiver *receiver)
{
    const struct report *findings = catalogue_find(batch->job->catalogue, FINDINGS_REPORT);

    for (size_t i = 0; i < batch->reports.count; i++)
        if (!batch_ask(batch, batch_report(batch, i), every_seconds, batch->job->request.by))
            return false;
    if (batch->job->judge && !(findings && batch_ask(batch, findings, 0, BY_QUEUE)))
        return false;
    for (size_t i = 0; i < batch->reports.count; i++)
        if (batch_report(batch, i) == findings &&
            !result_ask(&batch->results, findings, BEST_COVERAGE_TABLE,
                        parameters_of(&batch->job->request, 0, BY_QUEUE)))
            return run_out(batch);
    if (shows_findings(batch, findings) &&
        !recall_prepare(&batch->recall, &batch->engine, findings))
        return false;
    if (!build_and_review(batch, every_seconds, receiver))
        return false;

    const size_t built = batch->results.count;
    for (enum report_format format = 0; format < FORMATS; format++)
        if (batch->documents[format] &&
            !format_get(format)->document->ask_again(batch->documents[format], &batch->results))
            return false;
    return engine_run(
        &batch->engine, &batch->results, built,
        &(struct result_receiver){receive_result, NULL, &(struct round){.batch = batch}});
}

bool batch_render(const struct batch *batch, const struct result *result, struct sink sink)
{
    const struct format *format = format_get(batch->job->format);
    const struct render_options options = {batch->job->dialect, batch->job->width,
                                           batch->job->choice, batch->job->request.shift};
    struct result rows = *result;

    return ((format->reads_runs && !choice_is_given(&options.choice)) || result_expand(&rows)) &&
           format->write(&rows, &options, sink);
}

bool batch_write_document(const struct batch *batch, enum report_format format, struct sink sink)
{
    return format_get(format)->document->write(batch->documents[format], &batch->results, sink);
}

static bool any_failed(const struct batch *batch)
{
    for (size_t i = 0; i < batch->results.count; i++) {
        const struct result *result = vector_at(&batch->results, i);
        if (!result->built && !result->shared)
            return true;
    }
    return false;
}

bool batch_finish(struct batch *batch, bool sound)
{
    sound = sound && !any_failed(batch);
    batch->outcome->all_empty = sound && (!batch->any_rows || *batch->doubt.no_data);
    if (batch->outcome->all_empty && batch->any_rows)
        notify(batch->job->database->notifier, "MQC0612W",
               "%s. Any rows shown are about other times, or about the missing data",
               batch->doubt.no_data);
    else if (sound && batch->unmatched && !*batch->doubt.no_data)
        notify(batch->job->database->notifier, "MQC0652W",
               "%s matches nothing, so an empty result does not mean that all is well",
               batch->unmatched);
    else if (batch->outcome->all_empty)
        notify(batch->job->database->notifier, "MQC0612W",
               "every report asked for is empty; load the records that they need, or widen the "
               "period and the filters");
    for (enum report_format format = 0; format < FORMATS; format++)
        if (batch->documents[format])
            format_get(format)->document->close(batch->documents[format]);
    engine_finish(&batch->engine);
    recall_free(&batch->recall);
    vector_free(&batch->reports);
    vector_free(&batch->results);
    return sound;
}
