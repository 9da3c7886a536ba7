#include "smfread/feeds/message_words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    TAG_LENGTH = 3,
    FLAGS_LENGTH = 8,
};

bool is_digits(const char *word)
{
    return *word && !word[strspn(word, "0123456789")];
}

const char *message_word(const struct message_words *words, size_t place)
{
    return place < words->count ? words->words[place] : "";
}

static void split(struct message_words *words, char *line)
{
    char *rest = NULL;

    words->count = 0;
    for (char *word = strtok_r(line, " \t\f", &rest); word && words->count < LINE_WORDS;
         word = strtok_r(NULL, " \t\f", &rest))
        words->words[words->count++] = word;
}

static void drop(struct message_words *words, size_t count)
{
    words->count -= count;
    memmove(words->words, words->words + count, words->count * sizeof *words->words);
}

struct message_words message_words_of(const struct listed_message *message)
{
    struct message_words words = {.rest = message->text, .line = message->line};

    split(&words, text_cut_line(&words.rest));
    const char *last = words.words[words.count - 1];
    if (strlen(last) == TAG_LENGTH && is_digits(last))
        words.tag = words.words[--words.count];
    return words;
}

/* A job log starts the line with the tag. The system log has a letter or two, the tag, and flags.
 */
static size_t margin_words(const struct message_words *words)
{
    const char *first = message_word(words, 0);

    if (!words->tag)
        return 0;
    if (strcmp(first, words->tag) == 0)
        return 1;
    if (strlen(first) > 2 || !isupper((unsigned char)*first) ||
        strcmp(message_word(words, 1), words->tag) != 0)
        return 0;
    return 2 + (strspn(message_word(words, 2), "0123456789ABCDEF") == FLAGS_LENGTH);
}

bool message_words_next(struct message_words *words)
{
    for (char *line; (line = text_cut_line(&words->rest));) {
        words->line++;
        split(words, line);
        drop(words, margin_words(words));
        if (words->count > 0)
            return true;
    }
    words->count = 0;
    return false;
}

bool message_words_start(const struct message_words *words, const char *start)
{
    for (size_t place = 0; *start; place++, start += strspn(start, " ")) {
        const char *word = message_word(words, place);
        size_t length = strcspn(start, " ");
        if (strlen(word) != length || strncasecmp(word, start, length) != 0)
            return false;
        start += length;
    }
    return true;
}
