/* MQSC scripts. */
#include "tests/support/feeds.h"

#define DEPTHS "SELECT name, maxdepth FROM queue_definition ORDER BY name"
#define ALL                                                                                        \
    "SELECT qmgr, name, disposition, type, maxdepth, structure, usage, target "                    \
    "FROM queue_definition ORDER BY name, qmgr, disposition"

static void expect_script(const char *script, const char *sql, const char *rows)
{
    cr_assert(give(SITE_QUEUES, script, 1), "%s", heard());
    expect_rows_at(HERE("script"), query(feeds_database(), "%s", sql), rows);
}

Test(script, a_real_zos_script)
{
    expect_script(read_text(shared("definitions/samples/paymentQ.mqsc")), ALL,
                  "*|PL00.SON.FT5_IDL_TX.AO||alias|NULL|NULL|NULL|T500.SON.FT5_IDL_TX_DUMMY.LQ\n"
                  "*|PL00.SON.FT5_IDL_TX.RQ||remote|NULL|NULL|NULL|NULL\n"
                  "*|PL00.SON.FT5_IDL_TX_DUMMY.LQ|shared|local|10000|SQ05PLEX|normal|NULL");
}

Test(script, a_real_script_with_no_maxdepth_gets_no_default)
{
    expect_script(
        read_text(shared("definitions/samples/dev-config.mqsc")), DEPTHS,
        "DEV.DEAD.LETTER.QUEUE|NULL\nDEV.QUEUE.1|NULL\nDEV.QUEUE.2|NULL\nDEV.QUEUE.3|NULL");
    expect_has(heard(), "no MAXDEPTH for 4 of");
}

Test(script, sequence_numbers_go_before_continuations_are_joined)
{
    expect_script(text_of("%-72s00010000\n%-72s00020000\n%-72s00030000\n%-72s00040000\n"
                          "%-72s00050000\n%-72s@L1A\n%72s00070000\n",
                          "* a member", "DEFINE QLOCAL( 'APP.+", "", "*  MAXDEPTH(1) +",
                          "      IN' ) MAXDE-", "PTH( 70+", "00 )"),
                  DEPTHS, "APP.IN|7000");
}

Test(script, columns_73_to_80_count_where_they_are_mqsc)
{
    expect_script(text_of("%-62sMAXDEPTH(12345678)\n%-90sMAXDEPTH(2)\n%-79s+\nMAXDEPTH(3)\n",
                          "DEFINE QLOCAL(A)", "DEFINE QLOCAL(B)", "DEFINE QLOCAL(C)"),
                  DEPTHS, "A|12345678\nB|2\nC|3");
}

Test(script, syntax_of_every_kind)
{
    expect_script("//STEP EXEC PGM=CSQUTIL\n"
                  "def ql(low.er),maxdepth (10);\n"
                  "DEFINE NOREPLACE -\n QSGDISP(GROUP)QLOCAL('Mixed')MAXDEPTH(20)USAGE(XMITQ)\n"
                  "DEFINE QM(M) DESCR('it''s; not MAXDEPTH(1) (') MAXDEPTH(30) CMDSCOPE(CSQ2)\n"
                  "DEFINE QA(T) TARGTYPE(TOPIC) TARGET(NEWS); DEFINE QA(U) TARGQ(LOW.ER)\n"
                  "DEFINE CHANNEL(C) CHLTYPE(SDR) CONNAME(host(1414)) QMNAME(X)\n"
                  "DISPLAY QLOCAL(*) MAXDEPTH\n/*\n",
                  ALL,
                  "*|LOW.ER||local|10|NULL|NULL|NULL\nCSQ2|M||model|30|NULL|NULL|NULL\n"
                  "*|Mixed|group|local|20|NULL|xmitq|NULL\n*|T||alias|NULL|NULL|NULL|NULL\n"
                  "*|U||alias|NULL|NULL|NULL|LOW.ER");
}

