/* The size of a buffer pool: each rule for it in docs/sizing.md. */
#include "tests/support/queue_script.h"

#define PAGE_SET_4 "nps=4 nbuffpool=3"

static const char *spill_advice(void)
{
    return cell(report_on("findings"), "advice", "id = 'pool-deferred-writes'");
}

static void load_spilled_pool(int depth, const char *more)
{
    load_busy_hour(
        queue_moving("PAY.IN", depth, depth, 100, text_of(PAGE_SET_4 " maxqdpth=%d", depth)));
    script_load(text_of("115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000"
                        " qpstcbsl=2900 qpstdwt=17 %s",
                        more));
}

Test(pool_sizing, pool_that_spilled_is_sized_from_its_backlog)
{
    load_spilled_pool(24000, "");

    expect_figures(report_on("buffer-pools"), "1",
                   "peak_used_buffers=17100|demand_buffers=24000|suggested_buffers=34286");
    expect_has(spill_advice(), "BUFFERS(34286).");
}

/* The page set's use at 9:00, 10:00 and 11:00: 1,000 pages, then 1,500, then 1,000. */
#define PAGE_SET_HOURS                                                                             \
    " 115.201 at=9:00 seconds=3600 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000 qis1unpg=89000"       \
    " 115.201 at=10:00 seconds=3600 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000 qis1unpg=88500"      \
    " 115.201 at=11:00 seconds=3600 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000 qis1unpg=89000"

/* 17,100 in buffers, 500 from before the interval, and 2,000 written in it. */
Test(pool_sizing, pool_demand_is_limited_by_what_it_wrote)
{
    load_spilled_pool(24000, "qpsttpw=2000" PAGE_SET_HOURS);

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=19600");
}

/* 400 of those 500 were in buffers at 10:00, so only 100 were on disk. */
Test(pool_sizing, backlog_in_buffers_is_not_counted_twice)
{
    load_spilled_pool(24000, "qpsttpw=2000" PAGE_SET_HOURS
                             " 115.215 at=9:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000"
                             " qpstcbsl=20000 qpstcbs=20000"
                             " 115.215 at=10:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000"
                             " qpstcbsl=19600 qpstcbs=19600");

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=19200");
}

/* Three queues were each so deep, for seconds. The pool of 2,000 spilled ten times. */
static void load_brief_backlogs(int depth, int written)
{
    const char *more = text_of(PAGE_SET_4 " maxqdpth=%d maxlatnt=20e6 totlatnt=600e6", depth);

    load_busy_hour(text_of("%s%s%s", queue_moving("A", 90000, 90000, 100, more),
                           queue_moving("B", 90000, 90000, 100, more),
                           queue_moving("C", 90000, 90000, 100, more)));
    script_load(text_of("115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=2000 qpstcbsl=100"
                        " qpstdwt=10 qpsttpw=%d",
                        written));
}

/* 1,900 buffers, and three times the mean spill of 200 pages; not the 6,000 of all three. */
Test(pool_sizing, brief_backlogs_count_together_only_as_far_as_the_spills_show)
{
    load_brief_backlogs(2000, 2000);

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=2500");
}

/* 1,900 buffers, and twice the mean spill of 500 pages, though the depths add up to 2,100. */
Test(pool_sizing, spills_show_what_brief_depths_miss)
{
    load_brief_backlogs(700, 5000);

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=2900");
}

/* The getter kept up, so the 5,000 refused puts add only half of the depth of 1,000. */
Test(pool_sizing, brief_peaks_that_a_full_queue_cut_short_count_in_part)
{
    script_load(text_of("%s 115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=2000"
                        " qpstcbsl=1000 qpstcbs=2000",
                        queue_interval("11:00", 60, "", "A", 90000,
                                       "qqstgets=90000 qqstdphi=1000 qqstflpt=5000 qqstpsid=4"
                                       " qqstbpid=3")));

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=1500");
}

Test(pool_sizing, writes_limit_nothing_if_the_backlog_before_them_is_unknown)
{
    load_spilled_pool(24000, "qpsttpw=2000");

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=24000");
}

/* 5,000 stay on it for good, and the pool spilled under 24,000 more. */
Test(pool_sizing, pool_is_not_sized_for_a_depth_that_was_always_there)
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

Test(pool_sizing, page_set_shows_what_stood_on_a_queue_that_was_busy_for_one_hour)
{
    load_one_hour_of_a_deep_queue("");

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=4000");
}

/* The 1,800 buffers that were in use, and three times the mean spill of 1,250 pages. */
Test(pool_sizing, spills_show_the_backlog_where_the_depths_do_not)
{
    load_one_hour_of_a_deep_queue("qpstdwt=8 qpsttpw=10000");

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=5550");
}

Test(pool_sizing, pool_has_room_for_what_a_full_queue_refused)
{
    script_load(text_of("%s 115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000"
                        " qpstcbsl=14000",
                        queue_interval("11:00", 60, "", "A", 6000,
                                       "qqstdphi=6000 qqstflpt=15000 qqstpsid=4 qqstbpid=3")));

    expect_figures(report_on("buffer-pools"), "note LIKE '%refused%'",
                   "demand_buffers=21000|suggested_buffers=30000");
}

/* The queue filled in the first hour. In the second, its 24,000 were mostly on disk. */
Test(pool_sizing, refused_puts_lie_on_top_of_a_backlog_that_spilled_earlier)
{
    const char *full = "qqstdphi=24000 qqstpsid=4 qqstbpid=3";

    script_load(
        text_of("%s%s 115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000 qpstcbsl=2900"
                " 115.215 at=12:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000 qpstcbsl=19990",
                queue_interval("11:00", 60, "", "A", 24000, full),
                queue_interval("12:00", 60, "", "A", 0, text_of("%s qqstflpt=11000", full))));

    expect_figures(report_on("buffer-pools"), "1", "demand_buffers=35000");
}

Test(pool_sizing, pool_below_the_bar_stops_at_500000)
{
    load_spilled_pool(700000, "");

    expect_figures(report_on("buffer-pools"), "1", "suggested_buffers=500000");
    expect_has(spill_advice(), "LOCATION(ABOVE)");
}

Test(pool_sizing, pool_above_the_bar_can_be_larger)
{
    load_spilled_pool(700000, "qpstflag=0x80000000");

    expect_figures(report_on("buffer-pools"), "1", "suggested_buffers=1000000");
}

Test(pool_sizing, pool_with_no_depths_is_sized_from_its_page_sets)
{
    script_load("115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000 qpstcbsl=2900"
                " 115.201 at=10:00 seconds=3600 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000"
                " qis1unpg=89000"
                " 115.201 at=11:00 seconds=3600 qis1 qis1psno=4 qis1bpno=3 qis1topg=90000"
                " qis1unpg=54000");

    expect_figures(report_on("buffer-pools"), "note LIKE '%lower bound%'",
                   "demand_buffers=35000|suggested_buffers=50000");
}
