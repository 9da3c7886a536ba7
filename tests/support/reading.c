#include "tests/support/reading.h"

#include "common/vector.h"
#include "smfread/input/containers/container.h"

#include <string.h>

static struct {
    struct bytes rest;
    size_t piece;
} pipe_in_use;

static size_t read_pipe(struct stream *stream, uint8_t *into)
{
    struct bytes rest = pipe_in_use.rest;
    size_t count = rest.length < pipe_in_use.piece ? rest.length : pipe_in_use.piece;

    memcpy(into, rest.data, count);
    pipe_in_use.rest = bytes_part(rest, count, rest.length - count);
    stream->ended = count == 0;
    return count;
}

static struct stream *open_pipe(struct intake *intake, const char *path)
{
    struct stream *stream = stream_new(intake, NULL, 1);

    (void)path;
    stream->read = read_pipe;
    return stream;
}

static void note_message(void *context, const char *id, const char *text)
{
    static const char letters[] = "IWES";
    struct reading *reading = context;
    size_t used = strlen(reading->messages);
    int code = 4 * (int)(strchr(letters, id[strlen(id) - 1]) - letters);

    snprintf(reading->messages + used, sizeof reading->messages - used, "%s %s\n", id, text);
    reading->code = code > reading->code ? code : reading->code;
}

static void *copy_of(const void *data, size_t size)
{
    return memcpy(transfer_alloc(size), size ? data : "", size);
}

static void *kept_items(struct vector *list)
{
    void *items = copy_of(list->items, list->count * list->item_size);

    vector_free(list);
    return items;
}

struct reading *read_source(const struct source *source, const char *framing)
{
    struct reading *reading = transfer_alloc(sizeof *reading);
    const struct notifier notifier = {note_message, reading};
    struct dump *dump = dump_open_source(source, "dump", framing, &notifier);
    struct vector bodies = VECTOR_OF(struct bytes);
    struct vector offsets = VECTOR_OF(uint64_t);
    struct raw_record record;

    reading->status = DUMP_ABANDONED;
    while (dump && (reading->status = dump_next(dump, &record)) == DUMP_RECORD) {
        size_t length = record.bytes.length - WORD_SIZE;
        *(struct bytes *)vector_push(&bodies) =
            (struct bytes){copy_of(record.bytes.data + WORD_SIZE, length), length};
        *(uint64_t *)vector_push(&offsets) = record.offset;
    }
    if (dump) {
        reading->progress = dump_progress(dump);
        reading->form = dump_form(dump);
    }
    dump_close(dump);
    reading->records.count = bodies.count;
    reading->records.bodies = kept_items(&bodies);
    reading->offsets = kept_items(&offsets);
    return reading;
}

struct reading *read_piped(struct bytes file, size_t piece, const char *framing)
{
    pipe_in_use.rest = file;
    pipe_in_use.piece = piece;
    return read_source(&(struct source){.open = open_pipe}, framing);
}

struct reading *read_dump(struct bytes file)
{
    return read_piped(file, STREAM_CHUNK, NULL);
}

struct bytes unpacked(struct bytes file, struct bytes *rest)
{
    struct intake intake = {.name = "dump", .notifier = listener()};
    struct vector out = VECTOR_OF(uint8_t);

    pipe_in_use.rest = file;
    pipe_in_use.piece = STREAM_CHUNK;
    struct stream *packed = open_pipe(&intake, NULL);
    const struct container *container = container_for(stream_peek(packed, 0, CONTAINER_HEAD));
    cr_assert_not_null(container);
    struct stream *stream = container->open(packed);
    for (struct bytes part; (part = stream_peek(stream, 0, 1)).length > 0;) {
        memcpy(vector_extend(&out, part.length), part.data, part.length);
        stream_skip(stream, part.length);
    }
    cr_assert(!intake.abandoned && !intake.cut_container, "%s", heard());
    *rest = bytes_part(file, packed->offset, file.length - packed->offset);
    stream_close(stream);
    stream_close(packed);
    size_t length = out.count;
    return (struct bytes){kept_items(&out), length};
}

bool same_bytes(struct bytes one, struct bytes other)
{
    return one.length == other.length && memcmp(one.data, other.data, one.length) == 0;
}

struct records some_of(struct records records, size_t from, size_t to)
{
    return (struct records){records.bodies + from, to - from};
}

struct records both_of(struct records first, struct records second)
{
    size_t count = first.count + second.count;
    struct records both = {transfer_alloc(count * sizeof(struct bytes)), count};

    for (size_t i = 0; i < count; i++)
        both.bodies[i] = i < first.count ? first.bodies[i] : second.bodies[i - first.count];
    return both;
}

void assert_read_at(const char *where, const struct reading *reading, struct records records,
                    int code)
{
    size_t same = 0;

    while (same < records.count && same < reading->records.count &&
           same_bytes(records.bodies[same], reading->records.bodies[same]))
        same++;
    if (same < records.count || same < reading->records.count || reading->code != code ||
        (reading->status == DUMP_ABANDONED) != (code >= 8))
        cr_assert_fail("%s: %zu records for %zu, the first %zu right; code %d for %d\n%s", where,
                       reading->records.count, records.count, same, reading->code, code,
                       reading->messages);
}

void assert_only_sent_mq_records(const char *where, const struct reading *reading,
                                 struct records sent)
{
    for (size_t i = 0; i < reading->records.count; i++) {
        struct bytes body = reading->records.bodies[i];
        bool known = body.data[1] != 115 && body.data[1] != 116;
        for (size_t k = 0; k < sent.count; k++)
            known = known || same_bytes(sent.bodies[k], body);
        if (!known)
            cr_assert_fail("%s: the record at %d was never sent\n%s", where,
                           (int)reading->offsets[i], reading->messages);
    }
}

void expect_refused_at(const char *where, struct bytes file, const char *id, const char *words)
{
    const struct reading *reading = read_dump(file);

    assert_read_at(where, reading, (struct records){0}, 8);
    expect_has_at(where, reading->messages, text_of("%s dump: ", id));
    expect_has_at(where, reading->messages, words);
    cr_expect_str_eq(strchr(reading->messages, '\n'), "\n", "%s: %s", where, reading->messages);
}

struct records records_in(struct bytes file)
{
    struct vector bodies = VECTOR_OF(struct bytes);
    struct bytes body = NO_BYTES;

    for (size_t at = 0; at < file.length; at += bytes_u16(file, at)) {
        body = joined(body, bytes_part(file, at + 4, bytes_u16(file, at) - 4U));
        if (file.data[at + 2] % 2 == 0) {
            *(struct bytes *)vector_push(&bodies) = body;
            body = NO_BYTES;
        }
    }
    size_t count = bodies.count;
    return (struct records){kept_items(&bodies), count};
}
