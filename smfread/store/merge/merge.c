/*
 * The other database's rows are copied under our ids and its roll-ups added to ours. Then the
 * records that both held are subtracted once, which is exact because the roll-ups' sums are.
 */
#include "smfread/store/merge/merge.h"

#include "common/calendar.h"
#include "common/measure_schema.h"
#include "common/platform/files.h"
#include "smfread/store/dimensions.h"
#include "smfread/store/merge/merge_twice.h"
#include "smfread/store/rollup/slow_tasks.h"
#include "smfread/store/state.h"
#include "smfread/store/timed_tables.h"
#include "smfread/store/upgrade/upgrade.h"

#include <stdio.h>
#include <string.h>

/* 1 if there is a clash, which has been reported; 0 if there is none; -1 for a failure. */
static int report_clashes(struct store *store, const char *other_path)
{
    sqlite3_stmt *clashes =
        sql_prepare(&store->database, "SELECT qmgr, system, from_us, to_us FROM clash"
                                      " JOIN main.origin USING (origin_id) ORDER BY qmgr, system");
    char from[TIME_TEXT_SIZE];
    char to[TIME_TEXT_SIZE];
    int clashed = 0;
    int found = 0;

    while ((found = store_step(store, clashes)) > 0) {
        clashed = 1;
        notify(store->database.notifier, "MQC0421E",
               "%s was not merged: both databases hold records of %s on %s from %s to %s, "
               "local time, and have only their sums, so they would count twice; load the "
               "dumps instead",
               other_path, sql_text(clashes, 0), sql_text(clashes, 1),
               time_text(sqlite3_column_int64(clashes, 2), from),
               time_text(sqlite3_column_int64(clashes, 3), to));
    }
    sqlite3_finalize(clashes);
    return found < 0 ? found : clashed;
}

static bool is_mapped_id(const char *column)
{
    static const char *const ids[] = {"source_id", "origin_id", "queue_id", "identity_id",
                                      "record_id"};

    for (size_t i = 0; i < COUNT_OF(ids); i++)
        if (strcmp(column, ids[i]) == 0)
            return true;
    return false;
}

/* "(columns) SELECT values FROM other.table AS t JOIN ...", with each id taken through its map. */
static char *translated_rows(struct store *store, const char *table)
{
    sqlite3_stmt *columns = sql_preparef(&store->database, "PRAGMA other.table_info(%Q)", table);
    sqlite3_str *names = sqlite3_str_new(NULL);
    sqlite3_str *values = sqlite3_str_new(NULL);
    sqlite3_str *joins = sqlite3_str_new(NULL);

    for (const char *comma = ""; store_step(store, columns) > 0; comma = ", ") {
        const char *column = sql_text(columns, 1);
        sqlite3_str_appendf(names, "%s\"%w\"", comma, column);
        if (is_mapped_id(column)) {
            sqlite3_str_appendf(values, "%s%s_map.ours", comma, column);
            sqlite3_str_appendf(joins, " CROSS JOIN %s_map ON %s_map.theirs = t.%s", column, column,
                                column);
        } else {
            sqlite3_str_appendf(values, "%st.\"%w\"", comma, column);
        }
    }
    sqlite3_finalize(columns);
    return sqlite3_mprintf("(%z) SELECT %z FROM other.\"%w\" AS t%z", sqlite3_str_finish(names),
                           sqlite3_str_finish(values), table, sqlite3_str_finish(joins));
}

/* record, and every section table that the other database has. */
static bool copy_records(struct store *store)
{
    sqlite3_stmt *tables = sql_prepare(
        &store->database,
        "SELECT name FROM other.sqlite_master AS t WHERE type = 'table' AND 'record_id' ="
        " (SELECT name FROM pragma_table_info(t.name, 'other') WHERE cid = 0)"
        " AND name IN (SELECT table_name FROM other.dictionary)");
    int found = 1;

    while (found > 0 && (found = store_step(store, tables)) > 0) {
        const char *table = sql_text(tables, 0);
        if (!sql_runf(&store->database, "INSERT INTO main.\"%w\" %z", table,
                      translated_rows(store, table)))
            found = -1;
    }
    sqlite3_finalize(tables);
    return found == 0;
}

