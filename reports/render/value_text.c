#include "reports/render/value_text.h"

#include <string.h>

static char *hexadecimal(sqlite3_stmt *row, int column)
{
    const unsigned char *bytes = sqlite3_column_blob(row, column);
    int length = sqlite3_column_bytes(row, column);
    sqlite3_str *text = sqlite3_str_new(NULL);

    for (int i = 0; i < length; i++)
        sqlite3_str_appendf(text, "%02X", bytes[i]);
    return sqlite3_str_finish(text);
}

void value_text_read(struct value_text *cell, sqlite3_stmt *row, int column, int digits)
{
    /* Half the cost of asking the statement twice; safe, as no other thread has the connection. */
    sqlite3_value *value = sqlite3_column_value(row, column);
    int type = sqlite3_value_type(value);
    const char *text = NULL;

    cell->hexadecimal = NULL;
    if (type == SQLITE_INTEGER || type == SQLITE_FLOAT) {
        cell->text = cell->number;
        cell->length = type == SQLITE_INTEGER
                           ? integer_text(sqlite3_value_int64(value), cell->number)
                           : number_text(sqlite3_value_double(value), digits, cell->number);
        cell->kind = cell->length > 0 ? VALUE_NUMBER : VALUE_UNKNOWN;
        return;
    }
    if (type == SQLITE_TEXT)
        text = (const char *)sqlite3_value_text(value);
    else if (type == SQLITE_BLOB)
        text = cell->hexadecimal = hexadecimal(row, column);
    cell->kind = type == SQLITE_NULL ? VALUE_UNKNOWN : VALUE_TEXT;
    cell->text = text ? text : "";
    cell->length = strlen(cell->text);
}

void value_text_free(struct value_text *cell)
{
    if (cell->hexadecimal)
        sqlite3_free(cell->hexadecimal);
}
