/* Any bytes, as a dump: every container and framing, the search after damage, and the refusals. */
#include "smfread/input/dump.h"
#include "smfread/input/header.h"
#include "smfread/input/sources/source.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

enum {
    MESSAGES_AT_MOST = 16
};

struct run {
    struct bytes rest;
    size_t piece; /* bytes that one read gives, as a pipe might */
    int messages;
    int errors;
};

static void count_message(void *context, const char *id, const char *text)
{
    struct run *run = context;

    require(text[0] != '\0' && ++run->messages <= MESSAGES_AT_MOST);
    run->errors += id[strlen(id) - 1] == 'E';
}

static size_t read_memory(struct stream *stream, uint8_t *into)
{
    struct run *run = stream->intake->notifier->context;
    size_t count = run->rest.length < run->piece ? run->rest.length : run->piece;

    memcpy(into, run->rest.data, count);
    run->rest = bytes_part(run->rest, count, run->rest.length - count);
    stream->ended = count == 0;
    return count;
}

static struct stream *open_memory(struct intake *intake, const char *path)
{
    struct stream *stream = stream_new(intake, NULL, 1);

    (void)path;
    require(stream != NULL);
    stream->read = read_memory;
    return stream;
}

/* Returns a sum of what was read. Some records are rejected, as a parser would. */
static uint64_t read_all(struct bytes input, size_t piece, const char *framing)
{
    struct run run = {.rest = input, .piece = piece};
    struct notifier notifier = {count_message, &run};
    struct dump *dump =
        dump_open_source(&(struct source){.open = open_memory}, "input", framing, &notifier);
    enum dump_status status = DUMP_ABANDONED;
    struct raw_record record;
    uint64_t next_offset = 0;
    uint64_t sum = 0;

    while (dump && (status = dump_next(dump, &record)) == DUMP_RECORD) {
        struct bytes body = bytes_part(record.bytes, WORD_SIZE, record.bytes.length - WORD_SIZE);
        require(record.bytes.length <= RECORD_LIMIT && header_believable(body));
        require(record.offset >= next_offset);
        next_offset = record.offset + 1;
        sum = sum * 31 + record.offset + body.length + body.data[body.length - 1];
        if (body.data[body.length - 1] == 0xEE)
            dump_reject(dump, "it ends in EE");
    }
    require(run.errors == (status == DUMP_ABANDONED));
    dump_close(dump);
    return status == DUMP_END ? sum : 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bytes input = {data, size};
    const char *framing = size % 8 == 7 ? dump_framing_name(size / 8 % 5) : NULL;

    require(read_all(input, STREAM_CHUNK, framing) == read_all(input, 1 + size % 61, framing));
    return 0;
}
