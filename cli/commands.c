#include "cli/commands.h"

#include "common/platform/files.h"
#include "common/suggestion.h"

#include <strings.h>

const struct command commands[] = {
    {"run", FOR_RUN, true, command_run, "DUMP...", "Load dumps, then write every report",
     "Loads the dumps, then writes every report and index.html to a folder. The reports cover the "
     "period of what was given to load, unless --from, --to or --last says otherwise.",
     "mqcap run --db mq.db --out reports --queues limits.csv monday.smf"},
    {"load", FOR_LOAD, true, command_load, "[DUMP...]",
     "Load dumps, definitions, events and metrics into the database",
     "Loads SMF 115 and 116 records, however the dump was sent; - is standard input. A record "
     "that is already there is not counted again, so a job that failed can be run again as it is.",
     "mqcap load --db mq.db --summary-only monday.smf.gz tuesday.smf.gz"},
    {"report", FOR_REPORT, false, command_report, "[NAME...]", "Write reports, or list them",
     "Writes one report to standard output, or with --out those named, or all, to a folder. With "
     "no name it lists the reports, and 'mqcap report NAME --help' explains a report's columns.",
     "mqcap report --db mq.db fill-time --last 7d --queue 'PAY.*' --growth 30"},
    {"inspect", FOR_INSPECT, false, command_inspect, "DUMP...", "Say what a dump is and holds",
     "Reads each dump to its end and tells its container, framing, period, systems, queue "
     "managers, releases, kinds of record and damage, and the reports that it can feed.",
     "mqcap inspect monday.smf.trs"},
    {"export", FOR_EXPORT, false, command_export, "[NAME...]",
     "Write tables, views or Prometheus history for other tools",
     "Writes one table or view to standard output, or with --out those named, or every table, to "
     "a folder; * in a name stands for any characters. With no name it lists them.",
     "mqcap export --db mq.db --from yesterday --to today --ddl db2 --out night"},
    {"prune", FOR_PRUNE, true, command_prune, "", "Drop old data and give the space back",
     "Drops what is older than each age, such as 7d or 13mo. Ages count back from the newest "
     "data, not from today. Reports on what is kept do not change.",
     "mqcap prune --db mq.db --detail 2d --keys 7d --minutes 35d --all 13mo"},
    {"merge", FOR_MERGE, true, command_merge, "OTHER.db...", "Add other databases to this one",
     "Adds each of the other databases, whole or not at all, as if its dumps had been loaded "
     "here. The others are not changed.",
     "mqcap merge --db estate.db plex1.db plex2.db"},
    {0},
};

const struct command *command_find(const char *name, const struct notifier *notifier)
{
    struct suggestion suggestion = {.typed = name};

    for (const struct command *command = commands; command->name; command++) {
        if (strcasecmp(command->name, name) == 0)
            return command;
        suggestion_offer(&suggestion, command->name);
    }
    if (!suggestion.best[0] && file_exists(name))
        notify(notifier, "MQC0101S", "%s is a file, not a command (did you mean mqcap run %s?)",
               name, name);
    else
        notify(notifier, "MQC0101S",
               "there is no command %s%s; 'mqcap --help' lists the commands, and 'mqcap report' "
               "the reports",
               name, suggestion_question(&suggestion, ""));
    return NULL;
}
