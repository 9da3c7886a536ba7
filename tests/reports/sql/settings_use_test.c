/* What the reports make of --settings. */
#include "tests/support/queue_script.h"
#include "tests/support/reporting.h"
#include "tests/support/script.h"

static const char *advice_of(const char *options, const char *id)
{
    return query(report_on(text_of("findings %s", options)),
                 "SELECT advice FROM report WHERE id = '%s'", id);
}

static void load_with_day(int day, const char *settings)
{
    script_write("day.smf", text_of("115.1 at=%d:00 seconds=1800 qjst qjstwtb=9", 24 * day + 10));
    write_text("s.csv", settings);
    run_ok("mqcap load --settings s.csv day.smf");
}

Test(settings_use, advice_quotes_the_value_that_held_then)
{
    load_with_day(0, "setting,value\nOUTBUFF,400\n");
    load_with_day(1, "setting,value\nOUTBUFF,4000\n");

    expect_has(advice_of("", "log-buffer-waits"), "OUTBUFF is already 4000");
    expect_has(advice_of("--to 2025-03-04", "log-buffer-waits"), "from 400 to 4000");
    write_text("call.csv", "qmgr,setting,value\nMQA1,OUTBUFF,128\n*,OUTBUFF,256\n");
    expect_has(advice_of("--settings call.csv", "log-buffer-waits"), "from 128 to 4000");
}

Test(settings_use, any_advice_that_names_a_setting_gets_its_value)
{
    script_load("115.1 at=10:00 seconds=1800 qjst qjstrarh=10 qjsttvc=5");
    write_text("s.csv", "qmgr,setting,value\nMQA1,MAXRTU,2\nMQA1,LOGLOAD,900\nMQZ9,MAXRTU,7\n");

    expect_has(advice_of("--settings s.csv", "log-reads-delayed"), "disk. At present MAXRTU is 2.");
    expect_has(advice_of("--settings s.csv", "rows-unmatched"), "queue manager MQZ9");
}

Test(settings_use, they_are_merged_exported_and_outlast_prune)
{
    load_with_day(0, "setting,value\nOUTBUFF,400\n");
    run_ok("mv mqcap.db other.db");
    load_with_day(9, "setting,value\nLOGS,6\n");
    run_ok("mqcap merge other.db && mqcap prune --all 2d");

    expect_rows(open_report(run_ok("mqcap export settings")),
                "SELECT name, valid_from_utc, number FROM report ORDER BY 1",
                "LOGS|2025-03-12 09:30:00|6\nOUTBUFF|2025-03-03 09:30:00|400");
}

Test(settings_use, a_structures_size_holds_for_the_group_unless_structures_gives_one)
{
    script_load("115.2 at=10:00 seconds=600 qsg=QSGA release=1000 qest qeststr=APP1 qestcsec=5\n"
                "115.2 at=10:00 seconds=600 qsg=QSGA release=1000 qmgr=MQA2 qest qeststr=APP1"
                " qestcsec=5");
    write_text("sizes.csv", "structure,size_mib\nAPP1,900\n");
    run_ok("mqcap load --settings %s", project("tests/smfread/feeds/listings/csqutil.txt"));

    expect_figures(report_on("cf-structures --qmgr MQA2"), "structure = 'APP1'", "size_mib=512");
    expect_figures(report_on("cf-structures --structures sizes.csv"), "structure = 'APP1'",
                   "size_mib=900");
}

Test(settings_use, queues_that_smf_never_saw_are_placed_by_storage_class)
{
    const char *listings = project("tests/smfread/feeds/listings");

    /* Only the source of the copies is recorded. Each message takes a page. */
    load_busy_hour("wq qtype=1 objname=PAY.IN basename=PAY.IN nps=1 nbuffpool=1 validput=3600"
                   " putbytes=360000 putn=3600 streamedn=3600");
    run_ok("mqcap load --queues %s/csqutil.txt --settings %s/csqutil.txt --settings %s/job-log.txt",
           listings, listings, listings);

    expect_figures(report_on("unused-queues"), "queue = 'PAY.OLD'", "page_set=4");
    expect_figures(report_on("page-set-sizing"), "page_set = 4", "largest_queue=PAY.COPY");
    expect_has(query(report_on("outage"), "SELECT * FROM report WHERE queue = 'PAY.COPY'"),
               "12600");
}

