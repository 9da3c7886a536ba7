#include "common/calendar.h"
#include "tests/support/query.h"
#include "tests/support/statistics_dump.h"

/* Three hours from local midnight on 2024-03-01: MQA1 is five hours west of UTC, MQB1 one east. */
static void load_two_systems(void)
{
    int64_t midnight_us = time_of_date(2024, 3, 1);

    write_statistics_dump(
        "west", (struct header){.time_us = midnight_us + 5 * HOUR_US, .utc_offset = -5 * 3600}, 3,
        300);
    write_statistics_dump(
        "east",
        (struct header){
            .system = "SYSB", .qmgr = "MQB1", .time_us = midnight_us - HOUR_US, .utc_offset = 3600},
        3, 600);
    run_ok("mqcap load west east");
}

TestSuite(export, .init = load_two_systems);

static const char *lowest_free(const char *options)
{
    return query(open_report(run_ok("mqcap export qpst %s", options)),
                 "SELECT group_concat(qpstcbsl, ' ') FROM"
                 " (SELECT qpstcbsl FROM report WHERE qpstpool = 1 ORDER BY 1)");
}

Test(export, lists_tables_and_views)
{
    const char *list = run_ok("mqcap export");

    expect_has(list, "Views:\n");
    expect_has(strstr(list, "\nTables:\n"), "\n  qpst ");
    expect_has(run("mqcap export qpts").err, "(did you mean qpst?)");
    expect_has(run("mqcap export 'qjst*'").err, "MQC0904S");
}

Test(export, a_section_goes_by_its_record)
{
    cr_expect_str_eq(lowest_free(""), "300 301 302 600 601 602");
    cr_expect_str_eq(lowest_free("--from '2024-03-01 01:00' --to '2024-03-01 02:00'"), "301 601");
    cr_expect_str_eq(lowest_free("--from '2024-03-01 01:31'"), "302 602");
    cr_expect_str_eq(lowest_free("--utc --to '2024-03-01 01:00'"), "600 601");
    cr_expect_str_eq(lowest_free("--last 2h"), "301 302");
    cr_expect_str_eq(lowest_free("--qmgr 'mqb*'"), "600 601 602");
    cr_expect_str_eq(lowest_free("--system SYSA --to '2024-03-01 01:00'"), "300");
}

Test(export, a_record_with_only_a_local_time_goes_by_its_systems_zone)
{
    const char *period = "--utc --from '2024-03-01 06:30' --to '2024-03-01 07:30'";

    expect_rows(
        open_report(run_ok("mqcap export record %s", period)),
        "SELECT qmgr, datetime(local_us / 1000000, 'unixepoch') FROM report WHERE subtype = 7",
        "MQA1|2024-03-01 02:00:00");
    expect_rows(open_report(run_ok("mqcap export record_minute %s", period)),
                "SELECT datetime(minute_us / 1000000, 'unixepoch') FROM report WHERE subtype = 7",
                "2024-03-01 02:00:00");
}

Test(export, periods_end_to_end_give_each_row_once)
{
    run_ok("for ago in 0 1; do mqcap-site cics --tasks 100 --days-ago $ago; done | mqcap load -");
    const char *cuts[] = {"2024-03-01T01:30Z",
                          query(open_database("mqcap.db"),
                                "SELECT strftime('%%Y-%%m-%%dT%%H:%%MZ', max(minute_us) / "
                                "1000000, 'unixepoch') FROM queue_minute")};

    run_ok("mqcap export --out whole '*'");
    for (int i = 0; i < 2; i++) {
        run_ok("mqcap export --out before --to %s '*' && mqcap export --out after --from %s '*'",
               cuts[i], cuts[i]);
        cr_expect_str_empty(
            run_ok("for name in $(ls whole); do sort whole/$name >all;"
                   " { cat before/$name; sed 1d after/$name; } | sort | cmp -s - all ||"
                   " { cmp -s before/$name after/$name && sort after/$name | cmp -s - all; } ||"
                   " echo $name; done"));
        cr_expect_eq(run("cmp before/record.csv after/record.csv").code, 1);
    }
    cr_expect_eq(run("cmp before/queue_minute.csv after/queue_minute.csv").code, 1);
}

Test(export, a_queue_filter_reaches_sections_and_roll_ups)
{
    run_ok("mqcap-site cics --tasks 300 | mqcap load -");
    sqlite3 *database = open_database("mqcap.db");
    const char *queue = query(database, "SELECT min(basename) FROM wq WHERE validput > 0");
    double puts =
        query_number(database, "SELECT sum(validput) FROM wq WHERE basename = '%s'", queue);

    cr_expect_lt(puts, query_number(database, "SELECT sum(validput) FROM wq"));
    expect_near(query_number(open_report(run_ok("mqcap export wq --queue %s", queue)),
                             "SELECT sum(validput) FROM report"),
                puts, 0);
    expect_near(query_number(open_report(run_ok("mqcap export queue_hour --queue %s", queue)),
                             "SELECT sum(puts) FROM report"),
                puts, 1e-6);
}

