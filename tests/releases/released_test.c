/* The two promises, held against what freeze.sh kept of each release. */
#include "tests/support/query.h"

#include <glob.h>
#include <string.h>

/* Calls `check` for each release's folder, with its files unpacked in the test's own. */
static void for_each_release(void (*check)(const char *folder))
{
    glob_t found;

    cr_assert_eq(glob(text_of("%s/*/files.tar.gz", project("tests/releases")), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        run_ok("rm -rf ./*; tar xzf '%s'", path);
        check(text_of("%.*s", (int)(strrchr(path, '/') - path), path));
    }
    globfree(&found);
}

static void expect_rows_kept(sqlite3 *database, const char *table)
{
    const char *columns = query(
        database,
        "SELECT group_concat(printf('\"%%w\"', name)) FROM pragma_table_info('%s', 'old')", table);

    /* A column that has gone must be an error, not a string. */
    sqlite3_db_config(database, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
    cr_expect_eq(query_number(database,
                              "SELECT count(*) FROM (SELECT %s FROM old.%s"
                              " EXCEPT SELECT %s FROM main.%s)",
                              columns, table, columns, table),
                 0, "%s has lost or changed rows", table);
}

static void check_database(const char *folder)
{
    char *rest = NULL;

    run_ok("cp mq.db old.db");
    struct outcome again = run("mqcap load --db mq.db dump.smf");
    cr_expect_eq(again.code, 0, "%s: %s", folder, again.err);
    expect_has(again.err, " 0 records stored");

    sqlite3 *database = open_database("mq.db");
    query(database, "ATTACH '%s' AS old", scratch("old.db"));
    expect_rows(database, "SELECT count(*) FROM old.wtas", "120");
    expect_rows(database,
                "SELECT t.name, c.name FROM old.sqlite_master t, pragma_table_info(t.name, 'old') c"
                " EXCEPT SELECT t.name, c.name"
                " FROM main.sqlite_master t, pragma_table_info(t.name, 'main') c",
                "");
    char *tables = (char *)query(database, "SELECT name FROM old.sqlite_master WHERE type = 'table'"
                                           " AND name NOT IN ('catalog', 'dictionary')");
    for (char *table = strtok_r(tables, "\n", &rest); table; table = strtok_r(NULL, "\n", &rest))
        expect_rows_kept(database, table);
}

Test(released, a_database_keeps_every_column_and_row_and_knows_its_records)
{
    for_each_release(check_database);
}

/* `line` has a file's name and its columns. Notes differ, since they say what is not known. */
static void expect_same_figures(const char *line)
{
    int length = (int)strcspn(line, " ");
    sqlite3 *old = open_report(read_text(scratch(text_of("old/%.*s", length, line))));
    sqlite3 *new = open_report(read_text(scratch(text_of("new/%.*s", length, line))));
    const char *columns = query(new,
                                "SELECT group_concat(printf('\"%%w\"', name))"
                                " FROM pragma_table_info('report') WHERE name <> 'note'"
                                " AND instr(',%s,', ',' || name || ',')",
                                line + length + 1);

    cr_expect(strcmp(query(old, "SELECT %s FROM report", columns),
                     query(new, "SELECT %s FROM report", columns)) == 0,
              "%.*s differs", length, line);
}

static void check_reports(const char *folder)
{
    run_ok("mqcap load --db new.db --queues queues.csv --apps apps.csv dump.smf");
    run_ok("mqcap report --db new.db --out new && mqcap report --db mq.db --out old");
    char *lines = (char *)read_text(text_of("%s/columns.txt", folder));
    char *rest = NULL;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        expect_same_figures(line);

    run_ok("mqcap load --db mq.db dump.smf && mqcap report --db mq.db --out upgraded");
    run_ok("for file in new/*.csv; do cmp \"$file\" \"upgraded/${file#new/}\" >&2 || exit; done");

    /* New columns go last, since a spreadsheet's formulas go by position. */
    const char *changed = run_ok("while read -r file columns; do"
                                 "  case $(head -n 1 \"new/$file\" | tr -d '\\r'), in"
                                 "    \"$columns\",*) ;; *) echo \"$file\" ;;"
                                 "  esac; done <'%s/columns.txt'",
                                 folder);
    cr_expect_str_eq(changed, "", "columns have gone or moved in: %s", changed);
}

Test(released, reports_keep_their_columns_and_read_an_old_database_as_a_new_one)
{
    for_each_release(check_reports);
}

Test(released, counts_that_version_1_lacks_are_unknown_and_the_row_says_until_when)
{
    run_ok("tar xzf '%s'", project("tests/releases/1.0.0/files.tar.gz"));

    expect_rows(open_report(run_ok("mqcap report queues --db mq.db --format csv")),
                "SELECT DISTINCT refused_puts, backed_out_gets, note LIKE '%known only from 20%'"
                " FROM report",
                "NULL|NULL|1");
}

static void check_options(const char *folder)
{
    const char *gone = run_ok("while read -r command option; do"
                              "  mqcap \"$command\" --help | grep -Eq -e \"^  $option( |$)\" ||"
                              "  echo \"$command $option\"; done <'%s/options.txt'",
                              folder);

    cr_expect_str_eq(gone, "", "options have gone: %s", gone);
}

Test(released, commands_keep_their_options)
{
    for_each_release(check_options);
}
