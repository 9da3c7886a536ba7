/* A few named fields of a section, taken from a record's bytes or from the section's stored row. */
#ifndef SMFREAD_STORE_ROLLUP_FIELD_READER_H
#define SMFREAD_STORE_ROLLUP_FIELD_READER_H

#include "smfread/record/record.h"

#include <sqlite3.h>

enum {
    READ_FIELD_LIMIT = 48,
    READ_TEXT_LIMIT = 3,
    READ_TEXT_SIZE = TEXT_SIZE(48),
    READ_BYTES_SIZE = 16
};

/* Text fields come first among the names, and at most one field is of bytes. */
struct field_list {
    enum section_kind section;
    const char *const *names;
    size_t count;
};

/* A count or duration of 4 or 8 bytes: unless its top bit is set, it is its bytes times a scale. */
struct plain_field {
    double scale;
    uint16_t offset;
    uint16_t length; /* 0 for any other field */
};

struct field_reader {
    const struct field_list *list;
    const char *table;
    const struct codepage *codepage;
    const struct field *fields[READ_FIELD_LIMIT];
    struct plain_field plain[READ_FIELD_LIMIT];
};

/* Indexed as the names are. */
struct field_values {
    double numbers[READ_FIELD_LIMIT]; /* ABSENT for NULL; clocks are exact */
    char texts[READ_TEXT_LIMIT][READ_TEXT_SIZE];
    uint8_t bytes[READ_BYTES_SIZE];
};

bool field_reader_start(struct field_reader *reader, const struct field_list *list,
                        const struct record_parser *parser, const struct notifier *notifier);

void fields_from_section(const struct field_reader *reader, const struct smf_record *record,
                         struct bytes section, struct field_values *values);

/* The columns for a SELECT, with commas between; free them with sqlite3_free. */
char *field_columns(const struct field_reader *reader);

void fields_from_row(const struct field_reader *reader, sqlite3_stmt *row,
                     struct field_values *values);

#endif
