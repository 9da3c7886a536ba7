/* The words of one of MQ's messages, line by line, without what the console puts around them. */
#ifndef SMFREAD_FEEDS_MESSAGE_WORDS_H
#define SMFREAD_FEEDS_MESSAGE_WORDS_H

#include "smfread/feeds/listing.h"

enum {
    LINE_WORDS = 40 /* any more are left out */
};

struct message_words {
    char *rest;
    const char *tag; /* the number that joins the lines of a long message; NULL if it has none */
    int64_t line;
    char *words[LINE_WORDS];
    size_t count;
};

/* Starts at the first line. The message's text is cut up as it is read. */
struct message_words message_words_of(const struct listed_message *message);

/* Moves to the next line that has words. False at the end. */
bool message_words_next(struct message_words *words);

/* "" past the end of the line. */
const char *message_word(const struct message_words *words, size_t place);

/* Whether the line starts with these words, which have blanks between them, in any case. */
bool message_words_start(const struct message_words *words, const char *start);

bool is_digits(const char *word);

#endif
