#include "common/sql.h"

#include "common/embedded.h"
#include "common/platform/folders.h"
#include "common/platform/process.h"

#include <stdarg.h>
#include <string.h>

bool sql_busy(const struct database *database)
{
    notify(database->notifier, "MQC0402S",
           "%s: another job still holds the database; run again when it ends, or raise --wait",
           database->path);
    return false;
}

/*
 * SQLite does not say which file it could not write. For a command that only reads, it must be a
 * temporary file. For one that writes, it may also be the database.
 */
static bool refuse_disk(const struct database *database)
{
    const int code = sqlite3_extended_errcode(database->sqlite);
    char *cause = sqlite3_mprintf("%s", sqlite3_errmsg(database->sqlite));
    char *folder = NULL;

    if (code == SQLITE_FULL || code == SQLITE_IOERR_WRITE)
        sqlite3_file_control(database->sqlite, "main", SQLITE_FCNTL_TEMPFILENAME, (void *)&folder);
    if (folder && path_file_name(folder) > folder)
        folder[path_file_name(folder) - folder - 1] = '\0';
    if (folder && database->only_reads)
        notify(
            database->notifier, "MQC0413S",
            "the temporary folder %s is full, or limits a file's size; the database is sound. Make "
            "room there, name another folder in SQLITE_TMPDIR, or ask for a shorter period",
            folder);
    else if (folder)
        notify(database->notifier, "MQC0403S",
               "%s: %s; what was stored is sound: make room on its disk, or in the temporary "
               "folder %s if that is the full one, and run the job again",
               database->path, cause, folder);
    else
        notify(database->notifier, "MQC0403S",
               "%s: %s; what was stored is sound: check the disk and run the job again",
               database->path, cause);
    sqlite3_free(folder);
    sqlite3_free(cause);
    return false;
}

bool sql_failed(const struct database *database)
{
    const struct notifier *notifier = database->notifier;
    const char *cause = sqlite3_errmsg(database->sqlite);
    int system_error = sqlite3_system_errno(database->sqlite);

    switch (sqlite3_errcode(database->sqlite) & 0xFF) {
    case SQLITE_NOMEM:
        return notify_no_memory(notifier);
    case SQLITE_BUSY:
        return sql_busy(database);
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return refuse_disk(database);
    case SQLITE_CANTOPEN:
        notify(notifier, "MQC0401S", "%s cannot be opened: %s; check its name and its folder",
               database->path,
               system_error ? strerror(errno_of_system_error(system_error)) : cause);
        break;
    case SQLITE_READONLY:
        notify(notifier, "MQC0407S",
               "%s or its folder is read-only, and this command must write to both",
               database->path);
        break;
    case SQLITE_CORRUPT:
        notify(notifier, "MQC0401S",
               "%s is damaged or cut short: %s; restore it, or load the dumps into a new one",
               database->path, cause);
        break;
    default:
        notify(notifier, "MQC0401S", "%s: the database cannot be used: %s", database->path, cause);
    }
    return false;
}

bool sql_run(const struct database *database, const char *script)
{
    if (!script)
        return notify_no_memory(database->notifier);
    return sqlite3_exec(database->sqlite, script, NULL, NULL, NULL) == SQLITE_OK ||
           sql_failed(database);
}

bool sql_run_file(const struct database *database, const char *path)
{
    return sql_run(database, embedded_find(path)->text);
}

bool sql_runf(const struct database *database, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    char *script = sqlite3_vmprintf(format, values);
    va_end(values);
    bool done = sql_run(database, script);
    sqlite3_free(script);
    return done;
}

sqlite3_stmt *sql_prepare(const struct database *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;

    if (!sql)
        notify_no_memory(database->notifier);
    else if (sqlite3_prepare_v2(database->sqlite, sql, -1, &statement, NULL) != SQLITE_OK)
        sql_failed(database);
    return statement;
}

static sqlite3_stmt *prepare_formatted(const struct database *database, const char *format,
                                       va_list values)
{
    char *sql = sqlite3_vmprintf(format, values);
    sqlite3_stmt *statement = sql_prepare(database, sql);

    sqlite3_free(sql);
    return statement;
}

sqlite3_stmt *sql_preparef(const struct database *database, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    sqlite3_stmt *statement = prepare_formatted(database, format, values);
    va_end(values);
    return statement;
}

bool sql_finish(const struct database *database, sqlite3_stmt *statement)
{
    int status = SQLITE_ROW;

    while (status == SQLITE_ROW)
        status = sqlite3_step(statement);
    bool done = status == SQLITE_DONE || sql_failed(database);
    sqlite3_reset(statement);
    return done;
}

bool sql_finalize(const struct database *database, sqlite3_stmt *statement)
{
    return sqlite3_finalize(statement) == SQLITE_OK || sql_failed(database);
}

bool rows_each(const struct database *database, sqlite3_stmt *query, row_reader *read,
               void *context)
{
    int status = SQLITE_ROW;
    bool done = query != NULL;

    while (done && (status = sqlite3_step(query)) == SQLITE_ROW)
        done = read(context, query);
    done = done && (status == SQLITE_DONE || sql_failed(database));
    sqlite3_reset(query);
    return done;
}

bool rows_once(const struct database *database, sqlite3_stmt *query, row_reader *read,
               void *context)
{
    bool done = rows_each(database, query, read, context);

    sqlite3_finalize(query);
    return done;
}

bool sql_integerf(const struct database *database, int64_t *value, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    sqlite3_stmt *query = prepare_formatted(database, format, values);
    va_end(values);
    if (!query)
        return false;
    int status = sqlite3_step(query);
    if (status == SQLITE_ROW && sqlite3_column_type(query, 0) != SQLITE_NULL)
        *value = sqlite3_column_int64(query, 0);
    bool done = status == SQLITE_ROW || status == SQLITE_DONE || sql_failed(database);
    sqlite3_finalize(query);
    return done;
}

char *sql_textf(const struct database *database, const char *format, ...)
{
    va_list values;
    char *text = NULL;

    va_start(values, format);
    sqlite3_stmt *query = prepare_formatted(database, format, values);
    va_end(values);
    if (!query)
        return NULL;
    int status = sqlite3_step(query);
    if (status == SQLITE_ROW || status == SQLITE_DONE || sql_failed(database)) {
        text = sqlite3_mprintf("%s", status == SQLITE_ROW ? sql_text(query, 0) : "");
        if (!text)
            notify_no_memory(database->notifier);
    }
    sqlite3_finalize(query);
    return text;
}

const char *sql_text(sqlite3_stmt *statement, int column)
{
    const unsigned char *text = sqlite3_column_text(statement, column);

    return text ? (const char *)text : "";
}

int column_named(sqlite3_stmt *statement, const char *name)
{
    for (int column = 0; column < sqlite3_column_count(statement); column++)
        if (sqlite3_stricmp(sqlite3_column_name(statement, column), name) == 0)
            return column;
    return -1;
}
