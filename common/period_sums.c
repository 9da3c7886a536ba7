#include "common/period_sums.h"

#include "common/map.h"
#include "common/minutes.h"
#include "common/profile.h"

#include <stdlib.h>

struct sums_kind {
    const char *name;
    enum measure_subject subject;
    const char *table;
    const char *owner;    /* the column that the first argument is for */
    const char *identity; /* SQL */
    const char *profiles; /* two columns, by which an hour is shared out where it has no minutes */
    bool has_minutes;
};

static const struct sums_kind kinds[] = {
    {"queue_sums", QUEUE_SUBJECT, "queue_hour", "queue_id", "0", "puts_profile, gets_profile",
     true},
    {"queue_caller_sums", QUEUE_SUBJECT, "queue_task_hour", "queue_id", "identity_id",
     "puts_profile, gets_profile", false},
    {"caller_sums", TASK_SUBJECT, "task_hour", "origin_id", "identity_id", "cpu_profile, NULL",
     true},
};

/* The columns of the tables. */
enum {
    ARGUMENTS = 3,
    COLUMN_APPORTIONED = ARGUMENTS,
    COLUMN_IDENTITY,
    COLUMN_LATCHES,
    FIRST_MEASURE_COLUMN
};

/* The columns of the query for hours. */
enum {
    HOUR_START,
    HOUR_IDENTITY,
    HOUR_KNOWN,
    HOUR_PACKED,
    HOUR_PROFILES,
    FIRST_HOUR_MEASURE = HOUR_PROFILES + 2
};

/* A statement reads only the stored columns that it uses: bit i for the measure with index i. */
struct hours_query {
    unsigned measures;
    sqlite3_stmt *statement;
};

struct sums_table {
    sqlite3_vtab base;
    const struct sums_kind *kind;
    struct database database;
    struct vector queries; /* struct hours_query */
    struct minutes_reader minutes;
};

struct sums_row {
    int64_t identity_id;
    int known; /* the measures from this place on are not */
    bool apportioned;
    struct minutes_sum sum;
};

struct sums_cursor {
    sqlite3_vtab_cursor base;
    int64_t arguments[ARGUMENTS];
    unsigned measures; /* as in struct hours_query */
    int64_t from_us;   /* whole minutes */
    int64_t to_us;
    struct map rows;
    size_t at;
};

static int connect_table(sqlite3 *sqlite, void *name, int count, const char *const *words,
                         sqlite3_vtab **made, char **error)
{
    const struct sums_kind *kind = kinds;
    sqlite3_str *sql = sqlite3_str_new(NULL);

    (void)name, (void)count, (void)error;
    while (sqlite3_stricmp(kind->name, words[0]) != 0)
        kind++;
    const struct measure_table *measures = &measure_tables[kind->subject];
    sqlite3_str_appendf(sql,
                        "CREATE TABLE x (sums_owner HIDDEN, sums_from HIDDEN, sums_to HIDDEN,"
                        " apportioned INTEGER, %s, latches%s",
                        kind == kinds ? "sums_identity HIDDEN" : "identity_id INTEGER",
                        kind->subject == TASK_SUBJECT ? "" : " HIDDEN");
    for (int i = measures->first_by_minute; i < measures->count; i++)
        sqlite3_str_appendf(sql, ", %s REAL", measures->measures[i].name);
    sqlite3_str_appendall(sql, ")");
    char *declaration = sqlite3_str_finish(sql);
    int status = declaration ? sqlite3_declare_vtab(sqlite, declaration) : SQLITE_NOMEM;
    sqlite3_free(declaration);
    struct sums_table *table = status == SQLITE_OK ? calloc(1, sizeof *table) : NULL;
    if (!table)
        return status == SQLITE_OK ? SQLITE_NOMEM : status;
    table->kind = kind;
    table->queries = VECTOR_OF(struct hours_query);
    table->database = (struct database){sqlite, "", &silent_notifier, false};
    *made = &table->base;
    return sqlite3_vtab_config(sqlite, SQLITE_VTAB_INNOCUOUS);
}

