#include "smfread/store/rollup/field_reader.h"

#include "smfread/record/clock.h"
#include "smfread/record/value.h"

#include <stdio.h>
#include <string.h>

static void choose_way_to_read(struct field_reader *reader, size_t index)
{
    const struct field *field = reader->fields[index].field;
    bool is_count = field->kind == FIELD_UINT || field->kind == FIELD_INT;

    if (reader->fields[index].group) {
        reader->arrays |= 1U << reader->fields[index].group;
    } else if (field->has_no_value || field->length < 4 ||
               (!is_count && field->kind != FIELD_ELAPSED)) {
        reader->others[reader->other_count++] = (uint16_t)index;
    } else {
        struct plain_fields *plain = field->length == 4 ? &reader->words : &reader->double_words;
        plain->fields[plain->count++] =
            (struct plain_field){is_count ? 1 : 1.0 / STCK_PER_US, field->offset, (uint16_t)index};
    }
}

static bool find_field(const struct layout *layout, const char *name, struct read_field *found)
{
    for (size_t group = 0; group < layout->group_count; group++) {
        for (size_t i = 0; i < layout->groups[group].field_count; i++) {
            *found = (struct read_field){&layout->groups[group].fields[i], group, 0,
                                         layout->groups[group].entry_count};
            if (sqlite3_stricmp(found->field->name, name) == 0)
                return true;
        }
    }
    return false;
}

int field_reader_add(struct field_reader *reader, const char *name, const size_t *subscripts,
                     size_t subscript_count)
{
    struct read_field wanted;

    if (!find_field(reader->layout, name, &wanted))
        return -1;
    const struct field_group *group = &reader->layout->groups[wanted.group];
    for (size_t i = 0; i < subscript_count; i++) {
        if (i >= group->dimension_count || subscripts[i] >= group->dimensions[i].count)
            return -1;
        wanted.entry_count /= group->dimensions[i].count;
        wanted.first_entry += subscripts[i] * wanted.entry_count;
    }
    for (size_t i = 0; i < reader->count; i++)
        if (memcmp(&reader->fields[i], &wanted, sizeof wanted) == 0)
            return (int)i;
    if (reader->count == READ_FIELD_LIMIT ||
        (wanted.field->kind == FIELD_TEXT &&
         (reader->count >= READ_TEXT_LIMIT ||
          TEXT_SIZE(wanted.field->length + 0U) > READ_TEXT_SIZE)))
        return -1;
    reader->fields[reader->count] = wanted;
    choose_way_to_read(reader, reader->count);
    return (int)reader->count++;
}

bool field_reader_start(struct field_reader *reader, enum section_kind section,
                        const char *const *names, size_t count, const struct record_parser *parser,
                        const struct notifier *notifier)
{
    *reader = (struct field_reader){.section = section,
                                    .layout = layouts_get(record_parser_layouts(parser), section),
                                    .codepage = record_parser_codepage(parser)};
    for (size_t i = 0; i < count; i++) {
        if (field_reader_add(reader, names[i], NULL, 0) != (int)i) {
            notify(notifier, "MQC0408S",
                   "this build's copybooks lack %s.%s as the roll-ups need it; restore it",
                   reader->layout->name, names[i]);
            return false;
        }
    }
    return true;
}

static void keep_bytes(struct field_values *values, const void *data, size_t length)
{
    memset(values->bytes, 0, READ_BYTES_SIZE);
    if (data)
        memcpy(values->bytes, data, length < READ_BYTES_SIZE ? length : READ_BYTES_SIZE);
}

/* Once for each field at most. */
static inline void give_number(struct field_values *values, size_t index, double number)
{
    _Static_assert(READ_FIELD_LIMIT <= UINT8_MAX, "a field's index fits a byte");
    values->numbers[index] = number;
    values->given[values->given_count] = (uint8_t)index;
    values->given_count += number != 0;
}

static void start_values(const struct field_reader *reader, struct field_values *values)
{
    memset(values->numbers, 0, reader->count * sizeof *values->numbers);
    values->given_count = 0;
    values->has_array_entries = false;
}

void fields_clear(const struct field_reader *reader, struct field_values *values)
{
    memset(values, 0, sizeof *values);
    for (size_t i = 0; i < reader->count; i++)
        give_number(values, i, ABSENT);
}

