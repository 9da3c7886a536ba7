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
                                       "MQ1            42.308        1200  a lower bound\n"
                                       "M é             5.5\n");
}

Test(terminal, a_narrow_table_folds_its_headings_and_puts_notes_under_their_rows)
{
    cr_expect_str_eq(shown(pools, 20), "Pools\n\n"
                                       "qmgr  lowest   page\n"
                                       "        free  reads\n"
                                       "         pct\n"
                                       "----  ------  -----\n"
                                       "MQ1   42.308   1200\n"
                                       "    a lower bound\n"
                                       "M é    5.5\n");
}

Test(terminal, a_figure_that_cannot_fit_goes_under_its_row_by_name)
{
    expect_has(shown(pools, 17),
               "MQ1   42.308\n    page_reads=1200\n    a lower bound\nM é    5.5\n");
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
