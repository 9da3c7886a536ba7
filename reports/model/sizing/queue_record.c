#include "reports/model/sizing/queue_record.h"

#include "common/packed_measures.h"
#include "reports/model/flow/tally.h"
#include "reports/model/statement.h"

#define ROUNDING 1e-6 /* messages */
#define NEARLY_A_PAGE_BYTES 2400
#define STEPS 20 /* the sizes that stand for a spread of them */
#define ELEMENTS_A_MIB (1048576.0 / ELEMENT_BYTES)

/* A class holds the messages of its least size or more, so each includes the next. */
enum size_class {
    ALL_SIZES,
    MULTI_PAGE,
    OVER_32K,
    LARGE,
    SIZE_CLASSES,
};

enum column {
    COLUMN_START,
    COLUMN_END,
    COLUMN_TAKEN, /* NULL where that is outside the period */
    COLUMN_DEEPEST,
    COLUMN_LONGEST,
    COLUMN_PUTS,
    COLUMN_BYTES,
    COLUMN_PACKED, /* of an hour */
    COLUMN_KNOWN_MEASURES,
    COLUMN_END_DEPTH = COLUMN_PUTS + 2 * SIZE_CLASSES, /* of an interval */
    COLUMN_SHORTEST,
};

struct size_classes {
    double puts[SIZE_CLASSES + 1];
    double bytes[SIZE_CLASSES + 1];
    double shortest; /* bytes; NAN where it is not known, like the next */
    double longest;
};

struct reading {
    const struct database *database;
    struct queue_record *record;
    struct size_rule rule;
};

bool queue_record_open(struct queue_record_queries *queries, const struct database *database)
{
    queries->database = database;
    queries->hours = sql_prepare(
        database, "SELECT hour_us, hour_us + 3600000000,"
                  " iif(hour_us + 60000000 * deepest_minute BETWEEN from_us AND to_us - 1,"
                  "     hour_us + 60000000 * (deepest_minute + 1), NULL),"
                  " deepest, max_put_bytes, puts, put_bytes, more_measures, known_measures"
                  " FROM known_queue_row CROSS JOIN temp.scope USING (origin_id)"
                  " CROSS JOIN queue_hour USING (queue_id)"
                  " WHERE queue_key = ?1 AND hour_us > from_us - 3600000000 AND hour_us < to_us");
    queries->intervals = sql_prepare(
        database, "SELECT start_us, end_us, (end_us + 59000000) / 60000000 * 60000000, deepest,"
                  " max_put_bytes, puts, put_bytes, multi_page_puts, multi_page_put_bytes,"
                  " over_32k_puts, over_32k_put_bytes, large_puts, large_put_bytes, end_depth,"
                  " min_put_bytes"
                  " FROM known_queue_row CROSS JOIN temp.scope USING (origin_id)"
                  " CROSS JOIN queue_interval USING (queue_id)"
                  " WHERE queue_key = ?1 AND end_us >= from_us AND end_us < to_us + 86400000000"
                  " AND (start_us + end_us) / 2 BETWEEN from_us AND to_us - 1");
    return queries->hours && queries->intervals;
}

void queue_record_close(struct queue_record_queries *queries)
{
    sqlite3_finalize(queries->hours);
    sqlite3_finalize(queries->intervals);
}

/* The mean pages of messages whose sizes are spread evenly about their mean. */
static double pages_if_even(const struct size_classes *classes, double header_bytes)
{
    double mean = classes->bytes[ALL_SIZES] / classes->puts[ALL_SIZES];
    double reach = fmax(0, fmin(mean - classes->shortest, classes->longest - mean));
    double pages = 0;

    for (int i = 0; i < STEPS; i++) {
        double bytes = mean + reach * ((2.0 * i + 1) / STEPS - 1);
        pages += footprint_of(1, bytes, header_bytes).of[ROOM_PAGES];
    }
    return pages / STEPS;
}

/* The same where sizes grow ever rarer from the shortest up, as an exponential does. */
static double pages_if_tailing(const struct size_classes *classes, double header_bytes)
{
    double shortest = classes->shortest;
    double scale = fmax(0, classes->bytes[ALL_SIZES] / classes->puts[ALL_SIZES] - shortest);
    double pages = 0;

    for (int i = 0; i < STEPS; i++) {
        double bytes = shortest - scale * log((i + 0.5) / STEPS);
        pages += footprint_of(1, bytes, header_bytes).of[ROOM_PAGES];
    }
    return pages / STEPS;
}

/*
 * Where sizes differ within a record, its classes are estimates that put too few messages near the
 * mean. So sizes within a factor of two are taken as evenly spread. Otherwise, the more nearly that
 * even the shortest fills a page, the more they are taken to tail off.
 */
