/* The report balance. */
#include "tests/support/script.h"

/* A task that got messages for some minutes from ten o'clock. */
static const char *getter(const char *header, int minutes, const char *queue, int gets)
{
    return text_of("116.1 at=10:%02d %s wtid wtas wtasints=10:00 wtasinte=10:%02d "
                   "wq basename=%s opentime=10:00 validget=%d getn=%d ",
                   minutes, header, minutes, queue, gets, gets);
}

static void load_instances(const char *qmgr, const char *first_interval, int instances, int moves)
{
    const char *text = "";

    for (int i = 0; i < 2; i++)
        text = text_of(
            "%sPublication received PutDate:20250303 PutTime:1000%d000 Interval:%s seconds\n"
            "My App Instance count %d\nMy App Movable instance count 1\n"
            "My App Instance shortfall count %d\n"
            "My App Completed outbound instance moves %d \n\n",
            text, i + 3, i ? "10.000" : first_interval, instances, 2 - i, moves);
    run_ok("mqcap load --source-qmgr %s --metrics %s", qmgr, write_text("statapp.txt", text));
}

Test(balance, queues_of_one_name_are_compared_by_rate)
{
    script_load(text_of("%s%s%s%s%s", getter("qmgr=MQA1", 10, "PAY.IN", 1800),
                        getter("qmgr=MQB1", 20, "PAY.IN", 1200),
                        getter("qmgr=MQA1", 10, "ALONE", 5), getter("qmgr=MQA1", 10, "SYSTEM.X", 5),
                        getter("qmgr=MQB1", 20, "SYSTEM.X", 5)));
    sqlite3 *report = report_on("balance");
    expect_rows(report, "SELECT qmgr, queue FROM report", "MQA1|PAY.IN\nMQB1|PAY.IN");
    expect_figures(
        report, "qmgr = 'MQA1'",
        "gets=1800|gets_per_second=3|share_pct=75|imbalance_pct=50|members=2|sharing_group=");
    expect_figures(report_on("balance --every 10m"), "qmgr = 'MQB1'",
                   "start=2025-03-03 10:00:00|gets=600|share_pct=25");
}

Test(balance, a_quiet_hour_that_only_one_was_watched_in_does_not_lower_its_share)
{
    const char *script = "";

    /* Both get 1 a second from 10:00, when accounting on MQB1 starts. */
    for (int i = 0; i < 3; i++)
        script = text_of("%s116.1 at=%d:00 qmgr=%s wtid wtas wtasints=%d:00 wtasinte=%d:00 "
                         "wq basename=PAY.IN opentime=9:00 validget=%d ",
                         script, i ? 11 : 10, i < 2 ? "MQA1" : "MQB1", i ? 10 : 9, i ? 11 : 10,
                         i ? 3600 : 36);
    script_load(script);
    expect_figures(report_on("balance"), "qmgr = 'MQA1'",
                   "gets=3636|gets_per_second=0.505|share_pct=50|imbalance_pct=0|"
                   "note=compared over the 1 h in which all were watched");
}

Test(balance, a_member_that_never_opens_a_shared_queue_has_no_share)
{
    script_load(text_of("%s%s%s", getter("qmgr=MQA1 qsg=QSG1", 10, "PAY.IN cfstrucname=APP1", 400),
                        getter("qmgr=MQB1 qsg=QSG1", 10, "PAY.IN cfstrucname=APP1", 200),
                        getter("qmgr=MQC1 qsg=QSG1", 10, "OTHER", 7)));
    sqlite3 *report = report_on("balance");
    expect_figures(report, "qmgr = 'MQA1'", "sharing_group=QSG1|share_pct=66.67|imbalance_pct=100");
    expect_figures(report, "qmgr = 'MQC1'",
                   "queue=PAY.IN|gets=0|share_pct=0|seconds=600|members=3");
}

Test(balance, a_queue_manager_that_moved_is_one_member)
{
    script_load(text_of("%s%s116.1 at=10:20 qmgr=MQA1 system=SYSZ wtid wtas wtasints=10:10 "
                        "wtasinte=10:20 wq basename=PAY.IN opentime=10:10 validget=2400",
                        getter("qmgr=MQA1", 10, "PAY.IN", 1200),
                        getter("qmgr=MQB1", 20, "PAY.IN", 1200)));
    expect_figures(report_on("balance"), "qmgr = 'MQA1'",
                   "system=SYSZ|members=2|gets=3600|gets_per_second=3|share_pct=75|note=");
}

Test(balance, instances_of_an_application)
{
    load_instances("QM1", "34.584", 6, 3);
    load_instances("QM2", "2 days,0 hours,0 minutes,1.000", 2, 5);
    sqlite3 *report = report_on("balance");
    expect_figures(report, "qmgr = 'QM1'",
                   "system=|queue=|application=My App|instances=6|movable_instances=1|shortfall=2|"
                   "moves=6|instances_started=|seconds=44.584|share_pct=75|imbalance_pct=50");
    expect_figures(report, "qmgr = 'QM2'", "instances=2|moves=5|seconds=10|share_pct=25");
    expect_figures(report_on("balance --qmgr QM1"), "1", "imbalance_pct=");
    expect_rows(report_on("balance --app Other"), "SELECT count(*) FROM report", "0");
}
