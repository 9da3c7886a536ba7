/* mqcap run: whatever is wrong with the call is found before the load, which may be long. */
#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/reporting.h"
#include "common/folder.h"

/* Each end that the call leaves open is that of the inputs. */
static void default_period(struct report_request *request, const struct covered_period *period)
{
    if (request->last_seconds > 0 || period->to_us == 0)
        return;
    if (request->from.kind == BOUND_NONE)
        request->from = (struct period_bound){BOUND_UTC, period->from_us};
    if (request->to.kind == BOUND_NONE)
        request->to = (struct period_bound){BOUND_UTC, period->to_us};
}

static void load_and_report(const struct call *call, const char *directory, struct report_job job,
                            const struct site_tables *tables)
{
    bool period_given = call_has(call, OPTION_FROM) || call_has(call, OPTION_LAST);
    struct covered_period period;

    if (!reports_clear_directory(&job, directory, call->notifier) ||
        !loading_store(call, tables, &period))
        return;
    if (period.to_us == 0 && (!period_given || call->console->code >= EXIT_REFUSED)) {
        notify(call->notifier, "MQC0133W",
               "the inputs gave nothing to report on, so %s holds no report. Use 'mqcap report' "
               "for data that was loaded before",
               directory);
        return;
    }
    default_period(&job.request, &period);
    reporting_write(call, directory, job, tables);
}

void command_run(const struct call *call)
{
    const char *directory = call_value(call, OPTION_RUN_OUT);
    struct site_tables *tables = NULL;
    struct catalogue catalogue;
    struct report_job job;

    if (!loading_has_data(call)) {
        notify(call->notifier, "MQC0109S",
               "run needs a dump, - for standard input, --events or --metrics; for data that is "
               "already loaded, use 'mqcap report --out DIR'");
        return;
    }
    if (!loading_check(call, true) || !reporting_plan(call, directory, &job))
        return;
    job.catalogue = &catalogue;
    if (catalogue_open(&catalogue, call_value(call, OPTION_REPORTS), call->notifier) &&
        reporting_check_filters(call, &job) && folder_make(directory, call->notifier))
        tables = loading_read_tables(call, false);
    if (tables)
        load_and_report(call, directory, job, tables);
    site_tables_free(tables);
    catalogue_close(&catalogue);
}
