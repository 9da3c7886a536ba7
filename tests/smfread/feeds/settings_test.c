/* Settings, from job logs, replies to DISPLAY and CSV. The listings are made up. */
#include "tests/support/feeds.h"

#include <string.h>

#define ROWS                                                                                       \
    "SELECT group_concat(item, ' ') FROM (SELECT printf('%s:%s%s=%s', qmgr, name, "                \
    "iif(object = '', '', '(' || object || ')'), coalesce(word, printf('%.10g', number))) AS item" \
    " FROM qmgr_setting ORDER BY qmgr, name, object, valid_from_us)"

static const char *listing(const char *name)
{
    return read_text(project(text_of("tests/smfread/feeds/listings/%s.txt", name)));
}

static void expect_settings(const char *text, const char *rows)
{
    query(feeds_database(), "DELETE FROM qmgr_setting");
    cr_assert(give(SITE_SETTINGS, text, 1), "%s\n%s", heard(), text);
    expect_rows_at(HERE(text), query(feeds_database(), "%s", ROWS), rows);
}

static void expect_refused(const char *text, const char *message)
{
    cr_expect_not(give(SITE_SETTINGS, text, 1), "%s", text);
    expect_has(heard(), message);
    expect_rows(feeds_database(), "SELECT count(*) FROM qmgr_setting", "0");
}

Test(settings, a_job_log_from_its_start)
{
    /* 0x4650000 bytes are 18,000 pages. 12 logs are 6 in each of two copies. */
    expect_settings(listing("job-log"),
                    "MQA1:BUFFERS(3)=60000 MQA1:BUFFPOOL(0)=0 MQA1:BUFFPOOL(12)=3 "
                    "MQA1:BUFFPOOL(4)=3 MQA1:EXPAND(4)=USER MQA1:LOCATION(3)=ABOVE "
                    "MQA1:LOGLOAD=900000 MQA1:LOGS=6 MQA1:LOGSIZE=70.3125 MQA1:MAXARCH=800 "
                    "MQA1:MAXRTU=3 MQA1:OUTBUFF=2000 MQA1:PAGECLAS(3)=FIXED4KB MQA1:PAGES(4)=90000 "
                    "MQA1:TWOACTV=YES MQA1:TWOARCH=NO MQA1:UNUSED(4)=81000");
    cr_expect_str_empty(heard());
}

Test(settings, one_csqutil_listing_serves_for_queues_too)
{
    expect_settings(listing("csqutil"), "MQA1:ENTSMAX(APP1)=230000 MQA1:LOGS=6 MQA1:MAXRTU=4 "
                                        "MQA1:OUTBUFF=4000 MQA1:PSID(BIG)=4 "
                                        "MQA1:SIZEMAX(APP1)=524288");
    cr_expect(give(SITE_QUEUES, listing("csqutil"), 1));
    cr_expect_str_empty(heard());
    expect_rows(feeds_database(), "SELECT queue, storage_class FROM definitions ORDER BY 1",
                "PAY.COPY|BIG\nPAY.IN|BIG\nPAY.OLD|BIG");
}

Test(settings, the_initiator_in_new_words_and_old)
{
    expect_settings("17.00.00 STC00002  $HASP373 MQA1CHIN STARTED\n"
                    "17.00.00 STC00002  CSQX000I % CSQXJST IBM MQ for z/OS\n"
                    "17.00.01 STC00002  +CSQX071I % CSQXGIP CHIADAPS=30, CHIDISPS=20, LSTRTMR=60\n"
                    "17.00.02 STC00002  +CSQX004I % CSQXSPRM Channel initiator storage usage: "
                    "local storage:  379\n"
                    "   379   used 24MB, free 1457MB: above bar: used 187MB, free >10GB\n"
                    "CSQX004I -MQB1 CSQXSPRM Channel initiator is using 20 MB of local\n"
                    " storage, 1300 MB are free\n",
                    "MQA1:CHIADAPS=30 MQA1:CHIDISPS=20 MQA1:CHINREGION=1481 MQB1:CHINREGION=1320");
}

