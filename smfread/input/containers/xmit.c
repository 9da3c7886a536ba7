/* NETDATA, as TSO TRANSMIT writes it: control records and data records, in short segments. */
#include "smfread/input/containers/container.h"

#include <string.h>

enum {
    SEGMENT_FIRST = 0x80,
    SEGMENT_LAST = 0x40,
    SEGMENT_CONTROL = 0x20,
    SEGMENT_NUMBER = 0x10, /* holds a record's number, not data */
    SEGMENT_PREFIX = 2,
    CARD_SIZE = 80,
    NAME_SIZE = 6,
    FILE_LIMIT = 16, /* TRANSMIT sends a message and a data set at most */

    KEY_MESSAGE = 0x0028,
    KEY_ORGANISATION = 0x003C,
    KEY_RECORD_LENGTH = 0x0042,
    KEY_RECORD_FORMAT = 0x0049,
    KEY_UTILITY = 0x1028,
    PARTITIONED = 0x0200,
};

/* In EBCDIC. */
#define INMR0 "\xC9\xD5\xD4\xD9\xF0"
#define IEBCOPY "\xC9\xC5\xC2\xC3\xD6\xD7\xE8"
#define AMSCIPHR "\xC1\xD4\xE2\xC3\xC9\xD7\xC8\xD9"

struct sent_file {
    bool message;
    bool fixed;
    uint16_t record_length;
};

struct xmit {
    struct sent_file files[FILE_LIMIT + 1]; /* from 1 */
    size_t current;                         /* the file whose data is passing */
    bool has_dataset;
    bool inside_record;
    uint8_t record_flags; /* of the record's first segment */
    uint64_t start;
};

static bool holds(struct bytes bytes, const char *text)
{
    return bytes.length == strlen(text) && memcmp(bytes.data, text, bytes.length) == 0;
}

static bool is_xmit(struct bytes head)
{
    return holds(bytes_part(head, SEGMENT_PREFIX, NAME_SIZE), INMR0 "\xF1");
}

static void refuse(struct stream *stream, const char *content)
{
    refuse_content(stream->intake, stream->kind, content);
    stream->ended = true;
}

static void note_unit(struct stream *stream, struct sent_file *file, int key, struct bytes value)
{
    if (key == KEY_MESSAGE)
        file->message = true;
    else if (key == KEY_RECORD_FORMAT)
        file->fixed = (bytes_u8(value, 0) & 0xC0) == 0x80;
    else if (key == KEY_RECORD_LENGTH)
        file->record_length =
            value.length < 2 ? bytes_u8(value, 0) : bytes_u16(value, value.length - 2);
    else if ((key == KEY_UTILITY && holds(value, IEBCOPY)) ||
             (key == KEY_ORGANISATION && bytes_u16(value, 0) == PARTITIONED))
        refuse(stream, "a partitioned data set (PDS)");
    else if (key == KEY_UTILITY && holds(value, AMSCIPHR))
        refuse(stream, "an enciphered data set");
}

/* INMR02: a file's number, then units of a key, a count, and that many values with lengths. */
static void describe_file(struct stream *stream, struct bytes record)
{
    struct xmit *xmit = stream->state;
    uint32_t number = bytes_u32(record, NAME_SIZE);

    if (number == 0 || number > FILE_LIMIT) {
        stream_broken(stream, "a file's number is not from 1 to 16");
        return;
    }
    for (size_t at = NAME_SIZE + 4; bytes_has(record, at, 4);) {
        size_t count = bytes_u16(record, at + 2);
        struct bytes value = bytes_part(record, at + 6, count ? bytes_u16(record, at + 4) : 0);
        note_unit(stream, &xmit->files[number], bytes_u16(record, at), value);
        for (at += 4; count > 0 && at < record.length; count--)
            at += 2 + (size_t)bytes_u16(record, at);
    }
}

