#include "smfread/store/rows.h"

static sqlite3_stmt *prepare_insert(const struct row_writer *writer, size_t table)
{
    const struct layout *layout =
        layouts_get(writer->layouts, (enum section_kind)(table / LAYOUT_GROUPS));
    const struct field_group *group = &layout->groups[table % LAYOUT_GROUPS];
    sqlite3_str *sql = sqlite3_str_new(NULL);

    sqlite3_str_appendf(sql, "INSERT INTO main.\"%w\" (record_id%s", group->table,
                        layout->repeats ? ", position" : "");
    for (size_t i = 0; i < group->dimension_count; i++)
        sqlite3_str_appendf(sql, ", \"%w\"", group->dimensions[i].name);
    for (size_t i = 0; i < group->field_count; i++)
        sqlite3_str_appendf(sql, ", \"%w\"", group->fields[i].name);
    for (size_t i = 0; i < key_parameters(layout, group) + group->field_count; i++)
        sqlite3_str_appendall(sql, i ? ", ?" : ") VALUES (?");
    return sql_preparef(writer->database, "%z)", sqlite3_str_finish(sql));
}

static int bind_change(sqlite3_stmt *insert, const struct change *change, const char *texts)
{
    int length = (int)change->length;

    switch (change->kind) {
    case CHANGE_INTEGER:
        return sqlite3_bind_int64(insert, change->parameter, change->integer);
    case CHANGE_REAL:
        return sqlite3_bind_double(insert, change->parameter, change->real);
    case CHANGE_TEXT:
        return sqlite3_bind_text(insert, change->parameter, texts + change->integer, length,
                                 SQLITE_TRANSIENT);
    case CHANGE_BLOB:
        return sqlite3_bind_blob(insert, change->parameter, texts + change->integer, length,
                                 SQLITE_TRANSIENT);
    default:
        return sqlite3_bind_null(insert, change->parameter);
    }
}

bool rows_write(struct row_writer *writer, const struct row_stream *stream, size_t first,
                size_t end, int64_t record_id)
{
    const struct change *changes = stream->changes.items;
    sqlite3_stmt *insert = NULL;

    for (size_t at = first; at < end; at++) {
        if (changes[at].kind == CHANGE_TABLE) {
            size_t table = (size_t)changes[at].integer;
            if (!writer->inserts[table])
                writer->inserts[table] = prepare_insert(writer, table);
            insert = writer->inserts[table];
            if (!insert)
                return false;
        } else if (changes[at].kind != CHANGE_INSERT) {
            if (bind_change(insert, &changes[at], stream->texts.items) != SQLITE_OK)
                return sql_failed(writer->database);
        } else if (record_id) {
            sqlite3_bind_int64(insert, 1, record_id);
            if (!sql_finish(writer->database, insert))
                return false;
        }
    }
    return true;
}

void row_writer_free(struct row_writer *writer)
{
    for (size_t table = 0; table < TABLE_NUMBERS; table++)
        sqlite3_finalize(writer->inserts[table]);
}