static void allow_for_middling_sizes(struct footprint *put, const struct size_classes *classes,
                                     double header_bytes)
{
    double puts = classes->puts[ALL_SIZES];
    double nearness = fmin(1, classes->shortest / SHORT_MESSAGE_BYTES);

    if (!(classes->shortest < classes->longest))
        return;
    if (classes->longest <= 2 * classes->shortest)
        put->of[ROOM_PAGES] = puts * pages_if_even(classes, header_bytes);
    else if (classes->shortest >= NEARLY_A_PAGE_BYTES)
        put->of[ROOM_PAGES] +=
            nearness * nearness *
            fmax(0, puts * pages_if_tailing(classes, header_bytes) - put->of[ROOM_PAGES]);
}

/*
 * What MQ did not write to a data set stayed in the structure. If the longest message is not far
 * above the line, those were messages just below it.
 */
static void keep_unwritten(struct reading *reading, struct footprint *put,
                           const struct size_classes *classes)
{
    double kept_mib = (1 - reading->rule.written_share) * put->of[ROOM_SMDS_MIB];

    if (!(kept_mib > 0) || classes->shortest >= LARGE_MESSAGE_BYTES)
        return;
    put->of[ROOM_SMDS_MIB] -= kept_mib;
    put->of[ROOM_ELEMENTS] += kept_mib * ELEMENTS_A_MIB;
    if (classes->longest < 1.5 * LARGE_MESSAGE_BYTES)
        reading->record->longest_kept_bytes = LARGE_MESSAGE_BYTES - 1;
}

/* Where the classes are unknown they are empty, and all the puts count as of their mean size. */
static bool add_sizes(struct reading *reading, int64_t start_us, const struct size_classes *classes)
{
    struct size_reading size = {.start_us = time_floor(start_us, MINUTE_US)};

    if (!(classes->puts[ALL_SIZES] > 0) || isnan(classes->bytes[ALL_SIZES]))
        return true;
    for (int i = 0; i < SIZE_CLASSES; i++) {
        double puts = or_zero(classes->puts[i]) - or_zero(classes->puts[i + 1]);
        double bytes = or_zero(classes->bytes[i]) - or_zero(classes->bytes[i + 1]);
        if (puts < ROUNDING)
            continue;
        double mean_bytes = round(fmax(0, bytes) / puts);
        footprint_add(&size.put, footprint_of(puts, mean_bytes, reading->rule.header_bytes));
        if (mean_bytes < LARGE_MESSAGE_BYTES)
            reading->record->longest_kept_bytes =
                fmax(reading->record->longest_kept_bytes, mean_bytes);
    }
    allow_for_middling_sizes(&size.put, classes, reading->rule.header_bytes);
    keep_unwritten(reading, &size.put, classes);
    footprint_add(&reading->record->put, size.put);
    return size.put.of[ROOM_MESSAGES] == 0 || vector_append(&reading->record->sizes, &size);
}

static bool add_row(struct reading *reading, sqlite3_stmt *row, const struct size_classes *classes,
                    double depth_then)
{
    struct depth_reading depth = {
        .time = {sqlite3_column_int64(row, COLUMN_START), sqlite3_column_int64(row, COLUMN_END)},
        .taken_us = sqlite3_column_int64(row, COLUMN_TAKEN),
        .deepest = column_number(row, COLUMN_DEEPEST),
        .depth_then = depth_then,
    };
    bool has_depth = depth.taken_us != 0 && !isnan(depth.deepest);

    return had_memory(reading->database,
                      add_sizes(reading, depth.time.start_us, classes) &&
                          (!has_depth || vector_append(&reading->record->depths, &depth)));
}

static bool read_hour(void *context, sqlite3_stmt *row)
{
    static const int puts_of[] = {0, QUEUE_multi_page_puts, QUEUE_over_32k_puts, QUEUE_large_puts};
    static const int bytes_of[] = {0, QUEUE_multi_page_put_bytes, QUEUE_over_32k_put_bytes,
                                   QUEUE_large_put_bytes};
    struct size_classes classes = {{sqlite3_column_double(row, COLUMN_PUTS)},
                                   {sqlite3_column_double(row, COLUMN_BYTES)},
                                   NAN,
                                   column_number(row, COLUMN_LONGEST)};
    struct measure_list list;

    list.count = 0;
    if (sqlite3_column_int(row, COLUMN_KNOWN_MEASURES) > QUEUE_large_put_bytes)
        measures_unpack(sql_text(row, COLUMN_PACKED), QUEUE_SUBJECT, &list);
    for (int i = 0; i < list.count; i++) {
        if (list.index[i] == QUEUE_min_put_bytes)
            classes.shortest = list.value[i];
        for (int size = MULTI_PAGE; size < SIZE_CLASSES; size++)
            if (list.index[i] == puts_of[size])
                classes.puts[size] = list.value[i];
            else if (list.index[i] == bytes_of[size])
                classes.bytes[size] = list.value[i];
    }
    return add_row(context, row, &classes, NAN);
}

