/* The output of DISPLAY, from CSQUTIL, the console and runmqsc. */
#include "tests/support/feeds.h"

#include <string.h>

#define ROWS                                                                                       \
    "SELECT qmgr, name, disposition, type, maxdepth, structure, target FROM queue_definition "     \
    "ORDER BY name, qmgr"

static void expect_listing(const char *listing, const char *rows)
{
    query(feeds_database(), "DELETE FROM queue_definition");
    cr_assert(give(SITE_QUEUES, listing, 1), "%s\n%s", heard(), listing);
    expect_rows_at(HERE(listing), query(feeds_database(), ROWS), rows);
}

static const char *padded_reply(const char *description)
{
    return text_of("CSQM401I ]MQ21 QUEUE(%-48s) TYPE(QLOCAL  ) QSGDISP(SHARED  ) DESCR(%-64s) "
                   "NOTRIGGER MAXDEPTH(      5000) CFSTRUCT(APP1        ) TRIGTYPE(FIRST   )",
                   "APP.IN", description);
}

Test(listing, csqutil_with_carriage_control_and_a_failed_define)
{
    expect_listing(text_of("1CSQU000I CSQUTIL IBM MQ for z/OS V9.2.5\n"
                           "0CSQU055I  Target queue manager is CSQ9\n"
                           "  DEFINE QLOCAL(FAILED) MAXDEPTH(1)\n"
                           "0CSQN205I   COUNT=       3, RETURN=00000020, REASON=FFFFFFFF\n"
                           " CSQ9023E ]MQ21 CSQMAQLC ' DEFINE QLOCAL' ABNORMAL COMPLETION\n"
                           "0%s\n CSQM403I ]MQ21 QUEUE(APP.AL ) TYPE(QALIAS ) TARGET(APP.IN )\n"
                           " CSQ9022I ]MQ21 CSQMDRTS ' DISPLAY QUEUE' NORMAL COMPLETION\n"
                           "  ALTER QLOCAL(APP.IN) MAXDEPTH(2)\n",
                           padded_reply("x) MAXDEPTH(1")),
                   "CSQ9|APP.AL||alias|NULL|NULL|APP.IN\nCSQ9|APP.IN|shared|local|5000|APP1|NULL");
}

Test(listing, a_reply_may_break_at_any_column)
{
    const char *reply = padded_reply("Bob's (old) MAXDEPTH(1) :)");

    for (int column = 15; column < (int)strlen(reply); column++)
        expect_listing(text_of("%.*s\n %s\n", column, reply, reply + column),
                       "*|APP.IN|shared|local|5000|APP1|NULL");
}

Test(listing, squeezed_replies_and_an_old_release)
{
    expect_listing(
        "CSQM401I QUEUE(A ) TYPE(LOCAL ) DESCR(see 1) MAXDEPTH(1) below ) MAXDEPTH( 10)\n",
        "*|A||local|10|NULL|NULL");
}

Test(listing, display_qmgr_tells_whose_each_prefix_is)
{
    const char *replies = "CSQM401I +A QUEUE(Q) MAXDEPTH(1)\nCSQM401I +B QUEUE(Q) MAXDEPTH(2)\n";

    cr_expect_not(give(SITE_QUEUES, replies, 1));
    expect_has(heard(), "line 2: replies come from two queue managers");
    expect_listing(text_of("%sCSQM409I +A QMNAME(CSQ1   )\nCSQM409I +B QMNAME(CSQ2)\n", replies),
                   "CSQ1|Q||local|1|NULL|NULL\nCSQ2|Q||local|2|NULL|NULL");
}

Test(listing, the_console_and_syslog)
{
    expect_listing("14.41.21 STC05215 CSQM201I +CSQ1 CSQMDRTC  DISPLAY QLOCAL DETAILS 610\n"
                   "   610   QUEUE(APP.IN)\n   610   TYPE(QLOCAL)\n   610   QSGDISP(QMGR)\n"
                   "   610   DESCR(a (b)\n   610   MAXDEPTH(5000)\n   610    END QLOCAL DETAILS\n"
                   "14.41.22 TSU00001 +CSQ1 ALTER QLOCAL(APP.IN) MAXDEPTH(1)\n"
                   "14.41.23 STC05215 CSQM201I +CSQ1 CSQMDRTC  DISPLAY QSTATUS DETAILS\n"
                   "  QSTATUS(OTHER)\n  TYPE(QUEUE)\n   END QSTATUS DETAILS\n"
                   "CSQM201I +CSQ1 CSQMDRTC DISPLAY CHANNEL DETAILS\n QMNAME(FAR)\n"
                   "CSQM201I +CSQ1 CSQMDRTC DISPLAY QMGR DETAILS\n QMNAME(MQ01)\n",
                   "MQ01|APP.IN|qmgr|local|5000|NULL|NULL");
}

Test(listing, runmqsc_with_errors_and_status_between)
{
    expect_listing("Starting MQSC for queue manager QM.1.\n\n     1 : DISPLAY QUEUE(*) ALL\n"
                   "AMQ8409I: Display Queue details.\n"
                   "   QUEUE(A)                                TYPE(QLOCAL)\n"
                   "   DESCR( )                                MAXDEPTH(5000)\n"
                   "AMQ8149S: IBM MQ object damaged.\n"
                   "AMQ8409: Warteschlangendetails werden angezeigt.\n"
                   "   QUEUE(B)                                TYPE(QMODEL)\n   MAXDEPTH(7)\n"
                   "     2 : ALTER QMODEL(B) +\n       : MAXDEPTH(1)\n"
                   "AMQ8409I: Display Queue details.\n   QUEUE(FAR)     TYPE(QCLUSTER)\n"
                   "AMQ8450I: Display queue status details.\n   QUEUE(S)     TYPE(QUEUE)\n",
                   "QM.1|A||local|5000|NULL|NULL\nQM.1|B||model|7|NULL|NULL");
}

Test(listing, what_cannot_be_trusted_is_refused)
{
    cr_expect_not(give(SITE_QUEUES, "\nCSQM401I +A QUEUE(Q) MAXDEPTH(   50", 1));
    expect_has(heard(), "line 2: the reply that starts here is cut short");
    cr_expect_not(give(SITE_QUEUES, "CSQM401I +A QUEUE(Q) DESCR(x) MAXDEPTH(1) MAXDEPTH(5)\n", 1));
    expect_has(heard(), "gives an attribute two values");
    cr_expect_not(give(SITE_QUEUES, "  DEFINE QLOCAL(A) MAXDEPTH(1)\nCSQN205I   COUNT= 2\n", 1));
    expect_has(heard(), "may have failed");
    expect_rows(feeds_database(), ROWS, "");
}
