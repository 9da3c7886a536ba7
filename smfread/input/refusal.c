/* The usual mistakes in getting a dump off z/OS, each known by its first bytes. */
#include "smfread/input/refusal.h"

#include "common/vector.h"
#include "smfread/input/containers/container.h"

#include <string.h>

enum {
    SAMPLE_SIZE = 64 * KIB,
    TEXT_SAMPLE_SIZE = 512,
    ASCII_LF = 0x0A,
    ASCII_CR = 0x0D,
};

#define TRANSLATED "its EBCDIC has become ASCII"
#define RETURNS_ADDED "every 0A in it has become 0D 0A"

static const struct archive {
    size_t at;
    const char *magic;
    const char *name;
} archives[] = {
    {0, "\x50\x4B\x03\x04", "a zip file"},
    {0, "\x50\x4B\x05\x06", "a zip file"},
    {0, "\x42\x5A\x68", "a bzip2 file"},
    {0, "\xFD\x37\x7A\x58\x5A", "an xz file"},
    {0, "\x28\xB5\x2F\xFD", "a zstd file"},
    {0, "\x37\x7A\xBC\xAF", "a 7-Zip file"},
    {0, "\x1F\x9D\x90", "a .Z file from compress"},
    {257, "\x75\x73\x74\x61\x72", "a tar or pax archive"},
    {0, "\x01\x89\x69\xA5", "a TERSE file made on a PC"},
    {0, "\x07\x89\x69\xA5", "a TERSE file made on a PC"},
};

static bool has_magic(struct bytes head, size_t at, const char *magic)
{
    return bytes_has(head, at, strlen(magic)) && memcmp(head.data + at, magic, strlen(magic)) == 0;
}

static bool is_ascii_name(struct bytes name)
{
    for (size_t at = 0; at < name.length; at++) {
        uint8_t letter = name.data[at];
        bool capital = letter >= 0x41 && letter <= 0x5A;
        bool digit = letter >= 0x30 && letter <= 0x39;
        if (!capital && !digit && letter != 0x23 && letter != 0x24 && (letter != 0x20 || at < 2))
            return false;
    }
    return name.length > 0;
}

/*
 * A text-mode transfer keeps the zero bytes that start the time and the date, and turns the system
 * id into ASCII. If it wrote UTF-8, each of the other bytes may have become two.
 */
static bool is_translated_header(struct bytes head, size_t at)
{
    size_t time = at + 2;

    while (time < at + 4 && bytes_u8(head, time) != 0)
        time++;
    if (bytes_u8(head, at) == 0 || bytes_u8(head, time) != 0)
        return false;
    for (size_t date = time + 4; date <= time + 7; date++)
        for (size_t system = date + 4; system <= date + 7; system++)
            if (bytes_u8(head, date) == 1 && is_ascii_name(bytes_part(head, system, 4)))
                return true;
    return false;
}

static bool is_translated(struct bytes head)
{
    for (size_t at = 0; at <= 3 * WORD_SIZE; at++) /* two words may have grown in UTF-8 */
        if (is_translated_header(head, at))
            return true;
    return has_magic(head, 2, "\x49\x4E\x4D\x52\x30\x31"); /* INMR01 */
}

static bool refuse_text_mode(struct intake *intake, const char *sign)
{
    if (intake_abandon(intake))
        notify(intake->notifier, "MQC0207E",
               "%s: was sent in text mode (%s), which cannot be undone; send it again in binary "
               "(FTP: binary, then quote site rdw)",
               intake->name, sign);
    return true;
}

bool refuse_other_archive(struct stream *stream)
{
    struct intake *intake = stream->intake;
    struct bytes head = stream_peek(stream, 0, TEXT_SAMPLE_SIZE);

    for (size_t index = 0; index < COUNT_OF(archives); index++) {
        if (!has_magic(head, archives[index].at, archives[index].magic))
            continue;
        if (intake_abandon(intake))
            notify(
                intake->notifier, "MQC0208E",
                "%s: is %s; unpack it first, or send the dump plain or in gzip, AMATERSE or XMIT",
                intake->name, archives[index].name);
        return true;
    }
    return false;
}

static bool has_only_crlf(struct bytes sample, size_t least_count)
{
    size_t count = 0;

    for (size_t at = 1; at < sample.length && at < SAMPLE_SIZE; at++) {
        if (sample.data[at] == ASCII_LF && sample.data[at - 1] != ASCII_CR)
            return false;
        count += sample.data[at] == ASCII_LF;
    }
    return count >= least_count;
}

