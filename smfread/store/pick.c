#include "smfread/store/pick.h"

#include "common/sql.h"
#include "smfread/record/value.h"
#include "smfread/store/measures.h"

#include <stdio.h>
#include <string.h>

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
    }
    return true;
}

static void keep_bytes(struct picked *picked, const void *data, size_t length)
{
    memset(picked->bytes, 0, PICK_BYTES);
    if (data)
        memcpy(picked->bytes, data, length < PICK_BYTES ? length : PICK_BYTES);
}

void pick_from_section(const struct picker *picker, const struct smf_record *record,
                       struct bytes section, struct picked *picked)
{
    for (size_t i = 0; i < picker->list->count; i++) {
        const struct field *field = picker->fields[i];
        picked->numbers[i] = 0;
        if (field_is_plain_zero(field, section, 0))
            continue;

        struct value value = field_decode(field, record, section, 0);
        if (value.type == VALUE_INTEGER)
            picked->numbers[i] = (double)value.integer;
        else if (value.type == VALUE_REAL)
            picked->numbers[i] = value.real;
        else if (value.type == VALUE_EBCDIC)
            ebcdic_to_text(picker->codepage, (struct bytes){value.data, value.length},
                           picked->texts[i]);
        else if (field->kind == FIELD_TEXT)
            picked->texts[i][0] = '\0';
        else if (field->kind == FIELD_BYTES)
            keep_bytes(picked, value.type == VALUE_BYTES ? value.data : NULL, value.length);
        else
            picked->numbers[i] = ABSENT;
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
