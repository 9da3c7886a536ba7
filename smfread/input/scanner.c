/*
 * SMF has no checksum, and a record that was cut short still has a sound header and length. Its
 * length then takes in the start of the records that follow. So a record is accepted at once only
 * if the next one starts where it ends, and no length word inside it points to that same end.
 * Otherwise it is first searched for the starts of other records.
 */
#include "smfread/input/scanner.h"

#include "smfread/input/containers/container.h"

enum {
    SEARCH_STEP = KIB,
    /* The most bytes from a record's start to its date, with a length word or doubled FFs. */
    STAMP_LEAD = 2 * HEADER_DATE_AT,
    JUNK_LIMIT = 64 * MIB, /* where no file size bounds the search */
    WASTE_GRACE = 64 * MIB,
    WASTE_LIMIT = 64, /* times the data's size */
    MQ_SLACK = 7,     /* bytes that may follow the last section, to round the length */
};

void scanner_start(struct scanner *scanner, struct stream *stream, const struct framing *framing,
                   uint64_t offset)
{
    scanner->stream = stream;
    scanner->framing = framing;
    scanner->base = offset - stream->offset;
    scanner->given_size = 0;
    scanner->block_left = 0;
    scanner->at_container = false;
}

/* Joined dumps may differ in framing. */
static bool may_change_to(const struct scanner *scanner, const struct framing *framing)
{
    return !scanner->keeps_framing && framing != scanner->framing;
}

static bool record_starts(const struct scanner *scanner, struct bytes head)
{
    const struct framing *other;

    if (scanner->framing->starts(head))
        return true;
    for (size_t index = 0; (other = framing_at(index)); index++)
        if (other->has_lengths && may_change_to(scanner, other) && other->starts(head))
            return true;
    return false;
}

static size_t find_whole_header(const struct scanner *scanner, struct bytes ahead, size_t from,
                                size_t to)
{
    if (ahead.length > to + FRAMING_HEAD)
        ahead.length = to + FRAMING_HEAD;
    for (size_t at = from; at < to;) {
        size_t stamp = header_find_stamp(ahead, at + HEADER_DATE_AT);
        if (stamp == ahead.length)
            break;
        if (stamp > at + STAMP_LEAD)
            at = stamp - STAMP_LEAD;
        for (; at + HEADER_DATE_AT <= stamp && at < to; at++)
            if (record_starts(scanner, bytes_part(ahead, at, ahead.length - at)))
                return at;
    }
    return to;
}

/* The first offset ahead, from `from` and before `to`, at which a record starts; else `to`. */
static size_t find_record(const struct scanner *scanner, size_t from, size_t to)
{
    struct bytes ahead = stream_peek(scanner->stream, 0, to + PARTED_HEAD);
    size_t at = find_whole_header(scanner, ahead, from, to);

    return scanner->framing->has_lengths ? find_parted_header(ahead, from, at) : at;
}

static struct bytes record_of(const struct scanner *scanner, const struct frame *frame)
{
    if (frame->in_room)
        return (struct bytes){scanner->room, frame->length};
    return bytes_part(stream_peek(scanner->stream, 0, 0), frame->record_at, frame->length);
}

static struct bytes body_of(const struct scanner *scanner, const struct frame *frame)
{
    return bytes_part(record_of(scanner, frame), WORD_SIZE, frame->length - WORD_SIZE);
}

/*
 * Whether an MQ record is as long as its triplets say. If segments were lost, or those of two
 * records were joined, it seldom is.
 */
static bool has_own_length(const struct scanner *scanner, const struct frame *frame)
{
    struct bytes body = body_of(scanner, frame);

    if (!header_is_mq(body))
        return true;
    uint64_t length = header_mq_length(body);
    uint64_t slack = scanner->framing->has_lengths ? MQ_SLACK : 0;
    return length <= body.length && (!frame->in_room || body.length - length <= slack);
}

/* The offset of another record inside the frame, or the frame's size if there is none. */
static size_t find_hidden(const struct scanner *scanner, const struct frame *frame)
{
    struct bytes head = stream_peek(scanner->stream, 0, FRAMING_HEAD);
    size_t own_start = 0;

    /* Its own header may stand behind a block word. */
    if (scanner->framing->has_lengths && !scanner->framing->starts(head))
        own_start = WORD_SIZE;
    return find_record(scanner, own_start + 1, frame->size);
}

static bool is_sound(const struct scanner *scanner, struct frame *frame)
{
    struct bytes next = stream_peek(scanner->stream, frame->size, FRAMING_HEAD);
    bool doubtful = frame->may_hide || (next.length > 0 && !scanner->framing->starts(next));

    if (doubtful && find_hidden(scanner, frame) < frame->size)
        return frame_fails(frame, "a record is cut short, or its length is wrong");
    if ((doubtful || frame->in_room) && !has_own_length(scanner, frame))
        return frame_fails(frame, "a record is not as long as its sections");
    return true;
}

