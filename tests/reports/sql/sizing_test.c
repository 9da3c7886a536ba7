/* The sizing model: each rule in docs/sizing.md, and that all who quote it give one figure. */
#include "common/vector.h"
#include "tests/support/queue_script.h"

#define PAGE_SET_4 "nps=4 nbuffpool=3"
#define SHARED "qsgdisp=2 cfstrucname=APP1"

/* A put and a get a second from 10:00 to 12:00, above a depth that never changes. */
static void load_standing(void)
{
    const char *script = "";

    for (int end = 1; end <= 120; end++)
        script =
            text_of("%s %s", script,
                    queue_interval(text_of("%d:%02d", 10 + end / 60, end % 60), 1, "", "AUDIT.IN",
                                   60, "qqstdpth=49400 qqstdphi=49400 qqstgets=60"));
    script_load(script);
}

/* Records of a minute each from 10:00 to 11:00, so that no burst can hide. */
static void load_by_minute(const char *header, const char *queues)
{
    const char *script = "";

    for (int minute = 0; minute < 60; minute++)
        script = text_of("%s%s", script,
                         task_between(text_of("10:%02d", minute),
                                      minute < 59 ? text_of("10:%02d", minute + 1) : "11:00",
                                      text_of("%s wtid", header), queues));
    script_load(script);
}

static const char *advice_of(const char *id, const char *options)
{
    return query(report_on(text_of("findings %s", options)),
                 "SELECT advice FROM report WHERE id = '%s'", id);
}

Test(sizing, outage_starts_from_the_depth_that_was_there)
{
    load_standing();

    expect_figures(report_on("outage --maxdepth 50000"), "1",
                   "backlog_messages=3600|first_limit=maxdepth|seconds_to_limit=600|"
                   "needed_maxdepth=53000|needed_from_depth=49400|recommended_maxdepth=66250");
    expect_has(advice_of("queue-fills", "--maxdepth 50000"),
               "needs 53,000; with the margin, set MAXDEPTH(66250)");
    expect_figures(report_on("outage --maxdepth 70000"), "1",
                   "first_limit=none|recommended_maxdepth=70000|alter_command=");
}

Test(sizing, growth_leaves_a_standing_depth_alone)
{
    load_standing();

    expect_figures(report_on("outage --growth 50"), "1", "needed_maxdepth=54800");
}

/* The 6,000 of the fourth hour may all have come within 30 minutes, less the steady 600. */
Test(sizing, advice_allows_for_a_burst_within_a_long_interval_but_not_for_steady_work)
{
    const char *script = "";

    for (int hour = 0; hour < 7; hour++)
        script = text_of(
            "%s%s", script,
            queue_interval(text_of("%d:00", 11 + hour), 60, "", "A", hour == 3 ? 6000 : 1200, ""));
    script_load(script);

    expect_figures(report_on("outage --outage 30m"), "1",
                   "needed_maxdepth=3000|recommended_maxdepth=6750");
}

/* Half-hourly intervals from 10:00, with these puts. */
static void load_half_hours(const int *puts, size_t count)
{
    const char *script = "";

    for (int i = 0; i < (int)count; i++)
        script = text_of("%s%s", script,
                         queue_interval(text_of("%d:%02d", 10 + (i + 1) / 2, (i + 1) % 2 * 30), 30,
                                        "", "A", puts[i], ""));
    script_load(script);
}

/* All 6,000 may have come in the half hour about 11:30. The advice is an eighth more. */
Test(sizing, advice_holds_a_job_that_two_intervals_cut_in_half)
{
    static const int puts[] = {0, 0, 3000, 3000, 0, 0};
    load_half_hours(puts, COUNT_OF(puts));

    expect_figures(report_on("outage --outage 30m"), "note LIKE '%may be over twice the need%'",
                   "needed_maxdepth=3000|recommended_maxdepth=6750");
    expect_figures(report_on("outage --outage 1h"), "note NOT LIKE '%over twice%'",
                   "needed_maxdepth=6000|recommended_maxdepth=7500");
}

