/* Loading amqsevt's output. */
#include "tests/support/feeds.h"

#include "common/calendar.h"

#include <string.h>

enum {
    NOON = 1767268800
}; /* 2026-01-01 12:00:00 UTC */

static const char *sample(const char *name)
{
    return read_text(shared(text_of("monitoring/amqsevt/%s", name)));
}

static void expect_counts(const char *text, int stored, int duplicates, int damaged)
{
    struct feed_counts counts;

    cr_assert(give_events(text, NULL, &counts), "%s", heard());
    cr_expect(counts.stored == stored && counts.duplicates == duplicates &&
                  counts.damaged == damaged,
              "%d stored, %d duplicates, %d damaged\n%s\n%.2000s", (int)counts.stored,
              (int)counts.duplicates, (int)counts.damaged, heard(), text);
}

Test(events, the_real_events_load_once)
{
    const char *all = text_of(
        "%s%s%s%s%s%s", sample("2224-queue-depth-high.json"), sample("2053-queue-full.json"),
        sample("2282-channel-started.json"), sample("2283-channel-stopped.json"),
        sample("2367-config-create-object.json"), sample("2368-config-change-object.json"));

    expect_counts(all, 6, 0, 0);
    expect_counts(text_of("%s%s", all, all), 0, 12, 0);
    expect_rows(feeds_database(),
                "SELECT qmgr, time_us / 1000000 - 1785064698, type, reason, object, deepest, puts "
                "FROM event JOIN origin USING (origin_id) ORDER BY reason",
                "NHARAPP|1|45|2053|EVT.HI|5|1\nNHARAPP|1|45|2224|EVT.HI|4|4\n"
                "NHARAPP|5|46|2282|NHARAPP.SVCQM|NULL|NULL\n"
                "NHARAPP|1|46|2283|NHARAPP.SVCQM|NULL|NULL\nNHARAPP|0|43|2367|EVT.RMT|NULL|NULL\n"
                "NHARAPP|0|43|2368|APP.REPLY|NULL|NULL");
    expect_rows(feeds_database(), "SELECT name, type, maxdepth FROM queue_definition ORDER BY name",
                "APP.REPLY|local|5000\nEVT.RMT|remote|NULL");
    cr_expect_str_empty(heard());
}

Test(events, the_real_log_has_three_among_other_lines)
{
    expect_counts(sample("live-file-output.txt"), 3, 0, 0);
    expect_has(heard(), "MQC0522I");
    expect_has(heard(), "line 1: other text was skipped (lines in all: 14)");
    expect_rows(feeds_database(),
                "SELECT type, maxdepth FROM queue_definition ORDER BY valid_from_us",
                "local|5000\ndeleted|NULL");
}

Test(events, the_three_framings_hold_the_same_events)
{
    const char *high = depth_event("QM1", "A", 2224, NOON, 80, 9, 80, 0);
    const char *low = depth_event("QM1", "A", 2225, NOON + 9, 90, 9, 10, 70);

    expect_counts(text_of("%s%s", high, low), 2, 0, 0);
    expect_counts(text_of("[\r\n%s,\r\n%s]\r\n", high, low), 0, 2, 0);
    expect_counts(text_of("\xEF\xBB\xBF[%.*s,%s,", (int)strlen(high) - 1, high, low), 0, 2, 0);
    expect_counts(
        "{\r\n\"eventData\": {\r\n\t\"queueMgrName\" : \"QM1\",\"baseObjectName\":\"A\","
        "\"timeSinceReset\":9,\"highQueueDepth\":80,\"msgEnqCount\":80,\"msgDeqCount\":0"
        "\r\n},\"eventSource\":{\"objectName\":\"BY.TOPIC\"},\"eventType\":{\"value\":45},"
        "\"eventCreation\":{\"timeStamp\":\"2026-01-01T12:00:00.25Z\"},"
        "\"eventReason\":{\"value\":2224}}",
        0, 1, 0);
    cr_expect_str_empty(heard());
}

