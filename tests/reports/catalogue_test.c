#include "reports/catalogue/words.h"
#include "tests/support/reporting.h"
#include "tests/support/script.h"

#include <stdlib.h>

Test(catalogue, puts_a_sites_reports_among_the_others_by_rank)
{
    site_report("First_One", "-- rank: -1\nSELECT 1");
    site_report("last", "SELECT 1");
    write_text("site/readme.txt", "not a report");
    const struct catalogue *catalogue = job_for(NULL, "").catalogue;

    cr_expect_str_eq(catalogue_at(catalogue, 0)->name, "First_One");
    cr_expect_str_eq(catalogue_at(catalogue, catalogue_count(catalogue) - 1)->name, "last");
    cr_expect_eq(catalogue_find(catalogue, "first-one"), catalogue_at(catalogue, 0));
    cr_expect_str_empty(heard());
}

Test(catalogue, leaves_out_only_the_files_that_it_names)
{
    char *large = calloc(REPORT_SIZE_LIMIT + 2, 1);

    site_report("large", memset(large, ' ', REPORT_SIZE_LIMIT + 1));
    free(large);
    site_report("sound", "SELECT 1");
    site_report("buffer_pools", "SELECT 1");
    site_report("log-timeline", "SELECT 1");
    write_bytes("site/wide.sql", "\xFF\xFES\0E\0", 6);
    run_ok("mkdir site/folder.sql");
    const struct catalogue *catalogue = job_for(NULL, "sound").catalogue;

    expect_has(heard(), "large.sql cannot be read: it is larger than 256 KiB");
    expect_has(heard(), "the name 'buffer_pools' is taken");
    expect_has(heard(), "the name 'log-timeline' is taken");
    expect_has(heard(), "wide.sql cannot be read: it is not plain text");
    expect_has(heard(), "folder.sql cannot be read: it is not an ordinary file");
    cr_expect_not(catalogue_find(catalogue, "buffer-pools")->from_site);
}

Test(catalogue, a_missing_directory_is_a_failure)
{
    struct catalogue catalogue;

    cr_expect_not(catalogue_open(&catalogue, scratch("absent"), listener()));
    expect_has(heard(), "MQC0605S");
    catalogue_close(&catalogue);
}

static void expect_described(const struct report *report, const char *columns)
{
    char column[WORD_SIZE];

    while (words_next(&columns, column))
        cr_expect(report_column(report, column), "%s does not describe %s", report->name, column);
}

Test(catalogue, each_built_in_report_describes_just_the_columns_that_it_gives)
{
    const struct database *database = database_with("");
    struct report_job job = job_for(database, "");

    cr_assert_geq(catalogue_count(job.catalogue), 16);
    for (size_t i = 0; i < catalogue_count(job.catalogue); i++) {
        const struct report *report = catalogue_at(job.catalogue, i);
        job.reports = &report;
        job.report_count = 1;
        const char *heading = written_by(&job, NULL);
        heading = text_of("%.*s", (int)strcspn(heading, "\n"), heading);
        cr_expect(strncmp(heading, "system,qmgr,", 12) == 0, "%s: %s", report->name, heading);
        expect_described(report, heading);
        expect_described(report, report->brief);
        expect_described(report, report->subject);
        for (size_t at = 0; at < report->columns.count; at++) {
            const struct report_column *column = vector_at(&report->columns, at);
            cr_expect(words_have(heading, column->name), "%s has no %s", report->name,
                      column->name);
        }
    }
}

Test(catalogue, a_sites_report_keeps_a_name_that_was_free_in_release_1_0_0)
{
    static const char *const names[] = {"calls",     "compare", "flows",      "habits",
                                        "incidents", "plan",    "slow-tasks", "waits"};

    script_load("115.215 at=10:00 seconds=900 qpst qpstnbuf=100 qpstcbsl=3");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        site_report(names[i], "SELECT 7 AS ours");

    expect_has(run_ok("mqcap report --reports site --out nightly 2>&1"), "MQC0619I");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        expect_has(read_text(scratch(text_of("nightly/%s.csv", names[i]))), "ours");
    expect_has(read_text(scratch("nightly/findings.csv")), "critical");
}
