/* Damaged files, full disks, and the write-ahead log. */
#include "smfread/store/state.h"
#include "tests/support/script.h"

#include <stdlib.h>
#include <string.h>

static void load_three(void)
{
    for (const char *name = "abc"; *name; name++) {
        script_write("one.smf",
                     text_of("115.215 at=1:00 seconds=60 qmgr=MQ%c qpst qpstnbuf=9", *name));
        run_ok("mqcap load --db %c.db one.smf", *name);
    }
}

static void overwrite_table(const char *database, const char *table)
{
    run_ok("printf %%0999d 7 | dd of=%s bs=16384 seek=%d conv=notrunc", database,
           (int)query_number(open_database(database),
                             "SELECT rootpage - 1 FROM sqlite_master WHERE name = '%s'", table));
}

static void expect_b_is_named(void)
{
    struct outcome outcome = run("mqcap merge --db a.db b.db c.db");

    cr_expect_eq(outcome.code, 8, "%s", outcome.err);
    expect_has(outcome.err, "MQC0420E not merged: b.db is damaged");
    cr_expect_null(strstr(outcome.err, "a.db is damaged"));
    expect_rows(open_database("a.db"), "SELECT qmgr FROM origin; PRAGMA quick_check",
                "MQa\nMQc\nok");
}

Test(trouble, merge_names_a_source_with_a_damaged_page_and_goes_on, .init = load_three)
{
    overwrite_table("b.db", "qpst");
    expect_b_is_named();
}

Test(trouble, merge_names_a_source_that_is_cut_short, .init = load_three)
{
    run_ok("dd if=b.db of=cut bs=16384 count=40 && mv cut b.db");
    expect_b_is_named();
}

Test(trouble, merge_names_a_source_that_lacks_a_table, .init = load_three)
{
    query(open_database("b.db"), "DROP TABLE membership");
    expect_b_is_named();
}

Test(trouble, merge_does_not_blame_a_source_for_a_damaged_target, .init = load_three)
{
    overwrite_table("a.db", "qpst");

    struct outcome outcome = run("mqcap merge --db a.db b.db c.db");
    cr_expect_eq(outcome.code, 12);
    expect_has(outcome.err, "a.db is damaged");
    cr_expect_null(strstr(outcome.err, "b.db"));
}

Test(trouble, a_full_temporary_folder_is_named)
{
    script_load("115.215 at=1:00 seconds=60 qpst");
    run_ok("mkdir ours room");
    write_text("ours/large.sql", "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 600)"
                                 " SELECT zeroblob(100000) AS bytes FROM n");

    struct outcome outcome =
        run("ulimit -f 4000; SQLITE_TMPDIR=room mqcap report --reports ours large");
    cr_expect_eq(outcome.code, 12);
    expect_has(outcome.err, "MQC0413S the temporary folder room is full");
    cr_expect_null(strstr(outcome.err, "mqcap.db"));
}

/* 24 MB each of old task rows and of old publications, and a newer record that sets the cut. */
static sqlite3 *fill_database(void)
{
    script_load("116.0 at=1:00 qmac 116.0 at=30:00 qmac");
    sqlite3 *database = open_database("mqcap.db");
    query(database,
          "CREATE TEMP TABLE n AS WITH n(i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n LIMIT 8000) "
          "SELECT * FROM n;"
          "INSERT INTO record SELECT i, source_id, 0, 4000, i, type, subtype, origin_id, system, "
          "qmgr, qsg,"
          " printf('%%3000d', i), local_us, time_us, 0, 0, NULL FROM n, record WHERE record_id = 1;"
          "INSERT INTO qmac (record_id) SELECT i FROM n;"
          "INSERT INTO publication SELECT 1, time_us + i, '', '', 0, 0, printf('%%3000d', i)"
          " FROM n, record WHERE record_id = 1");
    return database;
}

#define LEFT_OVER                                                                                  \
    "SELECT count(*) FROM record; SELECT count(*) FROM qmac; SELECT count(*) FROM publication"

/* An idle connection keeps the log from being removed, so its size is the most that it reached. */
Test(trouble, prune_needs_only_a_small_log)
{
    sqlite3 *database = fill_database();

    query(database, "PRAGMA journal_mode = WAL; SELECT count(*) FROM origin");
    run_ok("mqcap prune --all 1d");
    cr_expect_lt(strtol(run_ok("wc -c <mqcap.db-wal"), NULL, 10), 4000000);
    expect_rows(database, LEFT_OVER "; PRAGMA freelist_count", "1\n1\n0\n0");
}

Test(trouble, a_prune_that_stops_halfway_leaves_whole_records_and_the_next_finishes)
{
    sqlite3 *database = fill_database();

    query(database, "CREATE TRIGGER fault AFTER DELETE ON record WHEN old.record_id = 6000"
                    " BEGIN SELECT raise(ROLLBACK, 'fault'); END");
    cr_expect_eq(run("mqcap prune --all 1d").code, 12);
    expect_rows(database,
                "SELECT count(*) BETWEEN 2000 AND 4000, count(*) = (SELECT count(*) FROM qmac)"
                " FROM record; SELECT what FROM pruned",
                "1|1\nall");
    query(database, "DROP TRIGGER fault");
    run_ok("mqcap prune --all 1d");
    expect_rows(database, LEFT_OVER, "1\n1\n0");
}

