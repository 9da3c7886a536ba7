#include "testdata/builder.h"
#include "tests/support/workload.h"

static struct builder *builder;
static FILE *dump;

static void start(void)
{
    builder = builder_new();
    dump = fopen(scratch("tasks.smf"), "wb");
}

TestSuite(rollup, .init = start);

/* Seconds from the start of the day. */
static int64_t at(double seconds)
{
    return WORKLOAD_START_US + (int64_t)(seconds * 1e6);
}

static struct part begin_task(double from, double to, bool ended)
{
    builder_begin(builder, &(struct header){116, 1, .time_us = at(to), .utc_offset = 1800});
    builder_add(builder, SECTION_WTID);
    struct part wtas = builder_add(builder, SECTION_WTAS);
    set_clock(wtas, "wtasints", at(from));
    set_clock(wtas, "wtasinte", at(to));
    set_number(wtas, "wtasflag", ended ? 0x20000000 : 0);
    return wtas;
}

static struct part add_puts(const char *queue, double open, double close, int puts)
{
    struct part wq = builder_add(builder, SECTION_WQ);

    set_text(wq, "objname", queue);
    set_text(wq, "basename", queue);
    set_number(wq, "qtype", 1);
    set_clock(wq, "opentime", at(open));
    set_clock(wq, "clostime", close > 0 ? at(close) : 0);
    set_number(wq, "validput", puts);
    return wq;
}

/* Writes the record in hand and loads the dump. The view `minutes` numbers minutes from 0. */
static sqlite3 *loaded(void)
{
    builder_write(builder, dump);
    fclose(dump);
    builder_free(builder);
    run_ok("mqcap load --db mq.db tasks.smf");

    sqlite3 *database = open_database("mq.db");
    query(database,
          "CREATE TEMP VIEW minutes AS SELECT (minute_us - %lld) / 60000000 AS minute, *"
          " FROM queue_minute JOIN queue USING (queue_id) ORDER BY name, minute",
          (long long)at(0));
    return database;
}

Test(rollup, spreads_counts_from_open_to_close_and_puts_extremes_last)
{
    begin_task(0, 600, true);
    set_number(add_puts("Q", 30, 165, 90), "maxqdpth", 7);
    expect_rows(loaded(), "SELECT minute, puts, lasting_puts, deepest, sections FROM minutes",
                "0|20.0|20.0|NULL|0\n1|40.0|40.0|NULL|0\n2|30.0|30.0|7|1");
}

Test(rollup, clips_to_the_interval_where_the_close_is_missing_or_stale)
{
    begin_task(600, 720.002, false);
    add_puts("MISSING", 5, 0, 10);
    add_puts("STALE", 5, 100, 20);
    expect_rows(loaded(), "SELECT name, minute, long_puts FROM minutes",
                "MISSING|10|5.0\nMISSING|11|5.0\nSTALE|10|10.0\nSTALE|11|10.0");
}

Test(rollup, shares_add_up_exactly_across_local_hours)
{
    begin_task(1700, 2011, false);
    add_puts("Q", 1700, 0, 1);
    sqlite3 *database = loaded();
    expect_rows(database, "SELECT sum(puts) = 1, count(*) FROM minutes", "1|6");
    expect_rows(database, "SELECT hour_us / 1000000 % 3600, round(puts * 311) FROM queue_hour",
                "1800|100.0\n1800|211.0");
}

Test(rollup, a_stale_clock_spreads_over_at_most_25_hours)
{
    begin_task(-1e8, 0, false);
    add_puts("Q", -1e8, 0, 1500);
    expect_rows(loaded(), "SELECT count(*), sum(puts) FROM minutes", "1500|1500.0");
}

static void add_waits(const char *queue, double least_us, double total_us, double most_us)
{
    struct part wq = add_puts(queue, 1, 2, 0);

    set_number(wq, "validget", 10);
    set_number(wq, "getdval", 10);
    set_duration(wq, "minlatnt", least_us);
    set_duration(wq, "totlatnt", total_us);
    set_duration(wq, "maxlatnt", most_us);
}

Test(rollup, leaves_out_waits_that_cannot_be_right)
{
    begin_task(0, 3, true);
    add_waits("A.SOUND", 1, 25.5, 4);
    add_waits("B.MEAN.OVER.MOST", 1, 500, 4);
    add_waits("C.MEAN.UNDER.LEAST", 100, 25, 400);
    add_waits("D.NEGATIVE", 1, 0x1.8p51, 0x1.8p51);
    expect_rows(loaded(), "SELECT gets, timed_gets, wait_us, max_wait_us FROM minutes",
                "10.0|10.0|25.5|4.0\n10.0|0.0|0.0|NULL\n10.0|0.0|0.0|NULL\n10.0|0.0|0.0|NULL");
}

Test(rollup, folds_dynamic_queues_and_leaves_out_topics)
{
    begin_task(0, 3, true);
    struct part made = add_puts("CSQ.DF00112233445566", 1, 2, 1);
    set_text(made, "objname", "REPLY.TEMPLATE");
    set_number(made, "qtype", 2);
    add_puts("CSQ.DF001122334455AA", 1, 2, 2);
    add_puts("ACCOUNT.0000000000000042", 1, 2, 3);
    struct part topic = add_puts("PRICES", 1, 2, 4);
    set_number(topic, "qtype", 8);
    set_duration(topic, "putct", 12.5);

    sqlite3 *database = loaded();
    expect_rows(database, "SELECT name, puts FROM minutes",
                "ACCOUNT.0000000000000042|3.0\nCSQ.*|2.0\nREPLY.TEMPLATE|1.0");
    expect_rows(database, "SELECT name, model FROM dynamic_queue", "CSQ.*|REPLY.TEMPLATE");
    expect_rows(database, "SELECT queue_cpu_us, messages FROM task_hour", "12.5|6.0");
}

static void add_overflow(double written)
{
    builder_begin(builder, &(struct header){116, 2, .time_us = at(written), .utc_offset = 1800});
    builder_add(builder, SECTION_WTID);
    set_bytes(add_puts("SPILT", 0.5, 0, 60), "correl", "task", 4);
}

static void add_overflowing_task(void)
{
    set_number(begin_task(3480, 3600, false), "wtaswqct", 2);
    set_bytes(add_puts("FIRST", 0.5, 0, 0), "correl", "task", 4);
}

#define SPILT "SELECT minute, puts FROM minutes WHERE name = 'SPILT'"

Test(rollup, an_overflow_record_takes_its_tasks_interval)
{
    add_overflowing_task();
    builder_write(builder, dump);
    add_overflow(3600.001);
    expect_rows(loaded(), SPILT, "58|30.0\n59|30.0");
}

Test(rollup, an_overflow_record_can_come_first)
{
    add_overflow(3600.001);
    builder_write(builder, dump);
    add_overflowing_task();
    sqlite3 *database = loaded();
    expect_rows(database, SPILT, "58|30.0\n59|30.0");
    expect_rows(database, "SELECT count(*) FROM overflow_orphan", "0");
}

Test(rollup, an_overflow_record_counts_even_alone)
{
    add_overflow(3600);
    expect_rows(loaded(), "SELECT count(*), sum(puts) FROM minutes", "30|60.0");
}
