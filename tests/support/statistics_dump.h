/* A small dump whose every value can be worked out by hand. */
#ifndef TESTS_SUPPORT_STATISTICS_DUMP_H
#define TESTS_SUPPORT_STATISTICS_DUMP_H

#include "testdata/builder.h"

/*
 * Writes hour-long intervals to the test's folder, the first from header.time_us. Hour n, from 0,
 * has four records:
 *   115.215  pool 1 of 1,000 buffers: lowest_free + n at the fewest, 950 at the end; pool 2 unused
 *   115.201  page set 4 in pool 1, with 8,000 pages of which 7,000 - n are unused
 *   115.1    900 * (n + 1) log control intervals
 *   115.7    which gives only its local time
 */
void write_statistics_dump(const char *name, struct header header, int hours, int lowest_free);

#endif
