#include "common/suggestion.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    WORD_SIZE = SUGGESTION_WORD_LIMIT + 1
};

/* Case, hyphens and underscores are the commonest slips, and count for nothing. */
static size_t fold(const char *word, char folded[WORD_SIZE])
{
    size_t length = 0;

    for (; *word; word++)
        if (!strchr("-_ ", *word))
            folded[length++] = (char)tolower((unsigned char)*word);
    folded[length] = '\0';
    return length;
}

static size_t lesser(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The fewest letters to add, drop, change or swap. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t cost[WORD_SIZE][WORD_SIZE] = {{0}};

    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = lesser(lesser(cost[i - 1][j], cost[i][j - 1]) + 1,
                                cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = lesser(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[a_length][b_length];
}

void suggestion_offer(struct suggestion *suggestion, const char *word)
{
    char typed[WORD_SIZE] = "";
    char right[WORD_SIZE] = "";

    if (strlen(suggestion->typed) >= WORD_SIZE || strlen(word) >= WORD_SIZE)
        return;
    size_t typed_length = fold(suggestion->typed, typed);
    size_t right_length = fold(word, right);
    size_t distance = edit_distance(typed, typed_length, right, right_length);
    bool slip = distance <= (typed_length + 1) / 3;
    bool part = lesser(typed_length, right_length) >= 3 &&
                (strstr(right, typed) || strncmp(typed, right, right_length) == 0);

    if ((slip || part) && (!suggestion->best[0] || distance < suggestion->distance)) {
        snprintf(suggestion->best, sizeof suggestion->best, "%s", word);
        suggestion->distance = distance;
    }
}

const char *suggestion_question(struct suggestion *suggestion, const char *prefix)
{
    if (!suggestion->best[0])
        return "";
    snprintf(suggestion->question, sizeof suggestion->question, " (did you mean %.14s%s?)", prefix,
             suggestion->best);
    return suggestion->question;
}
