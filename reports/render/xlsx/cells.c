#include "reports/render/xlsx/cells.h"

#include "common/calendar.h"
#include "common/utf8.h"
#include "reports/render/rows.h"
#include "reports/render/value_text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define REPLACEMENT "\xEF\xBF\xBD"

enum {
    TEXT_LIMIT = 32000,  /* bytes; a cell holds 32,767 characters */
    DAY_OF_1970 = 25569, /* as spreadsheets count days */
    FIRST_YEAR = 1901,   /* they disagree about the days before */
    LINE_POINTS = 13,
    MOST_LINES = 30, /* a row can be 409 points high */
};

/* Spreadsheets read _x0041_ as the letter A. */
static bool starts_like_escape(const char *text)
{
    return text[0] == '_' && text[1] == 'x' && isxdigit((unsigned char)text[2]);
}

/* U+FFFE and U+FFFF, which XML forbids. */
static bool starts_with_non_character(const char *text)
{
    return text[0] == '\xEF' && text[1] == '\xBF' && (text[2] == '\xBE' || text[2] == '\xBF');
}

char *cell_safe_text(const char *text)
{
    const char *end = text + strlen(text);
    const char *valid_end = text;
    sqlite3_str *safe = sqlite3_str_new(NULL);

    for (; text < end; text++) {
        if (text >= valid_end)
            valid_end = text + utf8_valid_length(text, (size_t)(end - text));
        if (sqlite3_str_length(safe) >= TEXT_LIMIT && (*text & 0xC0) != 0x80) {
            sqlite3_str_appendall(safe, " [cut]");
            break;
        }
        if (text == valid_end) {
            sqlite3_str_appendall(safe, REPLACEMENT);
        } else if (starts_with_non_character(text)) {
            sqlite3_str_appendall(safe, REPLACEMENT);
            text += 2;
        } else {
            sqlite3_str_append(safe, starts_like_escape(text) ? "_x005F_" : text,
                               starts_like_escape(text) ? 7 : 1);
        }
    }
    bool is_empty = sqlite3_str_length(safe) == 0 && sqlite3_str_errcode(safe) == SQLITE_OK;
    char *finished = sqlite3_str_finish(safe);
    return is_empty && !finished ? sqlite3_mprintf("") : finished;
}

void cell_put_wide_text(struct book *book, struct sheet_cell cell, lxw_col_t last, const char *text,
                        enum look look)
{
    lxw_format *format = book_format(book, look, SHAPE_TEXT);
    char *safe = cell_safe_text(text);

    if (!safe)
        book_check(book, LXW_ERROR_MEMORY_MALLOC_FAILED);
    else if (last > cell.column)
        book_check(book, worksheet_merge_range(cell.sheet, cell.row, cell.column, cell.row, last,
                                               safe, format));
    else
        book_check(book, worksheet_write_string(cell.sheet, cell.row, cell.column, safe, format));
    sqlite3_free(safe);
}

void cell_put_text(struct book *book, struct sheet_cell cell, const char *text, enum look look)
{
    cell_put_wide_text(book, cell, cell.column, text, look);
}

void cell_set_lines(struct book *book, struct sheet_cell cell, int lines)
{
    book_check(book, worksheet_set_row(cell.sheet, cell.row,
                                       (double)least(lines, MOST_LINES) * LINE_POINTS + 3, NULL));
}

int text_lines(const char *text, double width)
{
    int lines = 0;

    for (;; text++) {
        size_t length = strcspn(text, "\n");
        /* A column's width counts digits. Prose is narrower, but wastes the ends of its lines. */
        lines += 1 + (int)((double)length / (1.12 * width));
        text += length;
        if (!*text)
            return lines;
    }
}

int decimals_for(double value, int digits)
{
    int decimals = digits - 1;
    double size = fabs(value);

    if (size == floor(size))
        return 0;
    for (; size >= 10 && decimals > 0; decimals--)
        size /= 10;
    for (; size < 1 && decimals < SHAPES - SHAPE_WHOLE - 1; decimals++)
        size *= 10;
    return decimals;
}

static int field_at(const char *text, int at)
{
    return (int)strtol(text + at, NULL, 10);
}

/* SHAPE_DAY or SHAPE_TIME where the text is written as reports write those; else SHAPE_TEXT. */
static enum shape shape_of_text(const char *text)
{
    static const char form[] = "0000-00-00 00:00:00";
    size_t length = 0;

    while (form[length] == '0' ? isdigit((unsigned char)text[length])
                               : text[length] && text[length] == form[length])
        length++;
    if (text[length] || (length != 10 && length != sizeof form - 1) ||
        field_at(text, 0) < FIRST_YEAR ||
        !date_exists(field_at(text, 0), field_at(text, 5), field_at(text, 8)))
        return SHAPE_TEXT;
    if (length == 10)
        return SHAPE_DAY;
    return field_at(text, 11) < 24 && field_at(text, 14) < 60 && field_at(text, 17) < 60
               ? SHAPE_TIME
               : SHAPE_TEXT;
}

static double days_of(const char *text, enum shape shape)
{
    int64_t time_us = time_of_date(field_at(text, 0), field_at(text, 5), field_at(text, 8));

    if (shape == SHAPE_TIME)
        time_us += field_at(text, 11) * HOUR_US + field_at(text, 14) * MINUTE_US +
                   field_at(text, 17) * SECOND_US;
    return DAY_OF_1970 + (double)time_us / (double)DAY_US;
}

static void put_number(struct book *book, struct sheet_cell cell, double number, enum look look,
                       enum shape shape)
{
    book_check(book, worksheet_write_number(cell.sheet, cell.row, cell.column, number,
                                            book_format(book, look, shape)));
}

/* Returns its width. */
static int put_figure(struct book *book, struct sheet_cell cell, const char *text,
                      struct cell_style style)
{
    const double number = strtod(text, NULL);
    const int whole_digits = (int)strcspn(text, ".");
    int decimals = style.numbers > SHAPE_WHOLE ? (int)(style.numbers - SHAPE_WHOLE) : 0;

    if (decimals == 0 || decimals_for(number, 1) > decimals)
        decimals = decimals_for(number, 2);
    put_number(book, cell, number, style.look,
               decimals > 0 ? (enum shape)(SHAPE_WHOLE + decimals) : style.numbers);
    return whole_digits + whole_digits / 3 + decimals + 2;
}

int cell_put_value(struct book *book, struct sheet_cell cell, sqlite3_stmt *row, int column,
                   struct cell_style style)
{
    struct value_text value;

    value_text_read(&value, row, column, REPORT_DIGITS);
    int width = (int)value.length;
    enum shape shape = style.has_times ? shape_of_text(value.text) : SHAPE_TEXT;
    if (value.kind == VALUE_NUMBER)
        width = put_figure(book, cell, value.text, style);
    else if (shape != SHAPE_TEXT)
        put_number(book, cell, days_of(value.text, shape), style.look, shape);
    else
        cell_put_text(book, cell, value.text, style.look);
    value_text_free(&value);
    return width;
}
