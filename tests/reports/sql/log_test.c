/* The log report. */
#include "tests/support/script.h"

Test(log, real_busy_interval)
{
    real_dump_load("TEST115");

    expect_figures(report_on("log"), "qmgr = 'MQPC'",
                   "seconds=1792.885|buffer_waits=0|logged_mib=260.3|written_mib_per_second=0.324|"
                   "checkpoints=11|writer_busy_pct=9.27|copies=2|mean_single_page_write_us=1074.3|"
                   "longest_write_at=2015-11-23 20:49:06|peak_waits_at=");
    /* 127,340 writes to each copy, in 137.896775 s and in 140.574377 s. */
    expect_figures(report_on("log"), "qmgr = 'MQPC'",
                   "copy_1_write_us=1082.9|copy_2_write_us=1103.9|io_busy_pct=7.84");
}

Test(log, every_counter)
{
    script_load(
        "115.1 at=10:10 seconds=600 qjst qjstwtb=30 qjstrbuf=2 qjstract=3 qjstrarh=5"
        " qjstwur=3 qjsttvc=7 qjstbffl=25600 qjstllcp=11 qjstciwr=307200 qjstslptu=540000000"
        " entry=0 qjstiocount=100 qjstioci=100 qjstiototio=50000 qjstiomaxio=900"
        " qjstiomaxiot=10:01 entry=1 qjstiocount=50 qjstioci=153500 qjstiototio=100000"
        " qjstiomaxio=4000 qjstiomaxiot=10:02 entry=2 qjstiocount=100 qjstioci=100"
        " qjstiototio=70000 qjstiomaxio=950 qjstiomaxiot=10:03 entry=3 qjstiocount=50"
        " qjstioci=153500 qjstiototio=140000 qjstiomaxio=7000 qjstiomaxiot=10:04\n"
        "115.1 at=10:40 seconds=1800 qjst qjstwtb=60 qjstrbuf=20 qjstract=30 qjstrarh=50"
        " qjsttvc=70 qjstbffl=51200 qjstllcp=9 qjstciwr=153600 qjstslptu=900000000"
        " entry=1 qjstiocount=200 qjstioci=153600 qjstiototio=240000 qjstiomaxio=6000"
        " qjstiomaxiot=10:30");

    expect_figures(report_on("log"), "1",
                   "seconds=2400|buffer_waits=90|waits_per_hour=135|peak_waits_per_hour=180|"
                   "peak_waits_at=2025-03-03 10:10:00|logged_mib=300|logged_mib_per_hour=450|"
                   "written_mib_per_second=0.5|peak_written_mib_per_second=1|"
                   "peak_written_at=2025-03-03 10:10:00|checkpoints=20|checkpoints_per_hour=30|"
                   "writer_busy_pct=40|peak_writer_busy_pct=50|"
                   "peak_writer_busy_at=2025-03-03 10:40:00|copies=2|writes=350|mean_write_us=1200|"
                   "mean_single_page_write_us=600|mean_multi_page_write_us=1600|"
                   "longest_write_us=7000|longest_write_at=2025-03-03 10:04:00|buffer_reads=22|"
                   "active_log_reads=33|archive_log_reads=55|delayed_archive_reads=77|note=");
}

Test(log, short_interval_counts_but_is_no_peak)
{
    script_load("115.1 at=10:00 seconds=9 qjst qjstwtb=100 qjstslptu=1\n"
                "115.1 at=10:01 seconds=51 qjst qjstwtb=17 qjstslptu=51000001");

    expect_figures(report_on("log"), "1",
                   "buffer_waits=117|waits_per_hour=7020|peak_waits_per_hour=1200|"
                   "peak_writer_busy_pct=0|written_mib_per_second=0");
    expect_has(query(report_on("log"), "SELECT note FROM report"), "a mean is above its peak");
    expect_figures(report_on("log --every 1m"), "rowid = 1",
                   "buffer_waits=100|waits_per_hour=|note=no rates from under 10 s");
}

Test(log, what_an_old_release_lacks_is_unknown)
{
    script_load("115.1 at=10:00 release=701 qjst qjstwtb=500 qjstciwr=8 cut=qjstcmpreq\n"
                "115.1 at=10:30 release=701 qjst qjstwtb=5 qjstciwr=8 cut=qjstcmpreq");

    expect_figures(report_on("log"), "1",
                   "seconds=1800|buffer_waits=505|waits_per_hour=10|writer_busy_pct=|"
                   "written_mib_per_second=|note=rates leave out intervals of unknown length");
}
