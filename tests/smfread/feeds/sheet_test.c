/* CSV files, as spreadsheets save them. */
#include "tests/support/feeds.h"

#include "common/vector.h"

#include <string.h>

#define DEPTHS "SELECT name, maxdepth FROM queue_definition ORDER BY name"

static void expect_refused(enum site_table table, const char *text, const char *message)
{
    size_t before = strlen(heard());

    cr_expect_not(give(table, text, 1), "%s", text);
    expect_has(heard() + before, message);
}

Test(sheet, every_way_of_saving_gives_the_same_rows)
{
    static const char *const files[] = {
        "queue,maxdepth\nA.IN,5000\nB.IN,20\n",
        "\xEF\xBB\xBFQueue Name,Max Depth\r\nA.IN,5000\r\nB.IN,20",
        "queue,maxdepth\nA.IN,5000\nB.IN,20\nTotal,5020\n,\n",
        "queue,maxdepth\rA.IN,5000\rB.IN,20\r",
        "sep=;\nQUEUE;MAXDEPTH\nA.IN;5.000\nB.IN;20,00\n",
        "queue\tmaxdepth\nA.IN\t5,000\nB.IN\t20\n",
        "Limits, as of March\n,,\n,maxdepth,queue,\n,\"5,000\",A.IN,\n,,,\n\n, 20 ,\" B.IN\",\n",
        "# limits\nqueue|max_depth\nA.IN|5\302\240000\n# old\nqueue|max_depth\nB.IN|2.0E+01\n",
        "queue,why,maxdepth\nA.IN,\"two\nlines, \"\"quoted\"\"\",5000\nB.IN,,20\n\x1A",
    };

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        query(feeds_database(), "DELETE FROM queue_definition");
        cr_expect(give(SITE_QUEUES, files[i], 1), "%s", heard());
        expect_rows(feeds_database(), DEPTHS, "A.IN|5000\nB.IN|20");
    }
}

Test(sheet, an_error_names_its_line_and_stores_nothing)
{
    expect_refused(SITE_QUEUES, "queue,note,maxdepth\nA,\"x\ny\",1\n\nB,,lots\n",
                   "line 5: 'lots' is not a number");
    expect_refused(SITE_QUEUES, "queue,maxdepth\nA,1\nB,1000000000\n", "line 3: '1000000000' must");
    expect_refused(SITE_QUEUES, "queue,maxdepth\nA,-1\n", "line 2: '-1' must");
    expect_refused(SITE_QUEUES, "queue,maxdepth\nA,2.5\n", "line 2: '2.5' must");
    expect_refused(SITE_QUEUES, "queue,maxdepth\nA,\"50,00\"x\n", "line 2");
    expect_refused(SITE_QUEUES, "queue,maxdepth\nA,5,500\n", "line 2: the row has 3 cells");
    expect_refused(SITE_QUEUES, "queue,maxdepth\nA,1\n\"B,2\nC,3\n", "line 3: a quote is not");
    expect_refused(SITE_QUEUES, "queue,maxdepth\nA B,1\n", "line 2: 'A B' is not a queue's name");
    expect_refused(SITE_QUEUES, "queue,maxdepth\nA,1\nA,2\n", "2 here and 1 in line 2");
    expect_refused(SITE_QUEUES, "queue,depth\nA,1\n", "the columns queue and maxdepth");
    expect_refused(SITE_QUEUES, "queue,qname,maxdepth\nA,B,1\n", "mean the same");
    expect_refused(SITE_QUEUES, "", "no header");
    expect_rows(feeds_database(), DEPTHS, "");
}

Test(sheet, a_number_with_two_readings_is_refused)
{
    expect_refused(SITE_QUEUES, "queue,maxdepth\nA,5.000\n", "MQC0508E");
    expect_refused(SITE_QUEUES, "queue;maxdepth\nA;5,000\n", "MQC0508E");
    expect_refused(SITE_QUEUES, "queue,maxdepth,qmgr\nA,5,000\n", "MQC0508E");
    expect_refused(SITE_STRUCTURES, "structure;size_mib\nA;1,024\n", "MQC0508E");
}

