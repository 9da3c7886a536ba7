#include "tests/support/reporting.h"

static const char header[] = "-- title: Busy queues\n"
                             "-- about: One line,\n"
                             "--   and another: with a colon.\n"
                             "-- Author: somebody\n"
                             "--   title: not this\n"
                             "-- rank: 12\n"
                             "-- needs: 116.1 115.216\n"
                             "-- takes: every by\n"
                             "-- column: rate [/s] Puts a second.\n"
                             "-- column: queue Its [base] name.\n"
                             "SELECT 1\n"
                             "-- title: nor this\n";

static void expect_header(const char *text)
{
    struct report report;

    cr_assert(report_parse(&report, "some/where/busy.sql", text, listener()), "%s", heard());
    cr_expect_str_eq(report.name, "busy");
    cr_expect_str_eq(report.title, "Busy queues");
    cr_expect_str_eq(report.about, "One line, and another: with a colon.");
    cr_expect_eq(report.rank, 12);
    cr_expect(report.takes_every && report.takes_by);
    cr_expect(report_is_fed_by(&report, "116.1"));
    cr_expect_not(report_is_fed_by(&report, "116.10"));
    cr_expect_not(report_is_fed_by(&report, "115.2"));
    cr_expect_str_eq(report_column(&report, "rate")->unit, "/s");
    cr_expect_str_eq(report_column(&report, "rate")->meaning, "Puts a second.");
    cr_expect_str_eq(report_column(&report, "queue")->unit, "");
    cr_expect_str_eq(report_column(&report, "queue")->meaning, "Its [base] name.");
    report_free(&report);
}

Test(report, reads_its_header)
{
    expect_header(header);
}

Test(report, reads_a_header_as_people_save_and_type_it)
{
    expect_header("\xEF\xBB\xBF\r\n"
                  "-- Our report\r\n"
                  "--TITLE : Busy queues  \r\n"
                  "\r\n"
                  "  -- About:One line,\r\n"
                  "--\tand another: with a colon.\r\n"
                  "--\r\n"
                  "-- rank: 12\r\n"
                  "-- needs: 116.1, 115.216\r\n"
                  "-- takes: Every, By\r\n"
                  "-- column:   rate   [/s]   Puts a second.\r\n"
                  "-- column: queue\tIts [base] name.");
}

Test(report, names_the_line_of_a_fault)
{
    struct report report;

    cr_expect_not(report_parse(&report, "a.sql", "-- title: A\n\n-- rank: first\n", listener()));
    expect_has(heard(), "MQC0601E a.sql, line 3: 'rank' must be a whole number");
    cr_expect_not(report_parse(&report, "b.sql", "-- uses: a\n--   b\n-- uses: c", listener()));
    expect_has(heard(), "b.sql, line 3: 'uses' is given twice");
    cr_expect_not(report_parse(&report, "c.sql", "-- takes: evry", listener()));
    expect_has(heard(), "c.sql, line 1: 'takes' may hold only");
    cr_expect_not(report_parse(&report, "d<e>.sql", "SELECT 1", listener()));
    expect_has(heard(), "MQC0602E d<e>.sql");
}

Test(report, its_help_gives_each_column_with_its_unit)
{
    struct report report;

    cr_assert(report_parse(&report, "busy.sql", header, listener()));
    char *help = report_help(&report);
    expect_has(help, "busy: Busy queues\n");
    expect_has(help, "\n  rate                      [/s] Puts a second.\n");
    sqlite3_free(help);
    report_free(&report);
}
