#include "reports/model/outage/stoppage.h"

#include "reports/model/outage/outage_step.h"
#include "reports/model/statement.h"

#include <stdio.h>

#define UNCROWDED_SHARE 0.65 /* of a structure; MQ's default rules start to offload at 0.7 */

/* clang-format off */

/* Times are UTC microseconds. A limit's time and start are NULL where it is not passed. */
static const char subject_columns[] =
    "subject_id INTEGER PRIMARY KEY,"
    " backlog,"         /* the most messages that arrive in one outage */
    " worst_us,"        /* when that outage starts */
    " limit_s,"         /* the least time to any limit */
    " limit_from_us,"   /* when that outage starts */
    " limit_queue_key," /* the queue whose MAXDEPTH it is; or else */
    " limit_store_id,"  /* the store */
    " spill_s,"         /* the least time to a pool's 15% line */
    " start_depth,"     /* the messages waiting at limit_from_us; failing that at worst_us */
    " room_messages,"   /* how many more fit from then; it has a meaning only for one queue */
    " backlogs BLOB";   /* the outage from then; see outage_step.h */

/* Amounts are in the store's own unit, and include what other queues hold. */
static const char store_columns[] =
    "subject_id INTEGER, store_id INTEGER,"
    " standing,"        /* the part of needed that growth leaves alone */
    " needed,"          /* the most that one outage takes */
    " possible,"        /* that, with the bursts that the data may hide */
    " limit_s, limit_from_us,"
    " may_expand";      /* 1 if that limit is a size that MQ can enlarge by enough */

/* clang-format on */

struct store {
    enum room room;
    bool is_pool;
    double size;         /* NAN where it is not known */
    double largest_size; /* that MQ can expand it to */
    double most_used;
    struct vector uses;
};

/* The last four add up its queues' own worst moments. */
struct store_load {
    int64_t store_id;
    struct load load;
    double each; /* the room that a message of its last queue takes */
    double replayed;
    double stored;
    double possible;
    double admitted; /* held to their MAXDEPTHs */
};

/* What the stores of a subject come to. */
struct outcome {
    double full_store_id;
    double spill_s;
    double room_messages;
};

struct store_reading {
    const struct database *database;
    struct stores *stores;
};

struct adding {
    struct stoppage *stoppage;
    const struct stopped_queue *queue;
};

static struct store *store_of(const struct stores *stores, int64_t store_id)
{
    return vector_at(&stores->all, (size_t)store_id - 1);
}

static bool read_store(void *context, sqlite3_stmt *row)
{
    const struct store_reading *reading = context;
    struct store store = {
        .room = (enum room)sqlite3_column_int(row, 0),
        .is_pool = sqlite3_column_int(row, 1),
        .size = column_number(row, 2),
        .largest_size = column_number(row, 3),
        .most_used = column_number(row, 4),
        .uses = VECTOR_OF(struct store_use),
    };

    return had_memory(reading->database, vector_append(&reading->stores->all, &store));
}

static bool read_use(void *context, sqlite3_stmt *row)
{
    const struct store_reading *reading = context;
    struct store *store = store_of(reading->stores, sqlite3_column_int64(row, 0));
    struct store_use use = {{sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2)},
                            sqlite3_column_double(row, 3)};

    return had_memory(reading->database, vector_append(&store->uses, &use));
}

bool stores_open(struct stores *stores, const struct database *database)
{
    struct store_reading reading = {database, stores};

    *stores = (struct stores){VECTOR_OF(struct store), NULL};
    return rows_once(database,
                     sql_prepare(database, "SELECT room, kind = 'pool', size, largest_size,"
                                           " most_used FROM sized_store ORDER BY store_id"),
                     read_store, &reading) &&
           rows_once(database,
                     sql_prepare(database, "SELECT store_id, start_us, end_us, used"
                                           " FROM sized_store_use ORDER BY start_us"),
                     read_use, &reading) &&
           (stores->of_queue = sql_prepare(
                database, "SELECT store_id FROM sized_queue_store WHERE queue_key = ?1"));
}

void stores_close(struct stores *stores)
{
    for (size_t i = 0; i < stores->all.count; i++)
        vector_free(&((struct store *)vector_at(&stores->all, i))->uses);
    vector_free(&stores->all);
    sqlite3_finalize(stores->of_queue);
}