static double number_of(struct value value)
{
    if (value.type == VALUE_INTEGER)
        return (double)value.integer;
    return value.type == VALUE_REAL ? value.real : ABSENT;
}

static void read_any_field(const struct field_reader *reader, const struct smf_record *record,
                           struct bytes section, size_t index, struct field_values *values)
{
    const struct field *field = reader->fields[index].field;
    struct value value = field_decode(field, record, section, 0);

    if (field->kind == FIELD_BYTES)
        keep_bytes(values, value.type == VALUE_BYTES ? value.data : NULL, value.length);
    else if (value.type == VALUE_EBCDIC)
        ebcdic_to_text(reader->codepage, (struct bytes){value.data, value.length},
                       values->texts[index]);
    else if (field->kind == FIELD_TEXT)
        values->texts[index][0] = '\0';
    else
        give_number(values, index, number_of(value));
}

/* One that is not there, or has its top bit set, is read with more care. */
static inline void read_plain_fields(const struct field_reader *reader,
                                     const struct smf_record *record, struct bytes section,
                                     size_t length, struct field_values *values)
{
    const struct plain_fields *plain = length == 4 ? &reader->words : &reader->double_words;
    const struct plain_field *end = plain->fields + plain->count;
    const uint64_t top_bit = UINT64_C(1) << (8 * length - 1);
    size_t given_count = values->given_count;

    /* It does not branch on 0, which cannot be foreseen. */
    for (const struct plain_field *field = plain->fields; field < end; field++) {
        size_t index = field->index;
        uint64_t raw =
            field->offset + length <= section.length
                ? number_at((struct bytes){section.data + field->offset, length}, 0, length)
                : top_bit;
        if (raw < top_bit) {
            values->numbers[index] = (double)(int64_t)raw * field->scale;
            values->given[given_count] = (uint8_t)index;
            given_count += raw != 0;
        } else {
            values->given_count = given_count;
            read_any_field(reader, record, section, index, values);
            given_count = values->given_count;
        }
    }
    values->given_count = given_count;
}

static bool holds_entry(const struct read_field *read, size_t group, size_t entry)
{
    return read->group == group && entry >= read->first_entry &&
           entry < read->first_entry + read->entry_count;
}

static void add_entry_value(struct field_values *values, size_t index, double number)
{
    if (number > 0 && values->numbers[index] == 0)
        give_number(values, index, number);
    else if (number > 0)
        values->numbers[index] += number;
    values->has_array_entries = true;
}

static void read_array(const struct field_reader *reader, const struct smf_record *record,
                       struct bytes section, size_t number, struct field_values *values)
{
    const struct field_group *group = &reader->layout->groups[number];

    for (size_t entry = 0; entry < group->entry_count; entry++) {
        size_t shift = entry_shift(group, entry);
        if (!entry_is_used(group, section, shift))
            continue;
        for (size_t i = 0; i < reader->count; i++)
            if (holds_entry(&reader->fields[i], number, entry))
                add_entry_value(
                    values, i,
                    number_of(field_decode(reader->fields[i].field, record, section, shift)));
    }
}

void fields_from_section(const struct field_reader *reader, const struct smf_record *record,
                         struct bytes section, struct field_values *values)
{
    start_values(reader, values);
    read_plain_fields(reader, record, section, 4, values);
    read_plain_fields(reader, record, section, 8, values);
    for (size_t i = 0; i < reader->other_count; i++)
        read_any_field(reader, record, section, reader->others[i], values);
    for (size_t group = 1; reader->arrays >> group; group++)
        if (reader->arrays >> group & 1 && array_is_used(&reader->layout->groups[group], section))
            read_array(reader, record, section, group, values);
}

/* A column for each of the reader's fields, which is NULL where it is in another table. */
static char *columns_in(const struct field_reader *reader, size_t group)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);

    for (size_t i = 0; i < reader->count; i++)
        sqlite3_str_appendf(sql, reader->fields[i].group == group ? "t.\"%w\", " : "NULL, ",
                            reader->fields[i].field->name);
    return sqlite3_str_finish(sql);
}

