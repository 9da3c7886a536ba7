#include "reports/catalogue/header.h"

#include <ctype.h>
#include <string.h>

#define BLANKS " \t\r"

struct comment {
    char *text; /* trimmed; NULL where the line is not a comment */
    size_t length;
    size_t indent;
    char *next_line;
};

static struct comment comment_at(char *line)
{
    char *end = line + strcspn(line, "\n");
    struct comment comment = {.next_line = *end ? end + 1 : end};

    line += strspn(line, BLANKS);
    if (line == end)
        comment.text = end;
    if (strncmp(line, "--", 2) != 0)
        return comment;
    for (line += 2; *line == ' ' || *line == '\t'; line++)
        comment.indent += *line == '\t' ? 4 : 1;
    while (end > line && strchr(BLANKS, end[-1]))
        end--;
    comment.text = line;
    comment.length = (size_t)(end - line);
    return comment;
}

static void pass_over(struct header_reader *reader, struct comment comment)
{
    reader->rest = comment.next_line;
    reader->line++;
}

/* A line continues an entry when it is indented further than the entry's key. */
static void join_continuations(struct header_reader *reader, struct comment first)
{
    char *end = first.text + first.length;

    for (;;) {
        struct comment more = comment_at(reader->rest);
        if (more.length == 0 || more.indent <= first.indent || more.indent < 2)
            break;
        pass_over(reader, more);
        *end++ = ' ';
        memmove(end, more.text, more.length);
        end += more.length;
    }
    *end = '\0';
}

bool header_next(struct header_reader *reader, struct header_entry *entry)
{
    while (*reader->rest) {
        struct comment comment = comment_at(reader->rest);
        if (!comment.text)
            break;
        pass_over(reader, comment);

        char *key_end = comment.text;
        while (isalpha((unsigned char)*key_end) || *key_end == '-')
            key_end++;
        char *colon = key_end + strspn(key_end, BLANKS);
        if (key_end == comment.text || *colon != ':')
            continue;
        entry->line = reader->line;
        join_continuations(reader, comment);
        entry->key = comment.text;
        entry->value = colon + 1 + strspn(colon + 1, BLANKS);
        *key_end = '\0';
        return true;
    }
    return false;
}
