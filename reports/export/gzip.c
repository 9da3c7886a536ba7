#include "reports/export/gzip.h"

enum {
    LEVEL = 3, /* of 9: an export is large, and is soon unpacked again */
    GZIP_WINDOW_BITS = 16 + MAX_WBITS,
    MEMORY_LEVEL = 8,
    PIECE_BYTES = 64 * 1024,
};

static bool pump(struct gzip *gzip, int flush)
{
    char piece[PIECE_BYTES];

    do {
        gzip->deflater.next_out = (Bytef *)piece;
        gzip->deflater.avail_out = sizeof piece;
        deflate(&gzip->deflater, flush);
        size_t length = sizeof piece - gzip->deflater.avail_out;
        if (length > 0 && !gzip->packed.write(gzip->packed.context, piece, length))
            return false;
    } while (gzip->deflater.avail_out == 0);
    return true;
}

static bool write_packed(void *context, const char *data, size_t length)
{
    struct gzip *gzip = context;

    gzip->deflater.next_in = (const Bytef *)data;
    gzip->deflater.avail_in = (uInt)length;
    return pump(gzip, Z_NO_FLUSH);
}

bool gzip_open(struct gzip *gzip, struct sink packed, const struct notifier *notifier)
{
    *gzip = (struct gzip){.packed = packed};
    return deflateInit2(&gzip->deflater, LEVEL, Z_DEFLATED, GZIP_WINDOW_BITS, MEMORY_LEVEL,
                        Z_DEFAULT_STRATEGY) == Z_OK ||
           notify_no_memory(notifier);
}

struct sink gzip_sink(struct gzip *gzip)
{
    return (struct sink){write_packed, gzip};
}

bool gzip_close(struct gzip *gzip, bool complete)
{
    complete = complete && pump(gzip, Z_FINISH);
    deflateEnd(&gzip->deflater);
    return complete;
}
