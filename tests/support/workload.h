/* A seeded mix of every kind of record that the store treats differently, and ways to compare. */
#ifndef TESTS_SUPPORT_WORKLOAD_H
#define TESTS_SUPPORT_WORKLOAD_H

#include "common/calendar.h"
#include "tests/support/query.h"

/* The workload starts here, UTC, on two queue managers whose clocks are 5:30 ahead. */
#define WORKLOAD_START_US (time_of_date(2025, 3, 3))

/* Which records of the workload go into a file. */
struct slice {
    int from_percent;
    int to_percent;
    bool shuffled;
};

#define WHOLE_WORKLOAD ((struct slice){0, 100, false})

/* The workload lasts `hours`. Returns how many records were written. */
int write_workload(const char *name, int hours, struct slice slice);

/* Writes the whole workload as all.smf, and loads it in order into clean.db. */
void load_clean(int hours);

/* Every report file must be as clean.db gives it, but for the page, which names its inputs. */
void expect_reports_as_clean(const char *database, const char *options);

/* With the tables of period_sums.h, and an older file presented as a current one. */
sqlite3 *open_as_reports_do(const char *name);

/* Everything that reports read in a database, as text, without the ids that depend on order. */
const char *rollups_of(const char *database_name);

/* Likewise for the rows per record. */
const char *detail_of(const char *database_name);

/* Names the first line that differs. */
void expect_same_at(const char *where, const char *actual, const char *expected);
#define expect_same(actual, expected) expect_same_at(HERE(#actual), actual, expected)

#endif
