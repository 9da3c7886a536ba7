/* The storage report. */
#include "tests/support/script.h"

Test(storage, real_busy_interval)
{
    real_dump_load("TEST115");

    expect_figures(report_on("storage"), "1",
                   "fixed_pools_created=31|fixed_pools_freed=32|variable_segments_freed=30415|"
                   "variable_segments_expanded=30420|variable_segments_contracted=4|getmains=526|"
                   "freemains=530|short_on_storage=0|first_shortage_at=|peak_region_used_pct=");
    const char *block = run_ok("mqcap report storage --format table");
    expect_has(block, "Varbl segments");
    expect_has(block, "30420");
}

Test(storage, real_region_with_and_without_a_memlimit)
{
    real_dump_load("SMF_MQ1000");
    sqlite3 *report = report_on("storage");

    /* (17,903,616 + 626,855,936) of 1,697,644,544 bytes. */
    expect_figures(report, "qmgr = 'MQ1O'",
                   "region_mib=1619|peak_region_used_pct=37.98|memlimit_mib=2048|"
                   "lowest_free_64_bit_mib=1500|note=");
    expect_figures(report, "qmgr = 'MQ1A'",
                   "region_mib=1619|memlimit_mib=|lowest_free_64_bit_mib=");
}

Test(storage, every_counter)
{
    script_load("115.1 at=9:30 seconds=1800 offset=-5 qsst qsstgetm=1000\n"
                "115.7 at=9:59:59.99 offset=-5 qsrs qsrsesiza=1048576000 qsrseloal=104857600"
                " qsrsehial=524288000 qsrsaval=418381824 qsrsmemlim=4096 qsrsaval64=3145728\n"
                "115.1 at=10:00 seconds=1800 offset=-5 qsst qsstgplf=1 qsstfplf=2 qsstfref=3"
                " qsstexpf=4 qsstconf=5 qsstgplv=6 qsstfplv=7 qsstfrev=8 qsstexpv=9 qsstconv=10"
                " qsstgetm=11 qsstfrem=12 qsstrcnz=13 qsstcont=14 qsstcrit=15 qsstabnd=16");

    expect_figures(report_on("storage"), "1",
                   "seconds=3600|fixed_pools_created=1|fixed_pools_freed=2|fixed_segments_freed=3|"
                   "fixed_segments_expanded=4|fixed_segments_contracted=5|variable_pools_created=6|"
                   "variable_pools_freed=7|variable_segments_freed=8|variable_segments_expanded=9|"
                   "variable_segments_contracted=10|getmains=1011|freemains=12|failed_requests=13|"
                   "contractions=14|short_on_storage=15|abends=16|"
                   "first_shortage_at=2025-03-03 05:00:00|region_mib=1000|peak_region_used_pct=60|"
                   "peak_region_at=2025-03-03 05:00:00|lowest_free_31_bit_mib=399|"
                   "memlimit_mib=4096|lowest_free_64_bit_mib=3");
    expect_rows(report_on("storage --every 30m"), "SELECT getmains, region_mib > 0 FROM report",
                "1000|NULL\n11|1");
}