static sqlite3_stmt *prepare_array(const struct stored_fields *stored, const char *schema,
                                   size_t number)
{
    const struct layout *layout = stored->reader->layout;
    const struct field_group *group = &layout->groups[number];
    sqlite3_str *entry = sqlite3_str_new(NULL);

    sqlite3_str_appendall(entry, group->dimensions[0].name);
    if (group->dimension_count > 1)
        sqlite3_str_appendf(entry, " * %d + %s", group->dimensions[1].count,
                            group->dimensions[1].name);
    return sql_preparef(stored->database, "SELECT %z%z FROM %s.%s AS t WHERE record_id = ?1%s",
                        columns_in(stored->reader, number), sqlite3_str_finish(entry), schema,
                        group->table, layout->repeats ? " AND position = ?2" : "");
}

bool stored_fields_open(struct stored_fields *stored, const struct database *database,
                        const struct field_reader *reader, const char *schema, const char *which)
{
    const struct layout *layout = reader->layout;

    *stored = (struct stored_fields){.database = database, .reader = reader};
    stored->sections =
        sql_preparef(database, "SELECT %zt.record_id, %s FROM %s.%s AS t %s", columns_in(reader, 0),
                     layout->repeats ? "t.position" : "0", schema, layout->groups[0].table, which);
    bool done = stored->sections != NULL;
    for (size_t group = 1; done && group < layout->group_count; group++) {
        if (reader->arrays >> group & 1) {
            stored->arrays[group] = prepare_array(stored, schema, group);
            done = stored->arrays[group] != NULL;
        }
    }
    return done;
}

struct array_reading {
    const struct field_reader *reader;
    size_t group;
    struct field_values *values;
};

static bool read_entry_row(void *context, sqlite3_stmt *row)
{
    const struct array_reading *reading = context;
    const struct field_reader *reader = reading->reader;
    size_t entry = (size_t)sqlite3_column_int(row, (int)reader->count);

    for (size_t i = 0; i < reader->count; i++)
        if (holds_entry(&reader->fields[i], reading->group, entry))
            add_entry_value(reading->values, i, sqlite3_column_double(row, (int)i));
    return true;
}

static void read_section_row(const struct field_reader *reader, sqlite3_stmt *row,
                             struct field_values *values)
{
    start_values(reader, values);
    for (int i = 0; i < (int)reader->count; i++) {
        if (reader->fields[i].group)
            continue;
        if (reader->fields[i].field->kind == FIELD_TEXT) {
            snprintf(values->texts[i], READ_TEXT_SIZE, "%s", sql_text(row, i));
        } else if (reader->fields[i].field->kind == FIELD_BYTES) {
            const void *data = sqlite3_column_blob(row, i);
            keep_bytes(values, data, (size_t)sqlite3_column_bytes(row, i));
        } else {
            bool is_null = sqlite3_column_type(row, i) == SQLITE_NULL;
            give_number(values, (size_t)i, is_null ? ABSENT : sqlite3_column_double(row, i));
        }
    }
}

int stored_fields_next(const struct stored_fields *stored, struct field_values *values)
{
    const struct field_reader *reader = stored->reader;
    int status = sqlite3_step(stored->sections);

    if (status != SQLITE_ROW) {
        bool done = status == SQLITE_DONE || sql_failed(stored->database);
        sqlite3_reset(stored->sections);
        return done ? 0 : -1;
    }
    read_section_row(reader, stored->sections, values);
    for (size_t group = 1; group < LAYOUT_GROUPS; group++) {
        sqlite3_stmt *entries = stored->arrays[group];
        if (!entries)
            continue;
        for (int i = 0; i < sqlite3_bind_parameter_count(entries); i++)
            sqlite3_bind_int64(entries, i + 1,
                               sqlite3_column_int64(stored->sections, (int)reader->count + i));
        if (!rows_each(stored->database, entries, read_entry_row,
                       &(struct array_reading){reader, group, values}))
            return -1;
    }
    return 1;
}

void stored_fields_close(struct stored_fields *stored)
{
    sqlite3_finalize(stored->sections);
    for (size_t group = 0; group < LAYOUT_GROUPS; group++)
        sqlite3_finalize(stored->arrays[group]);
}
