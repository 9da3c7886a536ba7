/* Named fields of a section, taken from a record's bytes or from the section's stored rows. */
#ifndef SMFREAD_STORE_ROLLUP_FIELD_READER_H
#define SMFREAD_STORE_ROLLUP_FIELD_READER_H

#include "common/sql.h"
#include "smfread/record/record.h"

enum {
    READ_FIELD_LIMIT = 224,
    READ_TEXT_LIMIT = 3,
    READ_TEXT_SIZE = TEXT_SIZE(48),
    READ_BYTES_SIZE = 16
};

#define ABSENT (-1.0)

/* A STCK duration with its top bit set is negative: the clock was stepped back. */
#define NEGATIVE_DURATION_US 0x1p51

/* A field; or for a field in an array, its sum over a run of the array's entries. */
struct read_field {
    const struct field *field;
    size_t group; /* in the layout; 0 outside an array */
    size_t first_entry;
    size_t entry_count;
};

/* A count or duration of 4 or 8 bytes: unless its top bit is set, it is its bytes times a scale. */
struct plain_field {
    double scale;
    uint16_t offset;
    uint16_t index; /* among the reader's fields */
};

struct plain_fields {
    size_t count;
    struct plain_field fields[READ_FIELD_LIMIT];
};

struct field_reader {
    enum section_kind section;
    const struct layout *layout;
    const struct codepage *codepage;
    size_t count;
    struct read_field fields[READ_FIELD_LIMIT];

    /* The same fields, by how they are read. */
    struct plain_fields words;
    struct plain_fields double_words;
    size_t other_count;
    uint16_t others[READ_FIELD_LIMIT];
    unsigned arrays; /* a bit for each group */
};

/* Indexed as the reader's fields are. */
struct field_values {
    double numbers[READ_FIELD_LIMIT]; /* ABSENT for NULL; clocks are exact */
    char texts[READ_TEXT_LIMIT][READ_TEXT_SIZE];
    uint8_t bytes[READ_BYTES_SIZE];
    bool has_array_entries;
    size_t given_count;
    uint8_t given[READ_FIELD_LIMIT]; /* the fields whose numbers are not 0, in any order */
};

/* Text fields come first among the names, and at most one field is of bytes. */
bool field_reader_start(struct field_reader *reader, enum section_kind section,
                        const char *const *names, size_t count, const struct record_parser *parser,
                        const struct notifier *notifier);

/*
 * Returns the field's index, or -1 if there is no such field or no room. An array's field is summed
 * over the entries that start with the subscripts given: none, one or two.
 */
int field_reader_add(struct field_reader *reader, const char *name, const size_t *subscripts,
                     size_t subscript_count);

/* Leaves every number ABSENT, as for a section that is not there. */
void fields_clear(const struct field_reader *reader, struct field_values *values);

void fields_from_section(const struct field_reader *reader, const struct smf_record *record,
                         struct bytes section, struct field_values *values);

/* Reads sections from their rows in a schema. */
struct stored_fields {
    const struct database *database;
    const struct field_reader *reader;
    sqlite3_stmt *sections;
    sqlite3_stmt *arrays[LAYOUT_GROUPS];
};

/* `which` is the end of a SELECT from the section's table `t`. Close it even if this fails. */
bool stored_fields_open(struct stored_fields *stored, const struct database *database,
                        const struct field_reader *reader, const char *schema, const char *which);

/* Steps `sections`, which the caller binds: 1 for a section, 0 for no more, -1 for a failure. */
int stored_fields_next(const struct stored_fields *stored, struct field_values *values);

void stored_fields_close(struct stored_fields *stored);

#endif
