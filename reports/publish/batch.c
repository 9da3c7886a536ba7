#include "reports/publish/batch.h"

#include "reports/engine/filter_names.h"
#include "reports/filters.h"
#include "reports/publish/review.h"

#include <string.h>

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

/* Earlier findings are recalled only for a report that shows findings, not for --fail-on alone.
 * A site's report is taken to show them if its SQL names them. */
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

    return review_results(round->batch, 0) && round->next.after_summaries(round->next.context);
}

static bool pass_on_summaries(void *context)
{
    const struct round *round = context;

    return round->next.after_summaries(round->next.context);
}

static bool run_round(struct round *round, enum results_wanted wanted,
                      bool (*after_summaries)(void *round))
{
    return engine_run(&round->batch->engine, &round->batch->results, wanted,
                      &(struct result_receiver){receive_result, after_summaries, round});
}

static bool documents_may_ask_again(const struct batch *batch)
{
    for (enum report_format format = 0; format < FORMATS; format++) {
        const void *document = batch->documents[format];
        const struct document_kind *kind = format_get(format)->document;
        if (document && kind->may_ask_again && kind->may_ask_again(document))
            return true;
    }
    return false;
}

static bool documents_ask_again(struct batch *batch)
{
    for (enum report_format format = 0; format < FORMATS; format++)
        if (batch->documents[format] &&
            !format_get(format)->document->ask_again(batch->documents[format], &batch->results))
            return false;
    return true;
}

/* after_summaries shares its round with the timelines, which keep the other thread at work. */
static bool run_rounds(struct round round, int64_t every_seconds)
{
    struct batch *batch = round.batch;

    if (!round.next.after_summaries)
        return run_round(&round, ALL_RESULTS, NULL) && review_results(batch, every_seconds) &&
               documents_ask_again(batch) && run_round(&round, ALL_RESULTS, NULL);
    if (documents_may_ask_again(batch))
        return run_round(&round, ONLY_SUMMARIES, NULL) && review_results(batch, 0) &&
               documents_ask_again(batch) && run_round(&round, ALL_RESULTS, pass_on_summaries);
    return run_round(&round, ALL_RESULTS, review_summaries) && documents_ask_again(batch) &&
           run_round(&round, ALL_RESULTS, NULL);
}

/* See applications_are_subjects. */
static bool offer_flows_by_app(struct batch *batch)
{
    struct report_request *request = &batch->engine.job.request;
    int64_t is_divided = 0;

    if (!sql_integerf(
            batch->job->database, &is_divided,
            "SELECT 1 FROM (SELECT application, department FROM temp.call_application_rule"
            " UNION SELECT application, department FROM main.application_rule"
            "  WHERE NOT EXISTS (SELECT 1 FROM temp.call_application_rule)"
            " UNION SELECT '(unassigned)', NULL)"
            " GROUP BY application HAVING count(*) > 1"))
        return false;
    for (size_t i = 0; !is_divided && i < batch->results.count; i++) {
        const struct result *result = vector_at(&batch->results, i);
        if (result->parameters.by == BY_APP && words_have(result->report->uses, "subject_flow"))
            request->has_flows_by_app[result->parameters.every_seconds > 0] = true;
    }
    return true;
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
    return offer_flows_by_app(batch) &&
           (!shows_findings(batch, findings) ||
            recall_prepare(&batch->recall, &batch->engine, findings)) &&
           run_rounds((struct round){batch, receiver ? *receiver : (struct result_receiver){0}},
                      every_seconds);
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
    review_conclude(batch, sound);
    for (enum report_format format = 0; format < FORMATS; format++)
        if (batch->documents[format])
            format_get(format)->document->close(batch->documents[format]);
    engine_finish(&batch->engine);
    recall_free(&batch->recall);
    vector_free(&batch->reports);
    vector_free(&batch->results);
    return sound;
}
