/* What one command, reply or row says about a queue, whichever form it came in. */
#ifndef SMFREAD_FEEDS_DEFINITION_H
#define SMFREAD_FEEDS_DEFINITION_H

#include "smfread/feeds/site_file.h"

enum {
    MAXDEPTH_LIMIT = 999999999,
    MAXDEPTH_UNSAID = -1,
};

enum definition_action {
    DEFINITION_ROW,     /* of a CSV file, which must not contradict itself */
    DEFINITION_UPDATE,  /* ALTER or a display: it changes only what it says */
    DEFINITION_CREATE,  /* DEFINE: without effect on a queue that this file has defined */
    DEFINITION_REPLACE, /* DEFINE REPLACE or DELETE: nothing is left from before */
};

/* Each is the text of an MQSC attribute as the file has it, or NULL where it is not said. */
enum attribute {
    ATTRIBUTE_NAME,
    ATTRIBUTE_QMGR,
    ATTRIBUTE_TYPE,
    ATTRIBUTE_DISPOSITION,
    ATTRIBUTE_MAXDEPTH,
    ATTRIBUTE_STRUCTURE,
    ATTRIBUTE_USAGE,
    ATTRIBUTE_TARGET,
    ATTRIBUTE_STREAM_QUEUE,
    ATTRIBUTE_STORAGE_CLASS,
    ATTRIBUTE_TARGET_TYPE,
    ATTRIBUTE_LIKE,
    ATTRIBUTES
};

struct definition {
    int64_t line;
    enum definition_action action;
    const char *attributes[ATTRIBUTES];
};

struct definitions {
    const struct site_file *file;
    sqlite3_stmt *find;
    sqlite3_stmt *put;
    int64_t count;
    int64_t patterns;
};

/* The attribute that an MQSC keyword sets, or ATTRIBUTES. */
enum attribute attribute_named(const char *keyword);

/* local, model, alias or remote, for any of MQ's words for them; else NULL. */
const char *queue_type_named(const char *word);

bool definitions_open(struct definitions *definitions, const struct site_file *file);
void definitions_close(struct definitions *definitions);

/* Checks it, and applies it to what has been given so far. */
bool definitions_add(struct definitions *definitions, const struct definition *definition);

/* The forms. */
bool is_listing(const char *text);
bool read_listing(struct definitions *definitions);
bool is_script(const char *text);
bool read_script(struct definitions *definitions);

#endif
