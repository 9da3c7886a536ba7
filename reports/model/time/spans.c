#include "reports/model/time/spans.h"

bool spans_push(struct vector *spans, struct span span)
{
    if (span.end_us <= span.start_us)
        return true;
    struct span *added = vector_push(spans);
    if (added)
        *added = span;
    return added != NULL;
}

static int by_start(const void *left, const void *right)
{
    const struct span *a = left;
    const struct span *b = right;

    return (a->start_us > b->start_us) - (a->start_us < b->start_us);
}

void spans_tidy(struct vector *spans)
{
    struct span *items = spans->items;
    size_t kept = 0;

    vector_sort(spans, by_start);
    for (size_t i = 0; i < spans->count; i++) {
        if (kept && items[i].start_us <= items[kept - 1].end_us + SAME_TIME_US)
            items[kept - 1].end_us = greatest(items[kept - 1].end_us, items[i].end_us);
        else
            items[kept++] = items[i];
    }
    spans->count = kept;
}

bool spans_add(struct vector *spans, const struct vector *more)
{
    bool were_none = spans->count == 0;

    for (size_t i = 0; i < more->count; i++)
        if (!spans_push(spans, *(const struct span *)vector_at(more, i)))
            return false;
    if (!were_none && more->count)
        spans_tidy(spans);
    return true;
}

static bool push_remnant(struct vector *spans, struct span span)
{
    return span.end_us - span.start_us <= SAME_TIME_US || spans_push(spans, span);
}

static bool push_remnants(struct vector *spans, struct span span, const struct vector *unwanted)
{
    const struct span *holes = unwanted->items;

    for (size_t i = spans_find(unwanted, span.start_us);
         i < unwanted->count && holes[i].start_us < span.end_us; i++) {
        if (!push_remnant(spans, (struct span){span.start_us, holes[i].start_us}))
            return false;
        span.start_us = holes[i].end_us;
    }
    return push_remnant(spans, span);
}

bool spans_remove(struct vector *spans, const struct vector *unwanted)
{
    struct vector left = NO_SPANS;
    bool done = true;

    if (!unwanted->count)
        return true;
    for (size_t i = 0; done && i < spans->count; i++)
        done = push_remnants(&left, *(const struct span *)vector_at(spans, i), unwanted);
    vector_free(spans);
    *spans = left;
    return done;
}

void spans_clip(struct vector *spans, struct span bounds)
{
    struct span *items = spans->items;
    size_t kept = 0;

    for (size_t i = 0; i < spans->count; i++) {
        struct span part = span_common(items[i], bounds);
        if (part.start_us < part.end_us)
            items[kept++] = part;
    }
    spans->count = kept;
}

size_t spans_find(const struct vector *spans, int64_t time_us)
{
    const struct span *items = spans->items;
    size_t low = 0;
    size_t high = spans->count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (items[middle].end_us > time_us)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

int64_t spans_next_edge(const struct vector *spans, int64_t time_us)
{
    size_t at = spans_find(spans, time_us);

    if (at == spans->count)
        return INT64_MAX;
    const struct span *span = vector_at(spans, at);
    return span->start_us > time_us ? span->start_us : span->end_us;
}

int64_t spans_overlap(const struct vector *spans, struct span part)
{
    const struct span *items = spans->items;
    int64_t total_us = 0;

    for (size_t i = spans_find(spans, part.start_us);
         i < spans->count && items[i].start_us < part.end_us; i++) {
        struct span common = span_common(items[i], part);
        total_us += common.end_us - common.start_us;
    }
    return total_us;
}

int64_t spans_longest(const struct vector *spans)
{
    const struct span *items = spans->items;
    int64_t longest_us = 0;

    for (size_t i = 0; i < spans->count; i++)
        longest_us = greatest(longest_us, items[i].end_us - items[i].start_us);
    return longest_us;
}
