/*
 * Records in segments, each behind a word with its length and its place in the record: bare (RDW),
 * or still in the blocks of the data set, each behind a word with the block's length (BDW).
 */
#include "smfread/input/framings/framing.h"

#include <string.h>

enum segment_position {
    WHOLE,
    FIRST,
    LAST,
    MIDDLE,
    NO_SEGMENT,
};

enum {
    LARGE_BLOCK_LIMIT = 16 * MIB
};

#define LARGE_BLOCK UINT32_C(0x80000000)

static enum segment_position position_of(struct bytes word)
{
    size_t length = bytes_u16(word, 0);

    if (word.length < WORD_SIZE || length < WORD_SIZE || length > RECORD_LIMIT ||
        word.data[2] > MIDDLE || word.data[3] != 0)
        return NO_SEGMENT;
    return (enum segment_position)word.data[2];
}

static struct bytes header_after(struct bytes word)
{
    return bytes_part(word, WORD_SIZE, HEADER_SIZE);
}

static bool starts_segment(struct bytes head)
{
    return position_of(head) <= FIRST && bytes_u16(head, 0) >= WORD_SIZE + HEADER_SIZE &&
           header_typical(header_after(head));
}

/* The length that a block word gives, if it is one and a segment that fits follows it; else 0. */
static size_t block_length(struct bytes head)
{
    uint32_t word = bytes_u32(head, 0);
    size_t length = word & LARGE_BLOCK ? word & ~LARGE_BLOCK : word & 0xFFFF ? 0 : word >> 16;
    struct bytes segment = bytes_part(head, WORD_SIZE, WORD_SIZE);

    if (length > LARGE_BLOCK_LIMIT || position_of(segment) == NO_SEGMENT ||
        (size_t)bytes_u16(segment, 0) + WORD_SIZE > length || header_believable(header_after(head)))
        return 0;
    return length;
}

static bool starts_parted_header(struct bytes head)
{
    uint8_t header[HEADER_SIZE];
    size_t length = 0;

    for (size_t at = 0; length < HEADER_SIZE && at < PARTED_HEAD - FRAMING_HEAD;) {
        if (at > 0 && block_length(bytes_part(head, at, 2 * WORD_SIZE)) != 0)
            at += WORD_SIZE;
        struct bytes word = bytes_part(head, at, WORD_SIZE);
        enum segment_position position = position_of(word);
        if (at == 0 ? position != FIRST : position != MIDDLE && position != LAST)
            return false;
        for (size_t i = WORD_SIZE; i < bytes_u16(word, 0) && length < HEADER_SIZE; i++)
            header[length++] = bytes_u8(head, at + i);
        at += bytes_u16(word, 0);
    }
    return header_typical((struct bytes){header, length});
}

size_t find_parted_header(struct bytes bytes, size_t from, size_t to)
{
    for (size_t at = from; at < to && bytes_has(bytes, at, WORD_SIZE); at++)
        if (bytes.data[at + 2] == FIRST && bytes_u16(bytes, at) < WORD_SIZE + HEADER_SIZE &&
            starts_parted_header(bytes_part(bytes, at, bytes.length - at)))
            return at;
    return to;
}

/*
 * Steps over a BDW if one is here. It goes by the bytes and not by the last BDW's length, so that
 * reading can start again in the middle of a block after damage.
 */
static void pass_block_word(struct stream *stream, size_t at, struct frame *frame)
{
    size_t length = block_length(stream_peek(stream, at + frame->size, FRAMING_HEAD));

    if (length == 0)
        return;
    frame->block_is_off |= frame->block_left != 0;
    frame->block_left = length - WORD_SIZE;
    frame->size += WORD_SIZE;
}

static void count_in_block(struct frame *frame, size_t length)
{
    frame->block_is_off |= frame->block_left != 0 && frame->block_left < length;
    frame->block_left -= frame->block_left < length ? frame->block_left : length;
}

static const char *misplacement(enum segment_position position, bool started)
{
    if (position == NO_SEGMENT)
        return started ? "a spanned record breaks off" : "no record starts there";
    if (started)
        return position <= FIRST ? "a spanned record has lost its last segment" : NULL;
    return position > FIRST ? "a spanned record has lost its first segment" : NULL;
}

