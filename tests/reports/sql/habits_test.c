/* The report habits: each habit beside a twin that does the same work well. */
#include "common/vector.h"
#include "tests/support/queue_script.h"

#define GOT "getn=1000 validget=1000 getdval=1000 "
#define PUT "putn=1000 validput=1000 "
#define SHARED "qsgdisp=2 cfstrucname=A "

/* The fields of the task and of its queue, for the one with the habit and for its twin. */
static const struct twins {
    const char *habit;
    const char *task, *queue;
    const char *twin_task, *twin_queue;
    const char *figures;
} twins[] = {
    /* A get that skips nothing is free in these records, so all the CPU would be saved. */
    {"no-index", "", GOT "gets=1000 getsmsg=125000 getct=369000 getet=400000", "",
     GOT "gets=1000 indxtype=2", "value=125|saves_cpu_seconds=0.369|saves_wait_seconds=0.031"},
    {"no-index", "", GOT "gets=1000 indxtype=2 getsmsg=10000", "",
     GOT "gets=1000 indxtype=2 getsmsg=9999", "value=10|threshold=10"},
    {"polling", "", GOT "getn=5000 getsmsg=1 getct=50000 getet=60000", "", GOT "getn=4999",
     "value=5|saves_cpu_seconds=0.04|saves_wait_seconds=0.008"},
    {"outside-syncpoint", "", PUT "putpmsg=1000 putjcn=1000 putjcet=1e6 putet=1e6", "wtascmn=1000",
     PUT "putpmsg=1000", "value=1|saves_wait_seconds=0.98"},
    {"large-unit-of-work", "wtascmn=5", PUT "putpmsg=1000", "wtascmn=10", PUT "putpmsg=1000",
     "value=200|threshold=100"},
    {"backouts", "wtascmn=1000 wtasban=10", GOT, "wtascmn=1000 wtasban=9", GOT, "value=1"},
    /* This twin backs out after each empty get, which undoes nothing. */
    {"backouts", "wtascmn=1000 wtasban=500", GOT, "wtascmn=1000 wtasban=500", GOT "getn=1500",
     "value=50"},
    {"expired", "", GOT "getexmsg=10", "", GOT "getexmsg=9", "value=1"},
    {"failed-puts", "", PUT "putn=1001", "", PUT, "value=1"},
    /* 999 of the 1,000 opens and closes, at 30 microseconds a pair. */
    {"open-per-message", "", PUT "openn=1000 closen=1000 openct=20000 closect=10000", "",
     PUT "openn=1 closen=1", "value=1000|saves_cpu_seconds=0.02997"},
    {"put1-loop", "", "put1n=1000 validput=1000", "", PUT, "value=1000"},
    /* Entries 49 and 51 are the list reads and the moves of gets. */
    {"cf-search", "", GOT SHARED "entry=49 cfcount=3001 entry=51 cfcount=1000", "",
     GOT SHARED "entry=49 cfcount=3000 entry=51 cfcount=1000", "value=3.001"},
    {"cf-search", "", GOT SHARED "gets=1000", "", GOT SHARED "gets=1000 indxtype=2", "value=100"},
};

static const char *job_working(const char *job, const char *task, const char *queue)
{
    return task_between("10:00", "11:00", text_of("wtid wtidatyp=2 wtidccn=%s", job),
                        text_of("%s%s", task, queue_moving(job, 0, 0, 0, queue)));
}

static void load_twins(void)
{
    const char *script = "";

    for (size_t i = 0; i < COUNT_OF(twins); i++)
        script = text_of(
            "%s%s%s", script, job_working(text_of("BAD%zu", i), twins[i].task, twins[i].queue),
            job_working(text_of("GOOD%zu", i), twins[i].twin_task, twins[i].twin_queue));
    script_load(script);
}

Test(habits, each_is_found_and_its_twin_is_not)
{
    load_twins();
    sqlite3 *report = report_on("habits");

    for (size_t i = 0; i < COUNT_OF(twins); i++)
        expect_figures(report, text_of("job = 'BAD%zu'", i),
                       text_of("habit=%s|queue=BAD%zu|%s", twins[i].habit, i, twins[i].figures));
    expect_rows(report, "SELECT job, habit FROM report WHERE job IS NULL OR job NOT LIKE 'BAD%'",
                "");
    expect_rows(report, "SELECT habit FROM report LIMIT 4",
                "outside-syncpoint\nno-index\npolling\nopen-per-message");
}

