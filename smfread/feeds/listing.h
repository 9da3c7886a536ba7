/*
 * MQ's messages, in CSQUTIL's SYSPRINT, a job log, the console or runmqsc. Each runs from its id to
 * the next id or echoed command. Echoed commands are not read: they may have failed.
 */
#ifndef SMFREAD_FEEDS_LISTING_H
#define SMFREAD_FEEDS_LISTING_H

#include "smfread/feeds/site_file.h"

enum {
    PREFIX_SIZE = 9
};

struct listing;

struct listed_message {
    struct listing *listing;
    char *text; /* from its id on; a reader may change it */
    int64_t line;
    char prefix[PREFIX_SIZE]; /* its queue manager's command prefix, which need not be the name */
};

struct message_sender {
    const char *qmgr;             /* NULL where the listing does not name it */
    const char *addressed_prefix; /* that of the first sender asked about */
};

/* Hands over each message, and stops at the first that is refused. */
bool listing_read(const struct site_file *file,
                  bool (*take)(void *context, const struct listed_message *message), void *context);

/* Whether any line, other than a script's comment, has such a message. */
bool listing_has(const char *text, bool (*is_wanted)(const char *message));

struct message_sender message_sender(const struct listed_message *message);

/* `id` is without the severity, which old releases of runmqsc leave out. */
bool message_is(const char *message, const char *id);

bool message_shows_qmgr(const char *message);

#endif