Test(export, a_filter_that_applies_to_nothing_is_refused)
{
    expect_has(run("mqcap export origin --last 1h").err, "MQC0901S --from, --to or --last");
    expect_has(run("mqcap export dictionary --qmgr MQA1").err, "MQC0901S --system or --qmgr");
    expect_has(run("mqcap export qpst --queue A").err, "MQC0901S --queue");
    cr_expect_eq(run("mqcap export qpst --qmgr NONE").code, 4);
    cr_expect_str_eq(run_ok("mqcap export origin --qmgr MQB1 | cut -d , -f 2-"),
                     "system,qmgr\nSYSB,MQB1\n");
}

static void make_odd_view(void)
{
    query(open_database("mqcap.db"),
          "CREATE VIEW odd AS SELECT '=1+1' AS a, '' AS b, NULL AS c, 1 / 3.0 AS d, x'00ff' AS e");
}

Test(export, each_format_keeps_what_its_reader_needs)
{
    make_odd_view();
    cr_expect_str_eq(run_ok("mqcap export odd"), "a,b,c,d,e\n=1+1,\"\",,0.3333333333333333,00FF\n");
    cr_expect_str_eq(run_ok("mqcap export odd --csv-dialect semicolon"),
                     "a;b;c;d;e\n'=1+1;;;0,3333333333;00FF\n");
    cr_expect_str_eq(
        run_ok("mqcap export ODD --format jsonl"),
        "{\"a\":\"=1+1\",\"b\":\"\",\"c\":null,\"d\":0.3333333333333333,\"e\":\"00FF\"}\n");
}

Test(export, gzip_holds_the_same_bytes)
{
    query(open_database("mqcap.db"),
          "CREATE TABLE noise AS WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 600)"
          " SELECT randomblob(1000) AS bytes FROM n");
    run_ok("mqcap export noise >plain && mqcap export noise --gzip | gzip -d | cmp - plain");
    run_ok("mqcap export noise --gzip --out out && gzip -dc out/noise.csv.gz | cmp - plain");
    cr_expect_eq(read_bytes(scratch("plain")).length, strlen("bytes\n") + 600 * 2001);

    cr_expect_eq(run("ulimit -f 200; mqcap export noise --gzip --out small").code, 12);
    cr_expect_str_empty(run_ok("ls -A small"));
}

Test(export, a_name_cannot_lead_out_of_the_folder)
{
    query(open_database("mqcap.db"), "CREATE TABLE \"../x\"\"\" AS SELECT 7 AS n");

    struct outcome outcome = run("mqcap export --out out");
    cr_expect_eq(outcome.code, 4);
    expect_has(outcome.err, "MQC0903W ../x\" is left out");
    cr_expect_str_eq(run_ok("ls | grep -v mqcap.db"), "east\nout\nwest\n");
    cr_expect_str_eq(run_ok("mqcap export '../x\"'"), "n\n7\n");
}

Test(export, definitions_hold_the_values_in_each_dialect)
{
    query(open_database("mqcap.db"),
          "CREATE TABLE mixed (n INTEGER, huge INTEGER, \"end\" TEXT, \"a\"\"`b\" TEXT);"
          "INSERT INTO mixed VALUES (1, 1.8e19, 'x', printf('%%256s', 'x'))");
    cr_expect_str_eq(run_ok("mqcap export mixed --ddl db2"),
                     "\nCREATE TABLE \"MIXED\" (\n    \"N\" BIGINT,\n    \"HUGE\" DOUBLE,\n"
                     "    \"END\" VARCHAR(255),\n    \"A\"\"`B\" CLOB(1M)\n);\n\n");
    expect_has(run_ok("mqcap export mixed --ddl mysql"), "`end` TEXT,\n    `a\"``b` MEDIUMTEXT\n)");
    expect_has(run_ok("mqcap export record --ddl postgresql"), "\"length\" bigint, -- [bytes] ");

    run_ok("mqcap export mixed --ddl mysql --out out");
    expect_has(read_text(scratch("out/load.sql")), "`huge` = NULLIF(@c1, '')");
}

Test(export, every_view_of_what_happened_can_be_cut_to_a_period)
{
    const char *views = query(
        open_database("mqcap.db"),
        "SELECT group_concat(name, ' ') FROM sqlite_master"
        " WHERE type = 'view' AND name NOT IN ('definitions', 'settings', 'unknown_measures')");

    expect_has(views, "events");
    cr_expect_str_empty(run_ok("for view in %s; do mqcap export $view --last 1h --qmgr MQA1"
                               " >rows || [ $? = 4 ] || echo $view; done",
                               views));
}

Test(export, one_that_fails_leaves_no_file_of_the_last_to_be_loaded_again)
{
    static const char call[] = "mqcap export --ddl postgresql --out night dictionary qpst";

    run_ok("%s && : >night/notes.txt && : >night/.qpst.csv.123.part", call);
    cr_expect_eq(run("ulimit -f 8; %s", call).code, 12);
    cr_expect_str_eq(run_ok("ls -A night"), "notes.txt\n");
}
