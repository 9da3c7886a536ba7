/* The demo site's back office: batch jobs, the gateway, and queues that have been forgotten. */
#include "testdata/sites/bank.h"

#include <stdio.h>

enum {
    BRANCHES = 12, /* more queues than one 116.1 record holds */
    UNLIMITED_DEPTH = 999999999,
};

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
    timetable_spell(month_end, bank_moment(site, WEDNESDAY, 2, 5),
                    bank_moment(site, WEDNESDAY, 2, 9), 1);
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
                           .per_second = 0.12,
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
        fill.steps[i] =
            (struct step){.verb = VERB_PUT, .queue = queue, .times = 1 + 7 * i % BRANCHES};
        send.steps[i] =
            (struct step){.verb = VERB_GET, .queue = queue, .times = 1 + 7 * i % BRANCHES};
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

void add_back_office(const struct bank *bank)
{
    add_statements(bank);
    add_branches(bank);
    add_trade(bank);
    add_leftovers(bank);
}
