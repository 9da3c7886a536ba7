/* The page-sets report. */
#include "tests/support/script.h"

Test(page_sets, real_use_and_an_offline_page_set)
{
    real_dump_load("SMF_MQ1000");
    sqlite3 *report = report_on("page-sets");

    expect_figures(report, "qmgr = 'MQ53' AND page_set = 1",
                   "pool=1|pages=1618|peak_used_pages=987|peak_used_pct=61.001|expansions=0");
    expect_figures(report, "qmgr = 'MQ1A' AND page_set = 7", "pages=|peak_used_pct=|note=offline");
}

Test(page_sets, every_counter)
{
    script_load(
        "115.201 at=10:00 seconds=600 qis1 qis1psno=4 qis1bpno=3 qis1topg=1000 qis1unpg=50"
        " qis1full=2 qis1dwpn=10 qis1dwpp=160 qis1dwpt=9000 qis1imwn=5 qis1imwp=6"
        " qis1imwt=3500 qis1getn=20 qis1getp=21 qis1gett=4000 qis1expn=7 qis1expm=2\n"
        "115.201 at=10:10 seconds=600 qis1 qis1psno=4 qis1bpno=3 qis1topg=2560 qis1unpg=1280"
        " qis1full=9 qis1dwpn=30 qis1dwpp=480 qis1dwpt=11000 qis1imwn=15 qis1imwp=17"
        " qis1imwt=4500 qis1getn=80 qis1getp=83 qis1gett=26000 qis1expn=10 qis1expm=2"
        " qis1flag=0x80000000");

    expect_figures(report_on("page-sets"), "page_set = 4",
                   "pool=3|pages=2560|size_mib=10|peak_used_pct=95|peak_at=2025-03-03 10:00:00|"
                   "peak_used_pages=1280|last_used_pct=50|times_full=11|expansions=3|expand=system|"
                   "pages_read=104|mean_read_us=300|pages_written=663|mean_write_us=500|"
                   "immediate_writes=20|mean_immediate_write_us=400|note=");
}

Test(page_sets, expansions_are_the_same_in_any_period)
{
    script_load("115.201 at=10:00 seconds=3600 qis1 qis1topg=100 qis1unpg=50 qis1expn=4\n"
                "115.201 at=11:00 seconds=3600 qis1 qis1topg=120 qis1unpg=50 qis1expn=6\n"
                "115.201 at=12:00 seconds=3600 qis1 qis1topg=120 qis1unpg=50 qis1expn=6\n"
                "115.201 at=14:00 seconds=3600 qis1 qis1topg=130 qis1unpg=50 qis1expn=1"
                " qis1flag=0x80000000");

    expect_rows(report_on("page-sets --every 1h"), "SELECT expansions FROM report", "0\n2\n0\n1");
    expect_figures(report_on("page-sets --from '2025-03-03 10:00'"), "1", "expansions=3");
}
