/* TERSE, as AMATERSE and TRSMAIN write it: a 12-byte header, then 12-bit codes. No checksum. */
#include "smfread/input/containers/container.h"
#include "smfread/input/containers/terse_dictionary.h"

enum {
    METHOD_PACK = 2,
    METHOD_SPACK = 5,
    METHOD_PACK_PDS = 7,
    METHOD_SPACK_PDS = 9,
    TERSE_HEADER_SIZE = 12,
    ARCHIVE_RECORD = 1024,            /* an archive is a whole number of these */
    STALE_LIMIT = 3 * ARCHIVE_RECORD, /* left over in the packer's buffer, and written with it */
};

struct terse {
    const struct terse_method *method;
    struct terse_dictionary dictionary;
    bool variable;
    uint64_t start; /* the header's offset */
    uint64_t codes;
};

static uint32_t record_length(struct bytes header)
{
    uint32_t brief = bytes_u16(header, 2);
    uint32_t full = bytes_u32(header, 8);

    if (brief && full && brief != full)
        return 0;
    return brief ? brief : full;
}

static bool is_terse(struct bytes head)
{
    uint8_t method = bytes_u8(head, 0);
    uint32_t length = record_length(head);

    return head.length >= TERSE_HEADER_SIZE &&
           (method == METHOD_PACK || method == METHOD_SPACK || method == METHOD_PACK_PDS ||
            method == METHOD_SPACK_PDS) &&
           head.data[1] <= 1 && length > 0 && length <= UINT16_MAX;
}

/* Two codes share three bytes. Negative where the data ends first. */
static int next_code(struct terse *terse, struct stream *packed)
{
    struct bytes pair = stream_peek(packed, 0, 2);

    if (pair.length < 2)
        return -1;
    bool second = terse->codes++ % 2 == 1;
    uint16_t bits = bytes_u16(pair, 0);
    stream_skip(packed, second ? 2 : 1);
    return second ? bits & 0xFFF : bits >> 4;
}

/* Passes over the stale bytes after the end code, but not over a file that was joined on. */
static void skip_trailer(const struct terse *terse, struct stream *packed)
{
    size_t into_record = (size_t)((packed->offset - terse->start) % ARCHIVE_RECORD);
    size_t boundary = (ARCHIVE_RECORD - into_record) % ARCHIVE_RECORD;
    struct bytes rest = stream_peek(packed, 0, boundary + STALE_LIMIT + CONTAINER_HEAD);

    for (size_t at = boundary; at <= boundary + STALE_LIMIT; at += ARCHIVE_RECORD)
        if (container_for(bytes_part(rest, at, CONTAINER_HEAD))) {
            stream_skip(packed, at);
            return;
        }
    bool more = rest.length > boundary + STALE_LIMIT || header_find(rest, boundary) < rest.length;
    stream_skip(packed, more ? boundary : rest.length);
}

/* False at the end code, and where the stream has been ended for a fault. */
static bool take_code(struct stream *stream)
{
    struct terse *terse = stream->state;
    int code = next_code(terse, stream->packed);

    if (code < 0)
        stream_cut(stream);
    else if (code == TERSE_END && terse->codes == 1)
        stream_broken(stream, "it ends before any data");
    else if (code != TERSE_END && !terse->method->take(&terse->dictionary, (uint16_t)code))
        stream_broken(stream, "a code is not in the dictionary");
    return !stream->ended && code != TERSE_END;
}

/* Gives one variable record, or a record's worth of fixed ones. */
static size_t read_terse(struct stream *stream, uint8_t *into)
{
    struct terse *terse = stream->state;
    size_t length = 0;

    while (terse->variable || length < BODY_LIMIT) {
        if (terse->dictionary.pending_count == 0 && !take_code(stream)) {
            if (stream->ended) /* drop a record that is not complete */
                return terse->variable ? 0 : pass_record(stream, into, length);
            skip_trailer(terse, stream->packed);
            stream->ended = true;
            break;
        }
        uint16_t symbol = terse_next_symbol(&terse->dictionary);
        if (symbol == TERSE_RECORD_MARK)
            break;
        if (length == BODY_LIMIT)
            return stream_broken(stream, "a record is over 32,767 bytes long");
        into[WORD_SIZE + length++] = (uint8_t)(symbol - 1);
    }
    if (length == 0) /* count empty records too, or a file of them would never reach the limit */
        stream->intake->unpacked_bytes += WORD_SIZE;
    return pass_record(stream, into, length);
}

static struct stream *open_terse(struct stream *packed)
{
    struct bytes header = stream_peek(packed, 0, TERSE_HEADER_SIZE);
    uint8_t method = header.data[0];

    if (method == METHOD_PACK_PDS || method == METHOD_SPACK_PDS) {
        refuse_content(packed->intake, "TERSE", "a partitioned data set (PDS)");
        return NULL;
    }
    struct stream *stream = stream_new(packed->intake, packed, sizeof(struct terse));
    if (!stream)
        return NULL;
    struct terse *terse = stream->state;
    terse->method = method == METHOD_PACK ? &terse_pack : &terse_spack;
    terse->method->start(&terse->dictionary);
    terse->variable = header.data[1] == 1;
    terse->start = packed->offset;
    if (!terse->variable) {
        stream->passing = RECORDS_RUN_TOGETHER;
        stream->padding = record_length(header);
    }
    stream->kind = terse->method->kind;
    stream->read = read_terse;
    stream_skip(packed, TERSE_HEADER_SIZE);
    return stream;
}

const struct container terse_container = {is_terse, open_terse};
