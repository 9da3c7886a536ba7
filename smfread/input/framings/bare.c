/*
 * No lengths at all, as a plain binary transfer leaves a dump. An MQ record ends where its triplets
 * say; a record of another type is taken to end at the next header.
 */
#include "smfread/input/framings/framing.h"

#include <string.h>

enum {
    BODY_LIMIT = RECORD_LIMIT - WORD_SIZE,
    REACH = BODY_LIMIT + HEADER_SIZE,
    FTP_RECORD_MARK = 0xFF01,
};

/* Some products set flags of their own, so a header from the same system counts too. */
static size_t next_header(struct bytes ahead)
{
    size_t stamp = header_find_stamp(ahead, HEADER_SIZE + HEADER_DATE_AT);

    for (; stamp < ahead.length; stamp = header_find_stamp(ahead, stamp + 1)) {
        struct bytes header = bytes_part(ahead, stamp - HEADER_DATE_AT, HEADER_SIZE);
        if (header_typical(header) ||
            (header_believable(header) &&
             bytes_u32(header, HEADER_SYSTEM_AT) == bytes_u32(ahead, HEADER_SYSTEM_AT)))
            return stamp - HEADER_DATE_AT;
    }
    return ahead.length;
}

static uint64_t body_length(struct bytes ahead, struct frame *frame)
{
    if (header_is_mq(ahead))
        return header_mq_length(ahead);
    if (header_opens_dump(ahead) || header_closes_dump(ahead))
        return HEADER_SIZE;
    frame->guessed = true;
    return next_header(ahead);
}

static bool frame_bare(struct stream *stream, size_t at, struct frame *frame)
{
    struct bytes ahead = stream_peek(stream, at, REACH);

    ahead.length = ahead.length < REACH ? ahead.length : REACH;
    if (ahead.length < HEADER_SIZE)
        return frame_runs_off(frame);
    if (!header_believable(ahead))
        return frame_fails(frame, "no record starts there");
    uint64_t length = body_length(ahead, frame);
    if (length > BODY_LIMIT || (length == 0 && ahead.length == REACH))
        return frame_fails(frame, "the end of a record cannot be found");
    if (length == 0 || length > ahead.length)
        return frame_runs_off(frame);

    struct bytes body = {ahead.data, (size_t)length};
    size_t mark_at = frame->guessed ? body.length - 2 : body.length;
    if (!header_is_mq(body) && bytes_u16(ahead, mark_at) == FTP_RECORD_MARK)
        return frame_fails(frame, "a record ends in an FTP record mark");
    memcpy(frame->room + WORD_SIZE, body.data, body.length);
    frame->in_room = true;
    frame->size = body.length;
    frame->length = WORD_SIZE + body.length;
    frame->may_hide = !frame->guessed && header_find(body, 1) < body.length;
    return true;
}

const struct framing bare_framing = {"none", "no lengths", false, header_typical, frame_bare};
