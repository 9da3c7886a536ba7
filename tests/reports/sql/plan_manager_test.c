/* The plan's rows for a whole queue manager: logs, MEMLIMIT, the channel initiator and CPU. */
#include "tests/support/queue_script.h"
#include "tests/support/script.h"

#define LOGS "resource = 'active-logs'"
#define MEMLIMIT "resource = 'memlimit'"

static sqlite3 *plan_with(const char *settings, const char *options)
{
    write_text("s.csv", text_of("setting,value,object\n%s\n", settings));
    return report_on(text_of("plan --settings s.csv %s", options));
}

Test(plan_manager, a_real_dump)
{
    real_dump_load("TEST115");
    sqlite3 *plan = report_on("plan");

    /* 66,641 pages in 1,792.885 s; 72,000 pages in 4 archives; 550,000 buffers of 4,296 bytes. */
    expect_figures(plan, LOGS, "now=|needed=12545|action=unknown");
    expect_has(cell(plan, "basis", LOGS), "522.7 MiB logged an hour");
    expect_has(cell(plan, "basis", LOGS), "one active log is 18,000 pages");
    expect_has(cell(plan, "note", LOGS), "give DISPLAY LOG in --settings");
    expect_figures(plan, MEMLIMIT, "now=|needed=4301|recommended=5120");
    /* It names no group. IBM's chart gives 22,500 KB for one member. */
    expect_figures(plan, "resource = 'admin-structure'", "qmgr=|needed=22500");

    /* 16 logs of 70.3 MiB. 25% more than is needed fills 4 logs of 5,576 cylinders, and one is
     * spare. */
    plan = plan_with("LOGS,16\nTWOARCH,YES\nMAXARCH,500", "");
    expect_figures(plan, LOGS, "now=1125|recommended=19604|action=now");
    expect_has(cell(plan, "command", LOGS), "CYLINDERS(5576 0)) /* 5 in each copy");
    expect_has(cell(plan, "basis", LOGS), "25,090 MiB a day; MAXARCH 500 keeps track of 2.8 days");
}

Test(plan_manager, logs_hold_the_busiest_stretch_with_growth)
{
    const char *script = "";

    /* 10 MiB an hour, but 200 in each of the two hours around the first midnight. */
    for (int hour = 1; hour <= 48; hour++)
        script = text_of("%s 115.1 at=%d:00 seconds=3600 qjst qjstbffl=%d", script, hour,
                         256 * (hour == 24 || hour == 25 ? 200 : 10));
    script_load(script);

    expect_figures(plan_with("LOGS,4\nLOGSIZE,300", ""), LOGS,
                   "now=1200|peak=620|needed=620|recommended=1200|command=|action=none");
    expect_figures(report_on("plan --log-hours 2.5"), LOGS, "needed=405");
    expect_figures(plan_with("LOGS,4\nLOGSIZE,300", "--growth 100"), LOGS,
                   "needed_today=620|needed=1240|action=by date");
    expect_has(cell(plan_with("LOGS,3\nLOGSIZE,300", ""), "note", LOGS), "may be nearly full");
    cr_expect_eq(run("mqcap report plan --log-hours 0").code, 12);
}

/* Each day's busiest hour logs 100 MiB. The other logs 31 at first, and 1 more each day. */
Test(plan_manager, logs_grow_with_the_daily_totals_where_the_peak_cannot)
{
    const char *script = "";

    for (int day = 0; day < 70; day++)
        for (int hour = 0; hour < 2; hour++) {
            int pages = 256 * (hour ? 31 + day : 100);
            script = text_of("%s 115.1 at=%d:00 seconds=3600 qjst qjstbffl=%d qjstciwr=%d"
                             " qjstiocount=1 qjstioci=%d",
                             script, 24 * day + 11 + hour, pages, pages, pages);
        }
    script_load(script);

    /* The last day's 200 MiB have risen by half after 100 days. */
    sqlite3 *plan = report_on("plan --log-hours 1 --horizon 100d");
    expect_has(cell(plan, "basis", LOGS), "+15.2% a month in daily totals");
    expect_figures(plan, LOGS " AND abs(needed - 1.5 * needed_today) < 2", "peak=100");
}

