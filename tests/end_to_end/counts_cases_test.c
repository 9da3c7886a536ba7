/* The small inputs in cases/ whose counts mislead, against the right values that come with them. */
#include "tests/support/script.h"

Test(counts_cases, refused_puts)
{
    load_case("refused-puts");

    expect_figures(report_on("outage"), "needed_maxdepth >= 36000", "first_limit=maxdepth");
    expect_figures(report_on("queues"), "note LIKE '%48,000 refused%'", "refused_puts=48000");
    expect_figures(report_on("unused-queues --from '2026-03-02 10:20'"),
                   "queue = 'WORK.IN' AND note LIKE '%42,000 puts were refused%'",
                   "state=put only");
}

Test(counts_cases, backed_out_gets)
{
    load_case("backed-out-gets");

    expect_figures(report_on("residency"), "1", "best_get_per_second=11.000");
    expect_figures(report_on("outage"), "1", "drain_seconds=36000.0");
}

Test(counts_cases, streamed)
{
    load_case("streamed");

    expect_figures(report_on("fill-time"), "queue = 'ORD.COPY'", "fill_seconds_worst=500.0");
    expect_figures(report_on("outage"), "queue = 'ORD.COPY'", "seconds_to_limit=500.0");
    expect_figures(report_on("unused-queues"), "queue = 'ORD.COPY'", "state=put only|puts=6000");
}

Test(counts_cases, timed_out_gets)
{
    load_case("timed-out-gets");

    expect_figures(report_on("queues"), "1", "get_calls=100000|empty_get_pct=99");
}

Test(counts_cases, unseen_puts)
{
    load_case("unseen-puts");

    expect_figures(report_on("fill-time"), "note LIKE '%accounting saw only 1\\%%' ESCAPE '\\'",
                   "");
    expect_figures(report_on("findings"), "id = 'puts-unseen'", "severity=warning|value=99");
}

Test(counts_cases, junk_dns)
{
    load_case("junk-dns");

    expect_rows(report_on("chinit"), "SELECT task_type FROM report ORDER BY 1",
                "adapter\ndispatcher");
    expect_rows(report_on("findings"), "SELECT id FROM report WHERE severity <> 'info'", "");
    expect_rows(open_database("mqcap.db"),
                "SELECT busy_pct FROM initiator_task_statistics WHERE task_type = 'DNS'", "NULL");
}

Test(counts_cases, reply_queues)
{
    load_case("reply-queues");

    expect_figures(report_on("queues"), "1", "queue=REPLY.MODEL|puts=20000|gets=20000");
}

Test(counts_cases, stalled_getter)
{
    load_case("stalled-getter");

    expect_figures(report_on("residency --to '2026-03-02 11:40'"),
                   "note LIKE '%24,000 messages were left waiting%'", "left_waiting=24000");
    expect_figures(report_on("residency"), "1", "left_waiting=0|note=");
}
