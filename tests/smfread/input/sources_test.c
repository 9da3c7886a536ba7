/* Files, pipes, and data sets as the C library of z/OS is documented to give them. */
#include "tests/support/reading.h"

#include <errno.h>
#include <string.h>

TestSuite(sources, .fini = transfer_free);

static struct {
    struct records records;
    const char *mode; /* the only one in which it opens */
    size_t fails_at;  /* the record that cannot be read; 0 for none */
    size_t next;
} data_set;

/* The stream is there only for its end-of-file and error marks. */
static FILE *open_data_set(const char *name, const char *mode)
{
    (void)name;
    errno = EINVAL;
    return strcmp(mode, data_set.mode) == 0 ? fopen("/dev/null", "rb") : NULL;
}

/* One record, without its RDW; what does not fit is dropped. */
static size_t read_record(void *into, size_t size, size_t count, FILE *file)
{
    if (data_set.next == data_set.records.count)
        return fread(into, size, count, file);
    if (data_set.fails_at > 0 && data_set.next == data_set.fails_at) {
        fputc(0, file);
        errno = EIO;
        return 0;
    }
    struct bytes record = data_set.records.bodies[data_set.next++];
    size_t length = record.length < size * count ? record.length : size * count;
    memcpy(into, record.data, length);
    return length;
}

static struct stream *open_dd(struct intake *intake, const char *name)
{
    return dataset_open(intake, name, (struct record_io){open_data_set, read_record});
}

static const struct reading *read_dd(struct records records, const char *mode, size_t fails_at)
{
    data_set.records = records;
    data_set.mode = mode;
    data_set.fails_at = fails_at;
    data_set.next = 0;
    return read_source(&(struct source){.open = open_dd}, NULL);
}

static struct records made_up(void)
{
    uint64_t seed = 1;
    struct records records = made_up_records(&seed, 30, 5000);

    records.bodies[20] = made_up_body(&seed, 116, RECORD_LIMIT - 4);
    return records;
}

Test(sources, a_data_set_gives_whole_records_without_rdws)
{
    assert_read(read_dd(made_up(), "rb,type=record", 0), made_up(), 0);
    assert_read(read_dd(made_up(), "rb,type=record,recfm=VBS,lrecl=X", 0), made_up(), 0);
}

static struct records in_pieces(struct bytes file, size_t length)
{
    size_t count = file.length / length;
    struct records pieces = {transfer_alloc(count * sizeof(struct bytes)), count};

    for (size_t i = 0; i < count; i++)
        pieces.bodies[i] = bytes_part(file, i * length, length);
    return pieces;
}

Test(sources, or_the_fixed_records_of_a_container)
{
    assert_read(read_dd(in_pieces(pack_records(made_up(), IN_SPACK), 1024), "rb,type=record", 0),
                made_up(), 0);
    assert_read(read_dd(in_pieces(pack_records(made_up(), IN_XMIT), 80), "rb,type=record", 0),
                made_up(), 0);
}

Test(sources, a_data_set_that_fails_says_so)
{
    uint64_t seed = 2;
    struct records records = made_up();
    const struct reading *reading = read_dd(records, "none", 0);

    assert_read(reading, some_of(records, 0, 0), 8);
    expect_has(reading->messages, "MQC0201E dump: cannot be opened");
    expect_has(read_dd(some_of(records, 0, 0), "rb,type=record", 0)->messages, "is empty");

    reading = read_dd(records, "rb,type=record", 25);
    assert_read(reading, some_of(records, 0, 25), 8);
    expect_has(reading->messages, strerror(EIO));

    records.bodies[25] = made_up_body(&seed, 30, 40000);
    reading = read_dd(records, "rb,type=record", 0);
    assert_read(reading, some_of(records, 0, 25), 8);
    expect_has(reading->messages, "MQC0201E dump: cannot be read at offset");
}

Test(sources, what_is_no_file_is_named)
{
    static const char *const cases[][2] = {
        {"absent", "absent: cannot be opened: No such file"},
        {".", ".: is a directory; name the dumps in it"},
        {"//DD:SMFIN", "//DD:SMFIN: a data set can be read only on z/OS"},
        {"\"//'SYS1.SMF'\"", "//'SYS1.SMF': a data set can be read only on z/OS"},
    };

    for (size_t i = 0; i < 4; i++) {
        struct outcome outcome = run("mqcap inspect %s", cases[i][0]);
        cr_expect_eq(outcome.code, 8);
        expect_has(outcome.err, text_of("MQC0201E %s", cases[i][1]));
    }
}
