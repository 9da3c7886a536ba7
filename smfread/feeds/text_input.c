#include "smfread/feeds/text_input.h"

#include "common/platform/files.h"
#include "common/text.h"
#include "common/utf8.h"
#include "smfread/feeds/data_set_text.h"
#include "smfread/input/sources/source.h"

#include <ctype.h>
#include <errno.h>
#include <sqlite3.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789./_%"

enum {
    WHOLE_FILE_LIMIT = 256 << 20, /* bytes */
};

static bool refuse_unreadable(struct text_input *input)
{
    notify(input->notifier, "MQC0501E", "%s cannot be read: %s; check the name and its permissions",
           input->name, strerror(errno));
    input->failed = true;
    return false;
}

static bool refuse_not_text(const struct text_input *input)
{
    notify(input->notifier, "MQC0502E",
           "%s is not UTF-8 text: it may be UTF-16, a workbook or compressed; save it as plain "
           "UTF-8 text (in a spreadsheet, as CSV UTF-8)",
           input->name);
    return false;
}

static bool begins_with(const struct text_input *input, const char *mark)
{
    return strncmp(input->at, mark, strlen(mark)) == 0;
}

/* All of EBCDIC's text lies from 0x40 up, and its letters, from 0x81, do not make UTF-8. */
static bool is_ebcdic(const struct text_input *input)
{
    size_t length = (size_t)(input->end - input->at);
    size_t controls = 0;

    if (memchr(input->at, ' ', length))
        return false;
    for (size_t i = 0; i < length; i++)
        controls += (unsigned char)input->at[i] < 0x40;
    return controls < length / 8 && utf8_valid_length(input->at, length) < length / 2;
}

static bool refuse_ebcdic(const struct text_input *input)
{
    notify(input->notifier, "MQC0529E",
           "%s is in EBCDIC; send it again as text (in FTP, with ascii), since only dumps go in "
           "binary",
           input->name);
    return false;
}

static bool read_start(struct text_input *input)
{
    input->window = malloc(TEXT_WINDOW + 1);
    if (!input->window)
        return notify_no_memory(input->notifier);
    input->at = input->end = input->window;
    text_input_fill(input, 1);
    if (begins_with(input, "\xFF\xFE") || begins_with(input, "\xFE\xFF"))
        return refuse_not_text(input);
    if (is_ebcdic(input))
        return refuse_ebcdic(input);
    if (begins_with(input, "\xEF\xBB\xBF"))
        input->at += 3;
    return !input->failed;
}

bool text_input_open(struct text_input *input, const char *path, const char *codepage,
                     const struct notifier *notifier)
{
    bool piped = strcmp(path, "-") == 0;

    *input = (struct text_input){.name = piped ? "standard input" : path, .notifier = notifier};
    if (names_dataset(path)) {
        input->file = data_set_as_text(path, codepage, notifier);
        if (!input->file)
            return false;
    } else {
        input->file = piped ? stdin : fopen(path, "rb");
        if (!input->file)
            return refuse_unreadable(input);
    }
    if (read_start(input))
        return true;
    text_input_close(input);
    return false;
}

void text_input_close(struct text_input *input)
{
    if (input->file && input->file != stdin)
        fclose(input->file);
    free(input->window);
    input->file = NULL;
    input->window = NULL;
}

size_t text_input_fill(struct text_input *input, size_t wanted)
{
    size_t held = (size_t)(input->end - input->at);

    if (held >= wanted || input->drained)
        return held;
    memmove(input->window, input->at, held);
    held += fread(input->window + held, 1, TEXT_WINDOW - held, input->file);
    input->at = input->window;
    input->end = input->window + held;
    *input->end = '\0';
    input->drained = held < TEXT_WINDOW;
    if (ferror(input->file))
        refuse_unreadable(input);
    return held;
}

static char *find_line_end(const struct text_input *input)
{
    char *at = input->at;

    /* A log that was truncated while open has a run of NULs. */
    while ((at += strcspn(at, "\r\n")) < input->end && !*at)
        *at = ' ';
    return at;
}

char *text_input_line(struct text_input *input, bool *ended)
{
    char *end = find_line_end(input);

    if (input->end - end < 2) {
        if (!text_input_fill(input, TEXT_WINDOW))
            return NULL;
        end = find_line_end(input);
    }
    char *line = input->at;
    *ended = end < input->end;
    input->at = end + *ended + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return line;
}

bool text_input_all(struct text_input *input, struct vector *text)
{
    uint64_t size = file_status_of(input->file).bytes;

    *text = VECTOR_OF(char);
    for (size_t held; (held = text_input_fill(input, 1)) > 0; input->at = input->end) {
        if (memchr(input->at, '\0', held))
            return refuse_not_text(input);
        if (size > WHOLE_FILE_LIMIT || text->count + held > WHOLE_FILE_LIMIT) {
            notify(input->notifier, "MQC0503E",
                   "%s is larger than the limit of %d MiB; split it, and give the option once for "
                   "each part",
                   input->name, WHOLE_FILE_LIMIT >> 20);
            return false;
        }
        char *room = vector_extend(text, held);
        if (!room)
            return notify_no_memory(input->notifier);
        memcpy(room, input->at, held);
    }
    if (!vector_push(text))
        return notify_no_memory(input->notifier);
    text_unify_line_ends(text->items);
    text_unify_blanks(text->items);
    return !input->failed;
}

bool text_input_tell(const struct text_input *input, int64_t line, const char *id,
                     const char *format, ...)
{
    char cause[MESSAGE_LIMIT];
    va_list values;

    va_start(values, format);
    sqlite3_vsnprintf(sizeof cause, cause, format, values);
    va_end(values);
    text_repair(cause, strlen(cause));
    for (char *at = cause; *at; at++)
        if (iscntrl((unsigned char)*at))
            *at = ' ';
    notify(input->notifier, id, "%s, line %lld: %s", input->name, (long long)line, cause);
    return false;
}

char *text_cut_line(char **rest)
{
    char *line = *rest;
    char *end = line + strcspn(line, "\n");

    if (!*line)
        return NULL;
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return line;
}

char *text_trim(char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    char *end = text + strlen(text);
    while (end > text && isspace((unsigned char)end[-1]))
        end--;
    *end = '\0';
    return text;
}

void text_repair(char *text, size_t length)
{
    for (size_t at = 0; (at += utf8_valid_length(text + at, length - at)) < length;)
        text[at] = '?';
}

static bool is_made_of(const char *name, const char *characters)
{
    size_t length = strspn(name, characters);

    return length > 0 && length < MQ_NAME_SIZE && !name[length];
}

bool is_mq_name(const char *name)
{
    return is_made_of(name, NAME_CHARACTERS);
}

bool is_mq_pattern(const char *name)
{
    return is_made_of(name, NAME_CHARACTERS "*");
}