/* Whether each of the first records of `length` bytes is followed by `line_end`. */
static bool has_line_ends(struct bytes sample, size_t length, const char *line_end)
{
    enum {
        RECORDS_TRIED = 8
    };
    size_t step = length + strlen(line_end);

    for (size_t at = 0; at < sample.length && at < RECORDS_TRIED * step; at += step)
        if (!has_magic(sample, at + length, line_end))
            return false;
    return true;
}

bool refuse_spoilt_container(struct stream *stream)
{
    enum {
        TERSE_RECORD = 1024,
        TRANSLATED_SPACK = 9,
        PDS_FLAGS_AT = 5
    };
    struct bytes sample = stream_peek(stream, 0, SAMPLE_SIZE);

    if (has_only_crlf(sample, 4))
        return refuse_text_mode(stream->intake, RETURNS_ADDED);
    if (!terse_container.recognises(sample))
        return false;
    if (has_line_ends(sample, TERSE_RECORD, "\x0A") ||
        has_line_ends(sample, TERSE_RECORD, "\x0D\x0A"))
        return refuse_text_mode(stream->intake, "each of its records has gained a line end");
    return sample.data[0] == TRANSLATED_SPACK && sample.data[PDS_FLAGS_AT] == 0 &&
           refuse_text_mode(stream->intake, TRANSLATED);
}

/* FTP's record marks survive added bytes, but an MQ record is then longer than its sections. */
static bool has_grown(const struct framing *framing, const struct frame *frame)
{
    struct bytes body = {frame->room + WORD_SIZE, frame->length - WORD_SIZE};

    return !framing->has_lengths && header_is_mq(body) && header_mq_length(body) != body.length;
}

/* A sound dump may hold such pairs by chance, but then its records still follow one another. */
bool refuse_added_returns(struct stream *stream, const struct framing *framing, uint8_t *room)
{
    if (!has_only_crlf(stream_peek(stream, 0, SAMPLE_SIZE), 2))
        return false;
    for (size_t at = 0; at < SAMPLE_SIZE && stream_peek(stream, at, 1).length > 0;) {
        struct frame frame = {0};
        frame.room = room;
        if (!framing->frame(stream, at, &frame) || has_grown(framing, &frame))
            return !frame.runs_off && refuse_text_mode(stream->intake, RETURNS_ADDED);
        at += frame.size;
    }
    return false;
}

static const char *appearance(struct bytes head)
{
    size_t length = bytes_u16(head, 0);
    bool text = true;

    for (size_t at = 0; at < head.length && at < TEXT_SAMPLE_SIZE; at++)
        text = text && (head.data[at] >= 0x20 || (head.data[at] >= 0x09 && head.data[at] <= 0x0D));
    if (has_magic(head, 0, "SQLite format 3"))
        return "it is a database, which --db names and 'mqcap merge' adds to another";
    if (text)
        return "it holds text (definitions follow --queues, and events --events)";
    if (head.length < WORD_SIZE + HEADER_SIZE)
        return "it is too short to hold a record";
    if (header_find(head, 0) < head.length)
        return "it has SMF headers, but its records are not marked off in any known way";
    if (length > WORD_SIZE && bytes_u16(head, 2) == 0 && bytes_u16(head, length + 2) == 0)
        return "its records have no SMF header";
    return "no SMF record starts in its first 256 KiB";
}

void refuse_as_not_smf(struct stream *stream, const struct framing *named)
{
    struct intake *intake = stream->intake;
    struct bytes head = stream_peek(stream, 0, SAMPLE_SIZE);

    if (is_translated(head))
        refuse_text_mode(intake, TRANSLATED);
    if (!intake_abandon(intake))
        return;
    if (intake->cut_container && head.length < 2 * WORD_SIZE + HEADER_SIZE)
        notify(intake->notifier, "MQC0202E",
               "%s: the %s data is cut off before its first record; load it again when the "
               "transfer is complete",
               intake->name, intake->cut_container);
    else if (head.length == 0)
        notify(intake->notifier, "MQC0202E",
               "%s: %s; check that the extract found records and that the transfer ended",
               intake->name, stream->packed ? "unpacks to an empty file" : "is empty");
    else if (named)
        notify(intake->notifier, "MQC0203E",
               "%s: is not SMF with %s; leave out --framing %s to have the framing detected",
               intake->name, named->description, named->name);
    else
        notify(intake->notifier, "MQC0203E",
               "%s: is not an SMF dump%s%s: %s; send the output of IFASMFDP or IFASMFDL in binary",
               intake->name, stream->packed ? " inside its " : "",
               stream->packed ? stream->kind : "", appearance(head));
}
