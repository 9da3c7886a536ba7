#include "reports/engine/workspace.h"

#include "common/database.h"
#include "common/table_like.h"
#include "reports/engine/functions.h"
#include "reports/engine/scope.h"

#include <stdio.h>
#include <string.h>

static bool store_setting(const struct workspace *workspace)
{
    const struct report_request *request = &workspace->request;

    return sql_runf(&workspace->database,
                    "CREATE TEMP TABLE setting (every_s INTEGER, peak_s INTEGER, outage_s INTEGER,"
                    " growth_pct REAL, maxdepth INTEGER, utc INTEGER, \"by\" TEXT,"
                    " open_ended INTEGER, is_asked INTEGER, against_usual INTEGER,"
                    " horizon_s INTEGER, growth_given INTEGER, queues_given INTEGER, log_s REAL);"
                    "INSERT INTO temp.setting VALUES"
                    " (nullif(%lld, 0), %lld, %lld, %.15g, nullif(%lld, -1), %d, %Q, %d, %d, %d,"
                    " %lld, %d, %d, %lld)",
                    (long long)request->every_seconds, (long long)request->peak_seconds,
                    (long long)request->outage_seconds, request->growth_pct,
                    (long long)request->maxdepth, request->utc, subject_kind_name(request->by),
                    request->to.kind == BOUND_NONE, workspace->parameters.period == PERIOD_ASKED,
                    request->against.kind != AGAINST_NAMED, (long long)request->horizon_seconds,
                    request->growth_given, request->queues.count > 0,
                    (long long)request->log_seconds);
}

bool workspace_open(struct workspace *workspace, function_adder *add_functions)
{
    const struct database *database = &workspace->database;

    if (workspace->is_open)
        return true;
    workspace->is_open = true;
    /*
     * The caches are in KiB; larger ones are no faster. Debian's SQLite would otherwise overwrite
     * each table dropped.
     */
    return sql_run(database, "PRAGMA temp.page_size = 16384; PRAGMA cache_size = -4096;"
                             "PRAGMA temp.cache_size = -4096; PRAGMA temp.secure_delete = OFF") &&
           database_present(database) && functions_register(database, &workspace->request) &&
           model_functions_register(database) && (!add_functions || add_functions(database)) &&
           store_setting(workspace);
}

bool workspace_is_running(const struct workspace *workspace)
{
    return !sqlite3_get_autocommit(workspace->database.sqlite);
}

static bool hold(struct workspace *workspace, const struct input *input)
{
    return vector_append(&workspace->held, input) || notify_no_memory(workspace->database.notifier);
}

struct adoption {
    struct node *node;
    const struct notifier *notifier;
};

static bool adopt_object(void *context, sqlite3_stmt *row)
{
    const struct adoption *adoption = context;
    struct schema_object *object = vector_push(&adoption->node->objects);

    if (!object)
        return notify_no_memory(adoption->notifier);
    object->kind = sqlite3_column_int(row, 0);
    snprintf(object->name, sizeof object->name, "%s", sql_text(row, 1));
    snprintf(object->table, sizeof object->table, "%s", sql_text(row, 2));
    object->definition = sqlite3_mprintf("%s", sql_text(row, 3));
    return object->definition || notify_no_memory(adoption->notifier);
}

bool workspace_adopt(struct workspace *workspace, struct node *node, int64_t last_row)
{
    const struct database *database = &workspace->database;
    struct adoption adoption = {node, database->notifier};
    const bool is_given = node->recipe->model == &given_tables_model;
    sqlite3_stmt *objects = sql_preparef(
        database,
        "SELECT CASE type WHEN 'table' THEN %d WHEN 'view' THEN %d ELSE %d END, name,"
        " tbl_name, substr(sql, length('CREATE ') + 1) FROM sqlite_temp_master"
        " WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*'"
        " AND rowid > %lld AND (%d OR tbl_name GLOB 'call_*') ORDER BY rowid",
        OBJECT_TABLE, OBJECT_VIEW, OBJECT_INDEX, is_given ? 0 : (long long)last_row, !is_given);

    if (!rows_once(database, objects, adopt_object, &adoption))
        return false;
    node_settle(node);
    return hold(workspace, &(struct input){.node = node});
}

