#include "tests/support/reporting.h"
#include "tests/support/statistics_dump.h"

static const char one_record[] =
    "INSERT INTO origin VALUES (1, 'SYS', 'MQ1');"
    "INSERT INTO record_minute SELECT 1, s, 115, 1, 1, 1, s, s, 3600, '930'"
    " FROM (SELECT unixepoch('2026-06-01 11:00') * 1000000 AS s)";

Test(engine, builds_what_two_reports_use_once)
{
    site_report("dice", "SELECT random() AS thrown");
    site_report("left", "-- uses: dice\nSELECT thrown FROM report_dice");
    site_report("both", "-- uses: left dice\n"
                        "SELECT a.thrown = b.thrown AS same FROM report_left a, report_dice b");
    struct report_job job = job_for(database_with(""), "both");

    cr_expect_str_eq(written_by(&job, NULL), "same\n1\n");
}

Test(engine, gives_each_report_as_much_of_the_call_as_it_takes)
{
    const char *sql = "SELECT 'Q' AS queue, 'S' AS structure, every_s, \"by\" FROM setting";
    site_report("all", text_of("-- takes: every by\n%s", sql));
    site_report("none", sql);
    const struct database *database = database_with("");
    struct report_job all = job_for(database, "all");
    struct report_job none = job_for(database, "none");

    all.request.every_seconds = none.request.every_seconds = 120;
    all.request.by = none.request.by = BY_APP;
    cr_expect_str_eq(written_by(&all, NULL), "application,structure,every_s,by\nQ,S,120,app\n");
    all.request.by = BY_STRUCTURE;
    cr_expect_str_eq(written_by(&all, NULL), "structure,every_s,by\nQ,120,structure\n");
    cr_expect_null(strstr(heard(), "does not apply"));
    cr_expect_str_eq(written_by(&none, NULL), "queue,structure,every_s,by\nQ,S,,queue\n");
    expect_has(heard(), "MQC0614I none has no timeline");
    expect_has(heard(), "MQC0615I none cannot be grouped in another way");
}

Test(engine, a_timeline_gets_no_rows_from_a_report_that_has_none)
{
    site_report("plain", "-- column: n A number.\nSELECT 1 AS n");
    site_report("user", "-- uses: plain\n-- takes: every\nSELECT count(n) AS n FROM report_plain");
    struct report_job job = job_for(database_with(""), "user");

    cr_expect_str_eq(written_by(&job, NULL), "n\n1\n");
    job.request.every_seconds = 60;
    cr_expect_str_eq(written_by(&job, NULL), "n\n0\n");
}

Test(engine, a_broken_report_is_named_and_the_rest_are_written)
{
    site_report("circle", "-- uses: circle\nSELECT 1");
    site_report("unknown", "-- uses: nothing\nSELECT 1");
    site_report("typo", "-- title: T\nSELECT 1\nFROM origin WHERE qmgrr = 1");
    site_report("late", "SELECT abs(-9223372036854775807 - 1)");
    site_report("sound", "SELECT 'still here' AS word");
    struct report_job job = job_for(database_with(""), "circle unknown typo late sound");
    bool succeeded = true;

    cr_expect_str_eq(written_by(&job, &succeeded), "word\nstill here\n");
    cr_expect_not(succeeded);
    expect_has(heard(), "circle.sql: its 'uses' line leads back to itself");
    expect_has(heard(), "unknown.sql: it uses 'nothing'");
    expect_has(heard(), "typo.sql, line 3: no such column: qmgrr");
    expect_has(heard(), "late.sql: integer overflow");
    cr_expect_eq(count_of(heard(), "MQC"), 4, "%s", heard());
}

Test(engine, a_sites_report_may_only_read)
{
    const char *const attempts[] = {
        "DELETE FROM origin",
        "DELETE FROM origin RETURNING qmgr",
        "SELECT 1; DELETE FROM origin",
        "WITH a AS (SELECT 1) UPDATE scope SET qmgr = 'X' RETURNING 1",
        "PRAGMA user_version = 9",
        "PRAGMA user_version",
        "SELECT * FROM pragma_user_version",
        "COMMIT",
        text_of("ATTACH '%s' AS other", scratch("other.db")),
        text_of("VACUUM INTO '%s'", scratch("other.db")),
        "-- nothing at all",
    };
    const struct database *database = database_with(one_record);

    site_report("witness", "SELECT qmgr FROM scope JOIN origin USING (qmgr), json_each('[1]');\n");
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        bool succeeded = true;
        site_report("attempt", attempts[i]);
        struct report_job job = job_for(database, "attempt witness");
        cr_expect_str_eq(written_by(&job, &succeeded), "qmgr\nMQ1\n", "%s", attempts[i]);
        cr_expect_not(succeeded, "%s", attempts[i]);
        cr_expect_eq(count_of(heard(), "attempt.sql"), (int)i + 1, "%s: %s", attempts[i], heard());
    }
    expect_rows(open_database("mq.db"), "PRAGMA user_version", "2");
    cr_expect_neq(run("test -e other.db").code, 0);
}

