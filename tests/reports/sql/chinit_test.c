/* The chinit report. */
#include "tests/support/script.h"

Test(chinit, real_tasks)
{
    real_dump_load("TESTCHL");
    sqlite3 *report = report_on("chinit");

    expect_rows(report, "SELECT task_type, sum(requests) FROM report GROUP BY 1",
                "adapter|6675\ndispatcher|16829\ndns|74");
    expect_near(query_number(report, "SELECT max(peak_busy_pct) FROM report"
                                     " WHERE task_type = 'dispatcher'"),
                0.0634, 0.00005);
}

Test(chinit, every_counter)
{
    script_load("115.231 at=10:01 seconds=60 qcct qcctnocc=150 qcctmxcc=300 qcctnoac=120"
                " qcctmxac=200 qcctstus=33 qct_dsp qctreqn=1 qct_dsp qcttskn=777 qctreqn=600"
                " qctcptm=6000000 qcteltm=30000000 qct_adp qctreqn=7"
                " qct_ssl qctreqn=8 qctlsdu=444 qctlstm=10:00:30"
                " qct_dns qctreqn=9 qctlgdu=99999 qctlgtm=8:00\n"
                "115.231 at=10:05 seconds=240 qcct qcctnocc=160 qcctmxcc=300 qcctnoac=100"
                " qcctmxac=200 qcctstus=31 qct_dsp qctreqn=2 qct_dsp qcttskn=888 qctreqn=900"
                " qctcptm=9000000 qcteltm=60000000");
    sqlite3 *report = report_on("chinit");

    expect_figures(report, "rowid = 1",
                   "task_type=dispatcher|task=1|seconds=300|requests=1500|requests_per_second=5|"
                   "busy_pct=30|peak_busy_pct=50|peak_busy_at=2025-03-03 10:01:00|cpu_pct=5|"
                   "cpu_seconds=15|mean_request_us=60000|peak_current_channels=160|"
                   "current_limit=300|peak_active_channels=120|active_limit=200|"
                   "peak_channels_pct=60|peak_channels_at=2025-03-03 10:01:00|peak_storage_mib=33");
    expect_figures(report, "task_type = 'adapter'", "requests=7|seconds=60");
    expect_figures(report, "task_type = 'ssl'",
                   "requests=8|longest_request_us=444|longest_request_at=2025-03-03 10:00:30");
    expect_figures(report, "task_type = 'dns'", "requests=9|longest_request_us=");
}

Test(chinit, section_that_was_never_filled_in_gives_no_figures)
{
    script_load("115.231 at=10:01 seconds=60 qct_dsp qcteltm=90000000"
                " qct_adp qcteltm=99000000000000 qct_ssl qcteltm=59000000 cut=qctlsdu"
                " qct_dns qcteltm=59000000 cut=qctlgdu");

    expect_rows(report_on("chinit"), "SELECT task_type, busy_pct = 100 FROM report",
                "dispatcher|1");
    expect_rows(report_on("findings"), "SELECT id FROM report", "dispatcher-busy");
}

Test(chinit, interval_goes_on_in_a_second_record)
{
    script_load("115.231 at=10:01:00.01 seconds=60 qct_adp qctreqn=3 qcteltm=600000"
                " qct_adp qctreqn=4\n"
                "115.231 at=10:01 seconds=60 qcct qcctnocc=50 qcctmxcc=200 qcctmxac=200"
                " qct_adp qctreqn=1 qcteltm=54000000 qct_adp qctreqn=2 qcteltm=30000000");

    expect_rows(report_on("chinit"),
                "SELECT task, requests, seconds, round(busy_pct), current_limit FROM report",
                "0|1|60|90.0|200\n1|2|60|50.0|200\n2|3|60|1.0|200\n3|4|60|0.0|200");
    expect_rows(report_on("findings"), "SELECT count(*) FROM report", "0");
}
