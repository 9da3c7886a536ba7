/* A value that changes in steps over time: a load, a getter's speed, a trace switch, a zone. */
#ifndef TESTDATA_SIMULATION_TIMETABLE_H
#define TESTDATA_SIMULATION_TIMETABLE_H

#include "common/vector.h"

#include <stdbool.h>
#include <stdint.h>

#define NEVER INT64_MAX

/* It is 0 before its first change. Where a timetable is optional, NULL is 1 for all time. */
struct timetable {
    struct vector changes;
    bool out_of_memory;
};

struct stretch {
    double value;
    int64_t until_us; /* the next change, or NEVER */
};

/* Changes are made in time order. */
void timetable_set(struct timetable *timetable, int64_t from_us, double value);

/* `value` for a while, then 0. */
void timetable_spell(struct timetable *timetable, int64_t from_us, int64_t until_us, double value);

struct stretch timetable_at(const struct timetable *timetable, int64_t time_us);

/* The value at a time that never goes back. `known` starts as zeros, and saves a search. */
static inline double timetable_follow(const struct timetable *timetable, struct stretch *known,
                                      int64_t time_us)
{
    if (known->until_us <= time_us)
        *known = timetable_at(timetable, time_us);
    return known->value;
}

/* A value that holds for one stretch of time. One of zeros never holds. */
struct spell {
    int64_t from_us;
    int64_t until_us;
    double value;
};

static inline bool spell_holds(const struct spell *spell, int64_t time_us)
{
    return time_us < spell->until_us && time_us >= spell->from_us;
}

/* Its value while it holds, and 1 at other times. */
static inline double spell_factor(const struct spell *spell, int64_t time_us)
{
    return spell_holds(spell, time_us) ? spell->value : 1;
}

#endif
