#include "smfread/feeds/reply.h"

#include <ctype.h>
#include <string.h>

enum {
    KEYWORD_SIZE = 16,
    FREE_TEXT_WIDTH = 64,   /* of DESCR and TRIGDATA, where they are padded */
    FREE_TEXT_SEARCH = 200, /* bytes: the longest free text, in UTF-8 or broken over lines */
};

static bool ends_item(const char *at)
{
    return *at == ')' && (!at[1] || isspace((unsigned char)at[1]));
}

/*
 * Finds the ) that ends free text, which may itself hold parentheses, even "MAXDEPTH(1)". A padded
 * value has a fixed width. Otherwise the end is the first ) at the lowest nesting depth, since the
 * items after it are balanced.
 */
static char *free_text_end(char *text, bool padded)
{
    char *end = NULL;
    int depth = 0;
    int lowest = 0;

    if (padded && strnlen(text, FREE_TEXT_WIDTH) == FREE_TEXT_WIDTH &&
        !memchr(text, '\n', FREE_TEXT_WIDTH) && ends_item(text + FREE_TEXT_WIDTH))
        return text + FREE_TEXT_WIDTH;
    for (char *at = text; *at && at - text < FREE_TEXT_SEARCH; at++) {
        depth += (*at == '(') - (*at == ')');
        if (ends_item(at) && (!end || depth < lowest)) {
            end = at;
            lowest = depth;
        }
    }
    return end ? end : strchr(text, ')');
}

/* No value that is kept has a blank in it, so padding and line breaks can all go. */
static const char *squeeze(char *value)
{
    char *out = value;

    for (const char *in = value; *in; in++)
        if (!isspace((unsigned char)*in))
            *out++ = *in;
    *out = '\0';
    return value;
}

static bool is_free_text(const char *keyword)
{
    return !strcmp(keyword, "DESCR") || !strcmp(keyword, "TRIGDATA") || !strcmp(keyword, "CUSTOM");
}

/* The capitals that end at `end`, put in front of what `keyword` holds. Returns their start. */
static const char *prepend_word(const char *text, const char *end, char keyword[KEYWORD_SIZE])
{
    size_t held = strlen(keyword);
    const char *start = end;

    while (start > text && isupper((unsigned char)start[-1]) &&
           held + (size_t)(end - start) < KEYWORD_SIZE - 1)
        start--;
    memmove(keyword + (end - start), keyword, held + 1);
    memcpy(keyword, start, (size_t)(end - start));
    return start;
}

/* A line may break inside a keyword. The parts are joined where they make one that matters. */
static void keyword_before(const char *text, const char *open, const struct reply_form *form,
                           char keyword[KEYWORD_SIZE])
{
    char joined[KEYWORD_SIZE];

    keyword[0] = '\0';
    const char *start = prepend_word(text, open, keyword);
    const char *before = start;
    while (before > text && isspace((unsigned char)before[-1]))
        before--;
    if (!memchr(before, '\n', (size_t)(start - before)))
        return;
    memcpy(joined, keyword, KEYWORD_SIZE);
    prepend_word(text, before, joined);
    if (form->matters(joined) || is_free_text(joined))
        memcpy(keyword, joined, KEYWORD_SIZE);
}

bool reply_read(char *text, const struct reply_form *form, void *context)
{
    bool padded = strstr(text, "  )") != NULL;

    for (char *open; (open = strchr(text, '('));) {
        char keyword[KEYWORD_SIZE] = "";
        keyword_before(text, open, form, keyword);
        char *end = is_free_text(keyword) ? free_text_end(open + 1, padded) : strchr(open, ')');
        if (!end)
            return false;
        *end = '\0';
        form->take(context, keyword, squeeze(open + 1));
        text = end + 1;
    }
    return true;
}
