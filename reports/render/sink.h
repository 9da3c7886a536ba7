/* Where rendered text goes. */
#ifndef REPORTS_RENDER_SINK_H
#define REPORTS_RENDER_SINK_H

#include "common/notify.h"

#include <stddef.h>
#include <stdio.h>

/* It is given large pieces. `write` returns false once it has said why. */
struct sink {
    bool (*write)(void *context, const char *data, size_t length);
    void *context;
};

struct named_file {
    FILE *file;
    const char *name; /* for messages: a path, or "standard output" */
    const struct notifier *notifier;
};

/* Flushes each piece, so that no failure is left for later. `stream` must outlive the sink. */
struct sink stream_sink(struct named_file *stream);

/* Says that the stream could not be written, with errno's cause. Always false. */
bool stream_failed(const struct named_file *stream);

#endif
