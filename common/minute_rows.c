#include "common/minute_rows.h"

#include "common/measure_schema.h"
#include "common/minutes.h"

#include <stdlib.h>

enum {
    COLUMN_QUEUE,
    COLUMN_MINUTE,
    FIRST_MEASURE_COLUMN
};

/* A plan has a bit for each of these that it is given, and gets their values in this order. */
enum {
    BOUND_QUEUE,
    BOUND_FROM,
    BOUND_TO,
    BOUNDS
};

struct minute_table {
    sqlite3_vtab base;
    struct database database;
    struct minute_cursor *spare; /* a closed one, kept for its prepared statements */
};

struct minute_cursor {
    sqlite3_vtab_cursor base;
    struct minutes_reader reader;
    sqlite3_stmt *hours[2]; /* of all queues, and of one */
    sqlite3_stmt *hour;     /* the one in use; NULL after its last row */
    int64_t from_us;
    int64_t to_us;
    int minute;
    uint64_t later_minutes;
    struct minutes_sum sum;
};

static int connect_table(sqlite3 *sqlite, void *context, int count, const char *const *words,
                         sqlite3_vtab **made, char **error)
{
    const struct measure_table *measures = &measure_tables[QUEUE_SUBJECT];
    sqlite3_str *columns = sqlite3_str_new(NULL);

    (void)context, (void)count, (void)words, (void)error;
    for (int i = measures->first_by_minute; i < measures->version_1_count; i++)
        sqlite3_str_appendf(columns, ", %s %s", measures->measures[i].name,
                            is_whole_by_minute(&measures->measures[i]) ? "INTEGER" : "REAL");
    char *declaration = sqlite3_mprintf("CREATE TABLE x (queue_id INTEGER, minute_us INTEGER%z)",
                                        sqlite3_str_finish(columns));
    int status = declaration ? sqlite3_declare_vtab(sqlite, declaration) : SQLITE_NOMEM;
    sqlite3_free(declaration);
    struct minute_table *table = status == SQLITE_OK ? calloc(1, sizeof *table) : NULL;
    if (!table)
        return status == SQLITE_OK ? SQLITE_NOMEM : status;
    table->database = (struct database){sqlite, "", &silent_notifier, false};
    *made = &table->base;
    return sqlite3_vtab_config(sqlite, SQLITE_VTAB_INNOCUOUS);
}

static void free_cursor(struct minute_cursor *cursor)
{
    if (!cursor)
        return;
    minutes_close(&cursor->reader);
    for (size_t i = 0; i < COUNT_OF(cursor->hours); i++)
        sqlite3_finalize(cursor->hours[i]);
    free(cursor);
}

static int disconnect_table(sqlite3_vtab *base)
{
    free_cursor(((struct minute_table *)base)->spare);
    free(base);
    return SQLITE_OK;
}

static int bound_of(int column, int operation)
{
    if (column == COLUMN_QUEUE && operation == SQLITE_INDEX_CONSTRAINT_EQ)
        return BOUND_QUEUE;
    if (column != COLUMN_MINUTE)
        return -1;
    if (operation == SQLITE_INDEX_CONSTRAINT_LT || operation == SQLITE_INDEX_CONSTRAINT_LE)
        return BOUND_TO;
    return operation == SQLITE_INDEX_CONSTRAINT_GT || operation == SQLITE_INDEX_CONSTRAINT_GE ||
                   operation == SQLITE_INDEX_CONSTRAINT_EQ
               ? BOUND_FROM
               : -1;
}

/* The bounds only save work: SQLite tests each row again. */
static int choose_plan(sqlite3_vtab *base, sqlite3_index_info *plan)
{
    int arguments = 0;

    (void)base;
    plan->estimatedCost = 1e9;
    for (int bound = 0; bound < BOUNDS; bound++) {
        for (int i = 0; i < plan->nConstraint && !(plan->idxNum >> bound & 1); i++) {
            int operation = plan->aConstraint[i].op;
            if (!plan->aConstraint[i].usable ||
                bound_of(plan->aConstraint[i].iColumn, operation) != bound)
                continue;
            plan->aConstraintUsage[i].argvIndex = ++arguments;
            plan->idxNum |= 1 << bound;
            plan->estimatedCost /= bound == BOUND_QUEUE ? 1e4 : 10;
            if (bound == BOUND_FROM && operation == SQLITE_INDEX_CONSTRAINT_EQ)
                plan->idxNum |= 1 << BOUND_TO; /* one value is both bounds */
        }
    }
    plan->estimatedRows = (sqlite3_int64)plan->estimatedCost;
    return SQLITE_OK;
}

#define HOURS "SELECT queue_id, hour_us FROM main.queue_hour WHERE hour_us > ?2 AND hour_us <= ?3"

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **made)
{
    struct minute_table *table = (struct minute_table *)base;
    const struct database *database = &table->database;
    struct minute_cursor *cursor = table->spare ? table->spare : calloc(1, sizeof *cursor);

    if (!cursor)
        return SQLITE_NOMEM;
    if (!table->spare && minutes_open(&cursor->reader, database, QUEUE_SUBJECT)) {
        cursor->hours[0] = sql_prepare(database, HOURS);
        cursor->hours[1] =
            cursor->hours[0] ? sql_prepare(database, HOURS " AND queue_id = ?1") : NULL;
    }
    table->spare = NULL;
    if (!cursor->hours[1]) {
        int status = sql_failure_code(database);
        free_cursor(cursor);
        return status;
    }
    *made = &cursor->base;
    return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base)
{
    struct minute_table *table = (struct minute_table *)base->pVtab;

    sqlite3_reset(((struct minute_cursor *)base)->hour);
    free_cursor(table->spare);
    table->spare = (struct minute_cursor *)base;
    return SQLITE_OK;
}