Test(plan_manager, a_full_queue_hides_what_would_have_been_logged)
{
    script_load(text_of("%s 115.1 at=11:00 seconds=3600 qjst qjstbffl=2560",
                        queue_interval("11:00", 60, "", "PAY.IN", 6000, "qqstdphi=5000")));

    expect_has(cell(report_on("plan --maxdepth 5000"), "note", LOGS), "PAY.IN was full");
    cr_expect_str_eq(cell(report_on("plan --maxdepth 5001"), "note LIKE '%was full%'", LOGS), "0");
}

Test(plan_manager, an_idle_log_is_given_no_size_but_too_few_logs_are_added_to)
{
    script_load("115.1 at=10:00 seconds=3600 qjst qjstbffl=8");

    expect_figures(report_on("plan"), LOGS, "recommended=|command=");
    /* 720 MiB are 1,024 cylinders. */
    expect_figures(plan_with("LOGS,3\nLOGSIZE,720", ""), LOGS, "recommended=2880|action=margin");
}

/* 5 MiB an hour are 120 in a day. With the margin, three logs must hold 150. */
Test(plan_manager, small_logs_of_unknown_number_are_not_taken_to_be_enough)
{
    script_load("115.1 at=10:00 seconds=3600 qjst qjstbffl=1280");

    expect_has(cell(plan_with("LOGSIZE,50", ""), "basis", LOGS), "advised: 4 logs of 72 cylinders");
    expect_figures(plan_with("LOGSIZE,160", ""), LOGS, "recommended=|command=");
}

static const char *member_hour(const char *qmgr, int shared_puts, int log_mib, int channels)
{
    const char *header = text_of("qmgr=%s qsg=QSGA release=1000", qmgr);

    return text_of(
        "115.1 at=11:00 seconds=3600 %s qjst qjstbffl=%d"
        " 115.231 at=11:00 seconds=3600 %s qcct qcctnocc=%d qcctmxcc=500"
        " 115.216 at=11:00 seconds=3600 %s"
        " qqst qqstqnam=OWN qqstputs=%d qqstppt=%d qqstputb=%d"
        " qqst qqstqnam=ALL qqstflag=0x80000000 qqstcfst=APP1 qqstputs=%d qqstppt=%d qqstputb=%d ",
        header, 256 * log_mib, header, channels, header, 100 - shared_puts, 100 - shared_puts,
        100 * (100 - shared_puts), shared_puts, shared_puts, 100 * shared_puts);
}

Test(plan_manager, a_member_takes_over_the_shared_work_of_the_busiest_other)
{
    script_load(text_of("%s%s%s", member_hour("MQA1", 50, 100, 10),
                        member_hour("MQA2", 25, 400, 80), member_hour("MQA3", 50, 60, 20)));
    sqlite3 *plan = report_on("plan --log-hours 1");

    expect_figures(plan, LOGS " AND qmgr = 'MQA1'", "peak=100|needed=200");
    expect_figures(plan, LOGS " AND qmgr = 'MQA2'", "peak=400|needed=450");
    expect_figures(plan, "resource = 'channels' AND qmgr = 'MQA1'", "peak=10|needed=90");

    /* Three logs hold 1,200 MiB: 12 hours of its own 100, and 6 of 200. */
    expect_has(
        cell(plan_with("LOGS,4\nLOGSIZE,400", "--log-hours 1"), "basis", LOGS " AND qmgr = 'MQA1'"),
        "last 12 hours as recorded, but 6 hours at");

    /* A filter chooses rows, and changes none. */
    const char *rows = "SELECT * FROM report WHERE %s";
    const char *whole = query(plan, rows, "qmgr IN ('MQA1', 'QSGA')");
    expect_has(whole, "APP1");
    cr_expect_str_eq(query(report_on("plan --log-hours 1 --qmgr MQA1"), rows, "1"), whole);
}

