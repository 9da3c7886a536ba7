/* SQL aggregates that keep an extreme with its time, and divide sums by sums. */
#include "reports/model/aggregates.h"

#include "common/profile.h"
#include "common/vector.h"

enum {
    SHORTEST_RATE_SECONDS = 10
};

/* The row that is ahead so far. Most of what is kept is numbers, which need no memory. */
struct leader {
    double value;
    double time_us;
    int type; /* of what is kept; 0 until a row has a value */
    int64_t integer;
    double real;
    sqlite3_value *other;
};

/* With two arguments the value is the time. */
static void keep_greatest(sqlite3_context *context, int count, sqlite3_value **arguments,
                          double sign)
{
    if (sqlite3_value_type(arguments[0]) == SQLITE_NULL)
        return;
    struct leader *best = sqlite3_aggregate_context(context, sizeof *best);
    if (!best) {
        sqlite3_result_error_nomem(context);
        return;
    }
    double value = sign * sqlite3_value_double(arguments[0]);
    double time_us = sqlite3_value_double(arguments[count - 2]);
    if (best->type && (value < best->value || (value == best->value && time_us >= best->time_us)))
        return;
    sqlite3_value *kept = arguments[count - 1];
    if (best->other)
        sqlite3_value_free(best->other);
    *best = (struct leader){.value = value, .time_us = time_us, .type = sqlite3_value_type(kept)};
    if (best->type == SQLITE_INTEGER)
        best->integer = sqlite3_value_int64(kept);
    else if (best->type == SQLITE_FLOAT)
        best->real = sqlite3_value_double(kept);
    else if (best->type != SQLITE_NULL && !(best->other = sqlite3_value_dup(kept)))
        sqlite3_result_error_nomem(context);
}

static void step_greatest(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    keep_greatest(context, count, arguments, 1);
}

static void step_least(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    keep_greatest(context, count, arguments, -1);
}

static void finish_extreme(sqlite3_context *context)
{
    struct leader *best = sqlite3_aggregate_context(context, 0);

    if (!best)
        return;
    if (best->type == SQLITE_INTEGER) {
        sqlite3_result_int64(context, best->integer);
    } else if (best->type == SQLITE_FLOAT) {
        sqlite3_result_double(context, best->real);
    } else if (best->other) {
        sqlite3_result_value(context, best->other);
        sqlite3_value_free(best->other);
    }
}

struct sums {
    double above;
    double below;
};

static void step_sums(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    if (sqlite3_value_type(arguments[0]) == SQLITE_NULL ||
        sqlite3_value_type(arguments[1]) == SQLITE_NULL)
        return;
    struct sums *sums = sqlite3_aggregate_context(context, sizeof *sums);
    if (!sums) {
        sqlite3_result_error_nomem(context);
        return;
    }
    sums->above += sqlite3_value_double(arguments[0]);
    sums->below += sqlite3_value_double(arguments[1]);
}

static void finish_ratio(sqlite3_context *context)
{
    const struct sums *sums = sqlite3_aggregate_context(context, 0);

    if (sums && sums->below != 0)
        sqlite3_result_double(context, sums->above / sums->below);
}

static void finish_rate(sqlite3_context *context)
{
    const struct sums *sums = sqlite3_aggregate_context(context, 0);

    if (sums && sums->below >= SHORTEST_RATE_SECONDS)
        finish_ratio(context);
}

static void step_profiles(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    const uint8_t *packed = sqlite3_value_blob(arguments[0]);
    if (!packed)
        return;
    double *amounts = sqlite3_aggregate_context(context, PROFILE_MINUTES * sizeof *amounts);
    if (amounts)
        profile_add((struct bytes){packed, (size_t)sqlite3_value_bytes(arguments[0])}, amounts);
    else
        sqlite3_result_error_nomem(context);
}

static void finish_profiles(sqlite3_context *context)
{
    const double *amounts = sqlite3_aggregate_context(context, 0);
    uint8_t packed[PROFILE_PACKED_LIMIT];
    size_t length = amounts ? profile_pack(amounts, packed) : 0;

    if (length)
        sqlite3_result_blob(context, packed, (int)length, SQLITE_TRANSIENT);
}

bool aggregates_register(const struct database *database)
{
    static const struct {
        const char *name;
        int count;
        void (*step)(sqlite3_context *, int, sqlite3_value **);
        void (*finish)(sqlite3_context *);
    } aggregates[] = {
        {"at_max", 3, step_greatest, finish_extreme},
        {"at_min", 3, step_least, finish_extreme},
        {"latest", 2, step_greatest, finish_extreme},
        {"earliest", 2, step_least, finish_extreme},
        {"ratio", 2, step_sums, finish_ratio},
        {"rate", 2, step_sums, finish_rate},
        {"profile_total", 1, step_profiles, finish_profiles},
    };
    int status = SQLITE_OK;

    for (size_t i = 0; i < COUNT_OF(aggregates) && status == SQLITE_OK; i++)
        status = sqlite3_create_function(database->sqlite, aggregates[i].name, aggregates[i].count,
                                         SQLITE_UTF8, NULL, NULL, aggregates[i].step,
                                         aggregates[i].finish);
    return status == SQLITE_OK || sql_failed(database);
}
