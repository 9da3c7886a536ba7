/* A date and time as people type it. */
#ifndef CLI_MOMENT_H
#define CLI_MOMENT_H

#include "reports/request.h"

/*
 * A date, or today or yesterday, then any time of day, then any zone (Z or -04:00), which makes it
 * UTC. `today_us` is the midnight that began today. Returns NULL, or else what is wrong with the
 * text and what to write instead.
 */
const char *parse_moment(const char *text, int64_t today_us, struct period_bound *bound);

#endif
