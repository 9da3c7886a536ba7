/* The buffer behind a stream, the ways in which one can end, and the limit on unpacking. */
#include "smfread/input/stream.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    CAPACITY = STREAM_REACH + STREAM_CHUNK,
    /* Records of idle tasks compress a few hundred to one. No real dump reaches this ratio. */
    EXPANSION_LIMIT = 1000,
    EXPANSION_GRACE = 32 * MIB,
    /* Counted as unpacked for each container, so that endless empty ones pass the limit too. */
    OPENING_COST = 32 * KIB,
    EBCDIC_BLANK = 0x40,
};

struct stream *stream_new(struct intake *intake, struct stream *packed, size_t state_size)
{
    struct stream *stream = malloc(sizeof *stream + CAPACITY);
    void *state = calloc(1, state_size);

    if (!stream || !state) {
        free(stream);
        free(state);
        intake->abandoned = true;
        notify_no_memory(intake->notifier);
        return NULL;
    }
    *stream = (struct stream){.intake = intake, .packed = packed, .state = state};
    if (packed)
        intake->unpacked_bytes += OPENING_COST;
    return stream;
}

void stream_close(struct stream *stream)
{
    if (stream->close)
        stream->close(stream);
    free(stream->state);
    free(stream);
}

/*
 * Moves the unread bytes to the front if the buffer is full, or if they are fewer than those read.
 */
static void make_room(struct stream *stream)
{
    size_t held = stream->end - stream->start;

    if (stream->start < held && stream->end + STREAM_CHUNK <= CAPACITY)
        return;
    memmove(stream->buffer, stream->buffer + stream->start, held);
    stream->start = 0;
    stream->end = held;
}

static bool unpacks_too_far(const struct intake *intake)
{
    return intake->unpacked_bytes > EXPANSION_GRACE + EXPANSION_LIMIT * intake->stored_bytes;
}

void stream_fill(struct stream *stream, size_t wanted)
{
    struct intake *intake = stream->intake;

    if (wanted > STREAM_REACH)
        wanted = STREAM_REACH;
    while (!stream->ended && stream->end - stream->start < wanted) {
        if (stream->packed && unpacks_too_far(intake)) {
            intake_over_limit(intake, "it unpacks to over 1,000 times its size");
            stream->ended = true;
            return;
        }
        make_room(stream);
        size_t count = stream->read(stream, stream->buffer + stream->end);
        stream->end += count;
        if (stream->packed)
            intake->unpacked_bytes += count;
        else
            intake->stored_bytes += count;
    }
}

bool stream_only_filler(struct stream *stream, size_t limit)
{
    struct bytes rest = stream_peek(stream, 0, limit);

    if (rest.length >= limit)
        return false;
    for (size_t at = 0; at < rest.length; at++)
        if (rest.data[at] != 0 && rest.data[at] != EBCDIC_BLANK)
            return false;
    return true;
}

size_t stream_cut(struct stream *stream)
{
    if (!stream->intake->cut_container)
        stream->intake->cut_container = stream->kind;
    stream_skip(stream->packed, stream_peek(stream->packed, 0, 0).length);
    stream->ended = true;
    return 0;
}

size_t stream_broken(struct stream *stream, const char *cause)
{
    struct intake *intake = stream->intake;
    struct stream *packed = stream->packed;
    uint64_t offset = packed->offset;

    /* The fault may be that of a container around this one, whose checksum is still to come. */
    while (packed->packed && stream_peek(packed, 0, 1).length > 0)
        stream_skip(packed, packed->end - packed->start);
    if (intake_abandon(intake))
        notify(intake->notifier, "MQC0210E",
               "%s: abandoned at offset %" PRIu64 " of the %s data: %s; pack it again and send it "
               "in binary",
               intake->name, offset, stream->kind, cause);
    stream->ended = true;
    return 0;
}

size_t stream_unreadable(struct stream *stream, int error_number)
{
    struct intake *intake = stream->intake;

    if (intake_abandon(intake))
        notify(intake->notifier, "MQC0201E",
               "%s: cannot be read at offset %" PRIu64 ": %s; check the name, the permissions and "
               "the device",
               intake->name, intake->stored_bytes, strerror(error_number));
    stream->ended = true;
    return 0;
}

bool intake_abandon(struct intake *intake)
{
    bool first = !intake->abandoned;

    intake->abandoned = true;
    return first;
}

void intake_over_limit(struct intake *intake, const char *excess)
{
    if (intake_abandon(intake))
        notify(intake->notifier, "MQC0211E",
               "%s: abandoned at offset %" PRIu64 ": %s; if it is a real dump, unpack it to a file "
               "and load that",
               intake->name, intake->stored_bytes, excess);
}
