#include "smfread/store/pick.h"

#include "common/sql.h"
#include "smfread/record/clock.h"
#include "smfread/record/value.h"
#include "smfread/store/measures.h"

#include <stdio.h>
#include <string.h>

static struct plain_pick plain_pick_of(const struct field *field)
{
    bool is_count = field->kind == FIELD_UINT || field->kind == FIELD_INT;

    if (field->has_no_value || field->length < 4 || (!is_count && field->kind != FIELD_ELAPSED))
        return (struct plain_pick){0};
    return (struct plain_pick){is_count ? 1 : 1.0 / STCK_PER_US, field->offset, field->length};
}

bool picker_start(struct picker *picker, const struct pick_list *list,
                  const struct record_parser *parser, const struct notifier *notifier)
{
    const struct layout *layout = layouts_get(record_parser_layouts(parser), list->section);

    picker->list = list;
    picker->table = layout->groups[0].table;
    picker->codepage = record_parser_codepage(parser);
    for (size_t i = 0; i < list->count; i++) {
        const struct field *field = layout_field(layout, list->names[i]);
        if (!field || (field->kind == FIELD_TEXT &&
                       (i >= PICK_TEXTS || TEXT_SIZE(field->length + 0U) > PICK_TEXT_SIZE))) {
            notify(notifier, "MQC0408S",
                   "this build's copybooks lack %s.%s as the roll-ups need it; restore it",
                   layout->name, list->names[i]);
            return false;
        }
        picker->fields[i] = field;
        picker->plain[i] = plain_pick_of(field);
    }
    return true;
}

static void keep_bytes(struct picked *picked, const void *data, size_t length)
{
    memset(picked->bytes, 0, PICK_BYTES);
    if (data)
        memcpy(picked->bytes, data, length < PICK_BYTES ? length : PICK_BYTES);
}

static void pick_any(const struct picker *picker, const struct smf_record *record,
                     struct bytes section, size_t index, struct picked *picked)
{
    const struct field *field = picker->fields[index];
    struct value value = field_decode(field, record, section, 0);

    picked->numbers[index] = 0;
    if (value.type == VALUE_INTEGER)
        picked->numbers[index] = (double)value.integer;
    else if (value.type == VALUE_REAL)
        picked->numbers[index] = value.real;
    else if (value.type == VALUE_EBCDIC)
        ebcdic_to_text(picker->codepage, (struct bytes){value.data, value.length},
                       picked->texts[index]);
    else if (field->kind == FIELD_TEXT)
        picked->texts[index][0] = '\0';
    else if (field->kind == FIELD_BYTES)
        keep_bytes(picked, value.type == VALUE_BYTES ? value.data : NULL, value.length);
    else
        picked->numbers[index] = ABSENT;
}

/* Negative where the field is not plain, is not there, or has its top bit set. */
static inline int64_t plain_number(struct plain_pick plain, struct bytes section)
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

void pick_from_section(const struct picker *picker, const struct smf_record *record,
                       struct bytes section, struct picked *picked)
{
    for (size_t i = 0, count = picker->list->count; i < count; i++) {
        int64_t number = plain_number(picker->plain[i], section);
        if (number >= 0)
            picked->numbers[i] = (double)number * picker->plain[i].scale;
        else
            pick_any(picker, record, section, i, picked);
    }
}

char *pick_columns(const struct picker *picker)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);

    for (size_t i = 0; i < picker->list->count; i++)
        sqlite3_str_appendf(sql, "%s\"%w\"", i ? ", " : "", picker->list->names[i]);
    return sqlite3_str_finish(sql);
}

void pick_from_row(const struct picker *picker, sqlite3_stmt *row, struct picked *picked)
{
    for (int i = 0; i < (int)picker->list->count; i++) {
        if (picker->fields[i]->kind == FIELD_TEXT) {
            snprintf(picked->texts[i], PICK_TEXT_SIZE, "%s", sql_text(row, i));
        } else if (picker->fields[i]->kind == FIELD_BYTES) {
            const void *data = sqlite3_column_blob(row, i);
            keep_bytes(picked, data, (size_t)sqlite3_column_bytes(row, i));
        } else {
            bool is_null = sqlite3_column_type(row, i) == SQLITE_NULL;
            picked->numbers[i] = is_null ? ABSENT : sqlite3_column_double(row, i);
        }
    }
}