static void forget_subject(struct stoppage *stoppage)
{
    for (size_t i = 0; i < stoppage->store_loads.count; i++)
        load_free(&((struct store_load *)vector_at(&stoppage->store_loads, i))->load);
    vector_free(&stoppage->store_loads);
    vector_free(&stoppage->arrivals);
    load_free(&stoppage->messages);
    stoppage->messages = NO_LOAD;
    stoppage->full = (struct moment){NAN, 0};
}

bool stoppage_open(struct stoppage *stoppage, struct queue_replayer *replayer,
                   const struct stores *stores, const char *name)
{
    const struct database *database = replayer->reader.database;
    char store_table[64];

    *stoppage = (struct stoppage){.replayer = replayer,
                                  .stores = stores,
                                  .arrivals = NO_SERIES,
                                  .store_loads = VECTOR_OF(struct store_load)};
    forget_subject(stoppage);
    snprintf(store_table, sizeof store_table, "%s_store", name);
    return (stoppage->insert_subject = table_start(database, name, subject_columns)) &&
           (stoppage->insert_store = table_start(database, store_table, store_columns)) &&
           sql_runf(database, "CREATE INDEX temp.\"%w_key\" ON \"%w\" (subject_id, store_id)",
                    store_table, store_table);
}

void stoppage_close(struct stoppage *stoppage)
{
    forget_subject(stoppage);
    sqlite3_finalize(stoppage->insert_subject);
    sqlite3_finalize(stoppage->insert_store);
}

/* NULL when out of memory. */
static struct store_load *store_load_of(struct stoppage *stoppage, int64_t store_id)
{
    struct store_load *loads = stoppage->store_loads.items;

    for (size_t i = 0; i < stoppage->store_loads.count; i++)
        if (loads[i].store_id == store_id)
            return &loads[i];
    struct store_load *added = vector_push(&stoppage->store_loads);
    if (added)
        *added = (struct store_load){.store_id = store_id, .load = NO_LOAD};
    return added;
}

static bool add_to_store(void *context, sqlite3_stmt *row)
{
    const struct adding *adding = context;
    const struct stopped_queue *queue = adding->queue;
    int64_t store_id = sqlite3_column_int64(row, 0);
    enum room room = store_of(adding->stoppage->stores, store_id)->room;
    struct store_load *store = store_load_of(adding->stoppage, store_id);
    double messages = queue->fullest.amount;
    double each = messages > 0 ? queue->most[room] / messages : 0;

    if (!store || !stopped_queue_add_to(queue, room, &store->load))
        return notify_no_memory(adding->stoppage->replayer->reader.database->notifier);
    store->each = each;
    store->replayed += each * messages;
    store->stored += each * queue->stored;
    store->possible += each * queue->possible;
    store->admitted += each * min_known(messages, queue->maxdepth);
    return true;
}

static bool is_sooner(struct moment moment, struct moment than)
{
    return !isnan(moment.amount) && !(moment.amount >= than.amount);
}

bool stoppage_add(struct stoppage *stoppage, const struct stopped_queue *queue)
{
    const struct database *database = stoppage->replayer->reader.database;
    struct adding adding = {stoppage, queue};
    const struct load *messages = &queue->loads[ROOM_MESSAGES];

    if (is_sooner(queue->full, stoppage->full)) {
        stoppage->full = queue->full;
        stoppage->full_queue_key = queue->queue_key;
    }
    stoppage->maxdepth = queue->maxdepth;
    stoppage->messages.first_held += messages->first_held;
    sqlite3_bind_int64(stoppage->stores->of_queue, 1, queue->queue_key);
    return had_memory(database, series_add(&stoppage->arrivals, &queue->backlog.arrivals, 1) &&
                                    series_add(&stoppage->messages.held, &messages->held, 1)) &&
           rows_each(database, stoppage->stores->of_queue, add_to_store, &adding);
}

static double time_or_none(struct moment moment)
{
    return isnan(moment.amount) ? NAN : (double)moment.start_us;
}

static bool insert(const struct stoppage *stoppage, sqlite3_stmt *statement, const double *numbers,
                   size_t count)
{
    bind_numbers(statement, 1, numbers, count);
    return sql_finish(stoppage->replayer->reader.database, statement);
}

