/* Headers, times and triplets, on built records that are then altered byte by byte. */
#include "smfread/record/value.h"

#include "common/calendar.h"
#include "testdata/builder.h"
#include "tests/support/query.h"

#include <string.h>

#define END_US INT64_C(1741000000123456) /* 2025-03-03 11:06:40.123456 */

static struct builder *builder;
static struct record_parser *parser;
static uint8_t data[BUILT_RECORD_LIMIT];
static size_t length;
static struct smf_record record;

static void start(void)
{
    builder = builder_new();
    parser = record_parser_new(NULL, listener());
}

static void finish(void)
{
    builder_free(builder);
    record_parser_free(parser);
}

TestSuite(record, .init = start, .fini = finish);

/* Returns the cause of any damage, or "". */
static const char *parse_again(void)
{
    const char *cause = NULL;

    return record_parse(parser, (struct bytes){data, length}, &record, &cause) == RECORD_DAMAGED
               ? cause
               : "";
}

static const char *parse(void)
{
    struct bytes built = builder_finish(builder);

    length = built.length;
    memcpy(data, built.data, length);
    return parse_again();
}

static struct part begin(struct header header, enum section_kind kind)
{
    header.time_us = END_US;
    builder_begin(builder, &header);
    return builder_add(builder, kind);
}

static struct value value_of(enum section_kind kind, const char *name)
{
    return field_decode(layout_field(layouts_get(builder_layouts(builder), kind), name), &record,
                        record_section(&record, record_find(&record, kind), 0), 0);
}

Test(record, offsets_and_leap_seconds_leave_utc)
{
    static const int32_t offsets[] = {0, -6 * 3600, 20700, 14 * 3600, -12600};
    static const int leaps[] = {0, 10, 27, 40};

    for (size_t i = 0; i < 20; i++) {
        struct header header = {116, 10, .utc_offset = offsets[i % 5], .leap_seconds = leaps[i / 5],
                                .interval_us = 60e6};
        set_clock(begin(header, SECTION_QCST), "qcstlmst", END_US - 5);
        cr_assert_str_empty(parse());
        cr_expect_eq(record.time_us, END_US);
        cr_expect_eq(record.utc_offset, header.utc_offset);
        cr_expect_eq(record.leap_seconds, header.leap_seconds);
        cr_expect_eq(record.residue_us, -3456 - header.leap_seconds * SECOND_US);
        cr_expect_eq(value_of(SECTION_QCST, "qcstlmst").integer, END_US - 5);
        cr_expect_eq(value_of(SECTION_QWHS, "qwhstime").integer, END_US - MINUTE_US);
    }
}

Test(record, each_subtype_has_its_unit_of_interval)
{
    static const struct {
        int type, subtype;
        int64_t raw;
    } cases[] = {{115, 1, 42000000},   {115, 2, 42000000},       {115, 201, 42000000},
                 {115, 215, 42000000}, {115, 231, 172032000000}, {116, 10, 172032000000},
                 {115, 216, 42000000}, {115, 216, 172032000000}, {115, 240, 42000000}};

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct header header = {cases[i].type, cases[i].subtype, .interval_us = 42e6};
        set_number(begin(header, SECTION_QWHS), "qwhsdurn", cases[i].raw);
        cr_assert_str_empty(parse());
        cr_expect_eq(record.interval_us, 42e6, "%d.%d", header.type, header.subtype);
    }
}

Test(record, an_interval_across_a_clock_change_keeps_its_length_and_start)
{
    static const int64_t lengths_us[] = {MINUTE_US, 30 * MINUTE_US, HOUR_US};

    for (size_t i = 0; i < 12; i++) {
        int64_t length_us = lengths_us[i % 3];
        struct header header = {115, 216, .interval_us = (double)length_us,
                                .in_clock_units = i & 1};
        set_clock(begin(header, SECTION_QWHS), "qwhstime",
                  END_US - length_us + (i < 6 ? HOUR_US : -HOUR_US));
        cr_assert_str_empty(parse());
        cr_expect_eq(record.interval_us, (double)length_us, "case %zu", i);
        cr_expect_eq(value_of(SECTION_QWHS, "qwhstime").integer, END_US - length_us, "case %zu", i);
    }
}

Test(record, an_absent_or_absurd_interval_is_none)
{
    begin((struct header){115, 1, .release = 701, .interval_us = 60e6}, SECTION_QJST);
    cr_assert_str_empty(parse());
    cr_expect_eq(record.interval_us, 0);
    cr_expect_str_eq(record.release, "7.0.1");
    set_number(begin((struct header){115, 1, .interval_us = 60e6}, SECTION_QWHS), "qwhsdurn", -1);
    cr_assert_str_empty(parse());
    cr_expect_eq(value_of(SECTION_QWHS, "qwhsdurn").type, VALUE_NULL);
}