static int disconnect_table(sqlite3_vtab *base)
{
    struct sums_table *table = (struct sums_table *)base;

    for (size_t i = 0; i < table->queries.count; i++)
        sqlite3_finalize(((struct hours_query *)vector_at(&table->queries, i))->statement);
    vector_free(&table->queries);
    minutes_close(&table->minutes);
    free(table);
    return SQLITE_OK;
}

static int stored_measures_used(const struct sums_kind *kind, uint64_t columns)
{
    const struct measure_table *table = &measure_tables[kind->subject];

    assert(table->version_1_count < 32);
    return (int)(columns >> FIRST_MEASURE_COLUMN << table->first_by_minute &
                 ((1U << table->version_1_count) - 1));
}

static int choose_plan(sqlite3_vtab *base, sqlite3_index_info *plan)
{
    const unsigned all = (1U << ARGUMENTS) - 1;
    unsigned given = 0;
    unsigned usable = 0;

    for (int i = 0; i < plan->nConstraint; i++) {
        int column = plan->aConstraint[i].iColumn;
        if (column < 0 || column >= ARGUMENTS ||
            plan->aConstraint[i].op != SQLITE_INDEX_CONSTRAINT_EQ)
            continue;
        given |= 1U << column;
        if (!plan->aConstraint[i].usable || usable >> column & 1)
            continue;
        usable |= 1U << column;
        plan->aConstraintUsage[i].argvIndex = column + 1;
        plan->aConstraintUsage[i].omit = 1;
    }
    if (given != all) {
        const struct sums_kind *kind = ((struct sums_table *)base)->kind;
        base->zErrMsg = sqlite3_mprintf("%s takes %s, from_us and to_us", kind->name, kind->owner);
        return SQLITE_ERROR;
    }
    plan->idxNum = stored_measures_used(((struct sums_table *)base)->kind, plan->colUsed);
    plan->estimatedCost = 100;
    plan->estimatedRows = 3;
    return usable == all ? SQLITE_OK : SQLITE_CONSTRAINT;
}

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **made)
{
    struct sums_cursor *cursor = calloc(1, sizeof *cursor);

    (void)base;
    if (!cursor)
        return SQLITE_NOMEM;
    cursor->rows = MAP_OF(struct sums_row);
    *made = &cursor->base;
    return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base)
{
    map_free(&((struct sums_cursor *)base)->rows);
    free(base);
    return SQLITE_OK;
}

static sqlite3_stmt *prepare_hours(struct sums_table *table, unsigned used)
{
    const struct sums_kind *kind = table->kind;
    const struct measure_table *measures = &measure_tables[kind->subject];
    sqlite3_str *columns = sqlite3_str_new(NULL);

    for (int i = 0; i < measures->version_1_count; i++)
        if (used >> i & 1)
            sqlite3_str_appendf(columns, ", %s", measures->measures[i].name);
    return sql_preparef(&table->database,
                        "SELECT hour_us, %s, known_measures, more_measures, %s%z"
                        " FROM %s WHERE %s = ?1 AND hour_us > ?2 AND hour_us < ?3",
                        kind->identity, kind->profiles, sqlite3_str_finish(columns), kind->table,
                        kind->owner);
}

static sqlite3_stmt *hours_query_for(struct sums_table *table, unsigned used)
{
    const struct hours_query *queries = table->queries.items;

    for (size_t i = 0; i < table->queries.count; i++)
        if (queries[i].measures == used)
            return queries[i].statement;
    if (!table->queries.count) {
        minutes_close(&table->minutes);
        if (!minutes_open(&table->minutes, &table->database, table->kind->subject))
            return NULL;
    }
    const struct hours_query query = {used, prepare_hours(table, used)};
    if (query.statement && vector_append(&table->queries, &query))
        return query.statement;
    sqlite3_finalize(query.statement);
    return NULL;
}

static void read_whole_hour(sqlite3_stmt *hour, enum measure_subject subject, unsigned used,
                            struct measure_list *list)
{
    int column = FIRST_HOUR_MEASURE;

    measures_unpack(sql_text(hour, HOUR_PACKED), subject, list);
    for (int i = 0; used >> i; i++) {
        sqlite3_value *value = used >> i & 1 ? sqlite3_column_value(hour, column++) : NULL;
        if (value && sqlite3_value_type(value) != SQLITE_NULL && list->count < MEASURE_LIMIT)
            measure_list_add(list, i, sqlite3_value_double(value));
    }
}

