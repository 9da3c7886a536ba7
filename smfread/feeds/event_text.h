/* Cuts amqsevt's output into JSON objects, in any of its three framings and among other text. */
#ifndef SMFREAD_FEEDS_EVENT_TEXT_H
#define SMFREAD_FEEDS_EVENT_TEXT_H

#include "smfread/feeds/feed_load.h"

/* `json` has balanced braces, no needless blanks, and is UTF-8; it may yet be malformed. */
typedef bool event_taker(void *context, const char *json, size_t length, int64_t line);

/* False where the file is refused, or `take` fails. */
bool event_text_read(struct feed_load *load, event_taker *take, void *context);

#endif
