#include "reports/catalogue/thresholds.h"

#include "common/database.h"

char *threshold_ids(const struct notifier *notifier)
{
    struct database memory = {.path = "memory", .notifier = notifier};
    char *ids = NULL;

    if (sqlite3_open(":memory:", &memory.sqlite) != SQLITE_OK)
        notify_no_memory(notifier);
    else if (sql_run(&memory, "CREATE TEMP TABLE call_threshold (id, qmgr, subject, value);"
                              "CREATE TEMP TABLE setting (outage_s)") &&
             sql_run_file(&memory, "reports/sql/findings/threshold.sql"))
        ids = sql_textf(&memory, "SELECT group_concat(id || ' ', '') FROM threshold");
    database_close(&memory);
    return ids;
}
