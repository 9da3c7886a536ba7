/* --codepage reaches every place where text is decoded. In 273, the byte of 1047's @ is a section
 * sign. */
#include "tests/support/script.h"

#define SIGN "\xC2\xA7"

static void write_dump(void)
{
    script_write("a.smf", "116.1 at=10:02 system=SY@A qmgr=MQ@1 qsg=QS@1 wtid wtidatyp=6"
                          " wtidccn=JOB@ wtidchl=CHL@ wtas wtasints=10:00 wtasinte=10:02"
                          " wq basename=Q@ objname=Q@ qtype=1 opentime=10:00 validput=1"
                          " 115.216 at=10:02 seconds=60 system=SY@A qmgr=MQ@1 qqst qqstqnam=S@");
}

static const char *names_in(const char *database)
{
    return query(open_database(database),
                 "SELECT system, qmgr, job, channel, queue FROM queue_accounting;"
                 "SELECT system, qmgr, job, channel, queue FROM queue_task_hours;"
                 "SELECT qsg FROM membership; SELECT queue FROM queue_intervals");
}

Test(codepage, names_are_read_in_the_one_given)
{
    write_dump();
    run_ok("mqcap load --db usual.db a.smf && mqcap load --db german.db --codepage 273 a.smf");

    const char *usual = "SY@A|MQ@1|JOB@|CHL@|Q@\nSY@A|MQ@1|JOB@|CHL@|Q@\nQS@1\nS@";
    cr_expect_str_eq(names_in("usual.db"), usual);
    cr_expect_str_eq(names_in("german.db"), run_ok("printf '%s' | sed 's/@/" SIGN "/g'", usual));
    expect_has(run_ok("mqcap inspect --codepage IBM-273 a.smf"), "MQ" SIGN "1");
}

Test(codepage, an_unknown_one_stops_the_load_before_a_database_is_made)
{
    write_dump();

    struct outcome outcome = run("mqcap load --codepage 850 a.smf");
    cr_expect_eq(outcome.code, 12);
    expect_has(outcome.err, "MQC0302S");
    cr_expect_str_eq(run_ok("ls"), "a.smf\n");
}
