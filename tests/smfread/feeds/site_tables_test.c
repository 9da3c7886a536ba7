/* The history of definitions, over several loads. */
#include "tests/support/feeds.h"

#define HISTORY                                                                                    \
    "SELECT valid_from_us / 1000000, qmgr, name, maxdepth FROM queue_definition "                  \
    "ORDER BY 1, position, name"

static void define(const char *text, int64_t second)
{
    cr_assert(give(SITE_QUEUES, text, second), "%s", heard());
}

Test(site_tables, the_same_file_each_night_adds_nothing)
{
    for (int night = 1; night <= 3; night++) {
        define("queue,maxdepth,qmgr\nA*,1,\nAB*,2,\nAB,3,\nAB,4,QM1\n", night * 10);
        define("DEFINE QLOCAL(AC) MAXDEPTH(5) REPLACE\nDEFINE QLOCAL(X)\n", night * 10 + 1);
    }
    expect_rows(feeds_database(), HISTORY,
                "10|QM1|AB|4\n10|*|AB|3\n10|*|A*|1\n10|*|AB*|2\n11|*|AC|5\n11|*|X|NULL");
}

Test(site_tables, a_file_loaded_again_gains_nothing_from_its_other_rows)
{
    for (int night = 1; night <= 2; night++)
        define("queue,maxdepth,qmgr,disposition,structure\n"
               "A,1,,shared,S\nA,2,QM1,,\n"
               "B,,,qmgr,\nB*,3,,group,\n"
               "C,,,shared,\nC*,,,,\nC**,4,,qmgr,\n"
               "D*,5,QM1,,\n*,,,copy,\n",
               night * 10);
    expect_rows(feeds_database(),
                "SELECT valid_from_us / 1000000, qmgr, name, maxdepth, structure "
                "FROM queue_definition ORDER BY 1, name, qmgr",
                "10|*|*|NULL|NULL\n10|*|A|1|S\n10|QM1|A|2|NULL\n10|*|B|NULL|NULL\n10|*|B*|3|NULL\n"
                "10|*|C|NULL|NULL\n10|*|C*|4|NULL\n10|*|C**|4|NULL\n10|QM1|D*|5|NULL");
}

Test(site_tables, a_pattern_for_shared_queues_gives_no_limit_to_others)
{
    define("queue,maxdepth,disposition\n*,9,shared\nA,,\n", 10);
    define("DEFINE QLOCAL(B)\nDEFINE QLOCAL(C) QSGDISP(QMGR)\nDEFINE QLOCAL(D) QSGDISP(SHARED)\n",
           20);
    expect_rows(feeds_database(), HISTORY,
                "10|*|A|NULL\n10|*|*|9\n20|*|B|NULL\n20|*|C|NULL\n20|*|D|9");
}

Test(site_tables, a_pattern_with_no_limit_keeps_that_of_each_queue_manager)
{
    define("queue,maxdepth,qmgr\nA*,1,QM1\n", 10);
    define("queue,maxdepth,usage\nA*,,xmitq\n", 20);
    expect_rows(feeds_database(),
                "SELECT qmgr, maxdepth, usage FROM queue_definition "
                "WHERE valid_from_us > 10000000 ORDER BY qmgr",
                "*|NULL|xmitq\nQM1|1|xmitq");
}

Test(site_tables, a_later_load_supersedes_only_what_it_changes)
{
    define("queue,maxdepth\nA,1\nB,2\nC,3\n", 10);
    define("queue,maxdepth\nA,1\nB,20\n", 20);
    define("queue,maxdepth\nB,2\n", 30);
    expect_rows(feeds_database(), HISTORY, "10|*|A|1\n10|*|B|2\n10|*|C|3\n20|*|B|20\n30|*|B|2");
}

Test(site_tables, a_changed_pattern_does_not_hide_the_names_in_its_file)
{
    define("queue,maxdepth\nA*,1\nAB,2\n", 10);
    define("queue,maxdepth\nA*,5\nAB,2\n", 20);
    define("queue,maxdepth\n*,9\n", 30);
    define("queue,maxdepth\nAB,2\n", 40);
    expect_rows(feeds_database(), HISTORY,
                "10|*|AB|2\n10|*|A*|1\n20|*|AB|2\n20|*|A*|5\n30|*|*|9\n40|*|AB|2");
}

Test(site_tables, todays_file_with_an_old_dump_leaves_history_alone)
{
    define("queue,maxdepth\nA,1\n", 10);
    define("queue,maxdepth\nA,2\n", 50);
    define("queue,maxdepth\nA,2\n", 20);
    expect_rows(feeds_database(), HISTORY, "10|*|A|1\n50|*|A|2");
    define("queue,maxdepth\nA,3\n", 30);
    expect_rows(feeds_database(), HISTORY, "10|*|A|1\n30|*|A|3\n50|*|A|2");
    expect_has(heard(), "from 1970-01-01 00:00:50 UTC some are replaced");
}

Test(site_tables, what_is_not_said_is_not_wiped)
{
    define("queue,maxdepth,qmgr,structure\nA,1,QM1,S\nA,2,QM2,\nB,3,,\nC*,4,,\nD,5,,\n", 10);
    define("ALTER QLOCAL(A) USAGE(XMITQ)\nDEFINE QLOCAL(C1)\nDEFINE QLOCAL(D) REPLACE\n", 20);
    define("AMQ8409I: Display Queue details.\n QUEUE(B) TYPE(QLOCAL) USAGE(NORMAL)\n", 30);
    expect_rows(feeds_database(),
                "SELECT qmgr, name, maxdepth, structure, usage FROM queue_definition "
                "WHERE valid_from_us > 10000000 ORDER BY name, position, qmgr",
                "QM1|A|1|S|xmitq\nQM2|A|2|NULL|xmitq\n*|A|NULL|NULL|xmitq\n*|B|3|NULL|normal\n"
                "*|C1|4|NULL|NULL\n*|D|NULL|NULL|NULL");
}

Test(site_tables, files_of_one_call_join_and_a_bad_one_adds_nothing)
{
    struct site_tables *tables = site_tables_new(listener());
    const char *files[] = {"DEFINE QLOCAL(A) QSGDISP(SHARED) CFSTRUCT(S)\nALTER QLOCAL(B) PUT(X)\n",
                           "queue,maxdepth\nA,7\n", "queue,maxdepth\nA,8\nC,x\n"};

    define("queue,maxdepth\nB,3\n", 10);
    for (int i = 0; i < 3; i++)
        cr_expect_eq(site_tables_read(
                         tables, SITE_QUEUES,
                         &(struct feed_file){.path = write_text("file", files[i]), .qmgr = "QM1"}),
                     i < 2);
    cr_assert(site_tables_lend(tables, store_database(feeds_store())), "%s", heard());
    expect_rows(feeds_database(),
                "SELECT qmgr, name, disposition, maxdepth, structure FROM call_queue_definition "
                "ORDER BY name",
                "QM1|A|shared|7|S\nQM1|B||3|NULL");
    expect_rows(feeds_database(), HISTORY, "10|*|B|3");
    site_tables_free(tables);
}