Test(record, storage_records_have_only_local_time)
{
    begin((struct header){115, 7, .qsg = "QSG1", .utc_offset = 3600}, SECTION_QSRS);
    cr_assert_str_empty(parse());
    cr_expect_not(record.has_utc);
    cr_expect_eq(record.time_us, END_US - 3456 + HOUR_US);
    cr_expect_str_eq(record.qsg, "QSG1");
    cr_expect_str_eq(record.release, "10.0.0");
}

Test(record, junk_flags_and_counts_in_the_standard_header_are_ignored)
{
    struct part qwhs =
        begin((struct header){115, 231, .qsg = "QSGM", .release = 800}, SECTION_QWHS);

    set_number(qwhs, "qwhsflag1", 0xC5);
    builder_add(builder, SECTION_QCCT);
    builder_add(builder, SECTION_QCT_DNS);
    parse();
    data[record.runs[0].offset + 6] = 5;
    cr_assert_str_empty(parse_again());
    cr_expect_null(record_find(&record, SECTION_QWHX));
    cr_expect_not_null(record_find(&record, SECTION_QCT_DNS));
    cr_expect_str_eq(record.qsg, "QSGM");
}

Test(record, damage_is_named)
{
    /* The triplets are at 28, 36, 44 and 52, and WTID follows at 60. */
    static const struct {
        size_t offset;
        uint8_t byte;
        const char *cause;
    } cases[] = {
        {6, 0x7F, "impossible date or time"},
        {12, 0x99, "impossible date or time"},
        {11, 0x2A, "impossible date or time"},
        {11, 0x24, "any time zone"},
        {35, 0, "no product section"},
        {28, 1, "past the record's end"},
        {36, 0xFF, "past the record's end"},
        {39, 8, "into the record's header"},
        {41, 0, "no length"},
        {43, 2, "comes once"},
        {64, 0xC1, "eyecatcher"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        begin((struct header){116, 1, .sequence = 1}, SECTION_WTID);
        builder_add(builder, SECTION_WTAS);
        cr_assert_str_empty(parse());
        data[cases[i].offset] = cases[i].byte;
        expect_has(parse_again(), cases[i].cause);
    }
    parse();
    while (length-- > 0)
        cr_assert_str_not_empty(parse_again(), "cut to %zu bytes", length);
}

Test(record, other_types_give_their_real_type_and_subtype)
{
    uint8_t other[56] = {[4] = 0x1E, [5] = 2, [23] = 9, [52] = 0x04, [53] = 0x81};
    const char *cause = NULL;

    cr_expect_eq(record_parse(parser, (struct bytes){other, 18}, &record, &cause), RECORD_OTHER);
    cr_expect(record.type == 2 && record.subtype == -1);
    other[4] = 0x7E;
    other[5] = 126;
    cr_expect_eq(record_parse(parser, (struct bytes){other, 56}, &record, &cause), RECORD_OTHER);
    cr_expect(record.type == 1153 && record.subtype == 9);
}

Test(record, marks_blanks_and_zero_clocks_are_null_and_huge_counts_real)
{
    struct part queue = begin((struct header){116, 2, .sequence = 1}, SECTION_WQ);

    set_number(queue, "getminms", 0x0FFFFFFF);
    set_number(queue, "putminms", 0);
    set_text(queue, "objname", "");
    set_number(queue, "putbytes", -1);
    set_number(queue, "clostime", -1);
    set_number(queue, "getet", 6144);
    cr_assert_str_empty(parse());
    static const char *const nulls[] = {"getminms", "objname", "basename", "correl", "opentime"};
    for (size_t i = 0; i < sizeof nulls / sizeof *nulls; i++)
        cr_expect_eq(value_of(SECTION_WQ, nulls[i]).type, VALUE_NULL, "%s", nulls[i]);
    cr_expect_eq(value_of(SECTION_WQ, "putminms").type, VALUE_INTEGER);
    cr_expect_eq(value_of(SECTION_WQ, "putbytes").real, 18446744073709551615.0);
    cr_expect_eq(value_of(SECTION_WQ, "getet").real, 1.5);
    /* The clock's last tick is 2042-09-17 23:53:47.370495. */
    cr_expect_eq(value_of(SECTION_WQ, "clostime").integer, INT64_C(2294610827370495));
}
