/* The demo site: a retail bank. docs/maintainers/made-up-site.md tells its story. */
#include "testdata/sites/bank.h"

static const char application_map[] = "application,department,queue,job,transaction,channel\n"
                                      "Payments,Retail,PAY.*,,,\n"
                                      "Payments,Retail,,,PAYS,\n"
                                      "Payments,Retail,,,LEDGPOST,\n"
                                      "Payments,Retail,,,,MOBILE.*\n"
                                      "Cards,Retail,CARD.*,,,\n"
                                      "Cards,Retail,,,CAUT,\n"
                                      "Cards,Retail,,,,*CARDNET*\n"
                                      "Accounts,Retail,ACCT.*,,,\n"
                                      "Accounts,Retail,,,A*Q,\n"
                                      "Accounts,Retail,,,,WEB.*\n"
                                      "Statements,Operations,STATEMENT.*,,,\n"
                                      "Statements,Operations,,STMT*,,\n"
                                      "Audit,Operations,AUDIT.*,,,\n"
                                      "Audit,Operations,,,AUDT,\n"
                                      "Trade,Corporate,TRADE.*,,,\n"
                                      "Trade,Corporate,,TRD*,,\n"
                                      "Trade,Corporate,,,,*PARTNER*\n";

/* A time on the local clock, on a day counted from the first recent one. */
static int64_t local_time(int64_t day, int hour, int minute)
{
    return time_of_date(2026, 10, 25) + day * DAY_US + hour * HOUR_US + minute * MINUTE_US;
}

int64_t bank_moment(const struct site *site, int64_t day, int hour, int minute)
{
    return utc_of(site, local_time(day, hour, minute));
}

struct timetable *add_daily_spell(struct site *site, int hour, int minutes, double growth)
{
    struct timetable *timetable = site_add_timetable(site);
    for (int64_t day = (site->start_us - site->recent_us) / DAY_US; day < RECENT_DAYS; day++) {
        int64_t from_us = bank_moment(site, day, hour, 0);
        timetable_spell(timetable, from_us, from_us + minutes * MINUTE_US,
                        load_growth(site, from_us, growth));
    }
    return timetable;
}

static void add_managers(struct bank *bank)
{
    struct site *site = bank->site;
    bank->first = site_add_manager(
        site,
        &(struct manager){
            .system = "SYSA",
            .name = "MQP1",
            .group = "QSGP",
            .interval_us = 15 * MINUTE_US,
            .lag_us = 2140,
            .stop_us = bank_moment(site, SUNDAY, 6, 22),
            .restart_us = bank_moment(site, SUNDAY, 6, 49),
            .pools = {POOL(50000, 2400), POOL(40000, 1800), POOL(80000, 900), POOL(20000, 1500)},
            .page_sets = {PAGE_SET(0, 18000, 4300), PAGE_SET(1, 180000, 9000),
                          PAGE_SET(2, 360000, 2000), PAGE_SET(3, 90000, 5200)}});
    bank->second = site_add_manager(
        site,
        &(struct manager){
            .system = "SYSB",
            .name = "MQP2",
            .group = "QSGP",
            .interval_us = 15 * MINUTE_US,
            .lag_us = 3710,
            .accounting = add_daily_spell(site, 8, 600, 0),
            .class_1_accounting = true,
            .pools = {POOL(50000, 2600), POOL(30000, 2100), POOL(20000, 700)},
            .page_sets = {
                PAGE_SET(0, 18000, 4500),
                PAGE_SET(1, 180000, 12000),
                {.pool_number = 2, .pages = 1800000, .fixed_pages = 540000, .archive = true}}});
    bank->gateway = site_add_manager(
        site, &(struct manager){.system = "SYSC",
                                .name = "MQG1",
                                .interval_us = 15 * MINUTE_US,
                                .lag_us = 1280,
                                .accounting = add_daily_spell(site, 10, 120, 0),
                                .queue_statistics = true,
                                .pools = {POOL(20000, 1900), POOL(30000, 1200)},
                                .page_sets = {PAGE_SET(0, 18000, 3100), PAGE_SET(1, 90000, 6000)}});
}

struct site *demo_site(const struct site_options *options)
{
    /* Central European clocks go back from 03:00 to 02:00 on the first recent day. */
    int64_t summer_us = 2 * HOUR_US;
    int64_t winter_us = HOUR_US;
    struct site *site =
        site_new((uint64_t)options->seed, local_time(-7 * options->weeks, 0, 0) - summer_us,
                 local_time(RECENT_DAYS, 0, 0) - winter_us);
    if (!site)
        return NULL;
    timetable_set(site->zone, 0, (double)summer_us / SECOND_US);
    timetable_set(site->zone, local_time(SUNDAY, 3, 0) - summer_us, (double)winter_us / SECOND_US);
    site->recent_us = bank_moment(site, SUNDAY, 0, 0);
    site->application_map = application_map;
    site->keep_arrivals = true;

    struct bank bank = {.site = site, .load = add_daily_load(site, GROWTH_PER_DAY)};
    add_managers(&bank);
    add_online_work(&bank);
    add_back_office(&bank);
    return site;
}
