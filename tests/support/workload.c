#include "tests/support/workload.h"

#include "common/database.h"
#include "common/vector.h"
#include "testdata/builder.h"

#include <stdlib.h>

#define INTERVAL_US (15 * MINUTE_US)
enum {
    OFFSET_SECONDS = 19800,
    TASKS_IN_INTERVAL = 12
};

struct workload {
    struct builder *builder;
    uint64_t random;
    struct vector records; /* of struct bytes */
    const char *qmgr;
    uint32_t *sequence;
};

static int64_t below(struct workload *workload, int64_t limit)
{
    workload->random = workload->random * UINT64_C(6364136223846793005) + 1442695040888963407U;
    return (int64_t)((workload->random >> 24) % (uint64_t)limit);
}

static void begin(struct workload *workload, int type, int subtype, int64_t time_us)
{
    builder_begin(workload->builder,
                  &(struct header){type, subtype, .qmgr = workload->qmgr, .qsg = "QSG1",
                                   .time_us = time_us, .utc_offset = OFFSET_SECONDS,
                                   .interval_us = (double)INTERVAL_US,
                                   .sequence = ++*workload->sequence});
}

static void keep(struct workload *workload)
{
    struct bytes built = builder_finish(workload->builder);
    struct bytes *kept = vector_push(&workload->records);

    *kept = (struct bytes){memcpy(malloc(built.length), built.data, built.length), built.length};
}

static void add_queue(struct workload *workload, int64_t task, int64_t open_us, int64_t close_us)
{
    static const char *const opened[] = {"PAY.IN", "PAY.ALIAS", "REPLY.MODEL", "ORDERS"};
    static const char *const base[] = {"PAY.IN", "PAY.IN", "CSQ.D123456789ABCDEF", "ORDERS"};
    struct part wq = builder_add(workload->builder, SECTION_WQ);
    int64_t which = below(workload, 4);
    int64_t puts = below(workload, 1000);
    int64_t gets = below(workload, 1000);
    double shortest_us = (double)below(workload, 1000000) / 8;

    set_bytes(wq, "correl", &task, sizeof task);
    set_text(wq, "objname", opened[which]);
    set_text(wq, "basename", base[which]);
    set_number(wq, "qtype", which == 1 ? 3 : which == 2 ? 2 : 1);
    set_number(wq, "nps", 4);
    set_number(wq, "nbuffpool", 3);
    set_clock(wq, "opentime", open_us);
    set_clock(wq, "clostime", close_us);
    set_number(wq, "openn", 1);
    set_number(wq, "validput", puts);
    set_number(wq, "putbytes", puts * 777);
    set_number(wq, "validget", gets);
    set_number(wq, "getdval", gets);
    set_number(wq, "getn", gets + 1);
    set_number(wq, "maxqdpth", below(workload, 20));
    set_duration(wq, "putct", (double)below(workload, 100000) / 16);
    set_number(wq, "putn", puts + puts % 3);
    set_number(wq, "putminms", 700);
    set_number(wq, "putmaxms", 4000 + gets);
    set_duration(wq, "putet", 6250 + (double)puts / 8);
    set_duration(wq, "minlatnt", shortest_us);
    set_duration(wq, "maxlatnt", shortest_us * 3);
    set_duration(wq, "totlatnt", shortest_us * 2 * (double)gets);
}

static void add_identity(struct workload *workload, int64_t task)
{
    struct part wtid = builder_add(workload->builder, SECTION_WTID);

    set_number(wtid, "wtidatyp", 2);
    set_text(wtid, "wtidccn", task % 2 ? "ODDJOB" : "EVENJOB");
}

