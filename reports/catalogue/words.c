#include "reports/catalogue/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define BETWEEN_WORDS " \t,"

bool words_next(const char **list, char word[WORD_SIZE])
{
    const char *start = *list + strspn(*list, BETWEEN_WORDS);
    size_t length = strcspn(start, BETWEEN_WORDS);

    snprintf(word, WORD_SIZE, "%.*s", (int)length, start);
    *list = start + length;
    return length > 0;
}

bool words_have(const char *list, const char *word)
{
    char listed[WORD_SIZE];

    while (words_next(&list, listed))
        if (strcasecmp(listed, word) == 0)
            return true;
    return false;
}
