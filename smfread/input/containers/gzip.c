/* gzip, with any number of members. */
#include "smfread/input/containers/container.h"

#include <inttypes.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP_WINDOW_BITS = 16 + MAX_WBITS
};

static bool is_gzip(struct bytes head)
{
    return bytes_u16(head, 0) == 0x1F8B && bytes_u8(head, 2) == Z_DEFLATED;
}

static void end_member(struct stream *stream)
{
    struct bytes next = stream_peek(stream->packed, 0, CONTAINER_HEAD);

    stream->checked += ((const z_stream *)stream->state)->total_out;
    /* If the data ends inside the magic number, another member began and was cut off. */
    if (is_gzip(next) || (next.length < 3 && bytes_u8(next, 0) == 0x1F))
        inflateReset(stream->state);
    else
        stream->ended = true;
}

/*
 * zlib finds damage some way after it, at worst only at the checksum. So records that were already
 * given may be wrong, and the dump is marked as tainted.
 */
static void give_up(struct stream *stream, const z_stream *zlib)
{
    struct intake *intake = stream->intake;

    intake->tainted = true;
    if (intake_abandon(intake))
        notify(intake->notifier, "MQC0214E",
               "%s: abandoned at offset %" PRIu64 " of the gzip data, which is damaged at or "
               "before there (%s); send it again in binary, and check it with gzip -t",
               intake->name, stream->packed->offset, zlib->msg ? zlib->msg : "zlib failed");
    stream->ended = true;
}

static size_t read_gzip(struct stream *stream, uint8_t *into)
{
    z_stream *zlib = stream->state;
    struct bytes packed = stream_peek(stream->packed, 0, 1);

    zlib->next_in = packed.data;
    zlib->avail_in = (uInt)packed.length;
    zlib->next_out = into;
    zlib->avail_out = STREAM_CHUNK;
    int result = inflate(zlib, Z_NO_FLUSH);
    size_t count = STREAM_CHUNK - zlib->avail_out;

    stream_skip(stream->packed, packed.length - zlib->avail_in);
    if (result == Z_STREAM_END)
        end_member(stream);
    else if (result == Z_BUF_ERROR)
        stream_cut(stream);
    else if (result != Z_OK)
        give_up(stream, zlib);
    return count;
}

static void close_gzip(struct stream *stream)
{
    inflateEnd(stream->state);
}

static struct stream *open_gzip(struct stream *packed)
{
    struct stream *stream = stream_new(packed->intake, packed, sizeof(z_stream));

    if (!stream)
        return NULL;
    if (inflateInit2((z_stream *)stream->state, GZIP_WINDOW_BITS) != Z_OK) {
        notify_no_memory(packed->intake->notifier);
        stream_close(stream);
        return NULL;
    }
    stream->kind = "gzip";
    stream->read = read_gzip;
    stream->close = close_gzip;
    return stream;
}

const struct container gzip_container = {is_gzip, open_gzip};
