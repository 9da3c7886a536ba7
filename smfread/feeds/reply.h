/* The text of one reply to a DISPLAY command: KEYWORD(value) items, with the values unquoted. */
#ifndef SMFREAD_FEEDS_REPLY_H
#define SMFREAD_FEEDS_REPLY_H

#include <stdbool.h>

struct reply_form {
    bool (*matters)(const char *keyword); /* such a keyword is joined where a line breaks it */
    void (*take)(void *context, const char *keyword, const char *value);
};

/*
 * Hands over each item, with the blanks taken out of its value. The values point into `text`, which
 * is changed. False where a value has no closing parenthesis.
 */
bool reply_read(char *text, const struct reply_form *form, void *context);

#endif