/* The intervals beside the busiest two show that 2,400 of each were steady: 1.125 x 3,600. */
Test(sizing, job_that_spans_many_intervals_hides_less)
{
    static const int puts[] = {2400, 2400, 2400, 3000, 3000, 2400, 2400, 2400};
    load_half_hours(puts, COUNT_OF(puts));

    expect_figures(report_on("outage --outage 30m"), "recommended_maxdepth BETWEEN 4050 AND 4200",
                   "needed_maxdepth=3000");
}

/* Each evening's gets are recorded a minute past the hour, with the depth that they began from. */
Test(sizing, depth_that_was_drained_is_not_there_next_morning)
{
    const char *script = "";

    for (int day = 0; day < 2; day++)
        for (int hour = 24 * day; hour < 24 * day + 24; hour++) {
            int puts = hour % 24 == 5 ? 8000 : 0;
            int gets = hour % 24 == 19 ? 8000 : 0;
            script = text_of(
                "%s%s", script,
                task_between(text_of("%d:01", hour), text_of("%d:01", hour + 1), "wtid",
                             puts + gets ? queue_moving("A", puts, gets, 100, "maxqdpth=8000")
                                         : ""));
        }
    script_load(script);

    expect_figures(report_on("outage"), "1", "needed_maxdepth=8000");
}

/* An outage leaves 6,000. The getter then stalls, and its own backlog peaks within an interval. */
Test(sizing, outage_lies_on_a_later_peak_that_no_interval_ends_with)
{
    script_load(text_of(
        "%s%s%s%s",
        queue_interval("11:00", 60, "", "A", 6000, "qqstgets=6000 qqstdphi=5 qqstdpth=0"),
        queue_interval("12:00", 60, "", "A", 2000, "qqstdphi=2000 qqstdpth=2000"),
        queue_interval("13:00", 60, "", "A", 4000, "qqstgets=6000 qqstdphi=5500 qqstdpth=0"),
        queue_interval("14:00", 60, "", "A", 60, "qqstgets=60 qqstdphi=5 qqstdpth=0")));

    expect_figures(report_on("outage"), "needed_maxdepth BETWEEN 11400 AND 11510", "queue=A");
}

/* 6,000 are on it, 3,600 more have been refused by 11:00, and as many again by 12:00. */
Test(sizing, refused_puts_would_have_been_on_the_queue)
{
    const char *full = "qqstdpth=6000 qqstdphi=6000 qqstflpt=3600";

    script_load(text_of("%s%s", queue_interval("11:00", 60, "", "WORK.IN", 0, full),
                        queue_interval("12:00", 60, "", "WORK.IN", 0, full)));

    expect_figures(report_on("outage --maxdepth 6000"), "note LIKE '%7,200 refused%'",
                   "backlog_messages=3600|first_limit=maxdepth|needed_from_depth=13200");
}

/* The getter stalls in the quiet second hour. An outage just before that adds a busy hour to it. */
Test(sizing, backlog_grows_after_an_outage_while_the_getter_is_behind)
{
    script_load(text_of("%s%s%s%s",
                        queue_interval("11:00", 60, "", "A", 36000, "qqstgets=36000 qqstdphi=1"),
                        queue_interval("12:00", 60, "", "A", 7200, "qqstdpth=7200 qqstdphi=7200"),
                        queue_interval("13:00", 60, "", "A", 0, "qqstgets=7200 qqstdphi=7200"),
                        queue_interval("14:00", 60, "", "A", 0, "")));

    expect_figures(report_on("outage --maxdepth 40000"),
                   "needed_maxdepth BETWEEN 43200 AND 43201 AND note LIKE '%deepest after%'",
                   "backlog_messages=36000|first_limit=maxdepth|needed_at=2025-03-03 10:00:00");
}

