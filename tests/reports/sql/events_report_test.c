/* The report events. */
#include "tests/support/feeds.h"
#include "tests/support/script.h"

enum {
    TEN = 1740996000, /* 10:00 on the scripts' Monday */
    DAY = 86400,
    HIGH = 2224,
    FULL = 2053,
    LOW = 2225,
};

static void load_events(const char *text)
{
    run_ok("mqcap load --events %s", write_text("events.json", text));
}

/* A task that put for the five minutes from that hour. */
static const char *putter(const char *header, int hour, int puts, const char *queue)
{
    return text_of("116.1 at=%d:05 %s wtid wtas wtasints=%d:00 wtasinte=%d:05 "
                   "wq objname=PAY.IN basename=PAY.IN opentime=%d:00 validput=%d %s ",
                   hour, header, hour, hour, hour, puts, queue);
}

Test(events_report, the_real_high_and_full_are_one_episode)
{
    run_ok("cd %s && mqcap load --db %s --events 2053-queue-full.json "
           "--events 2224-queue-depth-high.json",
           shared("monitoring/amqsevt"), scratch("mqcap.db"));
    expect_figures(report_on("events"), "1",
                   "system=|qmgr=NHARAPP|queue=EVT.HI|kind=full|start=2026-07-26 11:18:19|seconds=|"
                   "deepest=5|maxdepth=5|events=2|predicted_fill_seconds=|puts_per_second=");
    expect_rows(open_database("mqcap.db"),
                "SELECT time_utc, reason_name FROM events ORDER BY reason",
                "2026-07-26 11:18:19|Queue Full\n2026-07-26 11:18:19|Queue Depth High");
}

Test(events_report, an_episode_stands_beside_what_the_days_before_predicted)
{
    /* 2 a second on Monday, and 30 a second only after Tuesday's episode. */
    script_load(text_of("%s%s%s", putter("offset=-5", 8, 300, ""), putter("offset=-5", 9, 600, ""),
                        putter("offset=-5", 35, 9000, "")));
    load_events(
        text_of("%s%s%s%s%s", depth_event("MQA1", "PAY.IN", HIGH, TEN + DAY, 800, 99, 1, 1),
                depth_event("MQA1", "PAY.IN", FULL, TEN + DAY + 50, 1000, 50, 250, 50),
                depth_event("MQA1", "PAY.IN", LOW, TEN + DAY + 650, 1000, 600, 0, 800),
                configuration_event("MQA1", "PAY.IN", 2368, TEN + 2 * DAY, "Before Change", 1000),
                configuration_event("MQA1", "PAY.IN", 2368, TEN + 2 * DAY, "After Change", 9999)));
    expect_figures(
        report_on("events --from '2025-03-04 05:05' --system SYSA"), "1",
        "system=SYSA|start=2025-03-04 05:00:00|end=2025-03-04 05:10:50|utc_offset=-05:00|"
        "seconds=650|kind=full|full_seconds=600|maxdepth=1000|earlier_peak_per_second=2|"
        "earlier_peak_at=2025-03-03 04:05:00|predicted_fill_seconds=500|"
        "observed_fill_seconds=250|predicted_high_to_full_seconds=100|"
        "high_to_full_seconds=50|puts_per_second=5|gets_per_second=1|note=");
    expect_figures(report_on("events --peak 6h"), "1", "earlier_peak_per_second=0.04167");
    expect_rows(report_on("events --from '2025-03-04 05:11'"), "SELECT count(*) FROM report", "0");
    expect_rows(report_on("events --queue 'OTHER.*'"), "SELECT count(*) FROM report", "0");
}

Test(events_report, a_shared_queue_has_one_episode_for_all_members)
{
    script_load(text_of("%s%s", putter("qmgr=MQA1 qsg=QSG1", 9, 300, "cfstrucname=APP1"),
                        putter("qmgr=MQB1 system=SYSB qsg=QSG1", 9, 600, "cfstrucname=APP1")));
    load_events(text_of("%s%s%s%s", depth_event("MQA1", "PAY.IN", HIGH, TEN, 80, 9, 80, 0),
                        depth_event("MQB1", "PAY.IN", HIGH, TEN + 1, 0, 0, 0, 0),
                        depth_event("MQA1", "PAY.IN", FULL, TEN + 10, 100, 10, 15, 0),
                        depth_event("MQB1", "PAY.IN", FULL, TEN + 10, 0, 10, 5, 0)));
    expect_figures(report_on("events"), "1",
                   "system=|qmgr=QSG1|events=4|deepest=100|puts_per_second=2|"
                   "earlier_peak_per_second=3");
}

Test(events_report, events_that_were_not_saved_do_not_join_two_episodes)
{
    load_events(text_of("%s%s%s%s%s", depth_event("QM1", "A", LOW, TEN, 90, 9, 0, 70),
                        depth_event("QM1", "A", HIGH, TEN + 60, 80, 9, 60, 0),
                        depth_event("QM1", "A", HIGH, TEN + 120, 80, 9, 60, 0),
                        depth_event("QM1", "A", LOW, TEN + 180, 85, 9, 0, 60),
                        depth_event("QM1", "A", FULL, TEN + 180, 100, 0, 80, 0)));
    expect_rows(report_on("events"),
                "SELECT substr(start, 12), kind, seconds FROM report ORDER BY start",
                "10:00:00|low|NULL\n10:01:00|high|NULL\n10:02:00|high|60\n10:03:00|full|NULL");
}

Test(events_report, statq_predicts_too)
{
    const char *text = "";

    for (int minute = 0; minute <= 5; minute++)
        text = text_of("%sPublication received PutDate:20250303 PutTime:09%02d0000 "
                       "Interval:1 minutes,0.000 seconds\nA MQPUT/MQPUT1 count %d \n\n",
                       text, minute, minute ? 240 : 99999);
    run_ok("mqcap load --source-qmgr QM1 --metrics %s --queues %s", write_text("statq.txt", text),
           write_text("queues.csv", "queue,maxdepth\nA,1000\n"));
    load_events(depth_event("QM1", "A", HIGH, TEN, 800, 9, 60, 0));
    expect_figures(report_on("events"), "1",
                   "earlier_peak_per_second=4|predicted_fill_seconds=250");
    expect_figures(report_on("fill-time"), "queue = 'A'",
                   "puts=1200|avg_per_second=4|source=STATQ");
    expect_rows(
        open_database("mqcap.db"),
        "SELECT time_utc, seconds, class, object, element, value FROM metrics WHERE is_first",
        "2025-03-03 09:00:00.000|60.0|STATQ|A|MQPUT/MQPUT1 count|99999");
}