static bool frame_sound_record(struct scanner *scanner, struct frame *frame)
{
    *frame = (struct frame){.room = scanner->room, .block_left = scanner->block_left};
    if (scanner->framing->frame(scanner->stream, 0, frame) && is_sound(scanner, frame))
        return true;
    scanner->wasted += frame->size;
    return false;
}

/*
 * Whether a record that another framing can read shows that the framing has really changed. Without
 * length words more proof is needed, since the last bytes of a record may look like one.
 */
static bool confirms_change(const struct scanner *scanner, const struct framing *from,
                            const struct frame *frame)
{
    const struct framing *to = scanner->framing;

    if (from->has_lengths && to->has_lengths)
        return true;
    return (to->has_lengths || header_opens_dump(body_of(scanner, frame))) &&
           to->starts(stream_peek(scanner->stream, frame->size, FRAMING_HEAD));
}

/* After a failure, `frame` says what was wrong in the framing that was in use. */
static bool frame_in_any_framing(struct scanner *scanner, struct frame *frame)
{
    const struct framing *current = scanner->framing;
    const struct framing *other;

    if (frame_sound_record(scanner, frame))
        return true;
    scanner->block_left = 0;
    for (size_t index = 0; !frame->is_final && (other = framing_at(index)); index++) {
        struct frame attempt;
        if (!may_change_to(scanner, other))
            continue;
        scanner->framing = other;
        if (frame_sound_record(scanner, &attempt) && confirms_change(scanner, current, &attempt)) {
            *frame = attempt;
            return true;
        }
        scanner->framing = current;
    }
    return false;
}

static bool within_limits(const struct scanner *scanner, uint64_t damage_start)
{
    struct intake *intake = scanner->stream->intake;
    uint64_t offset = scanner_offset(scanner);
    bool bounded = !scanner->stream->packed && intake->stored_total > 0;

    if (!bounded && offset - damage_start > JUNK_LIMIT)
        intake_over_limit(intake, "64 MiB have passed without a sound record");
    else if (scanner->wasted > WASTE_GRACE + WASTE_LIMIT * offset)
        intake_over_limit(intake, "it is little but the overlapping starts of records");
    else
        return true;
    return false;
}

/* Moves on to the next record's start. False if there is none. */
static bool skip_to_record(struct scanner *scanner, uint64_t damage_start)
{
    struct stream *stream = scanner->stream;

    for (size_t from = 1; within_limits(scanner, damage_start); from = 0) {
        size_t at = find_record(scanner, from, SEARCH_STEP);
        size_t held = stream_peek(stream, 0, 0).length;
        stream_skip(stream, at < held ? at : held);
        if (at < SEARCH_STEP || held <= at)
            return at < held;
    }
    return false;
}

/*
 * After a failed frame: skips to the next sound record, and reports the gap as one damaged place.
 */
static bool pass_damage(struct scanner *scanner, struct frame *frame)
{
    uint64_t start = scanner_offset(scanner);
    struct frame failure = *frame;
    bool found = false;

    while (!found && skip_to_record(scanner, start))
        found = frame_in_any_framing(scanner, frame);
    if (!found && failure.runs_off)
        damage_note_cut(scanner->damage, start, scanner_offset(scanner) - start);
    else
        damage_note(scanner->damage, start, scanner_offset(scanner) - start, failure.cause);
    return found;
}

static void remark_on(struct scanner *scanner, const struct frame *frame)
{
    const struct intake *intake = scanner->stream->intake;

    if (frame->block_is_off)
        damage_note(scanner->damage, scanner_offset(scanner), 0,
                    "a block is not as long as it says, so records may be missing");
    if (frame->guessed && !scanner->told_of_guess) {
        scanner->told_of_guess = true;
        notify(intake->notifier, "MQC0212I",
               "%s: has no record lengths, so the counts of types other than 115 and 116 are a "
               "guess; send it with RDWs (FTP: quote site rdw) to be sure",
               intake->name);
    }
}

bool scanner_next(struct scanner *scanner, struct raw_record *record)
{
    struct stream *stream = scanner->stream;
    struct frame frame;

    stream_skip(stream, scanner->given_size);
    scanner->given_size = 0;
    if (stream_peek(stream, 0, 1).length == 0) {
        if (scanner->block_left > 0)
            damage_note_cut(scanner->damage, scanner_offset(scanner), 0);
        return false;
    }
    if (!frame_in_any_framing(scanner, &frame)) {
        scanner->at_container = container_is_certain(stream_peek(stream, 0, CONTAINER_HEAD));
        if (scanner->at_container || stream_only_filler(stream, stream->padding) ||
            !pass_damage(scanner, &frame))
            return false;
    }
    remark_on(scanner, &frame);
    scanner->block_left = frame.block_left;
    scanner->given_size = frame.size;
    *record = (struct raw_record){record_of(scanner, &frame), scanner_offset(scanner)};
    return true;
}

void scanner_reject(struct scanner *scanner, const char *cause)
{
    size_t lost = find_hidden(scanner, &(struct frame){.size = scanner->given_size});

    if (lost < scanner->given_size)
        scanner->block_left = 0;
    scanner->given_size = lost;
    damage_note(scanner->damage, scanner_offset(scanner), lost, cause);
}
