/* Text on its way to a sink. */
#ifndef REPORTS_RENDER_OUTPUT_H
#define REPORTS_RENDER_OUTPUT_H

#include "reports/render/sink.h"

#include <sqlite3.h>

struct output {
    sqlite3_str *text; /* add to this */
    struct sink sink;
    const struct notifier *notifier;
};

struct output output_open(struct sink sink, const struct notifier *notifier);

/* Hands the text on once there is a large piece of it. */
bool output_drain(struct output *output);

/* Hands on the rest if the text is `complete`. True if all of it has been written. */
bool output_close(struct output *output, bool complete);

#endif
