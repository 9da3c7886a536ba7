/* A sink that compresses what it is given, on its way to another. */
#ifndef REPORTS_EXPORT_GZIP_H
#define REPORTS_EXPORT_GZIP_H

#include "reports/render/sink.h"

#define ZLIB_CONST
#include <zlib.h>

struct gzip {
    z_stream deflater;
    struct sink packed;
};

/* It must stay where it is until it is closed. */
bool gzip_open(struct gzip *gzip, struct sink packed, const struct notifier *notifier);

struct sink gzip_sink(struct gzip *gzip);

/* What is not `complete` gets no trailer, so that no reader takes it for whole. */
bool gzip_close(struct gzip *gzip, bool complete);

#endif
