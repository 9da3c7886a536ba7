/* FTP records. After FF, bit 01 marks a record's end and bit 02 the file's; FF is data. */
#include "smfread/input/framings/framing.h"

#include <string.h>

enum {
    ESCAPE = 0xFF,
    END_OF_RECORD = 1,
    END_OF_FILE = 2,
    END_OF_BOTH = 3,
    SENT_LIMIT = 2 * RECORD_LIMIT, /* every byte doubled, and both marks */
};

static bool starts_escaped(struct bytes head)
{
    uint8_t header[HEADER_SIZE];
    size_t length = 0;

    for (size_t at = 0; at < head.length && length < HEADER_SIZE; at++) {
        header[length++] = head.data[at];
        if (head.data[at] == ESCAPE && bytes_u8(head, ++at) != ESCAPE)
            return false;
    }
    return header_typical((struct bytes){header, length});
}

/* Copies the bytes before the next mark to the frame's room, and spans the mark too. */
static bool unescape(struct bytes sent, struct frame *frame)
{
    frame->length = WORD_SIZE;
    for (;;) {
        size_t left = sent.length - frame->size;
        const uint8_t *from = sent.data + frame->size;
        const uint8_t *escape = memchr(from, ESCAPE, left);
        size_t plain = escape ? (size_t)(escape - from) : left;
        uint8_t mark = bytes_u8(sent, frame->size + plain + 1);
        size_t kept = plain + (mark == ESCAPE);

        frame->size += plain;
        if (frame->length + kept > RECORD_LIMIT)
            return frame_fails(frame, "a record has no end mark");
        if (!bytes_has(sent, frame->size, 2))
            return frame_runs_off(frame);
        memcpy(frame->room + frame->length, from, kept);
        frame->length += kept;
        frame->size += 2;
        if (mark != ESCAPE)
            return (mark >= END_OF_RECORD && mark <= END_OF_BOTH) ||
                   frame_fails(frame, "a record holds an FF that is neither doubled nor a mark");
    }
}

static bool frame_escaped(struct stream *stream, size_t at, struct frame *frame)
{
    struct bytes sent = stream_peek(stream, at, SENT_LIMIT);

    sent.length = sent.length < SENT_LIMIT ? sent.length : SENT_LIMIT;
    if (!unescape(sent, frame))
        return false;
    struct bytes body = {frame->room + WORD_SIZE, frame->length - WORD_SIZE};
    if (!header_believable(body))
        return frame_fails(frame, "a record has no SMF header");
    if (bytes_u16(sent, frame->size) == (ESCAPE << 8 | END_OF_FILE))
        frame->size += 2;
    frame->in_room = true;
    frame->may_hide = header_find(body, 1) < body.length;
    return true;
}

const struct framing ftp_framing = {"ftp", "FTP record structure", false, starts_escaped,
                                    frame_escaped};
