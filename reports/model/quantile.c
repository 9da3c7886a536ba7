#include "reports/model/quantile.h"

#include "common/vector.h"

#include <math.h>

struct sample {
    struct vector values; /* double */
    double share;
};

static void add_value(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    if (sqlite3_value_type(arguments[0]) == SQLITE_NULL)
        return;
    struct sample *sample = sqlite3_aggregate_context(context, sizeof *sample);
    double value = sqlite3_value_double(arguments[0]);

    if (sample && sample->values.count == 0)
        *sample = (struct sample){VECTOR_OF(double),
                                  fmin(fmax(sqlite3_value_double(arguments[1]), 0), 1)};
    if (!sample || !vector_append(&sample->values, &value))
        sqlite3_result_error_nomem(context);
}

static int by_size(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;

    return (a > b) - (a < b);
}

static void give_quantile(sqlite3_context *context)
{
    struct sample *sample = sqlite3_aggregate_context(context, 0);

    if (!sample || sample->values.count == 0)
        return;
    vector_sort(&sample->values, by_size);
    const double *values = sample->values.items;
    double place = sample->share * (double)(sample->values.count - 1);
    double below = values[(size_t)floor(place)];
    double above = values[(size_t)ceil(place)];

    sqlite3_result_double(context, below + (above - below) * (place - floor(place)));
    vector_free(&sample->values);
}

bool quantile_register(const struct database *database)
{
    return sqlite3_create_function(database->sqlite, "quantile", 2, SQLITE_UTF8, NULL, NULL,
                                   add_value, give_quantile) == SQLITE_OK ||
           sql_failed(database);
}