Test(sheet, other_encodings_are_refused_with_the_remedy)
{
    expect_refused(SITE_QUEUES, "\xFF\xFEq", "as CSV UTF-8");
    expect_refused(SITE_APPS, "application,queue\nB\xFCro,A\n", "line 2: 'B?ro' is not UTF-8");
}

Test(sheet, a_map_keeps_its_order_and_text_and_replaces_the_last)
{
    cr_assert(give(SITE_APPS, "application,queue\nOld,*\n", 1));
    cr_assert(give(SITE_APPS,
                   "Dept;Application;Queue;Job name;Transaction;Chanel\n"
                   "B\xC3\xBCro;O'Neil & <b>;PAY.*;;;\n;=1+1;;CICS*;PAY1;\n",
                   1));
    expect_rows(
        feeds_database(), "SELECT * FROM application_rule",
        "1|O'Neil & <b>|B\xC3\xBCro|PAY.*|NULL|NULL|NULL\n2|=1+1|NULL|NULL|CICS*|PAY1|NULL");
    expect_has(heard(), "'Chanel' is not used");
    expect_refused(SITE_APPS, "application,queue\nA,\n", "line 2: the rule names no queue");
    expect_refused(SITE_APPS, "application,queue\n,Q\n", "line 2: the application is empty");
    expect_refused(SITE_APPS, "application,department\nA,B\n", "one or more of queue");
    expect_refused(SITE_APPS, "application,queue\n", "no rows");
    expect_rows(feeds_database(), "SELECT count(*) FROM application_rule", "2");
}

Test(sheet, structure_sizes_come_in_any_unit_that_is_named)
{
    cr_assert(
        give(SITE_STRUCTURES, "structure,size (MiB),qsg\napp1,\"1,024\",\nAPP2,0.5,QSG1\n", 1));
    cr_assert(
        give(SITE_STRUCTURES, "structure;size_kb;qsg\nAPP2;1.048.576;QSG1\nAPP3;512,0;\n", 1));
    expect_rows(feeds_database(), "SELECT * FROM structure_size ORDER BY structure",
                "*|APP1|1024.0\nQSG1|APP2|1024.0\n*|APP3|0.5");
    expect_refused(SITE_STRUCTURES, "structure,size\nA,1\n", "size_mib");
    expect_refused(SITE_STRUCTURES, "structure,size_mib\nA,0\n", "above 0");
    expect_refused(SITE_STRUCTURES, "structure,size_mib\nA,1\nA,2\n", "line 3: an earlier row");
}

Test(sheet, thresholds_are_lent_and_the_last_wins)
{
    struct site_tables *tables = site_tables_new(listener());
    struct feed_file file = {.path = write_text("t.csv", "ID;Value\n Pool-Low ;12,5\nb;1\nB;2\n")};

    cr_assert(site_tables_read(tables, SITE_THRESHOLDS, &file), "%s", heard());
    cr_expect_eq(site_tables_rows(tables, SITE_THRESHOLDS), 2);
    for (int twice = 0; twice < 2; twice++)
        cr_assert(site_tables_lend(tables, store_database(feeds_store())), "%s", heard());
    expect_rows(feeds_database(), "SELECT id, value FROM temp.call_threshold ORDER BY id",
                "b|2.0\npool-low|12.5");
    site_tables_free(tables);
}

Test(sheet, a_rule_that_could_match_no_task_is_refused)
{
    cr_expect_not(give(SITE_APPS, "application,job\nPay,\"PAY1, PAY2\"\n", 1));
    expect_has(heard(), "line 2: no job can be called 'PAY1, PAY2'");
    cr_expect_not(give(SITE_APPS, "application,channel\nPay,TO.QM?\n", 1));
    cr_expect_not(give(SITE_APPS, "application,transaction\nPay,PAY1/PAY2\n", 1));
    cr_expect(give(SITE_APPS, "application,job,transaction\nPay,*PAYROLL1*,P?;1\n", 1));
}
