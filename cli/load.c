/* mqcap load */
#include "cli/commands.h"
#include "cli/loading.h"

void command_load(const struct call *call)
{
    struct covered_period period;

    if (!loading_has_data(call) && !call_has(call, OPTION_QUEUES) && !call_has(call, OPTION_APPS) &&
        !call_has(call, OPTION_STRUCTURES) && !call_has(call, OPTION_SETTINGS)) {
        notify(call->notifier, "MQC0109S",
               "load needs a dump, - for standard input, or one of --queues, --apps, "
               "--structures, --settings, --events and --metrics");
        return;
    }
    if (!loading_check(call, true))
        return;

    struct site_tables *tables = loading_read_tables(call, false);
    if (tables)
        loading_store(call, tables, &period);
    site_tables_free(tables);
}
