/* Lists of words with blanks or commas between them, as a report's header gives them. */
#ifndef REPORTS_CATALOGUE_WORDS_H
#define REPORTS_CATALOGUE_WORDS_H

#include <stdbool.h>

enum {
    WORD_SIZE = 80 /* bytes, with the NUL; a longer word is cut */
};

/* Copies the next word and moves `*list` past it. False at the end. */
bool words_next(const char **list, char word[WORD_SIZE]);

/* Ignores case. */
bool words_have(const char *list, const char *word);

#endif
