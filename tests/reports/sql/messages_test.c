/* The messages report. */
#include "tests/support/script.h"

Test(messages, real_busy_interval)
{
    real_dump_load("TEST115");

    expect_figures(report_on("messages"), "1",
                   "opens=124746|closes=123449|gets=1185931|puts=474421|put1s=147|"
                   "gets_from_pool=3134|gets_from_disk=0|data_manager_gets=1177350|"
                   "persistent_put_pct=|put_mib=");
}

Test(messages, every_counter)
{
    script_load("115.2 at=10:01 seconds=60 qmst qmstopen=100 qmstclos=200 qmstget=600 qmstput=300"
                " qmstput1=60 qmstspp=90 qmstsnp=270 qmstpbp=1048576 qmstnbp=2097152"
                " qist qistmget=500 qistmput=350 qistgetd=50 qistgetb=7\n"
                "115.2 at=10:05 seconds=240 qmst qmstopen=200 qmstclos=400 qmstget=3000 qmstput=600"
                " qmstput1=90 qmstspp=120 qmstsnp=570 qmstpbp=4194304 qmstnbp=8388608"
                " qist qistmget=1500 qistmput=660 qistgetd=30 qistgetb=70\n"
                "115.2 at=10:05 seconds=240 qmgr=MQB1 qmst qmstput=9999 qist");
    sqlite3 *report = report_on("messages");

    expect_figures(report, "rowid = 1",
                   "qmgr=MQA1|seconds=300|opens=300|closes=600|gets=3600|puts=900|put1s=150|"
                   "opens_per_second=1|closes_per_second=2|gets_per_second=12|puts_per_second=3|"
                   "put1s_per_second=0.5|peak_gets_per_second=12.5|"
                   "peak_gets_at=2025-03-03 10:05:00|peak_puts_per_second=6|"
                   "peak_puts_at=2025-03-03 10:01:00|calls_per_open=15|gets_from_pool=77|"
                   "gets_from_disk=80|data_manager_gets=2000|disk_get_pct=4|data_manager_puts=1010|"
                   "persistent_put_pct=20|put_mib=15");
    expect_figures(report, "qmgr = 'MQB1'", "calls_per_open=|disk_get_pct=|gets_per_second=0");
    expect_rows(report_on("messages --qmgr 'MQB*'"), "SELECT puts FROM report", "9999");
}
