/* The workbook, as LibreOffice reads it. */
#include "tests/support/grid.h"
#include "tests/support/reporting.h"
#include "tests/support/script.h"

#include <math.h>
#include <stdlib.h>

enum {
    TOP_ROWS = 2 /* above a sheet's headings */
};

static const char pool[] = "115.215 at=10:00 seconds=600 qpst qpstpool=2 qpstnbuf=100 qpstcbsl=4";

static void load_a_pool(void)
{
    script_write("dump", pool);
    run_ok("mqcap load dump && mkdir -p ours");
}

/* Writes sheets/capacity-NAME.csv for each sheet. Text is in quotes; numbers and times are not. */
static void open_in_calc(const char *workbook)
{
    need_program("localc", "libreoffice-calc");
    run_ok("localc --headless -env:UserInstallation=\"file://$PWD/profile\""
           " --convert-to 'csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,true,true,false,false,"
           "false,-1' --outdir sheets %s",
           workbook);
}

static const char *sheet(const char *name)
{
    return read_text(scratch(text_of("sheets/capacity-%s.csv", name)));
}

static const char *part(const char *name)
{
    need_program("unzip", "unzip");
    return run_ok("unzip -p capacity.xlsx '%s'", name);
}

static bool is_same_value(const char *in_file, const char *in_sheet)
{
    char *end = NULL;
    const double number = strtod(in_file, &end);

    /* Only CSV marks text against being taken for a formula. */
    return strcmp(in_file + (in_file[0] == '\''), in_sheet) == 0 ||
           (*in_file && !*end && *in_sheet &&
            fabs(number - strtod(in_sheet, NULL)) <= 1e-12 * fabs(number));
}

static size_t expect_values_of_file(const char *name)
{
    struct grid file = grid_read(scratch(text_of("out/%s.csv", name)), ',');
    struct grid cells = grid_read(scratch(text_of("sheets/capacity-%s.csv", name)), ',');
    const size_t rows = strstr(sheet(name), "the first 1,000 of") ? 1001 : file.rows;
    size_t wrong = 0;

    cr_assert_eq(cells.rows, rows + TOP_ROWS, "%s", name);
    cr_assert_eq(cells.columns, file.columns, "%s", name);
    for (size_t row = 1; row < rows; row++)
        for (size_t column = 0; column < file.columns && wrong < 3; column++) {
            const char *expected = grid_cell(&file, row, column);
            const char *found = grid_cell(&cells, row + TOP_ROWS, column);
            if (!is_same_value(expected, found) && ++wrong)
                cr_expect_fail("%s, row %zu: %s for %s", name, row, found, expected);
        }
    const size_t compared = (rows - 1) * file.columns;
    grid_free(&file);
    grid_free(&cells);
    return compared;
}

Test(workbook, every_sheet_has_the_values_of_its_csv_file, .timeout = TIMEOUT_S)
{
    need_program("localc", "libreoffice-calc");
    run_ok("mqcap-site demo --weeks 1 --out site && mqcap run --out out --queues site/queues.csv"
           " --apps site/apps.csv --structures site/structures.csv site/recent.smf");
    open_in_calc("out/capacity.xlsx");

    const char *names =
        run_ok("cd out && for file in *.csv; do [ \"$(wc -l <$file)\" -lt 2 ] ||"
               " echo ${file%%.csv}; done | grep -Evx"
               " '.*-(timeline|by-app|by-structure)|outage-backlog|trend-days' | xargs");
    char name[WORD_SIZE];
    size_t compared = 0;
    for (names = text_of("%.*s", (int)strlen(names) - 1, names); words_next(&names, name);)
        compared += expect_values_of_file(name);
    cr_expect_gt(compared, 10000);
    cr_expect_neq(run("ls sheets | grep timeline").code, 0);

    run_ok("cp out/capacity.xlsx .");
    cr_expect_eq(count_of(part("xl/charts/*.xml"), "<c:barChart>"), 4);
    need_program("pdftotext", "poppler-utils");
    const char *second_page =
        run_ok("localc --headless -env:UserInstallation=\"file://$PWD/profile\" --convert-to"
               " 'pdf:calc_pdf_Export:{\"PageRange\":{\"type\":\"string\",\"value\":\"1-2\"}}'"
               " capacity.xlsx >&2 && pdftotext -f 2 capacity.pdf -");
    cr_expect_eq(count_of(second_page, "Summary"), 0, "the summary takes one page");
    expect_has(run_ok("pdftotext -l 1 capacity.pdf -"), "At worst full in");
}

