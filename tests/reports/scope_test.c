#include "tests/support/reporting.h"

/*
 * MQ1 is in New York and writes every 30 minutes through 2026: its clocks go forward at 07:00 UTC
 * on 8 March and back at 06:00 UTC on 1 November. MQ2, in a group, is an hour ahead of UTC.
 */
static const struct database *two_systems(void)
{
    return database_with(
        "INSERT INTO origin VALUES (1, 'NYC', 'MQ1'), (2, 'LON', 'MQ2');"
        "INSERT INTO membership VALUES (2, 'OLD', 1), (2, 'QSG', 2);"
        "WITH RECURSIVE tick(s) AS (SELECT unixepoch('2026-01-01') UNION ALL"
        "  SELECT s + 1800 FROM tick WHERE s < unixepoch('2026-12-01'))"
        " INSERT INTO record_minute SELECT 1, s * 1000000, 115, 1, 1, 1, s * 1000000, s * 1000000,"
        "  iif(s >= unixepoch('2026-03-08 07:00') AND s < unixepoch('2026-11-01 06:00'),"
        "      -14400, -18000), '930' FROM tick;"
        "INSERT INTO record_minute SELECT 2, s, 115, 1, 1, 1, s, s, 3600, '930'"
        " FROM (SELECT unixepoch('2026-06-01') * 1000000 AS s)");
}

static struct report_job scope_job(void)
{
    site_report("scope", "SELECT qmgr, datetime(from_us / 1e6, 'unixepoch') AS start,"
                         " datetime(to_us / 1e6, 'unixepoch') AS end, utc_offset FROM scope");
    return job_for(two_systems(), "scope");
}

static const char *scope_between(struct report_job job, const char *from, const char *to)
{
    job.request.from = (struct period_bound){BOUND_LOCAL, microseconds_at(from)};
    job.request.to = (struct period_bound){BOUND_LOCAL, microseconds_at(to)};
    return written_by(&job, NULL);
}

Test(scope, a_period_is_by_each_systems_own_clock)
{
    cr_expect_str_eq(scope_between(scope_job(), "2026-06-01 09:00", "2026-06-01 10:00"),
                     "qmgr,start,end,utc_offset\n"
                     "MQ1,2026-06-01 13:00:00,2026-06-01 14:00:00,-14400\n"
                     "MQ2,2026-06-01 08:00:00,2026-06-01 09:00:00,3600\n");
}

Test(scope, a_repeated_hour_counts_twice_and_a_skipped_one_not_at_all)
{
    struct report_job job = scope_job();

    expect_has(scope_between(job, "2026-11-01 01:00", "2026-11-01 02:00"),
               "MQ1,2026-11-01 05:00:00,2026-11-01 07:00:00,-18000\n");
    expect_has(scope_between(job, "2026-03-08 02:00", "2026-03-08 02:30"),
               "MQ1,2026-03-08 07:00:00,2026-03-08 07:00:00,");
    expect_has(scope_between(job, "2026-03-08", "2026-03-09"),
               "MQ1,2026-03-08 05:00:00,2026-03-09 04:00:00,-14400\n");
}

Test(scope, zones_are_found_far_from_the_period_too)
{
    site_report("zones", "SELECT datetime(from_us / 1e6, 'unixepoch') AS start, utc_offset"
                         " FROM zone WHERE origin_id = 1 ORDER BY from_us");

    cr_expect_str_eq(scope_between(job_for(two_systems(), "zones"), "2026-06-01", "2026-06-02"),
                     "start,utc_offset\n,-18000\n"
                     "2026-03-08 07:00:00,-14400\n2026-11-01 06:00:00,-18000\n");
}

Test(scope, last_counts_back_from_the_newest_data_or_from_the_end_given)
{
    struct report_job job = scope_job();

    job.request.last_seconds = 86400;
    expect_has(written_by(&job, NULL), "MQ1,2026-11-30 00:00:00,2026-12-01 0");
    job.request.to = (struct period_bound){BOUND_UTC, microseconds_at("2026-05-02")};
    expect_has(written_by(&job, NULL), "MQ1,2026-05-01 00:00:00,2026-05-02 00:00:00");
}

Test(scope, a_queue_manager_is_chosen_by_its_name_its_group_or_its_system)
{
    struct report_job job = scope_job();
    const char *const group[] = {"qsg"};
    const char *const system[] = {"N*"};

    job.request.qmgrs = (struct name_filter){group, 1};
    expect_rows(open_report(written_by(&job, NULL)), "SELECT qmgr FROM report", "MQ2");
    job.request.qmgrs.count = 0;
    job.request.systems = (struct name_filter){system, 1};
    expect_rows(open_report(written_by(&job, NULL)), "SELECT qmgr FROM report", "MQ1");
}

Test(scope, starts_no_earlier_than_what_prune_kept)
{
    struct report_job job = scope_job();

    query(open_database("mq.db"), "INSERT INTO pruned VALUES (1, 'all', %lld, -18000)",
          microseconds_at("2026-02-01"));
    expect_has(written_by(&job, NULL), "MQ1,2026-02-01 00:00:00,");
}

/* `records` is SQL rows of the minute after noon UTC at which each ends, and its minutes. */
static struct report_job interval_job(const char *records)
{
    site_report("intervals", "-- uses: stat_interval\n-- takes: every\n"
                             "SELECT substr(ended, 12, 5) AS ended, seconds,"
                             " substr(row_start(bucket, start_us, utc_offset), 12, 5) AS start"
                             " FROM stat_interval ORDER BY end_us");
    return job_for(
        database_with(text_of(
            "INSERT INTO origin VALUES (1, 'SYS', 'MQ1');"
            "INSERT INTO record SELECT NULL, 1, 0, 1, 0, 115, 1, 1, 'SYS', 'MQ1', NULL, '930', t, "
            "t,"
            " 0, 0, column2 * 60e6"
            " FROM (SELECT *, %lld + column1 * 60000000 AS t FROM (VALUES %s));"
            "INSERT INTO record_minute SELECT 1, time_us, 115, 1, 1, 1, time_us, time_us, 0, '930'"
            " FROM record",
            microseconds_at("2026-06-01 12:00"), records)),
        "intervals");
}

Test(scope, an_interval_goes_whole_to_where_its_midpoint_is)
{
    struct report_job job = interval_job("(10, 30), (40, 30), (70, 30), (100, 30)");

    job.request.from = (struct period_bound){BOUND_LOCAL, microseconds_at("2026-06-01 12:00")};
    job.request.to = (struct period_bound){BOUND_LOCAL, microseconds_at("2026-06-01 13:00")};
    job.request.every_seconds = 900;
    cr_expect_str_eq(written_by(&job, NULL),
                     "ended,seconds,start\n12:40,1800,12:15\n13:10,1800,12:45\n");
}

Test(scope, an_old_release_gets_its_interval_from_the_record_before_but_not_across_a_stop)
{
    struct report_job job = interval_job("(0, NULL), (30, NULL), (300, NULL), (330, NULL)");

    cr_expect_str_eq(written_by(&job, NULL), "ended,seconds,start\n12:00,,\n12:30,1800,12:00\n"
                                             "17:00,,\n17:30,1800,17:00\n");
}
