#include "reports/model/sizing/sizing.h"

#include "common/vector.h"

#include <math.h>

#define MIB 1048576.0
#define ROUNDING_BYTES 1e-6 /* a mean of spread counts may lie this far above a whole size */

enum {
    DATA_PAGE_BYTES = 4042,
    CF_HEADER_BYTES = 372,
    OFFLOADED_ELEMENTS = 2,
    ELEMENTS_AN_ENTRY = 6,
    ELEMENT_COST_BYTES = 372, /* with its share of entries and controls; fitted to IBM's table */
    SMDS_HEADER_BYTES = 352,
    SMDS_PAGE_BYTES = 4096,
};

static double units_for(double bytes, double unit_bytes)
{
    return ceil((bytes - ROUNDING_BYTES) / unit_bytes);
}

static double message_pages(double bytes)
{
    return units_for(bytes, SHORT_MESSAGE_BYTES) <= 1 ? 1 : 1 + units_for(bytes, DATA_PAGE_BYTES);
}

static double message_elements(double bytes)
{
    return bytes >= LARGE_MESSAGE_BYTES ? OFFLOADED_ELEMENTS
                                        : units_for(bytes + CF_HEADER_BYTES, ELEMENT_BYTES);
}

static double structure_mib(double messages, double elements)
{
    return ELEMENT_COST_BYTES * fmax(elements, ELEMENTS_AN_ENTRY * messages) / MIB;
}

static double smds_mib(double messages, double bytes)
{
    return messages * units_for(bytes + SMDS_HEADER_BYTES, SMDS_PAGE_BYTES) * SMDS_PAGE_BYTES / MIB;
}

struct footprint footprint_of(double messages, double mean_bytes, double header_bytes)
{
    bool is_large = mean_bytes >= LARGE_MESSAGE_BYTES;
    double bytes = mean_bytes + header_bytes;
    double elements = message_elements(is_large ? bytes : fmin(bytes, LARGE_MESSAGE_BYTES - 1));

    return (struct footprint){{
        [ROOM_MESSAGES] = messages,
        [ROOM_PAGES] = messages * message_pages(bytes),
        [ROOM_ELEMENTS] = messages * elements,
        [ROOM_SMDS_MIB] = is_large ? smds_mib(messages, bytes) : 0,
    }};
}

struct formula {
    const char *name;
    double (*of_one)(double);
    double (*of_two)(double, double);
};

static const struct formula formulas[] = {
    {"message_pages", message_pages, NULL},
    {"message_elements", message_elements, NULL},
    {"structure_mib", NULL, structure_mib},
    {"smds_mib", NULL, smds_mib},
};

static void call_formula(sqlite3_context *call, int count, sqlite3_value **values)
{
    const struct formula *formula = sqlite3_user_data(call);

    for (int i = 0; i < count; i++)
        if (sqlite3_value_type(values[i]) == SQLITE_NULL)
            return;
    double first = sqlite3_value_double(values[0]);
    sqlite3_result_double(call, formula->of_one
                                    ? formula->of_one(first)
                                    : formula->of_two(first, sqlite3_value_double(values[1])));
}

bool sizing_register(const struct database *database)
{
    for (size_t i = 0; i < COUNT_OF(formulas); i++) {
        struct formula *copy = sqlite3_malloc(sizeof *copy);
        if (!copy)
            return notify_no_memory(database->notifier);
        *copy = formulas[i];
        if (sqlite3_create_function_v2(database->sqlite, copy->name, copy->of_one ? 1 : 2,
                                       SQLITE_UTF8 | SQLITE_DETERMINISTIC, copy, call_formula, NULL,
                                       NULL, sqlite3_free) != SQLITE_OK)
            return sql_failed(database);
    }
    return true;
}