/* The rows keep their order. With `create`, the target is first made with the source's columns. */
static bool copy_rows(const struct database *source, const char *from,
                      const struct database *target, const char *to, bool create)
{
    sqlite3_stmt *rows = sql_preparef(source, "SELECT * FROM temp.\"%w\" NOT INDEXED", from);
    bool copied =
        rows && (!create || table_like(target, to, rows)) && table_fill(target, to, source, rows);

    sqlite3_finalize(rows);
    return copied;
}

static bool copy_objects(const struct database *source, const struct database *target,
                         const struct node *node)
{
    for (size_t i = 0; i < node->objects.count; i++) {
        const struct schema_object *object = node_object(node, i);
        if (object->table[0] == '_' && !node_refers_to(node, object->table))
            continue;
        if (!sql_runf(target, "CREATE %s%s", object->kind == OBJECT_INDEX ? "" : "TEMP ",
                      object->definition) ||
            (object->kind == OBJECT_TABLE &&
             !copy_rows(source, object->name, target, object->name, false)))
            return false;
    }
    return true;
}

static bool holds(const struct workspace *workspace, const struct input *input)
{
    for (size_t i = 0; i < workspace->held.count; i++) {
        const struct input *held = vector_at(&workspace->held, i);
        if (held->node == input->node && strcmp(held->alias, input->alias) == 0)
            return true;
    }
    return false;
}

static bool leans_on(const struct node *node, const struct input *input)
{
    if (*input->alias)
        return node_refers_to(node, input->alias);
    for (size_t i = 0; i < input->node->objects.count; i++)
        if (node_refers_to(node, node_object(input->node, i)->name))
            return true;
    return false;
}

/* `name_there` is the main table's name in the source. */
static bool copy_input(struct workspace *workspace, const struct workspace *source,
                       const struct input *input, const char *name_there)
{
    const struct node *node = input->node;

    if (holds(workspace, input))
        return true;
    if (*input->alias)
        return copy_rows(&source->database, name_there, &workspace->database, input->alias, true) &&
               hold(workspace, input);
    for (size_t i = 0; node->leans_on_inputs && i < node->inputs.count; i++)
        if (leans_on(node, node_input(node, i)) &&
            !copy_input(workspace, source, node_input(node, i), node_input(node, i)->alias))
            return false;
    return copy_objects(&source->database, &workspace->database, node) && hold(workspace, input);
}

bool workspace_copy(struct workspace *workspace, const struct workspace *source,
                    const struct input *input)
{
    return copy_input(workspace, source, input, input->node->recipe->table);
}

const struct input *workspace_holder(const struct workspace *workspace, const char *table)
{
    for (size_t i = 0; i < workspace->held.count; i++) {
        const struct input *held = vector_at(&workspace->held, i);
        if (*held->alias ? sqlite3_stricmp(held->alias, table) == 0 : node_made(held->node, table))
            return held;
    }
    return NULL;
}

/* If the pages cannot be written out, they just stay in memory. */
void workspace_rest(struct workspace *workspace)
{
    enum {
        SMALL_BYTES = 4 << 20
    };
    int bytes = 0;
    int unused = 0;

    sqlite3_db_status(workspace->database.sqlite, SQLITE_DBSTATUS_CACHE_USED, &bytes, &unused, 0);
    if (bytes > SMALL_BYTES) {
        sqlite3_db_cacheflush(workspace->database.sqlite);
        sqlite3_db_release_memory(workspace->database.sqlite);
    }
}

void workspace_close(struct workspace *workspace)
{
    if (workspace->is_open)
        functions_remove(&workspace->database);
    vector_free(&workspace->held);
}
