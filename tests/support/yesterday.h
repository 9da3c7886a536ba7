/* A small dump for the scheduled jobs, which report on the day before they run. */
#ifndef TESTS_SUPPORT_YESTERDAY_H
#define TESTS_SUPPORT_YESTERDAY_H

/*
 * Hourly statistics, in UTC, from three days ago until tomorrow, so that midnight can pass during a
 * test. Pool 1 has 1,000 buffers, of which at least `lowest_free` stay free.
 */
void write_recent_dump(const char *name, int lowest_free);

#endif
