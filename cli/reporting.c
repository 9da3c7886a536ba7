#include "cli/reporting.h"

#include "cli/progress.h"
#include "cli/replay.h"
#include "cli/request.h"
#include "common/database.h"
#include "common/platform/terminal.h"
#include "reports/filters.h"

enum {
    USUAL_WIDTH = 80 /* of a table that goes to no terminal */
};

static enum report_format format_of(const struct call *call, const char *directory)
{
    if (call_has(call, OPTION_FORMAT))
        return (enum report_format)call_choice(call, OPTION_FORMAT);
    return !directory && !call_has(call, OPTION_CSV_DIALECT) && is_terminal(stdout) ? FORMAT_TABLE
                                                                                    : FORMAT_CSV;
}

static bool can_write(const struct call *call, const char *directory, const struct format *format)
{
    if (format->document && format->document->missing_library)
        notify(call->notifier, "MQC0643S",
               "--format %s needs %s, and this mqcap was built without it; install it (on Debian, "
               "'make deps' does) and build again, or use CSV",
               format->extension, format->document->missing_library);
    else if (format->is_binary && !directory && is_terminal(stdout))
        notify(call->notifier, "MQC0644S",
               "--format %s cannot be shown on a terminal; add '>NAME.%s', or give --out DIR",
               format->extension, format->extension);
    else
        return true;
    return false;
}

static int width_of(const struct call *call, const char *directory)
{
    int width = directory ? 0 : terminal_width(stdout);

    return width > 0 || call_has(call, OPTION_COLUMNS) ? width : USUAL_WIDTH;
}

static bool read_choice(const struct call *call, const char *directory, struct report_job *job)
{
    static const char why[] = "on a folder, a page or a workbook; name one report, without --out";
    const struct vector *columns = &call->values[OPTION_COLUMNS];
    const char *top = call_value(call, OPTION_TOP);

    job->choice =
        (struct choice){call_value(call, OPTION_SORT), 0, {columns->items, columns->count}};
    if (top && (parse_depth(top, &job->choice.top) || job->choice.top == 0))
        return call_refuse_value(call, OPTION_TOP, "write a number of rows, such as 10");
    return (!directory && !format_get(job->format)->document) ||
           (call_lacks(call, OPTION_SORT, why) && call_lacks(call, OPTION_TOP, why) &&
            call_lacks(call, OPTION_COLUMNS, why));
}

bool reporting_plan(const struct call *call, const char *directory, struct report_job *job)
{
    *job = (struct report_job){
        .format = format_of(call, directory),
        .dialect = (enum csv_dialect)call_choice(call, OPTION_CSV_DIALECT),
        .width = width_of(call, directory),
        .judge = call_has(call, OPTION_FAIL_ON),
    };
    return request_read(call, &job->request) && read_choice(call, directory, job) &&
           can_write(call, directory, format_get(job->format)) &&
           (job->format == FORMAT_CSV ||
            call_lacks(call, OPTION_CSV_DIALECT, "unless the format is csv"));
}

static bool obeys_filters(const struct call *call, const struct report_job *job,
                          const struct report *report, const char *asked_by)
{
    const char *unmet = filter_unmet(report, &job->request);
    char names[MESSAGE_LIMIT];

    if (unmet)
        notify(call->notifier, "MQC0134S", "%s%s cannot be limited by %s; these reports can: %s",
               report->name, asked_by, unmet,
               filter_takers(job->catalogue, &job->request, true, names));
    return !unmet;
}

bool reporting_check_filters(const struct call *call, const struct report_job *job)
{
    const struct report *findings = catalogue_find(job->catalogue, FINDINGS_REPORT);
    char names[MESSAGE_LIMIT];

    for (size_t i = 0; i < job->report_count; i++)
        if (!obeys_filters(call, job, job->reports[i], ""))
            return false;
    if (job->judge && findings && !obeys_filters(call, job, findings, ", which --fail-on reads,"))
        return false;
    if (job->report_count == 0 && *filter_takers(job->catalogue, &job->request, false, names))
        notify(call->notifier, "MQC0135I",
               "these reports cannot use the filters, and are left out: %s", names);
    return true;
}

static void tell_worst(const struct call *call, const char *id,
                       const struct report_outcome *outcome)
{
    for (size_t i = 0; i < outcome->worst_count; i++)
        notify(call->notifier, id, "%s", outcome->worst_lines[i]);
}

static bool fails(const struct call *call, const struct report_outcome *outcome)
{
    return call_has(call, OPTION_FAIL_ON) &&
           (int)outcome->worst >= SEVERITY_WARNING + call_choice(call, OPTION_FAIL_ON);
}

/* As warnings, the lines get past --quiet, and so into cron's mail. */
static void judge(const struct call *call, const struct report_outcome *outcome)
{
    if (!fails(call, outcome))
        return;
    notify(call->notifier, "MQC0132W",
           "--fail-on %s gives code 6: there are %zu critical and %zu warning findings; the "
           "findings report says what to do",
           call_value(call, OPTION_FAIL_ON), outcome->findings[SEVERITY_CRITICAL],
           outcome->findings[SEVERITY_WARNING]);
    tell_worst(call, "MQC0137W", outcome);
    console_raise(call->console, EXIT_FINDING);
}

static void tell_files(const struct call *call, const char *directory,
                       const struct report_outcome *outcome)
{
    notify(call->notifier, "MQC0130I", "%zu %s written to %s", outcome->files,
           outcome->files == 1 ? "file" : "files", directory);
    if (outcome->worst > SEVERITY_NONE && !outcome->all_empty)
        notify(call->notifier, "MQC0131I", "findings: %zu critical, %zu warning, %zu info",
               outcome->findings[SEVERITY_CRITICAL], outcome->findings[SEVERITY_WARNING],
               outcome->findings[SEVERITY_INFO]);
    if (!outcome->all_empty && !fails(call, outcome))
        tell_worst(call, "MQC0136I", outcome);
}

void reporting_write(const struct call *call, const char *directory, struct report_job job,
                     const struct site_tables *tables)
{
    struct database database;
    struct report_outcome outcome = {0};

    if (!database_open(&database, call_value(call, OPTION_DB), DATABASE_READ, call->wait_seconds,
                       call->notifier)) {
        if (directory)
            reports_clear_directory(&job, directory, call->notifier);
        return;
    }
    job.database = &database;
    struct progress progress = progress_start(call->console);
    job.progress = (struct step_progress){progress_show_steps, &progress};
    struct replay_texts replay;
    bool written = replay_read(call, &replay);
    job.replay = (struct replay){replay.options, replay.every};
    written = written && site_tables_lend(tables, &database) &&
              (directory ? reports_write_directory(&job, directory, &outcome)
                         : reports_write(&job, stdout, "standard output", &outcome));
    sqlite3_free(replay.options);
    sqlite3_free(replay.every);
    database_close(&database);
    if (written && directory)
        tell_files(call, directory, &outcome);
    if (written)
        judge(call, &outcome);
}
