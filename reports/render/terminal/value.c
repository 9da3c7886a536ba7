#include "reports/render/terminal/terminal.h"

#include "common/pattern.h"

#include <math.h>
#include <stdio.h>

enum {
    DIGITS = 4,
    FRACTION_DIGITS = 3, /* of a number below 1 */
    MOST_DECIMALS = 6,   /* a microsecond, in seconds */
    PERCENT_DECIMALS = 2,
};

void terminal_value_read(struct value_text *cell, sqlite3_stmt *row, int column)
{
    bool is_real = sqlite3_column_type(row, column) == SQLITE_FLOAT;
    double value = is_real ? sqlite3_column_double(row, column) : 0;

    value_text_read(cell, row, column, DIGITS);
    if (value == 0 || fabs(value) >= 10)
        return;
    const char *name = sqlite3_column_name(row, column);
    int decimals = name && pattern_matches("*_pct*", name) ? PERCENT_DECIMALS : MOST_DECIMALS;
    double scale = pow(10, decimals);
    double rounded = round(value * scale) / scale;
    if (rounded == 0)
        cell->length = (size_t)snprintf(cell->number, sizeof cell->number, "%s%.*f",
                                        value > 0 ? "<" : ">-", decimals, 1 / scale);
    else
        cell->length =
            number_text(rounded, fabs(value) < 1 ? FRACTION_DIGITS : DIGITS, cell->number);
}
