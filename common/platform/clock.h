/* This machine's clock. Times are microseconds since 1970, as in common/calendar.h. */
#ifndef COMMON_PLATFORM_CLOCK_H
#define COMMON_PLATFORM_CLOCK_H

#include <stdint.h>

/* The time now, in UTC. */
int64_t clock_us(void);

/* What a clock in this machine's time zone shows at that time. */
int64_t clock_local_us(int64_t utc_us);

#endif
