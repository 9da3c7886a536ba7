#include "reports/publish/review.h"

#include "common/duration.h"
#include "reports/publish/worst.h"

#include <stdio.h>
#include <string.h>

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

/* When one queue manager's records stop, the reports on the others still look sound. So a stop
 * must raise the exit code by itself. A stop that has a note is over, and is left out. */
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

/* If there is data, "no findings" is an answer. It does not count as an empty report. */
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

/* A call for every report says in one line how many lack input. Each says more when it is named. */
static void tell_of_lacks(const struct batch *batch, struct parameters asked)
{
    const struct report *first = NULL;
    size_t count = 0;

    for (size_t i = 0; batch->job->report_count == 0 && i < batch->reports.count; i++) {
        const struct report *report = batch_report(batch, i);
        const struct result *result =
            result_find(&batch->results, report, NULL, parameters_for(report, asked));
        if (result->absence.cause != ABSENT_RECORDS || result->absence.shared_cause)
            continue;
        first = first ? first : report;
        count++;
    }
    if (first)
        notify(batch->job->database->notifier, "MQC0656I",
               "%zu %s empty for lack of input. To see how to get it, ask for such a report: "
               "mqcap report %s",
               count, count == 1 ? "report is" : "reports are", first->name);
}

static const struct result *built_summary(const struct batch *batch, const char *name)
{
    const struct result *result =
        result_find(&batch->results, catalogue_find(batch->job->catalogue, name), NULL,
                    parameters_of(&batch->job->request, 0, BY_QUEUE));

    return result && result->built ? result : NULL;
}

bool review_results(struct batch *batch, int64_t every_seconds)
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

void review_conclude(struct batch *batch, bool sound)
{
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
}