Test(workbook, numbers_and_times_are_typed_and_names_stay_text, .timeout = TIMEOUT_S)
{
    load_a_pool();
    write_text("ours/summary.sql",
               "-- column: wait_seconds [s] How long.\n"
               "SELECT column1 AS queue, column2 AS wait_seconds, column3 AS at FROM (VALUES"
               " ('=1+1', 1234567, '2026-10-25 14:30:05'), ('007', 0.00012345, '2026-02-28'),"
               " ('2026-01-02', NULL, '2026-02-30'), ('A_x0041_<&' || char(1), -2, ''),"
               " (CAST(x'41FF42EFBFBF' AS TEXT), 1e999, '1899-12-31'))");
    run_ok(
        "mqcap report --reports ours --format xlsx summary findings buffer-pools >capacity.xlsx");
    open_in_calc("capacity.xlsx");

    expect_has(sheet("summary (2)"), "\"queue\",\"wait (s)\",\"at\"\n"
                                     "\"=1+1\",1234567,2026-10-25 14:30:05\n"
                                     "\"007\",0.00012345,2026-02-28\n"
                                     "\"2026-01-02\",,\"2026-02-30\"\n"
                                     "\"A_x0041_<&\x01\",-2,\n"
                                     "\"A\uFFFDB\uFFFD\",,\"1899-12-31\"\n");
    expect_has(sheet("Summary"), "1 critical");
    expect_has(sheet("Chart figures"), "pool 2\",96");
    cr_expect_eq(count_of(part("xl/worksheets/*.xml"), "<f>"), 0);
    expect_has(part("xl/worksheets/sheet2.xml"), "state=\"frozen\"");
    expect_has(part("xl/worksheets/sheet2.xml"), "<autoFilter ref=\"A3:");
}

Test(workbook, has_a_timeline_only_of_a_report_that_is_named)
{
    load_a_pool();

    run_ok("mqcap report --format xlsx --every 1h buffer-pools >capacity.xlsx");
    expect_has(part("xl/workbook.xml"), "name=\"buffer-pools-timeline\"");
    expect_has(run("mqcap report --format xlsx --every 1h >capacity.xlsx").err, "MQC0640I");
    expect_has(part("xl/workbook.xml"), "name=\"buffer-pools\"");
    cr_expect_eq(count_of(part("xl/workbook.xml"), "timeline"), 0);
}

Test(workbook, a_timeline_past_the_row_limit_is_refused_by_name)
{
    load_a_pool();
    write_text("ours/long.sql", "-- takes: every\n"
                                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n"
                                " WHERE i < 1048574 AND is_timeline()) SELECT i FROM n");
    struct outcome outcome =
        run("mqcap report --reports ours --format xlsx --every 1h long >capacity.xlsx");

    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0641E long-timeline has 1048574 rows and a sheet holds 1048573");
    expect_has(part("xl/workbook.xml"), "name=\"long\"");
}

static void write_many_rows(void)
{
    load_a_pool();
    write_text("ours/many.sql", "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n"
                                " WHERE i < 20000) SELECT i FROM n");
}

Test(workbook, beside_the_files_a_long_sheet_says_that_it_is_cut)
{
    write_many_rows();

    run_ok("mqcap report --reports ours --out out many && cp out/capacity.xlsx .");
    expect_has(part("xl/worksheets/sheet2.xml"), "the first 1,000 of 20,000 rows; many.csv has");
    run_ok("mqcap report --reports ours --out out --format xlsx many && cp out/capacity.xlsx .");
    expect_has(part("xl/worksheets/sheet2.xml"), "<v>20000</v>");
    cr_expect_str_eq(run_ok("ls out"), "capacity.xlsx\n");
}

Test(workbook, a_full_temporary_folder_gives_no_workbook_and_leaves_nothing)
{
    write_many_rows();
    struct outcome outcome = run("mkdir tmp && ulimit -f 1000 && SQLITE_TMPDIR=tmp"
                                 " mqcap report --reports ours --out out --format xlsx many");

    cr_expect_eq(outcome.code, 12);
    expect_has(outcome.err, "MQC0642S");
    cr_expect_str_eq(run_ok("find out tmp -type f"), "out/.mqcap-files\n");
}

Test(workbook, a_period_with_no_data_does_not_look_healthy)
{
    load_a_pool();

    cr_expect_eq(run("mqcap report --format xlsx --to 2001-01-01 >capacity.xlsx").code, 4);
    expect_has(part("xl/worksheets/sheet1.xml"), "No data: ");
    cr_expect_eq(count_of(part("xl/worksheets/sheet1.xml"), "in the data that there is"), 0);
}

Test(workbook, the_summary_names_the_time_that_its_shares_are_of)
{
    load_a_pool();

    run_ok("mqcap report --format xlsx --last 20m >capacity.xlsx");
    expect_has(part("xl/worksheets/sheet1.xml"),
               "cover 50% of the 20 minutes from 2025-03-03 09:40");
    run_ok("mqcap report --format xlsx >capacity.xlsx");
    expect_has(part("xl/worksheets/sheet1.xml"), "cover 100% of the period");
}

Test(workbook, the_summary_gives_the_growth_and_says_that_its_list_is_cut)
{
    const char *script = "115.215 at=10:00 seconds=600";

    for (int i = 0; i < 9; i++)
        script = text_of("%s qpst qpstpool=%d qpstnbuf=1000 qpstcbsl=200", script, i);
    script_load(script);

    run_ok("mqcap report --format xlsx --growth 30 plan >capacity.xlsx");
    expect_has(part("xl/worksheets/sheet1.xml"), "They assume 30% growth. The first 8 changes are");
    run_ok("mqcap report --format xlsx plan >capacity.xlsx");
    expect_has(part("xl/worksheets/sheet1.xml"), "They assume no growth");
    expect_has(part("xl/worksheets/sheet2.xml"), "fitToWidth=\"2\"");
}
