/* The demo site's work that customers wait for: payments, cards and enquiries. */
#include "testdata/sites/bank.h"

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
    site_add_program(
        site, &(struct program){.manager = bank->first,
                                .connection = CONNECTION_IMS,
                                .job = "IMSA",
                                .transaction = "LEDGPOST",
                                .application = "Payments",
                                .life = TASK_ENDLESS,
                                .per_second = 24,
                                .lot = 50,
                                .wake_us = 20000,
                                .timetable = add_stall(site, bank_moment(site, TUESDAY, 10, 20),
                                                       bank_moment(site, TUESDAY, 11, 35)),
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

void add_online_work(const struct bank *bank)
{
    add_payments(bank);
    add_cards(bank);
    add_enquiries(bank);
}
