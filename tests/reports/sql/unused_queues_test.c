/* The report unused-queues. */
#include "tests/support/feeds.h"
#include "tests/support/script.h"

#define STATES "SELECT qmgr, queue, state, seconds FROM report ORDER BY queue, qmgr"
#define TASK "wtid wtas wtasints=10:00 wtasinte=10:30 "

static void define(const char *text)
{
    run_ok("mqcap load --queues %s", write_text("definitions", text));
}

Test(unused_queues, each_state_and_what_is_left_out)
{
    script_load("116.1 at=10:30 " TASK "wq basename=BUSY validput=5 validget=5 "
                "wq basename=FILLING validput=9 wq basename=POLLED getn=4 openn=1 "
                "wq basename=BROWSED validget=1 getbrwa=1 "
                "wq objname=ALIAS basename=BEHIND qtype=3 validget=1 "
                "wq objname=FAR basename=XMIT qtype=6 validput=3");
    define("DEFINE QL(BUSY)\nDEFINE QL(FILLING)\nDEFINE QL(POLLED)\nDEFINE QL(BROWSED)\n"
           "DEFINE QL(BEHIND)\nDEFINE QA(ALIAS)\nDEFINE QA(OLD.ALIAS)\nDEFINE QM(MODEL)\n"
           "DEFINE QR(FAR)\nDEFINE QR(FORGOTTEN)\nDEFINE QL(SYSTEM.X)\nDEFINE QL(IDLE)\n"
           "DEFINE QL(GONE)\n");
    define("DELETE QL(GONE)\n");
    sqlite3 *report = report_on("unused-queues");
    expect_rows(report, STATES,
                "MQA1|FILLING|put only|1800\nMQA1|FORGOTTEN|not seen|1800\n"
                "MQA1|IDLE|not seen|1800\nMQA1|POLLED|opened only|1800");
    expect_figures(report, "queue = 'FILLING'", "system=SYSA|puts=9|start=2025-03-03 10:00:00");
    write_text("apps.csv", "application,queue\nOurs,I*\nOurs,BUSY\n");
    expect_rows(report_on("unused-queues --apps apps.csv --app Ours"), STATES,
                "MQA1|IDLE|not seen|1800");
}

Test(unused_queues, time_that_was_not_watched_is_not_disuse)
{
    script_load("116.1 at=10:30 " TASK "115.1 at=12:00 seconds=3600 qsst "
                "115.1 at=10:30 seconds=1800 qmgr=MQB1 qsst");
    define("queue,maxdepth,qmgr\nIDLE,1,MQA1\nUNWATCHED,1,MQB1\n");
    expect_rows(report_on("unused-queues"), STATES, "MQA1|IDLE|not seen|1800");
    expect_rows(report_on("unused-queues --from '2025-03-03 10:20'"), STATES,
                "MQA1|IDLE|not seen|600");
    expect_rows(report_on("unused-queues --from '2025-03-03 11:00'"), STATES, "");
}

Test(unused_queues, use_on_any_queue_manager_that_could_have_it_counts)
{
    script_load("116.1 at=10:30 qsg=QSG1 " TASK "116.1 at=10:30 qsg=QSG1 qmgr=MQB1 " TASK
                "wq basename=SHARED cfstrucname=S validget=1 wq basename=UNSAID cfstrucname=S "
                "validget=1 wq basename=ANYWHERE validget=1 wq basename=OWN validget=1");
    define("queue,maxdepth,qmgr,disposition\nSHARED,1,MQA1,shared\nUNSAID,1,MQA1,\nANYWHERE,1,,\n"
           "OWN,1,MQA1,\nOWN,1,MQB1,\nIDLE,1,MQA1,shared\nIDLE,1,MQB1,shared\n");
    expect_rows(report_on("unused-queues"), STATES,
                "QSG1|IDLE|not seen|1800\nMQA1|OWN|not seen|1800");
    expect_rows(report_on("unused-queues --qmgr MQA1 --queue SHARED"), STATES, "");
    expect_rows(report_on("unused-queues --qmgr MQA1 --queue UNSAID"), STATES, "");
}

Test(unused_queues, statq_watches_only_the_queues_and_types_subscribed_to)
{
    const char *text = "";

    for (int minute = 0; minute < 3; minute++)
        text = text_of("%sPublication received PutDate:20250303 PutTime:09%02d0000 "
                       "Interval:1 minutes,0.000 seconds\nIDLE MQPUT/MQPUT1 count 0\n"
                       "IDLE MQGET count 0\nHALF MQPUT/MQPUT1 count 5 \n\n",
                       text, minute);
    run_ok("mqcap load --source-qmgr QM1 --metrics %s", write_text("statq.txt", text));
    define("queue,maxdepth\nIDLE,1\nHALF,1\nOTHER,1\n");
    expect_rows(report_on("unused-queues"), STATES, "QM1|IDLE|not seen|120");
}

Test(unused_queues, statistics_messages_watch_every_queue_from_its_creation)
{
    const char *statistics = event_text(
        165, 0, 1740996000, "",
        "\"queueMgrName\": \"QM1\", \"startDate\": \"2025-03-03\", \"startTime\": \"09.30.00\", "
        "\"endDate\": \"2025-03-03\", \"endTime\": \"10.00.00\", \"queueStatisticsData\": "
        "[{\"queueName\": \"BUSY\", \"puts\": [1, 0], \"gets\": [1, 0]}]");

    write_text("events.json",
               text_of("%s%s%s", statistics,
                       configuration_event("QM1", "NEW", 2367, 1740995700, "", 5),
                       configuration_event("QM1", "LATER", 2367, 1740999999, "", 5)));
    run_ok("mqcap load --events events.json");
    define("DEFINE QL(BUSY)\nDEFINE QL(IDLE)\nDEFINE QR(FAR)\n");
    expect_rows(report_on("unused-queues"), STATES, "QM1|IDLE|not seen|1800\nQM1|NEW|not seen|300");
}