/* Copies a segment of a spanned record to the frame's room. An unspanned record is not copied. */
static bool add_segment(struct stream *stream, size_t at, struct frame *frame,
                        enum segment_position *position)
{
    struct bytes segment = stream_peek(stream, at + frame->size, 2 * WORD_SIZE);
    size_t length = bytes_u16(segment, 0);

    *position = position_of(segment);
    const char *cause = misplacement(*position, frame->in_room);
    if (cause) /* with under 8 bytes left, this may be a BDW whose segment was cut off */
        return segment.length < 2 * WORD_SIZE ? frame_runs_off(frame) : frame_fails(frame, cause);
    if (frame->length + length - WORD_SIZE > RECORD_LIMIT || frame->size + length > FRAME_LIMIT)
        return frame_fails(frame, "a spanned record is over 32,767 bytes long");
    segment = stream_peek(stream, at + frame->size, length);
    if (segment.length < length)
        return frame_runs_off(frame);

    struct bytes data = bytes_part(segment, WORD_SIZE, length - WORD_SIZE);
    if (*position == WHOLE && !header_believable(data))
        return frame_fails(frame, "a record has no SMF header");
    frame->in_room = *position != WHOLE;
    if (frame->in_room)
        memcpy(frame->room + frame->length, data.data, data.length);
    frame->may_hide |= ends_with_counted_piece(data, 0);
    frame->record_at = frame->size;
    frame->length += data.length;
    frame->size += length;
    count_in_block(frame, length);
    return true;
}

static bool join_segments(struct stream *stream, size_t at, struct frame *frame, bool blocked)
{
    enum segment_position position;

    frame->length = WORD_SIZE;
    do {
        if (blocked)
            pass_block_word(stream, at, frame);
        if (!add_segment(stream, at, frame, &position))
            return false;
    } while (position == FIRST || position == MIDDLE);
    if (frame->in_room &&
        !header_believable(header_after((struct bytes){frame->room, frame->length})))
        return frame_fails(frame, "a record has no SMF header");
    return true;
}

static bool frame_rdw(struct stream *stream, size_t at, struct frame *frame)
{
    return join_segments(stream, at, frame, false);
}

/* Whether the four bytes before `end` are the first block word of another dump. */
static bool ends_in_next_dump(struct stream *stream, size_t end)
{
    struct bytes head = stream_peek(stream, end - WORD_SIZE, FRAMING_HEAD);
    struct bytes first = bytes_part(head, WORD_SIZE, WORD_SIZE + HEADER_SIZE);

    if (!header_opens_dump(header_after(first)) || !starts_segment(first))
        return false;
    size_t length = block_length(head);
    if (length == 0 || end + length + FRAMING_HEAD > STREAM_REACH)
        return false;
    struct bytes last = stream_peek(stream, end + length - WORD_SIZE - 1, 1 + FRAMING_HEAD);
    return last.length == 1 || block_length(bytes_part(last, 1, 2 * WORD_SIZE)) != 0;
}

/* Whether `end` falls inside the word of a block that starts with a record. */
static bool ends_in_block_word(struct stream *stream, size_t end)
{
    struct bytes around = stream_peek(stream, end - WORD_SIZE, 2 * WORD_SIZE + FRAMING_HEAD);

    for (size_t at = 1; at < WORD_SIZE; at++) {
        struct bytes block = bytes_part(around, at, around.length - at);
        if (block_length(block) != 0 &&
            starts_segment(bytes_part(block, WORD_SIZE, WORD_SIZE + HEADER_SIZE)))
            return true;
    }
    return false;
}

static bool frame_bdw(struct stream *stream, size_t at, struct frame *frame)
{
    if (!join_segments(stream, at, frame, true))
        return false;
    size_t end = at + frame->size;
    frame->is_final = ends_in_next_dump(stream, end) || ends_in_block_word(stream, end);
    return !frame->is_final || frame_fails(frame, "a record is cut short by the start of a block");
}

const struct framing rdw_framing = {"rdw", "record descriptor words", true, starts_segment,
                                    frame_rdw};
const struct framing bdw_framing = {"bdw", "blocks with descriptor words", true, starts_segment,
                                    frame_bdw};
