/* Loading amqsrua's output. */
#include "tests/support/feeds.h"

#include <stdio.h>
#include <string.h>

#define INTERVALS                                                                                  \
    "SELECT name, (end_us - start_us) / 1000000, puts, gets FROM queue_interval "                  \
    "JOIN queue USING (queue_id) ORDER BY end_us, name"

static const char *heading(const char *time, const char *interval)
{
    return text_of("Publication received PutDate:20260101 PutTime:%s Interval:%s seconds\n", time,
                   interval);
}

static const char *puts_block(const char *time, const char *interval, int puts)
{
    return text_of("%s%-48s MQPUT/MQPUT1 count %d 1/sec\n\n", heading(time, interval), "A", puts);
}

static void expect_counts(const char *text, int stored, int duplicates, int damaged)
{
    struct feed_counts counts;

    cr_assert(give_metrics(text, "QM1", &counts), "%s", heard());
    cr_expect(counts.stored == stored && counts.duplicates == duplicates &&
                  counts.damaged == damaged,
              "%d stored, %d duplicates, %d damaged\n%s", (int)counts.stored,
              (int)counts.duplicates, (int)counts.damaged, heard());
}

Test(metrics, the_real_blocks_in_an_article)
{
    struct feed_counts counts;

    cr_assert(
        give_metrics(read_text(shared("background/application-metrics.txt")), "QM1", &counts));
    expect_rows(feeds_database(),
                "SELECT time_us, class, object, interval_us, elements ->> '$.\"Instance count\"', "
                "elements ->> '$.\"Instances started\"', elements ->> '$.\"Instances ended\"', "
                "(SELECT count(*) FROM json_each(elements)) FROM publication ORDER BY time_us",
                "1583941181020000|STATAPP|amqsrua|10000000|1|0|0|8\n"
                "1584017442790000|STATAPP|MY_APP_1|34584000|3|9|6|8\n"
                "1584017447310000|STATAPP|MY_APP_1|10000000|3|0|0|8\n"
                "1584017448400000|STATAPP|MY_APP_1|34576000|3|3|0|8\n"
                "1584017452790000|STATAPP|MY_APP_1|10000000|3|0|0|8");
}

/* Each line of the table is class, type, kind and description. */
Test(metrics, every_real_element_is_put_in_its_class_however_it_is_padded)
{
    const char *line = strchr(read_text(shared("monitoring/amqsrua-elements.tsv")), '\n') + 1;
    const char *long_name = "A23456789.123456789.123456789.123456789.12345678";
    char class[16];
    char description[100];
    int count = 0;

    for (; sscanf(line, "%15s %*s %*s %99[^\n]", class, description) == 2; count++) {
        bool named = strcmp(class, "STATQ") == 0 || strcmp(class, "STATAPP") == 0;
        const char *name = !named ? "" : count % 2 || class[4] == 'A' ? "OBJECT" : long_name;
        query(feeds_database(), "DELETE FROM publication");
        expect_counts(text_of("%s%-*s%s 7 \n", heading("12000000", "10.000"), named ? 48 : 0, name,
                              description),
                      1, 0, 0);
        expect_rows(feeds_database(), "SELECT class, object, elements FROM publication",
                    text_of("%s|%s|{\"%s\":7}", class, name, description));
        line = strchr(line, '\n') + 1;
    }
    cr_expect_eq(count, 143);
}

Test(metrics, values_of_every_kind_and_unknown_elements_are_kept)
{
    expect_counts(text_of("Enter Type selection\r\n==> %sLog - write latency 994 uSec\r\n"
                          "Log - new thing 19.01%%\r\nLog - kept 512MB\r\nLog - load 1.27\r\n"
                          "Log - disk written log sequence number <0:0:1:2> 0x0000000000010002\r\n"
                          "MQGET ended with reason code 2033\r\n\r\n"
                          "%sMy App 2 brand new count 5\nretry at 12:00 try 3\n"
                          "My App 2 instance COUNT 4\nMy App 2 newer count 6 1/sec\n",
                          heading("12000000", "1 days,2 hours,0 minutes,5.500"),
                          heading("12000001", "10.000")),
                  2, 0, 0);
    expect_rows(feeds_database(),
                "SELECT class, object, interval_us, elements FROM publication ORDER BY time_us",
                "DISK||93605500000|{\"Log - write latency\":[994,\"microseconds\"],"
                "\"Log - new thing\":[19.01,\"%\"],\"Log - kept\":[512,\"MB\"],\"Log - load\":1.27,"
                "\"Log - disk written log sequence number\":\"<0:0:1:2>\"}\n"
                "STATAPP|My App 2|10000000|"
                "{\"brand new count\":5,\"Instance count\":4,\"newer count\":6}");
}