Test(sizing, no_maxdepth_is_advised_past_mqs_ceiling)
{
    load_by_minute("", queue_moving("FLOOD", 1000000, 1000000, 1, ""));

    expect_figures(report_on("outage --maxdepth 5000 --outage 20h"),
                   "note LIKE '%spread the load over more queues%'",
                   "needed_maxdepth=1200000000|recommended_maxdepth=999999999");
}

Test(sizing, page_set_has_one_size_wherever_it_is_quoted)
{
    load_by_minute("", queue_moving("PAY.OUT", 90, 90, 5000, PAGE_SET_4));
    script_load("115.201 at=11:00 seconds=3600 qis1 qis1psno=4 qis1topg=9000 qis1unpg=8000");

    expect_figures(report_on("page-set-sizing"), "1",
                   "needed_pages=17200|pages=9000|short_pages=8200|recommended_pages=21500");
    expect_figures(report_on("outage"), "1",
                   "first_limit=page set|needed_pages=17200|recommended_pages=21500");
    expect_has(advice_of("outage-storage-fills", ""), "needs 17,200 pages: give it 21,500.");
}

Test(sizing, page_set_that_only_all_its_queues_fill_is_a_finding)
{
    load_by_minute("", text_of("%s%s", queue_moving("A", 100, 100, 100, PAGE_SET_4),
                               queue_moving("B", 100, 100, 100, PAGE_SET_4)));
    script_load("115.201 at=11:00 seconds=3600 qis1 qis1psno=4 qis1topg=9000 qis1unpg=9000");

    expect_figures(report_on("outage"), "queue = 'A' AND note LIKE '%if other getters stop too%'",
                   "first_limit=none|needed_pages=12000");
    expect_figures(report_on("findings"), "id = 'outage-storage-fills'",
                   "subject=page set 4|value=2700");
}

Test(sizing, filter_that_leaves_out_a_stores_queues_is_noted)
{
    load_by_minute("qsg=QSG1", text_of("%s%s%s%s", queue_moving("A.1", 100, 100, 100, PAGE_SET_4),
                                       queue_moving("B.1", 100, 100, 100, PAGE_SET_4),
                                       queue_moving("A.2", 100, 100, 100, SHARED),
                                       queue_moving("B.2", 100, 100, 100, SHARED)));
    const char *noted = "note LIKE '%leave out 1 of the queues%'";

    expect_figures(report_on("page-set-sizing --queue 'A.*'"),
                   text_of("%s AND advice LIKE '%%selected queues only.'", noted),
                   "needed_pages=6000");
    expect_figures(report_on("cfsizer --by structure --queue A.2"), noted, "messages_held=6000");
    expect_figures(report_on("outage --queue A.2"), noted, "queue=A.2");
    expect_figures(report_on("page-set-sizing"), "coalesce(note, '') NOT LIKE '%leave out%'",
                   "needed_pages=12000");
}

Test(sizing, page_set_past_4_gb_needs_extended_addressability)
{
    load_by_minute("", queue_moving("A", 15000, 15000, 100, PAGE_SET_4));

    expect_has(query(report_on("page-set-sizing"), "SELECT advice FROM report"),
               "give it 1,125,000, which is past 4 GB");
}

/* Their mean of 2,900 bytes would fit one page. The long ones take 1 + 5. */
Test(sizing, long_messages_are_not_lost_in_the_mean)
{
    load_by_minute("", text_of("%s%s", queue_moving("MIXED", 9, 9, 1000, PAGE_SET_4),
                               queue_moving("MIXED", 1, 1, 20000, PAGE_SET_4)));

    expect_figures(report_on("page-set-sizing"), "1", "needed_pages=900");
}

/* Of sizes from 2,400 to 3,640 bytes, one in twenty is taken to need a second page. */
Test(sizing, sizes_that_differ_little_are_taken_as_evenly_spread)
{
    load_by_minute("",
                   queue_moving("A", 100, 100, 3020, PAGE_SET_4 " putminms=2400 putmaxms=3640"));

    expect_figures(report_on("page-set-sizing"), "1", "needed_pages=6300");
}

