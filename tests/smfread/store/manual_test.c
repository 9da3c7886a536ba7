/* The manual's pages on the database: their queries give known answers, and their lists are whole.
 */
#include "common/vector.h"
#include "tests/support/script.h"

#include <string.h>

/* Part of a query's heading, and its answer for the records of load_site. */
static const char *const answers[][2] = {
    {"How low", "MQA1|1|2025-03-03|4.0\nMQA1|1|2025-03-04|70.0\nMQA1|2|2025-03-03|50.0"},
    {"When did tasks wait", "MQA1|1|2025-03-03 23:30:00|2025-03-04 00:00:00|3|0"},
    {"each page set", "MQA1|1|2025-03-03|3.0|75.0"},
    {"most log", "MQA1|2025-03-03 11:00|10.0|0\nMQA1|2025-03-03 10:00|3.0|5"},
    {"busiest", "MQA1|PAY.REQUEST|40.0|250.0\nMQA1|AUDIT|5.0|10.0"},
    {"Who puts", "CICS|CICSA|PAY1|NULL|40.0|0.0\nbatch|SERVER|NULL|NULL|0.0|35.0"},
    {"CICS transaction", "PAY1|0.0004|8.9"},
    {"searched", "MQA1|PAY.REQUEST|none|12.5"},
    {"batches", "MQA1|TO.B|50|7.5"},
    {"lock", "MQA1|2.0|2.5"},
    {"publications", "MQA1|60|9|140"},
    {"Db2", "MQA1|40|2.5|3"},
};

static const char *task(const char *hour, const char *who, const char *queues)
{
    return text_of(" 116.1 at=%s:02 wtid %s wtas wtasflag=0x20000000 wtasints=%s:00 wtasinte=%s:02"
                   " wtascmct=20 wq qtype=1 objname=PAY.REQUEST basename=PAY.REQUEST %s",
                   hour, who, hour, hour, queues);
}

static sqlite3 *load_site(void)
{
    /* The correlation id has a thread, then the transaction. */
    const char *cics = "wtidatyp=1 wtidccn=CICSA wtidcori=0001PAY1";

    script_load(text_of(
        "115.215 at=23:30 seconds=1800 qpst qpstpool=1 qpstnbuf=100 qpstcbsl=30"
        " qpst qpstpool=2 qpstnbuf=10 qpstcbsl=5 qpst qpstpool=3"
        " 115.215 at=24:00 seconds=1800 qpst qpstpool=1 qpstnbuf=100 qpstcbsl=4 qpstdmc=3"
        " 115.215 at=24:30 seconds=1800 qpst qpstpool=1 qpstnbuf=100 qpstcbsl=70"
        " 115.201 at=10:00 seconds=60 qis1 qis1psno=1 qis1topg=1024 qis1unpg=256 qis1 qis1psno=2"
        " 115.201 at=10:01 seconds=60 qis1 qis1psno=1 qis1topg=1024 qis1unpg=512"
        " 115.1 at=10:29:59 seconds=1800 qjst qjstbffl=256 qjstwtb=1"
        " 115.1 at=11:00:01 seconds=1802 qjst qjstbffl=512 qjstwtb=4"
        " 115.1 at=11:30 seconds=1799 qjst qjstbffl=2560"
        " 115.2 at=10:01 seconds=60 qlst qlstgetl=300 qlsthldl=9 q5st readcnt=10 readtcuw=70000"
        " dhigmax=3 qtst qtstpnos=4 qtsttmsg=40 qtstptot=10 entry=2 qtstptot=20"
        " 115.2 at=10:05 seconds=240 qlst qlstgetl=300 qlsthldl=6 q5st readcnt=30 readtcuw=30000"
        " dhigmax=2 qtst qtstpnos=5 qtsttmsg=100 qtstptot=30"
        " 116.10 at=10:01 seconds=60 qcst qcstchnm=TO.B qcstcbsz=50 qcstnmsg=50 qcstbatc=1"
        " qcst qcstchnm=CLIENTS qcstnmsg=999"
        " 116.10 at=10:02 seconds=60 qcst qcstchnm=TO.B qcstcbsz=50 qcstnmsg=25 qcstbatc=9 %s %s "
        "%s",
        task("10", cics, "validput=10 putbytes=7000 putct=100"),
        task("11", cics,
             "validput=30 putbytes=3000 putct=200"
             " wq qtype=1 objname=AUDIT basename=AUDIT validput=5 putbytes=50 putct=60"),
        task("12", "wtidatyp=2 wtidccn=SERVER", "getn=40 validget=35 getdval=35 getsmsg=500")));
    return open_database("mqcap.db");
}

Test(database_manual, each_query_gives_its_answer)
{
    const char *at = read_text(project("docs/database.md"));
    sqlite3 *database = load_site();

    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        at = strstr(at, "\n### ");
        cr_assert(at, "no query for %s", answers[i][0]);
        const char *heading = text_of("%.*s", (int)strcspn(at + 1, "\n"), at + 1);
        at = strstr(at, "```sql\n");
        cr_assert(at, "%s has no SQL", heading);
        at += strlen("```sql\n");
        expect_has(heading, answers[i][0]);
        expect_rows_at(heading, query(database, "%.*s", (int)strcspn(at, "`"), at), answers[i][1]);
    }
    cr_expect_null(strstr(at, "```sql"), "the page has a query with no answer here");
}

static void expect_listed(const char *page, const char *names)
{
    const char *text = read_text(project(page));

    cr_assert_str_not_empty(names);
    for (const char *name = names; *name; name += *name == '\n') {
        int length = (int)strcspn(name, "\n");
        cr_expect(strstr(text, text_of("`%.*s`", length, name)), "%s lacks %.*s", page, length,
                  name);
        name += length;
    }
}

Test(database_manual, every_view_and_section_is_listed)
{
    sqlite3 *database = load_site();

    expect_listed("docs/database.md",
                  query(database, "SELECT name FROM sqlite_master WHERE type = 'view'"));
    expect_listed("docs/fields.md", query(database, "SELECT table_name FROM dictionary"
                                                    " WHERE meaning = 'Joins record'"));
    expect_has(read_text(project("docs/fields.md")),
               query(database, "SELECT * FROM dictionary WHERE column_name = 'qpstcbsl'"));
}
