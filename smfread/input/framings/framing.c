/* The table of framings, the bidding between them, and what they have in common. */
#include "smfread/input/framings/framing.h"

#include "common/vector.h"

#include <string.h>

enum {
    BID_LIMIT = 4,            /* records */
    BID_REACH = 64 * KIB,     /* no record that starts further on is looked at */
    SEARCH_REACH = 256 * KIB, /* the most damage that can come before the first record */
    SEARCH_LIMIT = 64,        /* headers tried */
};

/* Of equal bids the first wins. */
static const struct framing *const framings[] = {&rdw_framing, &bdw_framing, &prefix_framing,
                                                 &ftp_framing, &bare_framing};

const struct framing *framing_at(size_t index)
{
    return index < COUNT_OF(framings) ? framings[index] : NULL;
}

/* How many records follow one another from `at`. Reaching the very end is as good as any number. */
static int bid(const struct framing *framing, struct stream *stream, size_t at, struct frame blank)
{
    size_t reach = at + BID_REACH;

    for (int count = 0; count < BID_LIMIT; count++) {
        struct frame frame = blank;
        if (at > reach)
            return count + 1;
        if (!framing->frame(stream, at, &frame))
            return count + framing->starts(stream_peek(stream, at, FRAMING_HEAD));
        at += frame.size;
        if (stream_peek(stream, at, 1).length == 0)
            return frame.guessed && count == 0 ? 1 : BID_LIMIT;
    }
    return BID_LIMIT;
}

struct auction {
    struct stream *stream;
    const struct framing *only;
    struct frame blank;
    const struct framing *winner;
    int best;
};

static void take_bids(struct auction *auction, size_t at)
{
    for (size_t index = 0; index < COUNT_OF(framings); index++) {
        const struct framing *framing = framings[index];
        if (auction->only && framing != auction->only)
            continue;
        int offer = bid(framing, auction->stream, at, auction->blank);
        if (offer > auction->best) {
            auction->best = offer;
            auction->winner = framing;
        }
    }
}

/* Takes bids at and just before each of the first headers, until one cannot be beaten. */
static void take_later_bids(struct auction *auction)
{
    size_t at = 0;

    for (int tried = 0; tried < SEARCH_LIMIT && auction->best < BID_LIMIT; tried++) {
        struct bytes head = stream_peek(auction->stream, 0, SEARCH_REACH);
        head.length = head.length < SEARCH_REACH ? head.length : SEARCH_REACH;
        at = header_find(head, at + 1);
        if (at == head.length)
            return;
        if (at >= WORD_SIZE)
            take_bids(auction, at - WORD_SIZE);
        take_bids(auction, at);
    }
}

const struct framing *framing_detect(struct stream *stream, const struct framing *only, bool search,
                                     uint8_t *room)
{
    struct auction auction = {.stream = stream, .only = only};

    auction.blank.room = room;
    take_bids(&auction, 0);
    if (auction.best >= FRAMING_SURE)
        return auction.winner;
    if (!search)
        return NULL;
    const struct framing *unsure = auction.winner;
    take_later_bids(&auction);
    return auction.best >= FRAMING_SURE ? auction.winner : unsure;
}

bool frame_fails(struct frame *frame, const char *cause)
{
    frame->cause = cause;
    return false;
}

bool frame_runs_off(struct frame *frame)
{
    frame->runs_off = true;
    return frame_fails(frame, "a record's length runs past the end of the data");
}

/*
 * Every byte of a dump passes through here. Over each 256 distances the halfword's first byte is
 * the same, so memchr can do the looking. A short piece must have a header too, since MQ's own
 * last section starts with its length.
 */
bool ends_with_counted_piece(struct bytes bytes, size_t uncounted)
{
    if (bytes.length < uncounted + WORD_SIZE)
        return false;
    const uint8_t *zero = bytes.data + bytes.length - uncounted; /* where the count would be 0 */
    const uint8_t *last = zero - WORD_SIZE;
    const uint8_t *at = bytes.data;

    while (zero - at > UINT8_MAX) {
        size_t count = (size_t)(zero - at);
        const uint8_t *found = memchr(at, (int)(count >> 8), (count & 0xFF) + 1);
        if (found && found[1] == (uint8_t)(zero - found))
            return true;
        at = found ? found + 1 : at + (count & 0xFF) + 1;
    }
    for (; at <= last; at++)
        if (at[1] == zero - at && at[0] == 0 &&
            header_believable(
                bytes_part(bytes, (size_t)(at - bytes.data) + WORD_SIZE - uncounted, HEADER_SIZE)))
            return true;
    return false;
}