Test(settings, the_system_log_and_the_console)
{
    expect_settings("MR0000000 SYSA 25062 09:31:00.10 USER1 00000090  CSQJ370I +MQB1 LOG status "
                    "report ... 002\n"
                    "DR                 002 00000090  Copy %Full PPRC DSName\n"
                    "DR                 002 00000090   1      2  NO   MQB1.LOGCOPY1.DS001\n"
                    "DR                 002 00000090   2              Inactive\n"
                    "ER                 002 00000090  Full logs to offload - 1 of 4\n"
                    "CSQM201I + CSQMDRTC DISPLAY QMGR DETAILS\n QMNAME(MQC1)\n MAXCHL(900)\n"
                    " END QMGR DETAILS\n"
                    "CSQM201I + CSQMDRTC DISPLAY STGCLASS DETAILS\n STGCLASS(DEFAULT)\n PSID(0)\n"
                    " END STGCLASS DETAILS\n",
                    "MQB1:LOGS=4 MQC1:MAXCHL=900 MQC1:PSID(DEFAULT)=0");
}

Test(settings, a_line_that_cannot_be_read_is_named_and_the_rest_is_kept)
{
    expect_settings("CSQY111I MQA1 OUTBUFF=4O00, MAXRTU=2\n"
                    "CSQI010I MQA1 Page set usage ...\n_  4  3  9000\n End of page set report\n"
                    "CSQJ001I MQA1 CURRENT COPY 1 ACTIVE LOG STARTRBA=000000000000 ENDRBA=000046\n"
                    "CSQJ322I MQA1 DISPLAY SYSTEM report ...\nLOGLOAD 5000",
                    "MQA1:MAXRTU=2");
    expect_has(heard(), "given.txt, line 1: OUTBUFF is '4O00', not a whole number from 40 to 4000");
    expect_has(heard(), "line 3: this row of DISPLAY USAGE cannot be read");
    expect_has(heard(), "line 5: the log's range of addresses cannot be read");
    expect_has(heard(), "line 6: the reply that starts here is cut short");
}

Test(settings, only_ten_faults_are_named)
{
    const char *text = "CSQY101I MQA1 LOGLOAD=500\n";

    for (int i = 0; i < 13; i++)
        text = text_of("%sCSQY101I MQA1 LOGLOAD=x\n", text);
    expect_settings(text, "MQA1:LOGLOAD=500");
    expect_has(heard(), "MQC0541W");
    expect_has(heard(), "3 more lines");
    cr_expect_null(strstr(heard(), "line 12"));
}

Test(settings, csv_as_people_type_it)
{
    expect_settings("Our limits\nQueue manager;Setting;Object;Value\nmqa1;memlimit;;3 GB\n"
                    "MQA1;LOGSIZE;;1,5G\n;TwoArch;;yes\nQSGA;SIZEMAX;app1;512M\n"
                    "MQA*;PAGES;04;1 000 000\n",
                    "*:TWOARCH=YES MQA*:PAGES(4)=1000000 MQA1:LOGSIZE=1536 MQA1:MEMLIMIT=3072 "
                    "QSGA:SIZEMAX(APP1)=524288");
}

Test(settings, what_cannot_be_trusted_is_refused)
{
    expect_refused("setting,value\nLOGS,6\nLOGZ,6\n", "line 3: no setting is called 'LOGZ'");
    expect_refused("setting,value\nMEMLIMIT,3\n", "MEMLIMIT is '3', not a whole number from 256");
    expect_refused("setting,value\nMEMLIMIT,3X\n", "MEMLIMIT is '3X'");
    expect_refused("setting,value\nLOGS,6\nLOGS,7\n", "an earlier row gives LOGS another value");
    expect_refused("setting,value\nPSID,4\n", "PSID needs a storage class's name");
    expect_refused("CSQY101I + LOGLOAD=500\n", "which queue manager has the prefix '+'");
    expect_refused("CSQM401I MQA1 QUEUE(A) MAXDEPTH(1)\n", "gives no setting");
    expect_refused("queue,maxdepth\nA,1\n", "settings are CSV with the columns setting and value");
}

Test(settings, only_a_change_adds_to_the_history)
{
    const int nights[][2] = {{10, 4}, {20, 4}, {30, 6}, {40, 6}, {5, 6}, {2, 4}, {50, 4}};

    for (size_t i = 0; i < COUNT_OF(nights); i++)
        cr_assert(
            give(SITE_SETTINGS, text_of("setting,value\nLOGS,%d\n", nights[i][1]), nights[i][0]));
    expect_rows(feeds_database(), "SELECT valid_from_us / 1000000, number FROM qmgr_setting",
                "10|4.0\n30|6.0\n50|4.0");
}
