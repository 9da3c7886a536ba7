/* What the parts of the demo site share. */
#ifndef TESTDATA_SITES_BANK_H
#define TESTDATA_SITES_BANK_H

#include "testdata/sites/sites.h"

#define GROWTH_PER_DAY 0.004

/* Days count from the first recent one. */
enum {
    SUNDAY = 0,
    TUESDAY = 2,
    WEDNESDAY = 3,
    RECENT_DAYS = 4,
};

struct bank {
    struct site *site;
    struct manager *first; /* the two members of the sharing group */
    struct manager *second;
    struct manager *gateway;
    const struct timetable *load;
};

/* UTC, for a time on the bank's clocks. */
int64_t bank_moment(const struct site *site, int64_t day, int hour, int minute);

/* On for `minutes` from the same local hour each day; its value rises by `growth` a day. */
struct timetable *add_daily_spell(struct site *site, int hour, int minutes, double growth);

void add_online_work(const struct bank *bank);
void add_back_office(const struct bank *bank);

#endif
