/* The text of one reply to a DISPLAY command: KEYWORD(value) items, with the values unquoted. */
#ifndef SMFREAD_FEEDS_REPLY_H
#define SMFREAD_FEEDS_REPLY_H

#include "smfread/feeds/definition.h"

struct reply {
    struct definition definition; /* it has no name where the reply is not about a queue */
    const char *qmgr;             /* QMNAME, from DISPLAY QMGR */
    bool cut_off;                 /* a value has no closing parenthesis */
    bool contradictory;           /* an attribute has two values */
};

/* The values point into `text`, which is changed. */
struct reply reply_read(char *text);

#endif
