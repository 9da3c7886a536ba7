/* A date and time as people type it. */
#ifndef COMMON_MOMENT_H
#define COMMON_MOMENT_H

#include <stdint.h>

enum bound_kind {
    BOUND_NONE,
    BOUND_LOCAL, /* by each system's own clock */
    BOUND_UTC,
};

struct period_bound {
    enum bound_kind kind;
    int64_t time_us; /* a whole minute */
};

/*
 * A date, or today or yesterday, then any time of day, then any zone (Z or -04:00), which makes it
 * UTC. `today_us` is the midnight that began today. Returns NULL, or else what is wrong with the
 * text and what to write instead.
 */
const char *parse_moment(const char *text, int64_t today_us, struct period_bound *bound);

#endif
