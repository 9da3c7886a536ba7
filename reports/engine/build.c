#include "reports/engine/build.h"

#include "reports/engine/declared.h"
#include "reports/engine/site_query.h"

#include <string.h>

#define RUNS_PREFIX "_runs_of_"

/* An error in the SQL itself is no fault of the database, and must not be told as one. */
static bool explain_status(const struct database *database, int status)
{
    if (status != SQLITE_ERROR)
        return status == SQLITE_OK || sql_failed(database);
    notify(database->notifier, "MQC0616S", "%s", sqlite3_errmsg(database->sqlite));
    return false;
}

static bool run_built_in(const struct database *database, const char *script)
{
    return script
               ? explain_status(database, sqlite3_exec(database->sqlite, script, NULL, NULL, NULL))
               : notify_no_memory(database->notifier);
}

/* Consumes `script`. */
static bool run_text(const struct database *database, sqlite3_str *script)
{
    bool done = run_built_in(database, sqlite3_str_value(script));

    sqlite3_free(sqlite3_str_finish(script));
    return done;
}

static bool build_empty(const struct database *database, const struct recipe *recipe)
{
    static const char common[] = "system, qmgr, start, end, utc_offset, seconds, note";
    const struct vector *columns = &recipe->header->columns;
    sqlite3_str *sql = sqlite3_str_new(NULL);

    sqlite3_str_appendf(sql, "CREATE TEMP TABLE \"%w\" (%s", recipe->table, common);
    for (size_t i = 0; i < columns->count; i++) {
        const struct report_column *column = vector_at(columns, i);
        if (!words_have(common, column->name))
            sqlite3_str_appendf(sql, ", \"%w\"", column->name);
    }
    sqlite3_str_appendall(sql, ")");
    return run_text(database, sql);
}

/* All but the run's length. In a timeline, start and end move on by a step for each bucket. */
static void add_columns_of_runs(sqlite3_str *sql, sqlite3_stmt *query, int64_t every_seconds)
{
    for (int i = 0; i + 1 < sqlite3_column_count(query); i++) {
        const char *name = sqlite3_column_name(query, i);
        sqlite3_str_appendall(sql, i == 0 ? " " : ", ");
        if (every_seconds > 0 && words_have("start end", name))
            sqlite3_str_appendf(sql,
                                "datetime(unixepoch(\"%w\") + step.key * %lld, 'unixepoch') AS ",
                                name, (long long)every_seconds);
        sqlite3_str_appendf(sql, "\"%w\"", name);
    }
}

/* A timeline keeps its runs, and other reports get a view with a row for each bucket. */
static bool build_runs(const struct database *database, const struct node *node)
{
    const struct recipe *recipe = node->recipe;
    const int64_t every_seconds = node->parameters.every_seconds;
    sqlite3_stmt *query = NULL;

    if (!explain_status(
            database, sqlite3_prepare_v2(database->sqlite, recipe->header->sql, -1, &query, NULL)))
        return false;
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendf(sql, "CREATE TEMP TABLE \"" RUNS_PREFIX "%w\" AS\n%s\n;", recipe->table,
                        recipe->header->sql);
    sqlite3_str_appendf(sql, "CREATE TEMP %s \"%w\" AS SELECT", every_seconds ? "VIEW" : "TABLE",
                        recipe->table);
    add_columns_of_runs(sql, query, every_seconds);
    sqlite3_finalize(query);
    sqlite3_str_appendf(sql, " FROM \"" RUNS_PREFIX "%w\"", recipe->table);
    if (every_seconds > 0)
        sqlite3_str_appendall(sql, " CROSS JOIN json_each('[0' || replace(hex(zeroblob(" RUN_COLUMN
                                   " - 1)), '00', ',0') || ']') AS step");
    return run_text(database, sql);
}

static bool has_runs(const struct recipe *recipe)
{
    return recipe->kind == RECIPE_REPORT && !recipe->header->from_site &&
           strstr(recipe->header->sql, " AS " RUN_COLUMN);
}

static bool build_built_in(const struct workspace *workspace, const struct node *node)
{
    const struct database *database = &workspace->database;
    const struct recipe *recipe = node->recipe;

    if (recipe->kind == RECIPE_MODEL)
        return !recipe->model->build || recipe->model->build(database, &workspace->request);
    if (recipe->kind == RECIPE_SHARED)
        return run_built_in(database, recipe->header->sql);
    if (has_runs(recipe))
        return build_runs(database, node);
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendf(sql, "CREATE TEMP TABLE \"%w\" AS\n%s", recipe->table, recipe->header->sql);
    return run_text(database, sql);
}

/* SQLite looks inside a view only when it is read, which may be in another workspace. */
static bool try_views(const struct database *database, const struct node *node)
{
    for (size_t i = 0; i < node->objects.count; i++) {
        if (node_object(node, i)->kind != OBJECT_VIEW)
            continue;
        sqlite3_str *sql = sqlite3_str_new(NULL);
        sqlite3_str_appendf(sql, "SELECT * FROM temp.\"%w\" LIMIT 0", node_object(node, i)->name);
        if (!run_text(database, sql))
            return false;
    }
    return true;
}

bool build_node(struct workspace *workspace, struct node *node)
{
    const struct database *database = &workspace->database;
    const struct recipe *recipe = node->recipe;
    struct declared_check check;
    int64_t last_row = 0;

    if (!sql_integerf(database, &last_row, "SELECT max(rowid) FROM sqlite_temp_master"))
        return false;
    if (node->is_empty)
        return build_empty(database, recipe) && workspace_adopt(workspace, node, last_row);
    if (recipe_is_from_site(recipe))
        return site_query_run(database, recipe->header, recipe->table) &&
               workspace_adopt(workspace, node, last_row);
    declared_watch(&check, workspace, node);
    bool built = build_built_in(workspace, node) && workspace_adopt(workspace, node, last_row) &&
                 try_views(database, node);
    return declared_finish(&check) && built;
}

bool build_describe(const struct workspace *workspace, const struct node *node,
                    struct result *result)
{
    result->database = &workspace->database;
    result->in_runs = has_runs(node->recipe) && node->parameters.every_seconds > 0;
    sqlite3_snprintf(sizeof result->table, result->table, "%s%s",
                     result->in_runs ? RUNS_PREFIX : "", node->recipe->table);
    return node->recipe->kind != RECIPE_REPORT ||
           sql_integerf(result->database, &result->rows, "SELECT max(_rowid_) FROM temp.\"%w\"",
                        result->table);
}
