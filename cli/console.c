#include "cli/console.h"

#include "common/platform/terminal.h"

#include <stdio.h>
#include <string.h>

enum {
    LINE_WIDTH = 132, /* a job log cuts longer lines */
    ID_WIDTH = 9,     /* with the blank after it */
};

static enum exit_code code_of(const char *id)
{
    switch (id[strlen(id) - 1]) {
    case 'I':
        return EXIT_DONE;
    case 'W':
        return EXIT_WARNING;
    case 'E':
        return EXIT_REFUSED;
    default:
        return EXIT_SEVERE;
    }
}

void copy_harmless(const char *text, char copy[MESSAGE_LIMIT])
{
    const unsigned char *at = (const unsigned char *)text;
    size_t length = 0;

    for (; *at && length < MESSAGE_LIMIT - 1; at++) {
        bool upper_control = at[0] == 0xC2 && at[1] >= 0x80 && at[1] <= 0x9F;
        at += upper_control;
        copy[length++] = (char)(upper_control || *at < ' ' || *at == 0x7F ? '?' : *at);
    }
    copy[length] = '\0';
}

/* How much of the text goes on this line: whole words, or failing that whole characters. */
static size_t line_length(const char *text)
{
    const size_t room = LINE_WIDTH - ID_WIDTH;
    size_t length = strlen(text);

    if (length <= room)
        return length;
    for (length = room; length > 0; length--)
        if (text[length] == ' ')
            return length;
    length = room;
    while (length > room - 3 && ((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    return length;
}

static void receive(void *context, const char *id, const char *text)
{
    struct console *console = context;
    char harmless[MESSAGE_LIMIT] = "";

    console_raise(console, code_of(id));
    if (console->quiet && code_of(id) == EXIT_DONE)
        return;
    copy_harmless(text, harmless);
    /* A full disk fails the work and then the clearing up with the same message. Show it once. */
    if (code_of(id) == EXIT_SEVERE && strcmp(harmless, console->last_text) == 0)
        return;
    memcpy(console->last_text, harmless, sizeof harmless);
    console_status(console, "");
    if (console->terminal)
        fflush(stdout); /* so that the message stands after what it is about */
    for (const char *at = harmless; *at; id = "") {
        size_t length = line_length(at);
        fprintf(stderr, "%-*s%.*s\n", ID_WIDTH, id, (int)length, at);
        at += length + strspn(at + length, " ");
    }
    fflush(stderr);
}

void console_open(struct console *console)
{
    *console = (struct console){.notifier = {.receive = receive, .context = console},
                                .terminal = is_terminal(stderr)};
}

void console_raise(struct console *console, enum exit_code code)
{
    if (code > console->code)
        console->code = code;
}

void console_status(struct console *console, const char *text)
{
    char harmless[MESSAGE_LIMIT];

    if (!console->terminal || console->quiet || (!*text && console->status_width == 0))
        return;
    copy_harmless(text, harmless);
    fprintf(stderr, "%-*s\r", console->status_width, harmless);
    fflush(stderr);
    console->status_width = (int)strlen(harmless);
}
