#include "reports/catalogue/findings.h"
#include "tests/support/reporting.h"

static const char *shown(const char *report, int width)
{
    site_report("shown", report);
    struct report_job job = job_for(database_with(""), "shown");

    job.format = FORMAT_TABLE;
    job.width = width;
    return written_by(&job, NULL);
}

static const char pools[] =
    "-- title: Pools\n-- brief: lowest_free_pct page_reads\n"
    "SELECT 'MQ1' AS qmgr, 42.307692 AS lowest_free_pct, 7 AS hidden, 1200 AS page_reads,"
    " 'a lower bound' AS note UNION ALL SELECT 'M' || char(27) || 'é', 5.5, 7, NULL, NULL";

Test(terminal, a_table_has_the_brief_columns_lined_up_on_their_points)
{
    cr_expect_str_eq(shown(pools, 80), "Pools\n\n"
                                       "qmgr  lowest_free_pct  page_reads  note\n"
                                       "----  ---------------  ----------  -------------\n"
                                       "MQ1             42.31        1200  a lower bound\n"
                                       "M é              5.5\n");
}

Test(terminal, a_narrow_table_folds_its_headings_and_puts_notes_under_their_rows)
{
    cr_expect_str_eq(shown(pools, 20), "Pools\n\n"
                                       "qmgr  lowest   page\n"
                                       "        free  reads\n"
                                       "         pct\n"
                                       "----  ------  -----\n"
                                       "MQ1    42.31   1200\n"
                                       "    a lower bound\n"
                                       "M é     5.5\n");
}

Test(terminal, figures_that_cannot_fit_line_up_on_a_second_line)
{
    expect_has(shown(pools, 17), "----  ------\n     page\n    reads\n    -----\n"
                                 "MQ1    42.31\n     1200\n    a lower bound\nM é     5.5\n");
}

Test(terminal, spare_columns_are_left_out_in_order_and_named)
{
    static const char rows[] =
        "-- spare: gets bytes\n"
        "SELECT 'A.QUEUE.WITH.A.VERY.LONG.NAME' AS queue, 1 AS gets, 2 AS bytes, 3 AS puts";

    expect_has(shown(rows, 48), "NAME     1      2     3\n");
    expect_has(shown(rows, 47), "NAME      2     3\n\nNo room for gets: use --columns.\n");
    expect_has(shown(rows, 41), "NAME     3\n\nNo room for gets, bytes: use --columns.\n");
    expect_has(shown(rows, 30), "NAME\n       1      2     3\n");
}

Test(terminal, what_says_least_makes_room)
{
    static const char rows[] =
        "SELECT 'SYSA' AS system, 'MQ1' AS qmgr, '2025-03-03 10:15:30' AS at, value AS puts,"
        " 'same' AS kind FROM json_each('[1, 2, 3]')";

    expect_has(shown(rows, 42), "\nSYSA    MQ1   2025-03-03 10:15     1  same\n");
    expect_has(shown(rows, 34), "\nMQ1   2025-03-03 10:15     1  same\n");
    expect_has(shown(rows, 33), "In each row below: qmgr=MQ1\n");
    expect_has(shown("SELECT value AS system, 'MQ1' AS qmgr FROM json_each('[\"A\", \"B\"]')", 8),
               "\nsystem\n");
}

Test(terminal, numbers_have_no_more_digits_than_a_reader_can_use)
{
    expect_has(shown("SELECT 1.2612e-8 AS a_pct, 0.126 AS b_pct, 99.991 AS c_pct, 0.00012612 AS d,"
                     " 1e-9 AS e, 123456.7 AS f, 0.0 AS g_pct",
                     80),
               "\n<0.01   0.13  99.99  0.000126  <0.000001  123457      0\n");
}

Test(terminal, a_column_that_findings_point_to_shows_when_it_holds_something)
{
    expect_has(shown("-- brief: pool\n-- brief-also: waits steals\n"
                     "SELECT 3 AS waits, 0 AS steals, 1 AS pool",
                     80),
               "\npool  waits\n");
}

Test(terminal, a_note_that_rows_share_is_said_once)
{
    cr_expect_str_eq(shown("SELECT value AS n, notes(iif(value = 1, 'odd', NULL), 'it''s a guess',"
                           " iif(value < 4, 'coarse; use less', NULL)) AS note"
                           " FROM json_each('[1, 2, 3, 4]')",
                           80),
                     "shown\n\nn  see  note\n-  ---  ----\n1  a    odd\n2  a\n3  a\n4\n\n"
                     "For each row above: it's a guess\na: coarse; use less\n");
}

Test(terminal, empty_columns_make_room_first)
{
    expect_has(shown("SELECT NULL AS system, 'MQ1' AS qmgr, 0 AS puts", 12),
               "\nqmgr  puts\n----  ----\nMQ1      0\n");
}

Test(terminal, a_report_may_ask_for_blocks)
{
    cr_expect_str_eq(shown("-- title: Storage\n"
                           "-- block: Fixed pools: Created=made Non-zero_RCs=failed\n"
                           "-- block: Other: SOS=short Abends=abends\n"
                           "SELECT 'MQ1' AS qmgr, 31 AS made, 0 AS failed, 12345678 AS short,"
                           " NULL AS abends",
                           80),
                     "Storage\n\nMQ1\n"
                     "  Fixed pools: Created   31   Non-zero RCs 0\n"
                     "  Other      : SOS 12345678   Abends       -\n");
}

static bool can_show(const struct report *report, const char *column)
{
    for (size_t i = 0; i < report->blocks.count; i++)
        if (strstr(*(const char **)vector_at(&report->blocks, i), text_of("=%s", column)))
            return true;
    return words_have(report->brief, column) || words_have(report->brief_also, column) ||
           (strcmp(column, "fill_seconds_worst") == 0 && words_have(report->brief, "fills_in"));
}

Test(terminal, the_evidence_of_every_finding_can_be_shown)
{
    const struct catalogue *catalogue = job_for(database_with(""), "").catalogue;
    struct finding_list list = finding_list_empty();
    int checked = 0;

    cr_assert(finding_list_read(&list, &silent_notifier));
    for (size_t i = 0; i < list.findings.count; i++) {
        const char *evidence = finding_at(&list, i)->evidence;
        char report[WORD_SIZE];
        char column[WORD_SIZE];
        if (!evidence || !words_next(&evidence, report) || !words_next(&evidence, column))
            continue;
        cr_expect(can_show(catalogue_find(catalogue, report), column), "%s %s", report, column);
        checked++;
    }
    cr_expect_gt(checked, 40);
    finding_list_free(&list);
}
