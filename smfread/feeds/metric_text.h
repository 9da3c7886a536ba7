/* Cuts amqsrua's output into publications. */
#ifndef SMFREAD_FEEDS_METRIC_TEXT_H
#define SMFREAD_FEEDS_METRIC_TEXT_H

#include "smfread/feeds/element.h"
#include "smfread/feeds/feed_load.h"

/* The elements of one object under one heading. No description comes twice. */
struct publication {
    int64_t line;
    int64_t time_us;
    int64_t interval_us; /* 0 where it is not given */
    const struct element *elements;
    size_t count; /* at least 1 */
};

typedef bool publication_taker(void *context, const struct publication *publication);

/* False where `take` fails. */
bool metric_text_read(struct feed_load *load, publication_taker *take, void *context);

#endif
