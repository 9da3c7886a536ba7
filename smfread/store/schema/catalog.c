#include "smfread/store/schema/catalog.h"

#include "common/embedded.h"
#include "smfread/store/schema/dictionary.h"
#include "smfread/store/schema/measure_catalog.h"

#include <string.h>
#include <zlib.h>

static uLong add_to_checksum(uLong checksum, const char *prefix)
{
    for (const struct embedded_file *file = NULL; (file = embedded_next(prefix, file));)
        checksum = crc32(checksum, (const Bytef *)file->text, (uInt)file->length);
    return checksum;
}

static const char *column_type(const struct field *field)
{
    switch (field->kind) {
    case FIELD_TEXT:
        return "TEXT";
    case FIELD_BYTES:
        return "BLOB";
    case FIELD_ELAPSED:
    case FIELD_INTERVAL:
        return "REAL";
    default:
        return "INTEGER";
    }
}

static bool is_number(const struct field *field)
{
    return field->kind != FIELD_TEXT && field->kind != FIELD_BYTES;
}

/* The keys that follow record_id, each in the format given. */
static void append_keys(sqlite3_str *sql, const char *format, const struct layout *layout,
                        const struct field_group *group)
{
    if (layout->repeats)
        sqlite3_str_appendf(sql, format, "position");
    for (size_t i = 0; i < group->dimension_count; i++)
        sqlite3_str_appendf(sql, format, group->dimensions[i].name);
}

char *catalog_columns(const struct layout *layout, const struct field_group *group, bool typed)
{
    const char *id_type = is_keyed_by_record(layout, group) ? "PRIMARY KEY" : "NOT NULL";
    sqlite3_str *sql = sqlite3_str_new(NULL);

    sqlite3_str_appendf(sql, typed ? "\n    record_id INTEGER %s" : "record_id", id_type);
    append_keys(sql, typed ? ",\n    %s INTEGER NOT NULL" : ",%s", layout, group);
    for (size_t i = 0; i < group->field_count; i++)
        sqlite3_str_appendf(
            sql, typed ? ",\n    %s %s%s" : ",%s", group->fields[i].name,
            column_type(&group->fields[i]),
            is_bulk_table(layout, group) && is_number(&group->fields[i]) ? " DEFAULT 0" : "");
    return sqlite3_str_finish(sql);
}

/* Tables of WQ hold most of a load's rows, and a key would more than double their cost. */
static bool create_table(const struct database *database, const struct layout *layout,
                         const struct field_group *group)
{
    bool needs_key = !is_keyed_by_record(layout, group) && strcmp(layout->name, "wq") != 0;
    sqlite3_str *sql = sqlite3_str_new(NULL);

    sqlite3_str_appendf(sql, "CREATE TABLE %s (%z", group->table,
                        catalog_columns(layout, group, true));
    if (needs_key) {
        sqlite3_str_appendall(sql, ",\n    PRIMARY KEY (record_id");
        append_keys(sql, ", %s", layout, group);
    }
    sqlite3_str_appendall(sql, needs_key ? ")\n) WITHOUT ROWID" : "\n)");
    return sql_runf(database, "%z", sqlite3_str_finish(sql));
}

static bool add_column_if_missing(const struct database *database, const char *table,
                                  const struct field *field)
{
    int64_t present = 0;

    return sql_integerf(database, &present, "SELECT 1 FROM pragma_table_info(%Q) WHERE name = %Q",
                        table, field->name) &&
           (present || sql_runf(database, "ALTER TABLE %s ADD COLUMN %s %s", table, field->name,
                                column_type(field)));
}

static bool update_table(const struct database *database, const struct layout *layout,
                         const struct field_group *group)
{
    int64_t present = 0;
    bool done = sql_integerf(database, &present, "SELECT 1 FROM sqlite_master WHERE name = %Q",
                             group->table);

    if (done && !present)
        return create_table(database, layout, group);
    for (size_t i = 0; done && i < group->field_count; i++)
        done = add_column_if_missing(database, group->table, &group->fields[i]);
    return done;
}

static bool update_tables(const struct database *database, const struct layouts *layouts)
{
    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++) {
        const struct layout *layout = layouts_get(layouts, kind);
        for (size_t i = 0; i < layout->group_count; i++)
            if (!update_table(database, layout, &layout->groups[i]))
                return false;
    }
    return true;
}

/* The dictionary tells our views from any that the site has added, which are left alone. */
static bool drop_views(const struct database *database)
{
    char *script = sql_textf(database, "SELECT group_concat(printf('DROP VIEW \"%%w\";', name), '')"
                                       " FROM sqlite_master WHERE type = 'view'"
                                       " AND name IN (SELECT table_name FROM dictionary)");
    bool done = script && sql_run(database, script);

    sqlite3_free(script);
    return done;
}

static bool create_views(const struct database *database)
{
    for (const struct embedded_file *file = NULL; (file = embedded_next(VIEW_FILES, file));)
        if (!sql_run(database, file->text))
            return false;
    return true;
}

bool catalog_allows_short_rows(const struct database *database, bool *allows)
{
    int64_t lacking = 1;
    bool done = sql_integerf(database, &lacking,
                             "SELECT count(*) FROM pragma_table_info('wq', 'main')"
                             " WHERE type IN ('INTEGER', 'REAL') AND NOT \"notnull\""
                             " AND dflt_value IS NOT '0'");

    *allows = lacking == 0;
    return done;
}

bool catalog_update(const struct database *database, const struct layouts *layouts)
{
    uLong checksum = measure_catalog_checksum(
        add_to_checksum(add_to_checksum(0, "copybooks/"), "smfread/store/"));
    int64_t stored = -1;

    if (!sql_integerf(database, &stored, "SELECT checksum FROM catalog"))
        return false;
    if (stored == (int64_t)checksum)
        return true;
    return update_tables(database, layouts) && drop_views(database) &&
           measure_catalog_create(database) && create_views(database) &&
           dictionary_fill(database, layouts) &&
           sql_runf(database, "DELETE FROM catalog; INSERT INTO catalog VALUES (%lld)",
                    (long long)checksum);
}
