/* The ways in which a transfer marks off one record from the next. */
#ifndef SMFREAD_INPUT_FRAMINGS_FRAMING_H
#define SMFREAD_INPUT_FRAMINGS_FRAMING_H

#include "smfread/input/dump.h"
#include "smfread/input/header.h"
#include "smfread/input/stream.h"

enum {
    FRAMING_HEAD = 2 * HEADER_SIZE,                                 /* bytes that `starts` needs */
    PARTED_HEAD = HEADER_SIZE * (2 * WORD_SIZE + 1) + FRAMING_HEAD, /* and find_parted_header */
    FRAMING_SURE = 2, /* a score that is too high to be chance */
    /* The longest record, sent a byte to a block. */
    FRAME_LIMIT = RECORD_LIMIT * (2 * WORD_SIZE + 1),
};

/* One record as it was sent. Offsets count from where it was looked for. */
struct frame {
    uint8_t *room;       /* in: RECORD_LIMIT bytes in which to join a spanned record */
    uint64_t block_left; /* in and out: bytes left in the block; 0 if not known */

    size_t size;      /* the bytes that it takes up; after a failure, those that were looked at */
    size_t record_at; /* of the record's 4-byte word, unless it is in `room` */
    size_t length;    /* of the record, with that word */
    bool in_room;
    bool may_hide;     /* there are signs of another record inside it */
    bool guessed;      /* nothing says where it ends */
    bool block_is_off; /* a block was not as long as it said */

    const char *cause; /* of a failure */
    bool runs_off;     /* the failure is that the data ended */
    bool is_final;     /* no other framing may be tried */
};

struct framing {
    const char *name;
    const char *description;
    bool has_lengths;
    /* Whether a typical record starts here. Quick, for searching. */
    bool (*starts)(struct bytes head);
    /* Finds the record that starts `at` bytes ahead, and takes nothing from the stream. */
    bool (*frame)(struct stream *stream, size_t at, struct frame *frame);
};

extern const struct framing rdw_framing, bdw_framing, prefix_framing, ftp_framing, bare_framing;

/* From index 0; NULL past the last. */
const struct framing *framing_at(size_t index);

/*
 * The framing that best fits the stream's first records, or NULL. With `search`, some damage may
 * come before them. `only`, unless NULL, is the one to be tried. `room` is as in a frame.
 */
const struct framing *framing_detect(struct stream *stream, const struct framing *only, bool search,
                                     uint8_t *room);

/*
 * The first offset, from `from` and before `to`, at which a spanned record starts whose SMF header
 * is split between segments; else `to`. A search for whole headers would miss it.
 */
size_t find_parted_header(struct bytes bytes, size_t from, size_t to);

/* Each is false, for `frame` to return. */
bool frame_fails(struct frame *frame, const char *cause);
bool frame_runs_off(struct frame *frame);

/*
 * Whether some 2-byte number in `bytes` equals its distance from their end, less `uncounted`. It
 * may be the length word of a later record, which a record that was cut short has taken in.
 */
bool ends_with_counted_piece(struct bytes bytes, size_t uncounted);

#endif
