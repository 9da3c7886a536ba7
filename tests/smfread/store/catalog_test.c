/* Section tables, views and the dictionary, on a database made from the schema files. */
#include "smfread/store/schema/catalog.h"

#include "common/embedded.h"
#include "smfread/store/schema/dictionary.h"
#include "tests/support/query.h"

static void update(sqlite3 *sqlite)
{
    struct layouts *layouts = layouts_load(listener());
    bool done = catalog_update(&(struct database){sqlite, "mq.db", listener(), false}, layouts);

    layouts_free(layouts);
    cr_assert(done, "%s", heard());
}

static sqlite3 *new_database(void)
{
    sqlite3 *sqlite = open_database("mq.db");

    query(sqlite, "BEGIN");
    for (const struct embedded_file *file = NULL; (file = embedded_next(SCHEMA_FILES, file));)
        query(sqlite, "%s", file->text);
    update(sqlite);
    query(sqlite, "COMMIT");
    return sqlite;
}

Test(catalog, tables_have_their_keys_then_their_fields)
{
    sqlite3 *sqlite = new_database();

    expect_rows(sqlite, "SELECT name, type, pk FROM pragma_table_info('qlst')",
                "record_id|INTEGER|1\nqlstgetl|INTEGER|0\nqlsthldl|INTEGER|0\nqlstrell|INTEGER|0");
    expect_rows(sqlite, "SELECT name, pk FROM pragma_table_info('qjst_io') LIMIT 4",
                "record_id|1\ncopy|2\nkind|3\nqjstiocount|0");
    expect_rows(sqlite,
                "SELECT type FROM pragma_table_info('wq')"
                " WHERE name IN ('correl', 'objname', 'opentime', 'openet')",
                "BLOB\nTEXT\nINTEGER\nREAL");
}

Test(catalog, the_dictionary_describes_every_column_and_nothing_else)
{
    sqlite3 *sqlite = new_database();

    query(sqlite, "CREATE TEMP TABLE present AS"
                  " SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
                  " UNION SELECT name, '' FROM sqlite_master WHERE type IN ('table', 'view')");
    expect_rows(sqlite,
                "SELECT * FROM present"
                " EXCEPT SELECT table_name, column_name FROM dictionary WHERE meaning <> ''",
                "");
    expect_rows(sqlite,
                "SELECT table_name, column_name FROM dictionary EXCEPT SELECT * FROM present", "");
    expect_rows(sqlite,
                "SELECT unit, meaning FROM dictionary"
                " WHERE table_name = 'record' AND column_name = 'utc_offset'",
                "seconds|Local time less UTC");
}

Test(catalog, a_current_database_is_not_written)
{
    sqlite3 *sqlite = new_database();

    query(sqlite, "PRAGMA query_only = ON");
    update(sqlite);
}

Test(catalog, an_older_database_gains_what_it_lacks_and_loses_nothing)
{
    sqlite3 *sqlite = new_database();
    const char *dictionary = query(sqlite, "SELECT * FROM dictionary");

    query(sqlite, "DROP TABLE qsgm; DROP TABLE qlst; UPDATE catalog SET checksum = 1;"
                  "CREATE TABLE qlst (record_id INTEGER PRIMARY KEY, qlstgetl INTEGER);"
                  "INSERT INTO qlst VALUES (7, 40);"
                  "CREATE VIEW our_own AS SELECT qlstgetl + 2 FROM qlst");
    update(sqlite);
    expect_rows(sqlite, "SELECT record_id, qlstgetl, qlstrell FROM qlst", "7|40|NULL");
    expect_rows(sqlite, "SELECT count(qsgmlvtot) FROM qsgm", "0");
    expect_rows(sqlite, "SELECT * FROM our_own", "42");
    cr_expect(strcmp(query(sqlite, "SELECT * FROM dictionary"), dictionary) == 0);
}
