/*
 * Made-up records from a short script, loaded and reported on by the real program.
 *
 *     115.215 at=10:30 seconds=1800 qmgr=MQB1   qpst qpstpool=1 qpstnbuf=1000   qpst qpstpool=2 ...
 *
 * A type and subtype begin a record, and at, seconds, system, qmgr, qsg, offset (hours), release
 * and sequence fill in its header. A section's name adds one, and field=value sets its fields;
 * entry=N moves to an entry of its arrays, and cut=field ends it before that field. Times are UTC,
 * as H:MM[:SS] counted from the start of Monday 2025-03-03, so 34:00 is Tuesday at ten. Durations
 * in sections are microseconds.
 */
#ifndef TESTS_SUPPORT_SCRIPT_H
#define TESTS_SUPPORT_SCRIPT_H

#include "common/calendar.h"
#include "tests/support/query.h"

#define MONDAY_US (time_of_date(2025, 3, 3))

/* Writes a dump in the test's folder. */
void script_write(const char *name, const char *script);

/* Adds the records to mqcap.db in the test's folder. */
void script_load(const char *script);

/* Likewise one of the real dumps, such as TEST115. */
void real_dump_load(const char *name);

/* Likewise one of the worked cases, such as refused-puts, with its queue definitions. */
void load_case(const char *name);

/* `mqcap report` on that database, as the table `report`. It may be empty. */
sqlite3 *report_on(const char *arguments);

/*
 * Exactly one row must meet the condition, and hold the figures: "puts=3|note=a b|rate=". Nothing
 * after = is an empty cell. A number must agree to the last digit given, or exactly if it is whole.
 */
void expect_figures_at(const char *where, sqlite3 *report, const char *condition,
                       const char *figures);

#define expect_figures(report, condition, figures)                                                 \
    expect_figures_at(HERE(condition), report, condition, figures)

#endif