static void load_another(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count, (void)values;
    query(sqlite3_user_data(call), "INSERT INTO origin VALUES (2, 'SYS', 'MQ2')");
}

Test(engine, a_load_during_the_call_is_not_seen)
{
    site_report("first", "SELECT load_another() AS origins");
    site_report("second", "-- takes: by\nSELECT count(*) AS origins FROM origin");
    const struct database *database = database_with(one_record);
    sqlite3 *loader = open_database("mq.db");
    struct report_job job = job_for(database, "first second");

    query(loader, "PRAGMA journal_mode = WAL");
    sqlite3_create_function(database->sqlite, "load_another", 0, SQLITE_UTF8, loader, load_another,
                            NULL, NULL);
    expect_has(written_by(&job, NULL), "origins\n1\n");
    expect_rows(loader, "SELECT count(*) FROM origin", "2");
}

/* It needs loaded records: one_record gives only a period, and no statistics to report on. */
Test(engine, needs_no_write_access)
{
    write_statistics_dump("dump", (struct header){.time_us = microseconds_at("2026-06-01")}, 2,
                          300);
    run_ok("mqcap load --db mq.db dump");
    struct database database = {.path = scratch("mq.db"), .notifier = listener()};
    struct report_job job = job_for(&database, "");

    cr_assert_eq(sqlite3_open_v2(database.path, &database.sqlite, SQLITE_OPEN_READONLY, NULL),
                 SQLITE_OK);
    const char *every_report = written_by(&job, NULL);
    expect_has(every_report, ",115.1,2026-06-01 00:00:00,2026-06-01 02:00:00,+00:00,7200,2,");
    expect_has(every_report, ",1,2026-06-01 00:00:00,2026-06-01 02:00:00,+00:00,7200,1000,30,");
    sqlite3_close(database.sqlite);
}

Test(engine, an_empty_report_has_its_heading_and_says_why)
{
    site_report("none", "-- needs: 115.201 115.215 events\n-- enable: START TRACE(X)\n"
                        "SELECT 1 AS a WHERE 0");
    struct report_job job = job_for(database_with(one_record), "none");
    const char *const other[] = {"MQ9"};

    cr_expect_str_eq(written_by(&job, NULL), "a\n");
    expect_has(heard(), "MQC0611I none is empty: this period has none of its input; it needs SMF "
                        "115.201 or 115.215 or event messages (--events); to get them: "
                        "START TRACE(X)\nMQC0612W");
    job.request.from = (struct period_bound){BOUND_LOCAL, microseconds_at("2027-01-01")};
    written_by(&job, NULL);
    expect_has(heard(), "the period holds no data; the database has 2026-06-01 12:00:00 to");
    job.request.qmgrs = (struct name_filter){other, 1};
    written_by(&job, NULL);
    expect_has(heard(), "leave no queue manager; the database has MQ1 on SYS");
}

Test(engine, one_report_with_rows_is_enough_to_avoid_the_warning)
{
    site_report("none", "SELECT 1 WHERE 0");
    site_report("some", "SELECT 1");
    struct report_job job = job_for(database_with(one_record), "none some");

    written_by(&job, NULL);
    expect_has(heard(), "MQC0611I");
    cr_expect_eq(count_of(heard(), "MQC0612W"), 0);
}

Test(engine, no_findings_in_some_data_is_an_answer)
{
    struct report_job job = job_for(database_with(one_record), "findings");

    written_by(&job, NULL);
    expect_has(heard(), "MQC0613I");
    cr_expect_eq(count_of(heard(), "MQC0612W"), 0);
    job.request.from = (struct period_bound){BOUND_LOCAL, microseconds_at("2027-01-01")};
    written_by(&job, NULL);
    expect_has(heard(), "MQC0612W");
}

Test(engine, a_failed_write_is_a_failure)
{
    site_report("some", "SELECT 1");
    struct report_job job = job_for(database_with(""), "some");
    FILE *unwritable = fopen(write_text("input", ""), "r");
    struct report_outcome outcome;

    for (job.format = FORMAT_CSV; job.format <= FORMAT_HTML; job.format++)
        cr_expect_not(reports_write(&job, unwritable, "the file", &outcome));
    cr_expect_eq(count_of(heard(), "MQC0620S the file cannot be written"), 4);
    fclose(unwritable);
}
