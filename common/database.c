#include "common/database.h"

#include "common/measure_schema.h"
#include "common/platform/files.h"
#include "common/platform/folders.h"

#include <errno.h>
#include <string.h>

#if SQLITE_VERSION_NUMBER < 3040000
#error "mqcap needs SQLite 3.40 or later; docs/install.md says how to name another copy"
#endif

/* A URI, so that no file's name can be taken for ":memory:" or for a URI itself. */
static char *file_uri(const char *path, const char *query)
{
    sqlite3_str *uri = sqlite3_str_new(NULL);

    if (path_is_relative(path))
        sqlite3_str_appendall(uri, "file:./");
    else
        sqlite3_str_appendall(uri, path[0] == '/' ? "file://" : "file:");
    for (const char *at = path; *at; at++) {
        if (strchr("%?#", *at))
            sqlite3_str_appendf(uri, "%%%02X", *at);
        else
            sqlite3_str_appendchar(uri, 1, *at); /* SQLite's %c takes a code point, not a byte */
    }
    sqlite3_str_appendall(uri, query);
    return sqlite3_str_finish(uri);
}

/* Connects and reads the schema, which is when SQLite first looks at the file. */
static int connect_to(struct database *database, int flags, const char *query, int wait_seconds)
{
    char *uri = file_uri(database->path, query);

    if (!uri)
        return SQLITE_NOMEM;
    flags |= SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    int status = sqlite3_open_v2(uri, &database->sqlite, flags, NULL);
    sqlite3_free(uri);
    if (status != SQLITE_OK)
        return status;
    sqlite3_busy_timeout(database->sqlite, wait_seconds * 1000);
    return sqlite3_exec(database->sqlite, "SELECT 1 FROM sqlite_master LIMIT 1", NULL, NULL, NULL);
}

static bool has_unmerged_log(const char *path)
{
    char *log_path = sqlite3_mprintf("%s-wal", path);
    bool found = !log_path || file_status_at(log_path).bytes > 0;

    sqlite3_free(log_path);
    return found;
}

/*
 * A reader asks for write access too, where it may have it: only so can SQLite roll back what a
 * killed job left. In a read-only folder SQLite cannot make a write-ahead log's side files, but
 * with no log there the file is complete.
 */
static int connect_reader(struct database *database, int wait_seconds)
{
    int status = connect_to(database, SQLITE_OPEN_READWRITE, "", wait_seconds);

    if ((status == SQLITE_CANTOPEN || status == SQLITE_READONLY) &&
        !has_unmerged_log(database->path)) {
        database_close(database);
        status = connect_to(database, SQLITE_OPEN_READONLY, "?immutable=1", wait_seconds);
    }
    return status;
}

static bool refuse_foreign(const struct database *database)
{
    notify(database->notifier, "MQC0405S",
           "%s is not an mqcap database, and was left untouched; name another file with --db",
           database->path);
    return false;
}

static bool refuse_missing(const struct database *database, const char *cause)
{
    notify(database->notifier, "MQC0404S",
           "%s: %s; check --db, or make the database with 'mqcap load'", database->path, cause);
    return false;
}

static bool check_identity(const struct database *database, enum database_use use)
{
    int64_t application = 0;
    int64_t version = 0;
    int64_t objects = 0;

    if (!sql_run(database, "BEGIN") ||
        !sql_integerf(database, &application, "PRAGMA application_id") ||
        !sql_integerf(database, &version, "PRAGMA user_version") ||
        !sql_integerf(database, &objects, "SELECT count(*) FROM sqlite_master") ||
        !sql_run(database, "COMMIT"))
        return false;
    if (application == 0 && version == 0 && objects == 0)
        return use == DATABASE_CREATE || refuse_missing(database, "nothing has been loaded");
    if (application != DATABASE_APPLICATION_ID || version < 1)
        return refuse_foreign(database);
    if (version > DATABASE_VERSION) {
        notify(database->notifier, "MQC0406S",
               "%s has database version %lld, newer than this release's %d, and was left "
               "untouched; upgrade mqcap",
               database->path, (long long)version, DATABASE_VERSION);
        return false;
    }
    return true;
}

static bool open_as_it_is(struct database *database, const char *path, enum database_use use,
                          int wait_seconds, const struct notifier *notifier)
{
    *database =
        (struct database){.path = path, .notifier = notifier, .only_reads = use == DATABASE_READ};
    if (use != DATABASE_CREATE && !file_is_readable(path))
        return refuse_missing(database, strerror(errno));

    int flags = SQLITE_OPEN_READWRITE | (use == DATABASE_CREATE ? SQLITE_OPEN_CREATE : 0);
    int status = use == DATABASE_READ ? connect_reader(database, wait_seconds)
                                      : connect_to(database, flags, "", wait_seconds);
    if (status == SQLITE_OK && check_identity(database, use))
        return true;
    if (status == SQLITE_NOTADB)
        refuse_foreign(database);
    else if (status != SQLITE_OK)
        sql_failed(database);
    database_close(database);
    return false;
}

bool database_connect_again(struct database *other, const struct database *database)
{
    const char *file = sqlite3_db_filename(database->sqlite, "main");
    char *uri = file_uri(file, sqlite3_uri_boolean(file, "immutable", 0) ? "?immutable=1" : "");
    int flags = sqlite3_db_readonly(database->sqlite, "main") ? SQLITE_OPEN_READONLY
                                                              : SQLITE_OPEN_READWRITE;

    *other = (struct database){
        .path = database->path, .notifier = database->notifier, .only_reads = true};
    if (!uri)
        return notify_no_memory(database->notifier);
    bool connected =
        sqlite3_open_v2(uri, &other->sqlite, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL) ==
            SQLITE_OK ||
        sql_failed(other);
    sqlite3_free(uri);
    if (!connected)
        database_close(other);
    return connected;
}

bool database_present(const struct database *database)
{
    /* In one transaction, so that no other job can upgrade the file halfway. */
    return sql_run(database, "SAVEPOINT present") && measures_present(database) &&
           sql_run(database, "RELEASE present");
}

bool database_open(struct database *database, const char *path, enum database_use use,
                   int wait_seconds, const struct notifier *notifier)
{
    if (!open_as_it_is(database, path, use, wait_seconds, notifier))
        return false;
    if (use != DATABASE_READ || database_present(database))
        return true;
    database_close(database);
    return false;
}

bool database_attach(const struct database *database, const char *path, const char *schema,
                     int wait_seconds, const struct notifier *notifier)
{
    struct database other;

    if (!open_as_it_is(&other, path, DATABASE_READ, wait_seconds, notifier))
        return false;
    bool immutable = sqlite3_uri_boolean(sqlite3_db_filename(other.sqlite, "main"), "immutable", 0);
    database_close(&other);
    other.sqlite = database->sqlite;

    char *uri = file_uri(path, immutable ? "?immutable=1" : "?mode=ro");
    bool attached =
        uri ? sql_runf(&other, "ATTACH %Q AS \"%w\"", uri, schema) : notify_no_memory(notifier);
    sqlite3_free(uri);
    return attached;
}

void database_close(struct database *database)
{
    sqlite3_close_v2(database->sqlite);
    database->sqlite = NULL;
}
