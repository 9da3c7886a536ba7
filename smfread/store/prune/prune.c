#include "smfread/store/prune/prune.h"

#include "common/calendar.h"
#include "common/platform/clock.h"
#include "common/stored_dates.h"
#include "smfread/store/prune/drop_records.h"
#include "smfread/store/prune/fold_intervals.h"
#include "smfread/store/timed_tables.h"

static const char *const LEVEL_NAMES[PRUNE_LEVELS] = {"detail", "keys", "minutes", "all"};

/* For SQL. An accounting interval is at most a day. */
#define COVERAGE_LEAD_US "25 * 3600000000"

static const char NEWEST[] =
    "WITH bound (to_us) AS (SELECT %lld) SELECT max(time_us) FROM ("
    "  SELECT (SELECT last_us FROM record_minute WHERE origin_id = o.origin_id"
    "          AND minute_us <= to_us AND utc_offset IS NOT NULL ORDER BY minute_us DESC)"
    "          AS time_us FROM origin o, bound"
    "  UNION ALL SELECT (SELECT max(time_us) FROM event"
    "          WHERE origin_id = o.origin_id AND time_us <= to_us) FROM origin o, bound"
    "  UNION ALL SELECT (SELECT max(time_us) FROM publication"
    "          WHERE origin_id = o.origin_id AND time_us <= to_us) FROM origin o, bound"
    "  UNION ALL SELECT (SELECT max(end_us) FROM statistics_interval"
    "          WHERE origin_id = o.origin_id AND end_us <= to_us) FROM origin o, bound)";

/* Each origin's cut is a whole hour of its own clock, as the hourly roll-ups are. */
static const char MAKE_CUT[] =
    "DROP TABLE IF EXISTS temp.cut;"
    "CREATE TEMP TABLE cut (origin_id INTEGER PRIMARY KEY, before_us, utc_offset);"
    "INSERT INTO cut SELECT origin_id, %lld, coalesce("
    "  (SELECT utc_offset FROM record_minute AS m WHERE m.origin_id = origin.origin_id"
    "   AND utc_offset IS NOT NULL AND minute_us >= %lld ORDER BY minute_us LIMIT 1),"
    "  (SELECT utc_offset FROM record_minute AS m WHERE m.origin_id = origin.origin_id"
    "   AND utc_offset IS NOT NULL ORDER BY minute_us DESC LIMIT 1), 0) FROM origin;"
    "UPDATE cut SET before_us = before_us - (before_us + utc_offset * 1000000) %% 3600000000;";

/* Only a cut that drops something is noted: until then older dumps can still be loaded. */
static const char NOTE_CUT[] =
    "INSERT INTO pruned SELECT origin_id, %Q, before_us, utc_offset FROM cut WHERE"
    "  EXISTS (SELECT 1 FROM record_minute AS t WHERE t.origin_id = cut.origin_id"
    "          AND minute_us < before_us)"
    "  OR EXISTS (SELECT 1 FROM task_hour AS t WHERE t.origin_id = cut.origin_id"
    "             AND hour_us < before_us)"
    "  OR (SELECT system FROM origin WHERE origin.origin_id = cut.origin_id) = ''"
    " ON CONFLICT (origin_id, what) DO UPDATE"
    " SET before_us = excluded.before_us, utc_offset = excluded.utc_offset"
    " WHERE excluded.before_us > pruned.before_us;"
    "DELETE FROM cut WHERE origin_id NOT IN (SELECT origin_id FROM pruned WHERE what = %Q)";

/* Keys are in local time, so if the clocks go back just after the cut, those of that hour stay. */
static bool drop_keys(const struct pruning *pruning, bool only_tasks)
{
    static const char make_cut[] =
        "DROP TABLE IF EXISTS temp.key_cut;"
        "CREATE TEMP TABLE key_cut (origin_id INTEGER PRIMARY KEY, local_us);"
        "INSERT INTO key_cut SELECT origin_id, min(before_us + utc_offset * 1000000, coalesce("
        "  (SELECT min(minute_us + m.utc_offset * 1000000) FROM record_minute AS m"
        "   WHERE m.origin_id = cut.origin_id AND minute_us >= before_us"
        "   AND minute_us < before_us + 3 * 3600000000), 9e18)) FROM cut";
    const struct row_range keys = {
        "record_key", only_tasks ? "is_task" : "true", "local_us",
        "local_us < (SELECT local_us FROM key_cut WHERE origin_id = t.origin_id)"};

    return sql_run(pruning->database, make_cut) &&
           pruning_drop_ranges(pruning, "SELECT 0, max(local_us) FROM key_cut HAVING ?1 < 0", keys);
}

static bool drop_history(const struct pruning *pruning, const struct timed_table *table)
{
    static const char origins_with_lead[] =
        "SELECT origin_id, before_us - " COVERAGE_LEAD_US " FROM (" CUT_ORIGINS ")";
    const struct row_range rows = {
        table->name, table->by_queue ? "queue_id = ?1" : "origin_id = ?1", table->time, "true"};
    int64_t has_rows = 0;

    return sql_integerf(pruning->database, &has_rows, "SELECT 1 FROM main.%s", table->name) &&
           (!has_rows || pruning_drop_ranges(pruning,
                                             table->by_queue         ? CUT_QUEUES
                                             : table->shows_coverage ? origins_with_lead
                                                                     : CUT_ORIGINS,
                                             rows));
}

