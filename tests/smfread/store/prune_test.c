#include "smfread/store/timed_tables.h"

#include "smfread/store/rollup/summed_tables.h"
#include "tests/support/script.h"
#include "tests/support/workload.h"

#include <string.h>

/* The workload ends at 17:30 local time, so an age of 4 hours cuts at 13:00. */
#define CUT "'2025-03-03 13:00'"
#define CUT_US (WORKLOAD_START_US + 450 * MINUTE_US)

static void load_and_copy(void)
{
    write_workload("all.smf", 12, WHOLE_WORKLOAD);
    run_ok("mqcap load --db whole.db all.smf && cp whole.db mq.db");
}

TestSuite(prune, .init = load_and_copy);

static void expect_reports_differ_only(const char *options, const char *diff_options)
{
    run_ok("mqcap report --db whole.db --out a %s && mqcap report --db mq.db --out b %s", options,
           options);
    run_ok("test -s a/fill-time.csv && diff -r -x index.html -x capacity.xlsx -I ,queue-full, %s a "
           "b >&2",
           diff_options);
}

static void expect_same_reports(const char *options)
{
    expect_reports_differ_only(options, "");
}

static double older_than_cut(const char *table, const char *time, const char *condition)
{
    return query_number(open_database("mq.db"), "SELECT count(*) FROM %s WHERE %s < %lld AND %s",
                        table, time, (long long)CUT_US, condition);
}

Test(prune, detail_goes_and_the_file_shrinks_and_nothing_else_changes)
{
    run_ok("mqcap prune --db mq.db --detail 4h && mqcap load --db mq.db all.smf");
    run_ok("test $(wc -c <mq.db) -lt $(($(wc -c <whole.db) - 200000))");
    expect_same_reports("");
    expect_same(rollups_of("mq.db"), rollups_of("whole.db"));
    cr_expect_eq(older_than_cut("record", "time_us", "type = 116"), 0);
    expect_rows(open_database("mq.db"),
                "SELECT count(*) > 0, count(*) - count(hash) FROM wq LEFT JOIN record"
                " USING (record_id)",
                "1|0");
}

Test(prune, without_keys_older_records_are_skipped_and_reported)
{
    int older = (int)older_than_cut("record", "time_us", "type = 116");

    run_ok("mqcap prune --db mq.db --keys 4h");
    cr_expect_eq(older_than_cut("record_key", "local_us - 19800000000", "is_task"), 0);
    struct outcome again = run("mqcap load --db mq.db all.smf");
    cr_expect_eq(again.code, 4);
    expect_has(again.err, text_of("MQC0410W all.smf: %d records", older));
    expect_same_reports("");
}

Test(prune, hourly_reports_need_no_minutes)
{
    run_ok("mqcap prune --db mq.db --minutes 4h");
    cr_expect_eq(older_than_cut("queue_minute", "minute_us", "1"), 0);
    /* AUDIT has only 115.216, whose lesser peaks are lost in folding. */
    expect_reports_differ_only("--every 1h",
                               "-x cfsizer-by-structure.csv -I ,queue-full, -I ,AUDIT,");
    expect_same_reports("--from " CUT);
}

Test(prune, all_leaves_later_reports_as_they_were)
{
    run_ok("mqcap prune --db mq.db --all 4h");
    cr_expect_eq(older_than_cut("record", "time_us", "1"), 0);
    cr_expect_eq(older_than_cut("queue_hour", "hour_us", "1"), 0);
    cr_expect_eq(run("mqcap load --db mq.db all.smf").code, 4);
    expect_same_reports("--from " CUT);
    cr_expect_str_eq(run_ok("mqcap report --db mq.db fill-time"),
                     run_ok("mqcap report --db whole.db fill-time --from " CUT));
}

Test(prune, an_age_beyond_the_data_changes_nothing)
{
    run_ok("mqcap prune --db mq.db --all 30d --keys 7d");
    expect_rows(open_database("mq.db"), "SELECT count(*) FROM pruned", "0");
    expect_same(detail_of("mq.db"), detail_of("whole.db"));
}

Test(prune, every_table_is_known_to_prune_and_merge)
{
    const char *known =
        "'source', 'origin', 'queue', 'task_identity', 'membership',"
        "'dynamic_queue', 'record_key', 'pruned', 'dictionary', 'catalog', 'code',"
        "'queue_definition', 'application_rule', 'structure_size', 'measure', 'measure_gap',"
        "'qmgr_setting'";

    for (const struct timed_table *table = timed_tables; table->name; table++)
        known = text_of("%s, '%s'", known, table->name);
    expect_rows(open_database("mq.db"),
                text_of("SELECT name FROM sqlite_master AS t WHERE type = 'table' AND name NOT IN"
                        " (%s) AND 'record_id' NOT IN (SELECT name FROM pragma_table_info(t.name))",
                        known),
                "");
}

Test(prune, every_column_of_a_summed_table_has_a_rule)
{
    sqlite3 *database = open_database("mq.db");

    for (const struct timed_table *table = timed_tables; table->name; table++) {
        char *names = (char *)query(
            database, "SELECT name FROM pragma_table_info('%s') WHERE NOT pk", table->name);
        char *rest = NULL;
        for (char *name = strtok_r(names, "\n", &rest); table->sums && name;
             name = strtok_r(NULL, "\n", &rest))
            cr_expect(summed_column_combining(summed_table_named(table->name), name), "%s.%s",
                      table->name, name);
    }
}

static const char *task_using(const char *time, const char *job, const char *queue)
{
    return text_of(" 116.1 at=%s wtid wtidatyp=2 wtidccn=%s wtas wtasflag=0x20000000 wtasints=%s"
                   " wtasinte=%s wq validput=1 %s",
                   time, job, time, time, queue);
}

Test(prune, names_go_with_their_last_rows)
{
    script_load(text_of("%s%s%s%s%s", task_using("1:10", "GONE", "qtype=1 basename=OLD"),
                        task_using("1:20", "STAYS", "qtype=2 objname=MODEL basename=REPLY.1"),
                        task_using("1:30", "STAYS", "qtype=1 basename=USED"),
                        task_using("9:10", "STAYS", "qtype=2 objname=MODEL basename=REPLY.2"),
                        task_using("9:20", "NEW", "qtype=1 basename=USED")));
    run_ok("mqcap prune --all 4h");

    sqlite3 *database = open_database("mqcap.db");
    expect_rows(database, "SELECT name FROM queue ORDER BY 1", "MODEL\nUSED");
    expect_rows(database, "SELECT job FROM task_identity ORDER BY 1", "NEW\nSTAYS");
    expect_rows(database, "SELECT name FROM dynamic_queue", "REPLY.2");
}
