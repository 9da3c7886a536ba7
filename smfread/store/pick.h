/* A few named fields of a section, taken from a record's bytes or from the section's stored row. */
#ifndef SMFREAD_STORE_PICK_H
#define SMFREAD_STORE_PICK_H

#include "smfread/record/record.h"

#include <sqlite3.h>

enum {
    PICK_LIMIT = 48,
    PICK_TEXTS = 3,
    PICK_TEXT_SIZE = TEXT_SIZE(48),
    PICK_BYTES = 16
};

/* Text fields come first among the names, and at most one field is of bytes. */
struct pick_list {
    enum section_kind section;
    const char *const *names;
    size_t count;
};

/* A count or duration of 4 or 8 bytes: unless its top bit is set, it is its bytes times a scale. */
struct plain_pick {
    double scale;
    uint16_t offset;
    uint16_t length; /* 0 for any other field */
};

struct picker {
    const struct pick_list *list;
    const char *table;
    const struct codepage *codepage;
    const struct field *fields[PICK_LIMIT];
    struct plain_pick plain[PICK_LIMIT];
};

/* Indexed as the names are. */
struct picked {
    double numbers[PICK_LIMIT]; /* ABSENT for NULL; clocks are exact */
    char texts[PICK_TEXTS][PICK_TEXT_SIZE];
    uint8_t bytes[PICK_BYTES];
};

bool picker_start(struct picker *picker, const struct pick_list *list,
                  const struct record_parser *parser, const struct notifier *notifier);

void pick_from_section(const struct picker *picker, const struct smf_record *record,
                       struct bytes section, struct picked *picked);

/* The columns for a SELECT, with commas between; free them with sqlite3_free. */
char *pick_columns(const struct picker *picker);

void pick_from_row(const struct picker *picker, sqlite3_stmt *row, struct picked *picked);

#endif
