#include "smfread/store/prune/prune.h"

#include "common/calendar.h"
#include "common/platform/clock.h"
#include "smfread/store/state.h"
#include "smfread/store/timed_tables.h"

static const char *const LEVEL_NAMES[PRUNE_LEVELS] = {"detail", "keys", "minutes", "all"};

/* An accounting interval is at most a day. */
#define COVERAGE_LEAD_US (25 * HOUR_US)

static const char NEWEST[] =
    "SELECT max(time_us) FROM ("
    "  SELECT (SELECT last_us FROM record_minute AS m WHERE m.origin_id = origin.origin_id"
    "          AND utc_offset IS NOT NULL ORDER BY minute_us DESC LIMIT 1) AS time_us FROM origin"
    "  UNION ALL SELECT max(time_us) FROM event"
    "  UNION ALL SELECT max(time_us) FROM publication"
    "  UNION ALL SELECT max(end_us) FROM statistics_interval)";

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

struct pruning {
    struct store *store;
    const struct database *database;
    struct prune_totals *totals;
};

static bool counted(const struct pruning *pruning, bool done)
{
    if (done)
        pruning->totals->rows += (uint64_t)sqlite3_changes(pruning->database->sqlite);
    return done;
}

static bool drop_sections(const struct pruning *pruning)
{
    const struct layouts *layouts = record_parser_layouts(pruning->store->parser);

    for (int kind = 0; kind < SECTION_KINDS; kind++) {
        const struct layout *layout = layouts_get(layouts, (enum section_kind)kind);
        for (size_t group = 0; group < layout->group_count; group++)
            if (!counted(pruning, sql_runf(pruning->database,
                                           "DELETE FROM \"%w\" WHERE record_id IN temp.doomed",
                                           layout->groups[group].table)))
                return false;
    }
    return true;
}

static bool drop_records(const struct pruning *pruning, bool only_tasks)
{
    const struct database *database = pruning->database;

    return sql_runf(database,
                    "CREATE TEMP TABLE doomed (record_id INTEGER PRIMARY KEY);"
                    "INSERT INTO doomed SELECT record_id FROM record CROSS JOIN cut"
                    " USING (origin_id) WHERE (NOT %d OR type = 116 AND subtype BETWEEN 0 AND 2)"
                    " AND coalesce(time_us, local_us - cut.utc_offset * 1000000) < before_us",
                    only_tasks) &&
           drop_sections(pruning) &&
           counted(pruning,
                   sql_run(database, "DELETE FROM record WHERE record_id IN temp.doomed")) &&
           sql_run(database, "DROP TABLE temp.doomed");
}

/* Keys are in local time, so if the clocks go back just after the cut, those of that hour stay. */
static bool drop_keys(const struct pruning *pruning, bool only_tasks)
{
    static const char sql[] =
        "CREATE TEMP TABLE key_cut (origin_id INTEGER PRIMARY KEY, local_us);"
        "INSERT INTO key_cut SELECT origin_id, min(before_us + utc_offset * 1000000, coalesce("
        "  (SELECT min(minute_us + m.utc_offset * 1000000) FROM record_minute AS m"
        "   WHERE m.origin_id = cut.origin_id AND minute_us >= before_us"
        "   AND minute_us < before_us + 3 * 3600000000), 9e18)) FROM cut;"
        "DELETE FROM record_key WHERE (is_task OR NOT %d)"
        " AND local_us < (SELECT max(local_us) FROM key_cut)"
        " AND local_us < (SELECT local_us FROM key_cut WHERE origin_id = record_key.origin_id)";

    return counted(pruning, sql_runf(pruning->database, sql, only_tasks)) &&
           sql_run(pruning->database, "DROP TABLE temp.key_cut");
}