/* INMR03 */
static void begin_file(struct stream *stream)
{
    struct xmit *xmit = stream->state;

    if (xmit->current == FILE_LIMIT) {
        stream_broken(stream, "it holds more than 16 files");
        return;
    }
    const struct sent_file *file = &xmit->files[++xmit->current];
    if (file->message)
        return;
    xmit->has_dataset = true;
    stream->passing = file->fixed ? RECORDS_RUN_TOGETHER : RECORDS_UNDECIDED;
    stream->padding = file->fixed ? file->record_length : 0;
}

/* INMR06. The rest of its card is padding. */
static void finish(struct stream *stream)
{
    struct xmit *xmit = stream->state;
    struct stream *packed = stream->packed;

    while ((packed->offset - xmit->start) % CARD_SIZE != 0) {
        struct bytes rest = stream_peek(packed, 0, CONTAINER_HEAD);
        if (rest.length == 0 || is_xmit(rest))
            break;
        stream_skip(packed, 1);
    }
    if (!xmit->has_dataset)
        refuse(stream, "no data set");
    stream->ended = true;
}

static void obey(struct stream *stream, struct bytes record)
{
    struct bytes name = bytes_part(record, 0, NAME_SIZE);

    if (holds(name, INMR0 "\xF2"))
        describe_file(stream, record);
    else if (holds(name, INMR0 "\xF3"))
        begin_file(stream);
    else if (holds(name, INMR0 "\xF6"))
        finish(stream);
    else if (!holds(bytes_part(name, 0, NAME_SIZE - 1), INMR0))
        stream_broken(stream, "a control record has no name");
}

/* Adds the next segment's data to the `*length` bytes at `record`. False if the stream ends. */
static bool add_segment(struct stream *stream, uint8_t *record, size_t *length)
{
    struct xmit *xmit = stream->state;
    struct bytes segment = stream_peek(stream->packed, 0, UINT8_MAX);
    size_t size = bytes_u8(segment, 0);
    uint8_t flags = bytes_u8(segment, 1);

    if (segment.length < SEGMENT_PREFIX || segment.length < size)
        stream_cut(stream);
    else if (size < SEGMENT_PREFIX || xmit->inside_record == ((flags & SEGMENT_FIRST) != 0))
        stream_broken(stream, "a segment is out of place");
    else if (*length + size - SEGMENT_PREFIX > BODY_LIMIT)
        stream_broken(stream, "a record is over 32,767 bytes long");
    if (stream->ended)
        return false;
    if (flags & SEGMENT_FIRST)
        xmit->record_flags = flags;
    xmit->inside_record = !(flags & SEGMENT_LAST);
    memcpy(record + *length, segment.data + SEGMENT_PREFIX, size - SEGMENT_PREFIX);
    *length += size - SEGMENT_PREFIX;
    stream_skip(stream->packed, size);
    return true;
}

/* Many fixed-length records may be sent as one, of any size, so each segment is passed on alone. */
static bool passes_in_pieces(const struct xmit *xmit)
{
    return xmit->files[xmit->current].fixed && !(xmit->record_flags & SEGMENT_CONTROL);
}

static size_t read_xmit(struct stream *stream, uint8_t *into)
{
    struct xmit *xmit = stream->state;
    size_t length = 0;

    do {
        if (!add_segment(stream, into + WORD_SIZE, &length))
            return 0;
    } while (xmit->inside_record && !passes_in_pieces(xmit));

    if (xmit->record_flags & SEGMENT_CONTROL)
        obey(stream, (struct bytes){into + WORD_SIZE, length});
    else if (xmit->current == 0)
        stream_broken(stream, "data comes before any file is announced");
    else if (!(xmit->record_flags & SEGMENT_NUMBER) && !xmit->files[xmit->current].message)
        return pass_record(stream, into, length);
    return 0;
}

static struct stream *open_xmit(struct stream *packed)
{
    struct stream *stream = stream_new(packed->intake, packed, sizeof(struct xmit));

    if (!stream)
        return NULL;
    ((struct xmit *)stream->state)->start = packed->offset;
    stream->kind = "XMIT";
    stream->read = read_xmit;
    return stream;
}

const struct container xmit_container = {is_xmit, open_xmit};
