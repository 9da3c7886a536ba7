#include "common/calendar.h"
#include "tests/support/query.h"
#include "tests/support/statistics_dump.h"

#include <math.h>
#include <stdlib.h>

/*
 * Queries that both databases can run. Each gives a column's name, how many values it has, and
 * their sum; for text, the sum of their lengths.
 */
static const char totals_script[] =
    "SELECT printf('SELECT ''%s.%s'', count(\"%w\"), coalesce(sum(%s), 0) FROM \"%w\";',"
    "              m.name, c.name, c.name,"
    "              printf(CASE WHEN c.type IN ('INTEGER', 'REAL') THEN '\"%w\" * 1.0'"
    "                          WHEN c.type = 'TEXT' THEN 'length(\"%w\")' ELSE '0' END, c.name),"
    "              m.name)"
    " FROM sqlite_master m, pragma_table_info(m.name) c"
    " WHERE m.type IN ('table', 'view') AND m.name NOT GLOB 'sqlite_*'"
    " AND m.name NOT GLOB 'packed_*' AND m.name <> 'queue_minute_v1'";

/* Compares a line of each, and moves both past it. Returns the sum. */
static double compare_line(const char **expected, const char **actual)
{
    int length = (int)strcspn(*expected, "\n");
    const char *sum = strchr(strchr(*expected, '|') + 1, '|') + 1;
    size_t head = (size_t)(sum - *expected);
    double total = strtod(sum, NULL);

    cr_assert(strncmp(*expected, *actual, head) == 0, "%.*s, but %.60s", length, *expected,
              *actual);
    expect_near_at(text_of("%.*s", length, *expected), strtod(*actual + head, NULL), total,
                   fabs(total) * 1e-11);
    *expected += length + ((*expected)[length] != '\0');
    *actual += strcspn(*actual, "\n") + 1;
    return total;
}

Test(postgresql, every_table_and_view_loads_and_gives_the_same_sums)
{
    need_program("pg_ctlcluster", "postgresql");
    write_text("apps.csv", "application,queue\n\"Caf\xC3\xA9, \"\"Pay\"\" \\N\",PAY.*\n");
    run_ok("mqcap-site cics --tasks 200 | mqcap load --apps apps.csv -");
    run_ok("mqcap export --ddl postgresql --out out '*'");
    sqlite3 *database = open_database("mqcap.db");
    const char *script = query(database, "%s", totals_script);
    write_text("totals.sql", script);

    const char *loaded = run_ok("cd out && sh %s psql -XqAt -v ON_ERROR_STOP=1"
                                " -f tables.sql -f load.sql -f ../totals.sql",
                                project("tests/reports/export/with-postgresql.sh"));

    int sums = 0;
    for (const char *expected = query(database, "%s", script); *expected;)
        sums += compare_line(&expected, &loaded) != 0;
    cr_expect_gt(sums, 200);
}

/* Each dump has a record for each of three hours. The third load lacks a file. */
Test(postgresql, nightly_loads_give_each_row_once_and_a_failed_one_none)
{
    need_program("pg_ctlcluster", "postgresql");
    for (int day = 1; day <= 2; day++) {
        write_statistics_dump("dump", (struct header){.time_us = time_of_date(2024, 3, day)}, 3,
                              300);
        run_ok("mqcap load dump && mqcap export --from 2024-03-0%d --to 2024-03-0%d"
               " --ddl postgresql --out day%d record origin queue_hour",
               day, day + 1, day);
    }
    write_text("nights.sh",
               "cd day1 && psql -Xq -f tables.sql -f load.sql && cd ../day2 && psql -Xq -f load.sql"
               " && mv record.csv gone && ! psql -Xq -f load.sql && psql -XAt -c"
               " 'SELECT count(*) FROM record JOIN origin USING (origin_id) WHERE subtype = 215'");
    cr_expect_str_eq(
        run_ok("sh %s sh nights.sh", project("tests/reports/export/with-postgresql.sh")), "6\n");
}
