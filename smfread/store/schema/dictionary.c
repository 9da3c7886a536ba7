/*
 * In the SQL files, the comment above CREATE TABLE or CREATE VIEW describes the whole, and the
 * comment that ends a column's line describes the column, with any unit first in brackets.
 * The same goes for a line that is an ALTER TABLE with ADD COLUMN.
 * A view's line `table.column AS name` or `table.*` needs none: it takes the description over.
 */
#include "smfread/store/schema/dictionary.h"

#include "common/embedded.h"
#include "smfread/store/schema/measure_catalog.h"

#include <stdio.h>
#include <string.h>

enum {
    LINE_SIZE = 512,
    NAME_SIZE = 64,
};

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

struct writer {
    const struct database *database;
    sqlite3_stmt *describe; /* table, column, unit, meaning */
    sqlite3_stmt *inherit;  /* view, its column, table, its column */
    char table[NAME_SIZE];  /* that the lines are in; empty between statements */
    bool is_view;
    char about[4 * LINE_SIZE]; /* the comment lines just read */
};

static bool run_with(const struct writer *writer, sqlite3_stmt *statement, const char *first,
                     const char *second, const char *third, const char *fourth)
{
    const char *values[] = {first, second, third, fourth};

    for (int i = 0; i < 4; i++)
        sqlite3_bind_text(statement, i + 1, values[i], -1, SQLITE_STATIC);
    return sql_finish(writer->database, statement);
}

static bool describe(const struct writer *writer, const char *table, const char *column,
                     const char *unit, const char *meaning)
{
    return run_with(writer, writer->describe, table, column, unit, meaning);
}

static bool describe_group(const struct writer *writer, const struct layout *layout,
                           const struct field_group *group)
{
    const char *table = group->table;
    bool done = describe(writer, table, "", "", group->title) &&
                describe(writer, table, "record_id", "", "Joins record");

    if (done && layout->repeats)
        done = describe(writer, table, "position", "", "The section's place in its record, from 0");
    for (size_t i = 0; done && i < group->dimension_count; i++)
        done = describe(writer, table, group->dimensions[i].name, "", group->dimensions[i].meaning);
    for (size_t i = 0; done && i < group->field_count; i++) {
        const struct field *field = &group->fields[i];
        done = describe(writer, table, field->name, field->unit, field->meaning);
    }
    return done;
}

static bool describe_sections(const struct writer *writer, const struct layouts *layouts)
{
    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++) {
        const struct layout *layout = layouts_get(layouts, kind);
        for (size_t i = 0; i < layout->group_count; i++)
            if (!describe_group(writer, layout, &layout->groups[i]))
                return false;
    }
    return true;
}

/* This and last_name end the text after the name that they return. */
static const char *first_name(char *code)
{
    char *name = code + strcspn(code, NAME_LETTERS);

    name[strspn(name, NAME_LETTERS)] = '\0';
    return name;
}

static const char *last_name(char *code)
{
    char *at = code + strlen(code);

    while (at > code && !strchr(NAME_LETTERS, at[-1]))
        at--;
    *at = '\0';
    while (at > code && strchr(NAME_LETTERS, at[-1]))
        at--;
    return at;
}

static bool describe_column(const struct writer *writer, char *code, char *comment)
{
    const char *column = writer->is_view ? last_name(code) : first_name(code);
    char *unit_end = *comment == '[' ? strstr(comment, "] ") : NULL;

    if (!unit_end)
        return describe(writer, writer->table, column, "", comment);
    *unit_end = '\0';
    return describe(writer, writer->table, column, comment + 1, unit_end + 2);
}

static bool inherit_column(const struct writer *writer, const char *code)
{
    char table[NAME_SIZE];
    char column[NAME_SIZE];
    char name[NAME_SIZE];
    int end = 0;
    int found =
        sscanf(code, " %63[" NAME_LETTERS "].%63[*" NAME_LETTERS "]%n AS %63[" NAME_LETTERS "]",
               table, column, &end, name);

    if (found < 2 || (found == 2 && code[end] != ',' && code[end] != '\0'))
        return true;
    return run_with(writer, writer->inherit, writer->table, found == 3 ? name : NULL, table,
                    column);
}

static bool read_between_statements(struct writer *writer, const char *line)
{
    size_t used = strlen(writer->about);

    if (strncmp(line, "-- ", 3) == 0) {
        snprintf(writer->about + used, sizeof writer->about - used, "%s", line + (used ? 2 : 3));
        return true;
    }
    writer->is_view = sscanf(line, "CREATE VIEW %63[" NAME_LETTERS "]", writer->table) == 1;
    bool begins =
        writer->is_view || sscanf(line, "CREATE TABLE %63[" NAME_LETTERS "]", writer->table) == 1;
    bool done = !begins || describe(writer, writer->table, "", "", writer->about);
    writer->about[0] = '\0';
    return done;
}

static bool describe_added_column(struct writer *writer, char *line, int name_at)
{
    char *comment = strstr(line, "-- ");
    bool done = true;

    writer->is_view = false;
    if (comment)
        done = describe_column(writer, line + name_at, comment + 3);
    writer->table[0] = writer->about[0] = '\0';
    return done;
}

static bool read_line(struct writer *writer, char *line)
{
    int name_at = 0;

    if (sscanf(line, "ALTER TABLE %63[" NAME_LETTERS "] ADD COLUMN %n", writer->table, &name_at) >
        0)
        return describe_added_column(writer, line, name_at);
    if (writer->table[0] == '\0')
        return read_between_statements(writer, line);

    char *comment = strstr(line, "-- ");
    if (comment)
        *comment = '\0';
    bool ends = strchr(line, ';') != NULL;
    bool done = true;
    if (comment && line + strspn(line, " ") < comment)
        done = describe_column(writer, line, comment + 3);
    else if (writer->is_view)
        done = inherit_column(writer, line);
    if (ends)
        writer->table[0] = '\0';
    return done;
}

static bool describe_files(struct writer *writer, const char *prefix)
{
    for (const struct embedded_file *file = NULL; (file = embedded_next(prefix, file));) {
        for (const char *at = file->text; *at;) {
            char line[LINE_SIZE];
            size_t length = strcspn(at, "\n");
            snprintf(line, sizeof line, "%.*s", (int)length, at);
            if (!read_line(writer, line))
                return false;
            at += length + (at[length] == '\n');
        }
    }
    return true;
}

bool dictionary_fill(const struct database *database, const struct layouts *layouts)
{
    struct writer writer = {.database = database};

    writer.describe = sql_prepare(database, "INSERT OR REPLACE INTO dictionary"
                                            " VALUES (?1, ?2, nullif(?3, ''), rtrim(?4, '.'))");
    if (writer.describe)
        writer.inherit = sql_prepare(
            database, "INSERT OR REPLACE INTO dictionary"
                      " SELECT ?1, coalesce(?2, column_name), unit, meaning FROM dictionary"
                      " WHERE table_name = ?3 AND column_name <> '' AND column_name"
                      " BETWEEN iif(?4 = '*', '', ?4) AND iif(?4 = '*', '~', ?4)");
    bool done = writer.inherit && sql_run(database, "DELETE FROM dictionary") &&
                describe_sections(&writer, layouts) && describe_files(&writer, SCHEMA_FILES) &&
                measure_catalog_describe(database) && describe_files(&writer, VIEW_FILES);
    sqlite3_finalize(writer.describe);
    sqlite3_finalize(writer.inherit);
    return done;
}
