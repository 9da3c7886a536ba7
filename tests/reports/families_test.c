/* Families of findings: their headers, how their rows are gathered, and each typing mistake. */
#include "tests/support/query.h"

#include "common/embedded.h"
#include "reports/model/findings/finding_tables.h"

#include <string.h>

#define TEXTS "-- headline: H\n-- advice: A\n-- measure: M\n-- source: ours\n"
#define FINDING(line) "-- intervals: seen\n-- finding: " line "\n" TEXTS
#define SEEN                                                                                       \
    "CREATE TEMP VIEW seen AS SELECT 'S' system, 'Q' qmgr, 1 origin_id, 0 start_us,"               \
    " 1 end_us, 0 utc_offset, 0 bucket, 0 clock, "

/* Reads a family and gathers its rows, as if every level crossed at 15 or less. */
static bool gathers(sqlite3 *sqlite, const char *family)
{
    const struct database database = {sqlite, "test.db", listener(), false};
    struct finding_list list = finding_list_empty();

    query(sqlite, "CREATE TEMP TABLE threshold AS SELECT 'free' measure, -1e308 low, 15 high; %s",
          family);
    bool gathered = finding_list_add_family(&list, "ours.sql", family, listener()) &&
                    finding_measure_gather(&database, &list);
    finding_list_free(&list);
    return gathered;
}

Test(families, only_values_that_may_cross_are_kept)
{
    sqlite3 *database = open_database("test.db");

    cr_assert(
        gathers(database,
                FINDING("low; warning; free at most 15 %") "-- finding: lower; critical; free at "
                                                           "most 5 %\n" TEXTS
                                                           "-- finding: waits; info; total "
                                                           "long_waits above 9 waits\n" TEXTS SEEN
                                                           "column3 long_waits, column1 subject, "
                                                           "column2 free"
                                                           " FROM (VALUES ('a', 15, 0), ('b', 16, "
                                                           "1), ('c', 4, 2), ('d', NULL, NULL))"),
        "%s", heard());
    expect_rows(database, "SELECT subject, measure, value, is_count, pool FROM interval_measure",
                "a|free|15|0|NULL\nc|free|4|0|NULL\nb|long waits|1|1|NULL\nc|long waits|2|1|NULL");
}

Test(families, each_mistake_is_named)
{
    static const char *const mistakes[][2] = {
        {"-- about: nothing\n", "'finding' is missing"},
        {"-- intervals: seen\n-- findng: a; info; x above 1 s\n", "line 2: 'findng' is no key"},
        {"-- finding: a; info; x above 1 s\n" TEXTS, "needs an 'intervals' or 'subjects' line"},
        {"-- intervals: one two\n", "needs the name of one table"},
        {FINDING("a, info, x above 1 s"), "is no id"},
        {FINDING("a; severe; x above 1 s"), "line 2: 'a' needs a severity"},
        {FINDING("a; info; x over 1 s"), "needs a column, and then"},
        {FINDING("a; info; x above 1.2.3 s"), "needs a number"},
        {FINDING("a; info; x above 15%"), "needs a number"},
        {FINDING("a; info; x above 1"), "needs a unit"},
        {FINDING("a; info; total x at most 0 s"), "can have 'total' only"},
        {"-- subjects: seen\n-- finding: a; info; total x above 0 s\n", "can have 'total' only"},
        {"-- intervals: seen\n-- finding: a; info; x above 1 s\n-- measure: M\n", "an 'advice'"},
        {"-- limit: a; s\n", "needs a 'measure' line"},
        {FINDING("a; info; x above 1 s") "-- advice: B\n", "line 7: 'advice' must come once"},
        {FINDING("a; info; x above 1 s") FINDING("a; info; y above 1 s"), "id of another finding"},
        {FINDING("a; info; x above 1 s") FINDING("b; info; x above 2 s"), "shares its column's"},
        {FINDING("a; info; x above 1 s"), "ours.sql: no such table: seen"},
        {FINDING("a; info; x above 1 s") SEEN "1 subject, 2 y", "'x' of seen does not exist"},
        {FINDING("a; info; x above 1 s") SEEN "2 x", "'subject' of seen does not exist"},
        {FINDING("a; info; x above 1 s") SEEN "1 subject, 2 x, 3 remdy",
         "'remdy' of seen is tested by no finding"},
    };

    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        size_t before = strlen(heard());
        cr_expect_not(gathers(open_database("test.db"), mistakes[i][0]), "%s", mistakes[i][0]);
        expect_has(heard() + before, mistakes[i][1]);
    }
}

Test(families, the_manuals_example_is_sound)
{
    const char *start =
        strstr(read_text(project("docs/maintainers/writing-findings.md")), "```sql\n");
    sqlite3 *database = open_database("test.db");

    cr_assert(start);
    start += strlen("```sql\n");
    query(database, "%s 7 qjstrbuf; CREATE TEMP VIEW log_interval AS SELECT * FROM seen", SEEN);
    cr_assert(gathers(database, text_of("%.*s", (int)strcspn(start, "`"), start)), "%s", heard());
    expect_rows(database, "SELECT subject, measure, value FROM interval_measure",
                "log|log buffer reads|7");
}

/* `uses` finds a file by its base name, so one would hide the other. */
Test(families, no_two_sql_files_have_one_name)
{
    for (const struct embedded_file *one = NULL; (one = embedded_next("reports/sql/", one));)
        for (const struct embedded_file *other = one;
             (other = embedded_next("reports/sql/", other));)
            cr_expect_str_neq(strrchr(one->path, '/'), strrchr(other->path, '/'));
}
