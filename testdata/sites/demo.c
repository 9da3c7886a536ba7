/* The demo site: a retail bank. docs/made-up-site.md tells its story. */
#include "testdata/sites/sites.h"

#include <stdio.h>

#define GROWTH_PER_DAY 0.004
#define UNLIMITED_DEPTH 999999999

enum {
    RECENT_DAYS = 4,
    SUNDAY = 0, /* days from the first recent one */
    TUESDAY = 2,
    WEDNESDAY = 3,
    BRANCHES = 12, /* more queues than one 116.1 record holds */
};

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

struct bank {
    struct site *site;
    struct manager *first; /* the two members of the sharing group */
    struct manager *second;
    struct manager *gateway;
    const struct timetable *load;
};

/* A time on the local clock, on a day counted from the first recent one. */
static int64_t local_time(int64_t day, int hour, int minute)
{
    return time_of_date(2026, 10, 25) + day * DAY_US + hour * HOUR_US + minute * MINUTE_US;
}

static int64_t moment(const struct site *site, int64_t day, int hour, int minute)
{
    return utc_of(site, local_time(day, hour, minute));
}

/* On at the same local time each day. */
static struct timetable *add_daily_spell(struct site *site, int hour, int minutes, double growth)
{
    struct timetable *timetable = site_add_timetable(site);
    for (int64_t day = (site->start_us - site->recent_us) / DAY_US; day < RECENT_DAYS; day++) {
        int64_t from_us = moment(site, day, hour, 0);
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
            .stop_us = moment(site, SUNDAY, 6, 22),
            .restart_us = moment(site, SUNDAY, 6, 49),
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

/* Works, but for one long stop. */
static struct timetable *add_stall(struct site *site, int64_t from_us, int64_t until_us)
{
    struct timetable *timetable = site_add_timetable(site);
    timetable_spell(timetable, site->start_us, from_us, 1);
    timetable_set(timetable, until_us, 1);
    return timetable;
}

static void add_mobile_clients(const struct bank *bank, struct manager *manager,
                               struct queue *requests, struct queue *replies)
{
    struct program client = {.manager = manager,
                             .connection = CONNECTION_CHANNEL,
                             .channel = "MOBILE.SVRCONN",
                             .channel_type = CHANNEL_CLIENT,
                             .application = "Payments",
                             .life = TASK_ENDLESS,
                             .lot = 50,
                             .wake_us = 4000,
                             .per_second = 300,
                             .steps = {GET(replies)}};
    site_add_program(bank->site, &client);
    client.per_second = 8;
    client.timetable = bank->load;
    client.steps[0] = (struct step){.verb = VERB_PUT, .queue = requests};
    site_add_program(bank->site, &client);
}

/* Shared queues, served unevenly by two CICS regions. IMS posts to the ledger, and stalls once. */
static void add_payments(const struct bank *bank)
{
    struct site *site = bank->site;
    struct structure *structure = site_add_structure(site, "PAYMENTS", 128);
    struct queue *requests = site_add_queue(site, &(struct queue){.name = "PAY.REQUEST",
                                                                  .manager = bank->first,
                                                                  .structure = structure,
                                                                  .maxdepth = 200000,
                                                                  .bytes = 1900,
                                                                  .persistent = true});
    struct queue *replies = site_add_queue(site, &(struct queue){.name = "PAY.REPLY",
                                                                 .manager = bank->first,
                                                                 .structure = structure,
                                                                 .maxdepth = 200000,
                                                                 .bytes = 420});
    struct queue *ledger = site_add_queue(site, &(struct queue){.name = "PAY.LEDGER.FEED",
                                                                .manager = bank->first,
                                                                .page_set = 1,
                                                                .maxdepth = 75000,
                                                                .bytes = 1250,
                                                                .persistent = true});
    add_mobile_clients(bank, bank->first, requests, replies);
    add_mobile_clients(bank, bank->second, requests, replies);
    site_add_program(site, &(struct program){.manager = bank->first,
                                             .connection = CONNECTION_CICS,
                                             .job = "CICSPA01",
                                             .transaction = "PAYS",
                                             .application = "Payments",
                                             .life = TASK_ENDLESS,
                                             .per_second = 120,
                                             .lot = 50,
                                             .wake_us = 3000,
                                             .steps = {GET(requests),
                                                       PUT(replies),
                                                       {.verb = VERB_PUT,
                                                        .queue = ledger,
                                                        .opened_name = "PAY.LEDGER",
                                                        .opened_type = OPENED_ALIAS}}});
    site_add_program(site, &(struct program){.manager = bank->second,
                                             .connection = CONNECTION_CICS,
                                             .job = "CICSPB01",
                                             .transaction = "PAYS",
                                             .application = "Payments",
                                             .life = TASK_ENDLESS,
                                             .per_second = 120,
                                             .lot = 50,
                                             .wake_us = 6000,
                                             .steps = {GET(requests), PUT(replies)}});
    site_add_program(site,
                     &(struct program){.manager = bank->first,
                                       .connection = CONNECTION_IMS,
                                       .job = "IMSA",
                                       .transaction = "LEDGPOST",
                                       .application = "Payments",
                                       .life = TASK_ENDLESS,
                                       .per_second = 24,
                                       .lot = 50,
                                       .wake_us = 20000,
                                       .timetable = add_stall(site, moment(site, TUESDAY, 10, 20),
                                                              moment(site, TUESDAY, 11, 35)),
                                       .steps = {GET(ledger)}});
}

/* Channels in and out, and between them a server with little to spare at the peak. */
static void add_cards(const struct bank *bank)
{
    struct site *site = bank->site;
    struct queue *in = site_add_queue(site, &(struct queue){.name = "CARD.AUTH.IN",
                                                            .manager = bank->second,
                                                            .page_set = 1,
                                                            .maxdepth = 50000,
                                                            .bytes = 640});
    struct queue *out = site_add_queue(site, &(struct queue){.name = "CARD.NETWORK.XMITQ",
                                                             .manager = bank->second,
                                                             .page_set = 1,
                                                             .maxdepth = 500000,
                                                             .bytes = 380});
    site_add_program(site, &(struct program){.manager = bank->second,
                                             .connection = CONNECTION_CHANNEL,
                                             .channel = "CARDNET.TO.MQP2",
                                             .channel_type = CHANNEL_RECEIVER,
                                             .application = "Cards",
                                             .life = TASK_ENDLESS,
                                             .per_second = 20,
                                             .timetable = bank->load,
                                             .lot = 50,
                                             .steps = {PUT(in)}});
    site_add_program(site, &(struct program){.manager = bank->second,
                                             .connection = CONNECTION_CICS,
                                             .job = "CICSPB02",
                                             .transaction = "CAUT",
                                             .application = "Cards",
                                             .life = TASK_ENDLESS,
                                             .per_second = 23,
                                             .lot = 50,
                                             .wake_us = 2000,
                                             .steps = {GET(in),
                                                       {.verb = VERB_PUT,
                                                        .queue = out,
                                                        .opened_name = "CARD.AUTH.OUT",
                                                        .opened_type = OPENED_REMOTE}}});
    site_add_program(site, &(struct program){.manager = bank->second,
                                             .connection = CONNECTION_CHANNEL,
                                             .channel = "MQP2.TO.CARDNET",
                                             .channel_type = CHANNEL_SENDER,
                                             .application = "Cards",
                                             .life = TASK_ENDLESS,
                                             .per_second = 400,
                                             .lot = 50,
                                             .wake_us = 1500,
                                             .steps = {GET(out)}});
}

/* Short tasks, with replies on dynamic queues. */
static void add_enquiries(const struct bank *bank)
{
    struct site *site = bank->site;
    struct queue *enquiries = site_add_queue(site, &(struct queue){.name = "ACCT.ENQUIRY",
                                                                   .manager = bank->second,
                                                                   .page_set = 1,
                                                                   .maxdepth = 5000,
                                                                   .bytes = 210});
    struct queue *answers = site_add_queue(site, &(struct queue){.name = "ACCT.REPLY.MODEL",
                                                                 .dynamic_prefix = "ACCT.REPLY.",
                                                                 .manager = bank->second,
                                                                 .page_set = 1,
                                                                 .maxdepth = 5000,
                                                                 .bytes = 7400});
    site_add_program(site, &(struct program){.manager = bank->second,
                                             .connection = CONNECTION_CICS,
                                             .job = "CICSPB01",
                                             .transaction = "AENQ",
                                             .application = "Accounts",
                                             .per_second = 0.012,
                                             .timetable = bank->load,
                                             .lot = 5,
                                             .steps = {PUT1(enquiries)}});
    site_add_program(site, &(struct program){.manager = bank->second,
                                             .connection = CONNECTION_IMS,
                                             .job = "IMSB",
                                             .transaction = "ACCTINQ",
                                             .application = "Accounts",
                                             .per_second = 50,
                                             .lot = 5,
                                             .wake_us = 60000,
                                             .steps = {GET(enquiries), PUT1(answers)}});
    site_add_program(site, &(struct program){.manager = bank->second,
                                             .connection = CONNECTION_CHANNEL,
                                             .channel = "WEB.SVRCONN",
                                             .channel_type = CHANNEL_CLIENT,
                                             .application = "Accounts",
                                             .per_second = 50,
                                             .lot = 5,
                                             .wake_us = 9000,
                                             .steps = {GET(answers)}});
}

/* Large messages by night. The month-end run outpaces the log and the pool's writer. */
static void add_statements(const struct bank *bank)
{
    struct site *site = bank->site;
    struct queue *print = site_add_queue(site, &(struct queue){.name = "STATEMENT.PRINT",
                                                               .manager = bank->first,
                                                               .page_set = 2,
                                                               .maxdepth = 20000,
                                                               .bytes = 90000,
                                                               .persistent = true});
    struct timetable *month_end = site_add_timetable(site);
    timetable_spell(month_end, moment(site, WEDNESDAY, 2, 5), moment(site, WEDNESDAY, 2, 9), 1);
    site_add_program(
        site, &(struct program){.manager = bank->first,
                                .connection = CONNECTION_BATCH,
                                .job = "STMTDAY",
                                .application = "Statements",
                                .life = TASK_PER_SPELL,
                                .per_second = 0.85,
                                .lot = 3,
                                .regular = true,
                                .timetable = add_daily_spell(site, 1, 40, 1.5 * GROWTH_PER_DAY),
                                .steps = {PUT(print)}});
    site_add_program(site, &(struct program){.manager = bank->first,
                                             .connection = CONNECTION_BATCH,
                                             .job = "STMTMON",
                                             .application = "Statements",
                                             .life = TASK_PER_SPELL,
                                             .per_second = 25,
                                             .lot = 60,
                                             .timetable = month_end,
                                             .steps = {PUT(print)}});
    site_add_program(site, &(struct program){.manager = bank->first,
                                             .connection = CONNECTION_BATCH,
                                             .job = "STMTPRNT",
                                             .application = "Statements",
                                             .life = TASK_PER_SPELL,
                                             .per_second = 2,
                                             .lot = 10,
                                             .timetable = add_daily_spell(site, 4, 100, 0),
                                             .steps = {GET(print)}});
}

/* Two jobs with many queues each, which the application map has missed. */
static void add_branches(const struct bank *bank)
{
    struct site *site = bank->site;
    struct program fill = {.manager = bank->first,
                           .connection = CONNECTION_BATCH,
                           .job = "BRCHRATE",
                           .life = TASK_PER_SPELL,
                           .per_second = 0.4,
                           .lot = 10,
                           .regular = true,
                           .timetable = add_daily_spell(site, 20, 10, 0)};
    struct program send = {.manager = bank->first,
                           .connection = CONNECTION_BATCH,
                           .job = "BRCHSEND",
                           .life = TASK_PER_SPELL,
                           .per_second = 1,
                           .lot = 10,
                           .timetable = add_daily_spell(site, 21, 10, 0)};
    for (int i = 0; i < BRANCHES; i++) {
        struct queue branch = {.manager = bank->first,
                               .page_set = 3,
                               .maxdepth = 10000,
                               .bytes = 2200 + 50 * i,
                               .persistent = true};
        snprintf(branch.name, sizeof branch.name, "BRANCH.%03d.RATES", 101 + 7 * i);
        struct queue *queue = site_add_queue(site, &branch);
        fill.steps[i] = (struct step){.verb = VERB_PUT, .queue = queue, .times = 1 + i % 3};
        send.steps[i] = (struct step){.verb = VERB_GET, .queue = queue, .times = 1 + i % 3};
    }
    site_add_program(site, &fill);
    site_add_program(site, &send);
}

/* The gateway: orders come in all day and are loaded each hour. */
static void add_trade(const struct bank *bank)
{
    struct site *site = bank->site;
    struct queue *orders = site_add_queue(site, &(struct queue){.name = "TRADE.ORDERS.IN",
                                                                .manager = bank->gateway,
                                                                .page_set = 1,
                                                                .maxdepth = 100000,
                                                                .bytes = 4800,
                                                                .persistent = true});
    struct queue *out = site_add_queue(site, &(struct queue){.name = "TRADE.PARTNER.XMITQ",
                                                             .manager = bank->gateway,
                                                             .page_set = 1,
                                                             .maxdepth = 100000,
                                                             .bytes = 900,
                                                             .persistent = true});
    struct timetable *hourly = site_add_timetable(site);
    for (int64_t hour_us = site->start_us; hour_us < site->end_us; hour_us += HOUR_US)
        timetable_spell(hourly, hour_us + 3 * MINUTE_US, hour_us + 11 * MINUTE_US, 1);
    site_add_program(site, &(struct program){.manager = bank->gateway,
                                             .connection = CONNECTION_CHANNEL,
                                             .channel = "PARTNER.TO.MQG1",
                                             .channel_type = CHANNEL_RECEIVER,
                                             .application = "Trade",
                                             .life = TASK_ENDLESS,
                                             .per_second = 1.2,
                                             .timetable = bank->load,
                                             .lot = 20,
                                             .steps = {PUT(orders)}});
    site_add_program(site, &(struct program){.manager = bank->gateway,
                                             .connection = CONNECTION_BATCH,
                                             .job = "TRDLOAD",
                                             .application = "Trade",
                                             .life = TASK_PER_SPELL,
                                             .per_second = 20,
                                             .lot = 50,
                                             .wake_us = 5000,
                                             .timetable = hourly,
                                             .steps = {GET(orders),
                                                       {.verb = VERB_PUT,
                                                        .queue = out,
                                                        .opened_name = "TRADE.CONFIRM.OUT",
                                                        .opened_type = OPENED_REMOTE}}});
    site_add_program(site, &(struct program){.manager = bank->gateway,
                                             .connection = CONNECTION_CHANNEL,
                                             .channel = "MQG1.TO.PARTNER",
                                             .channel_type = CHANNEL_SENDER,
                                             .application = "Trade",
                                             .life = TASK_ENDLESS,
                                             .per_second = 150,
                                             .lot = 50,
                                             .wake_us = 2500,
                                             .steps = {GET(out)}});
}

/* A queue that nobody reads, one that nobody writes, and three that nobody opens. */
static void add_leftovers(const struct bank *bank)
{
    struct site *site = bank->site;
    struct queue *audit = site_add_queue(site, &(struct queue){.name = "AUDIT.COPY",
                                                               .manager = bank->second,
                                                               .page_set = 2,
                                                               .maxdepth = UNLIMITED_DEPTH,
                                                               .bytes = 800,
                                                               .persistent = true});
    struct queue *quotes = site_add_queue(site, &(struct queue){.name = "LOAN.QUOTE.IN",
                                                                .manager = bank->second,
                                                                .page_set = 1,
                                                                .maxdepth = 5000});
    site_add_program(site, &(struct program){.manager = bank->second,
                                             .connection = CONNECTION_CICS,
                                             .job = "CICSPB02",
                                             .transaction = "AUDT",
                                             .application = "Audit",
                                             .life = TASK_ENDLESS,
                                             .per_second = 0.35,
                                             .timetable = bank->load,
                                             .lot = 10,
                                             .steps = {PUT(audit)}});
    site_add_program(site, &(struct program){.manager = bank->second,
                                             .connection = CONNECTION_CICS,
                                             .job = "CICSPB01",
                                             .transaction = "LOAN",
                                             .life = TASK_ENDLESS,
                                             .per_second = 10,
                                             .steps = {GET(quotes)}});
    site_add_queue(site, &(struct queue){.name = "PAY.CHEQUE.IN",
                                         .manager = bank->first,
                                         .page_set = 1,
                                         .maxdepth = 50000});
    site_add_queue(site, &(struct queue){.name = "CARD.TEST.IN",
                                         .manager = bank->second,
                                         .page_set = 1,
                                         .maxdepth = 5000});
    site_add_queue(site, &(struct queue){.name = "TRADE.TELEX.IN",
                                         .manager = bank->gateway,
                                         .page_set = 1,
                                         .maxdepth = 5000});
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
    site->recent_us = moment(site, SUNDAY, 0, 0);
    site->application_map = application_map;
    site->keep_arrivals = true;

    struct bank bank = {.site = site, .load = add_daily_load(site, GROWTH_PER_DAY)};
    add_managers(&bank);
    add_payments(&bank);
    add_cards(&bank);
    add_enquiries(&bank);
    add_statements(&bank);
    add_branches(&bank);
    add_trade(&bank);
    add_leftovers(&bank);
    return site;
}
