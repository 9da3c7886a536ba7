/* Encoded rows into an image, and from there into the database. */
#include "smfread/store/load/staging/rows.h"

#include "smfread/store/load/staging/sqlite_format.h"
#include "smfread/store/schema/catalog.h"

enum {
    ATTACHED_LIMIT = 10 /* SQLite's usual one */
};

void staging_start(struct staging *staging, const struct database *database,
                   const struct layouts *layouts)
{
    *staging = (struct staging){.database = database, .layouts = layouts};
    image_start(&staging->image);
}

bool staging_add(struct staging *staging, struct bytes rows, int64_t record_id)
{
    struct row_label label;

    for (size_t at = 0; at < rows.length; at += sizeof label + label.length) {
        memcpy(&label, rows.data + at, sizeof label);
        uint8_t *row = image_add_row(&staging->image, &staging->tables[label.table],
                                     label.id_at ? ++staging->rows : record_id, label.length);
        if (!row)
            return notify_no_memory(staging->database->notifier);
        memcpy(row, rows.data + at + sizeof label, label.length);
        if (label.id_at)
            put_big_endian(row + label.id_at, (uint64_t)record_id, INT48_BYTES);
    }
    return true;
}

size_t staging_bytes(const struct staging *staging)
{
    return staging->image.pages.count * IMAGE_PAGE_BYTES;
}

bool staging_must_commit(const struct staging *staging)
{
    return staging->attached >= ATTACHED_LIMIT - 1;
}

/* Declares a table in the image, and adds its INSERT to the script. */
static bool prepare_table(struct staging *staging, size_t number, sqlite3_str *script)
{
    const struct layout *layout =
        layouts_get(staging->layouts, (enum section_kind)(number / LAYOUT_GROUPS));
    const struct field_group *group = &layout->groups[number % LAYOUT_GROUPS];
    char *names = catalog_columns(layout, group, false);
    int64_t in_order = 0;

    /*
     * SQLite copies rows whole only if no columns are named, and an added column is out of turn.
     * The two tables must also have the same defaults, so wq is declared as the database has it.
     */
    bool done = sql_integerf(staging->database, &in_order,
                             "SELECT group_concat(name) = %Q FROM pragma_table_info(%Q, 'main')",
                             names, group->table);
    char *create =
        in_order && is_bulk_table(layout, group)
            ? sql_textf(staging->database, "SELECT sql FROM main.sqlite_master WHERE name = %Q",
                        group->table)
            : sqlite3_mprintf("CREATE TABLE %s (%z)", group->table,
                              catalog_columns(layout, group, true));
    done =
        done && ((names && create &&
                  image_declare(&staging->image, &staging->tables[number], group->table, create)) ||
                 notify_no_memory(staging->database->notifier));
    /* OR ROLLBACK spares a statement journal; a failure ends the transaction anyway. */
    sqlite3_str_appendf(script, "INSERT OR ROLLBACK INTO main.%s", group->table);
    if (!in_order)
        sqlite3_str_appendf(script, " (%s)", names);
    sqlite3_str_appendf(script, " SELECT * FROM staged%d.%s;", staging->attached, group->table);
    sqlite3_free(names);
    sqlite3_free(create);
    return done;
}

/* The next image takes this one's memory, as nothing reads it again. */
static bool attach_image(struct staging *staging)
{
    char schema[32];
    uint8_t *data = NULL;
    size_t length = 0;

    image_finish(&staging->image, &data, &length);
    sqlite3_snprintf(sizeof schema, schema, "staged%d", staging->attached);
    if (!sql_runf(staging->database, "ATTACH ':memory:' AS %s", schema))
        return false;
    staging->attached++;
    if (sqlite3_deserialize(staging->database->sqlite, schema, data, (int64_t)length,
                            (int64_t)length, SQLITE_DESERIALIZE_READONLY) != SQLITE_OK)
        return sql_failed(staging->database);
    /* Each page is read once. */
    return sql_runf(staging->database, "PRAGMA %s.cache_size = 4", schema);
}

bool staging_transfer(struct staging *staging)
{
    if (staging->image.pages.count == 0)
        return true;

    sqlite3_str *script = sqlite3_str_new(NULL);
    bool done = true;
    for (size_t number = 0; done && number < TABLE_NUMBERS; number++)
        done = !staging->tables[number].leaves.count || prepare_table(staging, number, script);
    char *inserts = sqlite3_str_finish(script);
    done = done && attach_image(staging) && sql_run(staging->database, inserts);
    sqlite3_free(inserts);
    return done;
}

bool staging_release(struct staging *staging)
{
    bool done = true;

    while (staging->attached > 0)
        done = sql_runf(staging->database, "DETACH staged%d", --staging->attached) && done;
    return done;
}

void staging_free(struct staging *staging)
{
    staging_release(staging);
    for (size_t number = 0; number < TABLE_NUMBERS; number++)
        image_table_free(&staging->tables[number]);
    image_free(&staging->image);
}
