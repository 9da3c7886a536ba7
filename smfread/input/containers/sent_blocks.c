/*
 * A RECFM=U copy that was sent record by record, so that each block has the transfer's own framing
 * around it. Taking that off leaves plain blocks. Damage is passed on, for the scanner to report.
 */
#include "smfread/input/containers/container.h"

#include <string.h>

enum {
    BLOCK_HEAD = 2 * WORD_SIZE, /* a BDW and a segment word */
    LAST_SEGMENT_CODE = 3,
    ESCAPE = 0xFF,
    END_OF_RECORD = 1,
    END_OF_BOTH = 3, /* of the record and the file */
    SENT_BLOCK_LIMIT = 2 * RECORD_LIMIT + 2,
};

/* The length of the block that starts `at`, or 0. */
static size_t block_at(struct bytes bytes, size_t at)
{
    size_t length = bytes_u16(bytes, at);
    size_t segment = bytes_u16(bytes, at + WORD_SIZE);

    return bytes_has(bytes, at, BLOCK_HEAD) && length <= RECORD_LIMIT &&
                   bytes_u16(bytes, at + 2) == 0 && segment > WORD_SIZE &&
                   segment + WORD_SIZE <= length && bytes_u8(bytes, at + 6) <= LAST_SEGMENT_CODE &&
                   bytes_u8(bytes, at + 7) == 0
               ? length
               : 0;
}

/* The same, where a length prefix or an RDW stands `at` and counts the block behind it. */
static size_t counted_block_at(struct bytes bytes, size_t at)
{
    size_t length = block_at(bytes, at + WORD_SIZE);
    uint32_t word = bytes_u32(bytes, at);

    return word == length || word == (length + WORD_SIZE) << 16 ? length : 0;
}

static bool recognises_counted(struct bytes head)
{
    return counted_block_at(head, 0) > 0 &&
           header_typical(bytes_part(head, WORD_SIZE + BLOCK_HEAD, HEADER_SIZE));
}

/*
 * Whether another block, or the end of the data, follows. If so, the length did not fit by chance.
 */
static bool is_confirmed(struct bytes ahead, size_t at)
{
    size_t length = counted_block_at(ahead, at);
    size_t next = at + WORD_SIZE + length;

    return length > 0 && (next == ahead.length || counted_block_at(ahead, next) > 0);
}

static size_t read_counted(struct stream *stream, uint8_t *into)
{
    struct bytes ahead = stream_peek(stream->packed, 0, 3 * RECORD_LIMIT);
    size_t length = counted_block_at(ahead, 0);
    size_t from = length > 0 ? WORD_SIZE : 0;
    size_t to = from + length;

    /* A block that is not as long as it says ends where the next one starts. */
    if (!is_confirmed(ahead, 0))
        for (to = 1; to < ahead.length && to < RECORD_LIMIT + WORD_SIZE; to++)
            if (to >= from && is_confirmed(ahead, to))
                break;
    stream->ended = to >= ahead.length;
    to = stream->ended ? ahead.length : to;
    memcpy(into, ahead.data + from, to - from);
    stream_skip(stream->packed, to);
    return to - from;
}

static bool is_mark(uint8_t code)
{
    return code >= END_OF_RECORD && code <= END_OF_BOTH;
}

/* The first block, with each FF in it doubled, must be followed by a mark. */
static bool recognises_marked(struct bytes head)
{
    uint8_t start[BLOCK_HEAD + HEADER_SIZE] = {0};
    struct bytes block = {start, sizeof start};
    size_t length = bytes_u16(head, 0);
    size_t at = 0;

    for (size_t count = 0; count < length; count++, at++) {
        if (bytes_u8(head, at) == ESCAPE && bytes_u8(head, ++at) != ESCAPE)
            return false;
        if (count < sizeof start)
            start[count] = bytes_u8(head, at);
    }
    return block_at(block, 0) > 0 && header_typical(bytes_part(block, BLOCK_HEAD, HEADER_SIZE)) &&
           bytes_u8(head, at) == ESCAPE && is_mark(bytes_u8(head, at + 1));
}

static size_t read_marked(struct stream *stream, uint8_t *into)
{
    struct bytes ahead = stream_peek(stream->packed, 0, 2);
    size_t count = 0;
    size_t at = 0;

    stream->ended = ahead.length < 2;
    while (!stream->ended && at + 1 < ahead.length && count < STREAM_CHUNK) {
        uint8_t byte = ahead.data[at++];
        uint8_t code = byte == ESCAPE ? ahead.data[at] : 0;

        at += is_mark(code) || code == ESCAPE;
        stream->ended = is_mark(code) && code != END_OF_RECORD;
        if (!is_mark(code))
            into[count++] = byte;
    }
    if (ahead.length == 1)
        into[count++] = ahead.data[at++];
    stream_skip(stream->packed, at);
    return count;
}

static struct stream *open_blocks(struct stream *packed)
{
    bool counted = recognises_counted(stream_peek(packed, 0, SENT_BLOCK_LIMIT));
    struct stream *stream = stream_new(packed->intake, packed, 1);

    if (stream) {
        stream->kind = "RECFM=U records";
        stream->read = counted ? read_counted : read_marked;
    }
    return stream;
}

static bool recognises_blocks(struct bytes head)
{
    return recognises_counted(head) || recognises_marked(head);
}

const struct container *sent_blocks_for(struct stream *stream)
{
    static const struct container container = {recognises_blocks, open_blocks};

    return container.recognises(stream_peek(stream, 0, SENT_BLOCK_LIMIT)) ? &container : NULL;
}
