/* Where in a result each subject's rows are. */
#include "reports/render/html/parts.h"

#include <string.h>

enum {
    KEY_COLUMNS = 3 /* system, qmgr and subject; the row's number follows them */
};

struct search {
    const struct database *database;
    sqlite3_stmt *insert;
    sqlite3_value *key[KEY_COLUMNS]; /* of the stretch in hand; NULL before the first */
    int64_t first_row;
    int64_t last_row;
};

static bool is_same_subject(const struct search *search, sqlite3_stmt *row)
{
    for (int i = 0; i < KEY_COLUMNS; i++) {
        const char *kept = search->key[i] ? (const char *)sqlite3_value_text(search->key[i]) : NULL;
        if (!kept || strcmp(kept, sql_text(row, i)) != 0)
            return false;
    }
    return true;
}

static bool end_stretch(struct search *search)
{
    if (!search->key[0])
        return true;
    for (int i = 0; i < KEY_COLUMNS; i++) {
        sqlite3_bind_value(search->insert, i + 1, search->key[i]);
        sqlite3_value_free(search->key[i]);
        search->key[i] = NULL;
    }
    sqlite3_bind_int64(search->insert, KEY_COLUMNS + 1, search->first_row);
    sqlite3_bind_int64(search->insert, KEY_COLUMNS + 2, search->last_row);
    return sql_finish(search->database, search->insert);
}

static bool take_row(void *context, sqlite3_stmt *row)
{
    struct search *search = context;

    if (!is_same_subject(search, row)) {
        if (!end_stretch(search))
            return false;
        for (int i = 0; i < KEY_COLUMNS; i++)
            if (!(search->key[i] = sqlite3_value_dup(sqlite3_column_value(row, i))))
                return notify_no_memory(search->database->notifier);
        search->first_row = sqlite3_column_int64(row, KEY_COLUMNS);
    }
    search->last_row = sqlite3_column_int64(row, KEY_COLUMNS);
    return true;
}

bool stretches_find(const struct result *result)
{
    const struct database *database = result->database;
    struct search search = {.database = database};
    int64_t is_known = 0;

    if (!sql_run(database, "CREATE TEMP TABLE IF NOT EXISTS html_stretch (result TEXT, system TEXT,"
                           " qmgr TEXT, subject TEXT, first_row INTEGER, last_row INTEGER,"
                           " PRIMARY KEY (result, system, qmgr, subject, first_row))"
                           " WITHOUT ROWID") ||
        !sql_integerf(database, &is_known, "SELECT 1 FROM temp.html_stretch WHERE result = %Q",
                      result->table))
        return false;
    if (is_known)
        return true;
    search.insert = sql_preparef(
        database, "INSERT INTO temp.html_stretch VALUES (%Q, ?, ?, ?, ?, ?)", result->table);
    char *subject = subject_sql(result);
    bool done = (subject || notify_no_memory(database->notifier)) && search.insert &&
                rows_once(database,
                          sql_preparef(
                              database, "SELECT %s, %s, %s, _rowid_ FROM temp.\"%w\" t NOT INDEXED",
                              system_sql(result), qmgr_sql(result), subject, result->table),
                          take_row, &search) &&
                end_stretch(&search);
    for (int i = 0; i < KEY_COLUMNS; i++)
        sqlite3_value_free(search.key[i]);
    sqlite3_free(subject);
    sqlite3_finalize(search.insert);
    return done;
}