/*
 * 3,000 are waiting at the end, and an hour brings 4,500 on average. They take 16.0 MiB. The 3,000
 * entries of the only sample are those same messages.
 */
Test(sizing, structure_that_was_not_sampled_may_have_been_empty)
{
    load_by_minute("qsg=QSG1", queue_moving("A", 100, 100, 100, SHARED));
    script_load(
        text_of("%s 115.2 at=12:00 seconds=3600 qsg=QSG1 qest entry=0 qeststr=APP1"
                " qestmnus=3000 qestmlus=6000"
                " 115.2 at=13:00 seconds=3600 qsg=QSG1 qest entry=0 qeststr=APP1 qestcsec=1",
                task_between("11:00", "12:00", "qsg=QSG1 wtid",
                             queue_moving("A", 3000, 3000, 100, SHARED " maxqdpth=3000"))));

    expect_figures(report_on("outage"), "1", "needed_maxdepth=7500|needed_structure_mib=33.965");
}

/* 10,000 stand there in 100,000 elements, not 180,000. An hour adds 3,600 of 18 elements each. */
Test(sizing, standing_messages_take_no_more_than_the_structure_held)
{
    const char *script = "";

    for (int end = 11; end <= 14; end++)
        script = text_of(
            "%s 115.216 at=%d:00 seconds=3600 qsg=QSG1 qqst qqstqnam=A"
            " qqstflag=0x80000000 qqstcfst=APP1 qqstputs=3600 qqstputb=14745600 qqstgets=3600"
            " qqstdpth=10000 qqstdphi=10000"
            " 115.2 at=%d:00 seconds=3600 qsg=QSG1 qest entry=0 qeststr=APP1"
            " qestmnus=10000 qestmlus=100000",
            script, end, end);
    script_load(script);
    write_text("sizes.csv", "structure,size_mib\nAPP1,200\n");

    expect_figures(report_on("outage --structures sizes.csv"), "1", "needed_structure_mib=76.466");
}

Test(sizing, structure_has_a_fixed_part_and_stays_below_the_offload_rules)
{
    load_by_minute("qsg=QSG1", queue_moving("PAY.IN", 1000, 1000, 2048, SHARED));
    write_text("sizes.csv", "structure,size_mib\nAPP1,100\n");

    expect_figures(report_on("cfsizer --by structure"), "structure = 'APP1'",
                   "estimated_mib=230.860|recommended_mib=285");
    expect_figures(report_on("outage"), "1",
                   "needed_structure_mib=230.860|recommended_structure_mib=285");
    expect_has(advice_of("outage-storage-fills", "--structures sizes.csv"),
               "needs 231 MiB: give it 285");
}

/* 6,000 x 158 elements are 336.3 MiB, which with 10% more is 70% of 528.5. */
Test(sizing, messages_over_32_kb_are_offloaded_sooner)
{
    load_by_minute("qsg=QSG1", queue_moving("PAY.IN", 100, 100, 40000, SHARED));

    expect_figures(report_on("cfsizer --by structure"), "structure = 'APP1'",
                   "recommended_mib=547");
}

Test(sizing, each_members_data_set_holds_what_all_of_them_put)
{
    load_by_minute("qsg=QSG1", queue_moving("SCANS", 4, 4, 500000, SHARED));
    load_by_minute("qmgr=MQB1 qsg=QSG1", queue_moving("SCANS", 2, 2, 500000, SHARED));

    expect_figures(report_on("cfsizer --by structure"), "structure = 'APP1'",
                   "smds_mib=172.969|recommended_smds_mib=217|recommended_mib=49");
}