/* MQA2 logged 400 MiB: 200 of private data, and 200 more for its puts, of which half were shared.
 */
Test(plan_manager, small_shared_messages_bear_their_part_of_the_log)
{
    script_load(text_of(
        "%s 115.1 at=11:00 seconds=3600 qmgr=MQA2 qsg=QSGA release=1000 qjst qjstbffl=102400"
        " 115.216 at=11:00 seconds=3600 qmgr=MQA2 qsg=QSGA release=1000"
        " qqst qqstqnam=OWN qqstputs=51200 qqstppt=51200 qqstputb=209715200"
        " qqst qqstqnam=ALL qqstflag=0x80000000 qqstcfst=APP1 qqstputs=51200"
        " qqstppt=51200 qqstputb=0",
        member_hour("MQA1", 50, 10, 10)));

    expect_figures(report_on("plan --log-hours 1"), LOGS " AND qmgr = 'MQA1'",
                   "peak=10|needed=110");
}

Test(plan_manager, memlimit_fits_the_advised_pools)
{
    /* 700,000 buffers in use want 1,000,000: 200,000 more of 4,296 bytes, or 819 MiB. */
    script_load("115.215 at=10:00 seconds=600 qpst qpstpool=1 qpstnbuf=800000 qpstcbsl=100000"
                " qpstflag=0xC0000000 115.1 at=10:00 seconds=600 qsst"
                " 115.7 at=10:00 qsrs qsrsesiza=1000000000 qsrsmemlim=4096 qsrsaval64=314572800");
    sqlite3 *plan = report_on("plan");

    expect_figures(plan, "resource = 'pool'", "recommended=1000000");
    expect_figures(plan, MEMLIMIT, "now=4096|peak=3796|needed=4615|recommended=7168");
    expect_has(cell(plan, "command", MEMLIMIT), "MEMLIMIT=7G");
    expect_has(cell(plan, "basis", MEMLIMIT), "3,906 MiB are fixed");
}

Test(plan_manager, memlimit_comes_before_the_pool_that_would_pass_it)
{
    /* 600 MiB are free. Today's need, 823,530 buffers, would fit; the advised 1,000,000 do not. */
    script_load("115.215 at=10:00 seconds=600 qpst qpstpool=1 qpstnbuf=800000 qpstcbsl=100000"
                " qpstflag=0xC0000000 115.1 at=10:00 seconds=600 qsst"
                " 115.7 at=10:00 qsrs qsrsesiza=1000000000 qsrsmemlim=4096 qsrsaval64=629145600");
    sqlite3 *plan = report_on("plan");

    expect_rows(plan, "SELECT resource, action FROM report LIMIT 2", "memlimit|now\npool|now");
    expect_figures(plan, MEMLIMIT, "needed_today=4315");
    expect_has(cell(plan, "note", "resource = 'pool'"), "first raise MEMLIMIT of MQA1 to 7G");
}

static void load_initiator(const char *channels)
{
    /* In 100 s, the adapters were busy for 170 s and the dispatchers for 90 s. */
    script_load(text_of("115.231 at=10:00 seconds=100 qcct %s qcctstus=100"
                        " qct_dsp qcteltm=85000000 qctcptm=20000000 qct_dsp qcteltm=5000000"
                        " qct_adp qcteltm=90000000 qctcptm=10000000 qct_adp qcteltm=80000000",
                        channels));
}

Test(plan_manager, tasks_are_advised_to_be_half_busy)
{
    load_initiator("qcctnocc=5 qcctnoac=5 qcctmxcc=200 qcctmxac=200");
    sqlite3 *plan = plan_with("MSU,200", "");

    expect_figures(plan, "resource = 'adapters'",
                   "now=2|peak=1.7|needed=3|recommended=4|command=ALTER QMGR CHIADAPS(4)");
    expect_figures(plan, "resource = 'dispatchers'", "now=2|needed=2|recommended=2|command=");
    expect_has(cell(plan, "note", "resource = 'dispatchers'"), "the busiest was 85% busy");
    expect_figures(plan, "resource = 'cpu'", "peak=30.0|recommended=37.5");
    expect_has(cell(plan, "basis", "resource = 'cpu'"), "60 MSU");
}