/* Some minutes' share of the hour's work, or of its time if it did none. */
static double share_of_hour(sqlite3_stmt *hour, int first, int end)
{
    double amounts[PROFILE_MINUTES] = {0};
    double inside = 0;
    double total = 0;

    for (int column = HOUR_PROFILES; column < FIRST_HOUR_MEASURE; column++) {
        const uint8_t *packed = sqlite3_column_blob(hour, column);
        profile_add((struct bytes){packed, (size_t)sqlite3_column_bytes(hour, column)}, amounts);
    }
    for (int minute = 0; minute < PROFILE_MINUTES; minute++) {
        inside += minute >= first && minute < end ? amounts[minute] : 0;
        total += amounts[minute];
    }
    return total > 0 ? inside / total : (double)(end - first) / PROFILE_MINUTES;
}

static struct sums_row *row_for(struct sums_cursor *cursor, sqlite3_stmt *hour)
{
    enum measure_subject subject = ((struct sums_table *)cursor->base.pVtab)->kind->subject;
    int64_t identity_id = sqlite3_column_int64(hour, HOUR_IDENTITY);
    size_t count = cursor->rows.values.count;
    struct sums_row *row = map_entry(&cursor->rows, &identity_id, sizeof identity_id);

    if (row && cursor->rows.values.count > count) {
        row->identity_id = identity_id;
        row->known = measure_tables[subject].count;
        minutes_sum_clear(&row->sum, subject);
    }
    if (row)
        row->known = (int)least(row->known, sqlite3_column_int(hour, HOUR_KNOWN));
    return row;
}

static bool add_minutes(struct sums_cursor *cursor, sqlite3_stmt *hour,
                        const struct hour_parts *parts, int first, int end)
{
    bool is_known = sqlite3_column_int(hour, HOUR_KNOWN) >= measure_tables[parts->subject].count;
    struct sums_row *row = is_known ? NULL : row_for(cursor, hour);

    for (size_t i = 0; (row || is_known) && i < parts->parts.count; i++) {
        const struct hour_part *part = vector_at(&parts->parts, i);
        if (part_last_minute(part) < first || part_first_minute(part) >= end)
            continue;
        if (!row && !(row = row_for(cursor, hour)))
            return false;
        minutes_sum_add_part(&row->sum, parts->subject, part, first, end);
    }
    return row || is_known;
}

static bool add_hour(void *context, sqlite3_stmt *hour)
{
    struct sums_cursor *cursor = context;
    struct sums_table *table = (struct sums_table *)cursor->base.pVtab;
    enum measure_subject subject = table->kind->subject;
    int64_t hour_us = sqlite3_column_int64(hour, HOUR_START);
    int first = (int)(greatest(cursor->from_us - hour_us, 0) / MINUTE_US);
    int end = (int)(least(cursor->to_us - hour_us, HOUR_US) / MINUTE_US);
    bool is_cut = end - first < HOUR_MINUTES;
    struct measure_list list;

    if (is_cut && table->kind->has_minutes) {
        if (!minutes_read(&table->minutes, cursor->arguments[0],
                          sqlite3_column_int64(hour, HOUR_IDENTITY), hour_us))
            return false;
        if (table->minutes.hour.parts.count)
            return add_minutes(cursor, hour, &table->minutes.hour, first, end);
    }
    struct sums_row *row = row_for(cursor, hour);
    if (!row)
        return false;
    read_whole_hour(hour, subject, cursor->measures, &list);
    if (is_cut) {
        double share = share_of_hour(hour, first, end);
        row->apportioned = true;
        for (int i = 0; i < list.count; i++)
            if (!is_extreme(&measure_tables[subject].measures[list.index[i]]))
                list.value[i] *= share;
        list.count = share > 0 ? list.count : 0;
    }
    minutes_sum_add(&row->sum, subject, &list, 0);
    return true;
}

/* A minute belongs to the period in which it starts. */
static int64_t next_minute(int64_t time_us)
{
    const int64_t far_us = INT64_MAX / 4;

    return time_floor(greatest(-far_us, least(time_us, far_us)) + MINUTE_US - 1, MINUTE_US);
}

