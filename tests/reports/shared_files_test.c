/* The header of each file in reports/sql/lib/ must describe the tables that the file really makes.
 */
#include "tests/support/script.h"

#include "common/embedded.h"
#include "reports/catalogue/header.h"
#include "reports/catalogue/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LIB "reports/sql/lib/"

static const char *base_name(const char *path)
{
    const char *name = strrchr(path, '/') + 1;

    return text_of("%.*s", (int)strcspn(name, "."), name);
}

/* The manual's last table explains the columns that need no meaning in a header. */
static bool manual_explains(const char *column)
{
    const char *section =
        strstr(read_text(project("docs/maintainers/built-in-reports.md")), "## Shared files");

    cr_assert(section);
    for (const char *row = section; (row = strstr(row + 1, "\n| `"));)
        if (strstr(text_of("%.*s", (int)strcspn(row + 2, "|"), row + 2), text_of("`%s`", column)))
            return true;
    return false;
}

/* Adds to `described` the names on one `column` line. "other.*" is left for SQLite to expand. */
static void note_columns(sqlite3 *notes, const char *table, const char *line)
{
    size_t length = strcspn(line, " ");
    const char *names = text_of("%.*s", (int)length, line);
    char name[WORD_SIZE];

    while (words_next(&names, name)) {
        cr_expect(line[length] || strchr(name, '*') || manual_explains(name),
                  "%s.%s needs a meaning", table, name);
        query(notes, "INSERT INTO described VALUES ('%s', '%s')", table, name);
    }
}

/* A site's report whose one row has the table's columns, whether or not the table has rows. */
static void write_probe(const char *uses, const char *table)
{
    write_text(
        text_of("of_%s.sql", table),
        text_of("-- uses: %s\nSELECT t.* FROM (SELECT 1) LEFT JOIN %s AS t ON 0", uses, table));
}

static void note_header(sqlite3 *notes, const struct embedded_file *file)
{
    char *copy = strdup(file->text);
    struct header_reader reader = {.rest = copy};
    const char *table = "";

    cr_assert(copy);
    for (struct header_entry entry; header_next(&reader, &entry);) {
        if (strcmp(entry.key, "table") == 0) {
            table = text_of("%.*s", (int)strcspn(entry.value, " "), entry.value);
            cr_expect_str_neq(table, entry.value, "%s needs a meaning", table);
            write_probe(base_name(file->path), table);
        } else if (strcmp(entry.key, "column") == 0) {
            note_columns(notes, table, entry.value);
        }
    }
    free(copy);
}

static void expect_public_tables_described(const struct embedded_file *file)
{
    char table[WORD_SIZE];

    for (const char *at = file->text; (at = strstr(at + 1, "\nCREATE TEMP "));)
        if (sscanf(at, " CREATE TEMP %*s %79[a-z0-9_]", table) == 1 && table[0] != '_')
            cr_expect(strstr(file->text, text_of("\n-- table: %s ", table)),
                      "%s: describe %s, or start its name with _", file->path, table);
}

static void note_real_columns(sqlite3 *notes, const char *table)
{
    const char *csv = read_text(scratch(text_of("out/of_%s.csv", table)));
    const char *names = text_of("%.*s", (int)strcspn(csv, "\r\n"), csv);
    char name[WORD_SIZE];

    while (words_next(&names, name))
        query(notes, "INSERT INTO real VALUES ('%s', '%s')", table, name);
}

Test(shared_files, headers_describe_the_real_columns)
{
    sqlite3 *notes = open_database("notes.db");
    char table[WORD_SIZE];

    query(notes, "CREATE TEMP TABLE described (owner, name); CREATE TEMP TABLE real (owner, name)");
    for (const struct embedded_file *file = NULL; (file = embedded_next(LIB, file));) {
        note_header(notes, file);
        expect_public_tables_described(file);
    }
    write_probe("", "scope");
    const char *tables =
        query(notes, "SELECT 'scope ' || group_concat(DISTINCT owner) FROM described");
    script_load("115.215 at=10:00 seconds=60 qpst qpstnbuf=100");
    run_ok("mqcap report --reports . --out out --format csv $(ls of_*.sql | sed 's/.sql$//')");
    while (words_next(&tables, table))
        note_real_columns(notes, table);

    query(notes, "CREATE TEMP VIEW expanded AS SELECT * FROM described WHERE name NOT GLOB '*[*]'"
                 " UNION ALL SELECT described.owner, real.name FROM described"
                 " JOIN real ON described.name = real.owner || '.*'");
    expect_rows(notes,
                "SELECT 'undescribed', * FROM real WHERE owner <> 'scope'"
                " EXCEPT SELECT 'undescribed', * FROM expanded",
                "");
    expect_rows(notes, "SELECT 'vanished', * FROM expanded EXCEPT SELECT 'vanished', * FROM real",
                "");
}
