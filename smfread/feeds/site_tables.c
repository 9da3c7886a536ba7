/* Holds the small files of one call in memory, and hands them to a store or to the reports. */
#include "common/calendar.h"
#include "common/embedded.h"
#include "smfread/feeds/feeds.h"
#include "smfread/feeds/site_file.h"

#include <stdlib.h>

struct site_tables {
    struct database memory;
    int64_t files;
    char *threshold_ids;
};

static const struct {
    const char *table;
    bool (*read)(const struct site_file *file);
} kinds[] = {
    [SITE_QUEUES] = {"given_queue_definition", read_definitions},
    [SITE_APPS] = {"given_application_rule", read_application_map},
    [SITE_STRUCTURES] = {"given_structure_size", read_structure_sizes},
    [SITE_SETTINGS] = {"given_setting", read_settings},
    [SITE_THRESHOLDS] = {"given_threshold", read_thresholds},
};

struct site_tables *site_tables_new(const struct notifier *notifier)
{
    struct site_tables *tables = calloc(1, sizeof *tables);

    if (!tables) {
        notify_no_memory(notifier);
        return NULL;
    }
    tables->memory = (struct database){.path = "memory", .notifier = notifier};
    bool opened =
        sqlite3_open(":memory:", &tables->memory.sqlite) == SQLITE_OK || notify_no_memory(notifier);
    if (opened && sql_run(&tables->memory, "PRAGMA temp_store = MEMORY") &&
        sql_run_file(&tables->memory, "smfread/feeds/sql/given.sql"))
        return tables;
    site_tables_free(tables);
    return NULL;
}

void site_tables_free(struct site_tables *tables)
{
    if (!tables)
        return;
    database_close(&tables->memory);
    sqlite3_free(tables->threshold_ids);
    free(tables);
}

void site_tables_limit_thresholds(struct site_tables *tables, char *ids)
{
    tables->threshold_ids = ids;
}

bool site_tables_read(struct site_tables *tables, enum site_table table,
                      const struct feed_file *file)
{
    const struct database *memory = &tables->memory;
    struct text_input input;
    struct vector text;

    if (!text_input_open(&input, file->path, file->codepage, memory->notifier))
        return false;
    bool done = text_input_all(&input, &text) && sql_run(memory, "BEGIN");
    if (done) {
        struct site_file site_file = {memory,          &input,
                                      text.items,      file->qmgr ? file->qmgr : "*",
                                      ++tables->files, tables->threshold_ids};
        done = kinds[table].read(&site_file);
        done = sql_run(memory, done ? "COMMIT" : "ROLLBACK") && done;
    }
    vector_free(&text);
    text_input_close(&input);
    return done;
}

int64_t site_tables_rows(const struct site_tables *tables, enum site_table table)
{
    int64_t rows = 0;

    sql_integerf(&tables->memory, &rows, "SELECT count(*) FROM %s", kinds[table].table);
    return rows;
}

static bool copy_table(const struct database *from, const struct database *to, const char *table)
{
    sqlite3_stmt *rows = sql_preparef(from, "SELECT * FROM %s ORDER BY rowid", table);

    if (!rows)
        return false;
    int columns = sqlite3_column_count(rows);
    sqlite3_stmt *insert = sql_preparef(to, "INSERT INTO temp.%s VALUES (%.*s)", table,
                                        2 * columns - 1, "?,?,?,?,?,?,?,?,?,?,?,?,?,?");
    bool done = insert != NULL;
    int status = SQLITE_DONE;
    while (done && (status = sqlite3_step(rows)) == SQLITE_ROW) {
        for (int i = 0; i < columns; i++)
            sqlite3_bind_value(insert, i + 1, sqlite3_column_value(rows, i));
        done = sql_finish(to, insert);
    }
    done = done && (status == SQLITE_DONE || sql_failed(from));
    sqlite3_finalize(insert);
    sqlite3_finalize(rows);
    return done;
}

