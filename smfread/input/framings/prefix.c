/* Each record behind a 4-byte length that leaves itself out, as Zowe and z/OS UNIX write it. */
#include "smfread/input/framings/framing.h"

static bool is_length(uint32_t prefix)
{
    return prefix >= HEADER_SIZE && prefix <= RECORD_LIMIT - WORD_SIZE;
}

static bool starts_prefixed(struct bytes head)
{
    return is_length(bytes_u32(head, 0)) &&
           header_typical(bytes_part(head, WORD_SIZE, HEADER_SIZE));
}

static bool frame_prefixed(struct stream *stream, size_t at, struct frame *frame)
{
    struct bytes head = stream_peek(stream, at, WORD_SIZE);
    uint32_t length = bytes_u32(head, 0);

    if (head.length < WORD_SIZE)
        return frame_runs_off(frame);
    if (!is_length(length))
        return frame_fails(frame, "no record starts there");
    struct bytes body = bytes_part(stream_peek(stream, at, WORD_SIZE + length), WORD_SIZE, length);
    if (body.length == 0)
        return frame_runs_off(frame);
    if (!header_believable(body))
        return frame_fails(frame, "a record has no SMF header");
    frame->size = frame->length = WORD_SIZE + length;
    frame->may_hide = ends_with_counted_piece(body, 2);
    return true;
}

const struct framing prefix_framing = {"prefix", "4-byte length prefixes", true, starts_prefixed,
                                       frame_prefixed};
