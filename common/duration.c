#include "common/duration.h"

#include "common/vector.h"

#include <math.h>
#include <sqlite3.h>
#include <stdio.h>

char *duration_text(double seconds, char text[DURATION_TEXT_SIZE])
{
    static const struct {
        const char *name;
        double seconds;
        double used_below; /* in this unit */
    } units[] = {
        {"second", 1, 59.5},   {"minute", 60, 119.5},         {"hour", 3600, 47.5},
        {"day", 86400, 730.5}, {"year", 365.25 * 86400, 100},
    };

    for (size_t i = 0; i < COUNT_OF(units); i++) {
        double amount = seconds / units[i].seconds;
        if (amount >= units[i].used_below)
            continue;
        int tenths = amount > 0 ? (int)(amount < 10 ? round(amount * 10) : 10 * round(amount)) : 0;
        const char fraction[] = {tenths % 10 ? '.' : '\0', (char)('0' + tenths % 10), '\0'};
        sqlite3_snprintf(DURATION_TEXT_SIZE, text, "%d%s %s%s", tenths / 10, fraction,
                         units[i].name, tenths == 10 ? "" : "s");
        return text;
    }
    snprintf(text, DURATION_TEXT_SIZE, "over 100 years");
    return text;
}