Test(metrics, the_types_of_one_interval_make_one_row)
{
    const char *text = "";

    for (int i = 0; i < 2; i++)
        text = text_of(
            "%s%sA queue avoided puts 25.00%%\nA MQPUT byte count 900 90/sec\n"
            "A MQPUT/MQPUT1 count 120 12/sec\nA MQPUT1 persistent message count 1 \n"
            "A MQPUT persistent message count 20 2/sec\n\n"
            "%sA MQGET count 99\nA destructive MQGET persistent message count 30\n"
            "A destructive MQGET non-persistent message count 40\nA MQGET byte count 800\n"
            "A MQGET browse non-persistent message count 2\nA destructive MQGET fails 5\n"
            "A MQGET browse persistent message count 1\n\n"
            "%sA\xC2\xA0Queue depth 42\nA average queue time 1500 uSec\n\n",
            text, heading(text_of("1200%d000", i), "10.000"),
            heading(text_of("1200%d001", i), "10.002"), heading(text_of("1200%d001", i), "10.002"));
    expect_counts(text, 6, 0, 0);
    expect_counts(text, 0, 6, 0);
    expect_rows(
        feeds_database(),
        "SELECT source, end_us, puts, put_bytes, persistent_puts, waiting_getter_puts, gets, "
        "browses, get_calls, get_bytes, deepest, mean_wait_us FROM queue_interval",
        "STATQ|1767268810000000|120|900|21|30|70|3|78|800|42|1500.0");
}

Test(metrics, the_first_block_of_each_run_feeds_no_rate)
{
    expect_counts(text_of("%s%s%s%s%s",
                          puts_block("12000000", "3 days,0 hours,0 minutes,1.000", 9000),
                          puts_block("12001000", "10.000", 1),
                          puts_block("13000000", "3 days,1 hours,0 minutes,1.000", 9000),
                          puts_block("14000000", "20 minutes,0.000", 9000),
                          puts_block("14001000", "10.000", 2)),
                  5, 0, 0);
    expect_rows(feeds_database(), INTERVALS, "A|10|1|NULL\nA|10|2|NULL");
}

Test(metrics, a_block_that_began_one_file_counts_when_another_shows_it_was_not_first)
{
    const char *second = puts_block("12001000", "10.000", 2);

    expect_counts(second, 1, 0, 0);
    expect_rows(feeds_database(), INTERVALS, "");
    expect_counts(text_of("%s%s", puts_block("12000000", "10.000", 1), second), 2, 0, 0);
    expect_counts(second, 0, 1, 0);
    expect_rows(feeds_database(), INTERVALS, "A|10|2|NULL");
}

Test(metrics, a_file_cut_anywhere_never_gives_a_wrong_count)
{
    const char *first = puts_block("12000000", "10.000", 1);
    const char *second = puts_block("12001000", "10.000", 120);
    int whole = (int)(strstr(second, "1/sec") - second);
    struct feed_counts counts;

    for (int kept = 1; kept < whole; kept++) {
        cr_assert(give_metrics(text_of("%s%.*s", first, kept, second), "QM1", &counts));
        cr_expect_eq(counts.damaged, 1, "%d bytes: %s", kept, heard());
        expect_rows(feeds_database(), INTERVALS, "");
    }
    expect_has(heard(), "line 5: the last line is cut off");
    expect_counts(text_of("%s%s", first, second), 1, 1, 0);
    expect_rows(feeds_database(), INTERVALS, "A|10|120|NULL");
}

Test(metrics, a_damaged_heading_costs_its_block)
{
    expect_counts(text_of("%s%sPubli\nA MQPUT/MQPUT1 count 77\n\n%s",
                          puts_block("12000000", "10.000", 1), puts_block("25000000", "10.000", 99),
                          puts_block("12003000", "10.000", 3)),
                  2, 0, 1);
    expect_has(heard(), "line 4: the publication here has a damaged heading");
    expect_rows(feeds_database(), INTERVALS, "A|10|3|NULL");
}

Test(metrics, the_queue_manager_must_be_named)
{
    struct feed_counts counts;

    cr_expect_not(give_metrics(puts_block("12000000", "10.000", 1), NULL, &counts));
    expect_has(heard(), "--source-qmgr");
    cr_expect_not(give_metrics("queue,maxdepth\n", "QM1", &counts));
    expect_has(heard(), "holds no output of amqsrua");
    expect_rows(feeds_database(), "SELECT count(*) FROM origin", "0");
}

Test(metrics, a_value_that_cannot_be_read_is_damage_and_a_log_line_is_not)
{
    expect_counts(
        "Publication received PutDate:20240301 PutTime:12000000 Interval:10.000 seconds\n"
        "A Queue depth 4\n12:00:01 Queue depth looks fine\nA average queue time 1,5 uSec\n",
        1, 0, 1);
    expect_has(heard(), "line 4: the element here has no sound value");
}