static bool add_history(struct store *store, const struct timed_table *table)
{
    const struct database *database = &store->database;
    char *on_conflict = table->sums ? accumulate_clause(database, table->name)
                                    : sqlite3_mprintf("ON CONFLICT DO NOTHING");

    return on_conflict &&
           sql_runf(database, "INSERT INTO main.\"%w\" %z %s WHERE t.%s >= rows_from_us %z",
                    table->name, translated_rows(store, table->name),
                    table->by_queue ? "CROSS JOIN origin_id_map ON origin_id_map.theirs ="
                                      " queue_id_map.their_origin_id"
                                    : "",
                    table->time, on_conflict);
}

static bool count_records(const struct database *database, struct load_totals *counts)
{
    static const char theirs[] =
        "SELECT sum(records) FROM other.record_minute JOIN origin_id_map ON theirs = origin_id"
        " WHERE minute_us >= their_kept_us AND (minute_us >= our_kept_us) = %d";
    int64_t kept = 0;
    int64_t too_old = 0;
    int64_t twice = 0;

    if (!sql_integerf(database, &kept, theirs, 1) || !sql_integerf(database, &too_old, theirs, 0) ||
        !sql_integerf(database, &twice, "SELECT count(*) FROM twice"))
        return false;
    counts->stored = (uint64_t)greatest(kept - twice, 0);
    counts->duplicates = (uint64_t)twice;
    counts->too_old = (uint64_t)too_old;
    return true;
}

static enum load_result merge_attached(struct store *store, const char *other_path,
                                       struct load_totals *counts)
{
    const struct database *database = &store->database;

    if (!store_begin(store) || !sql_run_file(database, "smfread/store/merge/1-match.sql"))
        return LOAD_FAILED;
    int clashed = report_clashes(store, other_path);
    if (clashed)
        return clashed > 0 ? LOAD_REFUSED : LOAD_FAILED;
    if (!count_records(database, counts) || !copy_records(store))
        return LOAD_FAILED;
    for (const struct timed_table *table = timed_tables; table->name; table++)
        if (!add_history(store, table))
            return LOAD_FAILED;
    if (!sql_run_file(database, "smfread/store/merge/2-settle.sql"))
        return LOAD_FAILED;
    dimensions_forget(store);
    return subtract_records_held_twice(store) && slow_tasks_trim_all(store) &&
                   (counts->duplicates == 0 || fill_unknown_hours(store)) &&
                   sql_run_file(database, "smfread/store/merge/3-tidy.sql") && store_commit(store)
               ? LOAD_DONE
               : LOAD_FAILED;
}

/* In --db, such a fault would stop the job. In an input, it refuses only that input. */
static void refuse_input(void *context, const char *id, const char *text)
{
    const struct store *store = context;
    const char *remedy = strrchr(text, ';');
    size_t length = remedy && strstr(remedy, "--db") ? (size_t)(remedy - text) : strlen(text);

    (void)id;
    notify(store->database.notifier, "MQC0420E", "not merged: %.*s", (int)length, text);
}

/* SQLite's first complaint about a schema's pages, or "" if it has none. NULL after a message. */
static char *find_damage(const struct database *database, const char *schema)
{
    char *verdict = sql_textf(database, "PRAGMA %s.quick_check(1)", schema);
    const char *line =
        verdict ? strrchr(verdict, '\n') : NULL; /* the first names only the schema */

    if (line)
        memmove(verdict, line + 1, strlen(line));
    else if (verdict && strcmp(verdict, "ok") == 0)
        *verdict = '\0';
    return verdict;
}