Test(habits, filters_choose_rows_and_change_no_figure)
{
    load_twins();
    write_text("apps.csv", "application,job\nSearch,BAD0\n");

    expect_figures(report_on("habits --queue BAD0"), "1", twins[0].figures);
    expect_figures(report_on("habits --apps apps.csv --app Search"), "1", twins[0].figures);
    expect_has(run("mqcap report habits --queue 'GOOD*'").err,
               "shows no habit in what the filters leave");
}

/* In each of 1,000 seconds, a task that ends. */
static void load_short_tasks(const char *who, const char *queue)
{
    sqlite3_str *script = sqlite3_str_new(NULL);

    for (int second = 0; second < 1000; second++)
        sqlite3_str_appendall(script, task_ended(text_of("10:00:%d", second),
                                                 text_of("10:00:%d", second + 1), who,
                                                 text_of("%s%d", queue, second)));
    script_load(sqlite3_str_value(script));
    sqlite3_free(sqlite3_str_finish(script));
}

#define ONE_PUT                                                                                    \
    "objname=Q basename=Q openn=1 closen=1 openct=20 closect=10 putn=1 validput=1 putbytes="

/* A short CICS transaction has to open its queue each time. */
Test(habits, a_client_that_connects_for_each_call_and_a_transaction_that_is_no_client)
{
    load_short_tasks("wtid wtidatyp=6 wtidccn=CHIN wtidchl=WEB", ONE_PUT);
    load_short_tasks("wtid wtidatyp=1 wtidccn=CICSA", ONE_PUT);

    expect_figures(report_on("habits"), "1",
                   "habit=connect-per-call|channel=WEB|value=100|saves_cpu_seconds=0.030");
}

Test(habits, a_temporary_queue_each_second_and_a_permanent_one)
{
    load_short_tasks("wtid wtidatyp=1 wtidccn=BAD", "qtype=2 objname=MODEL openn=1 basename=CSQ.");
    load_short_tasks("wtid wtidatyp=1 wtidccn=GOOD", ONE_PUT);

    expect_figures(report_on("habits"), "1",
                   "habit=temporary-queues|job=BAD|queue=MODEL|value=1.00");
}

Test(habits, none_rests_on_under_1000_calls)
{
    script_load(job_working("RARE", "", "getn=999 validget=1 getdval=1"));
    struct outcome outcome = run("mqcap report habits");

    cr_expect_eq(outcome.code, 0);
    expect_has(outcome.err, "shows no habit");
}

/* 100 of their records have a backout, all by channels as they end. */
Test(habits, the_real_dumps_have_none)
{
    static const char *const dumps[] = {"TEST115", "TEST116", "TESTCHL", "SMF_MQ1000"};

    for (size_t i = 0; i < COUNT_OF(dumps); i++)
        real_dump_load(dumps[i]);

    cr_expect_geq(query_number(report_on("waits"), "SELECT sum(backouts) FROM report"), 100);
    expect_rows(report_on("habits"), "SELECT habit, job FROM report WHERE habit IS NOT NULL", "");
}

Test(habits, queue_statistics_show_four_without_a_caller)
{
    script_load(text_of(
        "%s%s%s%s%s", queue_interval("11:00", 60, "", "POLLED", 0, "qqstgets=100 qqstflgw=9900"),
        queue_interval("11:00", 60, "", "UNDONE", 1000, "qqstgets=1000 qqstrbgt=20"),
        queue_interval("11:00", 60, "", "STALE", 1000, "qqstexpr=50"),
        queue_interval("11:00", 60, "", "FULL", 1000, "qqstflpt=7"),
        queue_interval("11:00", 60, "", "WELL", 1000, "qqstgets=1000")));
    sqlite3 *report = report_on("habits");

    expect_rows(report, "SELECT queue, habit, CAST(value AS INTEGER), job FROM report ORDER BY 1",
                "FULL|failed-puts|7|NULL\nPOLLED|polling|100|NULL\nSTALE|expired|5|NULL\n"
                "UNDONE|backouts|1|NULL");
    expect_figures(report, "queue = 'FULL' AND note LIKE '%need class 3%'", "saves_cpu_seconds=");
}
