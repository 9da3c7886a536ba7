/* The coverage report. */
#include "tests/support/script.h"

/* One class 3 record of a task that is still running. */
static const char *flush(const char *from, const char *to, int puts)
{
    return text_of(" 116.1 at=%s wtid wtidatyp=2 wtas wtasstrt=1:00 wtasints=%s wtasinte=%s"
                   " wq objname=Q basename=Q qtype=1 opentime=1:00 putn=%d validput=%d ",
                   to, from, to, puts, puts);
}

Test(coverage, real_accounting)
{
    real_dump_load("TESTCHL");
    sqlite3 *report = report_on("coverage");

    expect_rows(report, "SELECT count FROM report", "16\n16\n16\n16\n45\n200\n8");
    /* 1,100 of 1,173. */
    expect_figures(report, "count = 200",
                   "records=116.1|utc_offset=-04:00|covered_seconds=956.302|gaps=0|restarts=0|"
                   "missing_records=0|release=8.0.0|puts_seen_pct=93.777|note=");
    expect_figures(report, "count = 45", "covered_seconds=|gaps=|puts_seen_pct=");
}

Test(coverage, real_restarts)
{
    real_dump_load("SMF_MQ1000");
    sqlite3 *report = report_on("coverage");

    expect_figures(report, "qmgr = 'MQ1A' AND records = 115.215",
                   "count=8|covered_seconds=2159.561|covered_pct=74.7|gaps=5|restarts=5|"
                   "missing_records=0|release=10.0.0");
    expect_figures(report, "qmgr = 'MQ1A' AND records = 115.7",
                   "count=8|covered_seconds=|missing_records=|utc_offset=+01:00");
    expect_figures(report, "qmgr = 'MQ1O' AND records = 116.1", "count=195|puts_seen_pct=0");
    expect_rows(report, "SELECT sum(count), sum(missing_records) FROM report", "707|0");
    expect_rows(report, "SELECT DISTINCT qmgr FROM report WHERE restarts > 0", "MQ1A");
    expect_rows(report_on("coverage --every 2m"),
                "SELECT sum(count), sum(restarts) FILTER (WHERE records = 115.215) FROM report",
                "707|5");
}

Test(coverage, real_dumps_give_the_same_in_any_order_and_without_detail)
{
    const char *first = shared("smf/dumps/TESTCHL.dat");
    const char *second = shared("smf/dumps/SMF_MQ1000.dat");

    run_ok("mqcap load '%s' '%s'", first, second);
    run_ok("mqcap load --db lean.db --summary-only '%s' '%s'", second, first);
    for (int timeline = 0; timeline < 2; timeline++) {
        const char *every = timeline ? "--every 5m" : "";
        cr_expect_str_eq(run_ok("mqcap report coverage --db lean.db %s", every),
                         run_ok("mqcap report coverage %s", every));
    }
}

Test(coverage, holes_gaps_and_a_restart_in_any_order)
{
    static const char *const records[] = {
        "115.1 at=10:00 seconds=600 sequence=500 qsst",
        "115.1 at=10:10 seconds=600 sequence=501 qsst",
        "115.1 at=10:30 seconds=600 sequence=509 qsst",
        "115.1 at=11:00 seconds=300 sequence=3 qsst",
        "115.1 at=11:10 seconds=600 sequence=4 qsst",
    };

    for (int i = 0; i < 5; i++)
        script_load(records[(3 * i + 3) % 5]);
    /* 502 to 508, and 1 and 2 after the restart. */
    expect_figures(
        report_on("coverage"), "1",
        "start=2025-03-03 09:50:00|end=2025-03-03 11:10:00|count=5|covered_seconds=2700|"
        "covered_pct=56.25|gaps=2|restarts=1|missing_records=9|"
        "note=the missing records may be only types or subtypes that were not extracted");
    expect_figures(report_on("coverage"), "1",
                   text_of("bytes=%zu", 5 * read_bytes(scratch("script.smf")).length));
    expect_rows(report_on("coverage --every 10m"),
                "SELECT gaps, restarts, missing_records FROM report",
                "0|0|0\n0|0|0\n1|0|7\n1|1|2\n0|0|0");
}

Test(coverage, numbers_out_of_step_with_the_clock_are_no_restart_and_no_hole)
{
    script_load("116.0 at=9:59:30 sequence=99 qmac 116.0 at=9:59:59.9999 sequence=101 qmac "
                "116.0 at=10:00:00.0001 sequence=100 qmac 116.0 at=10:00:20 sequence=102 qmac");

    expect_figures(report_on("coverage"), "1", "count=4|restarts=0|missing_records=0");
    expect_figures(report_on("coverage --to '2025-03-03 10:00'"), "1", "count=2|missing_records=0");
    expect_figures(report_on("coverage --from '2025-03-03 10:00'"), "1",
                   "count=2|missing_records=0");
}

Test(coverage, numbers_that_wrap_are_no_restart)
{
    script_load("116.0 at=10:00 sequence=4294967295 qmac 116.0 at=10:01 sequence=1 qmac");

    expect_figures(report_on("coverage"), "1", "restarts=0|missing_records=0");
}

Test(coverage, several_records_of_one_interval_cover_it_once)
{
    script_load(
        "116.10 at=10:00 seconds=60 qcst qcstchnm=A 116.10 at=10:00 seconds=60 qcst qcstchnm=B");

    expect_figures(report_on("coverage"), "1", "count=2|covered_seconds=60|missing_records=");
}

Test(coverage, accounting_for_part_of_the_time)
{
    script_load(text_of("%s %s 115.2 at=11:00 seconds=3600 qmst qmstput=900 qmstput1=100 "
                        "115.2 at=12:00 seconds=3600 qmst qmstput=3000",
                        flush("10:00", "10:30", 600), flush("11:10", "11:40", 300)));

    expect_figures(report_on("coverage"), "count = 2 AND records = 116.1",
                   "covered_seconds=3600|covered_pct=50|gaps=1|puts_seen_pct=22.5");
    expect_rows(report_on("coverage --every 1h"),
                "SELECT CAST(round(puts_seen_pct) AS INTEGER) FROM report WHERE records = 116.1",
                "60\n10");
    expect_rows(report_on("coverage --every 20m"),
                "SELECT CAST(covered_seconds AS INTEGER) FROM report WHERE records = 116.1"
                " AND covered_seconds > 0",
                "1200\n600\n600\n1200");
}

Test(coverage, queue_statistics_see_a_share_of_the_puts)
{
    script_load("115.2 at=10:00 seconds=600 qmst qmstput=400 "
                "115.216 at=10:00 seconds=600 qqst qqstqnam=Q qqstputs=100 qqstnppt=100");

    expect_figures(report_on("coverage"), "records = 115.216", "puts_seen_pct=25");
}
