/* Standard error: messages, the line that shows progress, and the exit code that they add up to. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "common/notify.h"

enum exit_code {
    EXIT_DONE = 0,
    EXIT_WARNING = 4,
    EXIT_FINDING = 6,
    EXIT_REFUSED = 8,
    EXIT_SEVERE = 12,
};

struct console {
    struct notifier notifier; /* prints each message, and raises the code by its id */
    enum exit_code code;
    bool quiet;    /* says nothing unless it raises the code */
    bool terminal; /* and not a job log */
    char last_text[MESSAGE_LIMIT];
    int status_width; /* columns of the status line now shown */
};

/* The console must not move afterwards. */
void console_open(struct console *console);

/*
 * Copies with ? for each control character. Names come from files and records, and must not control
 * a terminal or forge a line of the log.
 */
void copy_harmless(const char *text, char copy[MESSAGE_LIMIT]);

/* The highest code wins. */
void console_raise(struct console *console, enum exit_code code);

/* Shows a line that the next status or message replaces; "" clears it. Only on a terminal. */
void console_status(struct console *console, const char *text);

/* For a job that may have to wait, so that it does not seem to hang. */
#define STATUS_BUSY "working, or waiting for another job that holds the database"

#endif
