/* The table of framings, the choice between them, and what they have in common. */
#include "smfread/input/framings/framing.h"

#include "common/vector.h"

#include <string.h>

enum {
    SCORE_LIMIT = 4,          /* records */
    SCORE_REACH = 64 * KIB,   /* no record that starts further on is looked at */
    SEARCH_REACH = 256 * KIB, /* the most damage that can come before the first record */
    SEARCH_LIMIT = 64,        /* headers tried */
};

/* Where two have the same score, the first is chosen. */
static const struct framing *const framings[] = {&rdw_framing, &bdw_framing, &prefix_framing,
                                                 &ftp_framing, &bare_framing};

const struct framing *framing_at(size_t index)
{
    return index < COUNT_OF(framings) ? framings[index] : NULL;
}

/*
 * A framing's score is how many records it can read one after another from `at`, up to SCORE_LIMIT.
 * If it reads exactly to the end of the data, it gets the full score.
 */
static int score_of(const struct framing *framing, struct stream *stream, size_t at,
                    struct frame blank)
{
    size_t reach = at + SCORE_REACH;

    for (int count = 0; count < SCORE_LIMIT; count++) {
        struct frame frame = blank;
        if (at > reach)
            return count + 1;
        if (!framing->frame(stream, at, &frame))
            return count + framing->starts(stream_peek(stream, at, FRAMING_HEAD));
        at += frame.size;
        if (stream_peek(stream, at, 1).length == 0)
            return frame.guessed && count == 0 ? 1 : SCORE_LIMIT;
    }
    return SCORE_LIMIT;
}

struct choice {
    struct stream *stream;
    const struct framing *only;
    struct frame blank;
    const struct framing *winner;
    int best;
};

static void score_each(struct choice *choice, size_t at)
{
    for (size_t index = 0; index < COUNT_OF(framings); index++) {
        const struct framing *framing = framings[index];
        if (choice->only && framing != choice->only)
            continue;
        int score = score_of(framing, choice->stream, at, choice->blank);
        if (score > choice->best) {
            choice->best = score;
            choice->winner = framing;
        }
    }
}

/*
 * Scores the framings at each of the first headers and 4 bytes before, until one has a full score.
 */
static void score_later_starts(struct choice *choice)
{
    size_t at = 0;

    for (int tried = 0; tried < SEARCH_LIMIT && choice->best < SCORE_LIMIT; tried++) {
        struct bytes head = stream_peek(choice->stream, 0, SEARCH_REACH);
        head.length = head.length < SEARCH_REACH ? head.length : SEARCH_REACH;
        at = header_find(head, at + 1);
        if (at == head.length)
            return;
        if (at >= WORD_SIZE)
            score_each(choice, at - WORD_SIZE);
        score_each(choice, at);
    }
}

const struct framing *framing_detect(struct stream *stream, const struct framing *only, bool search,
                                     uint8_t *room)
{
    struct choice choice = {.stream = stream, .only = only};

    choice.blank.room = room;
    score_each(&choice, 0);
    if (choice.best >= FRAMING_SURE)
        return choice.winner;
    if (!search)
        return NULL;
    const struct framing *unsure = choice.winner;
    score_later_starts(&choice);
    return choice.best >= FRAMING_SURE ? choice.winner : unsure;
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

enum {
    SCAN_BLOCK = 8
};

/* Whether a block's first byte is `count`, or its second is one less, and so on, all at once. */
static bool has_own_count(const uint8_t *block, uint8_t count)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t counts = count * ones - UINT64_C(0x0001020304050607);
    uint64_t unlike = bytes_u64((struct bytes){block, SCAN_BLOCK}, 0) ^ counts;

    return ((unlike - ones) & ~unlike & ones << 7) != 0;
}

/*
 * Every byte of a dump passes through here, so it must be quick. For 256 offsets in a row the
 * length that is looked for has the same first byte, which memchr can find. A length under 256
 * counts only if an SMF header follows, since MQ's last section also starts with its own length.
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
    for (; at <= last; at++) {
        while (last - at >= SCAN_BLOCK && !has_own_count(at + 1, (uint8_t)(zero - at)))
            at += SCAN_BLOCK;
        if (at[1] == zero - at && at[0] == 0 &&
            header_believable(
                bytes_part(bytes, (size_t)(at - bytes.data) + WORD_SIZE - uncounted, HEADER_SIZE)))
            return true;
    }
    return false;
}
