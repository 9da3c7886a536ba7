/* The cf-structures report. */
#include "tests/support/script.h"

Test(cf_structures, real_busy_interval)
{
    real_dump_load("TEST115");

    expect_figures(report_on("cf-structures"), "structure = 'NONPERSIST1'",
                   "system=H019|qmgr=MQPC|single_calls=7059|mean_single_us=145.8|max_entries=1254|"
                   "max_elements=6358|estimated_used_pct=|smds_peak_used_pct=");
}

Test(cf_structures, real_queue_manager_outside_a_group_has_none)
{
    real_dump_load("SMF_MQ1000");

    expect_rows(report_on("cf-structures --qmgr MQ31"), "SELECT count(*) FROM report", "0");
}

Test(cf_structures, members_add_calls_but_not_contents)
{
    script_load(
        "115.2 at=10:10 seconds=600 qsg=QSG1 qest entry=3 qeststr=APP1 qestcsec=500"
        " qestcmec=100 qestsstc=10000 qestmstc=7000 qestrsec=11 qestrmec=13 qestsful=2"
        " qestmnus=1000 qestmlus=9000"
        " qesd qesdstr=APP1 qesdsmbd=400 qesdsmmu=100 qesdsmfl=3 qesdbfwp=5 qesdbfrr=60"
        " qesdbfrs=10 qesd qesdstr=ONLYSMDS qesdsmbd=10 qesdsmmu=1\n"
        "115.2 at=10:05 seconds=300 qsg=QSG1 system=SYSB qmgr=MQB1 qest entry=1 qeststr=APP1"
        " qestcsec=300 qestcmec=300 qestsstc=14000 qestmstc=13000 qestrsec=17 qestrmec=19"
        " qestsful=20 qestmnus=4096 qestmlus=8000"
        " qesd qesdstr=APP1 qesdsmbd=200 qesdsmmu=150 qesdsmfl=30 qesdbfwp=50 qesdbfrr=40"
        " qesdbfrs=25");
    write_text("sizes.csv", "structure,size_mib\nAPP1,20\n");
    sqlite3 *report = report_on("cf-structures --structures sizes.csv");

    /* 4,096 entries set aside 24,576 elements of 372 bytes. Half of so small a size is fixed. */
    expect_figures(report, "structure = 'APP1'",
                   "system=|qmgr=QSG1|seconds=600|members=2|single_calls=800|mean_single_us=30|"
                   "multi_calls=400|mean_multi_us=50|calls_per_second=3|redrives=60|redrive_pct=5|"
                   "times_full=22|max_entries=4096|max_entries_at=2025-03-03 10:05:00|"
                   "max_elements=9000|max_elements_at=2025-03-03 10:10:00|"
                   "estimated_used_mib=8.71875|size_mib=20|estimated_used_pct=87.1875|"
                   "smds_peak_used_pct=75|smds_peak_at=2025-03-03 10:05:00|smds_times_full=33|"
                   "smds_pool_waits=55|smds_reads_saved_pct=35|note=");
    expect_figures(report, "structure = 'ONLYSMDS'",
                   "single_calls=0|max_entries=|smds_peak_used_pct=10");
}
