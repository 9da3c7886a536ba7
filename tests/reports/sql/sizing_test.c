/* The sizing model: each rule in docs/sizing.md, and that all who quote it give one figure. */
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

static void load_spilled_pool(int depth, const char *more)
{
    load_busy_hour(
        queue_moving("PAY.IN", depth, depth, 100, text_of(PAGE_SET_4 " maxqdpth=%d", depth)));
    script_load(text_of("115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000"
                        " qpstcbsl=2900 qpstdwt=17 %s",
                        more));
}

Test(sizing, pool_that_spilled_is_sized_from_its_backlog)
{
    load_spilled_pool(24000, "");

    expect_figures(report_on("buffer-pools"), "1",
                   "peak_used_buffers=17100|demand_buffers=24000|suggested_buffers=34286");
    expect_has(advice_of("pool-deferred-writes", ""), "BUFFERS(34286).");
}

/* The page set's use at 9:00, 10:00 and 11:00: 1,000 pages, then 1,500, then 1,000. */
#define PAGE_SET_HOURS                                                                             \
    " 115.201 at=9:00 seconds=3600 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000 qis1unpg=89000"       \
    " 115.201 at=10:00 seconds=3600 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000 qis1unpg=88500"      \
    " 115.201 at=11:00 seconds=3600 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000 qis1unpg=89000"

/* 17,100 in buffers, 500 from before the interval, and 2,000 written in it. */
Test(sizing, pool_demand_is_limited_by_what_it_wrote)
{
    load_spilled_pool(24000, "qpsttpw=2000" PAGE_SET_HOURS);

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=19600");
}

Test(sizing, writes_limit_nothing_if_the_backlog_before_them_is_unknown)
{
    load_spilled_pool(24000, "qpsttpw=2000");

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=24000");
}

/* 5,000 stay on it for good, and the pool spilled under 24,000 more. */
Test(sizing, pool_is_not_sized_for_a_depth_that_was_always_there)
{
    script_load(text_of("%s 115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000"
                        " qpstcbsl=2900",
                        queue_interval("11:00", 60, "", "A", 90000,
                                       "qqstdphi=29000 qqstdplo=5000 qqstpsid=4 qqstbpid=3")));

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=24000");
}

/* One hour of a queue 50,000 deep. Its page set held 46,000 pages throughout. */
static void load_one_hour_of_a_deep_queue(const char *pool_fields)
{
    load_busy_hour(queue_moving("PAY.IN", 60000, 60000, 100,
                                PAGE_SET_4 " maxqdpth=50000 maxlatnt=600e6 totlatnt=6000e6"));
    script_load(
        text_of("115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=2000 qpstcbsl=200 %s"
                " 115.201 at=11:00 seconds=300 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000"
                " qis1unpg=44000",
                pool_fields));
}

Test(sizing, page_set_shows_what_stood_on_a_queue_that_was_busy_for_one_hour)
{
    load_one_hour_of_a_deep_queue("");

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=4000");
}

/* 85% of 2,000 buffers, and four times the mean spill of 1,250 pages. */
Test(sizing, spills_show_the_backlog_where_the_depths_do_not)
{
    load_one_hour_of_a_deep_queue("qpstdwt=8 qpsttpw=10000");

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=6700");
}

Test(sizing, pool_has_room_for_what_a_full_queue_refused)
{
    script_load(text_of("%s 115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000"
                        " qpstcbsl=14000",
                        queue_interval("11:00", 60, "", "A", 6000,
                                       "qqstdphi=6000 qqstflpt=15000 qqstpsid=4 qqstbpid=3")));

    expect_figures(report_on("buffer-pools"), "note LIKE '%refused%'",
                   "demand_buffers=21000|suggested_buffers=30000");
}

/* The queue filled in the first hour. In the second, its 24,000 were mostly on disk. */
Test(sizing, refused_puts_lie_on_top_of_a_backlog_that_spilled_earlier)
{
    const char *full = "qqstdphi=24000 qqstpsid=4 qqstbpid=3";

    script_load(
        text_of("%s%s 115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000 qpstcbsl=2900"
                " 115.215 at=12:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000 qpstcbsl=19990",
                queue_interval("11:00", 60, "", "A", 24000, full),
                queue_interval("12:00", 60, "", "A", 0, text_of("%s qqstflpt=11000", full))));

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=35000");
}

Test(sizing, pool_below_the_bar_stops_at_500000)
{
    load_spilled_pool(700000, "");

    expect_figures(report_on("buffer-pools"), "1", "suggested_buffers=500000");
    expect_has(advice_of("pool-deferred-writes", ""), "LOCATION(ABOVE)");
}

Test(sizing, pool_above_the_bar_can_be_larger)
{
    load_spilled_pool(700000, "qpstflag=0x80000000");

    expect_figures(report_on("buffer-pools"), "1", "suggested_buffers=1000000");
}

Test(sizing, pool_with_no_depths_is_sized_from_its_page_sets)
{
    script_load("115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000 qpstcbsl=2900"
                " 115.201 at=10:00 seconds=3600 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000"
                " qis1unpg=89000"
                " 115.201 at=11:00 seconds=3600 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000"
                " qis1unpg=54000");

    expect_figures(report_on("buffer-pools"), "note LIKE '%lower bound%'",
                   "demand_buffers=35000|suggested_buffers=50000");
}

Test(sizing, queue_that_could_not_be_placed_is_noted)
{
    load_busy_hour(text_of("%s%s", queue_moving("PLACED", 600, 600, 100, PAGE_SET_4),
                           queue_moving("DIRECT", 600, 600, 100, "putpwg=600")));

    expect_figures(report_on("outage"), "note LIKE '%could not be placed%'", "queue=DIRECT");
    expect_figures(report_on("page-set-sizing"), "note LIKE '%could not be placed%'", "page_set=4");
}
