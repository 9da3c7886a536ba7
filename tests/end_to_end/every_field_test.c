/* A different value in every field, whole and cut at each field, comes back from the database. */
#include "common/calendar.h"
#include "common/sql.h"
#include "smfread/record/shape.h"
#include "testdata/builder.h"
#include "tests/support/query.h"

#include <string.h>

#define TIME_US INT64_C(1741000000000000)

enum {
    CUT_LIMIT = 512,
    TEXT_LIMIT = 2 * FIELD_LENGTH_LIMIT + 1,
};

static const int subtypes[][2] = {{115, 1},   {115, 2},   {115, 5},   {115, 6},
                                  {115, 7},   {115, 201}, {115, 215}, {115, 216},
                                  {115, 231}, {116, 0},   {116, 1},   {116, 10}};

/* No two fields begin at one offset, so values made from it differ. They fill the whole field. */
static int64_t number_for(const struct field *field, size_t offset)
{
    int64_t number = (int64_t)offset + 1;

    if (field->length <= 1)
        return number % 127 + 128;
    number += INT64_C(0x21) << (8 * field->length - 8);
    return field->kind == FIELD_INT ? -number : number;
}

static void letters_for(const struct field *field, size_t offset, char text[TEXT_LIMIT])
{
    for (size_t i = 0; i < field->length; i++)
        text[i] = (char)('A' + (i == 1 ? offset / 26 : offset + i) % 26);
    text[field->length] = '\0';
}

static void set_value(struct part part, const struct field *field, size_t offset)
{
    char text[TEXT_LIMIT];

    letters_for(field, offset, text);
    if (field->kind == FIELD_TEXT)
        set_text(part, field->name, text);
    else if (field->kind == FIELD_BYTES)
        set_bytes(part, field->name, text, field->length);
    else if (field->kind == FIELD_CLOCK)
        set_clock(part, field->name, TIME_US - (int64_t)offset);
    else if (field->kind == FIELD_ELAPSED)
        set_duration(part, field->name, 1e9 + (double)offset + 0.25);
    else
        set_number(part, field->name, number_for(field, offset));
}

static bool holds_value(sqlite3_stmt *row, int column, const struct field *field, size_t offset)
{
    char text[TEXT_LIMIT];

    letters_for(field, offset, text);
    if (field->kind == FIELD_TEXT || field->kind == FIELD_BYTES)
        return strcmp(sql_text(row, column), text) == 0;
    if (field->kind == FIELD_CLOCK)
        return sqlite3_column_int64(row, column) == TIME_US - (int64_t)offset;
    if (field->kind == FIELD_ELAPSED)
        return sqlite3_column_double(row, column) == 1e9 + (double)offset + 0.25;
    return sqlite3_column_int64(row, column) == number_for(field, offset);
}

static void fill(struct part part, const struct layout *layout)
{
    for (const struct field_group *g = layout->groups; g < layout->groups + layout->group_count;
         g++)
        for (size_t entry = 0; entry < g->entry_count; entry++)
            for (size_t f = 0; f < g->field_count; f++)
                set_value(entry_of(part, entry), &g->fields[f],
                          field_offset(&g->fields[f], entry_shift(g, entry)));
}

/* The whole length, and the start of each field; in arrays, of those of the first and last entry.
 */
static size_t list_cuts(const struct layout *layout, size_t cuts[CUT_LIMIT])
{
    size_t count = 0;

    cuts[count++] = layout->length;
    for (const struct field_group *g = layout->groups; g < layout->groups + layout->group_count;
         g++)
        for (size_t f = 0; f < g->field_count; f++) {
            if (g->fields[f].offset > 0)
                cuts[count++] = g->fields[f].offset;
            if (g->dimension_count > 0)
                cuts[count++] = field_offset(&g->fields[f], entry_shift(g, g->entry_count - 1));
        }
    return count;
}

static void expect_entry(sqlite3_stmt *row, const struct field_group *group, size_t entry,
                         size_t cut)
{
    int column = sqlite3_column_count(row) - (int)group->field_count;

    for (size_t f = 0; f < group->field_count; f++, column++) {
        const struct field *field = &group->fields[f];
        size_t offset = field_offset(field, entry_shift(group, entry));
        bool is_null = sqlite3_column_type(row, column) == SQLITE_NULL;
        if (strcmp(sqlite3_column_name(row, column), field->name) != 0 ||
            !(offset + field->length > cut ? is_null
                                           : !is_null && holds_value(row, column, field, offset)))
            cr_assert_fail("%s.%s[%zu] cut at %zu holds '%s'", group->table, field->name, entry,
                           cut, sql_text(row, column));
    }
}

/* Rows come in the order in which they were written; an entry wholly beyond the cut has none. */
static void expect_table(sqlite3 *database, const struct field_group *group, const size_t *cuts,
                         size_t cut_count)
{
    sqlite3_stmt *rows = NULL;

    sqlite3_prepare_v2(database, text_of("SELECT * FROM %s", group->table), -1, &rows, NULL);
    for (size_t i = 0; group->field_count > 0 && i < cut_count; i++) {
        for (size_t entry = 0; entry < group->entry_count; entry++) {
            if (group->dimension_count > 0 &&
                field_offset(group->fields, entry_shift(group, entry)) >= cuts[i])
                break;
            if (sqlite3_step(rows) != SQLITE_ROW)
                cr_assert_fail("%s lacks a row when cut at %zu", group->table, cuts[i]);
            expect_entry(rows, group, entry, cuts[i]);
        }
    }
    cr_expect(group->field_count == 0 || sqlite3_step(rows) == SQLITE_DONE, "%s", group->table);
    sqlite3_finalize(rows);
}

static struct header header_for(enum section_kind kind)
{
    for (size_t i = 0; i < sizeof subtypes / sizeof *subtypes; i++) {
        const struct record_shape *shape = record_shape_find(subtypes[i][0], subtypes[i][1]);
        for (size_t triplet = 1; triplet < SHAPE_TRIPLETS; triplet++)
            if (shape->sections[triplet] == (kind == SECTION_QWHC ? SECTION_QMAC : kind))
                return (struct header){shape->type, shape->subtype, .time_us = TIME_US,
                                       .utc_offset = -18000, .interval_us = 60e6};
    }
    cr_assert_fail("no record holds section kind %d", kind);
    return (struct header){0};
}

static void check_section(struct builder *builder, enum section_kind kind)
{
    const struct layout *layout = layouts_get(builder_layouts(builder), kind);
    struct header header = header_for(kind);
    size_t cuts[CUT_LIMIT];
    size_t cut_count = list_cuts(layout, cuts);
    FILE *dump = fopen(scratch("fields.smf"), "wb");

    for (size_t i = 0; i < cut_count; i++) {
        header.time_us += SECOND_US;
        builder_begin(builder, &header);
        fill(builder_add(builder, kind), layout);
        builder_cut(builder, kind, cuts[i]);
        cr_assert(builder_write(builder, dump));
    }
    fclose(dump);
    run_ok("mqcap load --db %s.db fields.smf", layout->name);

    sqlite3 *database = open_database(text_of("%s.db", layout->name));
    for (size_t g = 0; g < layout->group_count; g++)
        expect_table(database, &layout->groups[g], cuts, cut_count);
}

Test(every_field, comes_back_whole_and_cut_at_each_boundary)
{
    struct builder *builder = builder_new();

    for (enum section_kind kind = SECTION_QWHC; kind < SECTION_KINDS; kind++)
        check_section(builder, kind);
    builder_free(builder);
}
