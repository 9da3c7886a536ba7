#include "reports/model/incidents/usual.h"

#include <math.h>

enum {
    ENOUGH_TO_DROP_ONE = 4
};

void highest_add(struct highest *highest, double value)
{
    highest->count++;
    highest->second = fmax(highest->second, fmin(highest->first, value));
    highest->first = fmax(highest->first, value);
}

double highest_usual(const struct highest *highest)
{
    return highest->count >= ENOUGH_TO_DROP_ONE ? highest->second : highest->first;
}

void past_days_add(struct past_days *past, int days_back, double value)
{
    highest_add(&past->all, value);
    if (days_back % WEEK_DAYS == 0)
        past->least_of_weekday =
            past->same_weekdays++ ? fmin(past->least_of_weekday, value) : value;
}

double past_days_usual(const struct past_days *past)
{
    return fmax(highest_usual(&past->all), past->least_of_weekday);
}
