#include "cli/reporting.h"

#include "cli/progress.h"
#include "cli/replay.h"
#include "cli/request.h"
#include "common/database.h"
#include "common/platform/terminal.h"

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

bool reporting_plan(const struct call *call, const char *directory, struct report_job *job)
{
    *job = (struct report_job){
        .format = format_of(call, directory),
        .dialect = (enum csv_dialect)call_choice(call, OPTION_CSV_DIALECT),
        .width = directory ? 0 : terminal_width(stdout),
        .judge = call_has(call, OPTION_FAIL_ON),
    };
    return request_read(call, &job->request) &&
           can_write(call, directory, format_get(job->format)) &&
           (job->format == FORMAT_CSV ||
            call_lacks(call, OPTION_CSV_DIALECT, "unless the format is csv"));
}

static void judge(const struct call *call, const struct report_outcome *outcome)
{
    int least_severe = SEVERITY_WARNING + call_choice(call, OPTION_FAIL_ON);

    if (!call_has(call, OPTION_FAIL_ON) || (int)outcome->worst < least_severe)
        return;
    notify(call->notifier, "MQC0132W",
           "--fail-on %s is met, with %zu critical and %zu warning findings; the findings report "
           "says what to do",
           call_value(call, OPTION_FAIL_ON), outcome->findings[SEVERITY_CRITICAL],
           outcome->findings[SEVERITY_WARNING]);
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
