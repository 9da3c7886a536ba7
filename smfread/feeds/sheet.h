/* CSV as spreadsheets save it: any usual separator, a title above the header, empty rows. */
#ifndef SMFREAD_FEEDS_SHEET_H
#define SMFREAD_FEEDS_SHEET_H

#include "smfread/feeds/text_input.h"

enum {
    SHEET_COLUMNS = 10
}; /* the most that a form reads */

enum sheet_need {
    SHEET_OPTIONAL,
    SHEET_REQUIRED,
    SHEET_ONE_OF, /* at least one of the columns so marked */
};

struct sheet_column {
    const char *headings; /* its spellings, between blanks: lower-case letters and digits only */
    enum sheet_need need;
};

struct sheet_row {
    const struct text_input *input;
    int64_t line;
    char separator;
    const char *cells[SHEET_COLUMNS]; /* in the form's order, trimmed; "" where there is none */
    const char *after[SHEET_COLUMNS]; /* the cell to the right of each */
};

struct sheet_form {
    const char *expected; /* ends the sentence "no header was found; ..." */
    bool (*take)(void *context, const struct sheet_row *row);
    struct sheet_column columns[SHEET_COLUMNS];
};

bool sheet_has_header(const char *text, const struct sheet_form *form);

/* Hands each row below the header to the form, and stops at the first that is refused. */
bool sheet_read(const struct text_input *input, const char *text, const struct sheet_form *form,
                void *context);

/* Both refuse a cell that is not a number, or could be read as two different ones. */
bool sheet_number(const struct sheet_row *row, size_t column, double *value);
bool sheet_count(const struct sheet_row *row, size_t column, int64_t limit, int64_t *value);

#endif