/* Task 0 runs throughout, and has more queues than its 116.1 holds. */
static void add_task(struct workload *workload, int64_t task, int64_t start_us, int64_t end_us)
{
    int64_t open_us = task ? start_us : WORKLOAD_START_US;

    begin(workload, 116, 1, end_us);
    add_identity(workload, task);
    struct part wtas = builder_add(workload->builder, SECTION_WTAS);
    set_clock(wtas, "wtasints", start_us);
    set_clock(wtas, "wtasinte", end_us);
    set_number(wtas, "wtasflag", task ? 0x20000000 : 0);
    set_number(wtas, "wtaswqct", task ? 1 : 3);
    set_duration(wtas, "wtascmct", (double)below(workload, 10000) / 4);
    set_number(wtas, "wtascmn", task + 1);
    set_duration(wtas, "wtascmet", 2500 + (double)(end_us % 1000) / 8);
    set_duration(wtas, "wtasjwet", (double)(end_us % 7000));
    add_queue(workload, task, open_us, task ? end_us : 0);
    keep(workload);

    begin(workload, 116, task ? 0 : 2, end_us + 7);
    if (task) {
        builder_add(workload->builder, SECTION_QMAC);
    } else {
        add_identity(workload, task);
        add_queue(workload, task, open_us, 0);
        add_queue(workload, task, open_us, 0);
    }
    keep(workload);
}

static void add_statistics(struct workload *workload, int64_t end_us)
{
    begin(workload, 115, 215, end_us);
    struct part pool = builder_add(workload->builder, SECTION_QPST);
    set_number(pool, "qpstnbuf", 1000);
    set_number(pool, "qpstcbsl", 500 + below(workload, 500));
    keep(workload);

    begin(workload, 115, 216, end_us);
    struct part queue = builder_add(workload->builder, SECTION_QQST);
    set_text(queue, "qqstqnam", "AUDIT");
    set_number(queue, "qqstputs", below(workload, 1000));
    set_number(queue, "qqstflpt", 3);
    keep(workload);
}

static void add_interval(struct workload *workload, int64_t start_us)
{
    for (int64_t task = 1; task <= TASKS_IN_INTERVAL; task++) {
        int64_t end_us = start_us + task * 70 * SECOND_US + below(workload, SECOND_US);
        int64_t length_us = below(workload, task % 4 ? SECOND_US : 4 * MINUTE_US);
        add_task(workload, task, end_us - length_us, end_us);
    }
    add_statistics(workload, start_us + INTERVAL_US);
    add_task(workload, 0, start_us + 50, start_us + INTERVAL_US + 50);
}

int write_workload(const char *name, int hours, struct slice slice)
{
    struct workload workload = {builder_new(), 1, VECTOR_OF(struct bytes), NULL, NULL};
    uint32_t sequences[2] = {0};

    for (int64_t at_us = 0; at_us < hours * HOUR_US; at_us += INTERVAL_US)
        for (int i = 0; i < 2; i++) {
            workload.qmgr = i ? "MQA2" : "MQA1";
            workload.sequence = &sequences[i];
            add_interval(&workload, WORKLOAD_START_US + at_us);
        }

    struct bytes *records = workload.records.items;
    size_t first = workload.records.count * (size_t)slice.from_percent / 100;
    size_t end = workload.records.count * (size_t)slice.to_percent / 100;
    FILE *file = fopen(scratch(name), "wb");
    for (size_t i = first; i < end; i++) {
        size_t next = slice.shuffled ? i + (size_t)below(&workload, (int64_t)(end - i)) : i;
        struct bytes record = records[next];
        records[next] = records[i];
        records[i] = record;
        cr_assert_eq(fwrite(record.data, 1, record.length, file), record.length);
    }
    cr_assert_eq(fclose(file), 0);
    for (size_t i = 0; i < workload.records.count; i++)
        free((void *)records[i].data);
    vector_free(&workload.records);
    builder_free(workload.builder);
    return (int)(end - first);
}