static void note_limit(struct stoppage *stoppage, const struct store_load *load, struct moment full,
                       struct outcome *outcome)
{
    if (store_of(stoppage->stores, load->store_id)->is_pool) {
        outcome->spill_s = min_known(outcome->spill_s, full.amount);
    } else if (is_sooner(full, stoppage->full)) {
        stoppage->full = full;
        outcome->full_store_id = (double)load->store_id;
    }
}

/*
 * What a store holds besides a load. It is below 0 where the messages that always stood in a
 * structure took less than their estimate, and it was never so full that it offloaded them.
 */
static double held_besides(const struct store *store, const struct load *load)
{
    bool is_overstated = store->room == ROOM_ELEMENTS && load->standing > store->most_used &&
                         store->most_used < UNCROWDED_SHARE * store->size;

    return is_overstated ? store->most_used - load->standing : load_others(load, &store->uses);
}

static bool write_store(struct stoppage *stoppage, int64_t subject_id,
                        const struct store_load *load, struct outcome *outcome)
{
    struct queue_replayer *replayer = stoppage->replayer;
    const struct store *store = store_of(stoppage->stores, load->store_id);
    double others = held_besides(store, &load->load);

    /* MQ writes old messages out of a pool, so it may have held less than its queues did. */
    if (!load_starts(&load->load, store->is_pool ? store->most_used - others : INFINITY,
                     &replayer->starts))
        return notify_no_memory(replayer->reader.database->notifier);
    struct moment fullest = starts_fullest(&replayer->starts, replayer->outage_us);
    /* The queues need not be fullest at the same time. */
    double together = load->replayed > 0 ? fullest.amount / load->replayed : 0;
    bool outgrows = others + fullest.amount > store->largest_size;
    double room = max_known(0, (outgrows ? store->largest_size : store->size) - others);
    struct moment full = !isnan(store->size) && load->admitted * ALL_BUT > room
                             ? limit_passed(&replayer->starts, fullest, room)
                             : (struct moment){NAN, 0};
    const double numbers[] = {
        (double)subject_id,
        (double)load->store_id,
        others + load->load.standing,
        max_known(others + together * load->stored, store->most_used),
        max_known(others + together * load->possible, store->most_used),
        full.amount,
        time_or_none(full),
        !outgrows && store->largest_size > store->size,
    };

    note_limit(stoppage, load, full, outcome);
    if (!store->is_pool && !isnan(store->size) && load->each > 0)
        outcome->room_messages = min_known(outcome->room_messages, room / load->each);
    return insert(stoppage, stoppage->insert_store, numbers, COUNT_OF(numbers));
}

static bool write_subject(struct stoppage *stoppage, int64_t subject_id,
                          const struct outcome *outcome)
{
    int64_t outage_us = stoppage->replayer->outage_us;
    struct moment most = backlog_greatest(&stoppage->arrivals, outage_us);
    bool fills = !isnan(stoppage->full.amount);
    int64_t from_us = fills ? stoppage->full.start_us : most.start_us;
    double depth = load_held_at(&stoppage->messages, from_us);
    double room = min_known(stoppage->maxdepth, outcome->room_messages) - depth;

    if (fills && !isnan(outcome->full_store_id)) {
        int64_t full_us = from_us + (int64_t)ceil(stoppage->full.amount * (double)SECOND_US);
        room = series_within(&stoppage->arrivals, (struct span){from_us, full_us});
    }
    const double numbers[] = {
        (double)subject_id,
        most.amount,
        most.amount > 0 ? (double)most.start_us : NAN,
        stoppage->full.amount,
        time_or_none(stoppage->full),
        fills && isnan(outcome->full_store_id) ? (double)stoppage->full_queue_key : NAN,
        outcome->full_store_id,
        outcome->spill_s,
        depth,
        room < 0 ? 0 : room,
    };

    outage_course_bind(stoppage->insert_subject, 1 + (int)COUNT_OF(numbers), &stoppage->arrivals,
                       (struct span){from_us, from_us + outage_us});
    return insert(stoppage, stoppage->insert_subject, numbers, COUNT_OF(numbers));
}

bool stoppage_finish(struct stoppage *stoppage, int64_t subject_id)
{
    struct outcome outcome = {NAN, NAN, NAN};
    bool done = true;

    for (size_t i = 0; done && i < stoppage->store_loads.count; i++)
        done = write_store(stoppage, subject_id, vector_at(&stoppage->store_loads, i), &outcome);
    done = done && write_subject(stoppage, subject_id, &outcome);
    forget_subject(stoppage);
    return done;
}