Test(settings_use, source_qmgr_names_the_first_prefix_only)
{
    write_text("log.txt", "CSQY101I +PAY LOGLOAD=500\nCSQY101I +MQB1 LOGLOAD=600\n");
    run_ok("mqcap load --settings - --source-qmgr MQA1 <log.txt");

    expect_rows(open_database("mqcap.db"), "SELECT qmgr, number FROM settings",
                "MQA1|500.0\nMQB1|600.0");
}

#define PAGE_SET_2 "subject = 'page set 2'"

static void write_sized_day(void)
{
    script_write(
        "day.smf",
        "115.215 at=10:00 seconds=600 qpst qpstpool=1 qpstnbuf=1000 qpstcbsl=900"
        " 115.201 at=10:00 seconds=600 qis1 qis1psno=2 qis1topg=1000 qis1unpg=10 qis1expm=1"
        " 115.1 at=10:00 seconds=600 qsst"
        " 115.7 at=10:00 qsrs qsrsesiza=1000000000 qsrsmemlim=4096 qsrsaval64=314572800");
    write_text("s.csv", "setting,value,object\nMEMLIMIT,16G\nPAGES,1100,2\nEXPAND,NONE,2\n"
                        "PAGES,5000,4\nUNUSED,100,4\nBUFFERS,2000,1\n");
}

static const char *note_of(sqlite3 *plan, const char *condition)
{
    return query(plan, "SELECT note FROM report WHERE %s", condition);
}

Test(settings_use, those_newer_than_smf_win)
{
    write_sized_day();
    run_ok("mqcap load day.smf");
    sqlite3 *plan = report_on("plan --settings s.csv");

    expect_figures(plan, "resource = 'memlimit'", "now=16384|command=|action=none");
    expect_has(note_of(plan, "resource = 'memlimit'"), "SMF last gave 4,096");
    expect_figures(plan, PAGE_SET_2, "now=1100|action=margin");
    cr_expect_eq(count_of(note_of(plan, PAGE_SET_2), "MQ can expand"), 0);
    expect_figures(plan, "subject = 'page set 4'", "now=5000|peak=4900|action=margin");
    expect_has(note_of(plan, "subject = 'pool 1'"), "--settings gives 2,000, but");

    run_ok("mqcap load --settings s.csv");
    expect_figures(report_on("plan"), "resource = 'memlimit'", "now=16384");
}

Test(settings_use, those_older_than_smf_lose_and_are_named)
{
    write_sized_day();
    run_ok("mqcap load --settings s.csv day.smf");
    sqlite3 *plan = report_on("plan");

    expect_figures(plan, "resource = 'memlimit'", "now=4096");
    expect_has(note_of(plan, "resource = 'memlimit'"), "--settings gives 16,384, but");
    expect_figures(plan, PAGE_SET_2, "now=1000");
    expect_has(note_of(plan, PAGE_SET_2), "MQ can expand");
}

Test(settings_use, a_structure_that_has_passed_its_stored_size_or_is_misspelt)
{
    script_load("115.2 at=10:00 seconds=600 qsg=QSGA release=1000"
                " qest qeststr=APP1 qestcsec=5 qestmnus=10 qestmlus=60");
    write_text("sizes.csv", "structure,size_mib\nAPP1,100\n");
    write_text("s.csv", "qmgr,setting,object,value\nQSGA,SIZEMAX,APP1,512M\n"
                        "QSGA,SIZEMAX,APPP,1G\nMQPX,LOGS,,6\n");
    run_ok("mqcap load --structures sizes.csv");

    expect_figures(report_on("plan --settings s.csv"), "subject = 'APP1'", "now=524288");
    expect_has(
        note_of(report_on("plan --settings s.csv --structures sizes.csv"), "subject = 'APP1'"),
        "gives 524,288, but the size from --structures");
    const char *messages = run("mqcap report plan --settings s.csv").err;
    cr_expect_eq(count_of(messages, "MQC0544I"), 2);
    expect_has(messages, "no structure APPP");
    expect_has(advice_of("--settings s.csv", "rows-unmatched"), "structure APPP");
}