static int start_rows(sqlite3_vtab_cursor *base, int plan, const char *plan_name, int count,
                      sqlite3_value **arguments)
{
    struct sums_cursor *cursor = (struct sums_cursor *)base;
    struct sums_table *table = (struct sums_table *)base->pVtab;

    (void)plan_name;
    assert(count == ARGUMENTS);
    map_clear(&cursor->rows);
    cursor->at = 0;
    cursor->measures = (unsigned)plan;
    for (int i = 0; i < count; i++) {
        if (sqlite3_value_type(arguments[i]) == SQLITE_NULL)
            return SQLITE_OK;
        cursor->arguments[i] = sqlite3_value_int64(arguments[i]);
    }
    cursor->from_us = next_minute(cursor->arguments[1]);
    cursor->to_us = next_minute(cursor->arguments[2]);
    if (cursor->from_us >= cursor->to_us)
        return SQLITE_OK;
    sqlite3_stmt *hours = hours_query_for(table, cursor->measures);
    if (hours) {
        sqlite3_bind_int64(hours, 1, cursor->arguments[0]);
        sqlite3_bind_int64(hours, 2, cursor->from_us - HOUR_US);
        sqlite3_bind_int64(hours, 3, cursor->to_us);
        if (rows_each(&table->database, hours, add_hour, cursor))
            return SQLITE_OK;
    }
    return sql_failure_code(&table->database);
}

static int next_row(sqlite3_vtab_cursor *base)
{
    ((struct sums_cursor *)base)->at++;
    return SQLITE_OK;
}

static int is_past_end(sqlite3_vtab_cursor *base)
{
    const struct sums_cursor *cursor = (const struct sums_cursor *)base;

    return cursor->at >= cursor->rows.values.count;
}

/* JSON for json_each: each class that was waited for, with its microseconds. */
static void give_latches(sqlite3_context *result, const struct sums_row *row)
{
    sqlite3_str *json = sqlite3_str_new(NULL);

    for (int latch = 0; latch < LATCH_CLASSES; latch++)
        if (row->sum.of[TASK_latch_1_us + latch] > 0)
            sqlite3_str_appendf(json, "%s\"%d\":%.6f", sqlite3_str_length(json) ? "," : "",
                                latch + 1, row->sum.of[TASK_latch_1_us + latch]);
    sqlite3_result_text(result, sqlite3_mprintf("{%z}", sqlite3_str_finish(json)), -1,
                        sqlite3_free);
}

static int give_column(sqlite3_vtab_cursor *base, sqlite3_context *result, int column)
{
    const struct sums_cursor *cursor = (const struct sums_cursor *)base;
    const struct sums_row *row = vector_at(&cursor->rows.values, cursor->at);
    enum measure_subject subject = ((struct sums_table *)base->pVtab)->kind->subject;
    int index = column - FIRST_MEASURE_COLUMN + measure_tables[subject].first_by_minute;

    if (column >= FIRST_MEASURE_COLUMN) {
        if (index < row->known && !isnan(row->sum.of[index]))
            sqlite3_result_double(result, row->sum.of[index]);
    } else if (column == COLUMN_LATCHES) {
        if (subject == TASK_SUBJECT && TASK_latch_32_us < row->known)
            give_latches(result, row);
    } else if (column == COLUMN_IDENTITY) {
        sqlite3_result_int64(result, row->identity_id);
    } else {
        sqlite3_result_int64(result, column == COLUMN_APPORTIONED ? row->apportioned
                                                                  : cursor->arguments[column]);
    }
    return SQLITE_OK;
}

static int give_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid)
{
    *rowid = (sqlite3_int64)((struct sums_cursor *)base)->at;
    return SQLITE_OK;
}

bool period_sums_register(const struct database *database)
{
    static const sqlite3_module module = {.xConnect = connect_table,
                                          .xBestIndex = choose_plan,
                                          .xDisconnect = disconnect_table,
                                          .xOpen = open_cursor,
                                          .xClose = close_cursor,
                                          .xFilter = start_rows,
                                          .xNext = next_row,
                                          .xEof = is_past_end,
                                          .xColumn = give_column,
                                          .xRowid = give_rowid};

    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (sqlite3_create_module(database->sqlite, kinds[i].name, &module, NULL) != SQLITE_OK)
            return sql_failed(database);
    return true;
}
