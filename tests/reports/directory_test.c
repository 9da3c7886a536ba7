#include "tests/support/reporting.h"

#include <signal.h>
#include <sys/resource.h>

static const char a_map[] = "INSERT INTO application_rule (application, queue) VALUES ('Pay', '*')";

static void two_reports(void)
{
    site_report("flow", "-- takes: every by\nSELECT 'Q' AS queue, every_s FROM setting");
    site_report("plain", "SELECT 1 AS n");
}

static size_t write_directory(struct report_job job)
{
    struct report_outcome outcome;

    cr_assert(reports_write_directory(&job, scratch("out"), &outcome), "%s", heard());
    return outcome.files;
}

static const char *listing(void)
{
    return run_ok("cd out && LC_ALL=C ls -A | tr '\\n' ' '");
}

Test(directory, holds_summaries_timelines_applications_and_the_page)
{
    two_reports();

    cr_expect_eq(write_directory(job_for(database_with(a_map), "flow plain")), 6);
    cr_expect_str_eq(listing(),
                     ".mqcap-files capacity.xlsx flow-by-app.csv flow-timeline.csv flow.csv "
                     "index.html plain.csv ");
    cr_expect_str_eq(read_text(scratch("out/flow.csv")), "queue,every_s\nQ,\n");
    cr_expect_str_eq(read_text(scratch("out/flow-timeline.csv")), "queue,every_s\nQ,900\n");
    cr_expect_str_eq(read_text(scratch("out/flow-by-app.csv")), "application,every_s\nQ,\n");
}

Test(directory, a_named_report_replaces_all_its_files_and_no_others)
{
    two_reports();
    const struct database *database = database_with(a_map);

    write_directory(job_for(database, "flow plain"));
    query(open_database("mq.db"), "DELETE FROM application_rule");
    write_text("out/.flow.csv.123.part", "left by a killed job");
    struct report_job job = job_for(database, "flow");
    job.format = FORMAT_JSON;
    write_directory(job);
    cr_expect_str_eq(
        listing(), ".mqcap-files capacity.xlsx flow-timeline.json flow.json index.html plain.csv ");
}

Test(directory, a_full_run_removes_the_files_of_reports_that_have_gone)
{
    two_reports();
    const struct database *database = database_with("");

    write_directory(job_for(database, "flow"));
    write_text("out/notes.csv", "mine");
    write_text("outside.csv", "mine");
    run_ok("rm site/flow.sql && echo ../outside.csv >>out/.mqcap-files");
    write_directory(job_for(database, ""));
    cr_expect_eq(count_of(listing(), "flow.") + count_of(listing(), "flow-"), 0, "%s", listing());
    cr_expect_str_eq(run_ok("cat out/notes.csv outside.csv"), "minemine");
}

Test(directory, somebody_elses_file_with_a_reports_name_is_kept)
{
    two_reports();
    run_ok("mkdir out && echo older >out/plain.csv.kept && echo mine >out/plain.csv");

    write_directory(job_for(database_with(""), "plain"));
    cr_expect_str_eq(run_ok("cat out/plain.csv out/plain.csv.kept out/plain.csv.kept2"),
                     "n\n1\nolder\nmine\n");
    expect_has(heard(), "MQC0622I");
}

Test(directory, a_report_that_breaks_leaves_no_old_file_and_is_named_once)
{
    struct report_outcome outcome;

    two_reports();
    const struct database *database = database_with("");
    write_directory(job_for(database, "flow plain"));
    site_report("flow", "-- takes: every\nSELECT nothing");
    struct report_job job = job_for(database, "flow plain");

    cr_expect_not(reports_write_directory(&job, scratch("out"), &outcome));
    cr_expect_str_eq(listing(), ".mqcap-files capacity.xlsx index.html plain.csv ");
    cr_expect_eq(count_of(heard(), "flow.sql"), 1);
    expect_has(read_text(scratch("out/index.html")), "<b>flow</b>: it could not be made");
}

Test(directory, a_full_disk_leaves_no_part_of_a_file_and_no_old_one)
{
    struct report_outcome outcome;
    struct rlimit usual;

    site_report("large", "SELECT hex(zeroblob(100000)) AS text");
    struct report_job job = job_for(database_with(""), "large");
    write_directory(job);

    signal(SIGXFSZ, SIG_IGN);
    cr_assert_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    cr_assert_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, usual.rlim_max}), 0);
    bool written = reports_write_directory(&job, scratch("out"), &outcome);
    setrlimit(RLIMIT_FSIZE, &usual);
    cr_expect_not(written);
    expect_has(heard(), "large.csv cannot be written");
    cr_expect_str_eq(listing(), ".mqcap-files ");
}
