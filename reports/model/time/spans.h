/* Sets of time: vectors of spans, in order and apart. A function gives false when out of memory. */
#ifndef REPORTS_MODEL_TIME_SPANS_H
#define REPORTS_MODEL_TIME_SPANS_H

#include "common/calendar.h"
#include "common/vector.h"

#include <stdbool.h>

/* Times this close are the same. */
#define SAME_TIME_US SECOND_US

#define NO_SPANS VECTOR_OF(struct span)

struct span {
    int64_t start_us;
    int64_t end_us; /* exclusive */
};

static inline double seconds_of(int64_t time_us)
{
    return (double)time_us / (double)SECOND_US;
}

static inline struct span span_common(struct span a, struct span b)
{
    return (struct span){greatest(a.start_us, b.start_us), least(a.end_us, b.end_us)};
}

static inline struct span span_of_minute(int64_t minute_us)
{
    return (struct span){minute_us, minute_us + MINUTE_US};
}

/* Makes `span` reach over `more` too. Either may be empty. */
static inline void span_widen(struct span *span, struct span more)
{
    if (span->start_us >= span->end_us)
        *span = more;
    else if (more.start_us < more.end_us)
        *span = (struct span){least(span->start_us, more.start_us),
                              greatest(span->end_us, more.end_us)};
}

/* Adds a span anywhere; an empty one is ignored. Unless they come in order, call spans_tidy. */
bool spans_push(struct vector *spans, struct span span);

/* Puts them in order, and makes one of those that overlap or meet. */
void spans_tidy(struct vector *spans);

bool spans_add(struct vector *spans, const struct vector *more);

/* Takes out the unwanted time, and any remnant that is no longer than SAME_TIME_US. */
bool spans_remove(struct vector *spans, const struct vector *unwanted);

void spans_clip(struct vector *spans, struct span bounds);

/* The index of the first span that ends after the time, or their count. */
size_t spans_find(const struct vector *spans, int64_t time_us);

/* The first start or end of a span after the time; INT64_MAX where there is none. */
int64_t spans_next_edge(const struct vector *spans, int64_t time_us);

/* How much of `part` the set holds, in microseconds. */
int64_t spans_overlap(const struct vector *spans, struct span part);

int64_t spans_longest(const struct vector *spans);

#endif