/* The record allows 500 large messages, which take 35 MiB. MQ wrote 10 MiB, and held 1 at most. */
Test(sizing, data_sets_are_not_sized_for_more_than_was_written)
{
    script_load(text_of(
        "%s 115.2 at=11:00 seconds=3600 qsg=QSG1 qesd qesdstr=APP1 qesdioha=1024 qesdsmbd=16"
        " qesdsmmu=4 qesdsmap=2560",
        task_between("10:00", "11:00", "qsg=QSG1 wtid",
                     "wq objname=A basename=A qtype=1 opentime=0:00 " SHARED " putn=10000"
                     " validput=10000 putbytes=44500000 putminms=1000 putmaxms=70000")));

    expect_figures(report_on("cfsizer --by structure"), "structure = 'APP1'",
                   "smds_mib=11|recommended_smds_mib=14");
}

/* An hour of those 10,000 mixed puts, in which MQ wrote so many MiB and held so many entries. */
static const char *mixed_hour(int hour, int written_mib, int entries)
{
    const char *end = text_of("%d:00", hour + 1);

    return text_of(
        "%s 115.2 at=%s seconds=3600 qsg=QSG1 qest entry=0 qeststr=APP1 qestmnus=%d qestmlus=%d"
        " qesd qesdstr=APP1 qesdioha=256 qesdsmbd=16 qesdsmap=%d",
        task_between(text_of("%d:00", hour), end, "qsg=QSG1 wtid",
                     "wq objname=A basename=A qtype=1 opentime=0:00 " SHARED " putn=10000"
                     " validput=10000 putbytes=44500000 putminms=1000 putmaxms=70000"),
        end, entries, entries, 256 * written_mib);
}

/* 40,000 entries fill 85% of the structure. Only the other hour's 7 MiB were all large messages. */
Test(sizing, what_a_crowded_structure_offloaded_is_not_large_messages)
{
    write_text("sizes.csv", "structure,size_mib\nAPP1,118\n");
    script_load(mixed_hour(10, 35, 40000));
    expect_has(cell(report_on("cfsizer --by structure --structures sizes.csv"), "note",
                    "structure = 'APP1' AND recommended_smds_mib > 40"),
               "SMDS size is an upper bound");

    script_load(mixed_hour(11, 7, 10));
    expect_figures(report_on("cfsizer --by structure --structures sizes.csv"),
                   "structure = 'APP1' AND note NOT LIKE '%upper bound%'"
                   " AND smds_mib BETWEEN 7 AND 9",
                   "structure=APP1");
}

/*
 * The record allows 500 large messages, which take 35.16 MiB, and MQ wrote 7. The 9,500 others take
 * 6 elements each and those 2, with 4,096 for each of the 28.16 MiB that stayed: 61.5 MiB in all.
 */
Test(sizing, what_was_not_written_to_a_data_set_stays_in_the_structure)
{
    script_load(mixed_hour(10, 7, 10));

    expect_figures(report_on("outage"), "needed_structure_mib BETWEEN 18 + 58 AND 18 + 65",
                   "queue=A");
}

/* Sizes from 3,000 up with a mean of 4,000 mostly take two or three pages; the classes give 1.3. */
Test(sizing, sizes_that_tail_off_from_nearly_a_page_take_more_than_their_classes)
{
    load_by_minute("",
                   queue_moving("A", 100, 100, 4000, PAGE_SET_4 " putminms=3000 putmaxms=53000"));

    expect_figures(report_on("page-set-sizing"), "needed_pages BETWEEN 1.6 * 6000 AND 1.9 * 6000",
                   "page_set=4");
}

Test(sizing, queue_that_could_not_be_placed_is_noted)
{
    load_busy_hour(text_of("%s%s", queue_moving("PLACED", 600, 600, 100, PAGE_SET_4),
                           queue_moving("DIRECT", 600, 600, 100, "putpwg=600")));

    expect_figures(report_on("outage"), "note LIKE '%could not be placed%'", "queue=DIRECT");
    expect_figures(report_on("page-set-sizing"), "note LIKE '%could not be placed%'", "page_set=4");
}