/* Damage that is not looked for may be copied without a word. */
static bool check_other(const struct database *other)
{
    char *damage = find_damage(other, "other");
    bool is_sound = damage && !*damage;

    if (damage && *damage)
        notify(other->notifier, "MQC0401S",
               "%s is damaged: %s; restore it, or load its dumps into a new one", other->path,
               damage);
    sqlite3_free(damage);
    return is_sound;
}

/* SQLite does not say which of the two databases it cannot use, so that message is held back. */
struct held_failure {
    const struct notifier *notifier;
    char text[MESSAGE_LIMIT];
    char cause[MESSAGE_LIMIT];
    sqlite3 *sqlite;
};

static void hold_failure(void *context, const char *id, const char *text)
{
    struct held_failure *held = context;

    if (strcmp(id, "MQC0401S") != 0 || sqlite3_errcode(held->sqlite) == SQLITE_OK) {
        held->notifier->receive(held->notifier->context, id, text);
    } else if (!*held->text) {
        snprintf(held->text, sizeof held->text, "%s", text);
        snprintf(held->cause, sizeof held->cause, "%s", sqlite3_errmsg(held->sqlite));
    }
}

static enum load_result merge_or_blame(struct store *store, const char *other_path,
                                       struct load_totals *counts)
{
    struct database *database = &store->database;
    struct held_failure held = {.notifier = database->notifier, .sqlite = database->sqlite};
    const struct notifier holder = {hold_failure, &held};

    database->notifier = &holder;
    enum load_result result = merge_attached(store, other_path, counts);
    store_rollback(store);
    database->notifier = held.notifier;
    if (!*held.text)
        return result;

    char *damage = find_damage(database, "main");
    result = damage && !*damage ? LOAD_REFUSED : LOAD_FAILED;
    if (result == LOAD_REFUSED)
        notify(database->notifier, "MQC0420E",
               "not merged: %s is damaged, or its tables differ from those of %s: %s; restore it, "
               "or load its dumps into a new one",
               other_path, database->path, held.cause);
    else if (damage)
        notify(database->notifier, "MQC0401S", "%s", held.text);
    sqlite3_free(damage);
    return result;
}

/* Rows can be added only to rows with the same measures. */
static bool upgrade_other(struct store *store, const char *other_path,
                          const struct notifier *refusal)
{
    const struct database other = {store->database.sqlite, other_path, refusal, false};
    struct kept_measures kept;
    int64_t version = 0;

    return check_other(&other) && kept_measures_read(&other, "other", &kept) &&
           sql_integerf(&other, &version, "PRAGMA other.user_version") &&
           ((kept.is_current && version == DATABASE_VERSION) ||
            store_upgrade_attached(store, "other", other_path, refusal));
}

enum load_result store_merge(struct store *store, const char *other_path,
                             struct load_totals *totals)
{
    const struct notifier *notifier = store->database.notifier;
    const struct notifier refusal = {refuse_input, store};
    struct load_totals counts = {0};

    if (file_is_same(store->database.path, other_path)) {
        notify(notifier, "MQC0422E", "%s was not merged: it is the database that --db names",
               other_path);
        return LOAD_REFUSED;
    }
    if (!database_attach(&store->database, other_path, "other", store->wait_seconds, &refusal))
        return LOAD_REFUSED;
    enum load_result result = upgrade_other(store, other_path, &refusal)
                                  ? merge_or_blame(store, other_path, &counts)
                                  : LOAD_REFUSED;
    store_rollback(store);
    if (!sql_run(&store->database, "DETACH other"))
        return LOAD_FAILED;
    if (result != LOAD_DONE)
        return result;

    totals->stored += counts.stored;
    totals->duplicates += counts.duplicates;
    totals->too_old += counts.too_old;
    if (counts.too_old)
        notify(
            notifier, "MQC0423W",
            "%s: %llu records were left out, because their time has been pruned from this database",
            other_path, (unsigned long long)counts.too_old);
    return LOAD_DONE;
}