Test(events, a_record_cut_anywhere_costs_only_itself)
{
    const char *whole = depth_event("QM1", "A", 2224, NOON, 80, 9, 80, 0);

    expect_counts(whole, 1, 0, 0);
    for (int kept = 3; kept < (int)strlen(whole) - 1; kept++)
        expect_counts(
            text_of("%s%.*s%s%s%.*s", whole, kept, whole, kept % 2 ? "\n" : "", whole, kept, whole),
            0, 2, 2);
    expect_has(heard(), "feed.txt, line 2: the event that starts here is cut off");
}

Test(events, damage_is_named_without_a_flood)
{
    const char *text = "  \"msgDeqCount\": 0\n  }\n}\nlog {\"unclosed \n{\"level\": \"info\"}\n";

    for (int i = 0; i < 30; i++)
        text = text_of("%s%s", text, event_text(46, 2282, NOON, "", "\"a\": oops"));
    expect_counts(text_of("%s%s", text, depth_event("QM1", "A", 2224, NOON, 1, 1, 1, 1)), 1, 0, 31);
    expect_has(heard(), "line 1: this is part of an event whose start is missing");
    expect_has(heard(), "line 14: the event that starts here is not sound JSON");
    cr_expect_null(strstr(heard(), "line 15"));
    expect_has(heard(), "21 more records");
}

Test(events, control_bytes_and_other_encodings_in_a_string_lose_nothing)
{
    expect_counts(event_text(44, 2035, NOON, "",
                             "\"queueMgrName\": \"QM1\", \"applName\": \"a\x01\xE9 \\\"}{\\\\\""),
                  1, 0, 0);
    expect_rows(feeds_database(), "SELECT data ->> 'applName' FROM event", "a ? \"}{\\");
}

Test(events, two_refusals_in_one_second_are_two_events)
{
    const char *refusal = event_text(44, 2035, NOON, "", "\"queueMgrName\": \"QM1\"");
    const char *later = event_text(44, 2035, NOON + 1, "", "\"queueMgrName\": \"QM1\"");
    const char *browse = text_of("%s%s%s", refusal, refusal, later);

    expect_counts(text_of("%s%s", browse, browse), 3, 3, 0);
    expect_counts(browse, 0, 3, 0);
}

Test(events, a_depth_event_recurs_only_after_its_opposite)
{
    const char *high = depth_event("QM1", "A", 2224, NOON, 4, 0, 4, 0);

    expect_counts(text_of("%s%s", high, high), 1, 1, 0);
    expect_counts(text_of("%s%s%s", high, depth_event("QM1", "A", 2225, NOON, 4, 0, 0, 4), high), 2,
                  1, 0);
}

Test(events, what_is_not_json_events_is_refused_but_a_quiet_night_is_not)
{
    struct feed_counts counts;

    cr_expect_not(give_events("\n**** Message #1 (120 Bytes) on Queue Q ****\n", NULL, &counts));
    expect_has(heard(), "line 2: this is amqsevt's text form; run amqsevt with -o json");
    cr_expect_not(give_events("queue,maxdepth\nA,1\n", NULL, &counts));
    expect_has(heard(), "MQC0524E");
    expect_counts("", 0, 0, 0);
    expect_counts("[\n]\n", 0, 0, 0);
    expect_counts("Sample AMQSEVT start\nNo more messages.\n", 0, 0, 0);
}

Test(events, the_option_names_the_queue_manager_only_where_the_event_does_not)
{
    struct feed_counts counts;
    const char *text = text_of("%s%s%s", depth_event("OWN", "A", 2224, NOON, 1, 1, 1, 1),
                               event_text(44, 2035, NOON + 1, "", ""),
                               configuration_event("TYPED.AT", "A", 2367, NOON + 2, "", 5));

    cr_expect_not(give_events(text, NULL, &counts));
    expect_has(heard(), "line 2: the event does not name its queue manager");
    cr_assert(give_events(text, "GIVEN", &counts));
    cr_expect(counts.stored == 2 && counts.duplicates == 1);
    cr_expect(counts.first_us == NOON * SECOND_US && counts.last_us == (NOON + 2) * SECOND_US);
    expect_rows(feeds_database(),
                "SELECT qmgr FROM event JOIN origin USING (origin_id) ORDER BY time_us",
                "OWN\nGIVEN\nGIVEN");
}

