/* What is usual for a subject, from a few earlier values. docs/incidents.md gives the reasons. */
#ifndef REPORTS_MODEL_INCIDENTS_USUAL_H
#define REPORTS_MODEL_INCIDENTS_USUAL_H

#define PAST_DAYS 14
#define WEEK_DAYS 7

/* The highest values of a series. Start with zeros. */
struct highest {
    int count;
    double first;
    double second;
};

void highest_add(struct highest *highest, double value);

/* Of four values or more the highest is left out, so that one bad day hides no other. 0 for none.
 */
double highest_usual(const struct highest *highest);

/* One value for each earlier day that has data. Start with zeros. */
struct past_days {
    struct highest all;
    int same_weekdays;
    double least_of_weekday;
};

void past_days_add(struct past_days *past, int days_back, double value);

/* As highest_usual, but what happens on this weekday in every week is usual too. */
double past_days_usual(const struct past_days *past);

#endif
