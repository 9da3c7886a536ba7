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

#endif
