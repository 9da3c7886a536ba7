#include "common/duration.h"

#include "common/vector.h"

#include <math.h>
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
        amount = amount < 10 ? round(amount * 10) / 10 : round(amount);
        snprintf(text, DURATION_TEXT_SIZE, "%g %s%s", amount > 0 ? amount : 0, units[i].name,
                 amount == 1 ? "" : "s");
        return text;
    }
    snprintf(text, DURATION_TEXT_SIZE, "over 100 years");
    return text;
}
