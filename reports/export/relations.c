#include "reports/export/relations.h"

static bool add_relation(struct vector *relations, sqlite3_stmt *row)
{
    struct relation *relation = vector_push(relations);

    if (relation)
        *relation = (struct relation){.name = sqlite3_mprintf("%s", sql_text(row, 0)),
                                      .meaning = sqlite3_mprintf("%s", sql_text(row, 1)),
                                      .is_view = sqlite3_column_int(row, 2),
                                      .schema = sqlite3_column_int(row, 3) ? "temp" : "main"};
    return relation && relation->name && relation->meaning;
}

bool relations_read(const struct database *database, struct vector *relations)
{
    /*
     * The temporary ones are database_present's. queue_minute counts as the table that it was in
     * version 1, and the tables that hold its stored form are left out.
     */
    static const char sql[] =
        "SELECT name, meaning, min(type = 'view') AND name <> 'queue_minute' AS is_view, max(hides)"
        " FROM (SELECT name, type, 0 AS hides FROM main.sqlite_master"
        "       UNION ALL SELECT name, type, 1 FROM temp.sqlite_master)"
        " LEFT JOIN dictionary ON table_name = name AND column_name = ''"
        " WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'"
        " AND name NOT IN ('queue_minute_v1', 'packed_queue_minutes', 'packed_task_minutes')"
        " GROUP BY name ORDER BY is_view DESC, name";
    sqlite3_stmt *list = sql_prepare(database, sql);
    bool sound = list != NULL;
    int status = SQLITE_DONE;

    while (sound && (status = sqlite3_step(list)) == SQLITE_ROW)
        sound = add_relation(relations, list) || notify_no_memory(database->notifier);
    sound = sound && (status == SQLITE_DONE || sql_failed(database));
    sqlite3_finalize(list);
    return sound;
}

void relations_free(struct vector *relations)
{
    for (size_t i = 0; i < relations->count; i++) {
        struct relation *relation = vector_at(relations, i);
        sqlite3_free(relation->name);
        sqlite3_free(relation->meaning);
    }
    vector_free(relations);
}
