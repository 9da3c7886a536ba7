/* What was probably meant by a word that is not known. */
#ifndef COMMON_SUGGESTION_H
#define COMMON_SUGGESTION_H

#include <stddef.h>

enum {
    SUGGESTION_WORD_LIMIT = 63 /* bytes; nothing is suggested for a longer word */
};

/* Start it with .typed alone, then offer it each word that would have been right. */
struct suggestion {
    const char *typed;
    char best[SUGGESTION_WORD_LIMIT + 1]; /* empty while nothing is near enough */
    size_t distance;
    char question[SUGGESTION_WORD_LIMIT + 32];
};

void suggestion_offer(struct suggestion *suggestion, const char *word);

/* " (did you mean PREFIXWORD?)", or "" where nothing was near. */
const char *suggestion_question(struct suggestion *suggestion, const char *prefix);

#endif