static bool read_interval(void *context, sqlite3_stmt *row)
{
    struct size_classes classes = {.shortest = column_number(row, COLUMN_SHORTEST),
                                   .longest = column_number(row, COLUMN_LONGEST)};

    for (int i = 0; i < SIZE_CLASSES; i++) {
        classes.puts[i] = column_number(row, COLUMN_PUTS + 2 * i);
        classes.bytes[i] = column_number(row, COLUMN_BYTES + 2 * i);
    }
    return add_row(context, row, &classes, column_number(row, COLUMN_END_DEPTH));
}

static int compare_times(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* Of two readings of the same hour, the deeper comes first, and then the earlier. */
static int by_hour(const void *left, const void *right)
{
    const struct depth_reading *a = left;
    const struct depth_reading *b = right;

    if (a->time.start_us != b->time.start_us)
        return compare_times(a->time.start_us, b->time.start_us);
    if (a->deepest != b->deepest)
        return a->deepest > b->deepest ? -1 : 1;
    return compare_times(a->taken_us, b->taken_us);
}

static int by_time_taken(const void *left, const void *right)
{
    return compare_times(((const struct depth_reading *)left)->taken_us,
                         ((const struct depth_reading *)right)->taken_us);
}

static int by_start(const void *left, const void *right)
{
    return compare_times(((const struct size_reading *)left)->start_us,
                         ((const struct size_reading *)right)->start_us);
}

/* A member that seldom used a shared queue may have missed its depth, so the deepest one counts. */
static void keep_deepest_of_each_hour(struct vector *depths)
{
    struct depth_reading *items = depths->items;
    size_t kept = 0;

    vector_sort(depths, by_hour);
    for (size_t i = 0; i < depths->count; i++)
        if (!kept || items[kept - 1].time.start_us != items[i].time.start_us)
            items[kept++] = items[i];
    depths->count = kept;
}

static void join_depths(struct vector *depths)
{
    struct depth_reading *items = depths->items;
    size_t kept = 0;

    vector_sort(depths, by_time_taken);
    for (size_t i = 0; i < depths->count; i++) {
        if (!kept || items[kept - 1].taken_us != items[i].taken_us) {
            items[kept++] = items[i];
            continue;
        }
        struct depth_reading *last = &items[kept - 1];
        span_widen(&last->time, items[i].time);
        last->deepest = max_known(last->deepest, items[i].deepest);
        last->depth_then = max_known(last->depth_then, items[i].depth_then);
    }
    depths->count = kept;
}

static void join_sizes(struct vector *sizes)
{
    struct size_reading *items = sizes->items;
    size_t kept = 0;

    vector_sort(sizes, by_start);
    for (size_t i = 0; i < sizes->count; i++)
        if (kept && items[kept - 1].start_us == items[i].start_us)
            footprint_add(&items[kept - 1].put, items[i].put);
        else
            items[kept++] = items[i];
    sizes->count = kept;
}

static bool reaches(const struct vector *depths, double deepest)
{
    for (size_t i = 0; i < depths->count; i++)
        if (((const struct depth_reading *)vector_at(depths, i))->deepest >= deepest)
            return true;
    return isnan(deepest);
}

bool queue_record_read(const struct queue_record_queries *queries, int64_t queue_key,
                       struct size_rule rule, struct depth_reading deepest,
                       struct queue_record *record)
{
    struct reading reading = {queries->database, record, rule};

    *record = (struct queue_record){.depths = VECTOR_OF(struct depth_reading),
                                    .sizes = VECTOR_OF(struct size_reading)};
    sqlite3_bind_int64(queries->hours, 1, queue_key);
    sqlite3_bind_int64(queries->intervals, 1, queue_key);
    if (!rows_each(queries->database, queries->hours, read_hour, &reading))
        return false;
    keep_deepest_of_each_hour(&record->depths);
    if (!rows_each(queries->database, queries->intervals, read_interval, &reading) ||
        !had_memory(queries->database, reaches(&record->depths, deepest.deepest) ||
                                           vector_append(&record->depths, &deepest)))
        return false;
    join_depths(&record->depths);
    join_sizes(&record->sizes);
    return true;
}

void queue_record_free(struct queue_record *record)
{
    vector_free(&record->depths);
    vector_free(&record->sizes);
}