static struct store *store_with_a_log(void)
{
    struct store *store = store_open(
        &(struct store_options){.path = scratch("mq.db"), .use = DATABASE_CREATE}, listener());

    cr_assert(store && store->checkpointer.log_pages > 0, "%s", heard());
    return store;
}

static int pages_written(const struct store *store)
{
    int pages = 0;
    int unused = 0;

    sqlite3_db_status(store->database.sqlite, SQLITE_DBSTATUS_CACHE_WRITE, &pages, &unused, true);
    return pages;
}

Test(trouble, nothing_spills_to_the_log_while_a_checkpoint_may_run)
{
    struct store *store = store_with_a_log();
    const struct database *database = &store->database;

    cr_assert(sql_run(database, "PRAGMA cache_size = 10") && store_begin(store) &&
              checkpoint_in_background(&store->checkpointer));
    bool is_running = store->checkpointer.thread != NULL;
    pages_written(store);
    cr_assert(sql_run(database, "CREATE TABLE a AS SELECT zeroblob(1000000)"));
    cr_expect_eq(pages_written(store) == 0, is_running);
    cr_assert(checkpoint_wait(&store->checkpointer) &&
              sql_run(database, "CREATE TABLE b AS SELECT zeroblob(3000000)"));
    cr_expect_gt(pages_written(store), 0);
    store_close(store);
}

Test(trouble, pages_are_held_back_only_until_they_outgrow_the_cache)
{
    struct store *store = store_with_a_log();
    struct checkpointer *checkpointer = &store->checkpointer;

    cr_assert(store_begin(store) && checkpoint_in_background(checkpointer));
    bool is_running = checkpointer->thread != NULL;
    cr_assert(sql_run(&store->database, "CREATE TABLE a AS SELECT zeroblob(1000000)") &&
              checkpoint_limit_memory(checkpointer));
    cr_expect_eq(checkpointer->holds_back_pages, is_running);
    cr_assert(sql_run(&store->database, "CREATE TABLE b AS SELECT randomblob(30000000)") &&
              checkpoint_limit_memory(checkpointer));
    cr_expect_not(checkpointer->holds_back_pages);
    store_close(store);
}

Test(trouble, a_checkpoint_needs_no_lock_on_staged_rows)
{
    struct store *store = store_with_a_log();
    sqlite3_int64 size = 0;

    cr_assert(sql_run(&store->database, "ATTACH ':memory:' AS staged; CREATE TABLE staged.a (b)"));
    unsigned char *image = sqlite3_serialize(store->database.sqlite, "staged", &size, 0);
    cr_assert_eq(sqlite3_deserialize(store->database.sqlite, "staged", image, size, size,
                                     SQLITE_DESERIALIZE_READONLY | SQLITE_DESERIALIZE_FREEONCLOSE),
                 SQLITE_OK);
    cr_expect(checkpoint_now(&store->checkpointer), "%s", heard());
    cr_expect_eq(store->checkpointer.log_pages, 0);
    store_close(store);
}

static int try_to_read(sqlite3 *reader)
{
    sqlite3_busy_timeout(reader, 0);
    return sqlite3_exec(reader, "SELECT count(*) FROM origin", NULL, NULL, NULL);
}

Test(trouble, no_report_comes_between_transactions_that_skip_the_log)
{
    struct store *store = store_with_a_log();

    cr_assert(store_skip_log(store) && store_begin(store) &&
              sql_run(&store->database, "CREATE TABLE a AS SELECT 1") &&
              store_skip_log_again(store) && store_commit(store));
    sqlite3 *reader = NULL;
    sqlite3_open(scratch("mq.db"), &reader);
    cr_expect_eq(try_to_read(reader), SQLITE_BUSY);
    cr_assert(store_begin(store));
    cr_expect_eq(try_to_read(reader), SQLITE_BUSY);
    cr_assert(store_commit(store));
    cr_expect_eq(try_to_read(reader), SQLITE_OK);
    cr_expect_str_eq(run_ok("echo mq.db*"), "mq.db\n");

    cr_assert(store_begin(store));
    cr_expect_not(store_skip_log_again(store));
    cr_expect_eq(try_to_read(reader), SQLITE_OK);
    expect_has(run_ok("echo mq.db*"), "mq.db-wal");
    sqlite3_close(reader);
    store_close(store);
}

Test(trouble, no_checkpoint_runs_while_another_job_writes)
{
    struct store *store = store_with_a_log();
    sqlite3 *other = open_database("mq.db");
    int64_t automatic = -1;

    cr_expect(sql_integerf(&store->database, &automatic, "PRAGMA wal_autocheckpoint") &&
              automatic == 0);
    const char *before = run_ok("wc -c <mq.db");
    query(other, "BEGIN IMMEDIATE");
    cr_assert(checkpoint_now(&store->checkpointer));
    cr_expect_str_eq(run_ok("wc -c <mq.db"), before);
    query(other, "ROLLBACK");
    cr_assert(checkpoint_now(&store->checkpointer));
    cr_expect_str_neq(run_ok("wc -c <mq.db"), before);
    store_close(store);
}
