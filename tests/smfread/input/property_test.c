/* Any records, sent in any way, come back the same or with the loss reported. Seeded. */
#include "tests/support/reading.h"

#include <string.h>

TestSuite(any_dump, .fini = transfer_free);

enum {
    TRIALS = 600,
    MOST_RECORDS = 40
};

struct trial {
    uint64_t seed;
    const char *name;
    struct records records;
    enum sent_as framing;
    size_t ends[MOST_RECORDS];
    struct bytes file;
    size_t depth;
};

static struct trial any_dump(int number, size_t most_depth)
{
    static const size_t blocks[] = {30, 200, 1000, 4096, 27998};
    struct trial trial = {.seed = (uint64_t)number};

    transfer_free();
    trial.records = made_up_records(&trial.seed, 8 + draw(&trial.seed, MOST_RECORDS - 8),
                                    draw(&trial.seed, 20) ? 700 : 9000);
    trial.framing = (enum sent_as)draw(&trial.seed, SENT_AS_COUNT);
    size_t block = blocks[draw(&trial.seed, 5)];
    trial.file = send_as(trial.records, trial.framing, block, trial.ends);
    trial.depth = draw(&trial.seed, most_depth + 1);
    trial.name = text_of("trial %d: framing %d, block %zu", number, trial.framing, block);
    for (size_t level = 0; level < trial.depth; level++) {
        enum packed_in container = (enum packed_in)draw(&trial.seed, PACKED_IN_COUNT);
        bool as_data_set = level == 0 && container != IN_GZIP && draw(&trial.seed, 2);
        trial.file =
            as_data_set ? pack_records(trial.records, container) : pack_file(trial.file, container);
        trial.name = text_of("%s, container %d%s", trial.name, container, as_data_set ? "v" : "");
    }
    return trial;
}

static const struct reading *read_somehow(struct trial *trial, struct bytes file)
{
    return read_piped(file, 1 + draw(&trial->seed, 5000), NULL);
}

Test(any_dump, comes_back_whole)
{
    for (int number = 0; number < TRIALS; number++) {
        struct trial trial = any_dump(number, 4);
        assert_read_at(trial.name, read_somehow(&trial, trial.file), trial.records, 0);
    }
}

static bool is_mq(struct bytes body)
{
    return body.data[1] == 115 || body.data[1] == 116;
}

/* Nothing but the missing trailer shows a cut at what may be the end of a record. */
static bool may_end_record(const struct trial *trial, size_t cut, size_t count)
{
    return trial->depth == 0 && count > 0 &&
           (cut == trial->ends[count - 1] ||
            (trial->framing == AS_BARE && !is_mq(trial->records.bodies[count - 1])));
}

Test(any_dump, cut_anywhere_gives_the_records_before_and_says_so)
{
    for (int number = 0; number < TRIALS; number++) {
        struct trial trial = any_dump(number, 2);
        size_t cut = draw(&trial.seed, trial.file.length);
        const struct reading *reading = read_somehow(&trial, bytes_part(trial.file, 0, cut));
        const char *where = text_of("%s, cut at %zu", trial.name, cut);
        size_t count = reading->records.count;
        size_t whole = 0;

        while (trial.depth == 0 && whole < trial.records.count && trial.ends[whole] <= cut)
            whole++;
        cr_assert(count <= trial.records.count && count >= whole, "%s: %zu records of %zu\n%s",
                  where, count, whole, reading->messages);
        if (trial.framing == AS_BARE && count > 0 && !is_mq(trial.records.bodies[count - 1]))
            trial.records.bodies[count - 1] = reading->records.bodies[count - 1];
        assert_read_at(where, reading, some_of(trial.records, 0, count), reading->code);
        cr_assert(reading->code > 0 || count == trial.records.count ||
                      (may_end_record(&trial, cut, count) && strstr(reading->messages, "MQC0215I")),
                  "%s: the loss is not reported", where);
    }
}

static bool was_read(const struct reading *reading, struct bytes body)
{
    for (size_t i = 0; i < reading->records.count; i++)
        if (same_bytes(reading->records.bodies[i], body))
            return true;
    return false;
}

/* It cannot where the record that it starts in has no length, or is left as long as it says. */
static bool splice_can_show(const struct trial *trial, size_t from, size_t removed)
{
    size_t slack = trial->framing == AS_FTP ? 12 : 0; /* for doubled FFs */
    size_t first = 0;

    while (trial->ends[first] <= from)
        first++;
    for (size_t last = first; last < trial->records.count; last++) {
        size_t between = trial->ends[last] - trial->ends[first];
        if (removed > 0 && between <= removed + slack && removed <= between + slack)
            return false;
    }
    return trial->framing < AS_FTP ||
           (first > 0 && is_mq(trial->records.bodies[first]) && from > trial->ends[first - 1] + 14);
}

Test(any_dump, bytes_taken_out_or_put_in_lose_only_the_records_they_touch)
{
    for (int number = 0; number < TRIALS; number++) {
        struct trial trial = any_dump(number, 0);
        size_t last = trial.ends[trial.records.count - 2];
        size_t from = draw(&trial.seed, last);
        size_t size = 1 + draw(&trial.seed, last - from < 900 ? last - from : 900);
        bool removes = draw(&trial.seed, 2);
        size_t to = removes ? from + size : from;
        struct bytes noise = bytes_part(made_up_body(&trial.seed, 30, 20 + size), 20, size);
        const struct reading *reading =
            read_somehow(&trial, spliced(trial.file, from, to - from, removes ? NO_BYTES : noise));
        const char *where =
            text_of("%s, %zu bytes %s at %zu", trial.name, size, removes ? "out" : "in", from);
        bool can_show = splice_can_show(&trial, from, to - from);

        for (size_t i = 0; i < trial.records.count; i++) {
            struct bytes body = trial.records.bodies[i];
            bool touched = trial.ends[i] > from && (i == 0 || trial.ends[i - 1] < to);
            if (!is_mq(body) || was_read(reading, body))
                continue;
            cr_expect(touched, "%s: record %zu is lost\n%s", where, i, reading->messages);
            cr_expect(reading->code > 0 || !can_show, "%s: the loss of record %zu is not reported",
                      where, i);
        }
    }
}
