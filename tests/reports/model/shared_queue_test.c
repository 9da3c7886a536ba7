#include "tests/support/queue_script.h"

static const char *member(const char *qmgr, const char *group, const char *from, const char *to,
                          int puts)
{
    return task_between(from, to, text_of("system=S%s qmgr=%s qsg=%s wtid", qmgr + 1, qmgr, group),
                        puts ? queue_moving("SQ", puts, 0, 10, "qsgdisp=2 cfstrucname=APP1") : "");
}

Test(shared_queue, is_one_subject_and_each_members_mean_uses_its_own_time)
{
    script_load(text_of("%s%s", member("MQA1", "QSG1", "10:00", "11:00", 3600),
                        member("MQA2", "QSG1", "10:00", "10:30", 3600)));

    expect_figures(report_on("queues"), "1",
                   "system=|qmgr=QSG1|queue=SQ|structure=APP1|page_set=|puts=7200"
                   "|puts_per_second=3.0000|members_seen=2|members_known=2");
    expect_figures(report_on("queues"), "note GLOB '*one member covers only 30 minutes*'",
                   "puts=7200");
    expect_figures(report_on("queues --to '2025-03-03 10:30'"),
                   "coalesce(note, '') NOT GLOB '*one member*'", "puts=5400");
}

Test(shared_queue, members_are_added_before_the_peak_is_taken)
{
    script_load(text_of("%s%s%s%s", member("MQA1", "QSG1", "10:00", "10:05", 3000),
                        member("MQA1", "QSG1", "10:05", "10:10", 600),
                        member("MQA2", "QSG1", "10:00", "10:05", 300),
                        member("MQA2", "QSG1", "10:05", "10:10", 2400)));

    expect_figures(report_on("fill-time"), "1",
                   "peak_per_second=11.000|peak_at=2025-03-03 10:00:00");
}

Test(shared_queue, member_with_no_accounting_makes_the_rates_lower_bounds)
{
    script_load(text_of("%s%s%s 115.215 at=11:00 seconds=3600 qmgr=MQA3 qsg=QSG1 qpst",
                        member("MQA1", "QSG1", "10:00", "11:00", 3600),
                        member("MQA2", "QSG1", "9:00", "10:00", 0),
                        member("MQA2", "QSG1", "10:00", "11:00", 0)));

    expect_figures(report_on("fill-time"), "note LIKE '%2 of 3 members seen%lower bounds%'",
                   "avg_per_second=1.0000|members_seen=2|members_known=3");
    expect_figures(report_on("fill-time --qmgr MQA1"), "1", "members_seen=1|members_known=3");
}

Test(shared_queue, two_groups_and_a_private_namesake_stay_apart)
{
    script_load(
        text_of("%s%s%s", member("MQA1", "QSG1", "10:00", "11:00", 300),
                member("MQB1", "QSG2", "10:00", "11:00", 20),
                task_between("10:00", "11:00", "qmgr=MQC1 wtid", queue_moving("SQ", 1, 0, 1, ""))));

    expect_rows(report_on("queues"), "SELECT qmgr, puts FROM report", "QSG1|300\nQSG2|20\nMQC1|1");
    expect_figures(report_on("queues --qmgr QSG2"), "1", "puts=20");
}

Test(shared_queue, group_that_no_record_names_is_left_empty)
{
    const char *queue = queue_moving("SQ", 3600, 0, 10, "cfstrucname=APP1");

    script_load(text_of("%s%s", task_between("10:00", "11:00", "release=930 wtid", queue),
                        task_between("10:00", "11:00", "release=930 qmgr=MQA2 wtid", queue)));

    expect_figures(report_on("queues"), "note LIKE '%group is not known%'",
                   "system=|qmgr=|puts=7200|members_seen=2|members_known=");
}

Test(shared_queue, one_members_statistics_add_to_anothers_accounting)
{
    script_load(text_of("%s%s", member("MQA1", "QSG1", "10:00", "11:00", 3600),
                        queue_interval("11:00", 60, "qmgr=MQA2 qsg=QSG1", "SQ", 7200,
                                       "qqstflag=0x80000000 qqstcfst=APP1")));

    expect_figures(report_on("queues"), "1",
                   "qmgr=QSG1|puts=10800|puts_per_second=3.0000|source=115.216+116|members_seen=2");
}
