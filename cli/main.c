/* mqcap: reads the call, performs its command, and ends with the highest code raised. */
#include "cli/help.h"
#include "common/platform/process.h"
#include "reports/render/sink.h"

#include <sqlite3.h>
#include <stdio.h>

static void dispatch(const struct call *call)
{
    const struct command *command = call->command;
    bool explains_reports = command && command->flag == FOR_REPORT && call->operands.count > 0;

    if (call_has(call, OPTION_VERSION))
        help_on_version();
    else if (call_has(call, OPTION_HELP) && !command)
        help_on_program();
    else if (call_has(call, OPTION_HELP) && !explains_reports)
        help_on_command(command);
    else if (command)
        command->perform(call);
    else
        notify(call->notifier, "MQC0108S",
               "no command was given; 'mqcap run DUMP' loads a dump and writes every report, and "
               "'mqcap --help' lists the other commands");
}

static void check_standard_output(struct console *console)
{
    struct named_file output = {stdout, "standard output", &console->notifier};

    if ((fflush(stdout) != 0 || ferror(stdout)) && console->code != EXIT_SEVERE)
        stream_failed(&output);
}

static bool is_job(const struct call *call)
{
    return call->command && (call->command->is_job || call_has(call, OPTION_OUT)) &&
           !call_has(call, OPTION_HELP) && !call_has(call, OPTION_VERSION);
}

int main(int argc, char **argv)
{
    struct console console;
    struct call call;

    process_prepare();
    /* Counting memory takes a lock around every allocation. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

    console_open(&console);
    if (call_parse(&call, argc, argv, &console)) {
        console.quiet = call_has(&call, OPTION_QUIET);
        dispatch(&call);
    }
    console_status(&console, "");
    check_standard_output(&console);
    if (is_job(&call) && !console.terminal)
        notify(call.notifier, "MQC0100I", "mqcap %s ended with return code %d", call.command->name,
               (int)console.code);
    call_free(&call);
    return (int)console.code;
}