/* Copies the given tables to the connection, and completes the definitions as of a time. */
static bool bring(const struct site_tables *tables, const struct database *to, int64_t time_us)
{
    bool done = sql_run_file(to, "smfread/feeds/sql/given.sql");

    for (size_t kind = 0; done && kind < COUNT_OF(kinds); kind++)
        done = copy_table(&tables->memory, to, kinds[kind].table);
    return done && copy_table(&tables->memory, to, "given_acceptance") &&
           sql_runf(to, "CREATE TEMP TABLE given_time AS SELECT %lld AS time_us",
                    (long long)time_us) &&
           sql_run_file(to, "smfread/feeds/sql/complete.sql");
}

static bool clear_away(const struct database *database)
{
    bool done = true;

    for (size_t kind = 0; done && kind < COUNT_OF(kinds); kind++)
        done = sql_runf(database, "DROP TABLE temp.%s", kinds[kind].table);
    return done && sql_run(database, "DROP TABLE temp.given_time;"
                                     "DROP TABLE temp.given_acceptance;"
                                     "DROP TABLE temp.held_definition;"
                                     "DROP TABLE temp.ranked_definition;"
                                     "DROP TABLE temp.completed_definition;"
                                     "DROP TABLE IF EXISTS temp.changed_definition");
}

/* A file loaded with an old dump does not hold today, which its user may not expect. */
static bool tell_if_superseded(const struct database *database, int64_t valid_from_us)
{
    int64_t until_us = valid_from_us;
    char from[TIME_TEXT_SIZE];
    char until[TIME_TEXT_SIZE];

    if (!sql_integerf(database, &until_us,
                      "SELECT min(d.valid_from_us) FROM completed_definition AS c "
                      "JOIN main.queue_definition AS d USING (name, qmgr) "
                      "WHERE d.valid_from_us > %lld AND d.maxdepth IS NOT c.maxdepth "
                      "AND d.source <> 'event' AND c.lookup IN changed_definition",
                      (long long)valid_from_us))
        return false;
    if (until_us != valid_from_us)
        notify(database->notifier, "MQC0517I",
               "the definitions hold from %s UTC, but from %s UTC some are replaced by definitions "
               "that are already stored; to make them hold from now, load them with no dump",
               time_text(valid_from_us, from), time_text(until_us, until));
    return true;
}

bool site_tables_store(const struct site_tables *tables, struct store *store, int64_t valid_from_us)
{
    const struct database *database = store_database(store);

    if (!store_begin(store))
        return false;
    if (bring(tables, database, valid_from_us) &&
        sql_run_file(database, "smfread/feeds/sql/keep.sql") &&
        tell_if_superseded(database, valid_from_us) && clear_away(database) && store_commit(store))
        return true;
    store_rollback(store);
    return false;
}

static bool tell_of_unmatched(void *context, sqlite3_stmt *row)
{
    const struct database *database = context;

    notify(database->notifier, "MQC0544I",
           "%s: the database has no %s, so its settings have no effect; check the name",
           sql_text(row, 1), sql_text(row, 0));
    return true;
}

static bool check_lent_settings(struct database database)
{
    const char *sql = embedded_find("smfread/feeds/sql/unmatched_settings.sql")->text;

    return rows_once(&database, sql_prepare(&database, sql), tell_of_unmatched, &database);
}

bool site_tables_lend(const struct site_tables *tables, const struct database *database)
{
    if (!sql_run(database, "SAVEPOINT lend"))
        return false;
    if (bring(tables, database, INT64_MAX) &&
        sql_run_file(database, "smfread/feeds/sql/lend.sql") && check_lent_settings(*database) &&
        clear_away(database))
        return sql_run(database, "RELEASE lend");
    sqlite3_exec(database->sqlite, "ROLLBACK TO lend; RELEASE lend", NULL, NULL, NULL);
    return false;
}