/* The row with the highest id stays, so that no id is ever given to a second queue or task. */
static bool drop_unused_queues(const struct pruning *pruning)
{
    sqlite3_str *unused = sqlite3_str_new(NULL);

    sqlite3_str_appendall(unused, "+origin_id IN (SELECT origin_id FROM cut)");
    for (const struct timed_table *table = timed_tables; table->name; table++)
        if (table->by_queue)
            sqlite3_str_appendf(unused,
                                " AND NOT EXISTS (SELECT 1 FROM %s WHERE queue_id = t.queue_id)",
                                table->name);
    char *condition = sqlite3_str_finish(unused);
    bool done =
        condition ? pruning_drop_ranges(pruning, "SELECT 0, max(queue_id) FROM queue HAVING ?1 < 0",
                                        (struct row_range){"queue", "true", "queue_id", condition})
                  : notify_no_memory(pruning->database->notifier);
    sqlite3_free(condition);
    return done;
}

/* No index shows which are used, so they are listed first. Another job's commit voids the list. */
static bool drop_unused_identities(const struct pruning *pruning)
{
    static const char list[] =
        "CREATE TEMP TABLE unused_identity (identity_id INTEGER PRIMARY KEY, as_of);"
        "INSERT INTO unused_identity SELECT identity_id, %lld FROM task_identity"
        " WHERE origin_id IN (SELECT origin_id FROM cut)"
        " AND identity_id NOT IN (SELECT identity_id FROM task_hour)"
        " AND identity_id NOT IN (SELECT identity_id FROM queue_task_hour)";
    static const struct row_range identities = {
        "task_identity", "true", "identity_id",
        "(SELECT as_of FROM unused_identity WHERE identity_id = t.identity_id)"
        " = (SELECT data_version FROM pragma_data_version)"};

    return sql_runf(pruning->database, list, (long long)pruning->store->data_version) &&
           pruning_drop_ranges(pruning,
                               "SELECT 0, max(identity_id) FROM task_identity HAVING ?1 < 0",
                               identities) &&
           sql_run(pruning->database, "DROP TABLE temp.unused_identity");
}

static bool drop_unused_names(const struct pruning *pruning)
{
    static const struct row_range models = {
        "dynamic_queue", "origin_id = ?1", "last_us - 1",
        "NOT EXISTS (SELECT 1 FROM queue WHERE (origin_id, name) = (t.origin_id, t.name))"};
    static const char gaps[] =
        "DELETE FROM measure_gap AS g"
        " WHERE until_us <= (SELECT before_us FROM cut WHERE cut.origin_id = g.origin_id)";

    return drop_unused_queues(pruning) && drop_unused_identities(pruning) &&
           pruning_drop_ranges(pruning, CUT_ORIGINS, models) && sql_run(pruning->database, gaps);
}

/* The cut is noted first, so that loads and reports ignore what a killed job leaves before it. */
static bool prune_level(const struct pruning *pruning, enum prune_level level, int64_t cut_us)
{
    bool only_detail = level != PRUNE_ALL;

    if (!sql_runf(pruning->database, MAKE_CUT, (long long)cut_us, (long long)cut_us) ||
        !sql_runf(pruning->database, NOTE_CUT, LEVEL_NAMES[level], LEVEL_NAMES[level]))
        return false;
    if (level == PRUNE_MINUTES ? !fold_intervals(pruning) : !drop_records(pruning, only_detail))
        return false;
    if ((level == PRUNE_KEYS || level == PRUNE_ALL) && !drop_keys(pruning, only_detail))
        return false;
    for (const struct timed_table *table = timed_tables; table->name; table++)
        if ((level == PRUNE_ALL || level == table->level) && !drop_history(pruning, table))
            return false;
    return level != PRUNE_ALL || drop_unused_names(pruning);
}

static bool size_in_bytes(const struct database *database, int64_t *bytes)
{
    return sql_integerf(database, bytes,
                        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
}

static bool prune_levels(const struct pruning *pruning, const int64_t ages_us[PRUNE_LEVELS])
{
    struct believed_dates dates;
    int64_t newest_us = 0;

    if (!size_in_bytes(pruning->database, &pruning->totals->bytes_before) ||
        !stored_dates_believed(pruning->database, &dates) ||
        !sql_integerf(pruning->database, &newest_us, NEWEST, (long long)dates.to_us))
        return false;
    newest_us = least(newest_us, time_floor(clock_us(), SECOND_US));
    for (int level = PRUNE_LEVELS - 1; level >= 0; level--)
        if (ages_us[level] >= 0 && ages_us[level] < newest_us - DAY_US &&
            !prune_level(pruning, (enum prune_level)level, newest_us - ages_us[level]))
            return false;
    return pruning_shrink(pruning) &&
           size_in_bytes(pruning->database, &pruning->totals->bytes_after);
}

bool store_prune(struct store *store, const int64_t ages_us[PRUNE_LEVELS],
                 struct prune_totals *totals)
{
    const struct pruning pruning = {store, &store->database, totals};

    *totals = (struct prune_totals){0};
    bool done = pruning_begin(&pruning) && prune_levels(&pruning, ages_us) && store_commit(store);
    store_rollback(store); /* also forgets each origin's limits, which have moved */
    return done;
}