/* A table's rows in order, every column in full, and each id replaced by what it stands for. */
static const char *canonical(sqlite3 *database, const char *table)
{
    const char *columns = query(
        database,
        "SELECT group_concat(CASE name"
        " WHEN 'origin_id' THEN '(SELECT qmgr FROM origin o WHERE o.origin_id = t.origin_id)'"
        " WHEN 'queue_id' THEN '(SELECT qmgr || name || quote(page_set) FROM queue q JOIN origin"
        "   USING (origin_id) WHERE q.queue_id = t.queue_id)'"
        " WHEN 'identity_id' THEN '(SELECT job FROM task_identity i"
        "   WHERE i.identity_id = t.identity_id)'"
        " WHEN 'record_id' THEN '(SELECT hash FROM record r WHERE r.record_id = t.record_id)'"
        " ELSE 'quote(t.' || name || ')' END, ' || '','' || ')"
        " FROM pragma_table_info('%s') WHERE name NOT LIKE 'source\\_%%' ESCAPE '\\'",
        table);

    return query(database, "SELECT '%s ' || %s FROM %s AS t ORDER BY 1", table, columns, table);
}

sqlite3 *open_as_reports_do(const char *name)
{
    sqlite3 *database = open_database(name);

    cr_assert(database_present(&(struct database){database, name, listener(), false}), "%s",
              heard());
    return database;
}

static const char *canonical_tables(sqlite3 *database, const char *const *tables)
{
    const char *text = query(database, "PRAGMA integrity_check");

    for (; *tables; tables++)
        text = text_of("%s\n%s", text, canonical(database, *tables));
    return text;
}

const char *rollups_of(const char *database_name)
{
    static const char *const tables[] = {"queue_minute",     "queue_hour",
                                         "queue_task_hour",  "task_hour",
                                         "opened_name_hour", "flush_vote",
                                         "record_minute",    "queue_interval",
                                         "dynamic_queue",    "overflow_orphan",
                                         "membership",       "record_key",
                                         "overflow_task",    "qpst",
                                         "slow_task",        "cut_queues",
                                         "cut_tasks",        NULL};

    sqlite3 *database = open_as_reports_do(database_name);

    /* The stored form of minutes may follow the order of loading, so their sums are compared. */
    query(
        database,
        "CREATE TEMP TABLE IF NOT EXISTS cut AS SELECT value * 60000000 AS cut_us"
        " FROM json_each('[1, 16, 38, 59]');"
        "CREATE TEMP VIEW IF NOT EXISTS cut_queues AS"
        " SELECT queue_id, hour_us, cut_us, s.put_calls, s.put_us, s.refused_puts, s.min_put_bytes"
        " FROM queue_hour, cut, queue_sums(queue_id, hour_us, hour_us + cut_us) AS s;"
        "CREATE TEMP VIEW IF NOT EXISTS cut_tasks AS"
        " SELECT origin_id, hour_us, cut_us, identity_id, tasks, calls, elapsed_us, log_us"
        " FROM (SELECT DISTINCT origin_id, hour_us FROM task_hour), cut,"
        " caller_sums(origin_id, hour_us, hour_us + cut_us)");
    return canonical_tables(database, tables);
}

const char *detail_of(const char *database_name)
{
    static const char *const tables[] = {"record", "qwhs", "wtid", "wtas", "wq", "qmac", NULL};

    return canonical_tables(open_database(database_name), tables);
}

void expect_same_at(const char *where, const char *actual, const char *expected)
{
    size_t line = 0;
    size_t at = 0;

    for (; actual[at] && actual[at] == expected[at]; at++)
        if (actual[at] == '\n')
            line = at + 1;
    cr_expect(actual[at] == expected[at], "%s has\n%.*s\nin place of\n%.*s", where,
              (int)strcspn(actual + line, "\n"), actual + line, (int)strcspn(expected + line, "\n"),
              expected + line);
}

void load_clean(int hours)
{
    write_workload("all.smf", hours, WHOLE_WORKLOAD);
    run_ok("mqcap load --db clean.db all.smf");
}

void expect_reports_as_clean(const char *database, const char *options)
{
    run_ok("mqcap report --db clean.db --out x %s && mqcap report --db %s --out y %s", options,
           database, options);
    run_ok("test -s x/fill-time.csv && diff -r -x index.html -x capacity.xlsx x y >&2");
}