Test(plan_manager, channels_follow_ibms_rules_and_the_initiators_storage)
{
    load_initiator("qcctnocc=2000 qcctnoac=2000 qcctmxcc=2200 qcctmxac=2200");
    sqlite3 *plan = report_on("plan");

    expect_figures(plan, "resource = 'channels'",
                   "needed=2000|command=ALTER QMGR MAXCHL(2500) TCPCHL(2500) ACTCHL(2500)");
    expect_has(cell(plan, "note", "resource = 'channels'"), "CSQX004I");
    expect_figures(plan, "resource = 'dispatchers'", "recommended=40");
    expect_figures(plan, "resource = 'adapters'", "recommended=64");
    /* 50 MiB are free: 301 more channels of 170 KB. */
    expect_figures(plan_with("CHINREGION,150", ""), "resource = 'channels'", "recommended=2301");
}

/* Each day has one more channel, up to 100. The log writes `log_pages` every day. */
static void load_growing_channels(int log_pages)
{
    const char *log = text_of("qjstbffl=%d qjstciwr=%d qjstiocount=1 qjstioci=%d", log_pages,
                              log_pages, log_pages);
    const char *script = "";

    for (int day = 0; day < 70; day++)
        script = text_of("%s 115.1 at=%d:00 seconds=3600 qjst %s"
                         " 115.231 at=%d:00 seconds=3600 qcct qcctnocc=%d qcctmxcc=200 qct_dsp",
                         script, 24 * day + 11, log, 24 * day + 11, 31 + day);
    script_load(script);
}

Test(plan_manager, channels_grow_by_their_own_count)
{
    load_growing_channels(25600);
    sqlite3 *plan = report_on("plan --horizon 100d");

    expect_figures(plan, "resource = 'channels'", "peak=100|needed=200|recommended=250");
    expect_has(cell(plan, "basis", "resource = 'dispatchers'"),
               "log trend over 70 days shows none");
}

Test(plan_manager, an_idle_log_is_no_sign_that_the_work_is_steady)
{
    load_growing_channels(0);

    expect_has(cell(report_on("plan"), "basis", "resource = 'dispatchers'"), "carries no trend");
}

Test(plan_manager, a_limit_that_was_reached_hides_the_need)
{
    load_initiator("qcctnocc=60 qcctnoac=40 qcctmxcc=200 qcctmxac=40");
    sqlite3 *plan = report_on("plan");

    expect_figures(plan, "subject = 'ACTCHL'", "now=40|needed=41|action=now");
    expect_figures(plan, "subject = 'MAXCHL'", "action=none");
}

Test(plan_manager, cpu_counts_the_adapters_calls_once)
{
    load_busy_hour("wq qtype=1 basename=A validput=1 putct=360000000");
    script_load("115.231 at=11:00 seconds=3600 qcct qct_dsp qctcptm=72000000 qcteltm=72000000"
                " qct_adp qctcptm=36000000 qcteltm=36000000");

    expect_figures(report_on("plan"), "resource = 'cpu'", "peak=12.0");
}

Test(plan_manager, the_administration_structure_follows_the_members)
{
    script_load("115.2 at=11:00 seconds=3600 qsg=QSGA release=1000 qest qeststr=CSQ_ADMIN");

    /* Halfway between IBM's 28,700 KB for 8 members and 36,000 for 16. */
    expect_figures(plan_with("MEMBERS,12\nSIZEMAX,30000,CSQ_ADMIN", ""),
                   "resource = 'admin-structure'",
                   "now=30000|needed=32350|action=now|"
                   "command=STRUCTURE NAME(QSGACSQ_ADMIN) INITSIZE(40960) SIZE(61440)");
}