/* Owner by owner, so that each delete is a range of the table's key. */
static bool drop_history(const struct pruning *pruning, const struct timed_table *table)
{
    const struct database *database = pruning->database;
    sqlite3_stmt *owners = sql_prepare(
        database, table->by_queue
                      ? "SELECT queue_id, before_us FROM queue JOIN cut USING (origin_id)"
                      : "SELECT origin_id, before_us FROM cut");
    sqlite3_stmt *drop =
        owners ? sql_preparef(database, "DELETE FROM \"%w\" WHERE %s = ?1 AND %s < ?2", table->name,
                              table->by_queue ? "queue_id" : "origin_id", table->time)
               : NULL;
    int found = drop ? 1 : -1;

    while (found > 0 && (found = store_step(pruning->store, owners)) > 0) {
        sqlite3_bind_int64(drop, 1, sqlite3_column_int64(owners, 0));
        sqlite3_bind_int64(drop, 2,
                           sqlite3_column_int64(owners, 1) -
                               (table->shows_coverage ? COVERAGE_LEAD_US : 0));
        if (!counted(pruning, sql_finish(database, drop)))
            found = -1;
    }
    sqlite3_finalize(owners);
    sqlite3_finalize(drop);
    return found == 0;
}

/* The row with the highest id stays, so that no id is ever given to a second queue or task. */
static bool drop_unused_names(const struct pruning *pruning)
{
    static const char identities[] =
        "DELETE FROM task_identity WHERE origin_id IN (SELECT origin_id FROM cut)"
        " AND identity_id < (SELECT max(identity_id) FROM task_identity)"
        " AND identity_id NOT IN (SELECT identity_id FROM task_hour)"
        " AND identity_id NOT IN (SELECT identity_id FROM queue_task_hour)";
    static const char models[] =
        "DELETE FROM dynamic_queue AS d"
        " WHERE last_us <= (SELECT before_us FROM cut WHERE cut.origin_id = d.origin_id)"
        " AND NOT EXISTS (SELECT 1 FROM queue WHERE (origin_id, name) = (d.origin_id, d.name))";
    static const char gaps[] =
        "DELETE FROM measure_gap AS g"
        " WHERE until_us <= (SELECT before_us FROM cut WHERE cut.origin_id = g.origin_id)";
    const struct database *database = pruning->database;
    sqlite3_str *unused = sqlite3_str_new(NULL);

    for (const struct timed_table *table = timed_tables; table->name; table++)
        if (table->by_queue)
            sqlite3_str_appendf(unused,
                                " AND NOT EXISTS (SELECT 1 FROM %s WHERE queue_id = q.queue_id)",
                                table->name);
    return counted(pruning,
                   sql_runf(database,
                            "DELETE FROM queue AS q WHERE origin_id IN (SELECT origin_id FROM cut)"
                            " AND queue_id < (SELECT max(queue_id) FROM queue)%z",
                            sqlite3_str_finish(unused))) &&
           counted(pruning, sql_run(database, identities)) &&
           counted(pruning, sql_run(database, models)) && sql_run(database, gaps);
}

static bool prune_level(const struct pruning *pruning, enum prune_level level, int64_t cut_us)
{
    bool only_tasks = level != PRUNE_ALL;

    if (!sql_runf(pruning->database, MAKE_CUT, (long long)cut_us, (long long)cut_us) ||
        !sql_runf(pruning->database, NOTE_CUT, LEVEL_NAMES[level], LEVEL_NAMES[level]))
        return false;
    if (level != PRUNE_MINUTES && !drop_records(pruning, only_tasks))
        return false;
    if ((level == PRUNE_KEYS || level == PRUNE_ALL) && !drop_keys(pruning, only_tasks))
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
    int64_t newest_us = 0;

    if (!size_in_bytes(pruning->database, &pruning->totals->bytes_before) ||
        !sql_integerf(pruning->database, &newest_us, NEWEST))
        return false;
    /* One record from a clock set years ahead must not make all the rest look old. */
    newest_us = least(newest_us, time_floor(clock_us(), SECOND_US));
    for (int level = PRUNE_LEVELS - 1; level >= 0; level--)
        if (ages_us[level] >= 0 && ages_us[level] < newest_us - DAY_US &&
            !prune_level(pruning, (enum prune_level)level, newest_us - ages_us[level]))
            return false;
    return sql_run(pruning->database, "DROP TABLE IF EXISTS temp.cut; PRAGMA incremental_vacuum") &&
           size_in_bytes(pruning->database, &pruning->totals->bytes_after);
}

bool store_prune(struct store *store, const int64_t ages_us[PRUNE_LEVELS],
                 struct prune_totals *totals)
{
    const struct pruning pruning = {store, &store->database, totals};

    *totals = (struct prune_totals){0};
    bool done = store_begin(store) && prune_levels(&pruning, ages_us) && store_commit(store);
    store_rollback(store); /* also forgets each origin's limits, which have moved */
    return done;
}