static int next_hour(struct minute_cursor *cursor)
{
    int status = sqlite3_step(cursor->hour);

    if (status != SQLITE_ROW) {
        sqlite3_reset(cursor->hour);
        cursor->hour = NULL;
        return status == SQLITE_DONE ? SQLITE_OK : status;
    }
    int64_t hour_us = sqlite3_column_int64(cursor->hour, COLUMN_MINUTE);
    if (!minutes_read(&cursor->reader, sqlite3_column_int64(cursor->hour, COLUMN_QUEUE), 0,
                      hour_us))
        return sql_failure_code(cursor->reader.database);
    struct hour_part wanted;
    wanted.from_us = greatest(cursor->from_us - hour_us, 0);
    wanted.to_us = least(cursor->to_us - hour_us + 1, HOUR_US);
    cursor->later_minutes = minutes_present(&cursor->reader.hour) & part_minutes(&wanted);
    cursor->minute = 0;
    return SQLITE_OK;
}

static int next_row(sqlite3_vtab_cursor *base)
{
    struct minute_cursor *cursor = (struct minute_cursor *)base;
    int status = SQLITE_OK;

    while (status == SQLITE_OK && cursor->hour && !cursor->later_minutes)
        status = next_hour(cursor);
    if (status != SQLITE_OK || !cursor->hour)
        return status;
    while (!(cursor->later_minutes >> cursor->minute & 1))
        cursor->minute++;
    cursor->later_minutes &= cursor->later_minutes - 1;
    minutes_sum(&cursor->reader.hour, cursor->minute, cursor->minute + 1, &cursor->sum);
    return SQLITE_OK;
}

static int64_t time_bound(sqlite3_value *value, int64_t none_us)
{
    const int64_t far_us = llabs(none_us);
    int type = sqlite3_value_numeric_type(value);

    if (type != SQLITE_INTEGER && type != SQLITE_FLOAT)
        return none_us;
    return greatest(-far_us, least(sqlite3_value_int64(value), far_us));
}

static int start_rows(sqlite3_vtab_cursor *base, int plan, const char *plan_name, int count,
                      sqlite3_value **arguments)
{
    const int64_t far_us = INT64_MAX / 4;
    struct minute_cursor *cursor = (struct minute_cursor *)base;
    bool has_queue = plan >> BOUND_QUEUE & 1;

    (void)plan_name;
    sqlite3_reset(cursor->hour);
    cursor->hour = cursor->hours[has_queue];
    cursor->later_minutes = 0;
    cursor->from_us = plan >> BOUND_FROM & 1 ? time_bound(arguments[has_queue], -far_us) : -far_us;
    cursor->to_us = plan >> BOUND_TO & 1 ? time_bound(arguments[count - 1], far_us) : far_us;
    if (has_queue)
        sqlite3_bind_value(cursor->hour, 1, arguments[0]);
    sqlite3_bind_int64(cursor->hour, 2, cursor->from_us - HOUR_US);
    sqlite3_bind_int64(cursor->hour, 3, cursor->to_us);
    return next_row(base);
}

static int is_past_end(sqlite3_vtab_cursor *base)
{
    return ((struct minute_cursor *)base)->hour == NULL;
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *result, int column)
{
    const struct measure_table *measures = &measure_tables[QUEUE_SUBJECT];
    const struct minute_cursor *cursor = (const struct minute_cursor *)base;
    int index = column - FIRST_MEASURE_COLUMN + measures->first_by_minute;

    if (column < FIRST_MEASURE_COLUMN) {
        sqlite3_result_int64(result, sqlite3_column_int64(cursor->hour, column) +
                                         (column == COLUMN_MINUTE) * cursor->minute * MINUTE_US);
        return SQLITE_OK;
    }
    double value = cursor->sum.of[index];
    if (is_whole_by_minute(&measures->measures[index]) && fabs(value) < 0x1p63)
        sqlite3_result_int64(result, (int64_t)value);
    else if (!isnan(value))
        sqlite3_result_double(result, value);
    return SQLITE_OK;
}

static int give_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid)
{
    const struct minute_cursor *cursor = (const struct minute_cursor *)base;
    int64_t minute = sqlite3_column_int64(cursor->hour, COLUMN_MINUTE) / MINUTE_US + cursor->minute;

    /* SQLite joins the rows of several scans by this, so it must not depend on the scan. */
    *rowid = (sqlite3_column_int64(cursor->hour, COLUMN_QUEUE) & INT32_MAX) << 32 |
             (minute & UINT32_MAX);
    return SQLITE_OK;
}

bool minute_rows_present(const struct database *database)
{
    static const sqlite3_module module = {.xCreate = connect_table,
                                          .xConnect = connect_table,
                                          .xBestIndex = choose_plan,
                                          .xDisconnect = disconnect_table,
                                          .xDestroy = disconnect_table,
                                          .xOpen = open_cursor,
                                          .xClose = close_cursor,
                                          .xFilter = start_rows,
                                          .xNext = next_row,
                                          .xEof = is_past_end,
                                          .xColumn = give_column,
                                          .xRowid = give_rowid};
    /* A stored view reads only stored ones, so queue_minutes is made again too. */
    char *readable = sql_textf(database, "SELECT replace(sql, 'CREATE VIEW', 'CREATE TEMP VIEW')"
                                         " FROM main.sqlite_master WHERE name = 'queue_minutes'");
    bool done =
        readable &&
        (sqlite3_create_module(database->sqlite, "minute_rows", &module, NULL) == SQLITE_OK ||
         sql_failed(database)) &&
        sql_runf(database, "CREATE VIRTUAL TABLE temp.queue_minute USING minute_rows; %s",
                 readable);

    sqlite3_free(readable);
    return done;
}
