#include "reports/thresholds.h"

#include "common/database.h"
#include "common/embedded.h"

static char *list_ids(const struct database *memory)
{
    sqlite3_stmt *list = sql_prepare(memory, "SELECT group_concat(id || ' ', '') FROM threshold");
    char *ids = NULL;

    if (list && (sqlite3_step(list) == SQLITE_ROW || sql_failed(memory))) {
        ids = sqlite3_mprintf("%s", sql_text(list, 0));
        if (!ids)
            notify_no_memory(memory->notifier);
    }
    sqlite3_finalize(list);
    return ids;
}

char *threshold_ids(const struct notifier *notifier)
{
    struct database memory = {.path = "memory", .notifier = notifier};
    char *ids = NULL;

    if (sqlite3_open(":memory:", &memory.sqlite) != SQLITE_OK)
        notify_no_memory(notifier);
    else if (sql_run(&memory, "CREATE TEMP TABLE call_threshold (id, value);"
                              "CREATE TEMP TABLE setting (outage_s)") &&
             sql_run(&memory, embedded_find("reports/sql/shared/threshold.sql")->text))
        ids = list_ids(&memory);
    database_close(&memory);
    return ids;
}
