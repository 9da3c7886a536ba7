/* The buffer-pools report, and through it the rules that all statistics reports share. */
#include "tests/support/script.h"

Test(buffer_pools, real_busy_interval)
{
    real_dump_load("TEST115");
    sqlite3 *report = report_on("buffer-pools");

    expect_rows(report, "SELECT count(*), min(status), max(status) FROM report", "7|ok|ok");
    expect_figures(report, "rowid = 1",
                   "system=H019|qmgr=MQPC|pool=1|lowest_free_pct=42.308|seconds=1792.885|"
                   "end=2015-11-23 21:10:04|utc_offset=-06:00|headroom_buffers=27308|"
                   "suggested_buffers=100000|note=");
    expect_figures(report, "pool = 3", "lowest_free_pct=98.961");
    expect_figures(report, "pool = 0", "lowest_free_pct=99.962");
}

Test(buffer_pools, real_sparse_pools)
{
    real_dump_load("TESTCHL");
    sqlite3 *report = report_on("buffer-pools");

    expect_rows(report, "SELECT count(*) FROM report", "24");
    expect_figures(report, "pool = 3", "lowest_free_pct=98.550");
    expect_figures(report, "pool = 0", "lowest_free_pct=99.908");
}

Test(buffer_pools, real_pools_with_no_buffers_are_left_out)
{
    real_dump_load("SMF_MQ1000");
    sqlite3 *report = report_on("buffer-pools --qmgr MQ1A");

    expect_rows(report, "SELECT count(*) FROM report WHERE pool IN (0, 4, 7)", "0");
    expect_figures(report, "pool = 1", "page_reads=3538|seconds=2159.561|status=ok");
}

Test(buffer_pools, every_counter)
{
    script_load(
        "115.215 at=10:10 seconds=600 offset=1 qpst qpstpool=2 qpstnbuf=1000 qpstcbsl=130"
        " qpstcbs=900 qpstgetp=4000 qpstgetn=11 qpstrio=300 qpststw=13 qpsttpw=17 qpstwio=19"
        " qpstimw=23 qpstdwt=29 qpstdmc=31 qpststl=37 qpststla=41 qpstsos=43\n"
        "115.215 at=10:40 seconds=1800 offset=1 qpst qpstpool=2 qpstnbuf=1000 qpstcbsl=400"
        " qpstcbs=500 qpstgetp=2000 qpstgetn=100 qpstrio=900 qpststw=200 qpsttpw=300"
        " qpstwio=400 qpstimw=500 qpstdwt=600 qpstdmc=700 qpststl=800 qpstsos=1000");

    expect_figures(report_on("buffer-pools"), "pool = 2",
                   "start=2025-03-03 11:00:00|end=2025-03-03 11:40:00|utc_offset=+01:00|"
                   "seconds=2400|buffers=1000|lowest_free_pct=13|lowest_at=2025-03-03 11:10:00|"
                   "headroom_buffers=-20|deferred_write_hits=629|sync_write_hits=731|"
                   "no_buffer_waits=1043|page_reads=1200|suggested_buffers=1243|status=critical|"
                   "peak_used_buffers=870|page_reads_per_second=0.5|pages_written=317|"
                   "page_requests=6000|new_page_requests=111|hit_pct=80|steals=837|"
                   "note=it spilled to disk, so suggested_buffers is a lower bound");
    expect_figures(report_on("buffer-pools --utc"), "pool = 2",
                   "start=2025-03-03 10:00:00|utc_offset=+00:00|lowest_at=2025-03-03 10:10:00");
}

Test(buffer_pools, status_bands_worst_first)
{
    script_load("115.215 at=10:00 seconds=60"
                " qpst qpstpool=0 qpstnbuf=1000 qpstcbsl=151 qpstimw=40"
                " qpst qpstpool=1 qpstnbuf=1000 qpstcbsl=150"
                " qpst qpstpool=2 qpstnbuf=1000 qpstcbsl=51"
                " qpst qpstpool=3 qpstnbuf=1000 qpstcbsl=50"
                " qpst qpstpool=4 qpstnbuf=1000 qpstcbsl=900 qpstdwt=1"
                " qpst qpstpool=5 qpstnbuf=1000 qpstcbsl=900 qpstdmc=1"
                " qpst qpstpool=6 qpstnbuf=1000 qpstcbsl=800 qpstsos=1"
                " qpst qpstpool=7 qpstnbuf=1000 qpstcbsl=0x7FFFFFFF"
                " qpst qpstpool=8 qpstnbuf=0 qpstcbsl=0");

    expect_rows(
        report_on("buffer-pools"), "SELECT pool, status FROM report",
        "3|critical\n6|critical\n5|critical\n2|warning\n1|warning\n4|warning\n0|ok\n7|NULL");
}

Test(buffer_pools, resized_pool_is_judged_by_its_size_at_the_time)
{
    script_load("115.215 at=10:00 seconds=60 qpst qpstnbuf=1000 qpstcbsl=200\n"
                "115.215 at=10:01 seconds=60 qpst qpstnbuf=5000 qpstcbsl=4100");

    expect_figures(report_on("buffer-pools"), "pool = 0",
                   "buffers=5000|lowest_free_pct=20|headroom_buffers=50|suggested_buffers=5000|"
                   "note=it had 1000 buffers at the low point");
}

Test(buffer_pools, version_7_keeps_pools_in_subtype_2)
{
    script_load("115.2 at=10:00 seconds=60 release=710 qpst qpstpool=3 qpstnbuf=200 qpstcbsl=50");

    expect_figures(report_on("buffer-pools"), "pool = 3", "lowest_free_pct=25|seconds=60");
}

Test(buffer_pools, interval_goes_whole_to_its_midpoint)
{
    script_load("115.215 at=10:20 seconds=1800 qpst qpstnbuf=100 qpstcbsl=60 qpstrio=180\n"
                "115.215 at=11:20 seconds=3600 qpst qpstnbuf=100 qpstcbsl=50 qpstrio=360\n"
                "115.215 at=11:30 seconds=0.8 qpst qpstnbuf=100 qpstcbsl=40 qpstrio=463");
    sqlite3 *report = report_on("buffer-pools --every 1h");

    expect_rows(report, "SELECT start, page_reads, page_reads_per_second FROM report",
                "2025-03-03 10:00:00|540|0.1\n2025-03-03 11:00:00|463|NULL");
    expect_figures(report_on("buffer-pools --from '2025-03-03 10:06' --to '2025-03-03 11:00'"),
                   "pool = 0", "page_reads=360|lowest_free_pct=50");
}

Test(buffer_pools, repeated_hour_is_two_rows)
{
    script_load("115.215 at=0:45 seconds=1800 offset=1 qpst qpstnbuf=100 qpstcbsl=60\n"
                "115.215 at=1:45 seconds=1800 offset=0 qpst qpstnbuf=100 qpstcbsl=50");

    expect_rows(report_on("buffer-pools --every 1h"),
                "SELECT start, utc_offset || '', CAST(lowest_free_pct AS INTEGER) FROM report",
                "2025-03-03 01:00:00|+01:00|60\n2025-03-03 01:00:00|+00:00|50");
}
