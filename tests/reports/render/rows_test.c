#include "tests/support/reporting.h"

static const char *rendered(const char *sql, struct row_style style)
{
    const struct database database = {open_database("any.db"), "any.db", listener(), false};
    struct named_file stream = {fopen(scratch("rows"), "w"), "rows", listener()};
    sqlite3_stmt *statement = sql_prepare(&database, sql);
    int64_t rows = 0;

    cr_assert(statement && render_rows(&database, statement, style, stream_sink(&stream), &rows),
              "%s", heard());
    sqlite3_finalize(statement);
    fclose(stream.file);
    return read_text(scratch("rows"));
}

static const char awkward[] = "SELECT 'a,b' AS a, 'c;d' AS b, 'say \"x\"' AS c, -1.5 AS d,"
                              " NULL AS e, '' AS f, x'00FF' AS g, '1.5' AS h, 'x' || char(10) AS i";

Test(rows, csv_quotes_only_what_needs_it)
{
    cr_expect_str_eq(rendered(awkward, (struct row_style){0}),
                     "a,b,c,d,e,f,g,h,i\n\"a,b\",c;d,\"say \"\"x\"\"\",-1.5,,,00FF,1.5,\"x\n\"\n");
}

Test(rows, the_semicolon_dialect_has_decimal_commas_in_numbers_alone)
{
    cr_expect_str_eq(rendered(awkward, (struct row_style){.dialect = DIALECT_SEMICOLON}),
                     "a;b;c;d;e;f;g;h;i\na,b;\"c;d\";\"say \"\"x\"\"\";-1,5;;;00FF;1.5;\"x\n\"\n");
}

Test(rows, a_formula_stays_text_but_an_offset_and_a_negative_number_are_untouched)
{
    cr_expect_str_eq(
        rendered("SELECT '=1+1' AS \"=a\", '+1' AS b, '-04:00+1' AS c, '@SUM(1,2)' AS d,"
                 " char(9) || '=1' AS e, '-04:00' AS f, '+05:30' AS g, -4 AS h",
                 (struct row_style){0}),
        "'=a,b,c,d,e,f,g,h\n'=1+1,'+1,'-04:00+1,\"'@SUM(1,2)\",'\t=1,-04:00,+05:30,-4\n");
}

Test(rows, exact_csv_changes_nothing_and_tells_empty_text_from_null)
{
    cr_expect_str_eq(rendered("SELECT '=1' AS a, '' AS b, NULL AS c, 1234567.000244140625 AS d",
                              (struct row_style){.exact = true}),
                     "a,b,c,d\n=1,\"\",,1234567.0002441406\n");
}

Test(rows, json_reads_back_as_the_same_values)
{
    const char *json = rendered("SELECT 'a\"\\' || char(1, 233) AS t, 0.25 AS n, NULL AS u,"
                                " 1e999 AS i UNION ALL SELECT '=1', -2, NULL, 0",
                                (struct row_style){.format = ROWS_JSON});

    cr_expect_str_eq(query(open_database("any.db"),
                           "SELECT hex(value ->> 't'), value ->> 'n', value -> 'u', value -> 'i'"
                           " FROM json_each('%s')",
                           json),
                     "61225C01C3A9|0.25|null|null\n3D31|-2|null|0");
}

Test(rows, each_format_has_its_own_frame)
{
    const char *none = "SELECT 1 AS a WHERE 0";

    cr_expect_str_eq(rendered(none, (struct row_style){.format = ROWS_CSV}), "a\n");
    cr_expect_str_eq(rendered(none, (struct row_style){.format = ROWS_JSON}), "[]\n");
    cr_expect_str_eq(rendered(none, (struct row_style){.format = ROWS_JSON_LINES}), "");
    cr_expect_str_eq(
        rendered("SELECT 1 AS a UNION ALL SELECT 2", (struct row_style){.format = ROWS_JSON_LINES}),
        "{\"a\":1}\n{\"a\":2}\n");
}

Test(rows, a_long_result_loses_nothing_between_pieces)
{
    const char *csv = rendered("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n"
                               " WHERE i < 30000) SELECT i FROM n",
                               (struct row_style){0});

    expect_rows(open_report(csv), "SELECT count(*), CAST(sum(i) AS INTEGER) FROM report",
                "30000|450015000");
}
