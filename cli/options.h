/* Every option: what it is called, which commands take it, and what --help says of it. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>

enum command_flag {
    FOR_RUN = 1 << 0,
    FOR_LOAD = 1 << 1,
    FOR_REPORT = 1 << 2,
    FOR_INSPECT = 1 << 3,
    FOR_EXPORT = 1 << 4,
    FOR_PRUNE = 1 << 5,
    FOR_MERGE = 1 << 6,
};

/* In the order of --help. A name has a second entry where it means another thing to a command. */
enum option_id {
    OPTION_DB,
    OPTION_RUN_OUT,
    OPTION_OUT,
    OPTION_QUEUES,
    OPTION_APPS,
    OPTION_STRUCTURES,
    OPTION_SETTINGS,
    OPTION_THRESHOLDS,
    OPTION_EVENTS,
    OPTION_METRICS,
    OPTION_SOURCE_QMGR,
    OPTION_SUMMARY_ONLY,
    OPTION_FRAMING,
    OPTION_CODEPAGE,
    OPTION_FROM,
    OPTION_TO,
    OPTION_LAST,
    OPTION_HOURS,
    OPTION_DAYS,
    OPTION_UTC,
    OPTION_SYSTEM,
    OPTION_QMGR,
    OPTION_QUEUE,
    OPTION_APP,
    OPTION_JOB,
    OPTION_TRANSACTION,
    OPTION_CHANNEL,
    OPTION_EVERY,
    OPTION_EXPORT_EVERY,
    OPTION_BY,
    OPTION_PEAK,
    OPTION_OUTAGE,
    OPTION_GROWTH,
    OPTION_HORIZON,
    OPTION_HISTORY,
    OPTION_AGAINST,
    OPTION_MAXDEPTH,
    OPTION_LOG_HOURS,
    OPTION_REPORTS,
    OPTION_FAIL_ON,
    OPTION_FORMAT,
    OPTION_EXPORT_FORMAT,
    OPTION_SORT,
    OPTION_TOP,
    OPTION_COLUMNS,
    OPTION_CSV_DIALECT,
    OPTION_EXPORT_DIALECT,
    OPTION_DDL,
    OPTION_GZIP,
    OPTION_DETAIL,
    OPTION_KEYS,
    OPTION_MINUTES,
    OPTION_ALL,
    OPTION_WAIT,
    OPTION_QUIET,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

enum repetition {
    ONCE,
    REPEATED,
    LISTED, /* repeated, or several in one value with commas between */
};

struct option_spec {
    const char *name;
    const char *value; /* what it takes, such as FILE, or its choices, as a|b; NULL for nothing */
    unsigned commands; /* of enum command_flag */
    enum repetition repetition;
    const char *help;
    const char *fallback; /* the value where none is given, or NULL */
};

extern const struct option_spec option_specs[OPTION_COUNT];

#endif
