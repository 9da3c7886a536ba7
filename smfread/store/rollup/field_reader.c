#include "smfread/store/rollup/field_reader.h"

#include "common/sql.h"
#include "smfread/record/clock.h"
#include "smfread/record/value.h"
#include "smfread/store/rollup/measures.h"

#include <stdio.h>
#include <string.h>

static struct plain_field plain_field_of(const struct field *field)
{
    bool is_count = field->kind == FIELD_UINT || field->kind == FIELD_INT;

    if (field->has_no_value || field->length < 4 || (!is_count && field->kind != FIELD_ELAPSED))
        return (struct plain_field){0};
    return (struct plain_field){is_count ? 1 : 1.0 / STCK_PER_US, field->offset, field->length};
}

bool field_reader_start(struct field_reader *reader, const struct field_list *list,
                        const struct record_parser *parser, const struct notifier *notifier)
{
    const struct layout *layout = layouts_get(record_parser_layouts(parser), list->section);

    reader->list = list;
    reader->table = layout->groups[0].table;
    reader->codepage = record_parser_codepage(parser);
    for (size_t i = 0; i < list->count; i++) {
        const struct field *field = layout_field(layout, list->names[i]);
        if (!field || (field->kind == FIELD_TEXT &&
                       (i >= READ_TEXT_LIMIT || TEXT_SIZE(field->length + 0U) > READ_TEXT_SIZE))) {
            notify(notifier, "MQC0408S",
                   "this build's copybooks lack %s.%s as the roll-ups need it; restore it",
                   layout->name, list->names[i]);
            return false;
        }
        reader->fields[i] = field;
        reader->plain[i] = plain_field_of(field);
    }
    return true;
}

static void keep_bytes(struct field_values *values, const void *data, size_t length)
{
    memset(values->bytes, 0, READ_BYTES_SIZE);
    if (data)
        memcpy(values->bytes, data, length < READ_BYTES_SIZE ? length : READ_BYTES_SIZE);
}

static void read_any_field(const struct field_reader *reader, const struct smf_record *record,
                           struct bytes section, size_t index, struct field_values *values)
{
    const struct field *field = reader->fields[index];
    struct value value = field_decode(field, record, section, 0);

    values->numbers[index] = 0;
    if (value.type == VALUE_INTEGER)
        values->numbers[index] = (double)value.integer;
    else if (value.type == VALUE_REAL)
        values->numbers[index] = value.real;
    else if (value.type == VALUE_EBCDIC)
        ebcdic_to_text(reader->codepage, (struct bytes){value.data, value.length},
                       values->texts[index]);
    else if (field->kind == FIELD_TEXT)
        values->texts[index][0] = '\0';
    else if (field->kind == FIELD_BYTES)
        keep_bytes(values, value.type == VALUE_BYTES ? value.data : NULL, value.length);
    else
        values->numbers[index] = ABSENT;
}

/* Negative where the field is not plain, is not there, or has its top bit set. */
static inline int64_t plain_number(struct plain_field plain, struct bytes section)
{
    if (plain.length == 4 && bytes_has(section, plain.offset, 4)) {
        uint32_t word = bytes_u32(section, plain.offset);
        return word <= INT32_MAX ? (int64_t)word : -1;
    }
    if (plain.length == 8 && bytes_has(section, plain.offset, 8)) {
        uint64_t word = bytes_u64(section, plain.offset);
        return word <= INT64_MAX ? (int64_t)word : -1;
    }
    return -1;
}

void fields_from_section(const struct field_reader *reader, const struct smf_record *record,
                         struct bytes section, struct field_values *values)
{
    for (size_t i = 0, count = reader->list->count; i < count; i++) {
        int64_t number = plain_number(reader->plain[i], section);
        if (number >= 0)
            values->numbers[i] = (double)number * reader->plain[i].scale;
        else
            read_any_field(reader, record, section, i, values);
    }
}

char *field_columns(const struct field_reader *reader)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);

    for (size_t i = 0; i < reader->list->count; i++)
        sqlite3_str_appendf(sql, "%s\"%w\"", i ? ", " : "", reader->list->names[i]);
    return sqlite3_str_finish(sql);
}

void fields_from_row(const struct field_reader *reader, sqlite3_stmt *row,
                     struct field_values *values)
{
    for (int i = 0; i < (int)reader->list->count; i++) {
        if (reader->fields[i]->kind == FIELD_TEXT) {
            snprintf(values->texts[i], READ_TEXT_SIZE, "%s", sql_text(row, i));
        } else if (reader->fields[i]->kind == FIELD_BYTES) {
            const void *data = sqlite3_column_blob(row, i);
            keep_bytes(values, data, (size_t)sqlite3_column_bytes(row, i));
        } else {
            bool is_null = sqlite3_column_type(row, i) == SQLITE_NULL;
            values->numbers[i] = is_null ? ABSENT : sqlite3_column_double(row, i);
        }
    }
}