Test(events, a_change_keeps_the_old_limit_for_older_data)
{
    expect_counts(text_of("%s%s%s%s",
                          configuration_event("QM1", "A", 2368, NOON, "Before Change", 10),
                          configuration_event("QM1", "A", 2368, NOON, "After Change", 20),
                          configuration_event("QM1", "A", 2368, NOON, "Before Change", 20),
                          configuration_event("QM1", "A", 2368, NOON, "After Change", 30)),
                  4, 0, 0);
    cr_assert(give(SITE_QUEUES, "queue,maxdepth,qmgr\nA,30,QM1\n", NOON - 43200));
    expect_rows(
        feeds_database(),
        "SELECT valid_from_us - 1767268800000000, maxdepth FROM queue_definition ORDER BY 1",
        "-1|10\n0|30");
}

static const char *statistics(int64_t made, const char *start, const char *end, const char *queues)
{
    return event_text(165, 0, made, "",
                      text_of("\"queueMgrName\": \"QM1\", \"startDate\": \"2026-01-01\", "
                              "\"startTime\": \"%s\", \"endDate\": \"2026-01-01\", "
                              "\"endTime\": \"%s\", \"queueStatisticsData\": [%s]",
                              start, end, queues));
}

Test(events, queue_statistics_become_intervals)
{
    const char *text = statistics(
        NOON + 1, "06.30.00", "07.00.00",
        "{\"queueName\": \"A\", \"queueMaxDepth\": 77, \"avgQueueTime\": [1000, 5000], "
        "\"puts\": [1, 20], \"put1s\": [300, 4000], \"putBytes\": [5, 60], \"gets\": [30, 10], "
        "\"browses\": [2, 0], \"getsFailed\": 7, \"getBytes\": [8, 90]},"
        "{\"queueName\": \"AMQ.5F2C1A9B21D40001\", \"puts\": [1, 0]},"
        "{\"queueName\": \"AMQ.5F2C1A9B21D40002\", \"puts\": [2, 0]}");

    expect_counts(text_of("%s%s", text, text), 1, 1, 0);
    expect_rows(
        feeds_database(),
        "SELECT name, start_us / 1000000 - 1767268800, end_us / 1000000 - 1767268800, "
        "utc_offset, puts, persistent_puts, put_bytes, gets, browses, get_calls, get_bytes, "
        "deepest, mean_wait_us FROM queue_interval JOIN queue USING (queue_id) ORDER BY name",
        "A|-1800|0|-18000|4321|4020|65|40|2|49|98|77|2000.0\n"
        "AMQ.*|-1800|0|-18000|3|0|NULL|NULL|NULL|NULL|NULL|NULL|NULL");
    expect_counts(statistics(NOON, "soon", "07.00.00", ""), 0, 0, 1);
}

Test(events, a_statistics_interval_is_not_stretched_by_a_change_of_clocks)
{
    expect_counts(text_of("%s%s%s", statistics(NOON, "11.30.00", "12.00.00", ""),
                          statistics(NOON + 1800, "12.00.00", "13.30.00", ""),
                          statistics(NOON + 3600, "13.30.00", "13.00.00", "")),
                  3, 0, 0);
    expect_rows(feeds_database(),
                "SELECT (end_us - start_us) / 1000000, utc_offset FROM statistics_interval",
                "1800|0\n1800|3600\n1800|0");
}

Test(events, what_prune_has_dropped_is_not_loaded_again)
{
    struct feed_counts counts;

    expect_counts(depth_event("QM1", "A", 2224, NOON, 1, 1, 1, 1), 1, 0, 0);
    query(feeds_database(), "INSERT INTO pruned SELECT origin_id, 'all', time_us, 0 FROM event");
    cr_assert(give_events(depth_event("QM1", "A", 2224, NOON - 1, 1, 1, 1, 1), NULL, &counts));
    cr_expect(counts.pruned == 1 && counts.stored == 0);
    expect_has(heard(), "MQC0523W");
}