Test(script, commands_act_in_order_as_mq_would_run_them)
{
    expect_script(
        "DEFINE QLOCAL(A) MAXDEPTH(1) QSGDISP(QMGR)\nALTER QLOCAL(A) DESCR(X)\n"
        "DEFINE QLOCAL(A) MAXDEPTH(9)\n"
        "DEFINE QLOCAL(B) LIKE(A)\nALTER QLOCAL(A) MAXDEPTH(2)\n"
        "DEFINE QLOCAL(C) MAXDEPTH(9)\nDEFINE QLOCAL(C) REPLACE\n"
        "DEFINE QLOCAL(D) MAXDEPTH(9)\nDELETE QLOCAL(D)\n"
        "DELETE QLOCAL(E)\nDEFINE QLOCAL(E) MAXDEPTH(5)\n"
        "ALTER QLOCAL(SYSTEM.DEFAULT.LOCAL.QUEUE) MAXDEPTH(6)\nDEFINE QLOCAL(F)\n",
        "SELECT name, type, maxdepth FROM queue_definition WHERE name < 'S' ORDER BY name",
        "A|local|2\nB|local|1\nC|local|NULL\nD|deleted|NULL\nE|local|5\nF|local|6");
}

Test(script, one_name_may_have_several_dispositions)
{
    expect_script("DEFINE QLOCAL(A) QSGDISP(SHARED) MAXDEPTH(1)\nDEFINE QLOCAL(A) MAXDEPTH(2)\n",
                  "SELECT disposition, maxdepth FROM queue_definition ORDER BY 1", "|2\nshared|1");
}

Test(script, dmpmqcfg_names_each_queue_manager)
{
    expect_script("* Queue manager name: QM1 \r\nDEFINE QLOCAL('A') +\r\n*  CURDEPTH(261) +\r\n"
                  "   MAXDEPTH(5000) +\r\n   REPLACE\r\n* Queue manager name: qm.two \r\n"
                  "DEFINE QLOCAL('A') MAXDEPTH(7) REPLACE\r\n",
                  "SELECT qmgr, maxdepth FROM queue_definition ORDER BY 1", "QM1|5000\nqm.two|7");
}

Test(script, errors_name_the_line)
{
    cr_expect_not(give(SITE_QUEUES, "DEFINE QLOCAL(A)\n\n   MAXDEPTH(5)\n", 1));
    expect_has(heard(), "line 3: 'MAXDEPTH' is not an MQSC command");
    cr_expect_not(give(SITE_QUEUES, "*\nDEFINE QLOCAL(A) +\n MAXDEPTH(&DEPTH)\n", 1));
    expect_has(heard(), "line 2: '&DEPTH' is not a MAXDEPTH");
    cr_expect_not(give(SITE_QUEUES, "DEFINE QLOCAL('A) MAXDEPTH(5)\n", 1));
    expect_has(heard(), "line 1: in the command that starts here, QLOCAL( has no closing");
    cr_expect_not(give(SITE_QUEUES, "DEFINE QLOCAL(A) MAXDEPTH(5)\nDEFINE QLOCAL(B) +\n", 1));
    expect_has(heard(), "line 2: the file ends inside");
    cr_expect_not(give(SITE_QUEUES, "DEFINE TOPIC(A)\n", 1));
    expect_has(heard(), "defines no queue");
    expect_rows(feeds_database(), DEPTHS, "");
}

Test(script, commands_that_run_together_are_refused)
{
    cr_expect_not(give(SITE_QUEUES, "*\nDEFINE QL(A) MAXDEPTH(1) +\nDEFINE QL(B)\n", 1));
    expect_has(heard(), "line 2: the command that starts here runs into the next DEFINE");
    cr_expect_not(give(SITE_QUEUES, "DEFINE QL(A) MAXDEPTH(1) +\n MAXDEPTH(2)\n", 1));
    expect_has(heard(), "line 1: the command that starts here gives MAXDEPTH twice");
    expect_rows(feeds_database(), DEPTHS, "");
}

Test(script, one_sent_in_binary_is_named)
{
    /* DEFINE QL(A) and the blanks of its record, in EBCDIC */
    cr_expect_not(give(SITE_QUEUES, "\xC4\xC5\xC6\xC9\xD5\xC5@\xD8\xD3M\xC1]@@@@@@@@@@@@", 1));
    expect_has(heard(), "MQC0529E");
}
